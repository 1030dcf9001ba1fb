"""Answers typed to a council of war."""

import pytest

from presentation.campaign.receipt import answers_receipt
from presentation.text import Text
from rules.campaign.language import read_answers
from rules.campaign.orders import Answers
from tests.campaign.language.builders import DIANA, MONARCA, Captain, faults


@pytest.fixture(scope="module")
def view():
    """Spain is in two councils: off the French base, and at its own against the British."""
    captain = Captain()
    captain.orders("attack France: Montañés, Monarca, Diana\ndefend: Bahama, Neptuno, Medea")
    return captain.war.defend("France").attack("Britain", "Spain", [1, 2, 3]).close().view("Spain")


def by_side(view, text):
    reading = read_answers(text, view)
    assert reading.problems == []
    return {council.home: reading.answers.get(council.encounter) for council in view.councils}


def test_each_line_goes_to_the_council_that_was_asked_it(view):
    answers = by_side(view, "quedarse\nline: Diana, Monarca\nattack gap 150\nseparación (defensa): 300")
    assert answers[True] == Answers(fight=False, gap=300)
    assert answers[False] == Answers(line=(DIANA, MONARCA), gap=150)
    assert answers[True].model_fields_set == {"fight", "gap"}


def test_players_named_on_several_lines_add_up(view):
    assert by_side(view, "player Diana: Ana\nplayer Monarca: Bea")[False].players == {DIANA: "Ana", MONARCA: "Bea"}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("gap 150", "answer-which-council"),
        ("run", "answer-not-asked"),
        ("recruit 100", "answer-orders-closed"),
        ("gap (attack): 5", "council-gap"),
        ("line (attack): Bahama", "council-ship-absent"),
    ],
)
def test_a_faulty_answer_is_not_given_and_holds_back_ready(view, text, rule):
    reading = read_answers(f"{text}\nready", view)
    assert (faults(reading), reading.answers, reading.ready) == ([(1, rule)], {}, None)


def test_the_receipt_says_what_was_noted_and_for_which_council(view):
    receipt = answers_receipt(read_answers("stay in", view), view, Text("es").plain)
    assert receipt == "Anotado para el consejo frente a nuestra base\n- combatir: no"
