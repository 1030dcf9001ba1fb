"""Battles played elsewhere."""

import pytest

from rules.campaign import Phase, commands
from rules.campaign.battle import ShipReport
from rules.campaign.encounters import ReportStatus
from rules.campaign.news import record, sea
from rules.campaign.news.bulletin import Bulletin
from rules.refusals import Refusal
from tests.campaign.turn.builders import BRITAIN, FRANCE, NETHERLANDS, SPAIN, War, lost


def two_battles(**settings):
    """Spain's against Britain is the one under test; the other keeps the turn open."""
    war = War(settings, Spain=2, Britain=2, France=2, Netherlands=2)
    return war.attack(SPAIN, BRITAIN, [1, 2]).attack(FRANCE, NETHERLANDS, [1, 2]).sail()


def status(war):
    return war.encounter(SPAIN).status


def answer(war, command, by):
    return war.do(command(war.state.decision, war.encounter(SPAIN).id, by))


def winner(war):
    return war.one(sea.BattleFought, SPAIN).winner


def test_one_sides_report_waits_for_the_other_to_confirm_it():
    war = two_battles().report(SPAIN, SPAIN, lost(BRITAIN, 1), by=SPAIN)
    assert (status(war), war.encounter(SPAIN).awaited) == (ReportStatus.UNCONFIRMED, [BRITAIN])
    assert war.one(sea.ReportEntered, BRITAIN).names[BRITAIN][1].name == "Britain 1"
    assert status(answer(war, commands.ConfirmReport, BRITAIN)) is ReportStatus.SETTLED


def test_the_same_story_from_the_other_side_confirms_it_however_it_is_told():
    war = two_battles().report(SPAIN, SPAIN, lost(BRITAIN, 1, 2), by=SPAIN)
    war.report(SPAIN, SPAIN, [*lost(BRITAIN, 2, 1), ShipReport(nation=SPAIN, ship=1, hull=4000)], by=BRITAIN)
    assert status(war) is ReportStatus.SETTLED


def test_a_different_story_goes_to_the_game_master_whose_report_is_final():
    war = two_battles().report(SPAIN, SPAIN, by=SPAIN).report(SPAIN, BRITAIN, lost(SPAIN, 2), by=BRITAIN)
    disputed = war.one(record.ReportDisputed)
    assert (disputed.report.winner, disputed.rival_report.winner) == (SPAIN, BRITAIN)
    assert disputed.names[SPAIN][2].name == "Spain 2"
    war.report(SPAIN, None)
    with pytest.raises(Refusal, match="report-final"):
        war.report(SPAIN, SPAIN, by=SPAIN)


def test_the_game_master_may_uphold_a_disputed_report_and_that_is_final_too():
    war = answer(two_battles().report(SPAIN, SPAIN, by=SPAIN), commands.DisputeReport, BRITAIN)
    with pytest.raises(Refusal, match="report-final"):
        answer(war, commands.ConfirmReport, None).report(SPAIN, BRITAIN, by=BRITAIN)


def test_a_side_ends_a_dispute_by_taking_the_others_story():
    war = two_battles().report(SPAIN, SPAIN, by=SPAIN).report(SPAIN, BRITAIN, by=BRITAIN)
    assert status(war.report(SPAIN, BRITAIN, by=SPAIN)) is ReportStatus.SETTLED


def test_a_report_changes_nothing_and_can_be_corrected_until_the_bulletin():
    war = two_battles().report(SPAIN, SPAIN, lost(BRITAIN, 1))
    assert len(war[BRITAIN].navy.ships) == 2
    war.report(SPAIN, BRITAIN, lost(SPAIN, 1)).report(FRANCE, skirmish=True)
    assert (winner(war), len(war[BRITAIN].navy.ships), len(war[SPAIN].navy.ships)) == (BRITAIN, 2, 1)


def test_a_sides_correction_of_an_agreed_report_needs_confirming_again():
    war = answer(two_battles().report(SPAIN, SPAIN, by=SPAIN), commands.ConfirmReport, BRITAIN)
    assert war.report(SPAIN, BRITAIN, by=BRITAIN).encounter(SPAIN).awaited == [SPAIN]


def test_at_the_deadline_silence_accepts_a_report_and_the_built_in_battle_decides_an_unplayed_one():
    war = two_battles().report(SPAIN, BRITAIN, by=BRITAIN).close()
    assert (winner(war), len(war.one(Bulletin).base_fights)) == (BRITAIN, 2)


def test_a_dispute_or_a_campaign_set_to_wait_holds_the_turn_until_it_is_forced():
    war = two_battles(wait_for_battles=True).report(SPAIN, SPAIN, by=SPAIN)
    answer(war, commands.DisputeReport, BRITAIN).close()
    assert (war.state.phase, len(war.one(record.BattlesOverdue).encounters)) == (Phase.BATTLES, 2)
    assert war.close(force=True).state.turn == 2


def test_the_built_in_battles_exact_figures_are_shown_to_neither_side():
    war = two_battles()
    war.do(commands.FightBattle(war.state.decision, war.encounter(SPAIN).id))
    (battle,) = war.view(BRITAIN).battles
    assert (battle.status, battle.report) == (ReportStatus.SETTLED, None)


def test_answers_that_make_no_sense_are_refused():
    war = two_battles()
    with pytest.raises(Refusal, match="report-none-yet"):
        answer(war, commands.ConfirmReport, BRITAIN)
    with pytest.raises(Refusal, match="report-no-battle"):
        war.report(SPAIN, SPAIN, by=FRANCE)
    with pytest.raises(Refusal, match="battle-ship-absent"):
        war.report(SPAIN, SPAIN, lost(BRITAIN, 3))
    with pytest.raises(Refusal, match="report-own"):
        answer(war.report(SPAIN, SPAIN, by=SPAIN), commands.ConfirmReport, SPAIN)
    with pytest.raises(Refusal, match="report-already-disputed"):
        answer(answer(war, commands.DisputeReport, BRITAIN), commands.DisputeReport, BRITAIN)
    with pytest.raises(Refusal, match="report-already-settled"):
        answer(answer(war, commands.ConfirmReport, BRITAIN), commands.DisputeReport, BRITAIN)
