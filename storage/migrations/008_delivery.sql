-- Set on the messages of a step that set a deadline. That deadline waits until they have been delivered.
ALTER TABLE outbox ADD COLUMN asked_at TEXT;
CREATE INDEX outbox_by_game ON outbox (game_id);

-- Discord rations the opening of DM channels, but not their use.
ALTER TABLE users ADD COLUMN dm_channel_id INTEGER;
