"""`python -m tests.process.launch URL` is `python bot.py run`, with a stand-in at URL in place of Discord."""

import sys

import bot
from demo.stand_in.loopback import use_stand_in
from services import app
from tests.process import fixed_seed

if __name__ == "__main__":
    use_stand_in(sys.argv.pop())
    app.STEP_MODULES.append(fixed_seed.__name__)
    bot.main()
