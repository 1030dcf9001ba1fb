"""The game master's desk: `/gm`."""
