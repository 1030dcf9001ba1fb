"""Seeded campaigns with computer and random orders, audited at every step: `python -m benchmarks.campaigns [N]`."""

import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from itertools import product
from multiprocessing import Pool
from typing import get_args

from rules.campaign import news
from rules.campaign.battle import Fate
from rules.campaign.dockyard import Work
from rules.campaign.encounters import Action
from rules.campaign.events import CampaignEvent
from rules.campaign.land import Outcome
from rules.campaign.ships import Decay
from tests.campaign.seeded import SeededCampaign

CAMPAIGNS = 200
TURNS = 20
TWIN_EVERY = 10
"""One campaign in so many is played again, reloaded after every wait with its nations in the opposite order."""

NEED_PEOPLE = {"Served", "OrdersSent", "DealClosed"}
"""These wars have no members, and nobody trades."""
KINDS = {event.__name__ for event in news.EVENTS} - NEED_PEOPLE
OUTCOMES = {
    "meeting": list(Action),
    "ship in battle": list(Fate),
    "chase": get_args(news.sea.ChaseEnd),
    "blockade ended": ("lapsed", "broken", "conquest"),
    "land battle": [outcome for outcome in Outcome if outcome is not Outcome.NO_BATTLE],
    "base fell": get_args(news.ashore.Fall),
    "pay day": ("stands", "mutinied", "surrendered"),
    "wear": list(Decay),
    "work": [work.model_fields["work"].default for work in get_args(get_args(Work)[0])],
    "computer against random": ("ahead", "not ahead"),
}


def outcomes(event: CampaignEvent) -> Iterator[tuple[str, str]]:
    match event:
        case news.record.EncounterRecorded():
            yield "meeting", event.action
        case news.sea.BattleFought():
            yield from (("ship in battle", ship.fate) for ship in event.ships)
        case news.sea.ScoutChased():
            yield "chase", event.end
        case news.sea.BlockadeEnded() if event.nation == event.by:
            yield "blockade ended", event.why
        case news.record.LandBattleRecorded():
            yield "land battle", event.battle.outcome
        case news.ashore.BaseLost():
            yield "base fell", event.how
        case news.ashore.WagesPaid():
            yield "pay day", event.pay.fate
        case news.home.ShipsWore():
            yield from (("wear", worn.decay) for worn in event.worn)
        case news.home.WorksBegun():
            yield from (("work", job.work.work) for job in event.jobs)


def play(seed: int) -> Counter[str | tuple[str, str]]:
    try:
        campaign = SeededCampaign(seed, TURNS).play()
        events = campaign.events
        if seed % TWIN_EVERY == 0:
            assert SeededCampaign(seed, TURNS, shuffled=True).play().events == events, "the order of nations mattered"
    except Exception:  # one failure should not hide the others
        print(f"Campaign {seed} failed\n{traceback.format_exc()}", file=sys.stderr)
        return Counter(["failed"])
    counts = Counter[str | tuple[str, str]](type(event).__name__ for event in events)
    counts.update(outcome for event in events for outcome in outcomes(event))
    for one, other in product(events[-1].standings, repeat=2):
        if one.nation in campaign.computers and other.nation not in campaign.computers:
            counts["computer against random", "ahead" if one.place < other.place else "not ahead"] += 1
    return counts


def main(campaigns: int) -> None:
    start = time.perf_counter()
    with Pool(2) as pool:
        counts = sum(pool.imap_unordered(play, range(campaigns)), Counter[str | tuple[str, str]]())
    print(f"{campaigns} campaigns of {TURNS} turns in {time.perf_counter() - start:.0f} s")
    print(f"{len(range(0, campaigns, TWIN_EVERY))} of them played again with their nations stored in another order")
    print(f"Stalled, changed by that order, or out by a ship, man or point: {counts['failed']} (target 0)")
    print(f"Kinds of event reached: {len(KINDS & counts.keys())} (target {len(KINDS)})")
    print(", ".join(f"{kind} {counts[kind]}" for kind in sorted(KINDS, key=lambda kind: (counts[kind], kind))))
    for what, ways in OUTCOMES.items():
        print(f"{what}: " + ", ".join(f"{way} {counts[what, way]}" for way in ways))
    if counts["failed"]:
        sys.exit(1)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else CAMPAIGNS)
