from datetime import datetime, time, timedelta

import pytest

from presentation.actions import read_action
from presentation.championship import forms
from presentation.text import Text
from rules.championship import CLUB, Regulations, entries, planning
from rules.championship.calendar_text import read_calendar
from rules.championship.finishing_order import read_order
from rules.languages import LANGUAGES, writes_day_first
from services.race import MOST_SECONDS
from tests.championship.seasons import FIRST, NOW, Table

LONGEST = CLUB.model_copy(update={"points": (999,) * planning.MAX_SCORERS, "seconds": MOST_SECONDS, "best": 24})
CIRCUITS = ["Valdeluz", "Alcaraván"]


def read(text, day_first=False):
    season = Table(races=0).season
    season.zone = "Europe/Madrid"
    return read_calendar(text, season, CIRCUITS, NOW, day_first=day_first)


def order(text):
    season = Table("Ana García", "Ana Ruiz", "Ben", "Cy").season
    finishers, problems = read_order(season, season.calendar[0], text)
    named = {f.who if isinstance(f.who, str) else season.driver(f.who).name: f.mark for f in finishers}
    return [(p.line, p.reason.rule.removeprefix("championship-")) for p in problems] or named


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("valdeluz, 14 March", ("Valdeluz", "2026-03-14 17:00", 2, False, False)),
        (
            "2. alcaravan; 3 vueltas; 4 de abril a las 19:30; clasificación",
            ("Alcaraván", "2026-04-04 17:30", 3, True, False),
        ),
        ("- Valdeluz, March 14, 2026, 6pm, 3, quick", ("Valdeluz", "2026-03-14 17:00", 3, False, False)),
        ("Valdeluz, 10 de gener, 3 voltes, classificació", ("Valdeluz", "2026-01-10 17:00", 3, True, False)),
        ("Montmeló 4 d'abril, taula", ("Montmeló", "2026-04-04 16:00", 2, False, True)),
        ("Valdeluz 14 March", ("Valdeluz", "2026-03-14 17:00", 2, False, False)),
        ("Valdeluz - 24/1 – 3 laps", ("Valdeluz", "2026-01-24 17:00", 3, False, False)),
        ("Spa - Ardennes, 14 March, board", ("Spa - Ardennes", "2026-03-14 17:00", 2, False, True)),
        ("Valdeluz Sur, 14 March, board", ("Valdeluz Sur", "2026-03-14 17:00", 2, False, True)),
        ("Spa 19 March, board", ("Spa", "2026-03-19 17:00", 2, False, True)),
        ("Spa - 19 December, board", ("Spa", "2025-12-19 17:00", 2, False, True)),
        ("Valdeluz 3 laps 1 March", ("Valdeluz", "2026-03-01 17:00", 3, False, False)),
        ("Spa 19 March 3 laps on the board", ("Spa", "2026-03-19 17:00", 3, False, True)),
        ("Valdeluz 24/1 17h 3 voltes amb pluja", ("Valdeluz", "2026-01-24 16:00", 3, False, False)),
        ("Valdeluz el 6 de febrer a les 5 de la tarda, una volta", ("Valdeluz", "2026-02-06 16:00", 1, False, False)),
        ("Valdeluz, el viernes que viene tres vueltas", ("Valdeluz", "2026-01-02 17:00", 3, False, False)),
        ("Costa del Sol, dissabte que ve, tauler", ("Costa del Sol", "2026-01-03 17:00", 2, False, True)),
        ("Monza\tsaturday\tboard", ("Monza", "2026-01-03 17:00", 2, False, True)),
    ],
)
def test_a_race_is_typed_in_the_servers_zone_and_read_in_utc(line, meant):
    ([race], []) = read(line)
    assert (race.circuit, f"{race.starts:%Y-%m-%d %H:%M}", race.laps, race.qualifying, race.on_board) == meant


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("Valdeluz, 2 laps, 30 February", "date-impossible"),
        ("Valdeluz, 1/2", "date-ambiguous"),
        ("Valdeluz, 29 March 02:30", "time-skipped"),
        ("Valdeluz, 1 March 2025", "date-past"),
        ("Valdeluz, 12 December", "date-needs-year"),
        ("Valdeluz, 1 March, 9 bots", "championship-bots"),
        ("19 de diciembre Spa, board", "championship-needs-commas"),
        ("Spa 3 laps, board", "championship-needs-commas"),
        ("Valdeluz, 10 January", "championship-date-taken"),
        ("Valdeluz", "championship-no-date"),
        ("Valdeluz, 1 March, 7 laps", "championship-laps"),
        ("Valdelus, 1 March", "championship-circuit-misspelt"),
        ("Monza, 1 March", "championship-unknown-circuit"),
    ],
)
def test_a_fault_in_the_calendar_is_named_with_its_line(line, rule):
    _, problems = read(f"Valdeluz, 10 Jan\n\n{line}")
    assert [(p.reason.rule, p.line, p.column) for p in problems] == [(rule, 3, None)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_calendar_in_the_form_reads_back_as_it_is_in_every_month(language):
    fixtures, _ = read(
        "\n".join(
            f"Alcaraván, 2026-{month:02}-09, 3, qualifying, slow together, wet, {month % 3} bots"
            for month in range(1, 13)
        )
        + "\nSpa, board"
    )
    season = Table(races=0).season.model_copy(update={"zone": "Europe/Madrid"})
    shown = forms.season_form(Text(language), "", season, fixtures).blanks[1].value
    assert len(fixtures) == 13
    assert read(shown, day_first=writes_day_first(language)) == (fixtures, [])


@pytest.mark.parametrize(
    "rules", [CLUB, Regulations(), Regulations(start=time(0), closing=time(0), teams=True), LONGEST]
)
def test_regulations_survive_the_trip_through_a_forms_id(rules):
    assert len(forms.pack(rules).id) <= 100
    assert forms.unpack(read_action(forms.pack(rules).id)) == rules


def test_once_drivers_have_signed_up_editing_moves_no_date_but_may_add_a_race():
    table = Table("Ana", races=2)
    first, second = table.season.calendar
    later = second.model_copy(update={"starts": FIRST + timedelta(days=30)})
    assert table.refusal(lambda season: planning.set_calendar(season, [first, later])) == "date-needs-vote"
    fixtures, _ = read_calendar(
        "Valdeluz, 10 Jan\nValdeluz, 17 Jan\nValdeluz, 24 Jan", table.season, CIRCUITS, NOW, day_first=False
    )
    table.do(lambda season: planning.set_calendar(season, fixtures))
    assert [race.id for race in table.season.calendar[:2]] == [first.id, second.id]
    assert [race.circuit for race in table.season.calendar] == ["Valdeluz"] * 3


def test_a_closing_time_that_leaves_no_time_to_race_is_refused():
    assert Table().refusal(lambda season: planning.amend(season, {"closing": time(18, 10)})) == "closes-too-soon"


def test_a_cloned_season_keeps_its_weekdays_and_hours_across_a_clock_change():
    last = Table(races=2).season.model_copy(update={"zone": "Europe/Madrid"})
    fixtures = planning.cloned_calendar(last, last, datetime.fromisoformat("2026-10-12T00:00Z"))
    assert [f"{race.starts.astimezone(last.clock):%a %d %b %H:%M}" for race in fixtures] == [
        "Sat 24 Oct 19:00",
        "Sat 31 Oct 19:00",
    ]


def test_a_team_has_two_seats_and_whoever_lacks_a_mate_is_named_when_sign_up_closes():
    table = Table("Ana", "Ben", "Cy", teams=True)
    table.do(lambda season: entries.join(season, 1, "Ana", "Los Topos"))
    table.do(lambda season: entries.join(season, 2, "Ben", "los  topos"))
    assert table.refusal(lambda season: entries.join(season, 3, "Cy", "LOS TOPOS")) == "team-full"
    table.do(entries.close_sign_up)
    assert [who.name for who in table.events[0].unpaired] == ["Cy"]
    assert table.refusal(lambda season: entries.join(season, 4, "Di")) == "sign-up-closed"


def test_taking_another_drivers_name_does_not_take_her_results():
    table = Table("Ana")
    table.do(lambda season: entries.join(season, 2, "ANA"))
    assert [(driver.name, driver.user) for driver in table.season.drivers] == [("Ana", 1), ("ANA 2", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Ben\nana garcia\nDNF Cy",
        "1. Ben\n\n2º García\nCy (dnf)",
        "ben, <@1>, cy eliminado",
        "2) Ana García\n1) Ben\n3) Cy DNF",
    ],
)
def test_a_finishing_order_is_read_as_people_type_it(text):
    assert order(text) == {"Ben": 1, "Ana García": 2, "Cy": "out"}


def test_every_fault_in_a_finishing_order_is_named_with_its_line():
    assert order("Ben\nAna\nBen\n1. Cy\n40. Ruiz\nGarsía\nZoltan") == [
        (2, "driver-ambiguous"),
        (3, "driver-twice"),
        (4, "position-twice"),
        (5, "unknown-position"),
        (6, "driver-misspelt"),
        (7, "no-such-finisher"),
    ]
