"""From the lobby to the flag, with real dice and real pictures."""

import io

from PIL import Image

from presentation.race.pictures import BoardPicture
from presentation.race.replay import LapChart, Replay
from rules.fairness import DiceRecord
from tests.race.play.player import (
    is_over,
    on_turn,
    open_race,
    play_to_the_flag,
    play_turn,
    play_until,
    prompt,
    sensible,
)
from tests.race.play.scenes import fresh
from tests.simulator import buttons


async def test_two_people_and_computers_finish_two_laps_across_a_restart(sim, ana, bea, draw):
    people = [ana, bea]
    await open_race(sim, *people, circuit="Vendimia", bots=2)
    taps = [await play_turn(sim, people, typed=True) for _ in range(8)]
    old = await play_until(sim, people, "move")
    driver = on_turn(sim, people)

    await sim.restart()
    draw(BoardPicture)
    await driver.click(old, custom_id=sensible(sim, old))
    assert "🎲" in fresh(sim, old).content
    assert list(buttons(fresh(sim, old))) == ["Next gear"]
    assert Image.open(io.BytesIO(sim.picture(fresh(sim, old)))).size == (640, 480)

    draw(LapChart, Replay)
    while prompt(sim):
        taps.append(await play_turn(sim, people, typed=len(taps) % 2))
    flag = await play_to_the_flag(sim, people)

    assert is_over(sim)
    cars = sim.query("SELECT name, place, lap FROM cars WHERE place ORDER BY place")
    assert {"Ana", "Bea"} <= {name for name, _, _ in cars}
    rows = flag.content.splitlines()[1:]
    for (name, place, lap), points, row in zip(cars, (10, 8, 6, 5), rows, strict=False):
        assert lap == 3
        assert f"`P{place}`" in row
        assert f"**{name}** · **{points} points**" in row

    chart, replay, dice = (sim.picture(sim.public()[-2], index) for index in range(3))
    assert Image.open(io.BytesIO(chart)).format == "PNG"
    assert Image.open(io.BytesIO(replay)).n_frames > 100
    record = DiceRecord.read(dice)
    record.check()
    assert len(record.rolls) > len(taps)
    assert record.fingerprint in sim.public()[1].content
    assert not any(record.seed in message.content for message in sim.public()[:-2])

    assert sum(taps) / len(taps) <= 2.2
    assert len(sim.public()) / len(taps) <= 1.2
    assert sim.query("SELECT * FROM deadlines") == sim.query("SELECT * FROM snapshots") == []
