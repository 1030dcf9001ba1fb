"""Orders that mend, clean and man a ship."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.campaign import options, review
from rules.campaign.dockyard import Clean, PayOff, Repair, Work, ships_of, suggest_works
from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.entries import Entries, Path, assemble, changed, recruits_path, work_entries, work_path
from rules.campaign.language.memberships import excepted
from rules.campaign.language.names import damage
from rules.campaign.language.numbers import read_whole
from rules.campaign.language.sailing_orders import SWITCH, switch
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.vocabulary import lists
from rules.campaign.language.writing import Writer
from rules.campaign.ships import Ship
from rules.refusals import Refusal, Term

_PARTS = ("hull", "rigging", "guns")
(_WORKS_DUE,) = lists("things", "works_due")


def ordered(*works: Work) -> Entries:
    return {work_path(work): work for work in works}


def _repair(context: Context, said: Statement) -> Entries:
    said.claim([word for word in said.find(w.KEEP) if said.after(word, w.TO).is_(w.DOCKYARD, w.VERB)])
    said.take(w.DOCKYARD, w.UP)
    broken = said.take(w.DAMAGE) or said.find(w.WRECK)
    said.take_verb("enlist")
    spared_parts = said.replaced(w.REPAIRS, w.KEEP, w.EXCEPT)
    apart = [item for item in said.items() if not item.find(w.SHIP, w.TOO) and said.verb_word not in item.words]
    qualified = any(item.after(word).is_(w.LITTLE, w.KEEP) for item in apart[-1:] for word in item.find(w.REPAIRS))
    if qualified and len(said.find(w.REPAIRS)) > 1:  # `the hull can wait`
        raise said.misshapen
    if not said.find(w.REPAIRS, w.FIGURE):
        spared = excepted(said)
        particular = said.find(w.SHIP) or spared_parts or (broken and said.ships_at_hand())
        if not particular and (said.take(w.ALL, w.REST) or broken):
            thorough = said.take(w.SHIPS, w.ANY) or broken or not _WORKS_DUE.pluck(said.text.replace(":", ""))[0]
            return _whole_navy(context, spared, thorough=bool(thorough))
        if spared:
            raise said.misshapen
    ships, wanted = said.find(w.SHIP), said.find(w.REPAIRS, w.ALL, w.FIGURE)
    if not ships and not said.ships_at_hand():
        raise Doubt(said.misshapen, *(work_entries(work) for work in _due(context, ())))
    changes: Entries = {}
    for named, what in said.pairs(ships, wanted) if len(ships) > 1 and wanted else [(said, said)]:
        parts, everything, men = set(what.all(w.REPAIRS)), bool(what.take(w.ALL)), what.one(w.FIGURE)
        for ship in named.ships_at_hand():
            both = len(ships) == 1 and said.find(w.BOTH) and len(damage(said.roster.ships[ship])) == 2
            whole = everything or ((broken or spared_parts or both) and not parts and not men)
            asked = (parts | damage(said.roster.ships[ship]) if whole else parts).difference(spared_parts)
            changes |= _repair_of(context, said, ship, asked, read_whole(men or "0"))
    said.take(w.MEN, w.PLUS, w.ADD, w.MORE)
    return changes


def _repair_of(context: Context, said: Statement, number: int, parts: set[str], men: int) -> Entries:
    ship = said.roster.ships[number]
    damaged = damage(ship)
    if not (parts or men):
        parts = _the_only_choice(said, ship)
    # Guns may be moved off by an earlier line, so only the dockyard can say that none is missing.
    sound = sorted(parts - damaged - {"guns"})
    if sound and (men or parts.difference(sound)):
        context.remarks.append(Refusal("order-repair-sound", ship=ship.name, parts=[Term("yard", p) for p in sound]))
        parts.difference_update(sound)
    adding = said.find(w.TOO, w.ADD) or (said.follows and ("works", "repair", number) in context.given)
    if adding and (earlier := context.entries.get(("works", "repair", number))):
        parts |= {part for part in _PARTS if getattr(earlier, part)}
    changes = work_entries(_mending(number, parts, men))
    if not men and (adding or recruits_path(number) in context.given):
        del changes[recruits_path(number)]
    return changes


def _the_only_choice(said: Statement, ship: Ship) -> set[str]:
    damaged = damage(ship)
    if len(damaged) == 1:
        return damaged
    if not damaged:
        raise Refusal("order-nothing-damaged", ship=ship.name)
    choices = [damaged, *({part} for part in _PARTS if part in damaged)]
    likely = (work_entries(_mending(ship.id, parts, 0)) for parts in choices)
    raise Doubt(Refusal("dockyard-repair-what", ship=ship.name), *likely)


def _mending(ship: int, parts: set[str], men: int) -> Repair:
    return Repair(ship=ship, hull="hull" in parts, rigging="rigging" in parts, guns="guns" in parts, enlist=men)


def _due(context: Context, away: tuple[int, ...]) -> tuple[Work, ...]:
    view = context.view
    yard = options(view, context.catalogue).yard
    return suggest_works(view.nation.navy, replace(yard, blockading=(*yard.blockading, *away)), view.settings.wear)


def _whole_navy(context: Context, spared: list[int], *, thorough: bool) -> Entries:
    """All the damage if the yard can take it, or else the template's works; none that keeps a ship from its fleet."""
    view, fleets = context.view, {path: value for path, value in context.planned.items() if path[0] != "works"}

    def faults(*works: Work) -> int:
        return len(review(view, assemble(changed(fleets, ordered(*works))), context.catalogue).faults)

    hurt = {ship.id: damage(ship) for ship in view.nation.navy.ships.values() if damage(ship) and ship.id not in spared}
    listed, before = assemble(fleets).sailing, faults()
    needed: list[int] = []
    works: Sequence[Work]
    while True:
        works = [_mending(ship, parts, 0) for ship, parts in hurt.items() if thorough and ship not in needed]
        if not works or faults(*(work for work in works if listed.isdisjoint(ships_of(work)))) > before:
            works = _due(context, (*spared, *needed))
        grounded = [ship for work in works for ship in ships_of(work) if ship in listed and faults(work) > before]
        if not grounded:
            break
        needed += dict.fromkeys(grounded)
    sailing = Refusal("order-repair-sailing", ships=[one.name for one in view.nation.ships(needed)], count=len(needed))
    if not works:
        raise sailing if needed else Refusal("order-nothing-to-repair")
    mended = {one.ship: {part for part in _PARTS if getattr(one, part)} for one in works if isinstance(one, Repair)}
    left = view.nation.ships(ship for ship in hurt if hurt[ship] - mended.get(ship, set()) and ship not in needed)
    context.remarks += [sailing] * bool(needed)
    context.remarks += [Refusal("order-repair-left", ships=[one.name for one in left])] * bool(left)
    return {path: value for work in works for path, value in work_entries(work).items()}


