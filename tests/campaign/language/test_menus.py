"""Every order can be given, and taken back, by the buttons and menus that a captain is really shown."""

from decimal import Decimal

import pytest

from presentation.actions import read_action
from presentation.campaign import actions
from presentation.campaign.menus import pages
from presentation.campaign.menus.position import Position
from presentation.campaign.menus.trees import CANCEL, GROUPS, CouncilTree, FleetTree, OrdersTree
from presentation.campaign.prompts.brief import Brief
from presentation.messages import Menu
from presentation.text import Text
from rules.campaign.encounters import Question
from rules.campaign.land import Army, Plan, Unit, Wave
from rules.campaign.language.entries import flatten, subject_of
from rules.campaign.language.orders import edit_orders
from rules.campaign.language.table import ORDERS
from rules.campaign.nations import ShipName
from rules.campaign.orders import Answers, Orders, Spars
from rules.campaign.ships import Ship
from rules.campaign.views import Council
from rules.languages import LANGUAGES
from rules.refusals import Refusal
from tests.campaign.language.builders import BAHAMA, CATALOGUE, DIANA, MEDEA, MONARCA, MONTANES, Captain

GAME, ANA = 10**9, 10**18


def position(captain, language="en", council=None):
    view = captain.view.model_copy(
        update={"settings": captain.view.settings.model_copy(update={"battles": "reported"})}
    )
    brief = Brief(Text(language), GAME, view, CATALOGUE, None, frozenset(), {ANA: "Ana"}, {ANA: "Spain"})
    return Position(brief, council)


def blockaded():
    captain = Captain()
    captain.war.blockade("Britain", [1, 2], "Spain", port=[MEDEA])
    captain.nation.station("garrison", Army(soldiers=Unit(men=300), sailors=(Unit(men=20, ship=MEDEA),)))
    captain.orders("relieve: Montañés, Monarca")
    return captain


def invading():
    captain = Captain()
    captain.war.blockade("Spain", [MONTANES, MONARCA, DIANA], "France")
    captain.nation.navy.ships[MONARCA].crew -= 50
    captain.nation.station("France", Army(soldiers=Unit(men=200), sailors=(Unit(men=50, ship=MONARCA),)))
    captain.orders("attack France: Montañés, Monarca, Diana, Neptuno\nembark (attack): 100\ndefend: rest")
    return captain


def sitting(captain, *, home=False, language="en"):
    ships = {ship.id: ShipName.of(ship) for ship in captain.nation.navy.ships.values()}
    council = Council(
        **dict.fromkeys(("outside", "escaped"), ()),
        **dict.fromkeys(("sortie", "surprise", "ready"), False),
        **dict.fromkeys(("base", "enemy", "windward"), "France"),
        encounter="1",
        home=home,
        ships=ships,
        troops=600,
        spare_sailors=400,
        questions=tuple(Question),
        answers=Answers(heading="hold"),
    )
    return CouncilTree(position(captain, language, council), council)


def taps(message):
    """Each as its label, the answers that it leads to, and what it ticks."""
    ids = [one.action for row in message.rows for one in ([row] if isinstance(row, Menu) else row)]
    assert len(ids) == len(set(ids))
    for row in message.rows:
        for component in [row] if isinstance(row, Menu) else row:
            action = read_action(component.action)
            if isinstance(action, actions.Tick):
                values = [option.value for option in row.options]
                assert sum(option.selected for option in row.options) <= row.most <= len(values)
                for size in (1, 2, 4):
                    yield "", action.picks, (action.part, values[: min(size, row.most)])
            elif isinstance(row, Menu):
                yield from ((option.label, (*action.picks, option.value), None) for option in row.options)
            elif isinstance(action, actions.Step):
                yield component.label, action.picks, None


def outcomes(tree, message, depth=0):
    """What the rules accept, of all that is offered on the first page and the first and last answers after it."""
    onward = [(picks, ticks) for _, picks, ticks in taps(message) if ticks or len(picks) > depth]
    for picks, ticks in onward[:1] + onward[1:][-1:] if depth and not any(ticks for _, ticks in onward) else onward:
        ask, made = tree.run(picks, ticks)
        if made is None:
            yield from outcomes(tree, pages.question_page(tree, ask), len(ask.picks))
            continue
        try:
            tree.price(made)
        except Refusal:
            if ticks is None and depth:
                raise
        else:
            yield made


def page(tree, *labels):
    """The page after these taps or, after the last question, what they made."""
    message = pages.orders_page(tree) if isinstance(tree, OrdersTree) else pages.question_page(tree, tree.run(())[0])
    for wanted in labels:
        picks = next(picks for label, picks, _ in taps(message) if label.removeprefix("✓ ").startswith(wanted))
        ask, made = tree.run(picks)
        if made is not None:
            return made
        message = pages.question_page(tree, ask)
    return message


def labels(message):
    return [label for label, _, _ in taps(message) if label != "◀ Back"]


