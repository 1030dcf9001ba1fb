"""What the simulator cannot do: simultaneous commands, and a race held for another game."""

import asyncio
import re

import pytest

from presentation.actions import read_action
from presentation.text import Text
from rules.race import Forecast, Grid, Part, Tyre
from rules.refusals import Refusal
from services import race
from services.app import DeadlineHandlers
from services.callers import Caller, Tap
from services.race import driving
from tests.foundation.toy import within
from tests.race.play.player import actions, end_race, is_over, play_turn, prompt
from tests.race.play.scenes import arrange, car


async def all_at_once(sim, member, service, arguments):
    caller = Caller(member.id, member.name, sim.server.id, sim.channel.id, Text("en"))

    async def attempt(argument):
        async with sim.bot.app.transaction() as tx:
            return await service(tx, caller, argument)

    with sim.env._bot_scope():
        results = await asyncio.gather(*map(attempt, arguments), return_exceptions=True)
    await sim.env.settle()
    return [result.rule if isinstance(result, Refusal) else result for result in results]


async def test_of_fifty_simultaneous_commands_one_applies_and_the_rest_are_refused(sim, ana):
    await arrange(sim, [ana], car(20), car(5))
    first, *rest = await all_at_once(sim, ana, driving.gear, [3, 4] * 25)
    assert "3rd gear 🎲" in first.message.text
    assert rest == ["race-other-question"] * 49
    assert len(sim.query("SELECT * FROM rolls WHERE key LIKE 'round/5/car/1/gear%'")) == 1

    tap = Tap(read_action(actions(prompt(sim), "race-move")[0]))
    assert await all_at_once(sim, ana, driving.tap_answer, [tap] * 50) == [None, *["race-stale"] * 49]
    assert "round 6" in prompt(sim).content


@pytest.fixture
def heard(sim):
    """The results that reach the parent game."""
    results = []

    async def on_deadline(tx, game, deadline):
        assert deadline.kind == race.RACE_ENDED
        results.append(await race.placings(tx, int(deadline.subject)))

    sim.bot.app.deadline_handlers = {
        **sim.bot.app.deadline_handlers,
        "championship": DeadlineHandlers(on_deadline, None),
    }
    return results


async def hold(sim, *members, **options):
    async def work(tx):
        parent = await tx.new_game("championship", sim.server.id, sim.channel.id, members[0].id)
        setup = dict(zip(Part, (10, 2, 2, 2, 2, 2), strict=True))
        entrants = [race.Entrant(member.name, member.id, setup=setup, tyres=Tyre.SOFT) for member in members]
        terms = {"title": "Round 1", "circuit": "Vendimia", "laps": 2, "grid": Grid.QUICK}
        return await race.hold_race(tx, parent, entrants, **terms, **options)

    return await within(sim, work)


async def test_closing_time_lifts_a_pause_finishes_the_round_on_short_timers_and_tells_the_parent(sim, ana, bea, heard):
    game = await hold(sim, ana, bea)
    await sim.wait(minutes=2)
    assert any("**Ana** · 10/2/2/2/2/2 · soft tyres" in message.content for message in sim.public())
    await ana.slash(sim.channel, "race pause")
    await within(sim, lambda tx: race.call_last_round(tx, game.id))
    await play_turn(sim, [ana, bea])
    await sim.wait(seconds=31)
    assert is_over(sim)
    ((first, second),) = heard
    assert {first.user, second.user} == {ana.id, bea.id}
    assert (first.position, second.position, first.started) == (1, 2, True)
    assert "Round 1 · Vendimia · stopped in round 1" in sim.public()[-1].content


async def test_a_held_race_takes_the_place_of_a_lobby_but_not_of_a_race(sim, ana, bea, heard):
    await bea.slash(sim.channel, "race new")
    game = await hold(sim, ana, bea)
    with pytest.raises(Refusal, match="race-channel-taken"):
        await hold(sim, ana, bea)
    for _ in range(2):
        await within(sim, lambda tx: race.call_off(tx, game.id))
    await sim.wait(seconds=1)
    assert heard == [None]


async def test_a_grand_prix_follows_its_regulations_and_a_replaced_driver_keeps_the_result(sim, ana, bea, heard):
    options = {
        "together": True,
        "seconds": 3600,
        "weather": Forecast.FINE,
        "bots": 1,
        "hints": False,
        "points": [25, 18],
    }
    await hold(sim, ana, bea, **options)
    assert "1 hour a turn · house rule: everyone chooses at once · no odds or hints" in sim.public()[0].content
    await ana.slash(sim.channel, "race replace", driver="Bea", by=sim.member("Cai"))
    await end_race(sim, ana)
    await sim.wait(seconds=1)
    assert re.findall(r"(\d+) points", sim.public()[-1].content) == ["25", "18", "0"]
    assert {placing.user for placing in heard[0]} == {ana.id, bea.id}


async def test_an_expelled_drivers_car_leaves_the_race_and_no_undo_brings_it_back(sim, ana, bea):
    game = await hold(sim, ana, bea, weather=Forecast.FINE)
    await play_turn(sim, [ana, bea])
    for _ in range(2):
        await within(sim, lambda tx: race.remove_driver(tx, game.id, bea.id))
    assert sim.query("SELECT out FROM cars ORDER BY number") == [(None,), ("removed",)]
    assert sum("leaves the race" in message.content for message in sim.public()) == 1
    await play_turn(sim, [ana])
    for _ in range(2):
        await ana.slash(sim.channel, "race undo")
    assert sim.query("SELECT out FROM cars ORDER BY number") == [(None,), ("removed",)]
