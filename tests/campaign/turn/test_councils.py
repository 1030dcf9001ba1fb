"""The council of war, and the line that it forms."""

import pytest

from rules.campaign import Phase, commands
from rules.campaign.battle import Attitude
from rules.campaign.news import record, sea
from rules.campaign.orders import METROPOLIS, Answers, Fleet
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, FRANCE, SPAIN, War, faults, first, fleet


def council(attackers=3, defenders=3, settings=None, **orders):
    war = War(settings, Spain=attackers, Britain=defenders, France=1).troops(SPAIN, METROPOLIS, 100)
    return war.attack(SPAIN, BRITAIN, orders.pop("attack", first(attackers)), **orders).close()


def asked(war, nation):
    return {question.value for question in war.one(sea.CouncilCalled, nation).council.questions}


def lines(war):
    return war.close().encounter(SPAIN).battle.lines


def test_each_side_is_asked_only_what_it_can_decide():
    war = council(settings={"battles": "auto"}, attack=fleet(1, 2, 3, carry=100))
    assert asked(war, SPAIN) == {"line", "gap", "heading", "land", "sailors", "plan", "camp"}
    assert asked(war, BRITAIN) == {"line", "gap", "heading", "fight", "surrender", "sailors", "plan"}
    assert war.told(sea.CouncilCalled, FRANCE) == []


def test_a_fleet_too_weak_to_fight_is_asked_whether_to_run_and_nobody_forms_a_line():
    war = council(6, 3)
    assert asked(war, BRITAIN) == {"run", "surrender", "sailors", "plan"}
    assert asked(war, SPAIN) == {"sailors", "plan", "camp"}


def test_a_battle_played_elsewhere_also_asks_who_sails_each_ship_and_when():
    war = council(players={1: "Ana", 2: "Luis"}).answer(SPAIN, players={2: "Eva"}, when="Friday").close()
    assert {"players", "when"} <= asked(war, BRITAIN)
    assert war.one(sea.BattleOrdered, SPAIN).sheet.players == {1: "Ana", 2: "Eva"}
    assert war.one(sea.BattleOrdered, BRITAIN).sheet.enemy_when == "Friday"


def test_in_silence_a_fleet_sails_as_listed_two_hundred_metres_apart_with_the_attitude_for_its_wind():
    war = War(Spain=3, Britain=3).attack(SPAIN, BRITAIN, fleet(3, 1, 2, windward=Attitude.HOLD, leeward=Attitude.AWAY))
    spanish, british = lines(war.defend(BRITAIN, defence=Fleet(rest=True, leeward=Attitude.AWAY)).close())
    assert [ship.id for ship in spanish.ships] == [3, 1, 2]
    assert all(140 <= gap <= 320 for gap in spanish.gaps[1:])
    assert (spanish.attitude, british.attitude) == (Attitude.HOLD, Attitude.AWAY)


def test_answers_add_up_and_the_gap_is_remembered_for_next_time():
    war = council().answer(SPAIN, line=(3,), gap=1000).answer(SPAIN, heading=Attitude.AWAY)
    spanish, _ = lines(war)
    assert ([ship.id for ship in spanish.ships], spanish.attitude) == ([3, 1, 2], Attitude.AWAY)
    assert all(700 <= gap <= 1600 for gap in spanish.gaps[1:])
    war.report(SPAIN, skirmish=True).attack(SPAIN, BRITAIN, first(3)).close()
    assert war.view(SPAIN).councils[0].answers.gap == 1000


def test_a_heading_needs_the_surprise():
    war = War(Spain=3, Britain=3).attack(SPAIN, BRITAIN, first(3), abroad=Answers(heading=Attitude.AWAY))
    war.defend(BRITAIN, defence=fleet(1, 2, 3, scouts=[1])).close(4, 3)
    with pytest.raises(Refusal, match="council-no-surprise"):
        war.answer(SPAIN, heading=Attitude.HOLD)
    assert lines(war)[0].attitude is Attitude.CLOSE


@pytest.mark.parametrize(
    ("answers", "rule"),
    [
        ({"gap": 49}, "council-gap"),
        ({"gap": 1001}, "council-gap"),
        ({"line": (1, 9)}, "council-ship-absent"),
        ({"line": (1, 1)}, "council-ship-twice"),
        ({"when": "x" * 101}, "orders-note-too-long"),
    ],
)
def test_a_bad_answer_is_refused_at_the_council_and_in_advance(answers, rule):
    with pytest.raises(Refusal, match=rule):
        council().answer(SPAIN, **answers)
    assert faults(War(Spain=3, Britain=3).review(SPAIN, defence=fleet(1, 2, 3), home=Answers(**answers))) == [rule]


def test_the_councils_end_as_soon_as_both_sides_are_ready():
    war = council()
    assert war.do(commands.Ready(SPAIN, "1-council")).state.awaited == [BRITAIN]
    assert war.do(commands.Ready(BRITAIN, "1-council")).state.phase is Phase.BATTLES


def test_a_nation_cannot_tell_anothers_council_from_one_that_does_not_exist():
    war = council()
    for encounter in (war.encounter(SPAIN).id, "sea9"):
        with pytest.raises(Refusal, match="council-none"):
            war.do(commands.Answer(FRANCE, "1-council", encounter, Answers(fight=False)))


def test_the_battle_sheet_has_a_sides_own_divisions_and_only_what_it_sees_of_the_enemy():
    war = council(4, 4, attack=fleet(*first(4), divisions={"Van": (1, 2, 3, 4)})).close()
    own, theirs = (war.one(sea.BattleOrdered, nation).sheet for nation in (SPAIN, BRITAIN))
    assert (own.divisions, theirs.divisions) == ({"Van": (1, 2, 3, 4)}, {})
    assert dict(theirs.enemy_ships[0]) == {"name": "Spain 1", "guns": 74, "decks": 2, "gap": 0}
    assert war.one(record.BattleSheetIssued).sheets == (own, theirs)
