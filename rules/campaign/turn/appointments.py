"""Giving ships, divisions and fleets to people, at any time until their battle is reported."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from rules.campaign.commands import Appoint, Dismiss
from rules.campaign.encounters import Side
from rules.campaign.nations import Nation
from rules.campaign.posts import Person, Posts
from rules.campaign.state import Campaign
from rules.campaign.turn.fleets import LONGEST_NOTE
from rules.campaign.views import players
from rules.refusals import Refusal

_Post = TypeVar("_Post")


def appoint(state: Campaign, command: Appoint) -> None:
    nation, person = state.nation(command.nation), command.person
    if gone := [ship for ship in command.ships if ship not in nation.navy.ships]:
        raise Refusal("orders-ship-gone", ship=gone[0])
    if any(len(note) > LONGEST_NOTE for note in (person or "", *command.divisions)):
        raise Refusal("orders-note-too-long", limit=LONGEST_NOTE)
    reported = [side for met in state.encounters if met.report and (side := met.side(nation.name))]
    before = [players(nation, side) for side in reported]
    nation.posts = Posts(
        ships=_given(nation.posts.ships, command.ships, person),
        divisions=_given(nation.posts.divisions, command.divisions, person),
        fleets=_given(nation.posts.fleets, command.fleets, person),
    )
    _forget_typed(state, nation, command.ships)
    if before != [players(nation, side) for side in reported]:
        raise Refusal("posts-battle-reported")


def dismiss(state: Campaign, command: Dismiss) -> None:
    nation = state.nation(command.nation)
    nation.posts = nation.posts.without(command.person)
    typed = typed_players(state, nation)
    _forget_typed(state, nation, [ship for ship, person in typed.items() if person == command.person])


def keep_typed(state: Campaign, nation: Nation) -> None:
    """At the end of a turn, those whom its orders and councils named keep their ships."""
    held = nation.posts.ships | typed_players(state, nation)
    kept = {ship: person for ship, person in held.items() if ship in nation.navy.ships}
    nation.posts = nation.posts.model_copy(update={"ships": kept})
    _forget_typed(state, nation, held)


def _given(held: Mapping[_Post, Person], posts: Collection[_Post], person: Person | None) -> dict[_Post, Person]:
    others = {post: own for post, own in held.items() if post not in posts}
    return others | dict.fromkeys(posts, person) if person else others


def _sides(state: Campaign, nation: Nation) -> list[Side]:
    return [side for met in state.encounters if (side := met.side(nation.name))]


def typed_players(state: Campaign, nation: Nation) -> dict[int, Person]:
    answered = (side.answers.players or {} for side in _sides(state, nation))
    return nation.acting.players | {ship: person for each in answered for ship, person in each.items()}


def _forget_typed(state: Campaign, nation: Nation, ships: Collection[int]) -> None:
    """Or what was typed earlier would override what was decided later."""
    if nation.orders:
        nation.orders = nation.orders.model_copy(update={"players": _given(nation.orders.players, ships, None)})
    for side in _sides(state, nation):
        if side.answers.players:
            side.answers = side.answers.model_copy(update={"players": _given(side.answers.players, ships, None)})
