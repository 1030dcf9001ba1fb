"""`demo`: the real bot in a simulated server, shown in the browser."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Literal

import typer

from cli.hosting import BotFactory
from cli.terminal import speaking
from cogs.client import Comisario
from presentation.text import Text
from rules.languages import Language
from services.config import Config

Game = Literal["race", "campaign"]
_LOCALES = {"en": "en-US", "es": "es-ES"}
_NATIONS = "Spain, Britain, France, Netherlands"


def demo(create_bot: BotFactory, game: Game, language: Language) -> None:
    with speaking(language) as t, tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        bot = create_bot(Config(database=Path(folder) / "demo.db", language=language, backups_kept=0))
        asyncio.run(_serve(bot, game, t))


async def _serve(bot: Comisario, game: Game, t: Text) -> None:
    """Play up to the first decision. The page holds one channel, so a campaign is seen from its captain's DMs."""
    from cli.simulated_discord import keep_up_to_date, simulated  # slow to load, and no other command needs it

    locale = _LOCALES[t.language]
    async with simulated(bot, locale) as env:
        server = env.create_guild("Club")
        channel = server.create_text_channel(t(f"game-{game}"))
        you = server.add_member(env.create_user(t(f"demo-{game}-player")))
        if game == "race":
            await you.slash(channel, "race new", bots=4, weather="fine", pace="slow")
            await you.slash(channel, "race start")
            page = env.preview(channel, viewers=[you], layout="channel", locale=locale)
        else:
            master = server.add_member(env.create_user("GM"))
            await master.slash(channel, "campaign new", name=t("demo-campaign-name"), nations=_NATIONS)
            await master.slash(channel, "campaign nation", nation="Spain", captain=you)
            await master.slash(channel, "campaign start")
            page = env.preview(you.user.dm_channel, viewers=[you.user], layout="channel", locale=locale)
        async with page:
            typer.echo(t("demo-open", url=page.url))
            await keep_up_to_date(page, bot)
