"""The game master's edits and transfers. Each needs a reason, which its nation is told."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from pydantic import ValidationError

from rules.campaign.commands import AddShip, Edit, EditNation, EditShip, EditTroops, RemoveShip, Transfer
from rules.campaign.land import Army, Unit
from rules.campaign.money import points
from rules.campaign.nations import FULL_CAPACITY, Item, Nation, ShipName
from rules.campaign.news.home import Change, Edited
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS
from rules.campaign.ships import Battery, Deck, Guns, Ship
from rules.campaign.ships.guns import LEVEL
from rules.campaign.ships.purchase import check_name
from rules.campaign.state import Campaign
from rules.campaign.turn.context import TurnContext
from rules.campaign.turn.troops import place_name
from rules.refusals import Refusal, Term

LONGEST_REASON = 200
MOST_POINTS = 1_000_000
MOST_MEN = 1_000_000
HIGHEST = 100
"""For every other number: a crew's experience, a ship's age, the reserve bases."""

SHIP_FIELDS = (
    "name",
    "hull",
    "crippled",
    "masts_lost",
    "topgallants_lost",
    "rigging_damaged",
    "batteries",
    "crew",
    "experience",
    "age",
    "speed_lost",
    "turning_lost",
    "coppered",
    "building",
)

Number = int | Fraction | Decimal


def edit(turn: TurnContext, command: Edit) -> None:
    check_reason(command.reason)
    nation = turn.state.nation(command.nation)
    match command:
        case EditShip():
            _edit_ship(turn, nation, command)
        case AddShip():
            _add_ship(turn, nation, command)
        case RemoveShip():
            _remove_ship(turn, nation, command)
        case EditTroops():
            _edit_troops(turn, nation, command)
        case EditNation():
            _edit_nation(turn, nation, command)
        case Transfer():
            _transfer(turn, nation, turn.state.nation(command.to), command)
    turn.state.count_ships_abroad()


def check_reason(reason: str) -> None:
    if not 0 < len(reason.strip()) <= LONGEST_REASON:
        raise Refusal("edit-reason", limit=LONGEST_REASON)


def check_between_turns(state: Campaign) -> None:
    if state.resolving:
        raise Refusal("edit-while-resolving")


def rearmed(ship: Ship, wanted: Iterable[Battery]) -> tuple[Battery, ...]:
    """Each takes the place of its deck's long guns, or of its short pieces. Ports left empty count as guns lost."""
    carried = {(guns.deck, guns.long): guns for guns in ship.batteries}
    for guns in wanted:
        if guns.calibre not in LEVEL:
            raise Refusal("edit-calibre-unknown", calibre=guns.calibre, calibres=sorted(LEVEL))
        _check_range("guns", guns.count, HIGHEST)
        ports = old.ports if (old := carried.get((guns.deck, guns.long))) else 0
        carried[guns.deck, guns.long] = guns.model_copy(update={"lost": max(0, ports - guns.count)})
    return tuple(sorted((guns for guns in carried.values() if guns.ports), key=lambda g: list(Deck).index(g.deck)))


def _edit_ship(turn: TurnContext, nation: Nation, command: EditShip) -> None:
    ship = edited = _ship(nation, command.ship)
    for name, value in command.changes.items():
        if name not in SHIP_FIELDS:
            raise Refusal("edit-field-unknown", field=name, fields=[f for f in SHIP_FIELDS if f != "batteries"])
        edited = _with(edited, name, value)
    if edited.name != ship.name:
        check_name(edited.name, taken=(other.name for other in nation.navy.ships.values() if other is not ship))
    limits = {"hull": ship.design.hull, "crew": ship.design.berths - nation.carried([ship.id])}
    for name in command.changes:
        if isinstance(value := getattr(edited, name), int | Fraction):
            _check_range(name, value, limits.get(name, HIGHEST))
    nation.navy.ships[ship.id] = edited
    if not turn.state.resolving:
        nation.send_wrecks_home()
    changes = _changes(dict(ship), {name: getattr(edited, name) for name in command.changes})
    _tell(turn, nation, command, changes, ship=ShipName.of(edited))


def _with(ship: Ship, name: str, value: object) -> Ship:
    unreadable = Refusal("edit-value-unreadable", field=name, value=str(value)[:LONGEST_REASON])
    if name == "experience" and isinstance(value, str):
        if "e" in value.lower():  # 1e999999999 is a fraction that takes hours to write out
            raise unreadable
        value = value.replace(",", ".")
    try:
        return Ship.model_validate(dict(ship) | {name: value})
    except (ValidationError, ZeroDivisionError, TypeError):
        raise unreadable from None


def _add_ship(turn: TurnContext, nation: Nation, command: AddShip) -> None:
    design = turn.catalogue.design(nation.name, command.code)
    check_name(command.name, taken=(ship.name for ship in nation.navy.ships.values()))
    ship = nation.navy.add(Ship.new(design, command.name))
    _tell(turn, nation, command, [_came("ship", ship.name)], ship=ShipName.of(ship))


def _remove_ship(turn: TurnContext, nation: Nation, command: RemoveShip) -> None:
    """Its crew goes with it, and any troops aboard go to the metropolis."""
    check_between_turns(turn.state)
    ship = _ship(nation, command.ship)
    nation.unload([ship.id], METROPOLIS)
    nation.strike_off(ship.id)
    _tell(turn, nation, command, [_went("ship", ship.name)], ship=ShipName.of(ship))


