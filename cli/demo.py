"""`demo`: the real bot against a stand-in for Discord, played in the browser."""

import asyncio
import sys
import tempfile
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path

import typer
from tzlocal import get_localzone_name

from cli.hosting import BotFactory, stop_requested
from cli.terminal import speaking
from cogs.client import Comisario
from demo.scenarios import Game
from demo.session import running
from demo.stand_in.serving import serving
from demo.web import Site
from presentation.text import Text
from rules.languages import Language
from rules.refusals import Refusal
from rules.zones import read_zone
from services.config import Config
from services.worker_process import prepare_process

_REQUESTS_A_MINUTE = 10_000
"""Nobody else is kept waiting, and every letter of a command may ask for suggestions."""


def demo(create_bot: BotFactory, game: Game, language: Language, port: int) -> None:
    with speaking(language) as t, tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        database = Path(folder) / "demo.db"
        config = Config(
            database=database,
            language=language,
            timezone=_own_zone(),
            backups_kept=0,
            requests_per_minute=_REQUESTS_A_MINUTE,
        )
        prepare_process()
        asyncio.run(_serve(create_bot(config), game, t, port))


def _own_zone() -> str:
    """The one in which the browser shows times, so that 18:00 typed is 18:00 shown."""
    try:
        return read_zone(get_localzone_name() or "UTC", datetime.now(UTC))
    except (LookupError, ValueError, OSError, Refusal):
        return "UTC"


async def _serve(bot: Comisario, game: Game, t: Text, port: int) -> None:
    async with running(bot, t) as session, AsyncExitStack() as stack:
        try:
            url = await stack.enter_async_context(serving(Site(session, game).application(), port))
        except OSError:
            raise Refusal("demo-port-taken", port=str(port)) from None
        stopped = stop_requested()
        typer.echo(t("demo-open", url=url))
        if sys.stdout.isatty():
            # Not awaited, because a browser that runs in the terminal returns only when it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stopped.wait()
