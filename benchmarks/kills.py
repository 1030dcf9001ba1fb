"""200 kills with SIGKILL at random points of a race and a campaign: `python -m benchmarks.kills`. About 15 minutes."""

import asyncio
import tempfile
from pathlib import Path

from tests.process.kills import compare

KILLS = {"move": 100, "orders": 30, "closing": 70}


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        killed = await compare(Path(folder), moves=200, turns=50, kills=KILLS)
        journal, rolls, *channels = killed.outcome().values()
    print(f"{killed.found.total()} kills in {len(killed.actions)} actions, during: {KILLS}")
    print(f"The bot died: {dict(killed.found)}")
    print(f"The same as with no kills: {len(journal)} events, {len(rolls)} rolls, {sum(map(len, channels))} messages")


if __name__ == "__main__":
    asyncio.run(main())
