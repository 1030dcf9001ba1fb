-- Those who sail a nation's ships, and neither see nor give its orders.
CREATE TABLE officers (
    game_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    nation  TEXT NOT NULL,
    since   TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT;

CREATE INDEX officers_by_user ON officers (user_id);