def test_every_declared_order_can_be_given_by_taps_and_cancelled_by_taps():
    given = {}
    for captain in (blockaded(), invading()):
        tree = OrdersTree(position(captain))
        for changes in outcomes(tree, pages.orders_page(tree)):
            reading = edit_orders([changes], captain.view, CATALOGUE, Orders())
            assert reading.save
            for path in changes.keys() & (entries := flatten(reading.orders)).keys():
                given[subject_of(path, entries[path])] = captain, reading.orders, path
    answered = {
        subject_of((side, name), None)
        for side in ("abroad", "home")
        for tree in [sitting(Captain(), home=side == "home")]
        for answers in outcomes(tree, page(tree))
        for name in answers.model_fields_set
    }
    assert {subject for order in ORDERS.values() for subject in order.sets} - given.keys() - answered == set()
    assert {subject.partition(".")[2] for subject in answered} == set(Question)

    for captain, orders, path in given.values():
        captain.nation.orders = orders
        tree = OrdersTree(position(captain))
        listed = tree.run([CANCEL])[0].question.options
        left = (edit_orders([tree.run([CANCEL], (0, [one]))[1]], captain.view, CATALOGUE, Orders()) for one in listed)
        assert any(reading.save and path not in flatten(reading.orders) for reading in left), path


def test_only_the_orders_that_make_sense_are_offered():
    at_peace = Captain()
    at_peace.nation.station("metropolis", Army())
    at_peace.nation.navy.ships[BAHAMA] = Ship.new(CATALOGUE.design("Spain", "74e/1"), "Bahama", number=BAHAMA)
    peace, siege, abroad = (set(labels(page(OrdersTree(position(one))))) for one in (at_peace, blockaded(), invading()))
    assert {"Attack", "Defend", "Build a ship", "Recruit soldiers", "Spy"} <= peace
    assert not peace & {"Repair a ship", "Embark soldiers", "Wages", "Assault a base", "Change the target"}
    assert {"Relieve the base", "Break out", "Sally out"} <= siege - peace - abroad
    assert {"Assault a base", "Re-embark soldiers", "Surrender an army"} <= abroad - peace - siege
    assert "Defend" not in siege


def test_amounts_are_priced_and_stop_at_what_there_is():
    captain = Captain()
    captain.orders("attack France: Diana, Bahama\nrecruit 100")
    captain.nation.treasury = Decimal("0.35")
    tree = OrdersTree(position(captain))
    assert labels(page(tree, "Recruit")) == ["✓ 100 · 0.1 pts", "200 · 0.2 pts", "300 · 0.3 pts"]
    berths = sum(ship.free_berths for ship in captain.nation.ships([DIANA, BAHAMA]))
    assert labels(page(tree, "Embark soldiers"))[-1] == f"{berths:,}"
    captain.nation.station("metropolis", Army(soldiers=Unit(men=60)))
    assert labels(page(OrdersTree(position(captain)), "Embark soldiers")) == ["10", "25", "50", "All"]
    assert "That costs" in page(tree, "Build").text
    assert labels(page(tree, "Build")) == []


def test_an_assault_with_no_soldiers_asks_for_the_sailors_who_make_it():
    captain = Captain()
    captain.orders("attack France: Montañés, Monarca")
    assert page(OrdersTree(position(captain)), "Assault", "2 waves", "200", "All") == {
        ("invasions", "France", "assault"): Plan(waves=(Wave(men=200),) * 2),
        ("abroad", "sailors"): "all",
    }


def test_a_ship_moves_along_the_line_and_a_storms_damage_from_ship_to_ship():
    tree = sitting(Captain())
    assert page(tree, "Order of sailing", "3. Bahama", "At the head").line[:4] == (3, 1, 2, 4)
    assert page(tree, "Order of sailing", "1. Montañés", "Behind Bahama").line[:4] == (2, 3, 1, 4)
    shares = page(tree, "How is the damage", "Montañés", "Diana", "−1 mast").storm
    assert [shares[ship] for ship in (MONTANES, MONARCA, DIANA)] == [Spars(), Spars(topgallants=1), Spars(masts=1)]


def test_an_answer_that_is_no_longer_offered_orders_nothing():
    tree = OrdersTree(position(Captain()))
    for picks, ticks in ((["careen", "99"], None), (["relief"], None), (["defence"], (0, ["99"]))):
        ask, made = tree.run(picks, ticks)
        assert (ask.question, made) == (None, None)


def test_every_ship_of_a_huge_navy_is_within_reach_and_one_menu_leaves_the_others_alone():
    captain = Captain(*((f"{'W' * 36} {number}", "74e/1") for number in range(100)))
    captain.orders("attack France: Monarca, #113\ndefend: rest")
    tree = OrdersTree(position(captain))
    (home,) = pages.orders_page(tree).pages()
    assert "Treasury left" in home.text
    assert home.rows[-1][-1].label == "Whole receipt"
    ask, _ = tree.run(["attack"])
    first = pages.question_page(tree, ask)
    second = pages.question_page(tree, ask, read_action(first.rows[-1][-1].action).part)
    menus = [*first.rows[:-1], *second.rows[:-1]]
    assert [int(option.value) for menu in menus for option in menu.options] == list(range(1, 114))
    tick = read_action(menus[-1].action)
    assert tree.run(tick.picks, (tick.part, ["101"]))[1]["attack", "ships"] == (MONARCA, 101)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_has_a_name_and_a_hint_that_fit_a_menu(language):
    tree = OrdersTree(position(Captain(), language))
    for name in (name for scripts in GROUPS.values() for name in scripts):
        assert 0 < len(tree.title(name)) < 35
        assert 0 < len(tree.hint(name)) <= 100


def test_a_smaller_starting_fleet_gives_up_the_veteran_crew_that_it_may_no_longer_have():
    captain = Captain()
    for ship in (MONTANES, MONARCA):
        captain.nation.navy.ships[ship].experience += 1
    tree = FleetTree(position(captain))
    _, fleet = tree.run(["remove"], (0, list(tree.run(["remove"])[0].question.options)[-4:]))
    assert (len(fleet), [ship.name for ship in fleet if ship.veteran]) == (9, ["Montañés"])
