"""The game master's edits and transfers."""

from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign.commands import AddShip, EditNation, EditShip, EditTroops, RemoveShip, Transfer
from rules.campaign.news import home
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS
from rules.campaign.ships import Guns, Piece
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, SPAIN, War

WHY = "Agreed in the forum"


def changes(war, nation=SPAIN):
    return [(change.what, change.before, change.after) for change in war.one(home.Edited, nation).changes]


def test_a_ships_fields_are_read_from_text_and_its_nation_is_told_why():
    war = War(Spain=1, Britain=1).do(EditShip(SPAIN, 1, {"hull": "900", "experience": "2,5", "coppered": "yes"}, WHY))
    assert changes(war) == [("hull", "4000", "900"), ("experience", "1", "2.5"), ("coppered", "False", "True")]
    assert (war[SPAIN].navy.ships[1].experience, war.one(home.Edited).reason) == (Fraction(5, 2), WHY)


def test_ships_may_be_added_and_removed():
    war = War(Spain=1, Britain=1).blockade(SPAIN, [1], BRITAIN)
    war.do(AddShip(SPAIN, "Rayo", "74e/1", WHY)).do(RemoveShip(SPAIN, 1, WHY)).close()
    assert ([ship.name for ship in war[SPAIN].navy.ships.values()], war[BRITAIN].blockaded) == (["Rayo"], False)


def test_troops_may_be_set_anywhere():
    war = War(Spain=1, Britain=1).do(EditTroops(SPAIN, GARRISON, WHY, men=500))
    war.do(EditTroops(SPAIN, GARRISON, WHY, quality=Fraction(2), morale=Fraction(50)))
    assert (war[SPAIN].army(GARRISON).men, war[SPAIN].army(GARRISON).strength) == (500, 500)


def test_a_change_to_the_treasury_goes_through_the_ledger():
    war = War(Spain=1, Britain=1).do(EditNation(SPAIN, WHY, treasury=Decimal("2.5"), capacity_lost=50, reserve_bases=1))
    assert war.close().income(SPAIN) == {"game-master": -7.5, "rank": 0.5, "bases": 1}


def test_orders_that_an_edit_has_made_too_dear_are_dropped_at_the_close_and_their_nation_is_told():
    war = War(Spain=1, Britain=1).defend(SPAIN, counterspy=5).do(EditNation(SPAIN, WHY, treasury=Decimal(1))).close()
    assert war.one(home.OrderDropped).refusal.facts == {"cost": 5, "left": 1}


def test_a_transfer_moves_ships_guns_men_and_points_and_both_nations_are_told():
    war = War(Spain=2, Britain=1).troops(SPAIN, METROPOLIS, 300)
    war[SPAIN].navy.stores.add_men(80, Fraction(2))
    war[SPAIN].navy.stores.add_guns(10, 24, Piece.GUN)
    war.do(Transfer(SPAIN, BRITAIN, WHY, (1,), (Guns(count=4, calibre=24),), 50, 100, Decimal("1.5")))
    held = [
        (len(n.navy.ships), n.navy.stores.held(24, Piece.GUN), n.navy.stores.men, n.army(METROPOLIS).men, n.treasury)
        for n in (war[SPAIN], war[BRITAIN])
    ]
    assert held == [(1, 6, 30, 200, 8.5), (2, 4, 50, 100, 11.5)]
    assert (changes(war)[0], changes(war, BRITAIN)[-1]) == (("ship", "Spain 1", ""), ("treasury", "10", "11.5"))


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (EditShip(SPAIN, 1, {"hull": 1}, " "), "edit-reason"),
        (EditShip(SPAIN, 9, {"hull": 1}, WHY), "edit-ship-unknown"),
        (EditShip(SPAIN, 1, {"id": 7}, WHY), "edit-field-unknown"),
        (EditShip(SPAIN, 1, {"hull": "lots"}, WHY), "edit-value-unreadable"),
        (EditShip(SPAIN, 1, {"experience": "1/0"}, WHY), "edit-value-unreadable"),
        (EditShip(SPAIN, 1, {"experience": "1e999999999"}, WHY), "edit-value-unreadable"),
        (EditShip(SPAIN, 1, {"experience": "-1"}, WHY), "edit-out-of-range"),
        (EditShip(SPAIN, 1, {"hull": 4001}, WHY), "edit-out-of-range"),
        (EditShip(SPAIN, 1, {"crew": 921}, WHY), "edit-out-of-range"),
        (EditShip(SPAIN, 1, {"name": "Spain 2"}, WHY), "ship-name-taken"),
        (EditShip(SPAIN, 1, {"hull": 4000}, WHY), "edit-changes-nothing"),
        (EditTroops(SPAIN, "Atlantis", WHY, men=1), "edit-place-unknown"),
        (EditTroops(SPAIN, AFLOAT, WHY, men=1), "troops-too-few"),
        (EditTroops(SPAIN, GARRISON, WHY, men=1, morale=Fraction(101)), "edit-out-of-range"),
        (EditNation(SPAIN, WHY, treasury=Decimal(-1)), "edit-out-of-range"),
        (EditNation(SPAIN, WHY, treasury=Decimal("NaN")), "edit-out-of-range"),
        (EditNation(SPAIN, WHY, treasury=Decimal("0.0001")), "points-too-fine"),
        (Transfer(SPAIN, SPAIN, WHY, points=Decimal(1)), "edit-transfer-to-itself"),
        (Transfer(SPAIN, BRITAIN, WHY, points=Decimal(11)), "edit-out-of-range"),
        (Transfer(SPAIN, BRITAIN, WHY, soldiers=1), "edit-out-of-range"),
        (Transfer(SPAIN, BRITAIN, WHY, ships=(2,)), "edit-ship-at-blockade"),
    ],
)
def test_an_impossible_edit_is_refused(command, rule):
    with pytest.raises(Refusal, match=rule):
        War(Spain=2, Britain=1).blockade(SPAIN, [2], BRITAIN).do(command)


def test_while_a_turn_resolves_a_ship_may_be_edited_but_not_taken_away():
    war = War(Spain=2, Britain=1).attack(SPAIN, BRITAIN, [1]).close().do(EditShip(SPAIN, 1, {"crew": 300}, WHY))
    with pytest.raises(Refusal, match="edit-while-resolving"):
        war.do(RemoveShip(SPAIN, 2, WHY))
    assert war.close().encounter(SPAIN).battle.lines[0].ships[0].crew == 300
