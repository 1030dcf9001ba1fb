"""Reads a slash command typed whole, as the docs write them: `/gear 4`, `/race new laps:1 circuit:Marazul`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from discord import AppCommandOptionType as OptionType

from demo import commands
from demo.commands import Command, Option
from demo.stand_in.chat import Chat
from demo.stand_in.client import Value
from demo.stand_in.records import Channel, File, Member
from presentation.text import Text
from rules.reading import fold, nearest
from rules.refusals import Refusal

_LABEL = re.compile(r"(?<!\S)([a-z_]+):", re.IGNORECASE)
_FIRST_VALUE = re.compile(r'"([^"]*)"|\S+')


@dataclass(frozen=True)
class CommandLine:
    """Of one member in one channel."""

    chat: Chat
    member: Member
    channel: Channel
    t: Text

    @property
    def commands(self) -> list[Command]:
        return commands.listed(self.chat.commands, self.member.locale)

    def read(self, text: str, files: Sequence[File] = ()) -> tuple[Command, dict[str, Value]]:
        command, rest = self.command_in(text)
        if refusal := self.why_not(command):
            raise refusal
        typed = values_in(command, rest)
        values = {o.name: self.value(o, typed[o.name]) for o in command.options if o.name in typed and _is_typed(o)}
        blanks = [option.name for option in command.options if not _is_typed(option)]
        if len(files) > len(blanks):
            raise Refusal("demo-takes-no-file", command=command.name, most=len(blanks))
        values |= dict(zip(blanks, files, strict=False))
        for option in command.options:
            if option.name not in values and (option.required or option.name in typed):
                raise _missing(option)
        return command, values

    def command_in(self, text: str) -> tuple[Command, str]:
        """The command, and the text after its name."""
        for command in self.commands:
            if named := re.match(rf"/\s*{command.name.replace(' ', ' +')}(?!\S)", text, re.IGNORECASE):
                return command, text[named.end() :]
        raise _unknown(text, self.commands)

    def why_not(self, command: Command) -> Refusal | None:
        """Discord would leave it out of the list."""
        if self.channel.recipient and not command.works_in_dms:
            return Refusal("only-in-a-server")
        if command.only_for_admins and not self.member.is_admin:
            return Refusal("only-admins")
        return None

    def choices(self, option: Option) -> dict[str, Value]:
        """Each value that the option can take, by its label. Empty if any text or number will do."""
        if option.type is OptionType.boolean:
            return {self.t("demo-yes"): True, self.t("demo-no"): False}
        if option.type is OptionType.user:
            return {f"@{member.name}": member for member in self.chat.members.values()}
        return dict(option.choices)

    def value(self, option: Option, typed: str) -> Value:
        if not typed:
            raise _missing(option)
        if choices := self.choices(option):
            return _chosen(option, choices, typed)
        if option.type is not OptionType.string:
            return _number(option, typed)
        if len(typed) > (option.most or math.inf):
            raise Refusal("demo-too-long", option=option.name, most=option.most or 0)
        return with_mentions(typed, self.chat)


def values_in(command: Command, text: str) -> dict[str, str]:
    """What was typed for each option. Values with no `name:` before them go to the other options in order."""
    names = [option.name for option in command.options]
    labels = [label for label in _LABEL.finditer(text) if _is_an_option(command, label)]
    values: dict[str, str] = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=False):
        if (name := label[1].lower()) in values:
            raise Refusal("demo-option-twice", option=name)
        values[name] = _unquoted(text[label.end() : end])
    bare = text[: labels[0].start() if labels else None].strip()
    unnamed = [option for option in command.options if option.name not in values and _is_typed(option)]
    while bare and unnamed:
        option = unnamed.pop(0)
        first = _FIRST_VALUE.match(bare)
        assert first is not None
        is_a_label = fold(bare) in map(fold, option.choices)
        takes_all = is_a_label or (option.is_free_text and not any(other.required for other in unnamed))
        cut = len(bare) if takes_all else first.end()
        values[option.name], bare = _unquoted(bare[:cut]), bare[cut:].strip()
    if bare:
        raise Refusal("demo-left-over", command=command.name, typed=bare, options=names, count=len(names))
    return values


def with_mentions(text: str, chat: Chat) -> str:
    """Discord's client turns `@Ben` into a mention as it is typed."""
    for member in chat.members.values():
        text = re.sub(rf"(?<!\w)@{member.name}\b", f"<@{member.id}>", text, flags=re.IGNORECASE)
    return text


