"""The rules of both games: pure functions, with no Discord, clock or database."""
