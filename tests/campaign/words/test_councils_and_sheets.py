"""The council of war, and the sheet of a battle played elsewhere."""

import pytest

from presentation.campaign.battle_sheet import gm_sheet, side_sheet
from presentation.campaign.council import answer, council, question
from presentation.text import Markup
from rules.campaign.encounters import Question
from rules.campaign.land import Plan, Wave
from rules.campaign.news import record, sea
from rules.campaign.orders import Answers, Spars
from tests.campaign.turn.builders import BRITAIN, SPAIN, War, first, fleet, ship
from tests.campaign.words.reading import EN, ES, check_fits, check_reads_well, opened
from tests.campaign.words.specimens import HOSTILE

BOTH = pytest.mark.parametrize("t", [EN, ES], ids=["en", "es"])


def sighted(british=6, spanish=4):
    war = War(Britain=british, Spain=spanish)
    line = fleet(*war[BRITAIN].navy.ships, divisions={HOSTILE: (1, 2, 3, 4)})
    return war.attack(BRITAIN, SPAIN, line, players={1: HOSTILE}).defend(SPAIN, players={2: "Gravina"}).close()


def sheet(war, nation, t=EN):
    return side_sheet(t, war.one(sea.BattleOrdered, nation).sheet)


def test_a_defender_is_shown_each_question_with_its_default():
    text = council(EN, sighted().one(sea.CouncilCalled, SPAIN).council)
    assert text.startswith(
        "## 🧭 Council of war off our base\nWe have 4 ships in sight of the British fleet. They have"
    )
    assert "- Fight, or stay in port? **Fight**" in text
    assert "- Surrender the base? **No**" in text
    assert "- Order of sailing? **Spain 1, Spain 2, Spain 3, Spain 4**" in text
    assert "- Gap between ships? **200 m**" in text


def test_a_defender_with_half_the_ships_runs_unless_told_to_stay():
    war = sighted(8, 4)
    assert "¿Huimos o nos quedamos? **Huir**" in council(ES, war.view(SPAIN).councils[0])
    war.answer(SPAIN, run=False)
    assert "¿Huimos o nos quedamos? **Quedarse en puerto**" in council(ES, war.view(SPAIN).councils[0])


def test_a_fleet_in_a_storm_loses_a_topgallant_a_ship_unless_it_shares_them_otherwise():
    war = War(Britain=2, Spain=8).attack(BRITAIN, SPAIN, first(2)).defend(SPAIN).close()
    assert "**One topgallant from each ship**" in council(EN, war.view(BRITAIN).councils[0])
    war.answer(BRITAIN, storm={2: Spars(masts=1)})
    assert "**Britain 2: −1 mast**" in council(EN, war.view(BRITAIN).councils[0])


@BOTH
def test_every_question_can_be_asked_and_answered_either_way(t):
    asked = {"questions": tuple(Question), "outside": (1,), "escaped": (2,), "troops": 1, "sighted": (3, 5)}
    usual = sighted().one(sea.CouncilCalled, SPAIN).council.model_copy(update=asked)
    noes = dict.fromkeys(("fight", "run", "fight_through", "join"), False)
    others = Answers(
        **noes,
        surrender=True,
        land=True,
        line=(2, 1),
        gap=1000,
        heading="away",
        sailors=1,
        camp=500,
        plan=Plan(waves=(Wave(men=2000), Wave(men=500, cap=2200), Wave())),
        storm={1: Spars(masts=1, topgallants=1)},
        players={1: HOSTILE},
        when=HOSTILE,
    )
    changed = usual.model_copy(update={"answers": others, "home": False, "ready": True})
    for view in (usual, changed):
        check_reads_well(council(t, view))
        assert all(len(question(t.plain, view, each)) <= 45 for each in Question), "too long for a form's label"
    assert [each for each in Question if answer(t, usual, each) == answer(t, changed, each)] == []


@BOTH
def test_a_side_sees_its_own_players_and_only_the_enemys_names(t):
    war = sighted().close()
    british = sheet(war, BRITAIN, t)
    check_reads_well(Markup(british.text))
    assert "Spain 1 (74), Spain 2 (74)" in british.text
    assert "Gravina" not in british.model_dump_json()
    assert "Gravina" in sheet(war, SPAIN, t).text
    assert "Gravina" in sheet(war, SPAIN, t).attachments[0].model_dump_json()


def test_the_state_of_the_enemys_ships_changes_neither_the_text_nor_the_picture():
    sound, hurt = (sheet(sighted(spanish=[ship(**state)] * 4).close(), BRITAIN) for state in ({}, {"hull": 900}))
    assert sound == hurt


def test_the_sheet_gives_the_wind_the_distance_and_the_visibility():
    assert sheet(sighted().close(), SPAIN).text.splitlines()[1:4] == [
        "- The wind is with Britain.",
        "- The heads of the lines start 1,000 m apart.",
        "- Play it with reduced visibility, fixed, so that nobody else can watch.",
    ]


def test_the_game_master_sees_both_fleets_in_full_and_when_each_can_play():
    war = sighted(spanish=[ship(hull=900, masts_lost=1)] * 4).answer(SPAIN, when="Sunday").close()
    message = gm_sheet(EN, war.one(record.BattleSheetIssued))
    check_reads_well(Markup(message.text))
    _, british, spanish = message.text.split("\n\n")
    assert british.count("hull 4,000 · crew 600, normal") == 6
    assert spanish.count("hull 900/4,000") == spanish.count("−1 mast") == 4
    assert "sailed by Gravina" in spanish
    assert spanish.endswith("Can play: Sunday")
    assert [column.ensign.name for column in message.attachments[0].columns] == ["Britain", "Spain"]


def test_the_sheet_of_a_huge_battle_fits_discord():
    war = War(Britain=60, Spain=60).attack(BRITAIN, SPAIN, first(60)).defend(SPAIN).sail()
    message = gm_sheet(ES, war.one(record.BattleSheetIssued))
    check_fits(message.text)
    assert opened(message.attachments[0]).height < 4096


def test_a_line_of_one_ship_and_a_fleet_of_only_escaped_scouts_are_drawn():
    war = War(Britain=1, Spain=1).attack(BRITAIN, SPAIN, first(1)).defend(SPAIN).sail()
    seen = war.one(sea.BattleOrdered, BRITAIN).sheet
    scattered = seen.line.model_copy(update={"ships": (), "gaps": (), "detached": seen.line.ships})
    message = side_sheet(EN, seen.model_copy(update={"line": scattered, "windward": None}))
    assert "Britain 1 (74) · 1,000 m abeam of the admiral" in message.text
    assert opened(message.attachments[0]).width == 800
