-- What a person picked with /language. `language` is only that of the client that they last used.
ALTER TABLE users ADD COLUMN chosen_language TEXT;
