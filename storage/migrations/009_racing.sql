ALTER TABLE servers ADD COLUMN quiet TEXT;  -- such as 23:00-08:00, in the server's zone

ALTER TABLE users ADD COLUMN lessons TEXT NOT NULL DEFAULT '';  -- what their races have explained to them
ALTER TABLE users ADD COLUMN turns_by_dm INTEGER NOT NULL DEFAULT 0;
