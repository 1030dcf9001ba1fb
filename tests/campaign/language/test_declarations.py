"""An order is declared once, and these tests fail if anything that follows from the declaration is missing."""

from typing import get_args

import pytest

from presentation.campaign.receipt_orders import understood
from presentation.text import Text
from rules.campaign.dockyard import Work
from rules.campaign.language import template
from rules.campaign.language.entries import assemble, flatten, subject_of
from rules.campaign.language.table import ORDERS, order_of
from rules.campaign.orders import ROLES, Answers, Fleet, Invasion, Orders
from rules.languages import LANGUAGES, word_file
from tests.campaign.language.builders import CATALOGUE
from tests.campaign.language.test_manual import PAIRS, captains  # noqa: F401


def test_everything_that_can_be_ordered_belongs_to_exactly_one_order():
    branches = {*ROLES, "abroad", "home", "invasions", "works"}
    paths = [
        *((name,) for name in Orders.model_fields.keys() - branches),
        *((role, name) for role in ROLES for name in Fleet.model_fields),
        *((side, name) for side in ("abroad", "home") for name in Answers.model_fields),
        *(("invasions", "France", name) for name in Invasion.model_fields),
        *(("works", kind.model_fields["work"].default) for kind in get_args(get_args(Work)[0])),
    ]
    subjects = {subject_of(path, None) for path in paths} | {"works.copper", "works.enlist", "works.scuttle"}
    assert sorted(subject for order in ORDERS.values() for subject in order.sets) == sorted(subjects)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_has_its_words_and_an_example(language):
    verbs = word_file(language)["campaign"]["verbs"]
    assert {name for name, words in verbs.items() if words} == set(ORDERS)
    assert [name for name in ORDERS if not Text(language).has(f"order-example-{name}".replace("_", "-"))] == []


def test_every_order_shows_on_the_receipt_and_comes_back_in_the_template(captains):  # noqa: F811
    """Each example in the manual is given, and then each thing that it ordered is left out in turn."""
    t, shown = Text("en"), set()
    for text in (*(english for english, _ in PAIRS), "attack France: Montañés, Monarca"):
        captain = next(captain for captain in captains if not captain.read(text).problems)
        orders, view = captain.read(text).orders, captain.view
        entries, before = flatten(orders), flatten(view.nation.acting)
        receipt = understood(t, view, orders, CATALOGUE)
        for path in (path for path in entries if entries[path] != before.get(path)):
            without = assemble({other: value for other, value in entries.items() if other != path})
            assert understood(t, view, without, CATALOGUE) != receipt, text
            shown.add(order_of(path, entries[path]).name)
        view.nation.orders = orders
        assert flatten(captain.read(template(view, CATALOGUE, "en")).orders) == entries, text
    assert shown == {name for name, order in ORDERS.items() if order.sets}
