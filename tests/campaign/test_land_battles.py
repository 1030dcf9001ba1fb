from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from rules.campaign.land import Army, LandBattle, Outcome, Plan, Siege, Unit, Wave, fight, harried
from rules.dice import Dice
from tests.dice import rolling

ALL = Plan()
THREE_LINES = Plan(waves=(Wave(men=2000), Wave(men=500, cap=2200), Wave(men=500)))


def army(men):
    return men if isinstance(men, Army) else Army(soldiers=Unit(men=men))


def battle(garrison, invader, *rolls, **orders):
    with rolling(*rolls) as dice:
        return fight(Siege(army(garrison), army(invader), **orders), dice, "test")


def thresholds(result):
    return [assault.threshold for assault in result.assaults]


def losses(result):
    return [(assault.attackers_lost, assault.defenders_lost) for assault in result.assaults]


class TestAtTheWalls:
    def test_three_thousand_take_a_base_held_by_one_thousand_on_a_forty(self):
        result = battle(1000, 3000, 40, assault=Plan.all_out(3))
        assert (result.outcome, thresholds(result), losses(result)) == (Outcome.BASE_TAKEN, [33], [(228, 24)])
        assert (result.garrison.men, result.garrison_captured, result.invader.men) == (0, 976, 2772)

    def test_a_roll_equal_to_the_threshold_is_enough(self):
        assert battle(1000, 3000, 33, assault=ALL).outcome is Outcome.BASE_TAKEN

    def test_a_repulse_costs_the_attacker_five_points_of_morale_and_both_gain_quality(self):
        result = battle(1000, 3000, 32, assault=ALL)
        assert result.outcome is Outcome.BASE_HELD
        assert result.invader.soldiers == Unit(men=2748, morale=95, quality=Fraction("1.1"))
        assert result.garrison.soldiers == Unit(men=984, morale=100, quality=Fraction("1.1"))

    def test_each_wave_adds_its_men_to_the_survivors_up_to_its_cap(self):
        result = battle(1000, 3000, 10, 4, 46, assault=THREE_LINES)
        assert [assault.attackers for assault in result.assaults] == [2000, 2200, 2412]
        assert (thresholds(result), losses(result)) == ([50, 47, 46], [(280, 0), (308, 0), (232, 4)])
        assert (result.invader.soldiers.morale, result.invader.soldiers.quality) == (90, Fraction("1.1"))

    def test_waves_that_the_odds_do_not_allow_join_the_last_that_they_do(self):
        result = battle(1001, 3000, 10, 4, assault=THREE_LINES)
        assert [assault.attackers for assault in result.assaults] == [2000, 2720]

    @pytest.mark.parametrize("wave", [Wave(men=900, cap=900), Wave(cap=900)])
    def test_the_forces_of_such_waves_are_added_up_even_if_each_has_a_cap(self, wave):
        result = battle(1000, 1900, 1, assault=Plan(waves=(wave, wave)))
        assert [assault.attackers for assault in result.assaults] == [1800]

    def test_but_they_bring_no_more_men_than_they_would_have_used(self):
        result = battle(1000, 1900, 1, assault=Plan(waves=(Wave(men=500), Wave(cap=900))))
        assert [assault.attackers for assault in result.assaults] == [1400]

    def test_a_wave_with_nobody_in_it_does_not_call_off_the_later_ones(self):
        result = battle(1000, 3000, 40, assault=Plan(waves=(Wave(men=0), Wave())))
        assert (result.outcome, thresholds(result)) == (Outcome.BASE_TAKEN, [33])

    def test_a_weaker_army_cannot_assault(self):
        result = battle(1000, 999, assault=ALL)
        assert (result.outcome, result.assault_too_weak, result.invader) == (Outcome.NO_BATTLE, True, army(999))

    def test_without_its_fleet_an_army_assaults_at_three_quarters(self):
        result = battle(1000, 3000, 1, 1, assault=Plan.all_out(3), supported=False)
        assert (thresholds(result)[0], len(result.assaults)) == (44, 2)

    def test_a_wave_too_small_to_win_still_fights(self):
        result = battle(1000, 3000, 100, assault=Plan(waves=(Wave(men=500),)))
        assert (result.outcome, thresholds(result), losses(result)) == (Outcome.BASE_HELD, [200], [(175, 0)])

    @pytest.mark.parametrize(("invaders", "roll", "lost"), [(10000, 50, 80), (11000, 50, 820), (11000, 100, 1000)])
    def test_under_a_tenth_of_the_enemys_strength_losses_are_tenfold_up_to_every_man(self, invaders, roll, lost):
        assert battle(1000, invaders, roll, assault=ALL).garrison_killed == lost

    def test_losses_never_exceed_the_enemys_strength(self):
        result = battle(100, 20000, 1, assault=Plan.all_out(10))
        assert (result.outcome, thresholds(result), result.invader_killed) == (Outcome.BASE_TAKEN, [0], 100)

    def test_the_camp_guard_counts_for_the_odds_but_does_not_assault(self):
        result = battle(1000, 3000, 1, 1, 1, assault=Plan.all_out(3), camp=1000)
        assert result.assaults[0].attackers == 2000

    @pytest.mark.parametrize("garrison", [army(0), army(500).disheartened(100)])
    def test_a_base_with_no_strength_falls_to_a_hundred_men_without_a_roll(self, garrison):
        result = battle(garrison, 100)
        assert (result.outcome, result.garrison_captured) == (Outcome.BASE_TAKEN, garrison.men)

    def test_nothing_happens_without_orders_or_without_strength_on_either_side(self):
        assert battle(1000, 3000) is None
        assert battle(0, army(10).disheartened(100), assault=ALL) is None

    def test_a_plan_has_ten_waves_at_most(self):
        with pytest.raises(ValidationError):
            Plan.all_out(11)


