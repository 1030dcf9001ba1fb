"""Building, mending, manning and arming ships."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations

from presentation.campaign import names
from presentation.campaign.menus.asking import Asker, amounts
from presentation.campaign.menus.position import Position, Script
from presentation.text import join
from rules.campaign import options
from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, MoveGuns, MoveMen, PayOff, Rearm, Repair, Work
from rules.campaign.dockyard.carronades import carronade_phase, places, short_battery
from rules.campaign.dockyard.repairs import ENLISTING
from rules.campaign.language.dockyard_orders import ordered
from rules.campaign.language.entries import Entries, recruits_path, work_entries, work_path
from rules.campaign.language.template import write_entry
from rules.campaign.language.writing import Writer
from rules.campaign.ships import Deck, Design, Guns, Piece, Ship
from rules.campaign.ships.guns import BATTERIES, CASTLES, LEVEL, long_calibre
from rules.campaign.ships.proposal import fresh_name
from rules.refusals import Term

_PORT = "port"
_LOTS = (2, 4, 6, 8, 10, 14, 20, 28, 30)


def ask_design(ask: Asker, at: Position, taken: Iterable[str]) -> tuple[str, str]:
    """The name that is proposed for a new ship, and its code."""
    catalogue, taken = at.brief.catalogue, list(taken)
    usable: dict[str, Design] = {one.code: one for one in catalogue.of(at.nation.name) if one.limit != 0}
    code = ask.one(
        "ask-design",
        sorted(usable, key=lambda code: usable[code].rate),
        lambda code: f"{fresh_name(catalogue, usable[code], taken)} ({code})",
        lambda code: at.describe(usable[code]),
    )
    return fresh_name(catalogue, usable[code], taken), code


def _build(ask: Asker, at: Position) -> Entries:
    ships = (*at.nation.navy.ships.values(), *at.reviewed.nation.navy.ships.values())
    name, code = ask_design(ask, at, (ship.name for ship in ships))
    return ordered(Build(name=name, code=code))


def _at_home(at: Position) -> list[Ship]:
    """Before this turn's works, and less those that they pay off."""
    away = at.reviewed.nation.continuing
    return [ship for ship in at.nation.ships(at.reviewed.nation.navy.ships) if ship.id not in away]


def _within_reach(at: Position) -> list[Ship]:
    return [ship for ship in _at_home(at) if not ship.building and ship.id not in at.nation.locked_in]


def _upkeep(ask: Asker, at: Position) -> Entries:
    """Other works stay, unless a ticked one is about the same thing."""
    due, writer = options(at.brief.view, at.brief.catalogue).suggested_works, Writer(at.brief.view, at.t.language)
    ticked = ask.several("ask-upkeep", due, at.orders.works, lambda work: write_entry(writer, work_path(work), work))
    dropped = {path: None for work in due if work in at.orders.works for path in work_entries(work)}
    return dropped | {path: value for work in ticked for path, value in work_entries(work).items()}


def _damage(ship: Ship) -> list[str]:
    damage = {"hull": ship.hull < ship.design.hull or ship.crippled, "rigging": ship.needs_rigging}
    return [part for part, damaged in (damage | {"guns": ship.guns_lost > 0}).items() if damaged]


def _repair(ask: Asker, at: Position) -> Entries:
    ship = at.ask_ship(ask, filter(_damage, _within_reach(at)))
    choices = [parts for size in (3, 2, 1) for parts in combinations(_damage(ship), size)]
    parts = ask.one("ask-repair", choices, lambda parts: join((at.t(f"yard-{part}") for part in parts), ", "))
    return ordered(Repair(ship=ship.id, hull="hull" in parts, rigging="rigging" in parts, guns="guns" in parts))


def _enlist(ask: Asker, at: Position) -> Entries:
    path = recruits_path(at.ask_ship(ask, (ship for ship in _within_reach(at) if ship.free_berths)).id)
    return {path: ask.one("ask-men", ENLISTING, now=at.entries.get(path))}


def _to_one_ship(
    work: Callable[..., Work], ships: Callable[[Position], list[Ship]], ask: Asker, at: Position
) -> Entries:
    return ordered(work(ship=at.ask_ship(ask, ships(at)).id))


def _end(ask: Asker, at: Position, prompt: str, ships: Iterable[Ship], *, port: bool) -> Ship | None:
    """Of a transfer. None is the port."""
    ends: list[Ship | str] = [*[_PORT] * port, *ships]
    end = ask.one(
        prompt,
        ends,
        lambda end: names.label(at.t, end) if isinstance(end, Ship) else at.t("yard-port"),
        lambda end: at.state_of(end) if isinstance(end, Ship) else "",
    )
    return end if isinstance(end, Ship) else None


