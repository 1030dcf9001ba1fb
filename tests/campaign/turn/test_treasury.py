"""Victory points, prizes, income and the ledger."""

from decimal import Decimal

import pytest

from rules.campaign.battle import ShipReport
from rules.campaign.dockyard import Build, Repair
from rules.campaign.news import home, sea
from rules.campaign.orders import METROPOLIS
from tests.campaign.turn.builders import BRITAIN, FRANCE, NETHERLANDS, SPAIN, War, first, fleet, lost, ship


def eight_against_six_of_sixteen():
    war = War(Spain=8, Britain=[ship()] * 15 + [ship(building=2)]).attack(SPAIN, BRITAIN, first(8))
    return war.order(BRITAIN, defence=fleet(*first(6))).sail()


def test_eight_that_beat_six_at_the_base_of_a_navy_of_sixteen_win_twelve_points_and_one_for_the_blockade():
    war = eight_against_six_of_sixteen().report(SPAIN, SPAIN, lost(BRITAIN, 1, 2))
    assert war.income(SPAIN) == {"victory": 12, "plunder": 1, "rank": 2}


def test_a_defender_wins_a_point_for_each_enemy_ship():
    assert eight_against_six_of_sixteen().report(SPAIN, BRITAIN, lost(SPAIN, 1)).income(BRITAIN)["victory"] == 8


def test_so_does_the_winner_at_sea():
    war = War(Spain=2, Britain=3, France=6).attack(SPAIN, FRANCE, [1, 2]).attack(BRITAIN, FRANCE, [1, 2, 3])
    assert war.sail().report(SPAIN, SPAIN).income(SPAIN)["victory"] == 3


@pytest.mark.parametrize("report", [{"winner": SPAIN, "skirmish": True}, {"winner": None}])
def test_a_skirmish_or_a_draw_gives_no_points(report):
    war = eight_against_six_of_sixteen().report(SPAIN, **report)
    assert (set(war.income(SPAIN)), set(war.income(BRITAIN))) == ({"rank"}, {"rank"})


def test_an_automatic_victory_pays_as_a_battle_does_in_thousandths():
    war = War(Spain=9, Britain=7).attack(SPAIN, BRITAIN, first(9)).order(BRITAIN, defence=fleet(*first(4))).sail()
    assert war.income(SPAIN)["victory"] == Decimal("3.111")


def test_an_empty_base_or_a_fleet_that_stays_in_pays_only_the_blockade():
    for orders in ({}, {"defence": fleet(1, 2), "home": {"fight": False}}):
        war = War(Spain=2, Britain=2).attack(SPAIN, BRITAIN, [1, 2]).order(BRITAIN, **orders).sail()
        assert (war.income(SPAIN), war[BRITAIN].capacity) == ({"plunder": 1, "rank": 1}, 80)


def test_navies_are_counted_before_any_of_the_turns_battles():
    war = War(Spain=4, Britain=4).attack(SPAIN, BRITAIN, [1, 2]).attack(BRITAIN, SPAIN, [1, 2]).sail()
    for met, loser in zip(list(war.state.encounters), (BRITAIN, SPAIN), strict=True):
        war.report_at(met.base, met.attacker.nation, lost(loser, 3, 4, fate="captured"))
    assert [war.income(nation)["victory"] for nation in (SPAIN, BRITAIN)] == [Decimal("3.6")] * 2  # 4 at 90%


def test_ships_keep_their_damage_and_a_prize_comes_with_its_own_but_no_men():
    damage = [ShipReport(nation=SPAIN, ship=1, hull=3000, crew=500, medals=2)]
    prize = [ShipReport(nation=BRITAIN, ship=1, fate="captured", hull=900, masts=2, crew=300)]
    war = eight_against_six_of_sixteen().report(SPAIN, BRITAIN, damage + prize)
    own, taken = war[SPAIN].ships([1, war.one(sea.PrizeTaken, SPAIN).id])
    assert (own.hull, own.crew, own.experience) == (3000, 500, 2)
    assert (taken.name, taken.hull, taken.masts_lost, taken.crew) == ("Britain 1", 900, 2, 0)


def test_a_captor_may_scuttle_its_prizes():
    war = War(Spain=4, Britain=2).attack(SPAIN, BRITAIN, first(4), scuttle_prizes=True).sail()
    assert (war.one(sea.PrizeTaken).id, len(war[SPAIN].navy.ships), len(war[BRITAIN].navy.ships)) == (None, 4, 1)


@pytest.mark.parametrize(
    ("sizes", "base", "incomes"),
    [((5, 3, 3, 0), 1, [1, 2, 2, 4]), ((2, 2, 2, 2), 1, [1, 1, 1, 1]), ((4, 3, 2, 1), "0.5", [0.5, 1, 1.5, 2])],
)
def test_income_is_the_place_in_the_ranking_by_ships_and_equals_share_a_place(sizes, base, incomes):
    nations = dict(zip((SPAIN, BRITAIN, FRANCE, NETHERLANDS), sizes, strict=True))
    war = War({"income": base}, **nations).close()
    assert [war.income(nation)["rank"] for nation in nations] == incomes


def test_the_ranking_is_taken_after_the_battles():
    war = War(Spain=4, Britain=5).attack(SPAIN, BRITAIN, first(4)).order(BRITAIN, defence=fleet(1, 2)).sail()
    assert (war.income(SPAIN)["rank"], war.income(BRITAIN)["rank"]) == (1, Decimal("1.6"))


def test_merchant_capacity_multiplies_every_kind_of_income():
    war = eight_against_six_of_sixteen()
    war[SPAIN].capacity_lost, war[SPAIN].reserve_bases = 30, 2
    income = war.report(SPAIN, SPAIN).income(SPAIN)
    assert {item: str(points) for item, points in income.items()} == {
        "victory": "8.400",
        "plunder": "0.700",
        "rank": "1.400",
        "bases": "2.800",
    }


def test_it_also_thins_each_group_of_recruits_but_not_soldiers():
    war = War(Spain=1, Britain=1).blockade(BRITAIN, [1], SPAIN, penalty=10)
    war.order(SPAIN, works=[Repair(ship=1, enlist=25)], recruit=100).sail()
    assert (war[SPAIN].navy.ships[1].crew, war[SPAIN].army(METROPOLIS).men) == (623, 100)


def test_the_ledger_accounts_for_every_point():
    war = War(Spain=1, Britain=2).troops(SPAIN, METROPOLIS, 525)
    war.defend(SPAIN, works=[Build(name="Rayo", code="74e/1")], enlist={1: 25}, recruit=300, spies={BRITAIN: "0.2"})
    accounts = war.close().one(home.AccountsClosed, SPAIN)
    assert [(entry.item, float(entry.amount)) for entry in accounts.entries] == [
        ("dockyard", -5.64),
        ("enlisting", -0.1),
        ("recruiting", -0.3),
        ("spies", -0.2),
        ("wages", -0.5),
        ("rank", 1),
    ]
    assert (accounts.opening, accounts.closing, war[SPAIN].treasury) == (10, Decimal("4.26"), Decimal("4.26"))
