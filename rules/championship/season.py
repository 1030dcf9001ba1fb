"""A season: its regulations, who has entered, and each Grand Prix of the calendar."""

import unicodedata
from datetime import datetime, time, timedelta
from enum import StrEnum
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from rules.race.car import Wear
from rules.reading import fold, nearest, printable
from rules.refusals import Refusal

MAX_DRIVERS = 40
MAX_RACES = 24
MAX_NAME = 40
GRID_PLACES = 10
TEAM_SIZE = 2

Mark = int | Literal["out", "absent", "excused"]
"""What a driver has from one race: a position, or the reason for having none."""


class Regulations(BaseModel, frozen=True):
    """The defaults are the rulebook's championship, in which every result counts and nobody is disqualified."""

    best: int | None = None
    first_absences: int | None = None
    total_absences: int | None = None
    start: time = time(18)
    grace: timedelta = timedelta(minutes=15)
    closing: time | None = None
    teams: bool = False


# The club's regulations end a race when the premises close, but do not say when that is.
CLUB = Regulations(best=5, first_absences=3, total_absences=4, closing=time(22))


class Driver(BaseModel):
    id: int
    name: str
    user: int | None = None
    """None for someone who is not on Discord."""
    team: str | None = None
    paid: bool = False
    expelled: bool = False
    pardoned: set[int] = set()
    """The races missed before being reinstated."""
    setup: Wear | None = None
    """Secret, and used in every race until the driver changes it."""


class Stage(StrEnum):
    SCHEDULED = "scheduled"
    ANNOUNCED = "announced"
    CHECK_IN = "check_in"
    GRACE = "grace"
    RACING = "racing"
    LAST_CALL = "last_call"
    LAST_ROUND = "last_round"
    ON_THE_BOARD = "on_the_board"
    POSTPONED = "postponed"
    HELD = "held"
    VOID = "void"


ON_TRACK = (Stage.RACING, Stage.LAST_CALL, Stage.LAST_ROUND)
CHECKING_IN = (Stage.CHECK_IN, Stage.GRACE)


class Fixture(BaseModel):
    """A line of the calendar, as the organiser gives it."""

    circuit: str
    starts: datetime | None = None
    laps: int = 2
    qualifying: bool = False
    on_board: bool = False
    """Played at a table, with the result typed in."""


class GrandPrix(Fixture):
    id: int
    """Never reused, so that an old button cannot answer for another race. People see the round number instead."""
    stage: Stage = Stage.SCHEDULED
    waits_until: datetime | None = None
    """The end of check-in or of the grace."""
    run_as: int | None = None
    """The game that is its race, if the bot runs it."""
    checked_in: list[int] = []
    excused: set[int] = set()
    marks: dict[int, Mark] = {}
    """By driver, from the start on. Someone who had not yet joined, or was already disqualified, has none."""

    @property
    def settled(self) -> bool:
        return self.stage in (Stage.HELD, Stage.VOID)


class Vote(BaseModel):
    id: int
    race: int
    starts: datetime
    lapses: datetime
    agreed: set[int] = set()


class Season(BaseModel):
    name: str
    organiser: int
    zone: str = "UTC"
    regulations: Regulations = CLUB
    fee: str = ""
    prizes: str = ""
    sign_up_by: datetime | None = None
    sign_up_closed: bool = False
    drivers: list[Driver] = []
    calendar: list[GrandPrix] = []
    vote: Vote | None = None
    abandoned: bool = False
    """Ended by the organiser before it had any race."""
    last_id: int = 0

    @property
    def clock(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    @property
    def over(self) -> bool:
        return all(race.settled for race in self.calendar) if self.calendar else self.abandoned

    @property
    def signing_up(self) -> bool:
        return not self.sign_up_closed and not self.over

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def held(self) -> list[GrandPrix]:
        """In the order in which they were run, which a moved date can make differ from the calendar's."""
        races = [race for race in self.calendar if race.stage is Stage.HELD]
        if all(race.starts for race in races):
            races.sort(key=lambda race: race.starts.timestamp() if race.starts else 0)
        return races

    def number(self, race: GrandPrix) -> int:
        return [other.id for other in self.calendar].index(race.id) + 1

    def race(self, race_id: int) -> GrandPrix:
        for race in self.calendar:
            if race.id == race_id:
                return race
        raise Refusal("championship-race-gone")

    def race_called(self, typed: str) -> GrandPrix:
        """By its round number, or by its circuit if the season goes there once."""
        wanted = fold(typed).removeprefix("gp").strip()
        found = [
            race
            for number, race in enumerate(self.calendar, 1)
            if wanted in (str(number), fold(race.circuit), fold(f"{number} · {race.circuit}"))
        ]
        if len(found) != 1:
            raise Refusal("championship-no-such-race", text=typed[:MAX_NAME], races=len(self.calendar))
        return found[0]

    def driver_of(self, user: int) -> Driver:
        for driver in self.drivers:
            if driver.user == user:
                return driver
        raise Refusal("championship-not-entered")

    def find(self, typed: str) -> Driver | None:
        """By the whole name, or by a mention."""
        names = {fold(typed), typed.strip()}
        return next((each for each in self.drivers if names & {fold(each.name), f"<@{each.user}>"}), None)

    def driver_called(self, typed: str) -> Driver:
        """By the whole name, or by whole words of it that no other driver has."""
        if driver := self.find(typed):
            return driver
        words = set(fold(typed).split())
        matches = [driver for driver in self.drivers if words and words <= set(fold(driver.name).split())]
        if len(matches) == 1:
            return matches[0]
        typed = typed[:MAX_NAME]
        if matches:
            raise Refusal("championship-driver-ambiguous", name=typed, drivers=[each.name for each in matches[:4]])
        if meant := nearest(typed, (driver.name for driver in self.drivers)):
            raise Refusal("championship-driver-misspelt", name=typed, meant=meant)
        raise Refusal("championship-no-such-driver", name=typed)


def tidy_name(typed: str) -> str:
    """On one line, with its accents composed, since a font draws a loose one beside its letter."""
    letters = (" " if unicodedata.category(c) == "Cc" else c for c in unicodedata.normalize("NFC", printable(typed)))
    name = " ".join("".join(letters).split())
    if not fold(name) or len(name) > MAX_NAME:
        raise Refusal("championship-bad-name", limit=MAX_NAME)
    return name
