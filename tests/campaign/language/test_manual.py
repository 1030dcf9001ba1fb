"""Every example in the manual, in the guide and in a refusal is an order that works."""

import re
from pathlib import Path

import pytest

from presentation.campaign.guide import order_guide
from presentation.messages import MAX_TEXT
from presentation.text import Text
from rules.campaign.land import Army, Unit
from rules.campaign.language import MAX_BYTES, MAX_CHARACTERS, MAX_LINES, Reading, read_fleet, read_report
from rules.campaign.language.entries import flatten
from rules.campaign.language.layout import read_message
from rules.campaign.language.lines import MAX_LINE
from rules.campaign.language.names import Roster
from rules.campaign.language.preamble import TOPICS
from rules.campaign.language.table import ORDERS, candidates
from rules.campaign.orders import Answers, Fleet, Invasion, Orders
from rules.languages import LANGUAGES
from rules.refusals import Term
from tests.campaign.language.builders import CATALOGUE, DIANA, MONARCA, MONTANES, Captain, said
from tests.campaign.language.test_battle_report import BATTLE

MANUAL = (Path(__file__).parents[3] / "docs" / "orders.md").read_text(encoding="utf-8")
PAIRS = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", MANUAL, re.MULTILINE)
SAVED = "attack France: Montañés, Monarca, Diana\ndefend: rest\nspy Britain 0.5\nrepair Bahama: rigging"


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)```", MANUAL, re.DOTALL)


def verb(text):
    statements = read_message(text, Roster({}), CATALOGUE.nations, Reading()).statements
    return next((order.name for said in statements for order in candidates(said)), None)


@pytest.fixture(scope="module")
def captains():
    """One at peace, one blockaded, and one with soldiers and sailors ashore in France."""
    free, blockaded, invading = Captain(), Captain(), Captain()
    blockaded.war.blockade("Britain", [1, 2], "Spain", port=[13])
    invading.war.blockade("Spain", [MONTANES, MONARCA, DIANA], "France")
    invading.nation.navy.ships[MONARCA].crew -= 50
    invading.nation.station("France", Army(soldiers=Unit(men=200), sailors=(Unit(men=50, ship=MONARCA),)))
    blockaded.orders("recruit 1")
    for captain in (free, invading):
        captain.orders(SAVED)
    return free, blockaded, invading


@pytest.mark.parametrize(("english", "spanish"), PAIRS, ids=[english for english, _ in PAIRS])
def test_an_order_in_the_manual_is_accepted_and_means_the_same_in_both_languages(captains, english, spanish):
    captain = next((captain for captain in captains if not captain.read(english).problems), captains[0])
    one, other = captain.read(english), captain.read(spanish)
    assert (said(one), said(other)) == ([], [])
    assert one.save or one.ready is not None
    assert (one.orders, one.ready) == (other.orders, other.ready)


def test_the_manual_has_every_verb():
    assert {verb(english) for english, _ in PAIRS} == {*ORDERS, None}


def test_every_field_of_the_orders_has_an_order_in_the_manual(captains):
    entries = [entry for text, _ in PAIRS for one in captains for entry in flatten(one.read(text).orders).items()]
    reached = {part for path, _ in entries for part in path}
    assert {field for model in (Orders, Fleet, Invasion, Answers) for field in model.model_fields} - reached == set()
    assert len({type(work) for path, work in entries if path[0] == "works" and path[1] != "enlist"}) == 9


def test_the_manuals_whole_texts_are_accepted():
    english, spanish = (Captain().orders(text) for text in blocks("orders"))
    assert english == spanish
    assert (english.target, english.recruit, english.spies, len(english.works)) == ("France", 1000, {}, 2)
    [fleet], [report] = blocks("fleet"), blocks("report")
    assert (said(read_fleet(fleet, CATALOGUE)), len(read_fleet(fleet, CATALOGUE).purchases)) == ([], 5)
    assert len(read_report(report, BATTLE).report.ships) == 4


def test_the_manual_states_the_real_limits():
    assert f"{MAX_CHARACTERS:,} characters and {MAX_LINES} lines; as a file, {MAX_BYTES // 1000} kB" in MANUAL
    assert f"| A line | {MAX_LINE:,} characters" in MANUAL


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_that_a_refusal_offers_is_understood(captains, language):
    for one in ORDERS:
        example = Text(language).plain.term(Term("order-example", one))
        assert verb(example) == one
        rules = [problem.reason.rule for problem in captains[0].read(example).problems]
        assert not [rule for rule in rules if rule.startswith(("order-", "text-"))], example


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_page_of_the_guide_fits_a_message(language):
    for topic in {"", *TOPICS.meanings.values()}:
        assert 0 < len(order_guide(Text(language), topic)) < MAX_TEXT / 2
