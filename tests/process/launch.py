"""`python -m tests.process.launch URL` is `python bot.py run`, with a stand-in at URL in place of Discord.

Every game gets the same seed, so that two runs can be compared.
"""

import sys

import bot
from demo.stand_in.loopback import use_stand_in
from services import transaction

if __name__ == "__main__":
    use_stand_in(sys.argv.pop())
    transaction.new_seed = lambda: "stand-in"
    bot.main()
