"""Discord in and out: slash commands, buttons, DMs and delivery."""
