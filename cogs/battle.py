"""`/battle`: practice fights, a campaign's battles, and the buttons of those that are played here."""

from typing import ClassVar

import discord
from discord import app_commands

from cogs.base import Actions, Cog
from cogs.descriptions import choices
from presentation.campaign.battle import actions
from rules.campaign.battle.practice import Fleets
from rules.campaign.language import MAX_BYTES
from services.battle import practice
from services.campaign import battles, commanders


class Battles(Cog):
    kind = "campaign"
    actions: ClassVar[Actions] = {
        actions.PracticeCommand: practice.command,
        actions.CampaignCommand: commanders.command,
        actions.Watch: commanders.watch,
        actions.TakeSide: practice.take_side,
        actions.Begin: practice.begin,
        actions.OwnOrders: practice.own_orders,
        actions.Rematch: practice.rematch,
    }

    battle = app_commands.Group(name="battle", description="…")

    @battle.command()
    @app_commands.choices(
        against=choices("practice-against", ("computer", "members")),
        fleets=choices("practice-fleets", Fleets),
        pace=choices("practice-pace", practice.PACES),
    )
    async def new(
        self, interaction: discord.Interaction, against: str = "computer", fleets: str = "squadrons", pace: str = "live"
    ) -> None:
        await self.answer(interaction, practice.new, against, Fleets(fleets), pace)

    @battle.command()
    async def sheet(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, battles.sheets)

    @battle.command()
    async def report(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> None:
        if file:
            await self.answer_upload(interaction, file, MAX_BYTES, battles.report)
        else:
            await self.answer(interaction, battles.report)