def _write_repair(writer: Writer, verb: str, path: Path, work: Repair) -> str:
    parts = [writer.say(w.REPAIRS, part) for part in _PARTS if getattr(work, part)]
    return f"{writer.verb(verb)} {writer.ship(work.ship)}: {', '.join(parts + [f'+{work.enlist}'] * bool(work.enlist))}"


def _enlist(context: Context, said: Statement) -> Entries:
    """Recruits from the port, or soldiers who become crew."""
    said.take(w.PLUS, w.MORE)
    soldiers, men = said.find(w.SOLDIERS), said.men()
    ships = said.ships_at_hand() if said.find(w.SHIP, w.SAILORS) else []
    if not ships or not isinstance(men, int):
        raise said.misshapen
    return {("enlist", ship) if soldiers else recruits_path(ship): men or None for ship in ships}


def _write_enlist(writer: Writer, verb: str, path: Path, men: int) -> str:
    soldiers = f" {writer.word(w.SOLDIERS)}" * (path[0] == "enlist")
    return f"{writer.verb(verb)} {writer.ship(path[-1])}: {men}{soldiers}"


def _clean(context: Context, said: Statement) -> Entries:
    """`Repair Bahama: copper` is this order too."""
    said.take(w.DOCKYARD, w.ADD, w.UP, w.SAME)
    if not said.take_verb("repair"):
        apart = said.find(w.COMMA) and len(said.find(w.SHIP)) > 1  # in `careen Aigle, Bahama hull` it is a repair
        said.claim([word for word in said.find(w.BOTTOM) if not (apart and word.is_(w.REPAIRS))])
    if not (ships := said.ships_at_hand()):
        raise said.misshapen
    return ordered(*(Clean(ship=ship, copper=said.verb == "copper") for ship in ships))


def _pay_off(context: Context, said: Statement) -> Entries:
    if not (ships := said.ships()):
        raise said.misshapen
    return ordered(*(PayOff(ship=ship, scuttle=said.verb == "scuttle") for ship in ships))


def _write_ship(writer: Writer, verb: str, path: Path, work: Any) -> str:
    return f"{writer.verb(verb)} {writer.ship(work.ship)}"


ORDERS = (
    Order(
        "repair",
        Group.DOCKYARD,
        ("works.repair",),
        _repair,
        _write_repair,
        implied=lambda said: bool(said.find(w.REPAIRS) and (said.find(w.SHIP) or said.follows)),
        unknown="order-repair-unknown",
    ),
    Order("enlist", Group.TROOPS, ("works.enlist", "enlist"), _enlist, _write_enlist),
    Order("careen", Group.DOCKYARD, ("works.clean",), _clean, _write_ship, Form.LIST),
    Order("copper", Group.DOCKYARD, ("works.copper",), _clean, _write_ship, Form.LIST),
    Order("pay_off", Group.DOCKYARD, ("works.pay-off",), _pay_off, _write_ship, Form.LIST, rank=2),
    Order("scuttle", Group.DOCKYARD, ("works.scuttle",), _pay_off, _write_ship, Form.LIST, rank=2),
    Order("scuttle_prizes", Group.IN_ADVANCE, ("scuttle_prizes",), switch, form=SWITCH),
)
