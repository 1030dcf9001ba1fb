"""Heats, races by post, drivers who cannot come, and the seasons that went before."""

import json
from datetime import timedelta

import pytest

from presentation.championship import news, notices
from presentation.text import Text
from rules.championship import entries, heats, planning, race_day, results, votes
from rules.championship.careers import Career
from rules.events import PUBLIC
from rules.race.events import Finished, LapCompleted, RoundBegan
from rules.refusals import Refusal
from tests.championship.club import (
    ON_THE_BOARD,
    channel_text,
    check_in,
    enter_result,
    found,
    run,
    season_of,
    tap,
    totals,
    utc,
)
from tests.championship.seasons import FIRST, ORGANISER, Table
from tests.race.play.player import end_race
from tests.simulator import said

DRY = "Valdeluz, 10 Jan, 1 lap, fine\nMarazul, 17 Jan"
"""So that the race starts with no wait for tyres."""


def started(count, **regulations):
    table = Table(*(f"D{number}" for number in range(1, count + 1)), **regulations)
    for number, driver in enumerate(table.season.drivers if regulations.get("teams") else ()):
        driver.team = f"Team {number // 2}"
    table.wait_until(FIRST.replace(hour=17, minute=45))
    for driver in table.season.drivers:
        table.do(lambda s, d=driver: race_day.check_in(s, s.calendar[0], d))
    table.wait_until(FIRST)
    return table, table.season.calendar[0]


def users(table, heat):
    return [table.season.driver(driver).user for driver in heat.drivers]


@pytest.mark.parametrize(("count", "sizes"), [(10, [10]), (11, [6, 5]), (21, [7, 7, 7]), (39, [10, 10, 10, 9])])
def test_heats_are_as_few_and_as_even_as_can_be(count, sizes):
    assert [len(heat.drivers) for heat in started(count)[1].heats] == sizes


def test_heats_are_dealt_to_and_fro_from_the_top_of_the_standings():
    table, race = started(12)
    assert [users(table, heat) for heat in race.heats] == [[1, 4, 5, 8, 9, 12], [2, 3, 6, 7, 10, 11]]


def test_team_mates_share_a_heat_and_a_pair_that_is_split_races_as_lone_drivers():
    table, race = started(14, teams=True)
    grids = [[car.team for car in heats.grid(table.season, race, heat)] for heat in race.heats]
    assert [(len(grid), grid.count(None), len(set(grid) - {None})) for grid in grids] == [(7, 1, 3)] * 2


def test_each_heat_scores_in_full_once_all_have_ended_and_an_abandoned_one_is_no_absence():
    table, race = started(21)
    for number, heat in enumerate(race.heats):
        assert table.season.held() == []
        order = {user: place for place, user in enumerate(users(table, heat), 1)} if number else None
        table.do(lambda s, n=number, o=order: results.flag(s, s.calendar[0], s.calendar[0].heats[n], o))
    assert [points for _, points in table.totals] == [*sorted([10, 8, 6, 5, 4, 3, 2] * 2, reverse=True), *[0] * 7]
    assert "absent" not in table.season.calendar[0].marks.values()


@pytest.mark.parametrize("may_open_threads", [True, False])
async def test_twelve_drivers_race_in_two_heats(sim, may_open_threads):
    drivers = await season_of(sim, DRY, *(f"Driver {letter}" for letter in "ABCDEFGHIJKL"))
    if not may_open_threads:
        sim.env.inject_error("POST", "*/threads", status=403, code=50013, times=2)
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, *drivers)
    await sim.wait_until(utc("01-10T18:00"))
    await sim.restart(seconds=1)
    places = sim.query("SELECT channel_id FROM games WHERE kind = 'race'")
    if may_open_threads:
        assert [sim.env.backend.channels[place].name for (place,) in places] == [
            *("GP 1 · Valdeluz · Heat A", "GP 1 · Valdeluz · Heat B")
        ]
    else:
        assert places == [(sim.channel.id,)]
        assert "one after another" in channel_text(sim)
    for heat in range(2):
        await sim.wait(minutes=1)
        (place,) = sim.query("SELECT channel_id FROM games WHERE kind = 'race'")[heat]
        await end_race(sim, drivers[0], type(sim.channel)(sim.env, sim.server, sim.env.backend.channels[place]))
    await sim.wait(seconds=1)
    assert [int(line.split()[-1]) for line in await totals(sim, drivers[0])] == [10, 10, 8, 8, 6, 6, 5, 5, 4, 4, 3, 3]
    assert "**Heat B**\n🥇" in channel_text(sim)


