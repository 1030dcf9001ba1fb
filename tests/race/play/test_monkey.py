"""People who type anything and press any button, old or new, get a reply or a refusal, and the race still ends."""

import random
from datetime import UTC, datetime

import pytest

import bot
from cogs.race import Races
from presentation.actions import read_action
from presentation.messages import Menu, Message, Update
from presentation.text import Text
from rules.race import Forecast, Grid, Phase, Strength, Tyre
from rules.refusals import Refusal
from services.app import App
from services.callers import Caller, Tap
from services.race import DEADLINE_HANDLERS, aids, controls, driving, joining, lobby, next_gear, public_views
from storage import deadlines, games, races

STEPS = 80
"""After these, everyone falls silent."""
PEOPLE = [
    Caller(number, f"Person {number}", 1, 1, Text(language)) for number, language in enumerate(("en", "es", "en"), 1)
]


class Monkey:
    def __init__(self, database, seed):
        self.chance, self.now, self.taps = random.Random(seed), datetime(2026, 1, 1, tzinfo=UTC), []
        self.app = App(bot.Config(database=database), {"race": DEADLINE_HANDLERS}, lambda: self.now)

    async def attempt(self, caller, service, *arguments):
        try:
            async with self.app.transaction() as tx:
                reply = await service(tx, caller, *arguments)
        except Refusal as refusal:
            caller.t.refusal(refusal)  # raises if it has no words
            return
        reply = reply.message if isinstance(reply, Update) else reply
        self.note(tx, [reply] if isinstance(reply, Message) else reply if isinstance(reply, list) else [])

    def note(self, tx, replies=()):
        letters = [
            Message.model_validate_json(letter.message)
            for letter in tx.effects.outgoing
            if letter.operation != "disarm"
        ]
        for message in (*replies, *letters):
            assert message.text
            for row in message.rows:
                if isinstance(row, Menu):
                    self.taps.append((row.action, (self.chance.choice(row.options).value,)))
                else:
                    self.taps += [(button.action, ()) for button in row]

    async def press(self):
        action, chosen = self.chance.choice(self.taps[-self.chance.choice((2, 5, 5, 200)) :])
        action = read_action(action)
        for caller in self.chance.sample(PEOPLE, 3):
            if action.name not in ("race-retire", "race-autopilot") or self.chance.random() < 0.1:
                await self.attempt(caller, Races.actions[type(action)], Tap(action, chosen))

    async def type(self):
        pick = self.chance.choice
        commands = [
            *[
                (service,)
                for service in (controls.pause, controls.undo, aids.retire, public_views.status, public_views.board)
            ],
            *[(controls.resume,)] * 4,
            (controls.dispute, "No!"),
            (aids.turns_by_dm, True),
            (joining.replace, pick("345"), *pick(((None, None), (3, "Person 3")))),
            (public_views.log, None),
            (driving.gear, pick(range(8))),
            (driving.move, pick("ABZ")),
            (driving.tyres, pick(list(Tyre))),
            (next_gear.queue, pick((None, *range(7)))),
            (aids.autopilot, pick(("off", "off", "one-tap", "full"))),
        ]
        await self.attempt(pick(PEOPLE), *pick(commands))

    async def wait(self):
        async with self.app.transaction() as tx:
            deadline = (await deadlines.of_game(tx.sql, 1))[0]
        self.now = max(self.now, deadline.due)
        async with self.app.transaction() as tx:
            await deadlines.clear(tx.sql, deadline.game_id, deadline.kind)
            await DEADLINE_HANDLERS.on_deadline(tx, await games.find(tx.sql, 1), deadline)
        self.note(tx)

    async def look(self):
        async with self.app.transaction() as tx:
            race, control, *_ = await races.load(tx.sql, 1)
            kinds = {deadline.kind for deadline in await deadlines.of_game(tx.sql, 1)}
        assert ("clock" in kinds) == (race.phase is not Phase.OVER)
        if race.phase is Phase.RACING and not control.pause and "computers" not in kinds:
            assert control.prompted == (0 if race.settings.together else race.waiting[0].number)
        return race, control


@pytest.mark.parametrize("seed", range(4))
async def test_a_race_always_has_a_clock_and_a_prompt_until_it_ends(tmp_path, monkeypatch, seed):
    steps = STEPS
    monkeypatch.setattr("services.transaction.new_seed", lambda: f"monkey-{seed}")
    monkey = Monkey(tmp_path / "club.db", seed)
    await monkey.app.database.open()
    terms = "vendimia", 2, seed % 3, "live", list(Grid)[seed % 2], [None, *Forecast][seed % 4]
    terms += Strength.ROOKIE, True, seed >= 2
    await monkey.attempt(PEOPLE[0], lobby.new, *terms)
    for caller in PEOPLE:
        await monkey.attempt(caller, joining.join, "Team")
        await monkey.attempt(caller, joining.join)
    await monkey.attempt(PEOPLE[0], lobby.start)
    while (state := await monkey.look())[0].phase is not Phase.OVER:
        steps -= 1
        weights = (12, 6, 0 if state[1].pause else 2) if steps > 0 else (0, 0, 1)
        await monkey.chance.choices((monkey.press, monkey.type, monkey.wait), weights)[0]()
    await monkey.app.close()
