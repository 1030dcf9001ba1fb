"""Battles and medals, credited to the people who sailed the ships."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.campaign.battle import Fate
from rules.campaign.nations import ShipName
from rules.campaign.news.record import Sailed, Served
from rules.campaign.news.sea import BattleFought
from rules.campaign.posts import Person
from rules.events import REFEREE


def credit(battle: BattleFought, holder: Callable[[Person | None], Person | None]) -> list[Served]:
    """`holder` says who answers for a ship, given whoever it was given to; the rules do not know a nation's people."""
    sailed: dict[Person, list[Sailed]] = {}
    for outcome in battle.ships:
        if person := holder(battle.players.get(outcome.before.id)):
            ship = Sailed(ship=ShipName.of(outcome.before), fate=outcome.fate, medals=outcome.medals)
            sailed.setdefault(person, []).append(ship)
    facts = battle.model_dump(include={"turn", "nation", "base", "enemy"}) | {"result": battle.result}
    return [Served(audience=REFEREE, person=person, ships=ships, **facts) for person, ships in sailed.items()]


@dataclass(frozen=True)
class ServiceRecord:
    """One person's battles for one nation."""

    person: Person
    nation: str
    battles: tuple[Served, ...]

    @property
    def medals(self) -> int:
        return sum(one.medals for battle in self.battles for one in battle.ships)

    @property
    def victories(self) -> int:
        return sum(battle.result == "victory" for battle in self.battles)

    @property
    def ships_lost(self) -> int:
        return sum(one.fate is not Fate.KEPT for battle in self.battles for one in battle.ships)

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.medals, self.victories, len(self.battles)


def service_records(served: Iterable[Served]) -> list[ServiceRecord]:
    """The most decorated first."""
    battles: dict[tuple[Person, str], list[Served]] = {}
    for battle in served:
        battles.setdefault((battle.person, battle.nation), []).append(battle)
    records = [ServiceRecord(person, nation, tuple(fought)) for (person, nation), fought in battles.items()]
    return sorted(records, key=lambda record: record.merit, reverse=True)
