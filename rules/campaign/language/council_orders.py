"""The answers of a council of war, whether it is sitting or they are given in advance."""

import re
from collections.abc import Sequence
from typing import Any

from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries
from rules.campaign.language.fleet_orders import distinct, players
from rules.campaign.language.names import Roster, leading_nation
from rules.campaign.language.numbers import items, read_men, read_men_or_all, read_whole, read_yes
from rules.campaign.language.statements import Statement
from rules.campaign.language.troop_orders import read_plan
from rules.campaign.language.verbs import YES_OR_NO, Verb
from rules.campaign.language.words import AND, ATTITUDES, METRES, NONE, SAILORS, SPARS
from rules.campaign.orders import Role, Spars
from rules.refusals import Refusal

_OPPOSITES = {Verb.STAY: ("fight", "run"), Verb.TURN_BACK: ("fight_through",)}
_ONLY_ABROAD = (Verb.LAND, Verb.STORM)
_SHARE = re.compile(r"(?<![\w#(])\d{1,2}(?![\w)])")


def answer(said: Statement, roster: Roster, nations: Sequence[str]) -> dict[str, Any]:
    """The fields of `Answers` that a statement sets."""
    if said.verb is Verb.LAND and SAILORS.pluck(said.text)[0]:
        return {"sailors": read_men_or_all(SAILORS.without(said.text))}
    if said.verb in _OPPOSITES:
        return dict.fromkeys(_OPPOSITES[said.verb], not read_yes(said.text))
    if said.verb in YES_OR_NO:
        return {said.verb.value: read_yes(said.text)}
    if said.verb in (Verb.ASSAULT, Verb.SALLY):
        return {"plan": read_plan(said, leading_nation(said.text, nations)[1])}
    return {said.verb.value: _value(said, roster, nations)}


def _value(said: Statement, roster: Roster, nations: Sequence[str]) -> Any:
    match said.verb:
        case Verb.LINE:
            return () if NONE.whole(said.text) else distinct(roster, roster.find_all(said.text))
        case Verb.GAP:
            return read_whole(METRES.without(said.text))
        case Verb.HEADING:
            if heading := ATTITUDES.whole(said.text):
                return heading
            raise Refusal("order-attitude", typed=said.text[:20])
        case Verb.SAILORS:
            return read_men_or_all(said.text)
        case Verb.CAMP:
            return read_men(leading_nation(said.text, nations)[1])
        case Verb.STORM:
            return _storm(said, roster)
        case Verb.PLAYERS:
            return players(roster, said)
    return said.text


def in_advance(desk: Desk, said: Statement) -> Entries:
    changes: Entries = {}
    for name, value in answer(said, desk.roster, desk.view.rivals).items():
        for role in _fleets(desk, said, name, value):
            council = "abroad" if role == "attack" else "home"
            if name == "players":
                changes |= {(council, name, ship): player for ship, player in value.items()}
            else:
                changes[council, name] = value
    return changes


def _fleets(desk: Desk, said: Statement, name: str, value: Any) -> list[Role]:
    if said.role:
        return [said.role]
    if name == "sailors":
        if len(desk.sailing) != 1 and desk.fleet_above != "attack":
            raise Refusal("order-which-sailors")
    elif said.verb in _ONLY_ABROAD:
        return ["attack"]
    elif said.verb in YES_OR_NO:
        return ["defence"]
    elif name == "line" and value:
        return [desk.fleet_of(said, value[0])]
    return desk.fleets_meant(said)


def _storm(said: Statement, roster: Roster) -> dict[int, Spars]:
    """`Bahama 2, Monarca 1 mast, Diana 1 mast 1 topgallant`: a bare figure is topgallants."""
    shares = {}
    for item in items(said.text):
        figure = _SHARE.search(item)
        cut = figure.start() if figure else len(next(SPARS.splits(item), (item,))[0])
        ship = roster.find(item[:cut])
        if ship in shares:
            raise Refusal("order-ship-twice", ship=roster.label(ship))
        shares[ship] = _spars(said, AND.without(item[cut:]).strip(": "))
    return shares


def _spars(said: Statement, text: str) -> Spars:
    lost = {"topgallants": 0, "masts": 0}
    for count, name in re.findall(r"(?=\w)(\d{0,2}) ?([^\W\d]*)", text):
        spar = SPARS.whole(name) if name else "topgallants"
        if spar is None:
            raise said.misshapen
        lost[spar] += int(count or 1)
    if not text:
        raise said.misshapen
    return Spars(**lost)
