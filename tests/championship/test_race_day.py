from datetime import time, timedelta

import pytest

from rules.championship import absences, entries, heats, race_day, results, running, votes
from rules.championship.season import Stage
from rules.pauses import Stoppage
from tests.championship.seasons import FIRST, NOW, ORGANISER, Table

LATER = FIRST + timedelta(days=1)


def at(minutes):
    return FIRST + timedelta(minutes=minutes)


def check_in(table, *names):
    return [table.do(lambda s, n=name: race_day.check_in(s, s.calendar[0], s.find(n))) for name in names][-1]


def lined_up(*present, drivers=("Ana", "Ben", "Cy"), **regulations):
    table = Table(*drivers, **regulations)
    table.wait_until(at(-10))
    check_in(table, *present)
    return table


def marks(table):
    return {d.name: table.season.calendar[0].marks.get(d.id) for d in table.season.drivers}


def propose(table, user=1, starts=LATER):
    return table.do(lambda s: votes.propose(s, s.calendar[0], starts, user, table.now))


def vote(table, user, agrees=True):
    return table.do(lambda s: votes.cast(s, s.vote.id, user, agrees=agrees))


def test_a_race_day_runs_by_the_clock():
    table = Table("Ana", "Ben", "Cy")
    assert table.wait_until(at(-10)) == ["Fri 18:00 race-announced", "Sat 17:30 check-in-opened"]
    check_in(table, "Ana", "Ben")
    assert table.wait_until(at(600)) == [
        "Sat 18:00 grace-began",
        "Sat 18:15 sign-up-closed",
        "Sat 18:15 race-started",
        "Sat 21:45 closing-soon",
        "Sat 22:00 closing-time",
    ]


def test_with_everyone_in_the_race_starts_on_the_hour():
    assert lined_up("Ana", "Ben", "Cy").wait_until(at(1))[-1] == "Sat 18:00 race-started"


def test_within_the_grace_it_starts_as_the_last_driver_arrives():
    table = lined_up("Ana", "Ben")
    table.wait_until(at(14))
    assert "race-started" in check_in(table, "Cy")


def test_after_the_grace_a_driver_is_turned_away_and_absent():
    table = lined_up("Ana", "Ben")
    table.wait_until(at(16))
    assert table.refusal(lambda s: race_day.check_in(s, s.calendar[0], s.find("Cy"))) == "check-in-closed"
    table.do(lambda s: results.flag(s, s.calendar[0], s.calendar[0].heats[0], {1: None, 2: None}))
    assert marks(table) == {"Ana": "out", "Ben": "out", "Cy": "absent"}


def test_nobody_waits_for_an_excused_driver_or_one_who_is_not_on_discord():
    table = lined_up("Ana", "Ben")
    table.do(lambda s: absences.excuse(s, s.find("Cy"), s.calendar[0], "work"))
    table.do(lambda s: entries.register(s, "Di"))
    assert table.wait_until(at(1))[-1] == "Sat 18:00 race-started"
    table.do(lambda s: results.flag(s, s.calendar[0], s.calendar[0].heats[0], {1: 2, 2: 1}))
    assert marks(table) == {"Ana": 2, "Ben": 1, "Cy": "excused", "Di": "excused"}


def test_one_starter_is_no_race_and_nobody_is_absent_until_the_organiser_says_so():
    table = lined_up("Ana")
    assert table.wait_until(at(20))[-1] == "Sat 18:15 race-postponed"
    assert table.season.held() == []
    table.do(lambda s: results.count_absences(s, s.calendar[0]))
    assert marks(table) == {"Ana": "excused", "Ben": "absent", "Cy": "absent"}


def test_a_postponed_race_is_not_counted_against_a_driver_who_joined_after_it():
    table = lined_up("Ana")
    table.wait_until(at(20))
    table.do(lambda s: entries.join(s, 4, "Di"))
    assert table.refusal(lambda s: race_day.start_again(s, s.calendar[0], table.now)) == "cannot-start-again"
    table.do(lambda s: results.count_absences(s, s.calendar[0]))
    assert marks(table) == {"Ana": "excused", "Ben": "absent", "Cy": "absent", "Di": None}


def test_a_postponed_race_is_not_counted_against_a_driver_who_is_not_on_discord():
    table = lined_up("Ana")
    table.do(lambda s: entries.register(s, "Di"))
    table.wait_until(at(20))
    table.do(lambda s: results.count_absences(s, s.calendar[0]))
    assert marks(table) == {"Ana": "excused", "Ben": "absent", "Cy": "absent", "Di": "excused"}


