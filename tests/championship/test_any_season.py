"""Seeded seasons in which the organiser does anything, in any order."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from presentation.championship import news, notices
from presentation.championship import table as tables
from presentation.championship.export import standings_csv
from presentation.text import Text
from rules.championship import Season, absences, entries, penalties, race_day, results, substitutes, team_standings
from rules.championship.finishing_order import Finisher, read_order, write_order
from rules.championship.season import Stage, Substitute
from rules.refusals import Refusal
from tests.championship.seasons import FIRST, Table

T = Text("en")
UNSPOKEN = ("check-in-opened", "grace-began")


def any_step(luck, now):
    def step(season):
        driver, race = luck.choice(season.drivers), luck.choice(season.calendar)
        field = luck.sample([*(each.id for each in season.drivers), "Guest"], luck.randint(0, len(season.drivers)))
        tables = luck.choice((1, 1, 2))
        order = [
            Finisher(who, luck.choice([n // tables + 1] * 4 + ["out", "disqualified"]), n % tables)
            for n, who in enumerate(field)
        ]
        penalty = luck.choice([{"points": 3}, {"places": 2}, {"disqualified": True}])
        other = Substitute(name="Zoe", user=50, scores_for_driver=luck.random() < 0.5)
        return luck.choice(
            [
                *[lambda: results.enter(season, race, order)] * 3,
                lambda: results.take_back(season, race, now),
                lambda: results.void(season, race, ""),
                lambda: results.count_absences(season, race),
                lambda: penalties.penalise(season, driver, race, "", **penalty),
                lambda: penalties.lift(season, driver, None, ""),
                lambda: substitutes.appoint(season, race, driver, other),
                lambda: substitutes.cancel(season, race, driver),
                lambda: substitutes.decline(season, race, driver),
                lambda: race_day.check_in(season, race, driver),
                lambda: absences.excuse(season, driver, race, ""),
                lambda: absences.expel(driver, ""),
                lambda: absences.reinstate(season, driver, ""),
                lambda: entries.register(season, driver.name, team=luck.choice(["Red", "Blue", "Green", "-"])),
                lambda: entries.register(season, f"Late {luck.randint(1, 3)}", user=luck.choice([None, 1, 2])),
                lambda: entries.leave(season, driver) if len(season.drivers) > 2 else None,
            ]
        )()

    return step


def standings(table):
    return table.totals, [(line.name, line.points) for line in team_standings(table.season)]


@pytest.mark.parametrize("seed", [1, 2, 3, 29, 37, 49])
def test_a_season_can_always_be_told_stored_and_read_back(seed):
    luck, table = Random(seed), Table("Ana", "Ben", "Cy", "Di", "Eva", races=4, teams=True, best=2, total_absences=2)
    for number in range(40):
        table.wait_until(FIRST + timedelta(hours=12 * number - 48))
        with suppress(Refusal):
            table.do(any_step(luck, table.now))
            assert all(news.announce(T, 1, table.season, e).text for e in table.events if e.kind not in UNSPOKEN)
    season, before = table.season, standings(table)
    assert tables.standings(T, season)
    assert notices.programme(T, season)
    assert Season.model_validate_json(season.model_dump_json()) == season
    for race in season.held():
        assert read_order(season, race, write_order(season, race, "en"))[1] == []
    if all(race.stage is not Stage.RACING for race in season.calendar):
        table.upload(standings_csv(T, season).encode())
        assert (table.events[0].scored, table.events[0].corrected, standings(table)) == ((), (), before)
