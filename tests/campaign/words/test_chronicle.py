"""When the fog lifts."""

from decimal import Decimal

import pytest

from presentation.campaign.chronicle import chronicle, truth
from presentation.campaign.strength_chart import StrengthChart
from rules.campaign import commands
from rules.campaign.news import ashore, home, record, sea
from tests.campaign.turn.builders import BRITAIN, FRANCE, SPAIN, War, first, lost
from tests.campaign.words.reading import EN, ES, check_reads_well, opened
from tests.campaign.words.specimens import HOSTILE, specimen, specimens


def short_war():
    war = War(Britain=8, Spain=6, France=2)
    war[SPAIN].navy.ships[1].name = HOSTILE
    war.attack(BRITAIN, SPAIN, first(8)).defend(SPAIN).order(FRANCE, spies={SPAIN: Decimal(1)})
    played = war.sail().report(BRITAIN, BRITAIN, lost(SPAIN, 1)).events
    return played + war.do(commands.End()).events


def test_the_chronicle_sets_the_exact_truth_beside_the_published_ranges():
    text = chronicle(EN, short_war()).render().decode()
    published, happened = text.split("── What really happened ──")
    assert "Ships: Britain 7–9, Spain 4–6" in published
    assert "- Britain, 8 ships: " in happened
    assert f"Lost, sunk: {HOSTILE} (74)" in happened, "a file has no markdown to escape"
    assert "- France: spent 1 on spies in Spain, who reported." in happened
    assert "Victory goes to Britain." in happened
    assert "TURN 2" not in text, "it was never played"


def test_the_chronicle_is_a_text_file_in_the_readers_language():
    file = chronicle(ES, short_war())
    assert file.filename == "cronica.txt"
    assert "── Lo que de verdad pasó ──" in file.content


def test_the_strength_chart_follows_each_navy_turn_by_turn():
    def turn(number, **ships):
        navies = {name: specimen(record.Strength, ships=count, firepower=count * 1340) for name, count in ships.items()}
        return specimen(record.StrengthRecorded, turn=number, navies=navies)

    chart = StrengthChart.of(ES, [turn(0, Spain=18, France=17), turn(1, Spain=21, France=0)])
    ships, firepower = chart.panels
    assert ships.values == {FRANCE: [17, 0], SPAIN: [18, 21]}
    assert list(firepower.scale.values())[-2:] == ["25.000", "30.000"]
    assert opened(chart).width == 800
    assert opened(StrengthChart.of(EN, [turn(0, Spain=0, France=0)])).width == 800


@pytest.mark.parametrize("t", [EN, ES], ids=["en", "es"])
@pytest.mark.parametrize(
    "kind", [sea.AttackTurnedAway, sea.ScoutChased, ashore.BaseLost, ashore.WagesPaid, home.Edited]
)
def test_the_truth_includes_what_only_one_nation_was_told(t, kind):
    texts = [truth(t, [event]) for event in specimens(kind)]
    assert any(texts)
    for text in texts:
        check_reads_well(text)
