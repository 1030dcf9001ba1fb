"""Ways of typing that the first release accepted, and that everyday words could be mistaken for."""

import pytest

from rules.campaign.language import read_fleet
from tests.campaign.language.builders import CATALOGUE, Captain, said

ATTACK = "attack France: Montañés, Monarca, Diana\n"


@pytest.fixture(scope="module")
def captain():
    captain = Captain()
    captain.orders(ATTACK)
    return captain


@pytest.mark.parametrize(
    ("text", "as_the_manual_has_it"),
    [
        ("attack France: 1, 5", "attack France: Montañés, Diana"),
        ("defend 4 y 13", "defend: Neptuno, Medea"),
        ("defend: all", "defend: rest"),
        ("scouts: 5", "scouts: Diana"),
        ("line 5, 2", "line: Diana, Monarca"),
        ("careen 3", "careen Bahama"),
        ("repair 3: hull", "repair Bahama: hull"),
        ("enlist 3: 25", "enlist Bahama: 25"),
        ("player 4: Ana", "player Neptuno: Ana"),
        ("recruit +500", "recruit 500"),
        ("embark +300", "embark 300"),
        ("when Saturday at 18:00", "when: Saturday at 18:00"),
        ("cuándo (ataque) el sábado o el domingo", "when (attack): el sábado o el domingo"),
        ("traspasar 50 hombres de Asturias a Bahama", "transfer 50 men from #9 to Bahama"),
        ("windward: avoid", "windward: keep away"),
        ("gap (fuera): 150", "gap (attack): 150"),
        ("asalto: un asalto", "assault: 1 wave"),
    ],
)
def test_a_released_form_keeps_its_meaning(captain, text, as_the_manual_has_it):
    reading, meant = captain.read(text), captain.read(as_the_manual_has_it)
    assert (said(reading), said(meant)) == ([], [])
    assert reading.orders == meant.orders != captain.nation.orders


@pytest.mark.parametrize("text", ["when is turn 2?", "when they come, attack", "when will it close", "defend: 4"])
def test_what_only_looks_like_one_is_asked_about(captain, text):
    reading = captain.read(text)
    assert (reading.save, len(reading.problems)) == (False, 1)


@pytest.mark.parametrize("name", ["Real Carlos", "Glorioso", "Sin Par", "La Fama", "Dos Amigos", "Victoria o Muerte"])
def test_a_name_made_of_order_words_is_kept_whole(captain, name):
    assert [work.name for work in captain.read(f"build {name}: 34e/1").orders.works] == [name]
    assert [one.name for one in read_fleet(f"{name} 74e/1", CATALOGUE, "Spain").purchases] == [name]
