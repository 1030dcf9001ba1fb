"""/circuit: looking at circuits, and a server's own."""

import asyncio
from typing import cast, get_args

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.base import Cog
from cogs.descriptions import choices
from cogs.responder import Work
from presentation.messages import Reply
from rules.race.circuits import MAX_BYTES, read_circuit
from rules.race.circuits.layout import MAX_NAME
from rules.race.track import Forecast, Scenery
from rules.reading import check_size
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
        async def prepare() -> Work[Reply]:
            check_size(file.size, MAX_BYTES)
            # Laying a circuit out can take seconds, for which no other game should wait.
            reading = await asyncio.to_thread(read_circuit, await file.read())
            return lambda tx, caller: circuits.add(tx, caller, reading, name)

        await self.responder.answer(interaction, prepare)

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
    @edit.autocomplete("circuit")
    @remove.autocomplete("circuit")
    async def names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, circuits.suggest_circuits, typed)
