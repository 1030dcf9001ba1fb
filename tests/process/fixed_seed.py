"""A worker that imports this gives every game the same seed, so that two runs can be compared."""

from services import transaction

transaction.new_seed = lambda: "stand-in"
