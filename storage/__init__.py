"""SQLite: the games, their journals, the outbox and the deadlines."""
