"""What can be seen of a battle: the scene, which both sides share, and one side's own orders."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel

from rules.campaign.battle.action import advances, arrivals
from rules.campaign.battle.options import fire_orders, helm_orders, is_deserted, standing_order
from rules.campaign.battle.report import Fate
from rules.campaign.battle.signals import Fire, Helm, Order
from rules.campaign.battle.state import Account, Choice, Condition, Engagement, Station
from rules.campaign.ships import Ship


class Sail(NamedTuple):
    name: str
    guns: int
    decks: int
    side: int
    division: int
    arrival: int
    """The signal at which it comes into action."""


class Look(NamedTuple):
    """A ship as it looks from across the water."""

    tenths: int
    """Of its original hull, rounded down, but never to none while it floats."""
    masts: int
    fate: Fate
    boarded: bool
    torn: bool = False
    """Its next mast is at least half shot through."""


class Frame(NamedTuple):
    looks: tuple[Look, ...]
    stations: tuple[Station, ...]
    strengths: tuple[int, int]
    distance: int | None


class Scene(BaseModel, frozen=True, extra="forbid"):
    nations: tuple[str, str]
    windward: str | None
    sails: tuple[Sail, ...]
    frames: tuple[Frame, ...]
    """The deployment, and then one for each signal made."""
    winner: str | None = None
    skirmish: bool = False
    account: Account | None = None
    """None until it is over."""

    def engaged(self, side: int, signal: int) -> list[int]:
        """The side's divisions that took part in a signal."""
        looks, stations, *_ = self.frames[max(0, signal - 1)]
        afloat = (sail for sail, look in zip(self.sails, looks, strict=True) if look.fate is Fate.KEPT)
        own = {sail.division for sail in afloat if sail.side == side}
        return sorted(division for division in own if stations[division].helm is not Helm.WITHDRAW)


@dataclass(frozen=True)
class OwnDivision:
    number: int
    name: str
    choice: Choice
    standing: Order
    delegated: bool
    advances: dict[Helm, int]


@dataclass(frozen=True)
class SideView:
    scene: Scene
    side: int
    signal: int
    names: dict[int, str]
    """Of all its divisions, by number."""
    divisions: tuple[OwnDivision, ...]
    """Those still in action."""
    helms: tuple[Helm, ...]
    fires: tuple[Fire, ...]
    deserted: bool
    surprised: bool
    """At the first signal."""
    enemy_surprised: bool


def scene(engagement: Engagement) -> Scene:
    ships, report = engagement.ships, engagement.report
    division = {place: number for number, one in enumerate(engagement.divisions) for place in one.ships}
    sails = (
        Sail(ships[place].name, ships[place].design.guns, ships[place].design.decks, side, division[place], arrival)
        for side in (0, 1)
        for place, arrival in zip(engagement.places(side), arrivals(engagement.line(side)), strict=True)
    )
    return Scene(
        nations=(engagement.line(0).nation, engagement.line(1).nation),
        windward=engagement.battle.windward,
        sails=tuple(sails),
        frames=tuple(_frame(engagement, after) for after in range(engagement.signal)),
        winner=report.winner if report else None,
        skirmish=bool(report and report.skirmish),
        account=engagement.account,
    )


def _frame(engagement: Engagement, after: int) -> Frame:
    position = engagement.positions[after]
    looks = (
        Look(max(1, 10 * now.hull // ship.design.hull), now.masts, now.fate, now.boarded, _torn(ship, now))
        for ship, now in zip(engagement.ships, position.ships, strict=True)
    )
    one, other = (round(100 * engagement.strength(side, after)) for side in (0, 1))
    return Frame(tuple(looks), position.stations, (one, other), engagement.distance(after))


def _torn(ship: Ship, now: Condition) -> bool:
    return now.masts > 0 and now.rigging_lost % ship.design.mainmast >= ship.design.mainmast / 2


def division_names(engagement: Engagement, side: int) -> dict[int, str]:
    return {number: one.name for number, one in enumerate(engagement.divisions) if one.side == side}


def side_view(engagement: Engagement, side: int) -> SideView:
    """Of a battle that is not over."""
    divisions = (
        OwnDivision(
            number,
            engagement.divisions[number].name,
            engagement.choices.get(number, Choice()),
            standing_order(engagement, number),
            number in engagement.delegated,
            advances(engagement, number),
        )
        for number in engagement.in_action(side)
    )
    return SideView(
        scene=scene(engagement),
        side=side,
        signal=engagement.signal,
        names=division_names(engagement, side),
        divisions=tuple(divisions),
        helms=tuple(helm_orders(engagement, side)),
        fires=tuple(fire_orders(engagement)),
        deserted=is_deserted(engagement, side),
        surprised=engagement.line(side).surprised,
        enemy_surprised=engagement.signal == 1 and engagement.line(1 - side).surprised,
    )