async def test_closing_time_ends_every_heat_and_each_scores_by_position(sim):
    drivers = await season_of(sim, DRY, *(f"Driver {letter}" for letter in "ABCDEFGHIJK"), closing="18:20")
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, *drivers)
    await sim.wait_until(utc("01-10T18:19"))
    assert sim.query("SELECT phase FROM races") == [("racing",)] * 2
    await sim.wait_until(utc("01-10T18:24"))
    assert sim.query("SELECT phase FROM races") == [("over",)] * 2
    assert [int(line.split()[-1]) for line in await totals(sim, drivers[0])] == [10, 10, 8, 8, 6, 6, 5, 5, 4, 4, 3]


async def test_a_heat_still_waiting_for_the_channel_at_closing_time_never_starts_and_the_result_says_so(sim):
    drivers = await season_of(sim, DRY, *(f"Driver {letter}" for letter in "ABCDEFGHIJK"), closing="18:20")
    sim.env.inject_error("POST", "*/threads", status=403, code=50013, times=2)
    await sim.wait_until(utc("01-10T17:45"))
    await check_in(sim, *drivers)
    await sim.wait_until(utc("01-10T18:25"))
    assert sim.query("SELECT phase FROM races") == [("over",)]
    assert "**Heat B** has no result" in channel_text(sim)
    assert "Absent" not in channel_text(sim)
    assert [int(line.split()[-1]) for line in await totals(sim, drivers[0])] == [10, 8, 6, 5, 4, 3, *[0] * 5]


@pytest.mark.parametrize(
    ("words", "announced", "opened"), [("", "01-10T08:00", "01-10T23:00"), (", slow", "01-09T08:00", "01-10T08:00")]
)
async def test_what_is_sent_a_day_ahead_waits_for_the_morning(sim, words, announced, opened):
    await season_of(sim, f"Valdeluz, 10 Jan 23:30{words}\nMarazul, 17 Jan", "Ana", "Ben", closing="none")
    await sim.member("Admin", admin=True).slash(sim.channel, "settings", quiet="23-8")
    for moment, before, after in ((announced, "scheduled", "announced"), (opened, "announced", "check_in")):
        await sim.wait_until(utc(moment) - timedelta(minutes=1))
        assert sim.query("SELECT stage FROM grands_prix")[0] == (before,)
        await sim.wait(minutes=2)
        assert sim.query("SELECT stage FROM grands_prix")[0] == (after,)


async def test_a_league_by_post_has_a_day_to_check_in_and_no_closing_time(sim):
    calendar = "Valdeluz, 10 Jan, slow together, rain, 3 computers\nValdeluz, 12 Jan, lenta"
    drivers = await season_of(sim, calendar, "Ana", "Ben", seconds=43200, hints=False, points="25-18-15")
    programme = sim.public()[0].content
    assert "-# 2 laps · quick grid · slow · gears together · 🌧️ Rain · 3 computer cars" in programme
    assert "- Points: 25, 18, 15\n" in programme
    assert "- **12 hours** a turn in slow races\n- No odds and no hints" in programme
    assert "Closing time" not in programme
    for day in ("09", "11"):
        await sim.wait_until(utc(f"01-{day}T18:00"))
        await check_in(sim, *drivers)
    await sim.wait_until(utc("01-12T18:01"))
    assert sim.query("SELECT stage FROM grands_prix") == [("racing",)] * 2
    assert sim.query("SELECT count(*) FROM cars GROUP BY game_id") == [(5,), (2,)]
    state, control = map(json.loads, sim.query("SELECT state, control FROM races")[0])
    given = [state["settings"][name] for name in ("weather", "together", "hints", "points")]
    assert (given, control["pace"], control["seconds"]) == (["rain", True, False, [25, 18, 15]], "slow", 43200)


def test_the_computers_cars_take_places_as_guests():
    table, _ = started(2)
    table.do(
        lambda s: results.flag(s, s.calendar[0], s.calendar[0].heats[0], {1: 2, 2: 3}, {"Cierzo": 1, "Bora": None})
    )
    assert table.totals == [("D1", 8), ("D2", 6)]
    assert "🥇 Cierzo (guest)\n🥈 D1 · **8**" in news.announce(Text("en"), 1, table.season, table.events[0]).text


