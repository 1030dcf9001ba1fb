"""A list of the ships, divisions and fleets that a captain gives to someone."""

import re
from collections.abc import Mapping, Sequence

from rules.campaign.language.names import Roster
from rules.campaign.language.vocabulary import tokens
from rules.campaign.language.words import AND, FLEETS
from rules.campaign.orders import Role
from rules.campaign.ships import Ship
from rules.languages import spellings
from rules.refusals import Refusal

_DIVISION = {tokens(word) for word in spellings("team")["division"]}


def read_posts(
    text: str, ships: Mapping[int, Ship], divisions: Sequence[str]
) -> tuple[tuple[int, ...], tuple[str, ...], tuple[Role, ...]]:
    """A whole name comes before a part of one. A name that is both a ship's and a division's is asked about."""
    roster, named = Roster(ships), {tokens(name): name for name in divisions}
    named |= {both: name for own, name in named.items() for word in _DIVISION for both in (word + own, own + word)}
    found: tuple[list[int], list[str], list[Role]] = [], [], []
    for item in re.split("[,;]", text):
        whole = roster.called(item) or tokens(item) in named
        for part in filter(tokens, [item] if whole else AND.parts(item)):
            if tokens(part) in named and roster.called(part):
                raise Refusal("posts-ship-or-division", name=part.strip(), ship=roster.called(part)[0])
            if tokens(part) in named:
                found[1].append(named[tokens(part)])
            elif (role := FLEETS.whole(part.strip())) and not roster.called(part):
                found[2].append(role)
            elif any(word in (tokens(part)[:1], tokens(part)[-1:]) for word in _DIVISION):
                raise Refusal("posts-division-unknown", name=part.strip())
            else:
                found[0].append(roster.find(part))
    if not any(found):
        raise Refusal("posts-nothing-named")
    return tuple(found[0]), tuple(found[1]), tuple(found[2])
