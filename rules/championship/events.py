"""What happens in a season. All of it is public: the only secret, a car's set-up, raises no event."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel

from rules.championship.season import Driver, GrandPrix, Season
from rules.events import Event

PostponedFor = Literal["too_few", "too_late", "unfinished", "not_opened"]


class Who(BaseModel, frozen=True):
    name: str
    user: int | None

    @classmethod
    def among(cls, drivers: list[Driver]) -> tuple[Self, ...]:
        return tuple(map(cls.of, drivers))

    @classmethod
    def of(cls, driver: Driver) -> Self:
        return cls(name=driver.name, user=driver.user)


class Round(BaseModel, frozen=True):
    id: int
    number: int
    circuit: str

    @classmethod
    def of(cls, season: Season, race: GrandPrix) -> Self:
        return cls(id=race.id, number=season.number(race), circuit=race.circuit)


class SeasonEvent(Event, frozen=True):
    pass


class Founded(SeasonEvent, frozen=True):
    pass


class Amended(SeasonEvent, frozen=True):
    """The calendar or the regulations."""


class ZoneChanged(SeasonEvent, frozen=True):
    zone: str
    drivers: tuple[Who, ...]


class HandedOver(SeasonEvent, frozen=True):
    organiser: int


class Entered(SeasonEvent, frozen=True):
    driver: Who


class Left(SeasonEvent, frozen=True):
    driver: Who


class Linked(SeasonEvent, frozen=True):
    """An entry made by name now has an account."""

    driver: Who
    entry: str


class JoinedTeam(SeasonEvent, frozen=True):
    driver: Who
    team: str


class TeamBackdated(SeasonEvent, frozen=True):
    driver: Who
    team: str
    race: Round


class SignUpClosed(SeasonEvent, frozen=True):
    drivers: int
    unpaired: tuple[Who, ...]


class RaceAnnounced(SeasonEvent, frozen=True):
    race: Round
    drivers: tuple[Who, ...]
    warned: tuple[Who, ...]
    """Those whom missing it would disqualify."""


class CheckInOpened(SeasonEvent, frozen=True):
    race: Round


class GraceBegan(SeasonEvent, frozen=True):
    race: Round
    until: datetime
    drivers: tuple[Who, ...]


class RaceStarted(SeasonEvent, frozen=True):
    race: Round
    missing: tuple[Who, ...]
    spare: tuple[Who, ...] = ()
    """Only in the journals of seasons that had no heats: those for whom the grid had no place."""


class RacePostponed(SeasonEvent, frozen=True):
    race: Round
    cause: PostponedFor


class ResultAwaited(SeasonEvent, frozen=True):
    race: Round


class ClosingSoon(SeasonEvent, frozen=True):
    race: Round
    closes: datetime


class ClosingTime(SeasonEvent, frozen=True):
    race: Round


class RaceScored(SeasonEvent, frozen=True):
    race: Round
    corrected: bool


class SheetRead(SeasonEvent, frozen=True):
    scored: tuple[Round, ...]
    corrected: tuple[Round, ...]
    entered: tuple[Who, ...]
    crowded: tuple[str, ...]
    """Teams of more than two, which may be a slip or a substitute."""


class TakenBack(SeasonEvent, frozen=True):
    race: Round
    scored: bool
    """Whether it has an earlier result again."""


class Penalised(SeasonEvent, frozen=True):
    driver: Who
    races: tuple[Round, ...]
    """One at most."""
    points: int
    places: int
    """With neither points nor places, it is disqualification from the race."""
    reason: str


class PenaltyLifted(Penalised, frozen=True):
    pass


class Declined(SeasonEvent, frozen=True):
    driver: Who
    race: Round


class Coming(SeasonEvent, frozen=True):
    """After having declined."""

    driver: Who
    race: Round


class Substituted(SeasonEvent, frozen=True):
    driver: Who
    substitute: Who
    race: Round
    scores: Literal["driver", "team", "nobody"]


class SubstituteCancelled(SeasonEvent, frozen=True):
    driver: Who
    race: Round


class RaceVoided(SeasonEvent, frozen=True):
    race: Round
    reason: str


class Excused(SeasonEvent, frozen=True):
    driver: Who
    race: Round
    reason: str


class Warned(SeasonEvent, frozen=True):
    """One more absence would disqualify."""

    driver: Who
    absences: int


class Disqualified(SeasonEvent, frozen=True):
    driver: Who
    cause: Literal["first_races", "too_many"]
    absences: int


class Requalified(SeasonEvent, frozen=True):
    """A correction or an excuse has taken away the absence that disqualified."""

    driver: Who


class Expelled(SeasonEvent, frozen=True):
    driver: Who
    reason: str


class Reinstated(SeasonEvent, frozen=True):
    driver: Who
    reason: str


class VoteOpened(SeasonEvent, frozen=True):
    race: Round
    starts: datetime


class VoteRejected(SeasonEvent, frozen=True):
    race: Round


class VoteLapsed(SeasonEvent, frozen=True):
    race: Round


class DateMoved(SeasonEvent, frozen=True):
    race: Round
    starts: datetime
    drivers: tuple[Who, ...]


class DateRecorded(SeasonEvent, frozen=True):
    """Of a race already played."""

    race: Round
    starts: datetime


class TitleWithdrawn(SeasonEvent, frozen=True):
    champions: tuple[Who, ...]
    reopened: bool


class SeasonEnded(SeasonEvent, frozen=True):
    champions: tuple[Who, ...]
    teams: tuple[str, ...]
