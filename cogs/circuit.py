"""/circuit: looking at circuits, and a server's own."""

from typing import cast, get_args

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.base import Cog
from cogs.descriptions import choices
from rules.race.circuits import MAX_BYTES
from rules.race.circuits.layout import MAX_NAME
from rules.race.track import Forecast, Scenery
from services import circuits


class Circuits(Cog):
    circuit = app_commands.Group(name="circuit", description="…", guild_only=True)

    @circuit.command()
    async def show(self, interaction: discord.Interaction, circuit: Range[str, 1, 100] | None = None) -> None:
        await self.answer(interaction, circuits.show, circuit)

    @circuit.command()
    async def add(
        self, interaction: discord.Interaction, file: discord.Attachment, name: Range[str, 1, MAX_NAME] | None = None
    ) -> None:
        await self.answer_upload(interaction, file, MAX_BYTES, circuits.add, name)

    @circuit.command()
    @app_commands.choices(scenery=choices("circuit-scenery", get_args(Scenery)))
    async def edit(
        self,
        interaction: discord.Interaction,
        circuit: Range[str, 1, 100],
        corners: Range[str, 1, 1000] | None = None,
        rain: Range[str, 1, 20] | None = None,
        variable: Range[str, 1, 20] | None = None,
        fine: Range[str, 1, 20] | None = None,
        scenery: str | None = None,
    ) -> None:
        table = {Forecast.RAIN: rain, Forecast.VARIABLE: variable, Forecast.FINE: fine}
        weather = {forecast: faces for forecast, faces in table.items() if faces}
        await self.answer(interaction, circuits.edit, circuit, corners, weather, cast(Scenery | None, scenery))

    @circuit.command()
    async def remove(self, interaction: discord.Interaction, circuit: Range[str, 1, 100]) -> None:
        await self.answer(interaction, circuits.remove, circuit)

    @show.autocomplete("circuit")
    async def names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, circuits.suggest_circuits, typed)

    @edit.autocomplete("circuit")
    @remove.autocomplete("circuit")
    async def own_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, circuits.suggest_own_circuits, typed)
