-- What a campaign's game master did by hand. A rollback leaves it alone.
CREATE TABLE interventions (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    at      TEXT NOT NULL,
    turn    INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    act     TEXT NOT NULL,
    detail  TEXT NOT NULL
) STRICT;
CREATE INDEX interventions_by_game ON interventions (game_id);
