-- What people would query has a column; `detail` is the rest of each record, as JSON.

CREATE TABLE championships (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    name    TEXT NOT NULL,
    detail  TEXT NOT NULL
) STRICT;

CREATE TABLE entries (
    game_id INTEGER NOT NULL REFERENCES championships ON DELETE CASCADE,
    id      INTEGER NOT NULL,
    name    TEXT NOT NULL,
    user    INTEGER,  -- NULL for a driver who is not on Discord
    team    TEXT,
    detail  TEXT NOT NULL,
    PRIMARY KEY (game_id, id)
) STRICT;

CREATE TABLE grands_prix (
    game_id INTEGER NOT NULL REFERENCES championships ON DELETE CASCADE,
    id      INTEGER NOT NULL,
    round   INTEGER NOT NULL,
    circuit TEXT NOT NULL,
    starts  TEXT,
    stage   TEXT NOT NULL,
    run_as  INTEGER,  -- the game that is its race, if the bot ran it
    detail  TEXT NOT NULL,
    PRIMARY KEY (game_id, id)
) STRICT;

CREATE TABLE results (
    game_id     INTEGER NOT NULL REFERENCES championships ON DELETE CASCADE,
    grand_prix  INTEGER NOT NULL,
    entry       INTEGER NOT NULL,
    mark        ANY NOT NULL,  -- a position, or 'out', 'absent' or 'excused'
    PRIMARY KEY (game_id, grand_prix, entry)
) STRICT;

-- The last form of each user's that was turned down, so that nothing has to be typed again.
CREATE TABLE form_drafts (
    server_id INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    form      TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT;
