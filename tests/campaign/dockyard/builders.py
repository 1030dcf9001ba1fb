from rules.campaign.dockyard import Yard, estimate, finish_works, start_works
from rules.campaign.ships import Wear, age_ships
from tests.campaign.ships.builders import CATALOGUE


def begin(navy, *works, **yard):
    """Start works that must all be accepted."""
    begun = start_works(navy, works, Yard(CATALOGUE, **yard))
    assert [refusal.rule for _, refusal in begun.refused] == []
    return begun


def refusals(navy, *works, **yard):
    return [refusal.rule for _, refusal in estimate(navy, works, Yard(CATALOGUE, **yard)).refused]


def end_turn(navy, idle=()):
    finished = finish_works(navy)
    age_ships(navy, idle, Wear.AS_WRITTEN)
    return finished
