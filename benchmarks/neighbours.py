"""How long one game's heaviest work delays another's: `python -m benchmarks.neighbours`.

In one server, a driver taps through a race and a captain opens the orders form, ten times a second between them, while
someone else does each heavy thing. The delay is their slowest reply, less their median with nothing else going on.
Their race has no computer drivers, whose own planning would be counted as a delay.
"""

import asyncio
import re
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from pathlib import Path

from benchmarks.load import summary
from rules.campaign.ships import bundled_catalogue
from rules.race import circuits
from tests.process import players
from tests.process.host import Host, answered, hosting, until

RACE, CAMPAIGN, HEAVY_RACE, HEAVY_CAMPAIGN = range(100, 104)
CAPTAIN, MASTER, RIVAL, NUISANCE = range(20, 24)


async def bystanders(host: Host) -> AsyncIterator[float]:
    while True:
        if not host.query("SELECT 1 FROM games WHERE channel_id = ? AND finished_at IS NULL", RACE):
            await players.open_race(host, RACE, (11, 12), laps=3, bots=0)
        if question := players.race_question(host.discord, RACE):
            message, driver, answer = question
            yield (await answered(await host.discord.tap(driver, message, answer))).seconds
        yield (await answered(await host.discord.slash(CAPTAIN, CAMPAIGN, "orders"))).seconds


async def uploads(host: Host) -> None:
    source = (Path(circuits.__file__).parent / "boards" / "neonia.toml").read_text(encoding="utf-8")
    files = [re.sub(r'name = "[^"]*"', f'name = "Copy {n}"', source, count=1).encode() for n in range(6)]
    add = (host.discord.chat.add_file("circuit.toml", data) for data in files)
    for sent in [await host.discord.slash(NUISANCE, HEAVY_RACE, "circuit add", file=file) for file in add]:
        assert (await answered(sent)).replies[0].files, sent.text


async def previews(host: Host) -> None:
    for sent in [await host.discord.slash(MASTER, HEAVY_CAMPAIGN, "gm preview") for _ in range(40)]:
        await answered(sent)


async def closings(host: Host) -> None:
    def now() -> tuple[int, str]:
        return host.query("SELECT turn, phase FROM campaigns ORDER BY game_id DESC")[0]

    while (wait := now())[0] <= 8:
        await host.discord.dm(RIVAL, "defend: rest\nready" if wait[1] == "orders" else "ready")
        with suppress(TimeoutError):  # a second council needs a second answer
            await asyncio.wait_for(until(lambda wait=wait: now() != wait), 2)


async def computer_race(host: Host) -> None:
    await players.open_race(host, HEAVY_RACE, [NUISANCE], circuit="neonia", laps=3, bots=9, skill="ace")
    await players.leave_to_the_autopilot(host, HEAVY_RACE, NUISANCE)
    await until(lambda: any(f.name == "replay.gif" for m in host.discord.history(HEAVY_RACE)[-3:] for f in m.files))


async def during(work: Awaitable[None], replies: AsyncIterator[float]) -> tuple[list[float], float]:
    began, working, waits = time.perf_counter(), asyncio.ensure_future(work), []
    while not working.done():
        waits.append(await anext(replies))
        await asyncio.wait([working], timeout=0.1)
    await working
    return waits, time.perf_counter() - began


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with hosting(Path(folder)) as host:
            await host.start()
            await players.open_campaign(host, CAMPAIGN, 30, {"Spain": CAPTAIN}, ["France"])
            first, *others = bundled_catalogue().nations
            await players.open_campaign(host, HEAVY_CAMPAIGN, MASTER, {first: RIVAL}, others)
            replies = bystanders(host)
            await during(asyncio.sleep(2), replies)
            calm, _ = await during(asyncio.sleep(4), replies)
            print(f"Alone: {summary(calm)}. Target: a delay of at most 100 ms")
            for heavy in (uploads, previews, closings, computer_race):
                waits, seconds = await during(heavy(host), replies)
                delay = 1000 * (max(waits) - statistics.median(calm))
                print(
                    f"{heavy.__name__}, {seconds:.0f} s, {len(waits)} replies: {summary(waits)}; delay {delay:.0f} ms"
                )
            assert not [line for line in host.log if "Incident" in line], "\n".join(host.log)


if __name__ == "__main__":
    asyncio.run(main())
