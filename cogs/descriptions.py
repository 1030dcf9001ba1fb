"""Commands are named the same in every language and described from the catalogues.

`/race new` is described by `command-race-new`, and its option `laps` by `command-race-new--laps`.
"""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from presentation.text import Text
from rules.languages import DEFAULT_LANGUAGE, LANGUAGES, Language, language_for, own_name


def choices(group: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """Choices worded by the messages `<group>-<value>`."""
    return [app_commands.Choice(name=_worded(f"{group}-{v}".replace("_", "-")), value=str(v)) for v in values]


def language_choices() -> list[app_commands.Choice[str]]:
    """Each in its own name, whoever is reading."""
    return [app_commands.Choice(name=own_name(language), value=language) for language in LANGUAGES]


def describe_commands(tree: app_commands.CommandTree[discord.Client]) -> None:
    t = Text(DEFAULT_LANGUAGE, markdown=False)
    for command in tree.walk_commands():
        command.description = str(t(_message(command.qualified_name)))
        if isinstance(command, app_commands.Command):
            options = {p.name: _worded(_message(command.qualified_name, p.display_name)) for p in command.parameters}
            app_commands.describe(**options)(command)


class TranslatedDescriptions(app_commands.Translator):
    def __init__(self, fallback: Language) -> None:
        self.fallback = fallback
        """For a Discord in a language that we lack. It is the only way to one that Discord lacks."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = language_for(locale.value) or self.fallback
        if language == DEFAULT_LANGUAGE:
            return None
        if context.location is Location.command_description or context.location is Location.group_description:
            message = _message(context.data.qualified_name)
        else:
            message = string.extras.get("message", "")
        return str(Text(language, markdown=False)(message)) if message else None


def _worded(message: str) -> app_commands.locale_str:
    return app_commands.locale_str(str(Text(DEFAULT_LANGUAGE, markdown=False)(message)), message=message)


def _message(command: str, option: str | None = None) -> str:
    path = command if option is None else f"{command}--{option}"
    return f"command-{path}".replace(" ", "-").replace("_", "-")
