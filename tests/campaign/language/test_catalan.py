"""Orders in Catalan, whose words must leave English and Spanish as they were."""

import pytest

from tests.campaign.language.scoring import Score, read, score

ATTACK = ["Montañés", "Monarca", "Neptuno", "Diana"]
DEFENCE = ["Santa Ana", "San Justo", "Medea"]


@pytest.mark.parametrize(
    ("before", "text", "means"),
    [
        ("none", "atacar França: Monarca\ndefensa: la resta", {"target": "France", "attack": ["Monarca"]}),
        ("none", "reclutar 500\nllest", {"recruit": 500, "ready": True}),
        (
            "none",
            "Ataca els anglesos amb les fragates i el Monarca i el Neptuno",
            {"target": "Britain", "attack": ["Diana", "Medea", "Monarca", "Neptuno"]},
        ),
        ("none", "Recluta cinc-cents soldats i espia Anglaterra amb 0,2", {"recruit": 500, "spy": {"Britain": 0.2}}),
        ("none", "construeix un 74e/1 que es digui Col·lecta", {"build": {"Col·lecta": "74e/1"}}),
        ("none", "repara'm el buc del Bahama", {"repair": {"Bahama": ["hull"]}}),
        ("some", "afegeix-hi el Bahama a l'atac", {"attack": [*ATTACK, "Bahama"]}),
        ("some", "passa la Diana a la defensa", {"attack": ATTACK[:3], "defence": [*DEFENCE, "Diana"]}),
        ("some", "treu la Diana de l’atac", {"attack": ATTACK[:3]}),
        ("some", "anul·la l'atac", {"target": None, "attack": []}),
        ("some", "deixa d'espiar Anglaterra", {"spy": {}}),
        ("some", "recluta 200 més", {"recruit": 700}),
        ("some", "Diana I remove from the attack", {"attack": ATTACK[:3]}),
    ],
)
def test_an_order_is_understood(before, text, means):
    assert score({"before": before, "text": text, "means": means}) is Score.UNDERSTOOD


@pytest.mark.parametrize(
    "text",
    [
        *("si França ataca, recluta 900", "el torn que ve atacaré Anglaterra", "recluta set mil soldats"),
        *("treu-lo de l'atac", "recluta 900 al mes", "recruit 900 per turn", "enlist 50 per ship"),
    ],
)
def test_a_doubt_is_asked_about_and_so_is_a_word_that_only_looks_catalan(text):
    reading = read({"before": "some", "text": text})
    assert (bool(reading.problems), list(reading.understood)) == (True, [])