def test_a_driver_whose_mate_is_absent_starts_for_the_team_and_one_who_never_had_a_mate_starts_alone():
    table = lined_up("Ana", "Cy", teams=True)
    for name, team in {"Ana": "Red", "Ben": "Red", "Cy": "Blue"}.items():
        table.do(lambda s, n=name, t=team: entries.register(s, n, team=t))
    table.wait_until(at(16))
    grid = heats.grid(table.season, table.season.calendar[0], table.season.calendar[0].heats[0])
    assert {driver.name: driver.team for driver in grid} == {"Ana": "Red", "Cy": None}
    assert table.season.find("Cy").team == "Blue"


def test_a_closing_time_after_midnight_is_in_the_night_that_follows():
    assert lined_up("Ana", "Ben", "Cy", closing=time(1)).wait_until(at(600))[-1] == "Sun 01:00 closing-time"


@pytest.mark.parametrize(("down", "back", "starts"), [(-5, 40, "18:55"), (5, 16, "18:31"), (-60, 30, "18:55")])
def test_a_driver_who_could_not_check_in_while_the_bot_was_down_gets_the_grace_again(down, back, starts):
    table = Table("Ana", "Ben", "Cy")
    table.wait_until(at(down))
    if down > -30:
        check_in(table, "Ana", "Ben")
    table.now = at(back)
    table.do(lambda s: running.give_time_back(s, Stoppage(at(down), at(back))))
    check_in(table, "Ana", "Ben")
    assert table.wait_until(at(90))[-1] == f"Sat {starts} race-started"


def test_a_race_whose_whole_evening_the_bot_missed_is_postponed():
    table = lined_up("Ana", "Ben")
    table.now = at(300)
    assert table.do(lambda s: running.give_time_back(s, Stoppage(at(-10), at(300)))) == ["race-postponed"]


def test_a_date_moves_when_the_last_driver_agrees():
    table = Table("Ana", "Ben", "Cy")
    assert [propose(table), vote(table, 2), vote(table, 2), vote(table, 3)] == [["vote-opened"], [], [], ["date-moved"]]
    assert table.wait_until(LATER - timedelta(minutes=1)) == ["Sat 18:00 race-announced", "Sun 17:30 check-in-opened"]


def test_one_no_keeps_the_date():
    table = Table("Ana", "Ben", "Cy")
    propose(table)
    assert vote(table, 2, agrees=False) == ["vote-rejected"]
    assert table.season.calendar[0].starts == FIRST


def test_silence_is_no():
    table = Table("Ana", "Ben", "Cy")
    propose(table)
    vote(table, 2)
    assert table.wait_until(NOW + timedelta(days=4)) == ["Sun 00:00 vote-lapsed"]
    assert table.season.calendar[0].starts == FIRST


def test_the_expelled_have_no_vote_and_the_organiser_votes_only_for_those_off_discord():
    table = Table("Ana", "Ben", "Cy")
    table.do(lambda s: absences.expel(s.find("Cy"), "cheating"))
    propose(table)
    for user in (3, ORGANISER, 1234):
        assert table.refusal(lambda s, u=user: votes.cast(s, s.vote.id, u, agrees=False)) == "no-vote"
    table.do(lambda s: entries.register(s, "Di"))
    assert [vote(table, 2), vote(table, ORGANISER)] == [[], ["date-moved"]]


def test_a_postponed_race_gets_its_new_date_by_vote_too():
    table = lined_up("Ana", drivers=("Ana", "Ben"))
    table.wait_until(at(20))
    propose(table)
    vote(table, 2)
    race = table.season.calendar[0]
    assert (race.starts, race.stage, race.checked_in) == (LATER, Stage.ANNOUNCED, [])


def test_a_vote_and_a_sign_up_get_back_the_time_that_the_bot_was_down():
    table = Table("Ana", "Ben")
    table.season.sign_up_by = NOW + timedelta(days=3)
    propose(table)
    table.now = NOW + timedelta(days=4)
    assert table.do(lambda s: running.give_time_back(s, Stoppage(NOW + timedelta(days=2), table.now))) == []
    assert table.wait_until(NOW + timedelta(days=6)) == ["Tue 00:00 sign-up-closed", "Tue 00:00 vote-lapsed"]