class TestSailorsAshore:
    SAILORS = Unit.landed(4, 1000, Fraction(2))

    def test_sailors_who_fight_alone_stay_sailors_of_the_same_experience(self):
        result = battle(600, Army().joined_by(self.SAILORS), 50, assault=ALL)
        assert (thresholds(result), result.invader.sailors) == ([50], (self.SAILORS.with_men(900),))

    def test_sailors_who_fight_beside_soldiers_become_soldiers(self):
        result = battle(1100, army(1000).joined_by(self.SAILORS), 50, assault=ALL)
        assert result.invader == Army(soldiers=Unit(men=1800, quality=Fraction("1.2")))

    def test_sailors_whom_the_plan_does_not_need_stay_sailors_but_share_the_defeat(self):
        result = battle(500, army(1000).joined_by(self.SAILORS), 10, assault=Plan(waves=(Wave(men=1000),)))
        assert (result.invader.soldiers.men, result.invader.sailors) == (860, (self.SAILORS.disheartened(5),))

    @pytest.mark.parametrize(
        "orders",
        [
            {"assault": Plan(waves=(Wave(men=1000), Wave()))},
            {"assault": Plan(waves=(Wave(cap=1000),))},
            {"assault": ALL, "camp": 1000},
        ],
        ids=["a later wave", "resting", "in camp"],
    )
    def test_sailors_who_take_no_part_in_the_assault_stay_sailors_and_lend_it_no_quality(self, orders):
        result = battle(500, army(1000).joined_by(self.SAILORS), 50, **orders)
        assert (thresholds(result), result.invader.soldiers.men) == ([50], 900)
        assert result.invader.sailors == (self.SAILORS,)

    def test_so_do_those_of_a_garrison_whose_soldiers_sally_without_them(self):
        result = battle(army(1000).joined_by(self.SAILORS), 1000, 75, sally=Plan(waves=(Wave(men=1000),)))
        assert (thresholds(result), result.garrison.sailors) == ([75], (self.SAILORS,))

    def test_only_the_sailors_who_make_up_a_wave_become_soldiers(self):
        # 1,000 at quality 1 and 500 at 1.2 have a strength of 1,600, and lose 10%.
        result = battle(800, army(1000).joined_by(self.SAILORS), 50, assault=Plan(waves=(Wave(men=1500),)))
        assert (thresholds(result), result.invader.sailors) == ([50], (self.SAILORS.with_men(500),))
        assert result.invader.soldiers == Unit(men=1350, quality=Fraction(1600, 1500) + Fraction("0.1"))

    def test_a_garrison_defends_with_everyone_so_all_its_sailors_become_soldiers(self):
        result = battle(army(1000).joined_by(self.SAILORS), 4400, 1, assault=ALL)
        assert (thresholds(result), result.garrison) == ([50], Army(soldiers=Unit(men=2000, quality=Fraction("1.2"))))


