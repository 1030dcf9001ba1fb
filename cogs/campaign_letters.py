"""`/tell` and `/trade`: what passes between a campaign's people."""

from typing import ClassVar

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.base import Actions, Cog
from presentation.campaign import actions
from presentation.campaign.prompts.letters import LONGEST_LETTER
from services.campaign import arranging, joining, letters, trading

Suggestions = list[app_commands.Choice[str]]


class Letters(Cog):
    kind = "campaign"
    actions: ClassVar[Actions] = {
        actions.Letter: letters.reply,
        actions.SendLetter: letters.send_kept,
        actions.Mute: letters.mute,
        actions.Deal: trading.answer,
        actions.ProposeTime: arranging.propose,
        actions.AcceptTime: arranging.accept,
        actions.SetUpSheet: arranging.set_up_sheet,
    }

    @app_commands.command()
    async def tell(
        self,
        interaction: discord.Interaction,
        to: Range[str, 1, 100],
        words: Range[str, 1, LONGEST_LETTER] | None = None,
    ) -> None:
        await self.answer(interaction, letters.tell, to, words)

    @tell.autocomplete("to")
    async def addressees(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, letters.suggest, typed)

    @app_commands.command()
    async def trade(
        self,
        interaction: discord.Interaction,
        nation: Range[str, 1, 100] | None = None,
        give: Range[str, 1, 500] | None = None,
        ask: Range[str, 1, 500] | None = None,
    ) -> None:
        await self.answer(interaction, trading.trade, nation, give, ask)

    @trade.autocomplete("nation")
    async def nations(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, joining.suggest_nations, typed)
