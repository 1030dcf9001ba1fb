"""/circuit: looking at circuits, and a server's own."""

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.base import Cog
from rules.race.circuits import MAX_BYTES
from services import circuits


class Circuits(Cog):
    circuit = app_commands.Group(name="circuit", description="…", guild_only=True)

    @circuit.command()
    async def show(self, interaction: discord.Interaction, circuit: Range[str, 1, 100] | None = None) -> None:
        await self.answer(interaction, circuits.show, circuit)

    @circuit.command()
    async def add(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.answer_upload(interaction, file, MAX_BYTES, circuits.add)

    @circuit.command()
    async def remove(self, interaction: discord.Interaction, circuit: Range[str, 1, 100]) -> None:
        await self.answer(interaction, circuits.remove, circuit)

    @show.autocomplete("circuit")
    @remove.autocomplete("circuit")
    async def names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, circuits.suggest_circuits, typed)
