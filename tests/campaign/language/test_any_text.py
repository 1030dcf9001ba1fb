"""Whatever is typed, a reader gives a result or a reason, and both can be worded."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presentation.campaign.receipt import answers_receipt, fleet_receipt, orders_receipt, problems_text
from presentation.text import Text
from rules.campaign import review
from rules.campaign.language import (
    MAX_CHARACTERS,
    MAX_LINES,
    addressee,
    asks_for_help,
    read_answers,
    read_fleet,
    read_orders,
    read_report,
    report,
    words,
)
from rules.campaign.language.table import ORDERS
from rules.campaign.language.vocabulary import Vocabulary
from tests.campaign.language.builders import CATALOGUE, NAVY, Captain, faults

VOCABULARIES = [one for module in (words, report) for one in vars(module).values() if isinstance(one, Vocabulary)]
PARTS = [
    [phrase for vocabulary in VOCABULARIES for phrase in vocabulary.meanings],
    [name for name, _ in NAVY] + ["France", "Inglaterra", "Spain", "San", "#3", "#99", "74e/1", "(74)", "France 1"],
    ["0", "1", "2", "50", "+50", "-5", "0,2", "1.000", "6x32", "50%", "9" * 30, "٣", "²", "①", "1e5", "NaN", "½", "."],
    [":", ":", ",", ",", ";", "y", "de", "a", "(", ")", "\n", "\n", "defence", "attack", "\ud800", "\0", "İ", "ß"],
]


@pytest.fixture(scope="module")
def read_everywhere():
    captain = Captain()
    captain.send("attack France: Montañés, Monarca, Diana\nscouts: Diana\ndefend: rest\nspy UK 1\nrepair Bahama: +25")
    ordering = captain.view
    captain.send("cancel scouts")
    council = captain.war.defend("France").close().view("Spain")
    battle = captain.war.close().encounter("Spain").battle

    def read(text, t):
        orders = read_orders(text, ordering, CATALOGUE)
        assert review(ordering, orders.orders, CATALOGUE).faults == []
        orders.orders.model_dump_json()
        orders_receipt(ordering, CATALOGUE, t, orders)
        fleet_receipt(read_fleet(text, CATALOGUE), CATALOGUE, t)
        answers_receipt(read_answers(text, council), council, t)
        problems_text(read_report(text, battle), t)
        addressee(text, CATALOGUE.nations)
        asks_for_help(text)

    return read


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(text=st.text())
def test_arbitrary_text_never_crashes_a_reader(read_everywhere, text):
    read_everywhere(text, Text("en"))


def jumble(luck):
    lines = []
    for _ in range(luck.randint(1, 4)):
        start = luck.choices([words.VERB.say(luck.choice(list(ORDERS)), "en"), "cancel", ""], [6, 1, 2])
        rest = [luck.choice(luck.choice(PARTS)) for _ in range(luck.randint(0, 6))]
        lines.append(luck.choice([" ", " ", " ", ""]).join(start + rest))
    return "\n".join(lines)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_jumble_of_order_words_never_crashes_a_reader(read_everywhere, language):
    luck = Random(language)
    for _ in range(100):
        read_everywhere(jumble(luck), Text(language))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("recruit 100\n" + " " * MAX_CHARACTERS, (None, "text-too-long")),
        ("recruit 100\n" * (MAX_LINES + 1), (None, "text-too-long")),
        ("recruit 100\ndefend: " + "Diana, " * 300, (2, "text-line-too-long")),
    ],
    ids=["characters", "lines", "one line"],
)
def test_a_text_over_a_limit_is_refused_whole(text, fault):
    reading = Captain().read(text)
    assert (faults(reading), reading.save) == ([fault], False)


def test_more_works_or_ships_than_the_limit_are_refused_before_they_are_priced():
    names = [f"r{number}" for number in range(301)]
    assert faults(Captain().read(f"build {','.join(names[:101])}: 16e/1")) == [(1, "order-too-many-works")]
    assert faults(read_fleet(f"buy {','.join(names)}: 16e/1", CATALOGUE)) == [(1, "fleet-list-too-many")]


def test_a_text_at_the_limit_of_lines_is_read():
    assert Captain().orders("recruit 100\n" * MAX_LINES).recruit == 100


@pytest.mark.parametrize("text", ["defend: " + "y " * 990, "spy " + "y " * 990, "cancel " * 280, "hola " * 390 + "1"])
def test_a_line_of_one_word_over_and_over_is_a_problem_and_not_a_crash(text):
    assert len(Captain().read(text).problems) == 1
