"""All that a nation may order in a turn. Ships are named by their id, nations and bases by the nation's name."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field, NonNegativeInt

from rules.campaign.battle import Attitude
from rules.campaign.dockyard import Work
from rules.campaign.land import Plan
from rules.campaign.money import NOTHING

Place = str
"""Where troops are: one of the three below, or the name of the nation whose base they have invaded."""
METROPOLIS = "metropolis"
GARRISON = "garrison"
AFLOAT = "afloat"

Men = NonNegativeInt | Literal["all"]
Role = Literal["attack", "relief", "defence"]
ROLES: tuple[Role, ...] = ("attack", "relief", "defence")


class _Order(BaseModel, frozen=True, extra="forbid"):
    pass


class Fleet(_Order, frozen=True):
    ships: tuple[int, ...] = ()
    """In order of sailing."""
    rest: bool = False
    """And every fit ship that has no other duty."""
    without: tuple[int, ...] = ()
    """Ships that "the rest" leaves out."""
    scouts: tuple[int, ...] = ()
    divisions: dict[str, tuple[int, ...]] = {}
    windward: Attitude = Attitude.CLOSE
    leeward: Attitude = Attitude.HOLD
    troops: dict[int, NonNegativeInt] = {}
    """Soldiers from the metropolis, by the ship that carries them."""
    carry: Men = 0
    """More soldiers, put wherever there are berths."""
    sail_short: bool = True
    """Whether it still sails if one of its ships turns out to be unfit."""


class Spars(_Order, frozen=True):
    """One ship's share of a storm."""

    topgallants: NonNegativeInt = 0
    masts: NonNegativeInt = 0


class Answers(_Order, frozen=True):
    """A council of war's decisions, given in advance or when it sits. What is left out takes its default."""

    fight: bool | None = None
    """A port fleet of more than half the attacker's ships comes out (default), or stays in."""
    run: bool | None = None
    """One of half or fewer runs and loses half (default), or stays in."""
    surrender: bool | None = None
    """The base and its garrison give up."""
    fight_through: bool | None = None
    """A fleet that finds the enemy between it and its base fights (default), or turns back."""
    join: bool | None = None
    """The ships in port come out to help it (default)."""
    line: tuple[int, ...] | None = None
    """The order of sailing; ships left out follow as they were listed."""
    gap: int | None = None
    heading: Attitude | None = None
    """A new attitude, for a fleet that has the surprise."""
    land: bool | None = None
    """The attacker lands the troops it carries."""
    sailors: Men | None = None
    """Sailors to put ashore, by the attacker or by the ships in port."""
    plan: Plan | None = None
    """An assault or a sally decided at the council. In the orders, use `Invasion.assault` and `Orders.sally`."""
    camp: NonNegativeInt | None = None
    storm: dict[int, Spars] | None = None
    players: dict[int, str] | None = None
    """Who sails each ship in a battle played elsewhere, on top of `Orders.players`."""
    when: str | None = None
    """When this side can play it, in its own words."""

    @property
    def goes_ashore(self) -> bool:
        """Whether it asks for anything that a truce forbids."""
        return bool(self.surrender or self.land or self.sailors or self.plan)

    def updated(self, later: "Answers") -> "Answers":
        """Only what `later` mentions changes; to mention None is to go back to the default."""
        return self.model_copy(update={name: getattr(later, name) for name in later.model_fields_set})


class Invasion(_Order, frozen=True):
    """For the army that is ashore at an enemy base, or lands there this turn."""

    assault: Plan | None = None
    camp: NonNegativeInt = 0
    reembark: Men = 0
    """Soldiers who go back aboard the blockading ships."""
    recall_sailors: bool = False
    surrender: bool = False


class Orders(_Order, frozen=True):
    """`Orders()` is a turn in which the nation does nothing at all, and leaves its base empty."""

    target: str | None = None
    attack: Fleet = Fleet()
    relief: Fleet = Fleet()
    defence: Fleet = Fleet()
    sortie: bool = False
    """The blockaded ships come out at once, against only those that were already keeping the blockade."""
    players: dict[int, str] = {}

    works: tuple[Work, ...] = ()
    scuttle_prizes: bool = False

    spies: dict[str, Decimal] = {}
    counterspy: Decimal = NOTHING

    recruit: NonNegativeInt = 0
    enlist: dict[int, NonNegativeInt] = {}
    """Soldiers who become the crew of a ship, drawn from the place where that ship is."""
    disband: dict[Place, Men] = {}
    convert: tuple[Place, ...] = ()
    """The places whose landed sailors become soldiers for good."""
    wages: dict[Place, Annotated[int, Field(ge=0, le=100)]] = {}
    """The percentage to pay. These are paid first; what money is left is shared among the others."""
    invasions: dict[str, Invasion] = {}
    sally: Plan | None = None
    recall_sailors: bool = False
    """Sailors in the garrison go back to the ships in port."""
    disband_after_conquest: bool = False
    """Soldiers who take a base are paid off there, instead of going home."""

    abroad: Answers = Answers()
    """In advance, for the attack fleet's council."""
    home: Answers = Answers()
    """In advance, for the council at the nation's own base."""

    def fleet(self, role: Role) -> Fleet:
        return {"attack": self.attack, "relief": self.relief, "defence": self.defence}[role]

    @property
    def sailing(self) -> set[int]:
        """Every ship listed in a fleet."""
        return {*self.attack.ships, *self.relief.ships, *self.defence.ships}

    def role_of(self, ship: int) -> Role:
        return next(role for role in ROLES if ship in self.fleet(role).ships)
