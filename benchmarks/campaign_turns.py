"""Closing an eight-nation turn as the scheduler does: load, resolve, word every report, queue it, commit."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from presentation.text import Text
from rules.campaign.computer import plan_orders
from rules.campaign.language import write_orders
from rules.languages import LANGUAGES
from services.app import STEP_MODULES, App
from services.callers import Caller, remember_user
from services.campaign import DEADLINE_HANDLERS, clock, incoming, lobby, membership, saving
from services.campaign.incoming import IncomingDm
from services.campaign.loading import campaign_here
from services.config import Config
from services.worker_process import load_modules
from storage import deadlines, games

MASTER = Caller(id=100, name="Game master", server_id=1, channel_id=1, t=Text("en"))
SEEDS = 7


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.wall + other.wall, self.cpu + other.cpu)

    def __str__(self) -> str:
        return f"{self.wall * 1000:.0f} ms ({self.cpu * 1000:.0f} ms of CPU)"


@dataclass(frozen=True)
class Turn:
    closing: Cost
    orders: list[Cost]
    ships: int


async def timed(work: Awaitable[None]) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    await work
    return Cost(time.perf_counter() - wall, time.process_time() - cpu)


def median(costs: list[Cost]) -> Cost:
    return Cost(statistics.median(cost.wall for cost in costs), statistics.median(cost.cpu for cost in costs))


@asynccontextmanager
async def campaign(seed: int, captains: int = 8, times_the_ships: int = 1, battles: str = "auto") -> AsyncIterator[App]:
    """Under way, with captains of every language."""
    with tempfile.TemporaryDirectory() as folder, patch("services.transaction.new_seed", lambda: f"bench-{seed}"):
        app = App(Config(database=Path(folder) / "club.db"), {})
        await app.database.open()
        async with app.transaction() as tx:
            await lobby.new(tx, MASTER, None, lobby.NewOptions(name="Benchmark", battles=battles))
            campaign = await campaign_here(tx, MASTER)
            for user, nation in enumerate(campaign.catalogue.nations[:captains], 1):
                await remember_user(tx, user, LANGUAGES[user % len(LANGUAGES)])
                await membership.add_captain(tx, campaign, user, nation, by=user)
            await lobby.start(tx, MASTER, None)
            campaign = await campaign_here(tx, MASTER)
            campaign.state = campaign.state.fork()
            for navy in (nation.navy for nation in campaign.state.nations.values()):
                for ship in list(navy.ships.values()) * (times_the_ships - 1):
                    navy.add(ship.model_copy(update={"name": f"{ship.name} {navy.last_id}"}))
            await saving.save_changes(tx, campaign)
        yield app
        await app.close()


async def play_turn(app: App) -> Turn:
    """Each captain DMs what the computer would order; then every deadline of the turn falls."""
    async with app.transaction() as tx:
        campaign = await campaign_here(tx, MASTER)
        await tx.sql.run("DELETE FROM outbox")  # the sender's part
    turn, orders, closing = campaign.state.turn, [], Cost(0, 0)
    for user, nation in campaign.captains.items():
        view = campaign.view(nation)
        text = write_orders(plan_orders(view, campaign.catalogue, random.Random(f"{turn}{nation}")), view, "en")
        orders.append(await timed(_deliver(app, IncomingDm(turn, user, text))))
    while await _turn(app) == turn:
        closing += await timed(_reach_the_deadline(app))
    return Turn(closing, orders, sum(len(nation.navy.ships) for nation in campaign.state.nations.values()))


async def _deliver(app: App, dm: IncomingDm) -> None:
    async with app.transaction() as tx:
        await incoming.receive(tx, dm)


async def _turn(app: App) -> int:
    async with app.transaction() as tx:
        return int((await tx.sql.rows("SELECT turn FROM campaigns"))[0][0])


async def _reach_the_deadline(app: App) -> None:
    async with app.transaction() as tx:
        (game,) = await games.in_progress(tx.sql, MASTER.server, "campaign")
        (deadline,) = [one for one in await deadlines.of_game(tx.sql, game.id) if one.kind == clock.CLOSE]
        await DEADLINE_HANDLERS.on_deadline(tx, game, deadline)


async def first_turn(seed: int, captains: int = 8, times_the_ships: int = 1) -> Turn:
    async with campaign(seed, captains, times_the_ships) as app:
        return await play_turn(app)


async def early_and_late() -> tuple[list[Turn], list[Turn]]:
    """Turns 6 to 14 and 96 to 104 of one campaign."""
    early, late = [], []
    async with campaign(0) as young, campaign(0) as old:
        for app, turns_past in ((young, 5), (old, 95)):
            for _ in range(turns_past):
                await play_turn(app)
        for _ in range(9):
            early.append(await play_turn(young))
            late.append(await play_turn(old))
    return early, late


def closing(played: list[Turn]) -> Cost:
    return median([turn.closing for turn in played])


async def main() -> None:
    """What is compared is played alternately, because a shared machine's speed drifts."""
    load_modules(STEP_MODULES)  # as the step worker does when it starts
    small, large, alone = [], [], []
    for seed in range(SEEDS):
        small.append(await first_turn(seed))
        large.append(await first_turn(seed, times_the_ships=10))
        alone.append(await first_turn(seed, captains=1))
    print(f"Eight captains, {small[0].ships} ships, orders and councils closed: {closing(small)}; target about 100 ms")
    print(f"One captain and seven computer nations: {closing(alone)}")
    print(f"One DM of orders, with receipt and commit: {median([cost for turn in small for cost in turn.orders])}")
    ratio = closing(large).cpu / closing(small).cpu
    print(f"{large[0].ships} ships: {closing(large)}, {ratio:.1f} times the CPU; target at most 12")
    for middle, around in zip((10, 100), await early_and_late(), strict=True):
        print(f"Turns {middle - 4} to {middle + 4}, {around[4].ships} ships: {closing(around)}")
    print("Target: turn 100 costs no more than turn 10")


if __name__ == "__main__":
    asyncio.run(main())
