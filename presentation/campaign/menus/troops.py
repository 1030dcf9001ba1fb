"""Soldiers, sailors ashore and spies."""

from collections.abc import Iterable

from presentation.campaign import names
from presentation.campaign.menus.asking import Asker, amounts
from presentation.campaign.menus.position import Position, Script, switch
from rules.campaign.land import Plan, Wave
from rules.campaign.language.entries import Entries, Path
from rules.campaign.language.spy_orders import USUAL_FUNDS
from rules.campaign.orders import GARRISON, Men, Place

_LEVIES = (100, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 5000)
_SHARES_OF_PAY = (100, 75, 50, 25, 0)
_WAVES = (1, 2, 3, 4, 5, 10)


def _amount(ask: Asker, at: Position, prompt: str, values: Iterable[object], *path: object) -> Entries:
    return {path: ask.one(prompt, values, now=at.entries.get(path))}


def _confirmed(ask: Asker, at: Position, path: Path) -> Entries:
    return {path: ask.yes("ask-switch", now=path in at.entries) or None}


def _place(ask: Asker, at: Position, places: Iterable[Place]) -> Place:
    def label(place: Place) -> str:
        return at.t("menu-place", place=names.place(at.t, place), count=at.nation.army(place).men)

    return ask.which("ask-place", places, label)


def _recruit(ask: Asker, at: Position) -> Entries:
    return _amount(ask, at, "ask-soldiers", _LEVIES, "recruit")


def _make_crew(ask: Asker, at: Position) -> Entries:
    soldiers = max((army.soldiers.men for army in at.nation.troops.values()), default=0)
    ask.require(soldiers)
    ship = at.ask_ship(ask, (ship for ship in at.nation.navy.ships.values() if ship.free_berths and not ship.building))
    lacking = (ship.design.minimum_crew - ship.crew, ship.design.crew - ship.crew)
    return _amount(ask, at, "ask-soldiers", amounts(min(soldiers, ship.free_berths), *lacking), "enlist", ship.id)


def _disband(ask: Asker, at: Position) -> Entries:
    place = _place(ask, at, at.nation.troops)
    return _amount(ask, at, "ask-men", amounts(at.nation.army(place).men), "disband", place)


def _wages(ask: Asker, at: Position) -> Entries:
    path = "wages", _place(ask, at, (place for place, army in at.nation.troops.items() if army.soldiers.men))
    share = ask.one("ask-wages", _SHARES_OF_PAY, lambda one: at.t("menu-share", share=one), now=at.entries.get(path))
    return {path: share}


def _with_sailors(at: Position) -> list[Place]:
    return [place for place, army in at.nation.armies.items() if army.sailors]


def _convert(ask: Asker, at: Position) -> Entries:
    return _confirmed(ask, at, ("convert", _place(ask, at, _with_sailors(at))))


def _recall(ask: Asker, at: Position) -> Entries:
    place = _place(ask, at, (one for one in _with_sailors(at) if one == GARRISON or at.nation.blockades(one)))
    return _confirmed(ask, at, ("recall_sailors",) if place == GARRISON else ("invasions", place, "recall_sailors"))


def _reembark(ask: Asker, at: Position) -> Entries:
    base = _place(ask, at, filter(at.nation.blockades, at.nation.invaded))
    soldiers = at.nation.army(base).soldiers.men
    return _amount(ask, at, "ask-soldiers", amounts(soldiers), "invasions", base, "reembark")


def _surrender(ask: Asker, at: Position) -> Entries:
    return _confirmed(ask, at, ("invasions", _place(ask, at, at.nation.invaded), "surrender"))


def _fronts(at: Position) -> dict[str, int]:
    """The men who are at each enemy base, or who could land there this turn."""
    nation, orders = at.reviewed.nation, at.reviewed.orders
    fronts = {base: nation.army(base).men for base in nation.invaded}
    if orders.target and not at.truce:
        landing = nation.carried(orders.attack.ships) + at.spare_sailors("attack")
        fronts[orders.target] = fronts.get(orders.target, 0) + landing
    return {base: men for base, men in fronts.items() if men}


def ask_plan(ask: Asker, at: Position, men: int) -> Plan:
    """Waves of one size. Those of different sizes have to be typed."""
    waves = ask.one("ask-waves", _WAVES, lambda waves: at.t("menu-waves", waves=waves))
    sizes: list[Men] = ["all", *amounts(men // waves)]
    size = ask.which("ask-wave-men", sizes)
    return Plan(waves=(Wave(men=None if size == "all" else size),) * waves)


def _assault(ask: Asker, at: Position) -> Entries:
    fronts = _fronts(at)
    base = ask.which("ask-target", fronts, at.flagged)
    changes: Entries = {("invasions", base, "assault"): ask_plan(ask, at, fronts[base])}
    if base == at.orders.target and fronts[base] == at.spare_sailors("attack") and not at.orders.abroad.sailors:
        changes["abroad", "sailors"] = ask.one("ask-storming-party", ["all", *amounts(fronts[base])[:-1]])
    return changes


def _camp(ask: Asker, at: Position) -> Entries:
    fronts = _fronts(at)
    base = ask.which("ask-target", fronts, at.flagged)
    return _amount(ask, at, "ask-men", amounts(fronts[base]), "invasions", base, "camp")


def _sally(ask: Asker, at: Position) -> Entries:
    men = at.nation.army(GARRISON).men
    ask.require(men or (at.brief.view.besiegers and at.fleet("defence")))
    return {("sally",): ask_plan(ask, at, men)}


def _pay_off_conquerors(ask: Asker, at: Position) -> Entries:
    ask.require(_fronts(at))
    return switch("disband_after_conquest")(ask, at)


def _spy(ask: Asker, at: Position) -> Entries:
    return _amount(ask, at, "ask-funds", USUAL_FUNDS, "spies", ask.which("ask-spy", at.brief.view.rivals, at.flagged))


def _counterspy(ask: Asker, at: Position) -> Entries:
    return _amount(ask, at, "ask-funds", USUAL_FUNDS, "counterspy")


SCRIPTS: dict[str, Script] = {
    "spy": _spy,
    "counterspy": _counterspy,
    "recruit": _recruit,
    "assault": _assault,
    "camp": _camp,
    "sally": _sally,
    "reembark": _reembark,
    "recall": _recall,
    "convert": _convert,
    "make-crew": _make_crew,
    "wages": _wages,
    "disband": _disband,
    "conquerors": _pay_off_conquerors,
    "give-up": _surrender,
}
