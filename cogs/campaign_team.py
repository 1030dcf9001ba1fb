"""`/team`: a nation's officers, and the ships that its people sail."""

from typing import ClassVar

import discord
from discord import app_commands

from cogs.base import Actions, Cog
from presentation.campaign import actions
from services.campaign import joining, team


def named(user: discord.User) -> joining.Named:
    return joining.Named(user.id, user.display_name, user.bot)


class Team(Cog):
    kind = "campaign"
    actions: ClassVar[Actions] = {
        actions.Enlist: joining.enlist,
        actions.Dismiss: joining.dismiss,
        actions.Team: team.open_page,
        actions.Give: team.choose,
    }

    group = app_commands.Group(name="team", description="…")

    @group.command()
    async def join(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, joining.ask_to_enlist)

    @group.command()
    async def roster(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, team.show_roster)

    @group.command()
    async def give(
        self, interaction: discord.Interaction, member: discord.User, command: app_commands.Range[str, 1, 1000]
    ) -> None:
        await self.answer(interaction, team.give, named(member), command)

    @give.autocomplete("command")
    async def commands(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, team.suggest_posts, typed)

    @group.command()
    async def record(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, team.show_record)
