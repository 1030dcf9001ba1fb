"""Whether 10,000 finished games slow anything: `python -m benchmarks.history`.

One race and one campaign are played to their end, and their rows are copied until there are 9,500 and 500, on the same
server. The same race and the same turns are then played on that database and on one without the copies.
"""

import asyncio
import os
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.process import players
from tests.process.host import hosting, until
from tests.process.kills import Run

RACES, CAMPAIGNS = 9500, 500
ROUNDS = 3
"""The two take turns, because a shared machine's speed drifts."""
_RACE, _CAMPAIGN = 1, 2


async def finish_two_games(folder: Path) -> None:
    async with hosting(folder) as host:
        await host.start()
        await players.open_race(host, 50, [51], laps=1, bots=2)
        await players.leave_to_the_autopilot(host, 50, 51)
        await players.open_campaign(host, 60, 61, {"Spain": 62}, ["France"], turns=1)
        while host.query("SELECT 1 FROM campaigns WHERE phase != 'ended'"):
            await host.discord.dm(62, "ready")
            await asyncio.sleep(1)
        await until(lambda: not host.query("SELECT 1 FROM games WHERE finished_at IS NULL UNION SELECT 1 FROM outbox"))
        host.process.terminate()
        await host.ended()


def multiply(database: Path) -> int:
    """Returns how many rows the journal then has."""
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute("CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, original)")
        originals = [_RACE] * (RACES - 1) + [_CAMPAIGN] * (CAMPAIGNS - 1)
        sql.executemany("INSERT INTO copies VALUES (?, ?)", enumerate(originals, start=3))
        for (table,) in sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
            columns = [name for (name,) in sql.execute("SELECT name FROM pragma_table_info(?)", [table])]
            key = "id" if table == "games" else "game_id"
            if key in columns:
                fresh = {"id": "NULL"} if table in ("journal", "interventions") else {}
                values = ", ".join((fresh | {key: "copy"}).get(column, f'"{column}"') for column in columns)
                sql.execute(f"INSERT INTO {table} SELECT {values} FROM copies JOIN {table} ON {key} = original")
        return int(sql.execute("SELECT count(*) FROM journal").fetchone()[0])


async def measure(folder: Path) -> str:
    async with hosting(folder) as host:
        began = time.perf_counter()
        await host.start()
        started = time.perf_counter() - began
        run = Run(host, {})
        await run.race(moves=100)
        await run.campaign(turns=10)
    kinds = ("move", "orders", "closing")
    medians = {kind: statistics.median(seconds for done, seconds in run.actions if done == kind) for kind in kinds}
    return f"start {started:.1f} s, " + ", ".join(f"{kind} {1000 * medians[kind]:.0f} ms" for kind in kinds)


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        young, old = Path(folder) / "young", Path(folder) / "old"
        young.mkdir()
        await finish_two_games(young)
        shutil.copytree(young, old)
        events = multiply(old / "comisario.db")
        size = (old / "comisario.db").stat().st_size // 10**6
        print("Medians, from the action to its last message")
        pasts = {young: "2 games", old: f"{RACES + CAMPAIGNS:,} games ({events:,} events, {size} MB)"}
        for number, (kept, past) in enumerate(list(pasts.items()) * ROUNDS):
            copy = shutil.copytree(kept, Path(folder) / str(number))
            os.sync()
            print(f"After {past}: {await measure(copy)}")


if __name__ == "__main__":
    asyncio.run(main())
