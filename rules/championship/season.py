"""A season: its regulations, who has entered, and each Grand Prix of the calendar."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime, time, timedelta
from enum import StrEnum
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, model_validator

from rules.quiet import QuietHours
from rules.race.car import Wear
from rules.race.finish import POINTS
from rules.race.track import Forecast
from rules.reading import fold, nearest, printable
from rules.refusals import Refusal

MAX_DRIVERS = 40
MAX_RACES = 24
MAX_NAME = 40
GRID_PLACES = 10
TEAM_SIZE = 2

Mark = int | Literal["out", "disqualified", "absent", "excused"]
"""What a driver has from one race: a position, or the reason for having none."""
TOOK_NO_START = ("absent", "excused")
SLOW_TURN = 3600
"""Seconds. A turn this long is for a slow race, and a shorter one for a live race."""


class Regulations(BaseModel, frozen=True):
    """The defaults are the rulebook's championship, in which every result counts and nobody is disqualified."""

    best: int | None = None
    first_absences: int | None = None
    total_absences: int | None = None
    start: time = time(18)
    grace: timedelta = timedelta(minutes=15)
    closing: time | None = None
    teams: bool = False
    points: tuple[int, ...] = POINTS
    seconds: int | None = None
    """For a whole turn, in the races of the pace that it suits."""
    hints: bool = True

    def points_for(self, mark: Mark | None) -> int:
        return self.points[mark - 1] if isinstance(mark, int) and mark <= len(self.points) else 0

    def seconds_for(self, race: "Fixture") -> int | None:
        return self.seconds if self.seconds and (self.seconds >= SLOW_TURN) == race.slow else None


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
    slow: bool = False
    together: bool = False
    weather: Forecast | None = None
    bots: int = 0


class Outcome(BaseModel):
    """Where a race stands, and its result if it has one."""

    stage: Stage = Stage.SCHEDULED
    marks: dict[int, Mark] = {}
    """By driver, from the start on. Someone who had not yet joined, or was already disqualified, has none."""
    tables: dict[int, int] = {}
    """Each starter's table or heat, from 0, if there were several."""
    guests: dict[int, str] = {}
    """The names of those in `marks` who took a place and are not in the championship."""


class Heat(BaseModel):
    """One race that the bot runs. Most Grands Prix have just the one."""

    id: int
    drivers: list[int]
    channel: int | None = None
    """None while its thread is being opened."""
    run_as: int | None = None
    """The game that is its race."""
    marks: dict[int, Mark] | None = None
    """Once it has ended. Empty if it was abandoned."""
    computers: dict[str, Mark] = {}


class Substitute(BaseModel):
    name: str
    user: int | None = None
    scores_for_driver: bool = False
    """Otherwise for the team alone."""
    setup: Wear | None = None


class Penalty(BaseModel, frozen=True):
    driver: int
    team: str | None = None
    race: int | None = None
    points: int = 0
    places: int = 0
    disqualified: bool = False
    reason: str = ""


class Earlier(Outcome):
    """What a result replaced."""

    penalties: list[Penalty] = []
    """Those that changed its classification."""


