"""How many orders in everyday words are understood: `python -m benchmarks.orders [--show] [BATCH.jsonl …]`."""

import sys
import time
from collections import Counter
from pathlib import Path

from tests.campaign.language.builders import said
from tests.campaign.language.scoring import BATCHES, Score, cases, read, score


def main(arguments=()):
    files = [Path(name) for name in arguments if name != "--show"] or sorted(BATCHES.glob("*.jsonl"))
    for file in files:
        batch = cases(file)
        scores = [score(case) for case in batch]
        start = time.process_time()
        readings = [read(case) for case in batch]
        each = (time.process_time() - start) / len(batch)
        print(f"{file.name}: {len(batch)} messages, {each * 1000:.1f} ms of CPU to read one")
        for kind, count in ((kind, Counter(scores)[kind]) for kind in Score):
            print(f"  {kind}: {count} ({count / len(batch):.1%})")
        for case, kind, reading in zip(batch, scores, readings, strict=True) if "--show" in arguments else ():
            if kind is not Score.UNDERSTOOD:
                print(
                    f"{kind.name} ({case['before']}) {case['text']!r}\n    {' '.join(said(reading)) or case['means']}"
                )


if __name__ == "__main__":
    main(sys.argv[1:])
