-- Typed, and waiting for a tap or a correction, so that nothing has to be typed twice.
CREATE TABLE drafts (
    server_id INTEGER NOT NULL,
    game_id   INTEGER REFERENCES games ON DELETE CASCADE,  -- NULL for a game that may not exist yet
    user_id   INTEGER NOT NULL,
    subject   TEXT NOT NULL,
    text      TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX drafts_by_author ON drafts (user_id, server_id, coalesce(game_id, 0), subject);
CREATE INDEX drafts_by_game ON drafts (game_id);

INSERT INTO drafts SELECT server_id, NULL, user_id, 'form', form FROM form_drafts;
INSERT INTO drafts
    SELECT server_id, game_id, user_id, subject, text FROM campaign_drafts JOIN games ON id = game_id
    ORDER BY campaign_drafts.rowid;
DROP TABLE form_drafts;
DROP TABLE campaign_drafts;

ALTER TABLE posts RENAME TO sent_messages;