class GrandPrix(Fixture, Outcome):
    id: int
    """Never reused, so that an old button cannot answer for another race. People see the round number instead."""
    waits_until: datetime | None = None
    """The end of check-in or of the grace."""
    checked_in: list[int] = []
    declined: set[int] = set()
    excused: set[int] = set()
    substitutes: dict[int, Substitute] = {}
    heats: list[Heat] = []
    teams: dict[int, str | None] = {}
    """Whom each driver raced for. One who is not listed has not changed team since."""
    earlier: list[Earlier] = []
    """The latest last."""

    @model_validator(mode="before")
    @classmethod
    def _heat_for_a_race_stored_without(cls, stored: Any) -> Any:
        if isinstance(stored, dict) and stored.get("run_as") and not stored.get("heats"):
            drivers = stored.get("checked_in", [])[:GRID_PLACES]
            return stored | {"heats": [Heat(id=stored["id"], drivers=drivers, run_as=stored["run_as"])]}
        return stored

    @property
    def run_as(self) -> int | None:
        """The game that is its first heat."""
        return self.heats[0].run_as if self.heats else None

    @property
    def settled(self) -> bool:
        return self.stage in (Stage.HELD, Stage.VOID)

    def outcome(self) -> Outcome:
        return Outcome.model_validate(self.model_dump(include=set(Outcome.model_fields)))

    def set_outcome(self, new: Outcome) -> None:
        self.stage, self.marks, self.tables, self.guests = new.stage, new.marks, new.tables, new.guests

    def by_table(self, marks: Mapping[int, Mark]) -> dict[int, dict[int, Mark]]:
        """The marks of those who took the start."""
        tables: dict[int, dict[int, Mark]] = {table: {} for table in sorted(set(self.tables.values()))}
        for who, mark in marks.items():
            if mark not in TOOK_NO_START:
                tables.setdefault(self.tables.get(who, 0), {})[who] = mark
        return tables

    def at_the_wheel(self, driver: Driver) -> Driver:
        """The driver's entry, with the name and account of the substitute if there is one."""
        other = self.substitutes.get(driver.id)
        return (
            driver.model_copy(update={"name": other.name, "user": other.user, "setup": other.setup})
            if other
            else driver
        )

    def own_mark(self, driver: Driver, marks: Mapping[int, Mark]) -> Mark | None:
        """A driver who sent a substitute is excused, and has the result only if it was agreed so."""
        other, mark = self.substitutes.get(driver.id), marks.get(driver.id)
        return "excused" if other and (mark == "absent" or not other.scores_for_driver) else mark

    def team_of(self, driver: Driver) -> str | None:
        return self.teams.get(driver.id, driver.team)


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
    quiet: str | None = None
    """The server's quiet hours."""
    regulations: Regulations = CLUB
    fee: str = ""
    prizes: str = ""
    sign_up_by: datetime | None = None
    sign_up_closed: bool = False
    drivers: list[Driver] = []
    calendar: list[GrandPrix] = []
    vote: Vote | None = None
    penalties: list[Penalty] = []
    abandoned: bool = False
    """Ended by the organiser before it had any race."""
    last_id: int = 0

    @model_validator(mode="after")
    def _teams_for_races_stored_without(self) -> Self:
        for race in self.calendar:
            if self.regulations.teams and race.stage is Stage.HELD and "teams" not in race.model_fields_set:
                race.teams = {driver.id: driver.team for driver in self.drivers}
        return self

    @property
    def clock(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    @property
    def quiet_hours(self) -> QuietHours:
        return QuietHours.stored(self.quiet, self.zone)

    @property
    def over(self) -> bool:
        return all(race.settled for race in self.calendar) if self.calendar else self.abandoned

    @property
    def signing_up(self) -> bool:
        return not self.sign_up_closed and not self.over

    @property
    def length(self) -> int:
        """Without the void races."""
        return sum(race.stage is not Stage.VOID for race in self.calendar)

    @property
    def results_that_count(self) -> int | None:
        """None if all of them do, as the best 5 of 3 would."""
        best = self.regulations.best
        return None if best and self.calendar and best >= self.length else best

    def names_in(self, race: GrandPrix) -> dict[int, str]:
        """Who drove for each of its marks."""
        return {driver.id: race.at_the_wheel(driver).name for driver in self.drivers} | race.guests

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def held(self) -> list[GrandPrix]:
        return self.as_run(Stage.HELD)

    def as_run(self, *stages: Stage) -> list[GrandPrix]:
        """In the order in which they were run, which a moved date can make differ from the calendar's."""
        races = [race for race in self.calendar if race.stage in stages]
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

    def driver(self, driver_id: int) -> Driver:
        for driver in self.drivers:
            if driver.id == driver_id:
                return driver
        raise Refusal("championship-entry-gone")

    def seat_of(self, user: int, race: GrandPrix) -> Driver:
        """The entry that the user drives for in that race: their own, or the one that they are a substitute for."""
        for driver in self.drivers:
            if race.at_the_wheel(driver).user == user:
                return driver
        raise Refusal(
            "championship-substituted", name=race.at_the_wheel(self.driver_of(user)).name, round=self.number(race)
        )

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
    if is_a_mention(name):
        raise Refusal("championship-name-is-a-mention")
    return name


def is_a_mention(name: str) -> bool:
    """Which a table or a picture could show only as a number."""
    return bool(re.fullmatch(r"<(?:@[!&]?|#)\d+>", name.strip()))
