"""`python -m tests.process.launch URL` is `python bot.py run`, with a stand-in at URL in place of Discord.

Every game gets the same seed, so that two runs can be compared.
"""

import sys

import discord.http

import bot
from services import transaction

if __name__ == "__main__":
    discord.http.Route.BASE = sys.argv.pop()
    transaction.new_seed = lambda: "stand-in"
    bot.main()
