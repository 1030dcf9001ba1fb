"""Dispatches from the armies."""

from decimal import Decimal
from fractions import Fraction
from typing import Literal

from rules.campaign.events import Dispatch
from rules.campaign.land import Army, Assault, Outcome, PayDay, Situation
from rules.campaign.land.results import Ground
from rules.campaign.nations import ShipName
from rules.campaign.orders import Place

Fall = Literal["assault", "undefended", "surrender", "morale"]


class TroopsLanded(Dispatch, frozen=True):
    place: Place
    soldiers: int
    sailors: int


class EnemyLanded(Dispatch, frozen=True):
    enemy: str


class TroopsReembarked(Dispatch, frozen=True):
    place: Place
    soldiers: int
    sailors: int


class TroopsEnlisted(Dispatch, frozen=True):
    ship: ShipName
    place: Place
    men: int
    cost: Decimal


class SailorsConverted(Dispatch, frozen=True):
    place: Place
    men: int


class TroopsDisbanded(Dispatch, frozen=True):
    place: Place
    men: int


class ArmySurrendered(Dispatch, frozen=True):
    """Invaders gave up. Told to both sides; but if it was from low morale, their own reads it in `WagesPaid`."""

    base: str
    invader: str
    men: int


class LandBattleFought(Dispatch, frozen=True):
    """Told to both sides."""

    base: str
    invader: str
    ground: Ground
    outcome: Outcome
    assaults: tuple[Assault, ...]
    supported: bool | None
    """Whether the invaders had their fleet behind them; only they are told."""
    killed: int
    captured: int
    """Of its own men, like `killed`."""
    enemy_killed: int
    enemy_captured: int
    left: Army


class AttackTooWeak(Dispatch, frozen=True):
    """Its assault, or at its own base its sally, was not made."""

    base: str


class TooFewToOccupy(Dispatch, frozen=True):
    """The base has no garrison, and still did not fall."""

    base: str
    men: int
    needed: int


class ArmyHarried(Dispatch, frozen=True):
    base: str
    morale: Fraction


class WagesPaid(Dispatch, frozen=True):
    place: Place
    situation: Situation
    pay: PayDay


class TroopsRecruited(Dispatch, frozen=True):
    men: int


class BaseLost(Dispatch, frozen=True):
    to: str
    how: Fall
    ships: tuple[ShipName, ...]
    """Taken in port."""
    men_lost: int
    """Their crews, and a garrison that gave up without a battle."""
    reserve_spent: bool
    capacity: int
    garrison: int = 0
    """Of the base that takes its place."""
    escaped: tuple[ShipName, ...] = ()
    """Those that had come out to fight, and made for the metropolis."""


class BaseConquered(Dispatch, frozen=True):
    base: str
    how: Fall
    capacity_restored: bool
    """Instead of gaining a base."""
    bases: int


class ArmyCameHome(Dispatch, frozen=True):
    """From a base that has fallen."""

    base: str
    soldiers: int
    sailors: int
