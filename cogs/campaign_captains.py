"""A captain's commands and buttons. They work in a DM and in the server, where only the captain sees the reply."""

from typing import ClassVar

import discord
from discord import app_commands

from cogs.base import Cog
from rules.campaign.language import MAX_BYTES
from services.callers import Handler
from services.campaign import battles, councils, fleets, incoming, menus, orders, private_views


class Captains(Cog):
    actions: ClassVar[dict[str, Handler]] = {
        "campaign-open": private_views.open_tapped,
        "campaign-inbox": private_views.page_inbox,
        "campaign-form": incoming.take_form,
        "campaign-forward": incoming.forward,
        "campaign-use-fleet": fleets.use_proposal,
        "campaign-use-orders": orders.use_proposal,
        "campaign-ready": orders.declare_ready,
        "campaign-page": menus.turn_page,
        "campaign-choose": menus.choose,
        "campaign-answer": councils.answer,
        "campaign-council-ready": councils.declare_ready,
        "campaign-council-form": councils.write,
        "campaign-report": battles.write,
        "campaign-enter": battles.enter,
        "campaign-verdict": battles.judge,
        "campaign-built-in": battles.leave_to_the_bot,
    }

    battle = app_commands.Group(name="battle", description="…")

    @app_commands.command()
    async def orders(self, interaction: discord.Interaction, menus: bool = False) -> None:
        await self.answer(interaction, private_views.open_view, "menus" if menus else "orders")

    @app_commands.command()
    async def fleet(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, private_views.open_view, "fleet")

    @app_commands.command()
    async def inbox(self, interaction: discord.Interaction, turn: app_commands.Range[int, 1] | None = None) -> None:
        await self.answer(interaction, private_views.open_view, "inbox", turn)

    @app_commands.command()
    async def shipyard(
        self, interaction: discord.Interaction, nation: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        await self.answer(interaction, private_views.browse_shipyard, nation)

    @shipyard.autocomplete("nation")
    async def nations(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, private_views.suggest_shipyards, typed)

    @battle.command()
    async def sheet(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, battles.sheets)

    @battle.command()
    async def report(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> None:
        if file:
            await self.answer_upload(interaction, file, MAX_BYTES, battles.report)
        else:
            await self.answer(interaction, battles.report)
