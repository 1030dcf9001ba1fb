"""Orders for soldiers, and for sailors ashore."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.campaign.land import MOST_WAVES, Plan, Wave, recruiting_cost
from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.entries import COUNCILS, Entries, Path
from rules.campaign.language.numbers import read_points, read_whole
from rules.campaign.language.sailing_orders import SWITCH, switch
from rules.campaign.language.scanning import has
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.writing import Writer
from rules.campaign.orders import GARRISON, METROPOLIS, Men, Place
from rules.refusals import Refusal

FULL_PAY = 100
_USUAL_LEVIES = (250, 500, 1000, 2000)


def _recruit(context: Context, said: Statement) -> Entries:
    army = sum(army.men for army in context.view.nation.troops.values())
    if said.take(w.ARMY) and (size := read_whole(said.one(w.FIGURE) or "0")):  # `bring the army up to 2,500`
        raise Doubt(Refusal("order-recruit-how-many"), *({("recruit",): men} for men in (size - army, size) if men > 0))
    stated = [word for word in said.find(w.FIGURE) if re.sub(r"\D", "", word[w.FIGURE]) == str(army)]
    said.take(w.MEN, w.SOLDIERS)
    if said.precedes and said.precedes.find(w.MORE) and not said.verb_word.verbs and said.claim(stated):
        return {}  # `we have 2,000 soldiers, so recruit 500 more`
    said.take_verb("buy")
    said.claim([word for word in said.find(w.PLACES) if word[w.PLACES] == METROPOLIS])
    said.claim([word for word in said.find(w.BASE) if not word.is_(w.PLACES)])
    for figure in said.find(w.FIGURE):
        if said.after(figure).is_(w.POINTS) or w.POINTS.pluck(figure.text)[0]:
            men = int(read_points(figure[w.FIGURE]) / recruiting_cost(1000) * 1000)
            raise Doubt(Refusal("order-recruit-how-many"), {("recruit",): men or None})
    if not said.find(w.FIGURE, w.NONE, w.TIMES):
        raise Doubt(Refusal("order-recruit-how-many"), *({("recruit",): men} for men in _USUAL_LEVIES))
    return said.amount(read_whole, context.entries.get(("recruit",), 0), lambda men: {("recruit",): men or None})


def _soldiers_wanted(said: Statement) -> bool:
    """`Make it 1,000 soldiers`; but soldiers who are sent somewhere are not new ones."""
    sent = said.find(w.SEND, w.MOVE) and any(said.before(word).is_(w.TO, w.WITH) for word in said.find(w.BASE))
    kept = said.find(w.KEEP) and not any(said.before(word).is_(w.TO) for word in said.find(w.FIGURE, w.TIMES))
    hundreds = any(re.match(r"[1-9]..", word[w.FIGURE]) for word in said.find(w.FIGURE))
    amended = hundreds and not said.find(w.SEND, w.VERB, w.NATION)
    amended &= bool(said.find(w.UP, w.DOWN, w.SWAP, w.INSTEAD, w.LITTLE))
    return bool(said.find(w.SOLDIERS, w.MEN) or amended) and not (sent or kept or said.find(w.SHIP, w.SAILORS))


def _disband(context: Context, said: Statement) -> Entries:
    men = _men(said)
    return {("disband", _place(context, said, list(context.view.nation.troops))): men or None}


def _convert(context: Context, said: Statement) -> Entries:
    return {("convert", _place(context, said, _with_sailors(context))): True}


def _recall_sailors(context: Context, said: Statement) -> Entries:
    place = _place(context, said, _with_sailors(context))
    return {("recall_sailors",) if place == GARRISON else ("invasions", place, "recall_sailors"): True}


def _write_place(writer: Writer, verb: str, path: Path, value: Any) -> str:
    return f"{writer.verb(verb)} {writer.place(path[1] if len(path) > 1 else GARRISON)}"


def _wages(context: Context, said: Statement) -> Entries:
    """With no place, every unit."""
    per_cent, share = said.take(w.PER_CENT), _men(said)
    share = FULL_PAY if share == "all" else share
    # Without its sign, 50 could as well be points.
    if share > FULL_PAY or (share and not per_cent and has(said.words, w.FIGURE)):
        raise said.misshapen
    places = [place] if (place := named_place(context, said)) else list(context.view.nation.troops)
    if not places:
        raise Refusal("order-no-troops")
    return {("wages", place): share for place in places}


def _assault(context: Context, said: Statement) -> Entries:
    if role := said.fleet():
        said.take(w.NATION)
        return {(COUNCILS[role], "plan"): read_plan(said)}
    return {("invasions", _front(context, said), "assault"): read_plan(said)}


def _sally(context: Context, said: Statement) -> Entries:
    role = said.fleet()
    return {(COUNCILS[role], "plan") if role else ("sally",): read_plan(said)}


def _plan_answer(said: Statement) -> dict[str, Any]:
    said.take(w.NATION)
    return {"plan": read_plan(said)}


def _camp(context: Context, said: Statement) -> Entries:
    if role := said.fleet():
        return {(COUNCILS[role], "camp"): _camp_answer(said)["camp"]}
    return {("invasions", _front(context, said), "camp"): _camp_answer(said)["camp"] or None}


def _camp_answer(said: Statement) -> dict[str, Any]:
    said.take(w.NATION)
    if (men := _men(said)) == "all":
        raise said.misshapen
    return {"camp": men}


def _reembark(context: Context, said: Statement) -> Entries:
    return {("invasions", _front(context, said), "reembark"): _men(said) or None}


def _surrender(context: Context, said: Statement) -> Entries:
    return {("invasions", _front(context, said), "surrender"): True}


def read_plan(said: Statement) -> Plan | None:
    """`3 waves`, or the fresh men of each: `2000, 500 up to 2200, all`."""
    if said.take(w.NONE, w.NOT):
        return None
    said.take(w.YES)
    waves = [wave for item in said.items() for wave in _waves(item)]
    if len(waves) > MOST_WAVES:
        raise Refusal("order-too-many-waves", most=MOST_WAVES)
    return Plan(waves=tuple(waves)) if waves else Plan()


def _waves(said: Statement) -> Iterator[Wave]:
    if not said.find(w.FIGURE, w.ALL, w.ORDINAL, w.A):
        return
    times = 1
    for word in said.find(w.FIGURE)[:1]:
        if said.after(word).is_(w.WAVES):
            times = min(read_whole(said.claim([word])[0][w.FIGURE]), MOST_WAVES + 1)
    said.take(w.ORDINAL, w.WAVES)
    cap = next((said.beyond(word) for word in said.take(w.UP_TO)), [])
    most, fresh = said.part(cap).men(), said.men()
    if not times or most == 0:
        raise said.misshapen
    yield from [Wave(men=None if fresh == "all" else fresh, cap=None if most == "all" else most)] * times


def _men(said: Statement) -> Men:
    if (men := said.men()) is None:
        raise said.misshapen
    return men


def named_place(context: Context, said: Statement) -> Place | None:
    """The metropolis, the garrison, afloat, or the nation whose base was invaded."""
    place = said.one(w.PLACES) or said.one(w.NATION)
    return GARRISON if place == context.view.nation.name else place


def _place(context: Context, said: Statement, possible: list[Place]) -> Place:
    if place := named_place(context, said):
        return place
    if len(possible) != 1:
        raise said.misshapen if possible else Refusal("order-no-troops")
    return possible[0]


def _with_sailors(context: Context) -> list[Place]:
    return [place for place, army in context.view.nation.armies.items() if army.sailors]


def _front(context: Context, said: Statement) -> str:
    """The enemy's base may be left out when only one can be meant."""
    if base := said.one(w.NATION):
        return base
    fronts = {*context.view.nation.invaded, context.planned.get(("target",))} - {None}
    if len(fronts) != 1:
        raise said.misshapen if fronts else Refusal("order-no-front")
    return str(fronts.pop())


