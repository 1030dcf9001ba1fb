from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presentation import calendar as words
from presentation.text import Text
from rules.calendar import Schedule, check_date, read_duration, read_moment, read_schedule, read_time, split_date
from rules.languages import LANGUAGES
from rules.refusals import Refusal
from rules.zones import read_zone, zone_name, zones_like

MADRID = ZoneInfo("Europe/Madrid")


def madrid(text):
    return datetime.fromisoformat(text).replace(tzinfo=MADRID).astimezone(UTC)


NOW = madrid("2027-01-06 12:00")  # a Wednesday; the clocks change on 28 March and 31 October

MEANINGS = {
    "2027-01-09 18:00": [
        *("2027-01-09", "2027-01-09T18:00", "2027/1/9 18:00:00", "9 jan", "Jan 9th", "January 9, 2027 at 6pm"),
        *("sat 9 jan 6 p.m.", "9-Jan-27", "sábado 9 de enero de 2027 a las 18h", "9 ENE, 18.00", "saturday"),
        *("el próximo sábado a las 6 de la tarde", "sat 09/01", "sat 01/09/2027", "18:00 9 jan", "sabado a las 18"),
    ],
    "2027-01-06 18:00": ["today", "hoy 18:00", "18:00", "wed", "in 6h", "dentro de 6 horas", "<t:1799254800:F>"],
    "2027-01-07 09:30": ["tomorrow 9:30", "mañana a las 9:30 de la mañana", "9:30am", "jue 9h30"],
    "2027-01-08 12:00": ["pasado mañana a mediodía", "friday noon", "in 2 days", "fri 12pm"],
    "2027-03-14 12:00": ["14 marzo a las 12 de la mañana", "14 marzo 12 del mediodía", "14 March 12 noon"],
    "2027-03-15 00:00": ["14 marzo a las 12 de la noche", "14 March at midnight"],
    "2027-03-15 01:30": ["14 marzo 1:30 de la noche", "15 marzo 1:30 de la madrugada"],
    "2027-01-07 00:00": ["midnight", "tonight at midnight", "wednesday midnight"],
    "2027-01-13 18:00": ["next wednesday", "13/01", "1/13", "13.01.2027", "el 13.01"],
    "2027-03-09 18:00": ["9 mar", "mar 9", "mar 9 mar", "martes 9 de marzo"],
    "2028-01-02 18:00": ["2 jan 2028", "sun 2 jan"],
    "2027-10-12 18:00": ["12 oct", "12 d'octubre", "dimarts 12 d’oct. a les 18"],
    "2027-04-01 18:00": ["l'1 d'abril a les 6 de la tarda", "1r d'abril del 2027"],
    "2027-01-10 18:00": ["10 de gener", "diumenge vinent", "d'aquí a 4 dies 6 hores"],
    "2028-02-29 18:00": ["29 feb"],
}


@pytest.mark.parametrize(("typed", "meant"), [(typed, meant) for meant, ways in MEANINGS.items() for typed in ways])
def test_a_date_is_read_as_people_type_it(typed, meant):
    assert read_moment(typed, MADRID, NOW, at=time(18)) == madrid(meant)


@pytest.mark.parametrize(
    ("typed", "after", "meant"),
    [
        ("12 December", None, "2026-12-12"),
        ("ayer", None, "2027-01-05"),
        *((typed, None, "2027-01-02") for typed in ("last Saturday", "el sábado pasado", "dissabte passat")),
        ("last Wednesday", None, "2026-12-30"),
        ("sat 12 Dec", None, "2026-12-12"),
        ("12 Dec 2011", None, "2011-12-12"),
        ("14 March", None, "2027-03-14"),
        ("12 December", "2027-11-14", "2027-12-12"),
        ("12 October", "2026-09-14", "2026-10-12"),
    ],
)
def test_a_date_that_may_be_past_is_in_the_year_that_was_meant(typed, after, meant):
    after = after and madrid(after)
    assert read_moment(typed, MADRID, NOW, at=time(18), past=True, after=after) == madrid(f"{meant} 18:00")


def test_a_date_that_is_months_from_both_years_is_asked_about():
    with pytest.raises(Refusal, match="date-needs-year"):
        read_moment("12 September 18:00", MADRID, NOW, past=True)


