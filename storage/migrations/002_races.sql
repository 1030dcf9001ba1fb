-- What people would query has a column; the JSON columns hold each record whole.

-- A circuit's spaces and arrows, packed. Never changed, so that replacing a circuit moves no car in a race under way.
CREATE TABLE tracks (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    digest    TEXT NOT NULL,
    packed    BLOB NOT NULL,
    UNIQUE (server_id, digest)
) STRICT;

-- The circuits that a server has added.
CREATE TABLE circuits (
    server_id INTEGER NOT NULL,
    folded    TEXT NOT NULL,  -- the name without capitals or accents
    name      TEXT NOT NULL,
    author_id INTEGER NOT NULL,
    track_id  INTEGER NOT NULL REFERENCES tracks DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (server_id, folded)
) STRICT;

CREATE TABLE races (
    game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    track_id INTEGER NOT NULL REFERENCES tracks DEFERRABLE INITIALLY DEFERRED,
    circuit  TEXT NOT NULL,
    laps     INTEGER NOT NULL,
    phase    TEXT NOT NULL,
    round    INTEGER NOT NULL,
    state    TEXT NOT NULL,  -- the rules' state, apart from the cars
    control  TEXT NOT NULL   -- pace, clock and pause
) STRICT;
CREATE INDEX races_by_track ON races (track_id);
CREATE INDEX races_by_phase ON races (phase);

CREATE TABLE cars (
    game_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    user_id INTEGER,  -- NULL for a computer driver
    lap     INTEGER NOT NULL,
    space   INTEGER,
    gear    INTEGER NOT NULL,
    place   INTEGER,  -- set as it takes the flag
    out     TEXT,     -- why it went out
    state   TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT;