async def test_nobody_waits_for_a_driver_who_cannot_come_and_a_substitute_takes_a_place(sim):
    ana, ben, cy, di = await season_of(sim, DRY, "Ana", "Ben", "Cy", "Di", total_absences=1)
    zoe = sim.member("Zoe")
    await sim.wait_until(utc("01-09T19:00"))
    reply = (await tap(sim, ben, "I can't come")).response
    assert "**which would disqualify you**" in reply.content
    await ben.click(reply, label="I can come after all")
    await run(sim, cy, "checkin", coming=False)
    await run(sim, ana, "substitute", driver="Di", race="1", member=zoe)
    await sim.wait_until(utc("01-10T17:45"))
    assert "Zoe drives for you" in await run(sim, di, "checkin")
    await check_in(sim, ana, ben, zoe)
    await sim.wait_until(utc("01-10T18:00"))
    assert sim.query("SELECT user_id FROM cars") == [(ana.id,), (ben.id,), (zoe.id,)]

    await run(sim, ana, "expel", driver="Ben", reason="Loaded dice")
    assert sim.query("SELECT user_id FROM cars WHERE out NOT NULL") == [(ben.id,)]
    await sim.wait(minutes=1)
    await end_race(sim, ana)
    await sim.wait(seconds=1)
    assert "Zoe (for Di)" in channel_text(sim)
    assert "Absent: Cy\n" in channel_text(sim)


async def test_last_years_standings_and_a_members_record_are_kept(sim):
    ana, ben = await season_of(sim, ON_THE_BOARD, "Ana", "Ben")
    await enter_result(sim, ana, "Monza", "Ana\nBen")
    await enter_result(sim, ana, "Spa", "Ana\nBen")
    await run(sim, ana, "penalty", driver="Ana", race="Spa", disqualify=True, reason="Loaded dice")
    assert f"withdrawn from <@{ana.id}>" in channel_text(sim)
    assert "**Ben** is the champion" in sim.public()[-1].content
    await found(sim, ana, "Monza, 10 Feb, board\nSpa, 17 Feb, board", form={"name": "Cup 2027"})
    (offered,) = await ben.autocomplete(sim.channel, "championship standings", "season", "26")
    for season in ("2026", offered["value"]):
        assert await totals(sim, ben, season=season) == ["1. Ben 18", "2. Ana 10"]
    assert "fits 2 seasons" in await run(sim, ben, "standings", season="cup")
    exported = sim.picture((await ben.slash(sim.channel, "championship export", season="Cup 2026")).response)
    assert b"2,Ana,,1,DSQ,10" in exported
    assert said(await ana.slash(sim.channel, "driver", member=ben)).splitlines()[1:] == [
        "🏆 Champion of **Cup 2026**",
        "**Grands Prix:** 2 starts · 1 win · 2 podiums",
    ]


def test_the_regulations_announce_only_what_the_calendar_allows():
    short, long = (notices.regulations(Text("en"), Table(races=races).season) for races in (3, 8))
    assert ("Every result counts" in short, "first 3 races" in short, "any 4" in short) == (True, True, False)
    assert ("**best 5**" in long, "any 4" in long) == (True, True)


def test_a_date_needs_no_vote_when_only_the_organiser_could_cast_one():
    table, later = Table(races=2), FIRST.replace(month=3)
    table.do(lambda s: entries.register(s, "Di"))
    first, second = table.season.calendar
    table.do(lambda s: planning.set_calendar(s, [first, second.model_copy(update={"starts": later})]))
    moved = table.do(lambda s: votes.propose(s, s.calendar[0], later.replace(day=1), ORGANISER, table.now))
    assert (moved, table.season.calendar[1].id) == (["date-moved"], second.id)


@pytest.mark.parametrize("typed", ["", "0", "1, 2, 3", "10, 8, x", "9.5, 3", "1000", "1 " * 13])
def test_a_doubtful_points_table_is_refused(typed):
    with pytest.raises(Refusal, match="points-table"):
        planning.read_points(typed)


def test_a_best_lap_is_the_fewest_rounds_between_two_crossings_of_the_line():
    def crossing(round_, event):
        return [RoundBegan(audience=PUBLIC, round=round_, order=()), event]

    career = Career(1)
    told = [
        *crossing(15, LapCompleted(audience=PUBLIC, car=2, lap=1)),
        *crossing(19, LapCompleted(audience=PUBLIC, car=1, lap=1)),
        *crossing(36, Finished(audience=PUBLIC, car=1, place=2)),
    ]
    career.add_laps("Valdeluz", 1, told)
    career.add_laps("Valdeluz", 1, crossing(18, Finished(audience=PUBLIC, car=1, place=1)))
    assert career.best_laps == {"Valdeluz": 36 - 19}