class TestWhoMovesFirst:
    def test_a_sally_ordered_in_the_same_phase_catches_the_invaders_at_half_strength(self):
        result = battle(1000, 1000, 60, assault=ALL, sally=ALL)
        assert (result.ground, thresholds(result)) == ("neutral", [50])

    @pytest.mark.parametrize("orders", [{}, {"assault": ALL, "earlier": "sally"}, {"supported": False}])
    def test_invaders_who_were_not_advancing_defend_at_three_quarters_fleet_or_no_fleet(self, orders):
        result = battle(1000, 1000, 60, sally=ALL, **orders)
        assert (result.ground, thresholds(result)) == ("defensive", [75])

    def test_an_assault_ordered_earlier_is_the_only_battle(self):
        assert battle(1000, 1000, 60, assault=ALL, sally=ALL, earlier="assault").ground == "walls"

    def test_a_garrison_too_weak_to_sally_is_assaulted_instead(self):
        result = battle(1000, 3000, 40, assault=ALL, sally=ALL)
        assert (result.outcome, result.sally_too_weak) == (Outcome.BASE_TAKEN, True)

    def test_an_earlier_assault_too_weak_to_be_made_does_not_stop_a_sally(self):
        result = battle(2000, 1000, 1, assault=ALL, sally=ALL, earlier="assault")
        assert (result.ground, result.assault_too_weak) == ("defensive", True)


