"""Use cases: load a game, apply a rule, save it and queue its messages, in one transaction."""
