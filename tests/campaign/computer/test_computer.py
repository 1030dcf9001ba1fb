from collections import Counter
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from rules.campaign import Campaign, Phase, apply, commands, default_orders, nation_view, options, review
from rules.campaign.computer import answer_council, plan_orders
from rules.campaign.computer.planning import intended_orders
from rules.campaign.land import Army, Unit
from rules.campaign.nations import Blockade, Intelligence
from rules.campaign.orders import GARRISON, METROPOLIS, Fleet, Orders
from rules.dice import Dice
from tests.campaign.ships.builders import CATALOGUE

NATIONS = ("Spain", "Britain", "France", "Netherlands")


def after(state, *steps):
    for command in steps:
        state, _ = apply(state, command, Dice("computer"), CATALOGUE)
    return state


@pytest.fixture
def war():
    return after(Campaign(), *map(commands.EnterNation, NATIONS), commands.Start())


def plans(state, count=12):
    """Spain's, with as many different lucks. None may need the safety net."""
    view = nation_view(state, "Spain")
    found = [intended_orders(view, CATALOGUE, Random(seed)) for seed in range(count)]
    assert [fault.reason.rule for orders in found for fault in review(view, orders, CATALOGUE).faults] == []
    return found


def blockade(state, base, by, ships, locked_in=()):
    state.nations[by].blockade = Blockade(base=base, ships=ships)
    state.nations[base].blockade_penalty, state.nations[base].port = 20, list(locked_in)


def spied(state, **defences):
    reports = {name: Intelligence(turn=state.turn, attack=0, defence=n, ships=n) for name, n in defences.items()}
    state.nations["Spain"].intelligence = reports


def test_in_the_first_turn_it_keeps_most_of_its_ships_at_home_and_spies_on_everyone(war):
    assert all(len(orders.defence.ships) >= 13 and len(orders.spies) == 3 for orders in plans(war))


def test_it_attacks_with_scouts_and_divisions_and_spies(war):
    spied(war, Britain=7, France=7, Netherlands=7)
    found = plans(war)
    attacks = [orders for orders in found if orders.target]
    assert len(attacks) > 6
    assert len({orders.target for orders in attacks}) > 1
    assert all(orders.attack.scouts and orders.spies for orders in attacks)
    assert any(orders.attack.divisions for orders in attacks)
    assert any(orders.counterspy for orders in found)


def test_it_attacks_where_its_spies_found_the_fewest_defenders(war):
    spied(war, Britain=14, France=2, Netherlands=14)
    assert {orders.target for orders in plans(war)} == {"France"}


def test_of_two_bases_as_weak_it_attacks_the_leaders(war):
    spied(war, Britain=5, France=5, Netherlands=14)
    known = war.nations["Spain"].intelligence
    known["Britain"] = known["Britain"].model_copy(update={"bases": 3})
    assert {orders.target for orders in plans(war)} == {"Britain"}


def test_it_keeps_more_ships_at_home_when_its_spies_saw_great_fleets_at_sea(war):
    def defenders(attack):
        report = Intelligence(turn=war.turn, attack=attack, defence=7, ships=7 + attack)
        war.nations["Spain"].intelligence = dict.fromkeys(NATIONS[1:], report)
        return sum(len(orders.defence.ships) for orders in plans(war))

    assert defenders(attack=10) > defenders(attack=0)


def test_it_stays_at_home_when_every_base_is_too_strong(war):
    spied(war, Britain=30, France=30, Netherlands=30)
    assert {(orders.target, len(orders.defence.ships) > 14) for orders in plans(war)} == {(None, True)}


def test_it_leaves_alone_a_base_that_another_blockades(war):
    spied(war, Britain=8, France=0, Netherlands=8)
    blockade(war, "France", "Britain", [5, 6])
    assert "France" not in {orders.target for orders in plans(war)}


def test_a_rivals_secrets_change_nothing_in_its_orders(war):
    before = plan_orders(nation_view(war, "Spain"), CATALOGUE, Random(1))
    war.nations["France"].navy.ships.clear()
    war.nations["Britain"].orders = Orders(target="Spain", attack=Fleet(rest=True))
    assert plan_orders(nation_view(war, "Spain"), CATALOGUE, Random(1)) == before


def test_it_repairs_a_battered_ship_and_keeps_it_out_of_the_attack(war):
    war.nations["Spain"].navy.ships[3].hull = 1000
    for orders in plans(war):
        assert any(work.work == "repair" and work.ship == 3 and work.hull for work in orders.works)
        assert 3 not in orders.attack.ships


def test_with_money_to_spare_it_builds_coppers_and_adds_carronades_and_heavier_guns(war):
    war.nations["Spain"].treasury = Decimal(60)
    war.nations["Spain"].navy.ships[3].coppered = True
    war.nations["Spain"].navy.ships[3].masts_lost = 2
    works = Counter(work.work for orders in plans(war) for work in orders.works)
    assert works.keys() == {"repair", "build", "clean", "carronades", "rearm"}


