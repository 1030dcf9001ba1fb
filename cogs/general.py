"""Commands that belong to no one game."""

from functools import partial
from typing import ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.base import Actions, Cog
from cogs.descriptions import choices, language_choices
from presentation.actions import Erase, Forget, HelpPage, RuleTopic
from services import halts, manual, privacy, settings
from services.incidents import log


class General(Cog):
    actions: ClassVar[Actions] = {
        HelpPage: manual.turn_page,
        RuleTopic: manual.explain_chosen,
        Forget: privacy.forget,
        Erase: privacy.erase,
    }

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, manual.welcome)

    @app_commands.command()
    async def rules(self, interaction: discord.Interaction, topic: app_commands.Range[str, 1, 60] = "") -> None:
        await self.answer(interaction, manual.explain, topic)

    @rules.autocomplete("topic")
    async def topics(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, manual.suggest_topics, typed)

    @app_commands.command()
    @app_commands.choices(language=[*language_choices(), *choices("language", [settings.AUTOMATIC])])
    async def language(self, interaction: discord.Interaction, language: str | None = None) -> None:
        await self.answer(interaction, settings.choose_language, language)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(language=language_choices())
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        timezone: app_commands.Range[str, 1, 60] | None = None,
        quiet: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        await self.answer(interaction, settings.settings, language, timezone, quiet)

    @settings.autocomplete("timezone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.suggest(interaction, settings.suggest_zones, typed)

    @app_commands.command()
    @app_commands.guild_only()
    async def recover(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, halts.resume)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, privacy.ask_to_forget)

    @app_commands.command(name="privacy")
    async def explain_privacy(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, privacy.explain)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s. `comisario forget %s` deletes what is stored about it.", guild.id, guild.id)
        await self.app.run_brief(partial(halts.lose_server, guild.id))
