"""Races and their cars, with what the bot must remember in order to run them and what an undo returns to."""

import json
import sqlite3
from collections.abc import Collection
from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel, TypeAdapter

from rules.race import Car, Race, Strength, Track, Wear
from rules.race.circuits import unpack
from rules.race.events import RaceEvent
from storage import journal, tracks
from storage.database import Sql, Value
from storage.games import Game

Pace = Literal["live", "slow"]
Aid = Literal["off", "one-tap", "full"]
"""How much of their driving a person has left to the bot: nothing, the destinations, or everything."""
Pause = Literal["steward", "dispute", "silence"]

UNDO_DEPTH = 20
SELECT_RACE = (
    "SELECT state, control, packed, digest,"
    " (SELECT json_group_object(number, json(state)) FROM cars WHERE game_id = ?1) AS cars"
    " FROM races JOIN tracks ON tracks.id = track_id WHERE game_id = ?1"
)
_CAR = TypeAdapter(Car)


class Seat(BaseModel):
    """What the bot knows of the person in a car."""

    aid: Aid = "off"
    queued_gear: int | None = None
    queued_free: bool = False
    """Whether it cost nothing then, as any gear does in the pit lane."""
    misses: int = 0
    """Turns in a row on which the clock ran out."""
    asked_at: datetime | None = None
    """When the stopwatch of a qualifying lap last started."""
    disputed_in: int | None = None
    """The round of their last dispute."""
    late_in: int | None = None
    """The round in which their time ran out before their turn had come, so that the autopilot is to play it."""
    due: datetime | None = None
    ping_at: datetime | None = None
    """Both only for a driver who is asked again in a round."""
    asked_again: int = 0
    """How many times in this round, as far as the clock knows."""
    repairs: Wear = {}
    """Picked in the box, and waiting for the choice of tyres."""
    lessons: list[str] = []
    """Shown with the question that they have yet to answer."""


class Posted(NamedTuple):
    """A turn, or a round, that has a public message."""

    round: int
    car: int

    @property
    def slot(self) -> str:
        return f"turn-{self.round}-{self.car}"


class Control(BaseModel):
    """How a race is run, which is no business of its rules."""

    pace: Pace = "live"
    seconds: int | None = None
    """For a whole turn; None for the pace's own."""
    title: str | None = None
    parent_id: int | None = None
    """The game that is to hear of the result."""
    bots: int | None = None
    """How many computer drivers join at the start; None for as many as make a small field."""
    skill: Strength = Strength.REGULAR
    seats: dict[int, Seat] = {}
    pause: Pause | None = None
    due: datetime | None = None
    """When the present wait ends."""
    timing: str = ""
    """Names the wait that `due` belongs to."""
    awaited: list[int] = []
    """The cars that the clock knows to be choosing, when everyone does so at once."""
    unhurried: bool = False
    """The last round was the steward's call and not closing time, so turns keep their length."""
    entrants: dict[int, int | None] = {}
    """Who entered each car, and scores with it. Kept once the steward has replaced someone."""
    posted: list[Posted] = []
    """The latest, for an undo to mark."""
    prompted: int | None = None
    """The car whose turn has a public message that is still being edited."""
    undone_to: int | None = None
    """The decision that an undo has reopened, which no aid may answer."""


class Stored(NamedTuple):
    race: Race
    control: Control
    track: Track
    track_digest: str


async def create(sql: Sql, game: Game, race: Race, control: Control, track: Track) -> None:
    await sql.run(
        "INSERT INTO races VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(game.id, await tracks.keep(sql, game.server_id, track), track.name, race.settings.laps),
        *_changing(race, control),
    )


async def load(sql: Sql, game_id: int) -> Stored:
    (row,) = await sql.rows(SELECT_RACE, game_id)
    return revive(row)


def revive(row: sqlite3.Row) -> Stored:
    cars = dict(sorted(json.loads(row["cars"]).items(), key=lambda entry: int(entry[0])))
    race = Race.model_validate({**json.loads(row["state"]), "cars": cars})
    return Stored(race, Control.model_validate_json(row["control"]), unpack(row["packed"]), row["digest"])


