"""The slash commands that the bot has registered, as one member's client would list them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from discord import AppCommandOptionType as OptionType

from demo.stand_in.records import Json

_IN_A_DM = 1


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    type: OptionType
    required: bool
    choices: dict[str, str | int]
    """Each value by its label."""
    autocomplete: bool
    least: float | None
    most: float | None
    """Of a number, or of a text's length."""

    @property
    def is_free_text(self) -> bool:
        return self.type is OptionType.string and not self.choices


@dataclass(frozen=True)
class Command:
    name: str
    """With its group: "race new"."""
    description: str
    options: Sequence[Option]
    works_in_dms: bool
    only_for_admins: bool


def listed(registered: Sequence[Json], locale: str) -> list[Command]:
    return [
        Command(
            name=name,
            description=_localised(leaf, "description", locale),
            options=[_option(option, locale) for option in leaf.get("options", ())],
            works_in_dms=_IN_A_DM in top["contexts"],
            only_for_admins=top.get("default_member_permissions") is not None,
        )
        for top in registered
        for name, leaf in _leaves(top)
    ]


def _leaves(node: Json) -> Iterator[tuple[str, Json]]:
    nesting = (OptionType.subcommand.value, OptionType.subcommand_group.value)
    children = [child for child in node.get("options", ()) if child["type"] in nesting]
    if not children:
        yield node["name"], node
    for child in children:
        yield from ((f"{node['name']} {name}", leaf) for name, leaf in _leaves(child))


def _option(option: Json, locale: str) -> Option:
    return Option(
        name=option["name"],
        description=_localised(option, "description", locale),
        type=OptionType(option["type"]),
        required=option.get("required", False),
        choices={_localised(choice, "name", locale): choice["value"] for choice in option.get("choices", ())},
        autocomplete=option.get("autocomplete", False),
        least=option.get("min_value", option.get("min_length")),
        most=option.get("max_value", option.get("max_length")),
    )


def _localised(node: Json, field: str, locale: str) -> str:
    return str((node.get(f"{field}_localizations") or {}).get(locale, node[field]))
