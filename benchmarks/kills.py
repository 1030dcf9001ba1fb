"""1,000 kills with SIGKILL at random points of a race and a campaign: `python -m benchmarks.kills`.

Three in five are of the bot, whose workers must then end by themselves, and the rest of one worker. To save a thousand
rounds of imports, the processes are forked from one that has already made them.
"""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path

from tests.process.kills import compare

KILLS, ROUNDS = {"move": 100, "orders": 30, "closing": 70}, 5


async def main() -> None:
    found = Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        async for killed in compare(Path(folder), moves=200, turns=50, kills=KILLS, rounds=ROUNDS):
            journal, rolls, *channels = killed.outcome().values()
            found += killed.found
            same = f"{len(journal)} events, {len(rolls)} rolls, {sum(map(len, channels))} messages"
            print(f"{found.total()} kills so far. The same as with none: {same}", flush=True)
    print(f"Each round's fell on {KILLS}. The bot died, or: {dict(found)}")


if __name__ == "__main__":
    asyncio.run(main())
