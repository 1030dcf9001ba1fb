"""Every kind of event has its words, in both languages."""

from enum import Enum
from typing import Literal, get_args, get_origin

import pytest

from presentation.campaign.battle_reports import gm_note, report_entered
from presentation.campaign.chronicle import truth
from presentation.campaign.gazette import gazette
from presentation.campaign.honours import served
from presentation.campaign.notices import Notice, notice
from presentation.campaign.reports import STAND_ALONE, report
from presentation.text import Text
from rules.campaign import news
from rules.campaign.edits import SHIP_FIELDS
from rules.campaign.events import Dispatch
from rules.campaign.news import ashore, bulletin, home, record, sea
from rules.languages import LANGUAGES
from tests.campaign.words.reading import EN, ES, check_reads_well
from tests.campaign.words.specimens import choices, specimen, specimens

REPORTED = [kind for kind in news.EVENTS if issubclass(kind, Dispatch) and kind not in STAND_ALONE]
CHRONICLED = (
    record.OrdersRecorded,
    record.EncounterRecorded,
    record.LandBattleRecorded,
    record.SpyingRecorded,
    record.StrengthRecorded,
)
WORDINGS = {
    **dict.fromkeys(REPORTED, lambda t, event: report(t, [event])),
    **dict.fromkeys(CHRONICLED, lambda t, event: truth(t, [event])),
    **dict.fromkeys(get_args(Notice), notice),
    **dict.fromkeys((record.NobodyOrdered, record.ReportDisputed, record.BattlesOverdue), gm_note),
    bulletin.Bulletin: gazette,
    record.Served: served,
    sea.ReportEntered: report_entered,
}
EXPORTED = {record.OrdersSent}
"""Only the workbook shows these."""
PLAYED_OUT = {record.BattlePlayed, sea.CouncilCalled, sea.BattleOrdered, record.BattleSheetIssued}
"""Their parts refer to one another, so the tests of councils and battle sheets get them from a real turn."""


def test_no_kind_of_event_goes_unworded():
    assert set(news.EVENTS) == WORDINGS.keys() | PLAYED_OUT | EXPORTED


@pytest.mark.parametrize("kind", WORDINGS, ids=lambda kind: kind.__name__)
def test_an_event_reads_well_in_both_languages_whatever_it_holds(kind):
    word = WORDINGS[kind]
    english, spanish = word(EN, specimen(kind)), word(ES, specimen(kind))
    assert english
    assert set(english.splitlines()) != set(spanish.splitlines())
    for event in specimens(kind):
        check_reads_well(word(EN, event))
        check_reads_well(word(ES, event))


ONLY_WHEN_IT_MATTERS = {(ashore.WagesPaid, "situation"), (ashore.LandBattleFought, "supported")}
"""Troops are told when they are cut off or have no fleet behind them, and not when all is well."""


def _alternatives():
    for kind in REPORTED:
        for name, field in kind.model_fields.items():
            listed = get_origin(field.annotation) is Literal or isinstance(choices(kind)[name][0], Enum | bool)
            if listed and (kind, name) not in ONLY_WHEN_IT_MATTERS:
                yield pytest.param(kind, name, id=f"{kind.__name__}.{name}")


@pytest.mark.parametrize("t", [Text(language) for language in LANGUAGES], ids=LANGUAGES)
@pytest.mark.parametrize(("kind", "field"), list(_alternatives()))
def test_different_outcomes_are_told_differently(t, kind, field):
    """A catalogue falls back on its default wording when it meets a value that it does not know."""
    values = choices(kind)[field]
    assert len({report(t, [specimen(kind, **{field: value})]) for value in values}) == len(values)


@pytest.mark.parametrize("field", SHIP_FIELDS)
def test_whatever_the_game_master_can_edit_has_a_spanish_name(field):
    edit = specimen(home.Edited, changes=(home.Change(what=field, before="1", after="2.5"),))
    text = report(ES, [edit])
    assert "1 → 2,5" in text
    assert field not in text