async def save(sql: Sql, game_id: int, race: Race, control: Control, before: Race) -> None:
    """Only the cars that differ from `before` are written."""
    await sql.run(
        "UPDATE races SET phase = ?, round = ?, state = ?, control = ? WHERE game_id = ?",
        *(*_changing(race, control), game_id),
    )
    await sql.run_many(
        "DELETE FROM cars WHERE game_id = ? AND number = ?", ((game_id, n) for n in before.cars.keys() - race.cars)
    )
    await sql.run_many(
        "INSERT OR REPLACE INTO cars VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (game_id, n, c.name, c.user, c.lap, c.space, c.gear, c.place, c.out, _CAR.dump_json(c).decode())
            for n, c in race.cars.items()
            if c != before.cars.get(n)
        ),
    )


async def in_qualifying(sql: Sql) -> list[int]:
    rows = await sql.rows(
        "SELECT game_id FROM races JOIN games ON id = game_id WHERE phase = 'qualifying' AND halted_at IS NULL"
    )
    return [game_id for (game_id,) in rows]


def _changing(race: Race, control: Control) -> tuple[Value, ...]:
    return race.phase, race.round, race.model_dump_json(exclude={"cars"}), control.model_dump_json()


# A race's journal and snapshots are numbered by `Race.decisions`: an event is filed under the last snapshot before it
# or any later number, so that all that followed a snapshot can be struck out.


async def keep_undo_point(sql: Sql, game_id: int, race: Race) -> None:
    await journal.keep_snapshot(sql, game_id, race.decisions, race.model_dump_json())
    await sql.run(
        "DELETE FROM snapshots WHERE game_id = ?1"
        " AND turn <= (SELECT turn FROM snapshots WHERE game_id = ?1 ORDER BY turn DESC LIMIT 1 OFFSET ?2)",
        *(game_id, UNDO_DEPTH),
    )


async def go_back(sql: Sql, game_id: int, decision: int) -> Race | None:
    """The last undo point before that decision, with everything since struck out."""
    row = await sql.row(
        "SELECT turn, state FROM snapshots WHERE game_id = ? AND turn < ? ORDER BY turn DESC LIMIT 1", game_id, decision
    )
    if row is None:
        return None
    for table in ("snapshots", "journal"):
        await sql.run(f"DELETE FROM {table} WHERE game_id = ? AND turn >= ?", game_id, row["turn"])
    return Race.model_validate_json(row["state"])


async def drop_undo_points(sql: Sql, game_id: int) -> None:
    await sql.run("DELETE FROM snapshots WHERE game_id = ?", game_id)


async def story(sql: Sql, game_id: int, race: Race) -> list[RaceEvent]:
    """The public events of the turn under way or, when everyone chooses at once, of the round."""
    return await _public_events(
        sql,
        "(turn, id) >= (SELECT turn, id FROM journal WHERE game_id = ?1 AND kind = ?2"
        " ORDER BY turn DESC, id DESC LIMIT 1)",
        game_id,
        "round-began" if race.settings.together else "turn-began",
    )


async def events_of_round(sql: Sql, game_id: int, round_: int) -> list[RaceEvent]:
    rows = await sql.rows("SELECT id FROM journal WHERE game_id = ? AND kind = 'round-began' ORDER BY id", game_id)
    starts = [*(row["id"] for row in rows), 2**62]
    return await _public_events(sql, "id >= ?2 AND id < ?3", game_id, starts[round_ - 1], starts[round_])


async def events_of_kinds(sql: Sql, game_id: int, kinds: Collection[str]) -> list[RaceEvent]:
    return await _public_events(sql, "kind IN (SELECT value FROM json_each(?2))", game_id, json.dumps(list(kinds)))


async def _public_events(sql: Sql, condition: str, game_id: int, *values: Value) -> list[RaceEvent]:
    rows = await sql.rows(
        f"SELECT kind, body FROM journal WHERE game_id = ?1 AND audience = 'public' AND {condition} ORDER BY turn, id",
        *(game_id, *values),
    )
    return [RaceEvent.revive(kind, body) for kind, body in rows]
