"""200 races and 50 campaigns at once, in the real processes: `python -m benchmarks.load [RATE [MINUTES]]`.

Commands arrive at random, whether or not the bot is keeping up. Four in five are taps in a race of two people and two
computer drivers; the rest are captains' orders, `ready` and `/fleet`, in wars of two captains and two computer nations.
A race that ends is replaced. The time runs from the gateway event to the reply, with its picture, reaching the
stand-in for Discord, which shares the machine; a tap that is deferred, after 1.5 s, counts as answered then.
CPU and memory are read from /proc, so this needs Linux. Memory is the proportional set size, in which a page that the
processes share counts once.
"""

import asyncio
import re
import statistics
import sys
import time
from pathlib import Path

from benchmarks.crowd import Crowd, crowded
from tests.process.host import Host

RATE, MINUTES = 50, 10
WARM_UP = 25, 0.5


def processes(host: Host) -> list[str]:
    """The bot, then its step worker and its drawing worker."""
    pid = host.process.pid
    return [str(pid), *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def megabytes(host: Host) -> list[int]:
    sizes = (re.findall(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text()) for pid in processes(host))
    return [int(size[0]) // 1024 for size in sizes]


def cpu_seconds(host: Host) -> list[float]:
    return [sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / 100 for pid in processes(host)]


def progress(host: Host) -> tuple[int, int]:
    """Races ended and turns closed."""
    return host.query("SELECT count(finished_at), (SELECT sum(turn) FROM campaigns) FROM games")[0]


def summary(waits: list[float]) -> str:
    ms = sorted(1000 * wait for wait in waits)
    return f"median {statistics.median(ms):.0f} ms, p99 {ms[len(ms) * 99 // 100]:.0f} ms, worst {ms[-1]:.0f} ms"


async def measure(crowd: Crowd, rate: float, minutes: float) -> None:
    host, began, crowd.waits = crowd.host, time.perf_counter(), []
    cpu, (ended, closed), shown = cpu_seconds(host), progress(host), 0
    own_cpu = time.process_time()
    playing = asyncio.create_task(crowd.play(rate, 60 * minutes))
    while not playing.done():
        await asyncio.wait([playing], timeout=60)
        if latest := crowd.waits[shown:]:
            shown, memory = len(crowd.waits), megabytes(host)
            print(f"  {len(latest)} commands: {summary(latest)}; {sum(memory)} MB {memory}", flush=True)
    await playing
    await host.delivered()
    each = [1000 * (after - before) / shown for before, after in zip(cpu, cpu_seconds(host), strict=True)]
    print(f"{rate:.0f} offered, {shown / (time.perf_counter() - began):.1f} a second: {summary(crowd.waits)}")
    print("CPU a command: {:.1f} ms (bot {:.1f}, steps {:.1f}, drawing {:.1f})".format(sum(each), *each))
    print(f"The stand-in and the players take {1000 * (time.process_time() - own_cpu) / shown:.1f} ms more")
    print(f"{progress(host)[0] - ended} races ended, {progress(host)[1] - closed} turns closed", flush=True)


async def main(rate: float = RATE, minutes: float = MINUTES) -> None:
    async with crowded() as crowd:
        print("Warming up, while the computer drivers plan each circuit for the first time")
        await measure(crowd, *WARM_UP)
        print("Targets: 50 a second with p99 under 250 ms and none over 1,000; 15 ms of CPU each; 400 MB, and flat")
        await measure(crowd, rate, minutes)


if __name__ == "__main__":
    asyncio.run(main(*map(float, sys.argv[1:])))
