-- What people would query has a column; `detail` is the rest of each record, as JSON.

CREATE TABLE campaigns (
    game_id      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    name         TEXT NOT NULL,
    turn         INTEGER NOT NULL,
    phase        TEXT NOT NULL,
    arrangements TEXT NOT NULL,  -- the schedule, the clock and blind mode
    detail       TEXT NOT NULL
) STRICT;

CREATE TABLE catalogues (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    designs TEXT NOT NULL
) STRICT;

CREATE TABLE nations (
    game_id  INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    name     TEXT NOT NULL,
    treasury TEXT NOT NULL,  -- exact, which REAL would not be
    ready    INTEGER NOT NULL,
    detail   TEXT NOT NULL,
    PRIMARY KEY (game_id, name)
) STRICT;

CREATE TABLE ships (
    game_id INTEGER NOT NULL,
    nation  TEXT NOT NULL,
    id      INTEGER NOT NULL,
    name    TEXT NOT NULL,
    code    TEXT NOT NULL,  -- its design, in the game's catalogue
    hull    INTEGER NOT NULL,
    crew    INTEGER NOT NULL,
    detail  TEXT NOT NULL,
    PRIMARY KEY (game_id, nation, id),
    FOREIGN KEY (game_id, nation) REFERENCES nations ON DELETE CASCADE
) STRICT;

-- This turn's. Earlier turns' are in the journal.
CREATE TABLE orders (
    game_id INTEGER NOT NULL,
    nation  TEXT NOT NULL,
    target  TEXT,
    detail  TEXT NOT NULL,
    PRIMARY KEY (game_id, nation),
    FOREIGN KEY (game_id, nation) REFERENCES nations ON DELETE CASCADE
) STRICT;

CREATE TABLE fleets (
    game_id INTEGER NOT NULL,
    nation  TEXT NOT NULL,
    role    TEXT NOT NULL,  -- 'attack', 'relief' or 'defence'
    ships   TEXT NOT NULL,  -- their ids in order of sailing, as JSON
    detail  TEXT NOT NULL,
    PRIMARY KEY (game_id, nation, role),
    FOREIGN KEY (game_id, nation) REFERENCES orders ON DELETE CASCADE
) STRICT;

-- The computer plays a nation that has none.
CREATE TABLE captains (
    game_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    nation  TEXT NOT NULL,
    since   TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT;
CREATE INDEX captains_by_user ON captains (user_id);

-- Those who have asked to join a nation, and may see nothing of it yet.
CREATE TABLE applicants (
    game_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    nation  TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT;

-- Typed, and waiting for a tap or a correction, so that nothing has to be typed twice.
CREATE TABLE campaign_drafts (
    game_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    subject TEXT NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id, subject)
) STRICT;

-- The last DM of each captain's that has been dealt with.
CREATE TABLE dm_bookmarks (
    user_id    INTEGER PRIMARY KEY,
    message_id INTEGER NOT NULL
) STRICT;
