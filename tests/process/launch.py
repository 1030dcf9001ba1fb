"""`python -m tests.process.launch URL` is `python bot.py run`, with a stand-in at URL in place of Discord."""

import sys

import discord.http

import bot

if __name__ == "__main__":
    discord.http.Route.BASE = sys.argv.pop()
    bot.main()
