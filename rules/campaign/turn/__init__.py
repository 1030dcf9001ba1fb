"""The turn, a file to each of its steps. `steps` calls them in order."""
