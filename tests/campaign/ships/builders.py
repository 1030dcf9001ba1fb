"""Ships and navies for tests, from the bundled catalogue."""

from contextlib import contextmanager

import pytest

from rules.campaign.ships import Navy, Ship, bundled_catalogue
from rules.refusals import Refusal

CATALOGUE = bundled_catalogue()
DESIGNS = {design.code: design for design in CATALOGUE.designs}
LETTERS = {"gun": "", "carronade": "c", "howitzer": "o"}


def ship(code="74e/1", **changes):
    """The Spanish 74 has hull 4300, mainmast 860, 715 men, speed and turning 5, and 28×24, 30×18, 12×8 and 4×8."""
    return Ship.new(DESIGNS[code], code).model_copy(update=changes)


def navy(*ships, nation="Spain"):
    """They are numbered from 1."""
    result = Navy(nation=nation)
    for one in ships:
        result.add(one)
    return result


def armament(ship):
    """As the catalogue writes it, such as `{"first": "28x24", "quarterdeck": "6x8 + 6x32c"}`."""
    decks = {}
    for guns in ship.batteries:
        if guns.count:
            decks.setdefault(guns.deck.value, []).append(f"{guns.count}x{guns.calibre}{LETTERS[guns.piece]}")
    return {deck: " + ".join(parts) for deck, parts in decks.items()}


@contextmanager
def refused(rule, **facts):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.rule == rule
    assert {name: caught.value.facts[name] for name in facts} == facts
