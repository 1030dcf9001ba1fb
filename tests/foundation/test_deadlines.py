from datetime import timedelta

from tests.foundation import toy
from tests.foundation.toy import start, texts
from tests.simulator import said


async def test_the_scheduler_fires_a_deadline_once_and_on_time(sim):
    await start(sim, sim.member("Ana"))
    await sim.wait(minutes=59)
    assert texts(sim.public()) == ["table"]
    await sim.wait(days=30)
    assert texts(sim.public()) == ["table", "rang at 01:00"]


async def test_a_deadline_outlives_a_restart(sim):
    await start(sim, sim.member("Ana"))
    await sim.restart(minutes=10)
    await sim.wait(hours=2)
    assert texts(sim.public()) == ["table", "rang at 01:00"]


async def test_downtime_over_a_deadline_is_given_back(sim):
    await start(sim, sim.member("Ana"))
    await sim.wait(minutes=40)
    await sim.restart(hours=2)
    assert texts(sim.public()) == ["table"]
    await sim.wait(hours=1)
    assert texts(sim.public()) == ["table", "rang at 03:00"]


async def test_no_deadline_falls_while_the_gateway_is_down(sim):
    await start(sim, sim.member("Ana"))
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_disconnect", 0)
    await sim.env.settle()
    await sim.wait(hours=2)
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_resumed", 0)
    await sim.env.settle()
    await sim.wait(hours=2)
    assert texts(sim.public()) == ["table", "rang at 03:00"]


async def test_a_step_that_crashes_halts_its_own_game_until_its_host_recovers_it(sim):
    ana, ben = sim.member("Ana"), sim.member("Ben")
    other = sim.server.create_text_channel("other")
    await start(sim, ana)
    await start(sim, ben, other, alarm=timedelta(hours=3))
    toy.faults.add("alarm")
    await sim.wait(hours=2)
    assert len(sim.incidents) == 1
    assert sim.incidents.pop().split()[1].rstrip(":") in sim.public()[-1].content
    toy.faults.clear()
    await sim.wait(hours=2)
    assert texts(sim.public(other)) == ["table", "rang at 03:00"]
    assert "No game of yours" in said(await ben.slash(sim.channel, "recover"))
    await ana.slash(sim.channel, "recover")
    assert sim.public()[-1].content == "rang at 04:00"
