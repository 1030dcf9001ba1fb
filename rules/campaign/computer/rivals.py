"""What the computer believes of its rivals, from its spies and the gazette, and whom it spies on."""

from dataclasses import dataclass
from decimal import Decimal
from random import Random

from rules.campaign.computer.odds import Guess
from rules.campaign.views import NationView

STALE_AFTER = 3
"""Turns for which a spy's report of a rival's fleets is believed."""
TRUST = 0.8
"""That a rival will divide its ships as it did a turn ago. It falls with each turn since."""
AT_SEA = 0.88
"""The share of a navy that is fit for a fleet."""
USUAL_ATTACKS = ((0, 0.3), (0.5, 0.45), (1, 0.25))
"""The share of those that a rival of unknown habits sends out, and how often."""
RINGS = (Decimal("0.1"), Decimal("0.1"), Decimal("0.2"))
COUNTERSPY = (Decimal(0), Decimal(0), Decimal("0.1"), Decimal("0.2"))


@dataclass(frozen=True)
class Rival:
    name: str
    bases: int
    ships: int
    attack: Guess
    defence: Guess
    """In ships, this turn."""

    @classmethod
    def seen(cls, view: NationView, name: str) -> "Rival":
        """With no report at all, it is taken to have a navy like one's own."""
        report = view.nation.intelligence.get(name)
        ships = report.ships if report else len(view.nation.navy.ships)
        trust = TRUST ** max(1, age) if report and (age := view.turn - report.turn) <= STALE_AFTER else 0
        attack = [(AT_SEA * ships * share, chance * (1 - trust)) for share, chance in USUAL_ATTACKS]
        defence = [(AT_SEA * ships - out, chance) for out, chance in attack]
        if report and trust:
            attack, defence = [*attack, (report.attack, trust)], [*defence, (report.defence, trust)]
        return cls(name, report.bases if report else 1, ships, attack, defence)


def all_seen(view: NationView) -> list[Rival]:
    return [Rival.seen(view, name) for name in view.rivals]


def leader(view: NationView) -> str | None:
    """The nation, perhaps its own, that is known to hold more bases than any other."""
    bases = {rival.name: rival.bases for rival in all_seen(view)} | {view.nation.name: view.nation.bases}
    first, second = sorted(bases, key=lambda name: -bases[name])[:2]
    return first if bases[first] > bases[second] else None


def expected_attack(view: NationView, enemy: str) -> float:
    """The size of a fleet that is known to be out."""
    sizes = [(ships, chance) for ships, chance in Rival.seen(view, enemy).attack if ships]
    return sum(ships * chance for ships, chance in sizes) / sum(chance for _, chance in sizes) if sizes else 0


def plan_spies(view: NationView, funds: Decimal, luck: Random) -> tuple[dict[str, Decimal], Decimal]:
    """A ring in each rival that it can afford, its blockader and the least known first; then counter-espionage."""
    known, blockader = view.nation.intelligence, view.blockades.get(view.nation.name)
    rings: dict[str, Decimal] = {}
    for rival in sorted(view.rivals, key=lambda n: (n != blockader, known[n].turn if n in known else 0, luck.random())):
        if (ring := luck.choice(RINGS)) <= funds:
            rings[rival], funds = ring, funds - ring
    counterspy = luck.choice(COUNTERSPY)
    return rings, counterspy if counterspy <= funds else Decimal(0)
