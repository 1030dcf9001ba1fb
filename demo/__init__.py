"""The demo: the real bot, a stand-in for Discord, and a chat page to play it in."""
