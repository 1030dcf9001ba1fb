"""`demo`: the real bot in a simulated server, shown in the browser."""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from unittest.mock import patch

import typer

from cli.hosting import BotFactory
from cli.terminal import speaking
from cogs.client import Comisario
from presentation.text import Language, Text
from services.config import Config
from services.transaction import Transaction

if TYPE_CHECKING:
    from simcord import Env
    from simcord.preview import Preview

Game = Literal["race", "campaign"]
_LOCALES = {"en": "en-US", "es": "es-ES"}
_SECONDS_FOR_A_STEP = 60


def demo(create_bot: BotFactory, game: Game, language: Language) -> None:
    with speaking(language) as t, tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        bot = create_bot(Config(database=Path(folder) / "demo.db", language=language, backups_kept=0))
        asyncio.run(_serve(bot, game, t))


async def _serve(bot: Comisario, game: Game, t: Text) -> None:
    import simcord  # here, because it is slow to load and nothing else needs it

    try:
        with _browsing_in(t.language):
            async with simcord.run(bot, shard_count=1, settle_timeout=_SECONDS_FOR_A_STEP) as env:
                _set_clock(env)
                async with await _set_the_scene(env, game, t) as preview:
                    typer.echo(t("demo-open", url=preview.url))
                    await _show_what_timers_post(env, preview, bot)
    finally:
        await bot.club.database.close()


async def _set_the_scene(env: "Env", game: Game, t: Text) -> "Preview":
    """Play up to the first decision. The page holds one channel, so a campaign is seen from its captain's DMs."""
    env.backend.bot_user.name = "Comisario"
    server = env.create_guild("Club")
    channel = server.create_text_channel(game)
    you = server.add_member(env.create_user(t(f"demo-{game}-player")))
    if game == "race":
        await you.slash(channel, "race new", bots=4, weather="fine", pace="slow")
        await you.slash(channel, "race start")
        return env.preview(channel, viewers=[you], layout="channel", locale=_LOCALES[t.language])
    master = server.add_member(env.create_user("GM"))
    await master.slash(
        channel, "campaign new", name=t("demo-campaign-name"), nations="Spain, Britain, France, Netherlands"
    )
    await master.slash(channel, "campaign nation", nation="Spain", captain=you)
    await master.slash(channel, "campaign start")
    return env.preview(you.user.dm_channel, viewers=[you.user], layout="channel", locale=_LOCALES[t.language])


async def _show_what_timers_post(env: "Env", preview: "Preview", bot: Comisario) -> None:
    """The page redraws itself only after the player acts, and redrawing it at other times for nothing loses clicks."""
    posted = asyncio.Event()

    def notice(tx: Transaction) -> None:
        if tx.letters and env._operation_task is None:
            posted.set()

    bot.club.after_commit.append(notice)
    closed = asyncio.ensure_future(preview.wait_closed())
    while not (await asyncio.wait([closed], timeout=0.5))[0]:
        if env._operation_task is None:
            preview.capture_time = _set_clock(env)
            if posted.is_set():
                posted.clear()
                await preview.refresh()


def _set_clock(env: "Env") -> datetime:
    """The simulated server's clock stands still by itself, while the bot's deadlines are in real time."""
    now = datetime.now(UTC)
    env.backend.clock._epoch += now - env.now()
    return now


@contextmanager
def _browsing_in(language: Language) -> Iterator[None]:
    """Simulated users have no language setting of their own."""
    from simcord import interactions

    in_english = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = in_english(*args, **kwargs)
        return record, payload | {"locale": _LOCALES[language]}

    with patch.object(interactions, "base_payload", localised):
        yield
