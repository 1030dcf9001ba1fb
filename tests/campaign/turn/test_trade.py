"""Deals and prisoners, under the house rule `trade`."""

from decimal import Decimal
from fractions import Fraction

import pytest

from rules.campaign import commands
from rules.campaign.battle import ShipReport
from rules.campaign.deals import Deal, Goods
from rules.campaign.language.goods import read_goods, read_price, split_terms
from rules.campaign.news import home
from rules.campaign.ships import Guns, Piece
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, FRANCE, SPAIN, War, first, fleet, names, ship, warnings

GUNS = Guns(count=4, calibre=24, piece=Piece.GUN)


def trading(**navies):
    return War({"trade": True, "income": 0}, **navies)


def agree(war, by, to, gives=None, asks=None):
    deal = Deal(by=by, to=to, gives=gives or Goods(), asks=asks or Goods())
    return war.do(commands.OfferDeal(deal)).do(commands.AcceptDeal(deal))


def test_there_is_no_trade_unless_the_campaign_allows_it():
    with pytest.raises(Refusal, match="trade-off"):
        agree(War(Spain=1, Britain=1), SPAIN, BRITAIN, Goods(points=1))


def test_nothing_moves_until_the_orders_close_and_then_everything_does():
    war = trading(Spain=2, Britain=1)
    war[BRITAIN].navy.stores.add_guns(6, 24, Piece.GUN)
    agree(war, SPAIN, BRITAIN, Goods(ships=("Spain 2",)), Goods(points=3, guns=(GUNS,)))
    assert (war[SPAIN].treasury, "deal-comes-first" in warnings(war.review(SPAIN, defence=fleet(2)))) == (10, True)
    war.sail()
    assert (war[SPAIN].treasury, war[BRITAIN].treasury, war[SPAIN].navy.stores.guns) == (13, 7, (GUNS,))
    assert (names(war[BRITAIN].navy.ships.values()), war.state.deals) == (["Britain 1", "Spain 2"], [])


def test_a_ship_that_is_sold_twice_goes_to_the_first_buyer_and_the_second_pays_nothing():
    war = trading(Spain=2, Britain=1, France=1)
    for buyer in (FRANCE, BRITAIN):
        agree(war, SPAIN, buyer, Goods(ships=("Spain 2",), points=1), Goods(points=5))
    war.sail()
    assert [war[name].treasury for name in (SPAIN, FRANCE, BRITAIN)] == [14, 6, 10]
    assert (war.one(home.DealClosed, BRITAIN).defaulter, len(war[BRITAIN].navy.ships)) == (SPAIN, 1)


def test_a_ship_that_is_named_twice_changes_hands_once():
    war = trading(Spain=2, Britain=1)
    agree(war, BRITAIN, SPAIN, Goods(points=1), Goods(ships=("Spain 2", "spain 2")))
    war.sail()
    assert [len(war[nation].navy.ships) for nation in (SPAIN, BRITAIN)] == [1, 2]


def test_an_offer_that_nobody_accepts_lapses():
    war = trading(Spain=1, Britain=1).do(commands.OfferDeal(Deal(by=SPAIN, to=BRITAIN, gives=Goods(points=1)))).sail()
    assert (war[BRITAIN].treasury, war.state.deals) == (10, [])


def test_captured_crews_are_prisoners_and_go_home_as_spare_sailors():
    war = trading(Spain=[ship(experience=Fraction(2))] * 3, Britain=3).attack(SPAIN, BRITAIN, first(3)).sail()
    war.report(SPAIN, BRITAIN, [ShipReport(nation=SPAIN, ship=1, fate="captured", crew=450)])
    with pytest.raises(Refusal, match="trade-too-few-prisoners"):
        agree(war, SPAIN, BRITAIN, asks=Goods(prisoners=451))
    agree(war, SPAIN, BRITAIN, Goods(points=1), Goods(prisoners=300)).order(SPAIN).order(BRITAIN).sail()
    stores = war[SPAIN].navy.stores
    assert (stores.men, stores.experience, war[BRITAIN].prisoners[SPAIN].men) == (300, 2, 150)


def test_so_are_those_of_ships_that_are_taken_running():
    war = trading(Spain=8, Britain=4).attack(SPAIN, BRITAIN, first(8)).sail()
    assert war[SPAIN].prisoners[BRITAIN].men == 2 * 600


@pytest.mark.parametrize(
    "text",
    [
        "Bahama, 4x24 and 1.5 points for your Achille, all our prisoners",
        "el Bahama, 4 cañones de 24 y 1,5 puntos a cambio de vuestro Achille y todos los prisioneros",
    ],
)
def test_an_offer_is_read_in_either_language(text):
    gives, asks = split_terms(text)
    own = {1: ship(name="Bahama")}
    assert read_goods(gives, own) == Goods(ships=("Bahama",), guns=(GUNS,), points=Decimal("1.5"))
    assert read_goods(asks, None) == Goods(ships=("Achille",), prisoners="all")


@pytest.mark.parametrize(
    ("text", "ship", "points"), [("achille", "achille", 0), ("the Achille, 2 points", "Achille", 2)]
)
def test_a_foreign_ship_is_asked_for_alone_or_with_its_capital(text, ship, points):
    assert read_price(text, ["France", "Spain"]) == Goods(ships=(ship,), points=points)


def test_a_bare_number_is_asked_about():
    with pytest.raises(Refusal, match="trade-unreadable"):
        read_goods("300", None)