def _unknown(text: str, known: Sequence[Command]) -> Refusal:
    """Commands are named in English, so a word of another language is looked for in their descriptions."""
    names = [command.name for command in known]
    root, second, *_ = [*text[1:].lower().split(), "", ""]
    siblings = [name.split()[1] for name in names if name.startswith(f"{root} ")]
    if not siblings:
        in_a_group = next((name for name in names if name.endswith(f" {root}")), None)
        word = f" {fold(root).removesuffix('s')}"
        described = sorted((c.name for c in known if len(root) > 3 and word in fold(c.description)), key=len)
        meant = in_a_group or nearest(root, (name.split()[0] for name in names)) or next(iter(described), None)
        return Refusal("demo-command-unknown", typed=root, meant=meant or "help")
    if meant := nearest(second, siblings):
        return Refusal("demo-command-unknown", typed=f"{root} {second}", meant=f"{root} {meant}")
    return Refusal("demo-subcommand-missing", group=root, subcommands=siblings)


def _is_an_option(command: Command, label: re.Match[str]) -> bool:
    """A word and a colon may also be part of a value, as in `reason:see rule: 4`. One that looks meant is refused."""
    names, word = [option.name for option in command.options], label[1].lower()
    if word in names:
        return True
    runs_on = label.string[label.end() : label.end() + 1].strip()
    meant = nearest(word, names)
    if runs_on and (meant or not label.string[: label.start()].strip()):
        known = [meant] if meant else names
        raise Refusal("demo-option-unknown", command=command.name, typed=word, options=known, count=len(known))
    return False


def _is_typed(option: Option) -> bool:
    return option.type is not OptionType.attachment


def _missing(option: Option) -> Refusal:
    if choices := [str(value) for value in option.choices.values()]:
        return Refusal("demo-choice-missing", option=option.name, choices=choices)
    is_file = not _is_typed(option)
    return Refusal("demo-option-missing", option=option.name, description=option.description, file=is_file)


def _unquoted(text: str) -> str:
    return re.sub(r'^"([^"]*)"$', r"\1", text.strip())


def _chosen(option: Option, choices: dict[str, Value], typed: str) -> Value:
    """By its label or its value, or by a beginning that only one label has."""
    wanted = fold(typed).lstrip("@")
    labels = {fold(label).lstrip("@"): value for label, value in choices.items()}
    exact = [value for label, value in labels.items() if wanted in (label, fold(str(value)))]
    found = exact or [value for label, value in labels.items() if label.startswith(wanted)]
    if len(found) != 1:
        known = [str(value) for value in option.choices.values()] or list(choices)
        raise Refusal("demo-not-a-choice", option=option.name, typed=typed, choices=known)
    return found[0]


def _number(option: Option, typed: str) -> int | float:
    whole = option.type is OptionType.integer
    if not re.fullmatch(r"[-+]?\d{1,15}" if whole else r"[-+]?\d{0,15}([.,]\d{1,15})?(?<=\d)", typed):
        raise Refusal("demo-not-a-number", option=option.name, typed=typed, whole=whole)
    number = int(typed) if whole else float(typed.replace(",", "."))
    if option.least is not None and number < option.least:
        raise Refusal("demo-too-small", option=option.name, least=option.least)
    if option.most is not None and number > option.most:
        raise Refusal("demo-too-large", option=option.name, most=option.most)
    return number
