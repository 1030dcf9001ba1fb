"""Orders as people say them: understood, or asked about with the likely ones offered, and never taken for others."""

from decimal import Decimal

import pytest

from rules.campaign.choices import standing_fleets
from rules.campaign.dockyard import Repair
from rules.campaign.language import read_orders
from rules.campaign.language.template import write_changes
from rules.campaign.orders import Fleet, Orders
from rules.languages import LANGUAGES
from tests.campaign.language.builders import BAHAMA, CATALOGUE, DIANA, MONARCA, MONTANES, Captain, faults, said
from tests.campaign.language.scoring import BATCHES, STANDING, Score, cases, read, score, view_for
from tests.campaign.language.sentences import ASKED_ABOUT, UNDERSTOOD


@pytest.mark.parametrize(("text", "means"), [(text, means) for means, *texts in UNDERSTOOD for text in texts])
def test_a_sentence_is_understood_at_once(text, means):
    case = {"before": "some", "text": text, "means": means}
    assert score(case) is Score.UNDERSTOOD, said(read(case))


@pytest.mark.parametrize("text", ASKED_ABOUT)
def test_a_doubtful_sentence_changes_nothing_and_gets_a_reason(text):
    reading = read({"before": "some", "text": text})
    assert (reading.orders, len(reading.problems) > 0) == (STANDING, True)
    assert "“”" not in " ".join(said(reading))


def test_no_order_of_any_batch_is_saved_with_another_meaning():
    """Every fourth message; the benchmark has them all. Asking about everything would pass, so that has a ceiling."""
    scores = [(score(case), case["text"]) for batch in BATCHES.glob("*.jsonl") for case in cases(batch)[::4]]
    assert [text for kind, text in scores if kind is Score.WRONG] == []
    assert 0 < sum(kind in (Score.OFFERED, Score.ASKED) for kind, _ in scores) <= len(scores) / 8


@pytest.mark.parametrize(
    ("means", "kind"),
    [
        ({"recruit": 900}, Score.UNDERSTOOD),
        ({"recruit": 90}, Score.WRONG),
        ({"recruit": 900, "ready": True}, Score.WRONG),
    ],
)
def test_the_scoring_tells_right_from_wrong(means, kind):
    assert score({"before": "some", "text": "recruit 900", "means": means}) is kind


def offered(text, before="some", language="en"):
    view, reading = view_for(before), read({"before": before, "text": text})
    saved = reading.orders if reading.save else view.nation.acting
    return [write_changes(changes, saved, view, language) for row in reading.offers for changes in row]


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("Spy on France", ["spy France 0.1", "spy France 0.2", "spy France 0.3", "spy France 0.5"]),
        ("Repair Bahama", ["repair Bahama: hull, rigging", "repair Bahama: hull", "repair Bahama: rigging"]),
        ("Build a frigate", ["build Sabina: 40e/1", "build Mercedes: 34e/1"]),
        ("attack Britain: Montañés, Victory, Monarca", ["attack Britain: Montañés, Monarca"]),
        ("attack Britain: Monarka, Bahama", ["attack Britain: Monarca, Bahama", "attack Britain: Bahama"]),
        ("Bahama and Aigle defend", ["defend: +Bahama, +L'Aigle", "defend: Bahama, L'Aigle"]),
        ("should we recruit 900?", ["recruit 900"]),
        ("can we attack Britain with Bahama?", ["attack Britain: Bahama"]),
        ("remove 200 soldiers", ["cancel recruit 500", "recruit 300"]),
        ("recruut 900", ["recruit 900"]),
        ("gasta 2 puntos en soldados", ["recruit 2000"]),
        ("actually make that Britain", ["target Britain"]),
        ("call off the attack if they outnumber us", []),
        ("never retreat", []),
        ("sell the Diana", []),
    ],
)
def test_the_likely_orders_are_offered(text, offers):
    assert offered(text) == offers


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_is_offered_is_understood_when_it_is_tapped(language):
    offers = {offer for text in ASKED_ABOUT for offer in offered(text, language=language)}
    assert len(offers) > 15
    for offer in offers:
        reading = read({"before": "some", "text": offer})
        assert (said(reading), reading.orders != STANDING) == ([], True), offer


def test_all_except_leaves_the_others_to_the_defence():
    orders = Captain().orders("attack France with everything except Bahama, Diana and Santa Ana. The rest defend.")
    assert (orders.attack, orders.defence) == (Fleet(rest=True, without=(BAHAMA, DIANA, 6)), Fleet(rest=True))


def test_a_ship_is_taken_out_of_the_rest_and_put_back():
    captain = Captain()
    captain.orders("defend: rest\nscouts: Diana")
    assert captain.orders("remove Diana from the defence").defence == Fleet(rest=True, without=(DIANA,))
    assert captain.orders("add Diana to the defence").defence == Fleet(ships=(DIANA,), rest=True)


