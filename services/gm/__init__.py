"""The game master's commands: `/gm`."""
