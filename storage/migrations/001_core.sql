-- What every game shares. Times are ISO 8601 in UTC, so that they sort as text.

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    zone     TEXT NOT NULL
) STRICT;

CREATE TABLE users (
    id         INTEGER PRIMARY KEY,
    language   TEXT,
    dms_closed INTEGER NOT NULL DEFAULT 0
) STRICT;

-- AUTOINCREMENT, here and in the outbox, because old buttons and nonces carry ids that must never be reused.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL,
    server_id   INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    host_id     INTEGER NOT NULL,
    seed        TEXT NOT NULL,
    created_at  TEXT NOT NULL,
    finished_at TEXT,
    halted_at   TEXT,
    halted_by   TEXT
) STRICT;
CREATE INDEX games_by_channel ON games (channel_id, kind);
CREATE INDEX games_by_server ON games (server_id, kind, finished_at);

CREATE TABLE journal (
    id       INTEGER PRIMARY KEY,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn     INTEGER NOT NULL,
    at       TEXT NOT NULL,
    kind     TEXT NOT NULL,
    audience TEXT NOT NULL,
    body     TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_turn ON journal (game_id, turn);

CREATE TABLE rolls (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key     TEXT NOT NULL,
    die     TEXT NOT NULL,
    value   INTEGER NOT NULL,
    PRIMARY KEY (game_id, key, die)
) STRICT, WITHOUT ROWID;

CREATE TABLE snapshots (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (game_id, turn)
) STRICT;

CREATE TABLE deadlines (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    due     TEXT NOT NULL,
    PRIMARY KEY (game_id, kind, subject)
) STRICT;
CREATE INDEX deadlines_by_time ON deadlines (due);

CREATE TABLE outbox (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    private   INTEGER NOT NULL,  -- 1: target_id is a user; 0: a channel
    target_id INTEGER NOT NULL,
    errand    TEXT NOT NULL,
    slot      TEXT,
    message   TEXT NOT NULL,
    attempts  INTEGER NOT NULL DEFAULT 0,
    retry_at  TEXT
) STRICT;
CREATE INDEX outbox_by_address ON outbox (private, target_id);

-- The Discord message that a slot names, so that it can be edited.
CREATE TABLE posts (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    target_id  INTEGER NOT NULL,
    slot       TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, target_id, slot)
) STRICT;

-- When the bot was last known to be up.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at TEXT NOT NULL
) STRICT;
