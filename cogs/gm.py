"""`/gm`: the game master's commands."""

from typing import ClassVar

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.base import Actions, Cog
from cogs.campaign import LONGEST_NAME
from cogs.descriptions import choices
from presentation.campaign import actions
from rules.campaign.edits import HIGHEST, LONGEST_REASON, MOST_MEN
from rules.campaign.ships import Wear
from rules.campaign.ships.ship import MASTS
from services.campaign import joining
from services.gm import amending, editing, exporting, looking, people, rollback, suggestions

Typed = Range[str, 1, 100]
Reason = Range[str, 1, LONGEST_REASON]
Men = Range[int, 0, MOST_MEN]
Few = Range[int, 0, HIGHEST]
Spars = Range[int, 0, MASTS]
Suggestions = list[app_commands.Choice[str]]


class GameMaster(Cog):
    kind = "campaign"
    actions: ClassVar[Actions] = {
        actions.Look: looking.tap_look,
        actions.Preview: looking.tap_preview,
        actions.Log: looking.tap_log,
        actions.Rollback: rollback.roll_back,
        actions.Relieve: people.relieve,
    }

    gm = app_commands.Group(name="gm", description="…")

    @gm.command()
    async def status(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, looking.status)

    @gm.command()
    async def look(self, interaction: discord.Interaction, nation: Typed, turn: Range[int, 1] | None = None) -> None:
        await self.answer(interaction, looking.look, nation, turn)

    @gm.command()
    async def preview(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, looking.preview)

    @gm.command()
    async def log(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, looking.read_log)

    @gm.command()
    async def export(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, exporting.export)

    @gm.command()
    async def ship(
        self,
        interaction: discord.Interaction,
        nation: Typed,
        ship: Typed,
        reason: Reason,
        hull: Men | None = None,
        crew: Men | None = None,
        experience: Typed | None = None,
        masts_lost: Spars | None = None,
        topgallants_lost: Spars | None = None,
        rigging_damaged: bool | None = None,
        crippled: bool | None = None,
        guns: Typed | None = None,
        speed_lost: Few | None = None,
        turning_lost: Few | None = None,
        age: Few | None = None,
        coppered: bool | None = None,
        building: Few | None = None,
        name: Typed | None = None,
    ) -> None:
        given = {
            "name": name,
            "hull": hull,
            "crippled": crippled,
            "masts_lost": masts_lost,
            "topgallants_lost": topgallants_lost,
            "rigging_damaged": rigging_damaged,
            "guns": guns,
            "crew": crew,
            "experience": experience,
            "age": age,
            "speed_lost": speed_lost,
            "turning_lost": turning_lost,
            "coppered": coppered,
            "building": building,
        }
        await self.answer(interaction, editing.ship, nation, ship, reason, given)

    @gm.command(name="add-ship")
    async def add_ship(
        self, interaction: discord.Interaction, nation: Typed, code: Typed, name: Typed, reason: Reason
    ) -> None:
        await self.answer(interaction, editing.add_ship, nation, code, name, reason)

    @gm.command(name="remove-ship")
    async def remove_ship(self, interaction: discord.Interaction, nation: Typed, ship: Typed, reason: Reason) -> None:
        await self.answer(interaction, editing.remove_ship, nation, ship, reason)

    @gm.command()
    async def troops(
        self,
        interaction: discord.Interaction,
        nation: Typed,
        place: Typed,
        reason: Reason,
        men: Men | None = None,
        quality: Typed | None = None,
        morale: Few | None = None,
    ) -> None:
        await self.answer(interaction, editing.troops, nation, place, reason, men, quality, morale)

    @gm.command()
    async def treasury(
        self,
        interaction: discord.Interaction,
        nation: Typed,
        reason: Reason,
        points: Typed | None = None,
        capacity_lost: Few | None = None,
        reserve_bases: Few | None = None,
    ) -> None:
        await self.answer(interaction, editing.treasury, nation, reason, points, capacity_lost, reserve_bases)

    @gm.command()
    async def transfer(
        self,
        interaction: discord.Interaction,
        nation: Typed,
        to: Typed,
        reason: Reason,
        ships: Range[str, 1, 1000] | None = None,
        points: Typed | None = None,
        soldiers: Range[int, 1, MOST_MEN] | None = None,
        sailors: Range[int, 1, MOST_MEN] | None = None,
        guns: Typed | None = None,
    ) -> None:
        goods = editing.TransferOptions(ships, points, soldiers, sailors, guns)
        await self.answer(interaction, editing.transfer, nation, to, reason, goods)

    @gm.command()
    @app_commands.choices(
        battles=choices("play-battles", ("auto", "played", "reported")), wear=choices("play-wear", Wear)
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        schedule: Typed | None = None,
        battles: str | None = None,
        name: Range[str, 1, LONGEST_NAME] | None = None,
        blind: bool | None = None,
        turns: Range[int, 0, 1000] | None = None,
        council_time: Typed | None = None,
        battle_time: Typed | None = None,
        wait_for_battles: bool | None = None,
        income: Range[float, 0, 100] | None = None,
        wear: str | None = None,
        garrison: Range[int, 0, 100_000] | None = None,
        truce: Range[int, 0, 1000] | None = None,
        trade: bool | None = None,
    ) -> None:
        wanted = amending.Amendments(
            schedule,
            battles,
            name,
            blind,
            turns,
            council_time,
            battle_time,
            wait_for_battles,
            income,
            wear,
            garrison,
            truce,
            trade,
        )
        await self.answer(interaction, amending.amend, wanted)

    @gm.command(name="rollback")
    async def roll_back(self, interaction: discord.Interaction, turn: Range[int, 1], reason: Reason) -> None:
        await self.answer(interaction, rollback.ask, turn, reason)

    @gm.command(name="replace-captain")
    async def replace_captain(self, interaction: discord.Interaction, nation: Typed, successor: discord.User) -> None:
        await self.answer(interaction, people.ask_to_relieve, nation, successor.id, successor.bot)

    @gm.command(name="remove-captain")
    async def remove_captain(self, interaction: discord.Interaction, nation: Typed) -> None:
        await self.answer(interaction, people.ask_to_relieve, nation)

    @gm.command()
    async def computer(self, interaction: discord.Interaction, nation: Typed) -> None:
        await self.answer(interaction, joining.assign, nation, None)

    @gm.command()
    async def appoint(self, interaction: discord.Interaction, member: discord.User, blind: bool | None = None) -> None:
        await self.answer(interaction, people.appoint, member.id, member.bot, blind)

    @look.autocomplete("nation")
    @ship.autocomplete("nation")
    @add_ship.autocomplete("nation")
    @remove_ship.autocomplete("nation")
    @troops.autocomplete("nation")
    @treasury.autocomplete("nation")
    @transfer.autocomplete("nation")
    @transfer.autocomplete("to")
    @replace_captain.autocomplete("nation")
    @remove_captain.autocomplete("nation")
    @computer.autocomplete("nation")
    async def nations(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, suggestions.nations, typed)

    @ship.autocomplete("ship")
    @remove_ship.autocomplete("ship")
    async def ships(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, suggestions.ships, _nation(interaction), typed)

    @transfer.autocomplete("ships")
    async def several_ships(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, suggestions.several_ships, _nation(interaction), typed)

    @ship.autocomplete("guns")
    async def batteries(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        ship = interaction.namespace.ship or ""
        return await self.suggest(interaction, suggestions.batteries, _nation(interaction), ship, typed)

    @add_ship.autocomplete("code")
    async def codes(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, suggestions.codes, _nation(interaction), typed)

    @troops.autocomplete("place")
    async def places(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, suggestions.places, _nation(interaction), typed)


def _nation(interaction: discord.Interaction) -> str:
    """As far as the command has been filled in."""
    return interaction.namespace.nation or ""