def _route(
    ask: Asker,
    at: Position,
    gives: Callable[[Ship], object],
    takes: Callable[[Ship | None, Ship], object],
    stock: object,
) -> tuple[Ship | None, Ship | None]:
    """Blockaded ships can reach only one another."""
    ships, locked_in = at.reviewed.nation.ships(s.id for s in _at_home(at) if not s.building), at.nation.locked_in
    source = _end(ask, at, "ask-from", filter(gives, ships), port=bool(stock))
    cut_off = source is not None and source.id in locked_in
    others = [ship for ship in ships if ship is not source and (ship.id in locked_in) == cut_off]
    targets = [ship for ship in others if takes(source, ship)]
    return source, _end(ask, at, "ask-to", targets, port=source is not None and not cut_off)


def _move_men(ask: Asker, at: Position) -> Entries:
    pool = at.reviewed.nation.navy.stores.men
    source, target = _route(ask, at, lambda ship: ship.crew, lambda _, ship: ship.free_berths, pool)
    there = source.crew if source else pool
    useful = [source.spare_crew] if source else []
    useful += [target.design.minimum_crew - target.crew, target.design.crew - target.crew] if target else []
    men = ask.one("ask-men", amounts(min(there, target.free_berths) if target else there, *useful))
    return ordered(MoveMen(men=men, source=source.id if source else None, target=target.id if target else None))


def _lots(guns: Iterable[Guns], counted: str = "count") -> Counter[tuple[int, Piece]]:
    lots = Counter[tuple[int, Piece]]()
    for some in guns:
        lots[some.calibre, some.piece] += getattr(some, counted)
    return +lots


def _move_guns(ask: Asker, at: Position) -> Entries:
    stores = at.reviewed.nation.navy.stores.guns

    def movable(source: Ship | None, target: Ship | None) -> Counter[tuple[int, Piece]]:
        held = _lots(source.batteries if source else stores)
        return held & _lots(target.batteries, "lost") if target else held

    def takes(source: Ship | None, target: Ship) -> bool:
        return bool(target.guns_lost and movable(source, target))

    source, target = _route(ask, at, lambda ship: ship.guns, takes, stores)
    lots = movable(source, target)
    calibre, piece = lot = ask.which("ask-guns", lots, lambda lot: names.pieces(at.t, lots[lot], *lot))
    count = ask.one("ask-count", amounts(lots[lot], *_LOTS))
    ends = (end.id if end else None for end in (source, target))
    return ordered(MoveGuns(count=count, calibre=calibre, piece=piece, source=next(ends), target=next(ends)))


def _calibre(ask: Asker, at: Position, calibres: Iterable[int]) -> int:
    return ask.one("ask-calibre", calibres, lambda calibre: at.t("menu-calibre", calibre=calibre))


def _buy(ask: Asker, at: Position) -> Entries:
    piece = ask.one("ask-guns", Piece, lambda piece: at.t(f"piece-{piece}"))
    calibre = _calibre(ask, at, LEVEL)
    return ordered(BuyGuns(count=ask.one("ask-count", _LOTS), calibre=calibre, piece=piece))


def _rearm(ask: Asker, at: Position) -> Entries:
    ship = at.ask_ship(ask, _within_reach(at))
    armed = {decks[0]: calibre for decks in BATTERIES if (calibre := long_calibre(ship.batteries, decks))}

    def battery(deck: Deck) -> str:
        return at.t("menu-battery", deck=at.t("yard-castles" if deck in CASTLES else f"deck-{deck}"), now=armed[deck])

    deck = ask.which("ask-deck", armed, battery)
    return ordered(Rearm(ship=ship.id, deck=deck, calibre=_calibre(ask, at, LEVEL)))


def _fit(ask: Asker, at: Position) -> Entries:
    ship, phase = at.ask_ship(ask, _within_reach(at)), carronade_phase(at.nation.navy)
    decks = [deck for deck in (*CASTLES, Deck.POOP) if places(ship.design, deck, min(LEVEL), phase)]
    deck = ask.which("ask-deck", decks, lambda deck: at.t.term(Term("deck", deck)))
    pieces = [Piece.CARRONADE, Piece.HOWITZER, *[None] * bool(short_battery(ship.batteries, deck))]
    piece = ask.one("ask-guns", pieces, lambda piece: at.t(f"piece-{piece}" if piece else "menu-take-off"))
    if piece is None:
        return ordered(FitCarronades(ship=ship.id, deck=deck, count=0, calibre=0))
    calibre = _calibre(ask, at, (calibre for calibre in LEVEL if places(ship.design, deck, calibre, phase)))
    count = ask.one("ask-count", amounts(places(ship.design, deck, calibre, phase), *_LOTS))
    return ordered(FitCarronades(ship=ship.id, deck=deck, count=count, calibre=calibre, piece=piece))


SCRIPTS: dict[str, Script] = {
    "upkeep": _upkeep,
    "build": _build,
    "repair": _repair,
    "enlist": _enlist,
    "careen": partial(_to_one_ship, Clean, _within_reach),
    "copper": partial(_to_one_ship, partial(Clean, copper=True), _within_reach),
    "move-men": _move_men,
    "move-guns": _move_guns,
    "buy": _buy,
    "rearm": _rearm,
    "fit": _fit,
    "pay-off": partial(_to_one_ship, PayOff, _at_home),
    "scuttle": partial(_to_one_ship, partial(PayOff, scuttle=True), _at_home),
}
