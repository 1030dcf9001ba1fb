"""As much of Discord as the bot uses, on loopback. The demo, the kill tests and the load benchmark all run on it."""