def test_a_relief_fleet_is_changed_as_the_others_are():
    captain = Captain()
    captain.war.blockade("Britain", [1, 2], "Spain", port=[13])
    captain.orders("relieve: Montañés, Bahama")
    assert captain.orders("swap Bahama for Monarca. Add Diana to the relief").relief.ships == (MONTANES, MONARCA, DIANA)


@pytest.mark.parametrize(
    "text", ["attack France: Bahama, Monarca\nreparar todo", "reparar todo; atacar Francia: Bahama, Monarca"]
)
def test_repair_all_leaves_the_attackers_to_attack(text):
    captain = Captain()
    captain.nation.navy.ships[BAHAMA].hull = captain.nation.navy.ships[MONTANES].hull = 2500
    reading = captain.read(text)
    assert (faults(reading), reading.orders.attack.ships) == ([], (BAHAMA, MONARCA))
    assert [work.ship for work in reading.orders.works if isinstance(work, Repair)] == [MONTANES]
    assert [note.reason.facts["ships"] for note in reading.notes] == [["Bahama"]]


def test_repair_all_names_the_damage_that_it_leaves():
    (note,) = Captain().read("repair all").notes
    assert (note.reason.rule, note.reason.facts["ships"]) == ("order-repair-left", ["Bahama"])


def test_the_latter_is_one_ship():
    orders = Captain().orders("Objetivo Inglaterra. Van el Monarca, el Bahama y la Diana, esta última de exploradora")
    assert orders.attack == Fleet(ships=(MONARCA, BAHAMA, DIANA), scouts=(DIANA,))


def test_ships_that_are_kept_at_home_defend():
    orders = Captain().orders("attack France with Monarca and Montañés, and keep Bahama and Diana at home")
    assert (orders.attack.ships, orders.defence.ships) == ((MONARCA, MONTANES), (BAHAMA, DIANA))


@pytest.mark.parametrize("text", ["careen the former", "carena el primero", "spy with 0.3"])
def test_what_the_order_before_it_names_is_not_guessed_at(text):
    reading = read({"before": "some", "text": f"attack Holland with Bahama and Aigle, {text}"})
    assert (reading.orders.works, reading.orders.spies, len(reading.problems)) == (STANDING.works, STANDING.spies, 1)


def test_a_first_order_is_added_to_the_defence_and_the_blockade_that_stand_by_default():
    captain = Captain()
    captain.war.blockade("Spain", [MONTANES, MONARCA], "France")
    start = standing_fleets(captain.view, CATALOGUE)
    assert read_orders("counterspy 0.1", captain.view, CATALOGUE, start=start).orders == Orders(
        target="France", attack=Fleet(ships=(MONTANES, MONARCA)), defence=Fleet(rest=True), counterspy=Decimal("0.1")
    )
    assert read_orders("nation Spain", captain.view, CATALOGUE, start=start).orders == Orders()


@pytest.mark.parametrize(
    "text",
    [
        "attack France: Montañés <@111111111111111111>, Monarca (222222222222222222), Diana",
        "attack France:\nMontañés - <@!111111111111111111>\n<@222222222222222222> Monarca\nDiana",
    ],
)
def test_a_mention_or_an_id_beside_a_ship_names_its_player(text):
    orders = Captain().orders(text)
    assert orders.attack.ships == (MONTANES, MONARCA, DIANA)
    assert orders.players == {MONTANES: "<@111111111111111111>", MONARCA: "<@222222222222222222>"}


def test_a_slip_that_was_read_as_another_word_is_named():
    reading = Captain().read("defend: Monraca")
    assert reading.orders.defence.ships == (MONARCA,)
    assert [note.reason.facts for note in reading.notes] == [{"typed": "Monraca", "meant": "Monarca"}]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Rascadle los fondos al Santa Ana, bribones", "order-left-over"),
        ("que llueva mucho", "order-unknown"),
        ("France is getting a visit from Bahama", "order-to-do-what"),
        ("time to pay the French back", "order-to-do-what"),
        ("me forras de cobre la Medea?", "order-question"),
        ("attack Prussia with Monarca", "nation-unknown"),
        ("defend with Monarca and Victory", "text-ship-unknown"),
    ],
)
def test_the_reason_is_the_true_one(text, rule):
    assert faults(read({"before": "some", "text": text})) == [(1, rule)]


def test_a_remark_is_listed_as_passed_over():
    reading = Captain().read("Someone has been reading my mail. Counterspy 0.3, I don't trust them an inch")
    assert (reading.orders.counterspy, reading.problems) == (Decimal("0.3"), [])
    assert reading.skipped == ["Someone has been reading my mail", "I don't trust them an inch"]
