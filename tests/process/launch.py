"""`python -m tests.process.launch URL` is `python bot.py run`, with a stand-in at URL in place of Discord."""

import sys

import bot
from cogs.rendering import Rendered, Renderer
from demo.stand_in.loopback import use_stand_in
from services import app
from tests.process import fixed_seed


async def words_alone(renderer, message, server_id):
    return Rendered(message, [])


if __name__ == "__main__":
    use_stand_in(sys.argv.pop())
    if "--no-pictures" in sys.argv:  # for preparing games quickly
        sys.argv.remove("--no-pictures")
        Renderer.render = words_alone
    app.STEP_MODULES.append(fixed_seed.__name__)
    bot.main()
