"""Races set up in the middle, on the plain board whose spaces can be counted in the head."""

import json
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from presentation.race.lessons import LESSONS
from rules.dice import Dice
from rules.events import PUBLIC
from rules.race import RECOMMENDED, Part, Question
from rules.race.car import Wait
from rules.race.events import RoundBegan, TurnBegan
from rules.race.state import Plan
from services.race import announcing
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from storage import drivers, games
from tests.foundation.toy import within
from tests.race.play.player import open_race
from tests.race.rules.table import board, space
from tests.simulator import said


@contextmanager
def gear_dice(*values, black=15):
    """The next gear dice show these, and later ones their lowest face. Black dice all show `black`."""
    left = list(values)

    def face(self, die, key):
        if isinstance(die, int):
            return int(key.split("/")[2]) if key.startswith("grid") else black
        return left.pop(0) if left else die[0]

    with patch.object(Dice, "_face", face):
        yield
    assert not left, f"dice left over: {left}"


@contextmanager
def keyed_gear_dice(by_car):
    """For dice that are met twice: each car always rolls this if its die has that face, and else the lowest."""

    def face(self, die, key):
        if isinstance(die, int):
            return int(key.split("/")[2]) if key.startswith("grid") else 15
        wanted = by_car.get(int(key.split("/")[3]))
        return wanted if wanted in die else die[0]

    with patch.object(Dice, "_face", face):
        yield


def car(row, lane=1, gear=3, lap=1, tyres_on=None, **wear):
    fields = {"space": space((row, lane)), "gear": gear, "lap": lap}
    fields["wear"] = RECOMMENDED | {Part(part): points for part, points in wear.items()}
    return fields | ({"tyres": tyres_on} if tyres_on else {})


async def open_plain_race(sim, *members, **options):
    """The last to join takes pole."""

    async def plain(*_):
        return board()

    with patch("services.race.lobby.find_circuit", plain), gear_dice():
        await open_race(sim, *members, **options)


async def arrange(sim, members, *cars, teams=(), knowing=LESSONS, **options):
    """Round 5 is beginning: the cars stand as given, in order of joining, and the first must choose a gear."""
    await open_plain_race(sim, *members, bots=len(cars) - len(members), **options)

    async def work(tx):
        loaded = await LoadedRace.load(tx, await games.latest_in(tx.sql, sim.channel.id, "race"))
        announcing.withdraw_prompt(loaded)
        await tx.sql.run("DELETE FROM snapshots")
        for member in members:
            await drivers.add_lessons(tx.sql, member.id, knowing)
        race = loaded.race = loaded.race.fork()
        for number, fields in enumerate(cars, 1):
            team = "Team" if number in teams else None
            race.cars[number] = replace(race.cars[number], turn=None, wait=None, team=team, **fields)
        race.round, race.to_play, race.decisions = 5, tuple(race.cars)[1:], race.decisions + 1
        race.cars[1].wait = Wait(race.decisions, Question.GEAR)
        people = [number for number, car in race.cars.items() if car.user and race.settings.together]
        race.plans = {number: Plan(race.next_decision()) for number in people}
        began = [RoundBegan(audience=PUBLIC, round=n, order=()) for n in range(2, 6)]
        await tx.record(loaded.game, loaded.stored.decisions, [*began, TurnBegan(audience=PUBLIC, car=1, round=5)])
        loaded.story = [*began[-1:] * race.settings.together, TurnBegan(audience=PUBLIC, car=1, round=5)]
        await save_changes(loaded)

    await within(sim, work)


def scene(sim, message):
    """What a message's picture shows."""
    return json.loads(sim.picture(getattr(message, "message", message)))["scene"]


def fresh(sim, message):
    return next(now for now in sim.public() if now.id == message.id)


async def refused(sim, attempt):
    """The words of a reply that only its caller saw, and that left everything as it was."""
    saved, public = sim.saved(), [message.content for message in sim.public()]
    result = await attempt
    assert result.response.ephemeral
    assert sim.saved() == saved
    assert [message.content for message in sim.public()] == public
    return said(result)
