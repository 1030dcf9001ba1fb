"""Ready-made fleets, for a battle outside any campaign. Both have the same designs, so only the wind is unequal."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from rules.campaign.battle.deployment import DEFAULT_GAP, Attitude, Battle, Line, form_line
from rules.campaign.battle.engine import engage
from rules.campaign.battle.state import Engagement
from rules.campaign.ships import Ship, bundled_catalogue
from rules.dice import Dice

NATIONS = ("Britain", "Spain")
"""In the order of the sides."""


class Fleets(StrEnum):
    FRIGATES = "frigates"
    SQUADRONS = "squadrons"
    FLEETS = "fleets"


_DIVISIONS = {
    Fleets.FRIGATES: [["40e/1", "34e/1"]],
    Fleets.SQUADRONS: [["74e/1", "112e/1", "74e/1", "74e/2", "64e/1"]],
    Fleets.FLEETS: [
        ["80e/1", "74e/1", "74e/1", "64e/1"],
        ["112e/1", "112e/1", "74e/2", "74e/2"],
        ["74e/1", "74e/2", "64e/1", "40e/1"],
    ],
}
_DESIGNER = "Spain"


def practice_battle(fleets: Fleets, division_names: Sequence[str], dice: Dice) -> Engagement:
    """A die gives one side the wind. `division_names` are for the van, the centre and the rear."""
    one, other = (_line(nation, _DIVISIONS[fleets], division_names, dice) for nation in NATIONS)
    return engage(Battle(lines=(one, other), windward=NATIONS[dice.roll(2, "wind") - 1]))


def _line(nation: str, divisions: list[list[str]], division_names: Sequence[str], dice: Dice) -> Line:
    ships = list(_ships(nation, [code for division in divisions for code in division]))
    numbers = iter(ship.id for ship in ships)
    named = {name: tuple(next(numbers) for _ in codes) for name, codes in zip(division_names, divisions, strict=False)}
    line = form_line(nation, ships, Attitude.CLOSE, DEFAULT_GAP, dice)
    return line.model_copy(update={"divisions": named if len(divisions) > 1 else {}})


def _ships(nation: str, codes: list[str]) -> Iterator[Ship]:
    """Each takes an unused name from the nation's own ships nearest in size."""
    catalogue = bundled_catalogue()
    guns = {name: own.guns for own in catalogue.of(nation) for name in catalogue.names.get(own.code, ())}
    for number, code in enumerate(codes, 1):
        design = catalogue.design(_DESIGNER, code)
        name = min(guns, key=lambda name: abs(guns[name] - design.guns))
        del guns[name]
        yield Ship.new(design, name, number=number)
