from fractions import Fraction

import pytest

from rules.campaign.dockyard import MoveGuns, MoveMen
from rules.campaign.ships import Piece
from tests.campaign.dockyard.builders import begin, refusals
from tests.campaign.ships.builders import armament, navy, ship


def test_men_moved_between_ships_take_a_light_slot_in_each_and_bring_their_experience():
    fleet = navy(ship(experience=Fraction(3)), ship(crew=300))
    begun = begin(fleet, MoveMen(men=100, source=1, target=2))
    assert (begun.minor, begun.cost) == (2, 0)
    assert [(one.crew, one.experience, one.can_attack) for one in fleet.ships.values()] == [
        (615, 3, True),
        (400, Fraction(3, 2), True),
    ]


def test_a_transfer_to_or_from_the_port_takes_one_slot_and_the_pool_keeps_its_mean():
    fleet = navy(ship(experience=Fraction(2)), ship(), ship(crew=0))
    works = MoveMen(men=150, target=3), MoveMen(men=50, source=1), MoveMen(men=150, source=2)
    assert begin(fleet, *works).minor == 3
    assert (fleet.stores.men, fleet.stores.experience, fleet.ships[3].experience) == (50, 1.25, 1.25)


@pytest.mark.parametrize(
    ("work", "rule"),
    [
        (MoveMen(men=716, source=1), "dockyard-crew-short"),
        (MoveMen(men=1, target=1), "dockyard-pool-short"),
        (MoveMen(men=275, source=1, target=2), "dockyard-no-berths"),
        (MoveMen(men=-5, source=1), "dockyard-none-asked"),
        (MoveMen(men=5, source=1, target=1), "dockyard-same-place"),
        (MoveMen(men=5), "dockyard-same-place"),
        (MoveGuns(count=29, calibre=24, source=1), "dockyard-guns-short"),
        (MoveGuns(count=2, calibre=24, target=1), "dockyard-stores-short"),
        (MoveGuns(count=2, calibre=24, source=1, target=2), "dockyard-no-ports"),
        (MoveGuns(count=0, calibre=24, source=1), "dockyard-none-asked"),
    ],
)
def test_a_transfer_that_cannot_be_made_is_refused(work, rule):
    assert refusals(navy(ship(), ship()), work) == [rule]


def test_blockaded_ships_may_exchange_men_only_with_each_other():
    fleet, work = navy(ship(), ship()), MoveMen(men=10, source=1, target=2)
    assert refusals(fleet, work, blockaded=[1, 2]) == []
    assert refusals(fleet, work, MoveMen(men=10, source=1), blockaded=[1]) == ["dockyard-blockaded"] * 2
    assert refusals(fleet, work, blockading=[1, 2]) == ["dockyard-blockading"]


def test_guns_moved_take_a_light_slot_in_each_ship_and_make_both_arrive_last():
    fleet = navy(ship(), ship())
    begun = begin(fleet, MoveGuns(count=4, calibre=8, source=1, target=2), MoveGuns(count=6, calibre=8, source=2))
    assert (begun.minor, begun.cost, fleet.stores.held(8, Piece.GUN)) == (2, 0, 6)
    assert [(one.guns, one.can_attack, one.regunned) for one in fleet.ships.values()] == [
        (70, True, True),
        (72, True, True),
    ]
    assert armament(fleet.ships[1]) == {"first": "28x24", "second": "30x18", "quarterdeck": "12x8"}
