"""What the computer believes of its rivals, whom it attacks, and whom it spies on."""

from decimal import Decimal
from random import Random

from rules.campaign.views import NationView

STALE_AFTER = 3
"""Turns for which a spy's report is believed."""
SMALLEST_SQUADRON = 3
BOLDNESS = (0.75, 1.5)
"""How many enemies a ship is thought to be worth; it varies, so that rivals cannot count on it."""
RINGS = (Decimal("0.1"), Decimal("0.1"), Decimal("0.2"), Decimal("0.3"))
COUNTERSPY = (Decimal(0), Decimal(0), Decimal("0.1"), Decimal("0.2"))


def expected_defence(view: NationView, rival: str) -> int:
    """With no fresh report, a rival is taken to have a navy like one's own and to keep half of it at home."""
    report = view.nation.intelligence.get(rival)
    if report is None:
        return len(view.nation.navy.ships) // 2
    return report.defence if view.turn - report.turn <= STALE_AFTER else report.ships // 2


def expected_blockade(view: NationView) -> int:
    """The ships off its own base."""
    report = view.nation.intelligence.get(view.blockades[view.nation.name])
    return report.attack if report and view.turn - report.turn <= 1 else len(view.nation.navy.ships) // 2


def choose_target(view: NationView, ships: int, luck: Random) -> str | None:
    """A base where its army is stranded, or else the weakest that it did not just attack, if `ships` may be enough."""
    # A blockader keeps its place, and anyone else is left out at sea.
    open_bases = [rival for rival in view.rivals if view.blockades.get(rival) in (None, view.nation.name)]
    if ships < SMALLEST_SQUADRON or not open_bases:
        return None
    guesses = {rival: expected_defence(view, rival) + luck.uniform(-2, 2) for rival in open_bases}
    last = view.nation.previous.target if view.nation.previous else None
    target = min(open_bases, key=lambda rival: (rival not in view.nation.invaded, rival == last, guesses[rival]))
    return target if ships * luck.uniform(*BOLDNESS) >= guesses[target] else None


def plan_spies(view: NationView, funds: Decimal, luck: Random) -> tuple[dict[str, Decimal], Decimal]:
    """One ring, in the nation that blockades it or else the one least known, and the funds for counter-espionage."""
    known = view.nation.intelligence
    least_known = min(view.rivals, key=lambda rival: (known[rival].turn if rival in known else 0, luck.random()))
    ring, counterspy = luck.choice(RINGS), luck.choice(COUNTERSPY)
    if ring > funds:
        return {}, Decimal(0)
    target = view.blockades.get(view.nation.name, least_known)
    return {target: ring}, counterspy if ring + counterspy <= funds else Decimal(0)