def _edit_troops(turn: TurnContext, nation: Nation, command: EditTroops) -> None:
    place, army = command.place, nation.army(command.place)
    if place not in (METROPOLIS, GARRISON, AFLOAT, *turn.state.rivals(nation.name)):
        raise Refusal("edit-place-unknown", place=place)
    given = _given(command, men=MOST_MEN, quality=HIGHEST, morale=100)
    if not army.soldiers.men and (place == AFLOAT or not command.men):
        raise Refusal("troops-too-few", men=0, **place_name(place))
    if place == AFLOAT and command.men:
        _check_range("men", command.men, army.men)
    soldiers = Unit.model_validate(dict(army.soldiers) | given)
    nation.station(place, Army(soldiers=soldiers, sailors=army.sailors))
    _tell(turn, nation, command, _changes(dict(army.soldiers), given), place=place)


def _edit_nation(turn: TurnContext, nation: Nation, command: EditNation) -> None:
    given = _given(command, treasury=MOST_POINTS, capacity_lost=FULL_CAPACITY, reserve_bases=HIGHEST)
    changes = _changes(dict(nation), given)
    if command.treasury is not None:
        nation.book(Item.GAME_MASTER, _exact(command.treasury) - nation.treasury)
    for name in given.keys() - {"treasury"}:
        setattr(nation, name, given[name])
    _tell(turn, nation, command, changes)


def _transfer(turn: TurnContext, giver: Nation, taker: Nation, command: Transfer) -> None:
    if giver is taker:
        raise Refusal("edit-transfer-to-itself")
    moved = [("ship", _hand_over_ship(turn, giver, taker, number)) for number in dict.fromkeys(command.ships)]
    moved += [("guns", _hand_over_guns(giver, taker, guns)) for guns in command.guns if guns.count]
    if command.sailors:
        _check_range("sailors", command.sailors, giver.navy.stores.men)
        giver.navy.stores.men -= command.sailors
        taker.navy.stores.add_men(command.sailors, giver.navy.stores.experience)
        moved.append(("sailors", str(command.sailors)))
    if command.soldiers:
        _check_range("soldiers", command.soldiers, giver.army(METROPOLIS).soldiers.men)
        soldiers, left = giver.army(METROPOLIS).detach(command.soldiers)
        giver.station(METROPOLIS, left)
        taker.reinforce(METROPOLIS, soldiers)
        moved.append(("soldiers", str(command.soldiers)))
    _check_range("treasury", command.points, giver.treasury)
    for nation, other, change, sign in ((giver, taker, _went, -1), (taker, giver, _came, +1)):
        paid = _changes(dict(nation), {"treasury": nation.treasury + sign * _exact(command.points)})
        nation.book(Item.GAME_MASTER, sign * _exact(command.points), about=other.name)
        _tell(turn, nation, command, [*(change(what, which) for what, which in moved), *paid], other=other.name)


def _hand_over_ship(turn: TurnContext, giver: Nation, taker: Nation, number: int) -> str:
    check_between_turns(turn.state)
    ship = _ship(giver, number)
    if number in giver.locked_in or number in giver.on_blockade:
        raise Refusal("edit-ship-at-blockade", ship=ship.name)
    giver.strike_off(number)
    return taker.navy.add(ship).name


def _hand_over_guns(giver: Nation, taker: Nation, guns: Guns) -> str:
    _check_range("guns", guns.count, giver.navy.stores.held(guns.calibre, guns.piece))
    giver.navy.stores.add_guns(-guns.count, guns.calibre, guns.piece)
    taker.navy.stores.add_guns(guns.count, guns.calibre, guns.piece)
    return _written(guns)


def _ship(nation: Nation, number: int) -> Ship:
    if number not in nation.navy.ships:
        raise Refusal("edit-ship-unknown", ship=number, nation=Term("nation", nation.name))
    return nation.navy.ships[number]


def _given(command: Edit, **limits: int) -> dict[str, Number]:
    """The numbers that the command sets, each within its limit."""
    given = {name: value for name in limits if (value := getattr(command, name)) is not None}
    for name, value in given.items():
        _check_range(name, value, limits[name])
    return given


def _check_range(name: str, value: Number, most: int | Decimal) -> None:
    if (isinstance(value, Decimal) and not value.is_finite()) or not 0 <= value <= most:
        raise Refusal("edit-out-of-range", field=Term("edit-field", name), most=most)


def _exact(amount: Decimal) -> Decimal:
    if amount != round(amount, 3):
        raise Refusal("points-too-fine")
    return points(amount)


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> list[Change]:
    changed = [name for name in after if after[name] != before[name]]
    return [Change(what=name, before=_written(before[name]), after=_written(after[name])) for name in changed]


def _came(what: str, which: str) -> Change:
    return Change(what=what, before="", after=which)


def _went(what: str, which: str) -> Change:
    return Change(what=what, before=which, after="")


def _written(value: object) -> str:
    match value:
        case Fraction() | Decimal():
            return f"{points(value).normalize():f}"
        case Guns():
            return f"{value.count}×{value.calibre}{'' if value.long else value.piece[0]}"
        case tuple():
            return ", ".join(map(_written, value))
    return str(value)


def _tell(turn: TurnContext, nation: Nation, command: Edit, changes: list[Change], **about: object) -> None:
    if not changes:
        raise Refusal("edit-changes-nothing")
    turn.tell(nation.name, Edited, reason=command.reason.strip(), changes=changes, **about)
