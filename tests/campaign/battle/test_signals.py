"""The rules of docs/battles.md, one signal at a time."""

from random import Random

import pytest

from benchmarks.battles import PAIRS, fixed, red_wins, saved_by_withdrawing, series, seventy_fours
from rules.campaign.battle import Attitude, Battle, Fate, Line, fight
from rules.campaign.battle.commander import command
from rules.campaign.battle.engine import advance, awaited, engage, make_signal, order, resolve
from rules.campaign.battle.options import helm_orders
from rules.campaign.battle.signals import ANSWER, Fire, Helm, Order
from rules.campaign.battle.state import Choice, Ending, Engagement, Reason
from rules.campaign.ships.guns import Battery, Deck, Piece
from rules.dice import Dice
from rules.refusals import Refusal
from tests.campaign.ships.builders import ship

CLOSE, HOLD, AWAY, BREAK, WITHDRAW = Helm
HULL = 4300
TWO_DIVISIONS = {"Van": (1, 2), "Rear": (3, 4)}


def line(nation, gap=200, ships=None, **facts):
    ships = [ship("74e/1", id=number, **(ships or {})) for number in range(1, 5)]
    return Line(nation=nation, attitude=Attitude.CLOSE, ships=ships, gaps=(0, gap, gap, gap), **facts)


def meeting(a=None, b=None, windward=None):
    return engage(Battle(lines=(line("A", **(a or {})), line("B", **(b or {}))), windward=windward))


def signal(engagement, *orders, seed="seed"):
    """One order for each division; a helm order alone fires at the hull."""
    given = [Order(one, Fire.HULL) if isinstance(one, Helm) else Order(*one) for one in orders]
    return resolve(engagement, dict(enumerate(given)), Dice(seed))


def alongside(**sides):
    """Unharmed, at 100 m, with the first signal behind them."""
    engagement = meeting(**sides)
    near = engagement.now._replace(stations=tuple(one._replace(offing=50) for one in engagement.now.stations))
    return engagement.model_copy(update={"positions": (near, near)})


def harm(engagement, side):
    first, last = engagement.positions[0].ships, engagement.now.ships
    return [first[place].hull - last[place].hull for place in engagement.places(side)]


@pytest.mark.parametrize(
    ("ours", "theirs", "windward", "metres"),
    [
        (CLOSE, HOLD, None, 700),
        (CLOSE, HOLD, "A", 600),
        (CLOSE, HOLD, "B", 700),
        (BREAK, AWAY, None, 900),
        (HOLD, AWAY, "B", 1300),
    ],
)
def test_the_range_changes_by_both_helm_orders_and_the_wind(ours, theirs, windward, metres):
    assert signal(meeting(windward=windward), ours, theirs).distance() == metres


def test_lines_that_rush_at_each_other_stop_at_100_metres():
    assert signal(signal(meeting(), CLOSE, CLOSE), BREAK, BREAK).distance() == 100


@pytest.mark.parametrize(("raker", "raked"), [(HOLD, CLOSE), (CLOSE, AWAY), (AWAY, BREAK), (BREAK, HOLD)])
def test_each_helm_order_rakes_one_other_for_about_twice_the_reply(raker, raked):
    after = [signal(alongside(), raker, raked, seed=str(seed)) for seed in range(30)]
    assert [station.raked_enemy for station in after[0].now.stations] == [True, False]
    assert 1.7 < sum(sum(harm(one, 1)) for one in after) / sum(sum(harm(one, 0)) for one in after) < 2.7


def test_nobody_rakes_beyond_400_metres():
    assert not any(station.raked_enemy for station in signal(meeting(), HOLD, CLOSE).now.stations)


def test_rigging_brings_down_masts_and_concentrated_fire_leaves_the_rear_untouched():
    after = signal(signal(alongside(), (HOLD, Fire.RIGGING), HOLD), (HOLD, Fire.RIGGING), HOLD)
    assert sum(one.masts for one in after.now.ships[4:]) < sum(one.masts for one in after.now.ships[:4]) - 1
    assert harm(signal(alongside(), (HOLD, Fire.CONCENTRATE), HOLD), 1)[1:] == [0, 0, 0]


def test_boarders_take_battered_ships_but_not_sound_ones_nor_ones_that_keep_away():
    def taken(helm, **enemy):
        after = [signal(alongside(b={"ships": enemy}), (CLOSE, Fire.BOARD), helm, seed=str(n)) for n in range(10)]
        return sum(one.boarded for battle in after for one in battle.now.ships)

    assert taken(CLOSE, hull=2000, crew=500) > 15
    assert taken(AWAY, hull=2000, crew=500) == taken(HOLD) == 0


