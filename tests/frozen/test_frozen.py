"""What each release stored opens whole, and every game in it plays on."""

import json
import lzma
from pathlib import Path

import pytest

from rules import campaign, race
from rules.championship.season import Stage
from tests.campaign.play.club import Club
from tests.championship import club as seasons
from tests.frozen.clubhouse import FROZEN_AT, Clubhouse, close, confirm
from tests.race.play.conftest import draw  # noqa: F401
from tests.race.play.player import play_turn, press, prompt
from tests.simulator import replies, said, simulate

RELEASES = sorted(Path(__file__).parent.glob("*.db.xz"))


@pytest.fixture(params=RELEASES, ids=lambda file: file.name)
async def house(request, tmp_path):
    """The server exists before the bot that knows of it starts, though none of its old messages does."""
    async with simulate(tmp_path / "empty.db", start=FROZEN_AT) as sim:
        house = Clubhouse(sim)
        sim.config = sim.config.model_copy(update={"database": tmp_path / "frozen.db"})
        sim.config.database.write_bytes(lzma.decompress(request.param.read_bytes()))
        await sim.restart()
        yield house


def column(house, statement, *values):
    return [value for (value,) in house.sim.query(statement, *values)]


def game_in(house, kind):
    return column(house, "SELECT id FROM games WHERE channel_id = ? AND kind = ?", house.sim.channel.id, kind)[0]


@pytest.mark.parametrize("house", RELEASES[-1:], indirect=True)
async def test_the_latest_has_every_waiting_state_and_a_row_in_every_table(house):
    assert set(column(house, "SELECT phase FROM races")) == set(race.Phase)
    assert set(column(house, "SELECT state ->> '$.wait.question' FROM cars")) == {None, *race.Question}
    assert set(column(house, "SELECT stage FROM grands_prix")) == set(Stage)
    assert set(column(house, "SELECT phase FROM campaigns")) == set(campaign.Phase)
    assert [table for table, rows in house.sim.saved().items() if not rows] == []


async def test_races_play_on(house):
    sim, drivers = house.sim, [house.ana, house.bea]
    await sim.wait(seconds=30)
    house.enter("undelivered")
    assert prompt(sim).attachments
    for scene, command in {"lobby": "start", "race_paused": "resume", "disputed": "resume"}.items():
        await house.enter(scene)[0].slash(f"race {command}")
    for scene in ("gear", "move", "pit"):
        status = replies(await house.enter(scene)[0].slash("race status"))[-1]
        await press(house.ana, status, ("race-gear", "race-move", "race-pit"))
    for scene in ("lobby", "race_paused", "disputed", "gear", "move", "pit", "undelivered"):
        house.enter(scene)
        rounds = "SELECT count(*) FROM journal WHERE kind = 'round-began' AND game_id = ?", game_in(house, "race")
        before = column(house, *rounds)
        for _ in range(3):
            await play_turn(sim, drivers)
        assert column(house, *rounds) > before, scene

    ana, _, _ = house.enter("flag")
    assert "Ana" in said(await ana.slash("race log"))
    await sim.wait(minutes=18)
    for scene in ("qualifying", "tyres"):
        house.enter(scene)
        assert any("Lights out" in message.content for message in sim.public())


@pytest.mark.parametrize("house", RELEASES[1:], indirect=True)
async def test_secret_choices_that_were_waiting_are_played_out(house):
    await house.sim.wait(minutes=3)
    house.enter("together")
    assert column(house, "SELECT round FROM races WHERE game_id = ?", game_in(house, "race")) == [2]
    await house.sim.wait(minutes=3)
    house.enter("practice")
    assert house.sim.public()[-1].attachments[0].filename == "battle.png"
    marta = house.enter("signals")[2]
    war = Club(house.sim, house.sim.channel, marta, game_in(house, "campaign"))
    assert "Signal 1" in said(await marta.slash("gm status"))
    await close(marta, war)
    assert war.wait == (2, "orders")


async def test_seasons_play_on(house):
    sim = house.sim
    for scene in ("season_ahead", "season_over"):
        house.enter(scene)
        assert (await seasons.totals(sim, house.ana))[:2] == ["1. Bea 10", "2. Ana 8"]
    house.enter("season_ahead")
    await seasons.enter_result(sim, house.marta, "Monza", "Bea\nAna")
    assert (await seasons.totals(sim, house.ana))[:2] == ["1. Bea 20", "2. Ana 16"]
    for scene in ("check_in", "grace"):
        house.enter(scene)
        for driver in (house.ana, house.bea):
            await seasons.run(sim, driver, "checkin")
    await sim.wait(minutes=21)
    for scene in ("check_in", "grace", "racing", "last_call", "last_round"):
        house.enter(scene)
        assert game_in(house, "race")
    assert column(house, "SELECT count(*) FROM grands_prix WHERE stage IN ('last_call', 'last_round')") == [0]


@pytest.mark.parametrize("house", RELEASES[1:], indirect=True)
async def test_a_penalty_stands_and_a_heat_that_was_waiting_starts(house):
    marta = house.enter("heats")[2]
    assert (await seasons.totals(house.sim, house.ana))[:2] == ["1. Ana 8", "2. Bea 7"]
    await confirm(marta, await marta.slash("race end"))
    await house.sim.wait(minutes=1)
    heats = "SELECT finished_at IS NULL FROM games WHERE channel_id = ? AND kind = 'race' ORDER BY id"
    assert column(house, heats, house.sim.channel.id) == [False, True]


async def test_campaigns_play_on_and_their_past_can_be_read(house):
    sim = house.sim
    for scene, command in {"setup": "campaign start", "war_paused": "campaign resume", "halted": "recover"}.items():
        await house.enter(scene)[2].slash(command)
    for scene in ("setup", "orders", "council", "battles", "report", "war_paused", "halted"):
        ana, _, marta = house.enter(scene)
        war = Club(sim, sim.channel, marta, game_in(house, "campaign"))
        assert ("Rayo" if scene == "setup" else "Real Carlos") in await ana.navy()
        turn, _ = war.wait
        while war.wait[0] == turn:
            await close(marta, war)
        assert war.wait == (turn + 1, "orders")

    ana, _, marta = house.enter("peace")
    assert "No. 1" in said(await ana.slash("campaign history", turn=1))
    assert "A royal whim" in said(await marta.slash("gm log"))
    export = replies(await marta.slash("gm export"))[-1].message
    assert json.loads(sim.picture(export, 1))["seed"]