def test_with_no_money_or_no_ships_it_still_gives_legal_orders(war):
    war.nations["Spain"].treasury = Decimal(0)
    assert all(not orders.works and not orders.spies and orders.defence.ships for orders in plans(war))
    war.nations["Spain"].navy.ships.clear()
    assert plans(war, 1) == [Orders()]


def test_it_pays_off_a_wreck_that_it_cannot_afford(war):
    war.nations["Spain"].navy.ships[1].hull = 1
    assert plans(war, 1)[0].works[0].model_dump() == {"work": "pay-off", "ship": 1, "scuttle": False}


def test_it_recruits_and_its_soldiers_garrison_its_base_before_they_invade(war):
    assert any(orders.recruit for orders in plans(war))
    war.nations["Spain"].station(METROPOLIS, Army(soldiers=Unit(men=1000)))
    assert {(orders.defence.carry, orders.attack.carry) for orders in plans(war) if orders.target} == {(600, 400)}


def test_it_keeps_a_blockade_and_storms_the_base_until_its_army_is_shaken(war):
    blockade(war, "France", "Spain", [3, 4, 5, 6])
    spied(war, Britain=16, France=2, Netherlands=16)
    war.nations["Spain"].station("France", Army(soldiers=Unit(men=900)))
    for orders in plans(war):
        assert (orders.target, {3, 4, 5, 6} <= set(orders.attack.ships)) == ("France", True)
        assert orders.invasions["France"].assault
    war.nations["Spain"].station("France", Army(soldiers=Unit(men=900, morale=Fraction(80))))
    assert {orders.invasions["France"].reembark for orders in plans(war)} == {900}


def test_it_relieves_its_base_with_troops_for_the_garrison(war):
    blockade(war, "Spain", "Britain", [5, 6, 7, 8], locked_in=[3, 4])
    war.nations["Spain"].station(METROPOLIS, Army(soldiers=Unit(men=600)))
    for orders in plans(war):
        assert (orders.target, len(orders.relief.ships) > 8, orders.relief.carry) == (None, True, 600)


def councils(state, attackers, defenders, carry=0):
    """Of Britain and of Spain, when the one attacks the other."""
    attack = Orders(target="Spain", attack=Fleet(ships=attackers, carry=carry))
    defence = Orders(defence=Fleet(ships=defenders))
    state = after(
        state,
        commands.SubmitOrders("Britain", 1, attack, 1),
        commands.SubmitOrders("Spain", 1, defence, 2),
        commands.Close("1-orders"),
    )
    views = [nation_view(state, name) for name in ("Britain", "Spain")]
    return [(view, view.councils[0]) for view in views]


def test_it_fights_an_even_battle_with_its_strongest_ships_in_the_van(war):
    _, (view, council) = councils(war, [5, 6, 7, 8], [15, 3, 1, 11])
    answers = answer_council(view, council.model_copy(update={"sighted": (2,)}))  # scouts count too few
    assert (answers.fight, answers.line) == (True, (1, 3, 11, 15))


def test_it_stays_behind_its_walls_when_its_scouts_report_hopeless_odds(war):
    war.nations["Spain"].station(GARRISON, Army(soldiers=Unit(men=600)))
    _, (view, council) = councils(war, [5, 6, 7, 8, 9, 10, 11], [3, 4, 5, 6])
    answers = answer_council(view, council.model_copy(update={"sighted": (7,)}))
    assert (answers.fight, answers.sailors) == (False, "all")


def test_it_storms_a_base_with_its_soldiers_and_its_sailors(war):
    war.nations["Britain"].station(METROPOLIS, Army(soldiers=Unit(men=800)))
    answers = answer_council(*councils(war, [5, 6, 7, 8], [3, 4, 5], carry=800)[0])
    assert (answers.land, bool(answers.plan), answers.sailors) == (True, True, "all")


def test_it_keeps_its_navy_alive_and_overcomes_a_captain_who_keeps_few_ships_at_home():
    state, luck = after(Campaign(), *map(commands.EnterNation, NATIONS[:2]), commands.Start()), Random(0)
    while state.turn <= 8:
        view = nation_view(state, "Spain")
        if state.phase is Phase.ORDERS:
            upkeep = default_orders(nation_view(state, "Britain"), CATALOGUE)
            few = Fleet(ships=options(nation_view(state, "Britain"), CATALOGUE).can_defend[:4])
            careless = review(
                nation_view(state, "Britain"), upkeep.model_copy(update={"defence": few}), CATALOGUE
            ).accepted
            steps = [commands.SubmitOrders("Britain", state.turn, careless, 1)]
            steps += [commands.SubmitOrders("Spain", state.turn, intended_orders(view, CATALOGUE, luck), 2)]
        else:
            steps = [
                commands.Answer("Spain", view.decision, c.encounter, answer_council(view, c)) for c in view.councils
            ]
        state = after(state, *steps, commands.Close(view.decision))
    spain, britain = state.nations["Spain"], state.nations["Britain"]
    assert len(spain.navy.ships) > len(britain.navy.ships)
    assert not any(ship.useless for ship in spain.navy.ships.values() if not ship.prize)
    assert britain.blockaded or britain.capacity_lost