_PLACE = "order-place-unknown"
_PLAN = Form.ALONE | Form.ROWS
_amount = partial(Order, write=Writer.line_without_colon)
_at_a_place = partial(Order, write=_write_place, form=Form.ALONE, unknown=_PLACE)

ORDERS = (
    _amount("recruit", Group.TROOPS, ("recruit",), _recruit, rank=2, implied=_soldiers_wanted, blank="{verb} 0"),
    Order("disband", Group.TROOPS, ("disband",), _disband, unknown=_PLACE),
    _at_a_place("convert", Group.TROOPS, ("convert",), _convert),
    Order("wages", Group.TROOPS, ("wages",), _wages, lambda *line: f"{Writer.line(*line)}%", rank=2, unknown=_PLACE),
    Order("assault", Group.TROOPS, ("invasion.assault", "abroad.plan"), _assault, form=_PLAN, answer=_plan_answer),
    Order("sally", Group.TROOPS, ("sally", "home.plan"), _sally, form=_PLAN, answer=_plan_answer),
    Order("camp", Group.TROOPS, ("invasion.camp", "council.camp"), _camp, answer=_camp_answer),
    Order("reembark", Group.TROOPS, ("invasion.reembark",), _reembark),
    _at_a_place("recall_sailors", Group.TROOPS, ("recall_sailors", "invasion.recall_sailors"), _recall_sailors),
    Order("surrender_army", Group.TROOPS, ("invasion.surrender",), _surrender, _write_place, Form.ALONE),
    Order("disband_after_conquest", Group.TROOPS, ("disband_after_conquest",), switch, form=SWITCH),
)
