"""The report of a battle played elsewhere."""

import pytest

from rules.campaign.battle import Attitude, Battle, BattleReport, Line, ShipReport
from rules.campaign.language import read_report, write_report
from rules.campaign.ships import Ship
from tests.campaign.language.builders import CATALOGUE, faults, said


def line(nation, code, *names):
    ships = [Ship.new(CATALOGUE.design(nation, code), name, number=70 + place) for place, name in enumerate(names)]
    return Line(nation=nation, attitude=Attitude.CLOSE, ships=ships, gaps=[0] * len(ships))


BATTLE = Battle(
    lines=(line("Spain", "74e/1", "San Telmo", "Bahama", "Neptune"), line("Britain", "74i/1", "Bellona", "Neptune")),
    windward="Spain",
)


@pytest.mark.parametrize(
    "text",
    [
        "winner Britain\nSan Telmo: sunk\nBahama: captured, hull 900, crippled, masts 2, crew 310\n"
        "Bellona: hull 3100, rigging, crew 540, medals 2",
        "Parte de batalla\nVencedor: Inglaterra\n- telmo hundido\n"
        "- Bahama (74): apresado y machacado, casco 900, 2 palos, 310 hombres\n"
        "- Bellona casco: 3.100; aparejo; tripulación 540; 2 medallas.",
        "Britain wins\n[Spain]\nSan Telmo: SUNK\nBahama: captured hull 900 crippled masts 2 crew 310\n"
        "Neptune (Spain):\nBritain:\nBellona: hull 3,100,rigging,crew 540,medals 2\nNeptune (Britain): ok",
    ],
)
def test_a_report_is_understood_however_it_is_typed(text):
    reading = read_report(text, BATTLE)
    assert said(reading) == []
    assert reading.report == BattleReport(
        winner="Britain",
        ships=(
            ShipReport(nation="Spain", ship=70, fate="sunk"),
            ShipReport(nation="Spain", ship=71, fate="captured", hull=900, crippled=True, masts=2, crew=310),
            ShipReport(nation="Britain", ship=70, hull=3100, rigging=True, crew=540, medals=2),
        ),
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Victory: sunk", (3, "battle-text-ship-unknown")),
        ("Belona: sunk", (3, "battle-text-ship-misspelt")),
        ("Neptune: sunk", (3, "text-ship-ambiguous")),
        ("Bahama: hull 4301", (3, "battle-hull-rose")),
        ("Bahama: crew 716", (3, "battle-crew-rose")),
        ("Bahama: hull -300", (3, "battle-text-fact-unknown")),
        ("Bahama: hull 50%", (3, "battle-text-fact-unknown")),
        ("Bahama: hull", (3, "battle-text-fact-unknown")),
        ("Bahama: not sunk", (3, "battle-text-fact-unknown")),
        ("Bahama: sunk, captured", (3, "battle-text-contradiction")),
        ("winner Spain", (3, "battle-text-contradiction")),
        ("San Telmo: hull 5", (3, "battle-ship-twice")),
        ("skirmish", (2, "battle-skirmish-in-the-red")),
    ],
)
def test_a_report_with_a_fault_is_refused_whole(text, fault):
    reading = read_report(f"winner Britain\nSan Telmo: sunk\n{text}", BATTLE)
    assert (faults(reading), reading.report) == ([fault], None)


def test_a_winner_added_to_the_form_takes_the_place_of_its_winner_none():
    for text in ("winner none\nBellona: sunk\nwinner Spain", "ganador España\nvencedor ninguno\nBellona: hundido"):
        assert read_report(text, BATTLE).report.winner == "Spain"
    assert faults(read_report("draw\nBellona: sunk\nwinner Spain", BATTLE)) == [(3, "battle-text-contradiction")]


def test_what_the_points_hang_on_is_never_assumed():
    assert faults(read_report("Bahama: sunk", BATTLE)) == [(None, "battle-text-no-winner")]
    assert faults(read_report("winner Spain\nBellona: hull 4000", BATTLE)) == [(None, "battle-text-was-it-a-skirmish")]


def test_the_blank_report_shows_only_names_and_unchanged_is_a_skirmish():
    blank = write_report(BATTLE, "es")
    assert blank.splitlines() == [
        *("vencedor ninguno", "", "[España]", "San Telmo:", "Bahama:", "Neptune (España):"),
        *("", "[Gran Bretaña]", "Bellona:", "Neptune (Gran Bretaña):"),
    ]
    assert read_report(blank, BATTLE).report == BattleReport(skirmish=True)
