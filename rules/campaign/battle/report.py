"""The battle report: all that the campaign learns of a battle, however it was fought."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from pydantic import BaseModel, Field

from rules.campaign.battle.deployment import Battle
from rules.campaign.ships import Navy, Ship, Wear
from rules.campaign.ships.crews import with_medals
from rules.campaign.ships.guns import Battery
from rules.campaign.ships.ship import MASTS
from rules.campaign.ships.wear import lose_navigability
from rules.refusals import Refusal, Term

MAX_MEDALS = 20


class Fate(StrEnum):
    KEPT = "kept"
    SUNK = "sunk"
    EXPLODED = "exploded"
    CAPTURED = "captured"


class ShipReport(BaseModel, frozen=True, extra="forbid"):
    """Whatever is not mentioned is unchanged."""

    nation: str
    ship: int
    fate: Fate = Fate.KEPT
    hull: int | None = Field(default=None, ge=0)
    """Points left."""
    crew: int | None = Field(default=None, ge=0)
    """Men left."""
    red: bool = False
    crippled: bool = False
    masts: int = Field(default=0, ge=0)
    """Lost in this battle."""
    rigging: bool = False
    guns_lost: int = Field(default=0, ge=0)
    medals: int = Field(default=0, ge=0)

    @property
    def went_down(self) -> bool:
        return self.fate in (Fate.SUNK, Fate.EXPLODED)

    @property
    def in_the_red(self) -> bool:
        return self.red or self.crippled or self.went_down


class BattleReport(BaseModel, frozen=True, extra="forbid"):
    winner: str | None = None
    skirmish: bool = False
    ships: tuple[ShipReport, ...] = ()


class Outcome(BaseModel, frozen=True, extra="forbid"):
    """What a battle did to one ship."""

    nation: str
    fate: Fate
    before: Ship
    after: Ship
    """As it ended the battle, with the men still alive even if they were then drowned or taken."""
    medals: int = 0
    prize_id: int | None = None
    """Its number in the captor's navy."""
    rotten: bool = False
    """The damage wore it past saving; its fate is then sunk."""
    hit: bool = False
    """The report tells of harm that needs no figure, and so may leave the ship as it was."""

    @property
    def men_lost(self) -> int:
        return self.before.crew - (self.after.crew if self.fate is Fate.KEPT else 0)

    @property
    def damaged(self) -> bool:
        before, after = self.before, self.after
        rigging = after.masts_lost > before.masts_lost or after.rigging_damaged > before.rigging_damaged
        return self.hit or rigging or after.hull < before.hull or after.guns < before.guns


def check_report(battle: Battle, report: BattleReport) -> list[tuple[int | None, Refusal]]:
    """Every fault, each with the index in `report.ships` that it concerns, if any."""
    nations = [line.nation for line in battle.lines]
    present = {(line.nation, ship.id): ship for line in battle.lines for ship in line.present}
    faults: list[tuple[int | None, Refusal]] = []
    if report.winner not in (None, *nations):
        faults.append((None, Refusal("battle-winner-absent", nations=[Term("nation", name) for name in nations])))
    seen = set()
    for index, entry in enumerate(report.ships):
        ship = present.get((entry.nation, entry.ship))
        if ship is None:
            faults.append((index, Refusal("battle-ship-absent", ship=entry.ship)))
        elif (entry.nation, entry.ship) in seen:
            faults.append((index, Refusal("battle-ship-twice", ship=ship.name)))
        else:
            faults += [(index, fault) for fault in _faults(ship, entry, report.skirmish)]
        seen.add((entry.nation, entry.ship))
    return faults


def _faults(ship: Ship, entry: ShipReport, skirmish: bool) -> Iterator[Refusal]:
    if (entry.hull or 0) > ship.hull:
        yield Refusal("battle-hull-rose", ship=ship.name, hull=ship.hull)
    if (entry.crew or 0) > ship.crew:
        yield Refusal("battle-crew-rose", ship=ship.name, crew=ship.crew)
    if entry.masts > MASTS - ship.masts_lost:
        yield Refusal("battle-too-many-masts", ship=ship.name, masts=MASTS - ship.masts_lost)
    if entry.guns_lost > ship.guns:
        yield Refusal("battle-too-many-guns", ship=ship.name, guns=ship.guns)
    if entry.medals > MAX_MEDALS:
        yield Refusal("battle-too-many-medals", ship=ship.name, limit=MAX_MEDALS)
    if skirmish and entry.in_the_red:
        yield Refusal("battle-skirmish-in-the-red", ship=ship.name)


def apply_report(
    battle: Battle, report: BattleReport, navies: Mapping[str, Navy], wear: Wear = Wear.AS_WRITTEN
) -> list[Outcome]:
    """Damage, sink and hand over the ships of a checked report. Every ship present gets an outcome."""
    entries = {(entry.nation, entry.ship): entry for entry in report.ships}
    outcomes = []
    for line, enemy in (battle.lines, battle.lines[::-1]):
        navy = navies[line.nation]
        # The game master may have removed a ship while the report was awaited.
        for ship in [navy.ships[ship.id] for ship in line.present if ship.id in navy.ships]:
            entry = entries.get((line.nation, ship.id)) or ShipReport(nation=line.nation, ship=ship.id)
            outcomes.append(_settle(ship, entry, navy, navies[enemy.nation], wear))
    return outcomes


def _settle(ship: Ship, entry: ShipReport, navy: Navy, enemy: Navy, wear: Wear) -> Outcome:
    before = ship.model_copy()
    _damage(ship, entry, wear)
    rotten = ship.rotten and not entry.went_down
    fate = Fate.SUNK if rotten else entry.fate
    if fate is not Fate.KEPT:
        del navy.ships[ship.id]
    return Outcome(
        nation=entry.nation,
        fate=fate,
        before=before,
        after=ship.model_copy(),
        medals=entry.medals,
        prize_id=enemy.take_prize(ship).id if fate is Fate.CAPTURED else None,
        rotten=rotten,
        hit=entry.in_the_red or entry.rigging,
    )


def _damage(ship: Ship, entry: ShipReport, wear: Wear) -> None:
    ship.hull = ship.hull if entry.hull is None else min(ship.hull, entry.hull)
    ship.crew = ship.crew if entry.crew is None else min(ship.crew, entry.crew)
    ship.lose_spars(masts=entry.masts)
    ship.rigging_damaged |= entry.rigging
    ship.batteries = _dismount(ship.batteries, min(entry.guns_lost, ship.guns))
    ship.experience = with_medals(ship.experience, entry.medals)
    if entry.crippled and not ship.crippled:
        ship.crippled = True
        if wear is not Wear.OFF:
            lose_navigability(ship)


def _dismount(batteries: tuple[Battery, ...], lost: int) -> tuple[Battery, ...]:
    """A report gives only a number of guns, so each deck loses its share."""
    if not lost:
        return batteries
    left, shared = sum(battery.count for battery in batteries), []
    for battery in batteries:
        share = lost * battery.count // left if lost else 0
        left, lost = left - battery.count, lost - share
        shared.append(battery.model_copy(update={"count": battery.count - share, "lost": battery.lost + share}))
    return tuple(shared)
