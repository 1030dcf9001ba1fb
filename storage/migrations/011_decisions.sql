-- Each answer that a person gave in a race, with the race as they saw it, for /race review.
CREATE TABLE decisions (
    game_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    round   INTEGER NOT NULL,
    step    TEXT NOT NULL,  -- the gear, a leg of the move, or a pit stop
    packed  BLOB NOT NULL,
    PRIMARY KEY (game_id, user_id, round, step)
) STRICT;
CREATE INDEX decisions_by_user ON decisions (user_id, game_id);
