"""How long people wait in a race: `python -m benchmarks.race_night [order] [together] [slow-order] [slow-together]`.

Simulated people race two laps of Valdeluz through the real cogs, on a simulated clock. They find out what to do from
the messages alone. They take the autopilot's gear and destination A, and queue their next gear whenever they can.

In a live race every decision takes ten seconds. In a slow one each person looks three times a day, at a random moment
within an hour of 09:00, 14:00 and 21:00, and does all that they can; the clock stops from 23:00 to 08:00.
"""

import asyncio
import random
import sqlite3
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from presentation.race.pictures import BoardPicture
from presentation.race.replay import LapChart, Replay
from rules.race.driver.gearbox import choose_gear
from rules.race.together import as_seen, on_a_clear_road
from storage import races
from tests.race.play.player import QUESTIONS, actions, is_over, latest, open_race
from tests.simulator import START, Simulator, replies, simulate

DECISION = 10
LOOKS = (9, 14, 21)
DECISIONS = (*QUESTIONS, "race-queue")


class Field(NamedTuple):
    people: int
    pace: str
    turns: str
    seeds: int
    target: str


FIELDS = {
    "order": Field(10, "live", "order", 1, "80 min"),
    "together": Field(10, "live", "together", 1, "40 min, 60 public messages"),
    "slow-order": Field(6, "slow", "order", 1, "none"),
    "slow-together": Field(6, "slow", "together", 3, "20 days"),
}


class Person:
    def __init__(self, sim: Simulator, name: str, number: int) -> None:
        self.sim, self.member, self.number = sim, sim.member(name), number
        self.thinking_about: Any = None
        self.may_queue = False
        self.decisions = 0

    async def look(self, channel: list[Any]) -> bool:
        """Whether there is anything to decide."""
        if self.thinking_about is None and (message := next(filter(self._asks_me, channel), None)):
            self.may_queue = True
            self.thinking_about = message if actions(message, QUESTIONS) else await self._open(message)
        elif (
            self.thinking_about is None and self.may_queue and (result := next(filter(self._has_moved, channel), None))
        ):
            self.may_queue = False
            self.thinking_about = await self._open(result)
        return self.thinking_about is not None

    def _asks_me(self, message: Any) -> bool:
        return self.member.mention in message.content and bool(message.attachments and message.components)

    def _has_moved(self, message: Any) -> bool:
        """The latest turn's result, or the round's message, tells of their roll."""
        return bool(actions(message, "race-turn")) and f"**{self.member.name}** " in message.content.partition("✅")[0]

    async def _open(self, message: Any) -> Any:
        return self._question(await self.member.click(message, custom_id=actions(message, "race-turn")[0]))

    async def decide(self) -> None:
        message, self.thinking_about = self.thinking_about, None
        choices = actions(message, DECISIONS)
        if choices[0].startswith(("race-gear", "race-queue")):
            gear = self._gear(queued=choices[0].startswith("race-queue"))
            field = 2 if choices[0].startswith("race-queue") else 5
            choices = [choice for choice in choices if choice.split(":")[field] == str(gear)] or choices
        self.decisions += 1
        reply = self._question(await self.member.click(message, custom_id=choices[0]))
        if reply is not None and actions(reply, QUESTIONS):
            self.thinking_about, self.may_queue = reply, True

    def _question(self, result: Any) -> Any:
        return next((reply for reply in replies(result) if reply.ephemeral and actions(reply, DECISIONS)), None)

    def _gear(self, *, queued: bool) -> int:
        with closing(sqlite3.connect(self.sim.config.database)) as connection:
            connection.row_factory = sqlite3.Row
            race, _, track, _ = races.revive(connection.execute(races.SELECT_RACE, [1]).fetchone())
        seen = on_a_clear_road(race, self.number) if queued else as_seen(race, self.number)
        return choose_gear(seen, track, seen.cars[self.number])


def channel(sim: Simulator) -> list[Any]:
    """What a phone shows of it."""
    return list(islice(latest(sim), 3))


async def live(sim: Simulator, people: list[Person]) -> None:
    while not is_over(sim):
        shown = channel(sim)
        thinking = [person for person in people if await person.look(shown)]
        await sim.wait(seconds=DECISION)
        for person in thinking:
            await person.decide()


def looks(people: list[Person], luck: random.Random) -> Iterator[tuple[datetime, Person]]:
    for day in count():
        for hour in LOOKS:
            moments = sorted(START + timedelta(days=day, hours=hour + luck.uniform(-1, 1)) for _ in people)
            yield from zip(moments, luck.sample(people, len(people)), strict=True)


async def slow(sim: Simulator, people: list[Person], luck: random.Random) -> None:
    for moment, person in looks(people, luck):
        await sim.wait_until(moment)
        while not is_over(sim) and await person.look(list(islice(latest(sim), 12))):
            await person.decide()
        if is_over(sim):
            return


async def race(folder: Path, field: Field, seed: str) -> timedelta:
    async with simulate(folder / f"{seed}.db", seed=seed, start=START + timedelta(hours=8)) as sim:
        await sim.member("Admin", admin=True).slash(sim.channel, "settings", timezone="UTC", quiet="23:00-08:00")
        people = [Person(sim, f"Driver {number}", number) for number in range(1, field.people + 1)]
        await open_race(sim, *(person.member for person in people), pace=field.pace, turns=field.turns)
        began = sim.now
        await (live(sim, people) if field.pace == "live" else slow(sim, people, random.Random(seed)))
        took: timedelta = sim.now - began
        ((turns, finished),) = sim.query("SELECT sum(state ->> 'turns'), count(place) FROM cars")
        missed = sum("⏰" in message.content and "your turn" in message.content for message in sim.public())
        print(
            f"  {length(took)}: {turns} turns, {sum(person.decisions for person in people)} decisions,",
            f"{finished} finishers, {len(sim.public())} public messages, {missed} reminders",
            flush=True,
        )
        return took


def length(took: timedelta) -> str:
    return f"{took / timedelta(days=1):.1f} days" if took.days else f"{took / timedelta(minutes=1):.0f} min"


async def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        for picture in (BoardPicture, LapChart, Replay):  # nobody here looks at them
            stack.enter_context(patch.object(picture, "render", lambda _: b"picture"))
        for name in names or FIELDS:
            field = FIELDS[name]
            print(f"{name}: {field.people} people (target: {field.target})", flush=True)
            times = [await race(Path(folder), field, f"{name}-{seed}") for seed in range(field.seeds)]
            if times[1:]:
                print(f"  mean: {length(timedelta(seconds=statistics.mean(t.total_seconds() for t in times)))}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
