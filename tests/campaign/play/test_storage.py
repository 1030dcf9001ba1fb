"""What is saved is what is loaded, and no more is written than has changed."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from rules.calendar import Schedule
from rules.campaign import Campaign, Orders, Phase, Settings, apply, commands, nation_view
from rules.campaign.computer import plan_orders
from rules.campaign.ships import bundled_catalogue
from rules.dice import Dice
from storage import campaigns, deferred, erasing, games
from storage.database import Sql
from storage.upkeep import migrate

NATIONS = ("Britain", "France", "Spain")
DAY = timedelta(days=1)
ARRANGEMENTS = campaigns.Arrangements(
    name="War", schedule=Schedule(zone="UTC", every=DAY), council_time=DAY, battle_time=DAY
)


@pytest.fixture
async def sql(tmp_path):
    migrate(tmp_path / "club.db")
    with closing(deferred.connect(tmp_path / "club.db")) as connection:
        connection.execute("BEGIN")
        sql = Sql(connection)
        await games.create(sql, "campaign", 7, 1, 1, "seed", datetime.now(UTC))
        await campaigns.create(
            sql, 1, ARRANGEMENTS, bundled_catalogue(), Campaign(settings=Settings(battles="reported"))
        )
        yield sql


async def play(sql, command):
    _, catalogue, stored = await campaigns.load(sql, 1)
    state, _ = apply(stored, command, Dice("seed"), catalogue)
    await campaigns.save(sql, 1, ARRANGEMENTS, state, stored)
    return state


async def started(sql):
    for nation in NATIONS:
        await play(sql, commands.EnterNation(nation))
    return await play(sql, commands.Start())


async def test_a_campaign_comes_back_the_same_from_every_wait_and_from_its_snapshots(sql):
    state, catalogue, phases = await started(sql), bundled_catalogue(), set()
    while state.turn < 5:
        if state.phase is Phase.ORDERS:
            await campaigns.keep_snapshot(sql, 1, state)
            assert await campaigns.snapshot(sql, 1, state.turn, catalogue) == state
            for received, nation in enumerate(NATIONS):
                orders = plan_orders(nation_view(state, nation), catalogue, Dice("luck").stream(state.turn, nation))
                state = await play(sql, commands.SubmitOrders(nation, state.turn, orders, received))
        assert await campaigns.load(sql, 1) == (ARRANGEMENTS, catalogue, state)
        phases.add(state.phase)
        state = await play(sql, commands.Close(state.decision))
    assert phases == {Phase.ORDERS, Phase.COUNCIL, Phase.BATTLES}


async def test_saving_one_nations_orders_writes_only_its_own_rows(sql):
    await started(sql)
    before = (await sql.row("SELECT total_changes()"))[0]
    await play(sql, commands.SubmitOrders("Spain", 1, Orders(recruit=100), 1))
    campaign, nation, orders, fleets = 1, 1, 1, 3
    assert (await sql.row("SELECT total_changes()"))[0] - before == campaign + nation + orders + fleets


async def test_forgetting_a_server_leaves_nothing_of_its_campaign(sql):
    await started(sql)
    await play(sql, commands.SubmitOrders("Spain", 1, Orders(recruit=100), 1))
    await erasing.forget_server(sql, 7)
    for table in ("campaigns", "catalogues", "nations", "ships", "orders", "fleets"):
        assert await sql.rows(f"SELECT * FROM {table}") == []
