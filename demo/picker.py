"""What is offered while a slash command is typed: commands, then their options, then each option's values."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from demo.command_line import CommandLine, values_in
from demo.commands import Command, Option
from demo.stand_in import StandIn
from demo.stand_in.client import Value
from rules.reading import fold
from rules.refusals import Refusal

_SECONDS_TO_SUGGEST = 3


class Suggestion(NamedTuple):
    label: str
    description: str
    text: str
    """The whole line, once this is picked."""


async def suggestions(discord_api: StandIn, line: CommandLine, text: str) -> list[Suggestion]:
    try:
        command, rest = line.command_in(text)
    except Refusal:
        return _commands(line, text)
    if not rest:
        return _commands(line, text)
    try:
        typed = values_in(command, rest)
    except Refusal:
        typed = {}
    last_word = text.rpartition(" ")[2]
    options = [
        Suggestion(f"{option.name}:", option.description, f"{text.removesuffix(last_word)}{option.name}:")
        for option in command.options
        if option.name.startswith(last_word.lower()) and f"{option.name}:" not in rest
    ]
    focused = _focused(command, rest, typed)
    if focused is None or line.why_not(command):
        return options
    before = text.rstrip().removesuffix(typed.get(focused.name, "")) if typed.get(focused.name) else text
    values = await _values(discord_api, line, command, focused, typed)
    return [*(Suggestion(label, "", f"{before}{value} ") for label, value in values), *options]


def _commands(line: CommandLine, text: str) -> list[Suggestion]:
    """Those that begin so, and then those with a word that does."""
    wanted = fold(text[1:])
    found = [c for c in line.commands if f" {wanted}" in f" {c.name}" and not line.why_not(c)]
    found.sort(key=lambda command: not command.name.startswith(wanted))
    return [Suggestion(f"/{command.name}", command.description, f"/{command.name} ") for command in found]


def _focused(command: Command, rest: str, typed: dict[str, str]) -> Option | None:
    """The option whose value is being typed: the last on the line, or the first of all if it needs no name."""
    if not rest.strip():
        first = command.options[0] if command.options else None
        return first if first and (first.required or len(command.options) == 1) else None
    named = [option for option in command.options if f"{option.name}:" in rest]
    last = max(named, key=lambda option: rest.index(f"{option.name}:"), default=None)
    last = last or next((option for option in reversed(command.options) if option.name in typed), None)
    return None if last is None or (rest.endswith(" ") and typed.get(last.name)) else last


async def _values(
    discord_api: StandIn, line: CommandLine, command: Command, focused: Option, typed: dict[str, str]
) -> list[tuple[str, str]]:
    """Each as its label, and what is typed for it."""
    so_far = typed.get(focused.name, "")
    if not focused.autocomplete:
        choices = [(label, str(focused.choices.get(label, label))) for label in line.choices(focused)]
        return [choice for choice in choices if any(fold(so_far) in fold(spelling) for spelling in choice)]
    values: dict[str, Value] = {}
    for option in command.options:
        with suppress(Refusal):
            values[option.name] = line.value(option, typed.get(option.name, ""))
    asked = await discord_api.suggest(
        line.member.id, line.channel.id, command.name, values | {focused.name: so_far}, focused.name
    )
    with suppress(TimeoutError):
        await asyncio.wait_for(asked.answered.wait(), _SECONDS_TO_SUGGEST)
    return [(choice["name"], str(choice["value"])) for choice in asked.choices]
