"""What the game master sees: the state of the turn, the log, and the files to export."""
