"""`/campaign`: setting one up, running its clock, and what anyone may see of it."""

from typing import ClassVar

import discord
from discord import app_commands

from cogs.base import Actions, Cog
from cogs.campaign_team import named
from cogs.descriptions import choices
from presentation.campaign import actions
from rules.campaign.ships import Wear
from rules.sheets import MAX_BYTES
from services.campaign import controls, joining, lobby, public_views
from services.campaign.lobby import NewOptions

LONGEST_NAME = 60

Typed = app_commands.Range[str, 1, 100]


class Campaigns(Cog):
    kind = "campaign"
    actions: ClassVar[Actions] = {
        actions.Join: joining.join,
        actions.Judge: joining.judge,
        actions.Leave: joining.leave,
        actions.HandOver: joining.hand_over,
        actions.Start: lobby.start_tapped,
        actions.Close: controls.close,
        actions.End: controls.end,
        actions.History: public_views.page_history,
    }

    campaign = app_commands.Group(name="campaign", description="…")

    @campaign.command()
    @app_commands.choices(
        battles=choices("play-battles", ("auto", "played", "reported")), wear=choices("play-wear", Wear)
    )
    async def new(
        self,
        interaction: discord.Interaction,
        schedule: Typed = NewOptions.schedule,
        battles: str = NewOptions.battles,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        nations: app_commands.Range[str, 1, 700] | None = None,
        ships: discord.Attachment | None = None,
        blind: bool = NewOptions.blind,
        turns: app_commands.Range[int, 1, 1000] | None = None,
        council_time: Typed | None = None,
        battle_time: Typed | None = None,
        wait_for_battles: bool = NewOptions.wait_for_battles,
        income: app_commands.Range[float, 0, 100] = NewOptions.income,
        wear: str | None = None,
        garrison: app_commands.Range[int, 0, 100_000] = NewOptions.garrison,
        truce: app_commands.Range[int, 0, 1000] = NewOptions.truce,
        trade: bool = NewOptions.trade,
    ) -> None:
        options = NewOptions(
            name=name or _named_after_its_place(interaction),
            schedule=schedule,
            battles=battles,
            nations=nations,
            council_time=council_time,
            battle_time=battle_time,
            wait_for_battles=wait_for_battles,
            income=income,
            wear=wear,
            garrison=garrison,
            truce=truce,
            trade=trade,
            turns=turns,
            blind=blind,
        )
        if ships:
            await self.answer_upload(interaction, ships, MAX_BYTES, lobby.new, options)
        else:
            await self.answer(interaction, lobby.new, None, options)

    @campaign.command()
    async def nation(
        self, interaction: discord.Interaction, nation: Typed, captain: discord.User | None = None
    ) -> None:
        await self.answer(interaction, joining.assign, nation, named(captain) if captain else None)

    @nation.autocomplete("nation")
    async def nations(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, joining.suggest_nations, typed)

    @campaign.command()
    async def start(
        self, interaction: discord.Interaction, computers: app_commands.Range[int, 0, 20] | None = None
    ) -> None:
        await self.answer(interaction, lobby.start, computers)

    @campaign.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, joining.ask_to_leave)

    @campaign.command()
    async def status(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, public_views.show_status)

    @campaign.command()
    async def nudge(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, public_views.nudge)

    @campaign.command()
    async def history(self, interaction: discord.Interaction, turn: app_commands.Range[int, 1] | None = None) -> None:
        await self.answer(interaction, public_views.history, turn)

    @campaign.command()
    async def pause(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.pause)

    @campaign.command()
    async def resume(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.resume)

    @campaign.command()
    async def extend(self, interaction: discord.Interaction, time: Typed) -> None:
        await self.answer(interaction, controls.extend, time)

    @campaign.command()
    async def close(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.ask_to_close)

    @campaign.command()
    async def end(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, controls.ask_to_end)


def _named_after_its_place(interaction: discord.Interaction) -> str:
    server = interaction.guild.name if interaction.guild else ""
    return f"{server[: LONGEST_NAME // 2]} #{getattr(interaction.channel, 'name', '')}"[:LONGEST_NAME]
