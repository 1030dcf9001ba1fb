"""The commands of whoever hosts the bot: `run`, `backup`, `forget` and `verify`."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

import aiohttp
import discord
import typer

from cli.terminal import ConfigOption, LanguageOption, read_file, speaking
from cogs.client import Comisario
from rules import fairness
from rules.languages import DEFAULT_LANGUAGE
from rules.refusals import Refusal
from services import privacy
from services.app import App
from services.config import Config, load_config
from services.steps import Step
from services.worker_process import prepare_process
from storage import erasing
from storage.upkeep import back_up, check, migrate, sole_use

T = TypeVar("T")
BotFactory = Callable[[Config], Comisario]


def run(create_bot: BotFactory, config_file: Path | None) -> None:
    with speaking():
        config = load_config(config_file)
    with speaking(config.language):
        token = config.token.get_secret_value().strip()
        if not token:
            raise Refusal("token-missing")
        if not (token.isascii() and token.isprintable()):
            raise Refusal("token-rejected")
        with sole_use(config.database):
            check(config.database)
            migrate(config.database)
            _start_logging()
            prepare_process()
            with suppress(KeyboardInterrupt):
                asyncio.run(_serve(create_bot(config), token))


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")], config: ConfigOption = None) -> None:
    """Copy the database safely, even while the bot runs."""
    with speaking():
        settings = load_config(config)
    with speaking(settings.language) as t:
        back_up(settings.database, file)
        typer.echo(t("backup-done", database=str(settings.database), copy=str(file)))


def forget(
    server: Annotated[int | None, typer.Argument(min=0, max=2**63 - 1, help="Its id. With none, lists them.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    config: ConfigOption = None,
) -> None:
    """Delete all that is stored about a server, such as one that has removed the bot. Safe while the bot runs."""
    with speaking():
        settings = load_config(config)
    with speaking(settings.language) as t:
        if not settings.database.is_file():
            raise Refusal("database-missing", path=str(settings.database))
        stored = asyncio.run(_with_database(settings, lambda tx: erasing.servers(tx.sql)))
        lines = {key: t("stored-server", server=str(key), games=n, last=day or "-") for key, n, day in stored}
        if server is None:
            typer.echo("\n".join(lines.values()) or t("no-servers-stored"))
            return
        if server not in lines:
            raise Refusal("server-not-stored", server=str(server))
        if not yes:
            typer.confirm(t("confirm-forget-server", server=lines[server]), abort=True)
        asyncio.run(_with_database(settings, partial(privacy.forget_server, server)))
        typer.echo(t("forget-done"))


def verify(
    file: Annotated[Path, typer.Argument(help="The dice file posted at the end of a game.")],
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Check a finished game's dice against its seed."""
    with speaking(language) as t:
        record = fairness.DiceRecord.read(read_file(file, fairness.MAX_BYTES))
        record.check()
        typer.echo(t("dice-verified", rolls=len(record.rolls), fingerprint=record.fingerprint))


def stop_requested() -> asyncio.Event:
    """Set by Ctrl+C, or by a service manager's signal."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _with_database(config: Config, step: Step[T]) -> T:
    app = App(config, {})
    await app.database.open()
    try:
        async with app.transaction() as tx:
            result = await step(tx)
        while tx.effects.erased and not await app.database.empty_log():  # noqa: ASYNC110 - the bot is reading it
            await asyncio.sleep(0.1)
        return result
    finally:
        await app.close()


async def _serve(bot: Comisario, token: str) -> None:
    async with bot:
        serving = asyncio.ensure_future(bot.start(token))
        stop = stop_requested()
        await asyncio.wait([serving, asyncio.ensure_future(stop.wait())], return_when=asyncio.FIRST_COMPLETED)
        await bot.close()
        try:
            if serving.done():
                serving.result()
        except discord.LoginFailure:
            raise Refusal("token-rejected") from None
        except (aiohttp.ClientError, discord.DiscordException, OSError) as error:
            raise Refusal("discord-unreachable", cause=str(error)) from None


def _start_logging() -> None:
    """No more than INFO, because at DEBUG discord.py logs every message, DMs included."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("comisario").setLevel(logging.INFO)