class TestInTheField:
    def test_a_garrison_whose_last_attack_fails_loses_double_and_goes_back(self):
        result = battle(1000, 1000, 40, assault=ALL, sally=ALL)
        assert (result.outcome, losses(result)) == (Outcome.GARRISON_DRIVEN_BACK, [(220, 0)])
        assert not result.garrison_holds_field

    def test_a_failed_attack_is_followed_by_a_counter_attack(self):
        result = battle(1000, 1000, 40, 50, assault=ALL, sally=Plan.all_out(2))
        assert [assault.attacker for assault in result.assaults] == ["garrison", "invader"]
        assert (thresholds(result), losses(result)) == ([50, 42], [(110, 0), (84, 28)])
        assert (result.outcome, result.garrison.soldiers.morale) == (Outcome.GARRISON_DRIVEN_BACK, 90)

    def test_a_failed_counter_attack_swaps_the_roles_back(self):
        result = battle(1000, 1000, 40, 30, 50, assault=ALL, sally=Plan.all_out(2))
        assert (thresholds(result), result.assaults[2].attacker) == ([50, 42, 50], "garrison")

    def test_the_battle_ends_when_the_side_to_attack_has_no_wave_left(self):
        result = battle(2000, 1000, 1, 1, 1, assault=ALL, sally=Plan.all_out(3))
        assert (result.outcome, result.garrison_holds_field) == (Outcome.UNDECIDED, True)

    def test_defenders_outside_the_first_wave_count_two_thirds(self):
        result = battle(1000, 1000, 1, assault=Plan(waves=(Wave(men=400), Wave(men=600))), sally=ALL)
        assert (thresholds(result), result.assaults[0].defenders) == ([40], 1000)

    def test_the_garrisons_later_waves_are_reserves_too(self):
        # 700 attack 500 and lose 13.2%; then (608 + 300 × ⅔) × 95% × ½ = 383.8 face 1,000.
        result = battle(1000, 1000, 60, 90, assault=ALL, sally=Plan(waves=(Wave(men=700), Wave(men=300))))
        assert thresholds(result) == [71, 38]

    def test_the_camp_helps_at_three_quarters_only_after_its_side_has_lost_an_assault(self):
        # 600 in the field lose 13 and then 204; (383 × ½ + 400 × ¾) × 95% = 466.9 then face 1,842 × 95%.
        result = battle(2000, 1000, 1, 1, 1, assault=ALL, sally=Plan.all_out(2), camp=400)
        assert [assault.defenders for assault in result.assaults] == [600, 1842, 783]
        assert thresholds(result) == [15, 149, 26]

    def test_invaders_beaten_by_the_last_wave_lose_double_and_reach_their_camp(self):
        result = battle(1000, 1000, 60, assault=ALL, sally=ALL)
        assert (result.outcome, losses(result)) == (Outcome.INVADERS_FLED_TO_CAMP, [(90, 20)])
        assert (result.invader.men, result.garrison_holds_field) == (980, True)

    def test_invaders_who_hold_their_camp_lose_double_there(self):
        result = battle(2000, 1000, 50, 20, assault=ALL, sally=Plan.all_out(2), camp=400)
        assert (thresholds(result), losses(result)) == ([15, 28], [(60, 42), (167, 26)])
        assert (result.outcome, result.assaults[1].on_camp) == (Outcome.INVADERS_FLED_TO_CAMP, True)

    def test_when_the_camp_falls_half_of_the_field_army_is_captured(self):
        result = battle(2000, 1000, 50, 60, assault=ALL, sally=Plan.all_out(2), camp=400)
        assert (result.outcome, result.invader_captured, result.invader.men) == (Outcome.CAMP_OVERRUN, 264, 264 + 378)

    @pytest.mark.parametrize(("camp", "left"), [(100, 200 + 100), (0, 0)])
    def test_a_camp_under_a_tenth_has_no_extra_assault_and_saves_twice_its_guard(self, camp, left):
        result = battle(2000, 1000, 50, assault=ALL, sally=Plan.all_out(2), camp=camp)
        assert (result.outcome, result.invader.men) == (Outcome.CAMP_OVERRUN, left)

    def test_invaders_beaten_in_a_wholly_defensive_battle_all_surrender(self):
        result = battle(1000, 1000, 80, sally=ALL, camp=200)
        assert (result.outcome, result.invader.men) == (Outcome.INVADERS_SURRENDERED, 0)

    def test_invaders_who_counter_attacked_from_their_defences_do_not(self):
        result = battle(2000, 1000, 1, 1, 99, sally=Plan.all_out(2))
        assert result.outcome is Outcome.INVADERS_FLED_TO_CAMP

    def test_a_garrison_in_the_field_costs_the_invaders_five_points_a_turn(self):
        assert harried(army(1000)).soldiers.morale == 95


men = st.integers(0, 5000)
units = st.builds(Unit, men=men, quality=st.sampled_from([1, Fraction(3, 2)]), morale=st.sampled_from([0, 5, 60, 100]))
armies = st.builds(lambda unit, sailors: Army().joined_by(unit, Unit.landed(1, sailors, Fraction(1))), units, men)
waves = st.builds(Wave, men=st.none() | men, cap=st.none() | st.integers(1, 5000))
plans = st.none() | st.builds(Plan, waves=st.lists(waves, min_size=1, max_size=4).map(tuple))
earlier = st.sampled_from([None, "assault", "sally"])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.builds(Siege, armies, armies, plans, plans, men, st.booleans(), earlier), st.integers())
def test_every_man_is_accounted_for_in_any_battle(siege, seed):
    if result := fight(siege, Dice(str(seed))):
        assert result.garrison.men + result.garrison_killed + result.garrison_captured == siege.garrison.men
        assert result.invader.men + result.invader_killed + result.invader_captured == siege.invader.men
        assert LandBattle.model_validate_json(result.model_dump_json()) == result
