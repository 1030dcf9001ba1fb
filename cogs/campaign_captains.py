"""A captain's commands and buttons. They work in a DM and in the server, where only the captain sees the reply."""

from typing import ClassVar

import discord
from discord import app_commands

from cogs.base import Actions, Cog
from presentation.campaign import actions
from services.campaign import battles, councils, fleets, incoming, menus, old_menus, orders, private_views, undoing


class Captains(Cog):
    kind = "campaign"
    actions: ClassVar[Actions] = {
        actions.Open: private_views.open_tapped,
        actions.Inbox: private_views.page_inbox,
        actions.TextForm: incoming.take_form,
        actions.Forward: incoming.forward,
        actions.UseFleet: fleets.use_proposal,
        actions.UseOrders: orders.use_proposal,
        actions.Ready: orders.declare_ready,
        actions.TakeOffer: incoming.take_offer,
        actions.Undo: undoing.undo,
        actions.Page: menus.go_home,
        actions.Step: menus.step,
        actions.Tick: menus.tick,
        actions.Choose: old_menus.choose,
        actions.Answer: councils.answer,
        actions.CouncilReady: councils.declare_ready,
        actions.ShowCouncil: councils.show,
        actions.CouncilForm: councils.write,
        actions.ReportForm: battles.write,
        actions.EnterReport: battles.enter,
        actions.Verdict: battles.judge,
        actions.BuiltIn: battles.leave_to_the_bot,
    }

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
