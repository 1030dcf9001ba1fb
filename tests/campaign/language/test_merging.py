"""Several messages add up to one set of orders."""

from decimal import Decimal

import pytest

from rules.campaign.dockyard import Clean, Repair
from rules.campaign.language import addressee, asks_for_help
from rules.campaign.language.entries import flatten
from rules.campaign.orders import Fleet, Orders
from tests.campaign.language.builders import BAHAMA, DIANA, MONARCA, MONTANES, Captain, faults

SAVED = """attack France: Montañés, Monarca, Diana
scouts: Diana
assault: 2 waves
defend: Neptuno, Medea
repair Bahama: hull, +25
careen Bahama
build Rayo: 34e/1
spy Britain 0.2
spy France 0.1
recruit 100
stay in"""


@pytest.fixture
def captain():
    captain = Captain()
    captain.orders(SAVED)
    return captain


def test_a_later_message_adds_to_the_set_and_replaces_only_its_own_subjects():
    captain = Captain()
    captain.orders("recruit 100\nspy Britain 0.2\nspy France 0.1")
    assert captain.orders("espiar Inglaterra 0,5\ndefend: rest") == Orders(
        recruit=100, spies={"Britain": Decimal("0.5"), "France": Decimal("0.1")}, defence=Fleet(rest=True)
    )


def test_a_line_that_replaces_one_above_it_is_pointed_out():
    reading = Captain().read("repair Bahama: hull\nrecruit 5\nrepair Bahama: rigging")
    assert reading.orders.works == (Repair(ship=BAHAMA, rigging=True),)
    assert [(note.line, note.reason.facts) for note in reading.notes] == [(3, {"line": 1})]


@pytest.mark.parametrize("start", ["turn 1", "Turno 1:", "Hola\nnación España\nturno 1", "Turn 1 - Spain"])
def test_a_text_that_starts_with_the_turn_replaces_the_whole_set(captain, start):
    assert captain.orders(f"{start}\nrecruit 5") == Orders(recruit=5)


def test_a_form_replaces_the_whole_set(captain):
    assert captain.read("recruit 5", replace=True).orders == Orders(recruit=5)


def test_a_heading_that_mentions_the_turn_replaces_nothing(captain):
    assert captain.orders("Orders for turn 1\nrecruit 5").target == "France"


@pytest.mark.parametrize(
    ("start", "rule"),
    [
        ("turn 2", "order-other-turn"),
        ("Órdenes del turno 7", "order-other-turn"),
        ("nation France", "text-other-nation"),
        ("nation Spian", "nation-misspelt"),
    ],
)
def test_a_text_for_another_turn_or_nation_is_refused_whole(captain, start, rule):
    reading = captain.read(f"{start}\nrecruit 5\nready")
    assert (faults(reading), reading.save, reading.ready) == ([(1, rule)], False, None)
    assert reading.orders == captain.nation.orders


@pytest.mark.parametrize("text", ["", "hola", "turn 1\ndefend: Monarka"])
def test_a_message_with_nothing_acceptable_saves_nothing(captain, text):
    assert not captain.read(text).save


def test_naming_only_the_nation_counts_as_orders():
    reading = Captain().read("nation Spain")
    assert (reading.save, reading.orders) == (True, Orders())


@pytest.mark.parametrize(
    ("text", "ready"),
    [("ready", True), ("¡Listo!", True), ("recruit 5, ready", True), ("no listo", False), ("cancel ready", False)],
)
def test_readiness_is_said_in_a_word(captain, text, ready):
    assert captain.read(text).ready is ready


def test_ready_waits_while_a_line_has_a_problem(captain):
    reading = captain.read("defend: Monarka\nready")
    assert (reading.ready, reading.held_back) == (None, True)


def test_a_line_that_breaks_a_rule_is_left_out_and_the_rest_are_saved(captain):
    reading = captain.read("attack Britain: Santa Ana, Monarca\nrecruit 200")
    assert [line for line, _ in faults(reading)] == [1]
    assert reading.orders == captain.nation.orders.model_copy(update={"recruit": 200})


@pytest.mark.parametrize(
    "fleet",
    [
        "attack France: Montañés, Monarka, San Justo, Diana",
        "attack Franse: Montañés, Monarca, San Justo, Diana",
        "attack Spain: Montañés, Monarca, San Justo, Diana",
        "attack France: Montañés, Monarca, San Justo, Diana, Santa Ana, Neptuno",
    ],
)
def test_the_lines_that_need_a_refused_fleet_are_named_once_and_are_not_problems_of_their_own(fleet):
    reading = Captain().read(
        f"{fleet}\nscouts: Diana\ndivision Van: Montañés, Monarca, San Justo, Diana\nembark: 100\n"
        "line: Diana, Monarca\nassault France: 2 waves\nrecruit 5"
    )
    assert ([line for line, _ in faults(reading)], reading.orders) == ([1], Orders(recruit=5))
    assert [(note.line, note.reason.facts["lines"]) for note in reading.notes] == [(1, [2, 3, 4, 5, 6])]


