"""Orders for soldiers, and for sailors ashore."""

import re

from rules.campaign.land import MOST_WAVES, Plan, Wave
from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries
from rules.campaign.language.names import leading_nation
from rules.campaign.language.numbers import items, men_at, name_and_amount, read_men, read_men_or_all, read_whole
from rules.campaign.language.statements import Statement
from rules.campaign.language.verbs import Verb
from rules.campaign.language.words import (
    ALL,
    ARTICLE,
    AT,
    COUNTS,
    NONE,
    ORDINALS,
    PLACES,
    UP_TO,
    WAVES,
    YES,
)
from rules.campaign.orders import GARRISON, Place
from rules.refusals import Refusal

FULL_PAY = 100


def recruit(desk: Desk, said: Statement) -> Entries:
    return {("recruit",): read_men(said.text) or None}


def disband(desk: Desk, said: Statement) -> Entries:
    name, men = men_at(said.text)
    if not men:
        raise said.misshapen
    return {("disband", _place(desk, said, name, list(desk.view.nation.troops))): read_men_or_all(men) or None}


def convert(desk: Desk, said: Statement) -> Entries:
    return {("convert", _place(desk, said, said.text, _with_sailors(desk))): True}


def recall_sailors(desk: Desk, said: Statement) -> Entries:
    place = _place(desk, said, said.text, _with_sailors(desk))
    return {("recall_sailors",) if place == GARRISON else ("invasions", place, "recall_sailors"): True}


def wages(desk: Desk, said: Statement) -> Entries:
    """With no place, every unit."""
    name, amount = name_and_amount(said.text)
    if not amount:
        name, amount = "", name
    # Without its sign, 50 could as well be points.
    if "%" not in amount and not (ALL.whole(amount) or NONE.whole(amount) or amount == "0"):
        raise said.misshapen
    share = FULL_PAY if ALL.whole(amount) else read_whole(amount.replace("%", ""))
    if share > FULL_PAY:
        raise said.misshapen
    places = [read_place(desk, name)] if name else list(desk.view.nation.troops)
    if not places:
        raise Refusal("order-no-troops")
    return {("wages", place): share for place in places}


def invasion(desk: Desk, said: Statement) -> Entries:
    """What the army at an enemy's base does. The base may be left out when only one can be meant."""
    base, text = leading_nation(said.text, desk.view.rivals)
    head, colon, tail = said.text.partition(":")
    if not base and colon and not WAVES.pluck(head)[0]:
        base, text = desk.nation(head), tail.strip()
    base = base or _only_front(desk, said)
    match said.verb:
        case Verb.ASSAULT:
            return {("invasions", base, "assault"): read_plan(said, text)}
        case Verb.CAMP:
            return {("invasions", base, "camp"): read_men(text) or None}
        case Verb.REEMBARK:
            return {("invasions", base, "reembark"): read_men_or_all(text) or None}
    if text:
        raise said.misshapen
    return {("invasions", base, "surrender"): True}


def sally(desk: Desk, said: Statement) -> Entries:
    return {("sally",): read_plan(said, said.text)}


def read_plan(said: Statement, text: str) -> Plan | None:
    """`3 waves`, or the fresh men of each: `2000, 500 up to 2200, all`."""
    if NONE.whole(text):
        return None
    waves = [] if YES.whole(text) else [wave for item in items(text) for wave in _waves(said, item)]
    if len(waves) > MOST_WAVES:
        raise Refusal("order-too-many-waves", most=MOST_WAVES)
    return Plan(waves=tuple(waves)) if waves else Plan()


def _waves(said: Statement, text: str) -> list[Wave]:
    times = 1
    if ORDINALS.start(text)[0]:
        text = WAVES.after(ORDINALS.after(re.sub(r"\(.*?\)", "", text)))
    for count, _, each in WAVES.splits(text):
        times, text = min(COUNTS.whole(count) or read_whole(count), MOST_WAVES + 1), AT.after(each)
        break
    men, _, cap = next(UP_TO.splits(text), (text, True, ""))
    fresh, most = (read_men_or_all(part) if part else "all" for part in (men, cap))
    if not times or most == 0:
        raise said.misshapen
    return [Wave(men=None if fresh == "all" else fresh, cap=None if most == "all" else most)] * times


def read_place(desk: Desk, text: str) -> Place:
    """The metropolis, the garrison, afloat, or the nation whose base was invaded."""
    if place := PLACES.whole(text) or PLACES.whole(ARTICLE.after(AT.after(text))):
        return place
    try:
        nation = desk.nation(text)
    except Refusal:
        raise Refusal("order-place-unknown", typed=text[:30]) from None
    return GARRISON if nation == desk.view.nation.name else nation


def _place(desk: Desk, said: Statement, text: str, possible: list[Place]) -> Place:
    if text:
        return read_place(desk, text)
    if len(possible) != 1:
        raise said.misshapen if possible else Refusal("order-no-troops")
    return possible[0]


def _with_sailors(desk: Desk) -> list[Place]:
    return [place for place, army in desk.view.nation.armies.items() if army.sailors]


def _only_front(desk: Desk, said: Statement) -> str:
    fronts = {*desk.view.nation.invaded, desk.planned.get(("target",))} - {None}
    if len(fronts) != 1:
        raise said.misshapen if fronts else Refusal("order-no-front")
    return str(fronts.pop())
