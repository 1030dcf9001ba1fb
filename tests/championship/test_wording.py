"""Every event has its news in both languages, and the chart shows what the table does."""

import io
from datetime import datetime
from typing import get_args

import pytest
from PIL import Image

from presentation.championship import news
from presentation.championship.chart import StandingsChart
from presentation.text import Text
from rules.championship import events
from rules.championship.events import Round, SeasonEvent, Who
from rules.events import PUBLIC, Audience
from rules.languages import LANGUAGES
from tests.championship.seasons import FIRST, Table, csv

SHOWN_BY_A_NOTICE = {events.Founded, events.CheckInOpened, events.GraceBegan, events.VoteOpened}
SAMPLES = {
    Audience: PUBLIC,
    Who: Who(name="**Ana**", user=None),
    Round: Round(id=1, number=1, circuit="@everyone"),
    datetime: FIRST,
    str: "@everyone",
    int: 2,
    bool: True,
}


def sample(kind):
    if kind in SAMPLES:
        return SAMPLES[kind]
    first = get_args(kind)[0]
    return first if isinstance(first, str) else (sample(first),)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_worded_and_keeps_users_words_as_text(language):
    for kind in set(SeasonEvent.family()) - SHOWN_BY_A_NOTICE:
        event = kind(**{name: sample(field.annotation) for name, field in kind.model_fields.items()})
        text = news.announce(Text(language), 1, Table("Ana").season, event).text
        assert text
        assert "@everyone" not in text
        assert "**Ana**" not in text


def test_the_chart_shows_counted_and_dropped_results_absences_and_the_tie_break():
    chart = StandingsChart.of(Text("en"), Table.of(csv(Ana="3 1 .", Ben="1 2 1"), best=1).season)
    (drivers,) = chart.sections
    assert [(bar.name, bar.note, [(b.points, b.counted) for b in bar.blocks]) for bar in drivers.bars] == [
        ("1. Ben", "", [(10, True), (8, False), (10, False)]),
        ("2. Ana", "1 absence", [(10, True), (6, False)]),
    ]
    assert drivers.notes == ["Ben is ahead of Ana on wins, 2 to 1."]
    assert Image.open(io.BytesIO(chart.render())).width == 800


def test_every_bar_has_a_label_whatever_its_name_is_written_in():
    season = Table.of("driver,team,a,b\n王伟,🔥,1,2\n🏎️,🔥,2,1".encode()).season
    drivers, teams = StandingsChart.of(Text("en"), season).sections
    assert [bar.name for bar in drivers.bars + teams.bars] == ["1. WangWei", "1. race car", "1. fire"]
    assert drivers.notes == ["WangWei and race car share the place: nothing separates them."]