@pytest.mark.parametrize(
    ("name", "date"),
    [
        *(("Spa", date) for date in ("19 December", "el 19 de diciembre", "sat 19 Dec 18:30", "19/12", "saturday")),
        *(("Spa", date) for date in ("last Saturday", "el pasado sábado")),
        ("Viña del Mar", "19 December"),
        *((name, "") for name in ("Viña del Mar", "Le Mans 24h", "Monza 2", "Indy 500", "Circuito de Mayo")),
    ],
)
def test_a_date_is_told_from_the_name_before_it(name, date):
    assert split_date(f"{name} {date}".strip()) == (name, date)


@pytest.mark.parametrize(
    ("typed", "hours", "shown"),
    [
        *((typed, 2, "UTC+2") for typed in ("GMT+2", "UTC+2", "utc +02:00", "+2")),
        *((typed, -3, "UTC−3") for typed in ("GMT-3", "UTC−3", "Etc/GMT+3")),
        ("GMT+0", 0, "UTC"),
        ("madrid", 1, "Europe/Madrid"),
    ],
)
def test_a_zone_means_what_people_mean(typed, hours, shown):
    zone = read_zone(typed, NOW)
    assert (NOW.astimezone(ZoneInfo(zone)).utcoffset(), zone_name(zone)) == (timedelta(hours=hours), shown)


def test_an_offset_that_only_places_have_is_answered_with_one_of_them():
    with pytest.raises(Refusal) as refused:
        read_zone("GMT+5:30", NOW)
    assert NOW.astimezone(ZoneInfo(refused.value.facts["example"])).utcoffset() == timedelta(hours=5.5)
    assert zones_like("gmt+2") == ["UTC+2"]


@pytest.mark.parametrize(
    ("place", "zone"),
    [("Barcelona", "Europe/Madrid"), ("Londres", "Europe/London"), ("canàries", "Atlantic/Canary")],
)
def test_a_zone_is_found_by_a_place_that_it_is_not_named_after(place, zone):
    assert read_zone(place, NOW) == zone
    assert zone in zones_like(place[:5])


def test_in_spanish_the_day_comes_first():
    assert read_moment("01/02 18:00", MADRID, NOW, day_first=True) == madrid("2027-02-01 18:00")


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("01/02 18:00", "date-ambiguous"),
        ("31/02/2027 18:00", "date-impossible"),
        ("29 feb 2027 18:00", "date-impossible"),
        ("31 de abril 18:00", "date-impossible"),
        ("sun 9 jan 18:00", "date-wrong-weekday"),
        ("9 jan", "date-needs-time"),
        ("9 jan 25:00", "time-impossible"),
        ("28 mar 02:30", "time-skipped"),
        ("31 oct 02:30", "time-repeated"),
        ("today 9:00", "date-past"),
        ("9 jan 2026 18:00", "date-past"),
        ("2 jan 18:00", "date-needs-year"),
        ("12 December 18:00", "date-needs-year"),
        ("sat 2 jan 18:00", "date-past"),
        ("9 jan 2207 18:00", "date-too-far"),
        ("9 jan 18:00 EST", "date-unreadable"),
        ("9 jan at 6", "date-unreadable"),
        ("9 jan 18", "date-unreadable"),
        ("soon", "date-unreadable"),
        ("", "date-unreadable"),
        ("9" * 101, "date-too-long"),
    ],
)
def test_a_doubtful_date_is_refused_with_its_cause(typed, rule):
    with pytest.raises(Refusal, match=rule):
        read_moment(typed, MADRID, NOW)


@pytest.mark.parametrize("typed", ["22:00", "22", "22h", "22.00", "10pm", "10 de la noche", "a las 22:00 horas"])
def test_a_time_is_read_as_people_type_it(typed):
    assert read_time(typed) == time(22)


@pytest.mark.parametrize(("typed", "minutes"), [("90m", 90), ("2 horas", 120), ("1 day 12h", 2160), ("1h 30min", 90)])
def test_a_length_of_time_is_read_as_people_type_it(typed, minutes):
    assert read_duration(typed) == timedelta(minutes=minutes)


@pytest.mark.parametrize("typed", ["1.5h", ".5h", "-2h", "12", "0h", "61 days"])
def test_a_doubtful_length_of_time_is_refused(typed):
    with pytest.raises(Refusal, match="duration-"):
        read_duration(typed)