@pytest.mark.parametrize("fleet", ["defend: Neptuno, Monarka, Diana", "defend:\nNeptuno\nMonarka\nDiana"])
def test_they_are_named_for_any_fleet_and_even_when_nothing_is_saved(fleet):
    reading = Captain().read(f"{fleet}\nscouts: Diana")
    assert ([rule for _, rule in faults(reading)], reading.save) == (["text-ship-misspelt"], False)
    assert [note.reason.rule for note in reading.notes] == [
        "order-needs-refused-fleet",
        *["order-list-left-out"] * ("\n" in fleet),
    ]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("defend: Neptuno, Medea, Bahama\nscouts: Diana", "fleet-ship-elsewhere"),
        ("attack France: Montañés, Monarca, Bahama\nscouts: Diana", "fleet-ship-elsewhere"),
        ("gap (attack): 5", "council-gap"),
    ],
)
def test_a_line_with_a_fault_of_its_own_is_still_a_problem_beside_a_refused_fleet(text, rule):
    reading = Captain().read(f"attack France: Monarka\n{text}")
    assert [found for _, found in faults(reading)] == ["text-ship-misspelt", rule]


def test_overspending_refuses_the_new_line_and_keeps_what_was_saved():
    captain = Captain()
    captain.orders("counterspy 6")
    reading = captain.read("recruit 1,000\nbuild Rayo: 74e/1\nspy France 0.5")
    assert [line for line, _ in faults(reading)] == [2]
    assert reading.orders == Orders(counterspy=6, recruit=1000, spies={"France": Decimal("0.5")})


def test_a_repair_that_would_ground_a_saved_fleet_is_the_line_refused(captain):
    reading = captain.read("copper Monarca")
    assert ([line for line, _ in faults(reading)], reading.save) == ([1], False)


def test_a_ship_given_to_one_fleet_leaves_the_one_that_was_saved(captain):
    reading = captain.send("defend: Diana")
    assert (reading.orders.attack, reading.orders.defence) == (Fleet(ships=(MONTANES, MONARCA)), Fleet(ships=(DIANA,)))
    assert [note.reason.rule for note in reading.notes] == ["order-made-way"]


def test_one_message_may_not_put_a_ship_in_two_fleets():
    assert len(Captain().read("attack France: Monarca\ndefend: Monarca").problems) == 1


def test_a_new_target_keeps_the_fleet_and_drops_the_assault_on_the_old_one(captain):
    orders = captain.orders("attack Britain")
    assert (orders.target, orders.attack.scouts, orders.invasions) == ("Britain", (DIANA,), {})


def test_a_saved_order_that_the_game_master_made_impossible_does_not_block_new_ones(captain):
    captain.nation.strike_off(BAHAMA)
    reading = captain.read("recruit 5")
    assert (reading.problems, reading.orders.recruit, len(reading.orders.works)) == ([], 5, 1)
    assert reading.notes


REPAIRS = {("works", "repair", BAHAMA), ("works", "enlist", BAHAMA)}
THE_ATTACK = {("target",), ("attack", "ships"), ("attack", "scouts"), ("invasions", "France", "assault")}


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("anular espiar Inglaterra", {("spies", "Britain")}),
        ("cancel spy Britain 0.2", {("spies", "Britain")}),
        ("cancel spies", {("spies", "Britain"), ("spies", "France")}),
        ("cancel attack", THE_ATTACK),
        ("anular el ataque a Francia", THE_ATTACK),
        ("no atacar", THE_ATTACK),
        ("cancel scouts", {("attack", "scouts")}),
        ("cancel repair Bahama", REPAIRS),
        ("cancel Bahama", {*REPAIRS, ("works", "clean", BAHAMA)}),
        ("cancel build Rayo", {("works", "build", "rayo")}),
        ("cancel recruit", {("recruit",)}),
        ("recruit 0", {("recruit",)}),
        ("cancel stay in", {("home", "fight"), ("home", "run")}),
    ],
)
def test_cancel_takes_out_just_what_it_names(captain, text, gone):
    before = flatten(captain.nation.orders)
    assert flatten(captain.orders(text)) == {path: value for path, value in before.items() if path not in gone}
    assert gone <= before.keys()


def test_cancel_all_leaves_only_the_lines_below_it(captain):
    assert captain.orders("anular todo\ncareen Diana") == Orders(works=(Clean(ship=DIANA),))


@pytest.mark.parametrize(
    "text",
    ["cancel spy Holland", "cancel attack Britain", "cancel attack Diana", "cancel attack: Diana", "cancel Medea"],
)
def test_cancelling_what_was_not_ordered_changes_nothing_and_says_so(captain, text):
    reading = captain.read(text)
    assert (len(reading.problems), reading.save) == (1, False)


def test_a_text_tells_which_campaign_it_is_for():
    nations = ("Spain", "France")
    assert addressee("turno 3\nnación España\natacar Francia: Diana", nations) == ("Spain", 3)
    assert addressee("attack France: Diana", nations) == (None, None)


@pytest.mark.parametrize(
    ("text", "topic"),
    [("help", ""), ("¿Ayuda?", ""), ("?", ""), ("ayuda tropas", "troops"), ("ayuda: Bahama", None), ("ready", None)],
)
def test_help_is_told_from_a_relief_fleet(text, topic):
    assert asks_for_help(text) == topic
