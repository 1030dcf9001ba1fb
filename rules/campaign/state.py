"""A campaign as it stands. Its history is in its events, and its catalogue is kept beside it."""

from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum
from typing import Literal, Self

from pydantic import BaseModel, Field

from rules.campaign.deals import Deal
from rules.campaign.encounters import Encounter
from rules.campaign.nations import Nation
from rules.campaign.ships import Wear
from rules.refusals import Refusal, Term


class Settings(BaseModel, frozen=True, extra="forbid"):
    battles: Literal["auto", "played", "reported"] = "auto"
    wait_for_battles: bool = False
    """At the deadline, a battle that nobody has played is waited for instead of being left to the built-in one."""
    income: Decimal = Field(default=Decimal(1), ge=0, le=100, decimal_places=3)
    """The points for each place in the ranking."""
    wear: Wear = Wear.AS_WRITTEN
    garrison: int = Field(default=0, ge=0, le=100_000)
    """The soldiers in each base at the start."""
    turn_limit: int | None = Field(default=None, ge=1)
    truce: int = Field(default=0, ge=0, le=1000)
    """A house rule: in the first so many turns nobody lands at an enemy's base, and none can fall."""
    trade: bool = False
    """A house rule: nations may exchange ships, guns, points and prisoners."""


class Phase(StrEnum):
    """What the campaign waits for. To the public, the council and the battles are both just "resolving"."""

    SETUP = "setup"
    ORDERS = "orders"
    COUNCIL = "council"
    BATTLES = "battles"
    ENDED = "ended"


class Campaign(BaseModel, extra="forbid"):
    settings: Settings = Settings()
    turn: int = 0
    phase: Phase = Phase.SETUP
    nations: dict[str, Nation] = {}
    received: dict[str, int] = {}
    """When each nation's orders last came in this turn."""
    encounters: list[Encounter] = []
    deals: list[Deal] = []
    """This turn's; those that are accepted, in the order in which they were. The list is only ever replaced."""

    @property
    def decision(self) -> str:
        """Names the present wait, so that a late answer or a second deadline cannot land on the next."""
        return f"{self.turn}-{self.phase}"

    @property
    def awaited(self) -> list[str]:
        """The nations being waited for. While a turn resolves this names the combatants, so it is secret."""
        match self.phase:
            case Phase.SETUP:
                names = {name for name, nation in self.nations.items() if not nation.navy.ships}
            case Phase.ORDERS:
                names = {name for name, nation in self.nations.items() if not nation.ready}
            case Phase.COUNCIL:
                names = {side.nation for met in self.encounters for side in met.sides if not side.ready}
            case _:
                names = {name for met in self.encounters for name in met.awaited}
        return sorted(names)

    @property
    def resolving(self) -> bool:
        return self.phase in (Phase.COUNCIL, Phase.BATTLES)

    @property
    def under_truce(self) -> bool:
        return self.turn <= self.settings.truce

    def fork(self) -> Self:
        """A copy that is safe to change. Its nations are in order of name, however they were stored."""
        nations = {name: self.nations[name].fork() for name in sorted(self.nations)}
        encounters = [met.fork() for met in self.encounters]
        return self.model_copy(update={"nations": nations, "received": dict(self.received), "encounters": encounters})

    def count_ships_abroad(self) -> None:
        """A design's own limit holds under every flag: there is one Santísima Trinidad, whoever has it."""
        limited = [
            (name, ship.design)
            for name, nation in sorted(self.nations.items())
            for ship in nation.navy.ships.values()
            if ship.design.limit
        ]
        for name, nation in self.nations.items():
            nation.navy.abroad = tuple(design.code for flag, design in limited if design.nation == name != flag)

    def is_silent(self, captained: Iterable[str]) -> bool:
        """None of those nations has sent anything. A turn that closes so is followed by a pause."""
        nations = [self.nations[name] for name in captained]
        return self.phase is Phase.ORDERS and not any(nation.orders or nation.ready for nation in nations)

    def rivals(self, name: str) -> tuple[str, ...]:
        return tuple(sorted(set(self.nations) - {name}))

    def encounter_at(self, base: str) -> Encounter | None:
        return next((met for met in self.encounters if met.base == base), None)

    def nation(self, name: str) -> Nation:
        if name not in self.nations:
            raise Refusal("campaign-nation-absent", nation=Term("nation", name))
        return self.nations[name]

    def blockader(self, base: str) -> str | None:
        return next((name for name, nation in self.nations.items() if nation.blockades(base)), None)

    def invaders(self, base: str) -> list[str]:
        """The nations with an army ashore at a base."""
        return sorted(name for name, nation in self.nations.items() if base in nation.invaded)

    def receipt(self, name: str) -> tuple[bool, int, str]:
        """Sorts nations by when their orders came; those who sent none are last."""
        return name not in self.received, self.received.get(name, 0), name