def test_a_heading_may_hold_any_date_that_exists():
    for heading in ("Monza", "GP 3", "Monza 01/02", "29/02", "2011-03-12", "Spa 12 mar 2011", "Final 2011/13"):
        check_date(heading)
    for heading in ("Monza 31/02", "2011-02-29", "Spa 31 de abril", "14/14/2011"):
        with pytest.raises(Refusal, match="date-impossible"):
            check_date(heading)


SCHEDULES = [
    ("every 48h", "2027-03-27 22:00", "2027-03-29 22:00"),
    ("cada 2 días", "2027-10-30 22:00", "2027-11-01 22:00"),
    ("cada 2 días a las 22h", "2027-03-27 09:10", "2027-03-29 22:00"),
    ("every 48h at 22:00", "2027-03-27 09:10", "2027-03-29 22:00"),
    ("weekly", "2027-03-27 09:10", "2027-04-03 09:10"),
    ("every 6 hours", "2027-03-28 00:00", "2027-03-28 07:00"),
    ("sun 22:00", "2027-03-21 22:00", "2027-03-28 22:00"),
    ("dijous i diumenge a les 10 del vespre", "2027-10-24 22:00", "2027-10-28 22:00"),
    ("los domingos a las 22:00", "2027-10-24 22:00", "2027-10-31 22:00"),
    ("mon, thu 21:30", "2027-01-04 21:30", "2027-01-07 21:30"),
    ("mar y vie 21:30", "2027-01-04 21:30", "2027-01-05 21:30"),
    ("mon 20:00, sat 10am", "2027-01-04 20:00", "2027-01-09 10:00"),
    ("daily 22:00", "2027-03-27 21:59", "2027-03-27 22:00"),
    ("sun midnight", "2027-01-09 12:00", "2027-01-11 00:00"),
    ("daily midnight", "2027-01-09 12:00", "2027-01-10 00:00"),
    ("daily 22h", "2027-03-27 21:59", "2027-03-27 22:00"),
    ("todos los días a las 22:00", "2027-03-27 22:00", "2027-03-28 22:00"),
    ("daily 02:30", "2027-03-27 02:30", "2027-03-28 03:30"),
    ("daily 02:30", "2027-03-28 03:30", "2027-03-29 02:30"),
    ("daily 02:30", "2027-10-31 02:30", "2027-11-01 02:30"),
]


@pytest.mark.parametrize(("typed", "after", "expected"), SCHEDULES)
def test_a_schedule_is_steady_across_clock_changes(typed, after, expected):
    saved = read_schedule(typed, MADRID).model_dump_json()
    assert Schedule.model_validate_json(saved).next_after(madrid(after)) == madrid(expected)


@pytest.mark.parametrize("typed", ["sunday", "22:00", "mon-fri 22:00", "de lunes a viernes 22:00", "every 5h at 22:00"])
def test_a_doubtful_schedule_is_refused(typed):
    with pytest.raises(Refusal, match="schedule-unreadable"):
        read_schedule(typed, MADRID)


def test_a_schedule_is_put_into_words():
    plan = read_schedule("mon, thu 21:30", MADRID)
    assert words.schedule(Text("en"), plan) == "every Monday and Thursday at 21:30"
    assert words.schedule(Text("es"), plan) == "cada lunes y jueves a las 21:30"


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_bot_writes_can_be_typed_back(language):
    t = Text(language)
    for typed, _, _ in SCHEDULES:
        plan = read_schedule(typed, MADRID)
        assert read_schedule(words.schedule(t, plan), MADRID) == plan
    for month in range(1, 13):
        moment = madrid(f"2027-{month:02}-09 18:00")
        assert read_moment(words.as_typed(t, moment, MADRID), MADRID, NOW) == moment


PIECES = st.sampled_from(
    [*"0123456789:/.- ", "mar", "jan", "sun", "h", "pm", "in ", "every ", "days", "9999", "٣", "²"]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(PIECES, max_size=12).map("".join) | st.text(max_size=20))
def test_any_text_is_read_or_refused(typed):
    readers = (
        lambda: read_moment(typed, MADRID, NOW, at=time(18)) > NOW,
        lambda: read_schedule(typed, MADRID).next_after(NOW) > NOW,
        lambda: check_date(typed) is None,
    )
    for reader in readers:
        try:
            assert reader()
        except Refusal as refusal:
            assert Text("es").refusal(refusal)  # noqa: PT017