def test_carronades_do_nothing_beyond_600_metres():
    armed = {"ships": {"batteries": (Battery(count=40, calibre=32, piece=Piece.CARRONADE, deck=Deck.FIRST),)}}
    assert sum(harm(signal(meeting(a=armed), CLOSE, HOLD), 1)) == 0
    assert all(harm(signal(alongside(a=armed), HOLD, HOLD), 1))


def test_a_division_that_goes_in_alone_takes_all_the_fire():
    *van, third, fourth = harm(signal(meeting(a={"divisions": TWO_DIVISIONS}), CLOSE, HOLD, HOLD), 0)
    assert all(van)
    assert third == fourth == 0


def test_the_rear_of_a_wide_line_comes_up_late():
    assert [bool(lost) for lost in harm(signal(meeting(a={"gap": 1000}), CLOSE, CLOSE), 0)] == [
        True,
        True,
        False,
        False,
    ]


def test_a_surprised_fleet_keeps_its_course_needs_one_tap_and_fires_half():
    engagement = meeting(a={"surprised": True})
    with pytest.raises(Refusal, match="battle-order-unavailable"):
        order(engagement, 1, {0: Choice(HOLD)})
    assert awaited(order(engagement, 1, {0: Choice(fire=Fire.HULL)}), 0) == []
    ready, surprised = (sum(harm(signal(one, CLOSE, CLOSE), 1)) for one in (meeting(), engagement))
    assert surprised == pytest.approx(ready / 2, abs=4)


def test_a_fleet_may_withdraw_only_with_a_ship_in_the_red_and_then_loses_those_with_no_mast():
    assert WITHDRAW not in helm_orders(alongside(), 0)
    battered = signal(alongside(a={"ships": {"hull": HULL // 2}}), AWAY, (HOLD, Fire.BOARD))
    assert WITHDRAW in helm_orders(battered, 0)
    after = signal(alongside(a={"ships": {"masts_lost": 3}}), WITHDRAW, CLOSE)
    assert (after.report.winner, {one.fate for one in after.now.ships[:4]}) == ("B", {Fate.CAPTURED})


def test_the_last_order_stands_for_one_silent_signal_and_then_the_computer_commands():
    engagement = order(meeting(), 1, {0: Choice(HOLD, Fire.CONCENTRATE), 1: Choice(HOLD, Fire.HULL)})
    dice = Dice("seed")
    second = make_signal(advance(engagement, dice), dice)
    assert second.now.stations[0][1:3] == (HOLD, Fire.CONCENTRATE)
    assert make_signal(second, dice).now.stations[0].fire is not Fire.CONCENTRATE  # no use at that range


def test_auto_is_the_played_battle_with_computer_commanders_however_often_it_is_stored():
    engagement = start = meeting(a={"divisions": TWO_DIVISIONS}, windward="B")
    while not engagement.report:
        engagement = Engagement.model_validate_json(make_signal(engagement, Dice("seed"), 3).model_dump_json())
    assert engagement.report == fight(start.battle, Dice("seed"), 3)


def test_the_computer_is_blind_to_the_enemys_choices():
    told = [order(alongside(), 2, {0: Choice(helm, Fire.HULL)}) for helm in (CLOSE, HOLD, AWAY, BREAK)]
    assert len({command(engagement, 1, Random(1))[1] for engagement in told}) == 1


def test_the_account_names_the_rakes_that_won_it():
    engagement = meeting()
    while not engagement.report:
        engagement = signal(engagement, HOLD, CLOSE)
    assert engagement.account.reasons[0] is Reason.RAKES
    assert engagement.account.ending in (Ending.NIGHTFALL, Ending.DESTRUCTION)
    assert engagement.report.winner == "A"


@pytest.mark.parametrize("pair", [pair for pair in PAIRS if pair.fire is Fire.HULL], ids=lambda pair: pair.helm)
def test_a_fixed_helm_order_loses_to_the_computer_and_to_a_fixed_answer(pair):
    four = seventy_fours(4)
    answer = Order(CLOSE, Fire.RIGGING) if pair.helm is AWAY else Order(ANSWER[pair.helm], Fire.HULL)
    answer = Order(CLOSE, Fire.HULL) if pair.helm is BREAK else answer
    assert red_wins(series(fixed(four, pair), fixed(four, answer), 10)) < 0.45
    assert red_wins(series(four, fixed(four, pair), 15)) > 0.65


def test_withdrawing_in_time_saves_ships():
    withdrawing, fighting_on = saved_by_withdrawing(seventy_fours(4), seventy_fours(5), 20)
    assert withdrawing <= fighting_on / 2
