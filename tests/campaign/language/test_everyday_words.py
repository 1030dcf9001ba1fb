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

ATTACK = ["Montañés", "Monarca", "Neptuno", "Diana"]
DEFENCE = ["Santa Ana", "San Justo", "Medea"]
OTHERS = ["Bahama", "San Juan Nepomuceno", "Príncipe de Asturias", "Defence", "Castilla y León", "L'Aigle"]
RAYO = {"Rayo": "74e/1"}


def less(ships, *gone):
    return [ship for ship in ships if ship not in gone]


UNDERSTOOD = [
    (
        {"target": "Britain", "spy": {"France": 0.2}},
        *("swap targets: attack Britain, spy on France 0.2", "al revés, ataca Inglaterra y espía Francia"),
    ),
    ({"target": "Britain", "spy": {"Britain": 0.2, "France": 0.2}}, "change target to Britain and spy on France 0.2"),
    ({"target": "Netherlands", "spy": {"Netherlands": 0.2}}, "attack Holland and move the spies there"),
    ({"spy": {"France": 0.2}}, "los espías de Inglaterra mándalos a Francia"),
    ({"spy": {"Britain": 0.1, "France": 0.1}}, "move 0.1 of the spies from Britain to France"),
    ({"spy": {"Britain": 0.2, "France": 0.5}}, "keep the spies in Britain and add 0.5 in France"),
    ({"spy": {"Britain": 0.5}}, "raise the Britain spying to 0.5"),
    ({"spy": {}, "recruit": 0}, "no spies no recruits"),
    ({"build": {}, "recruit": 0}, "ni Rayo ni reclutas"),
    ({"recruit": 300}, "recluta 300 y nada más", "recruit 300, that will do", "Quiet turn for Spain. 300 recruits"),
    ({"recruit": 100, "counterspy": 0.2}, "recruit 100 plus 0.2 on counterspies"),
    ({"ready": False}, "no he acabado, desmárcame de listo", "I said I was done but I'm not"),
    (
        {"defence": ["Santa Ana", "L'Aigle"]},
        *("defend: Santa Ana, Aigle and nothing else", "la defensa pasa a ser Santa Ana y Aigle"),
        *("station Santa Ana and Aigle at home as defence", "keep only Santa Ana and Aigle at home"),
    ),
    ({"defence": ["Santa Ana", "Medea", "L'Aigle"]}, "para defender prefiero el Aigle al San Justo, cámbialos"),
    ({"defence": ["Defence", "Castilla y León"]}, "defend with both sixty-fours"),
    ({"attack": less(ATTACK, "Neptuno")}, "Neptuno isn't going to France"),
    ({"attack": less(ATTACK, "Neptuno"), "defence": [*DEFENCE, "Neptuno"]}, "pull Neptuno back to defend"),
    (
        {"target": "Britain", "attack": ["Monarca", "Bahama", "Diana"], "scouts": ["Diana"]},
        "Could you attack Britain with Monarca, Bahama and Diana? Diana to scout",
        "Offence vs Britain - Monarca, Bahama, Diana (scout)",
    ),
    ({"repair": {"Bahama": ["hull", "rigging"]}}, "fix everything", "Bahama: repair both while she sits in port"),
    ({"build": RAYO | {"Perla": "34e/1"}}, "keep the Rayo and build Perla 34e/1", "alongside Rayo, Perla, 34e/1"),
    ({"build": {"Trueno": "74e/1"}}, "the new 74 should be called Trueno, not Rayo"),
    ({"target": "Britain"}, "atack britian instead", "Just made peace with France, so send that fleet against Britain"),
    ({"attack": [*ATTACK, "Defence", "Castilla y León"]}, "add both 64s to the attack", "los dos de 64 al ataque"),
    (
        {"attack": less(ATTACK, "Monarca")},
        "Monarca is knackered, so take her out",
        "don't send Monarca with the attack",
    ),
    (
        {"target": None, "attack": [], "defence": [*DEFENCE, *ATTACK]},
        *("call off the attack, those ships defend", "anula el ataque, los cuatro a defender"),
    ),
    ({"defence": less(DEFENCE, "Medea"), "copper": ["Medea"]}, "take Medea out of the defence for coppering"),
    ({"repair": {"Bahama": ["rigging"]}}, "mend Bahama's rigging, the hull can wait", "repair bahama riging"),
    (
        {"attack": [*ATTACK, "Bahama"]},
        *("ataque: +bahama", "Add Bahama to the attack", "Attack with Bahama too", "El Bahama al ataque"),
        *("Bahama joins the attack", "mete también al Bahama en el ataque", "attack: + Bahama"),
    ),
    (
        {"attack": less(ATTACK, "Diana")},
        *(
            "Remove Diana from the attack",
            "Quita la Diana del ataque",
            "attack: -Diana",
            "take Diana out of the attack",
        ),
        *("attack without Diana", "la Diana no ataca", "remove Diana", "don't send the Diana"),
        *(
            "attack France: Montañés, Monarca, ~~Diana~~, Neptuno",
            "attack France: Montañés, Monarca, Neptuno ~~Diana\nrecruit 9~~",
        ),
    ),
    (
        {"attack": [*less(ATTACK, "Neptuno"), "Bahama"]},
        *("swap Neptuno for Bahama", "cambia el Neptuno por el Bahama", "Bahama replaces Neptuno in the attack"),
        *("attack: +Bahama -Neptuno", "Attack with Bahama instead of Neptuno", "quita el Neptuno y mete al Bahama"),
        "In the attack, replace Neptuno with Bahama",
    ),
    (
        {"attack": less(ATTACK, "Diana"), "defence": [*DEFENCE, "Diana"]},
        *("move Diana to the defence", "move Diana from the attack to the defence", "pasa la Diana a defensa"),
        *("take Diana out of the attack and put her in the defence", "defence: +Diana"),
    ),
    (
        {"attack": [*less(ATTACK, "Diana"), "Medea"], "defence": [*less(DEFENCE, "Medea"), "Diana"]},
        *("swap Diana and Medea", "Medea attacks and Diana defends"),
    ),
    (
        {"attack": [*ATTACK, "Medea"], "defence": less(DEFENCE, "Medea"), "scouts": ["Medea"]},
        *("add Medea to the attack as scout", "Medea leaves the defence and goes with the attack as its scout"),
    ),
    ({"defence": [*DEFENCE, "Defence"]}, "put the Defence in the defence", "add Defence to the defence"),
    ({"defence": less(DEFENCE, "Medea")}, "remove Medea from the defence", "defensa: -medea"),
    (
        {"defence": [*DEFENCE, *OTHERS]},
        *(
            "Defend the base with the rest",
            "El resto a defender",
            "everyone else stays home",
            "que defiendan los demás",
        ),
    ),
    (
        {"defence": less([*DEFENCE, *OTHERS], "Bahama", "Medea")},
        *("defend with the rest except Bahama and Medea", "defensa: el resto menos el Bahama y la Medea"),
    ),
    ({"target": "Britain"}, "attack Britain instead", "attack Britain instead of France", "attack 🇬🇧"),
    ({"target": "Britain"}, "Don't attack France, attack Britain", "change the target to England"),
    ({"target": "Netherlands"}, "Mejor ataca a Holanda", "no, mejor vamos a por los holandeses"),
    ({"target": None, "attack": []}, "call off the attack", "no ataques", "Don't attack France", "forget France"),
    ({"target": "Netherlands", "recruit": 300}, "Holland should be attacked instead, and recruit 300"),
    ({"target": "Britain"}, "Francia no, mejor Inglaterra", "attack Holland, sorry, Britain"),
    ({"target": None, "attack": []}, "leave France alone", "cancel the attack but keep the defence"),
    (
        {"attack": ["Montañés", "Monarca"], "defence": [*DEFENCE, "Diana", "Neptuno"]},
        *("Diana and Neptuno should defend, not attack", "Diana and Neptuno defend instead of attacking"),
    ),
    (
        {"target": "Britain", "attack": ["Montañés", "Monarca"]},
        *("attack Britain with the two undamaged 74s", "ataca Inglaterra con los 74 menos el dañado"),
    ),
    ({"defence": [*DEFENCE, "Bahama"]}, "el Bahama a defender con los demás", "Bahama defends alongside Medea"),
    (
        {"defence": [*DEFENCE, "Bahama"]},
        "add Bahama to the defence with the rest",
        "add the damaged ship to the defence",
    ),
    ({"defence": ["Santa Ana"]}, "take San Justo and Medea off defence"),
    ({"defence": []}, "mantén el ataque y anula la defensa", "leave the base undefended", "nobody stays home"),
    ({"defence": [], "build": {}, "recruit": 0}, "cancel everything except the attack and the spies"),
    ({"defence": [], "build": {}, "recruit": 0, "spy": {}}, "cancel all but the attack"),
    ({"repair": {"Bahama": ["hull", "rigging"]}}, "fix all the damage", "repara el barco dañado"),
    ({"repair": {"Bahama": ["hull"]}}, "repair Bahama except the rigging"),
    ({"careen": ["Bahama"]}, "don't repair Bahama, just careen her", "careen Bahama rather than copper her"),
    ({"build": {}, "recruit": 800}, "recruit 800 instead of building Rayo"),
    ({"recruit": 400}, "take 100 off the recruitment", "quita 100 reclutas", "500 is too many, recruit 400"),
    ({"recruit": 800}, "we have 2000 soldiers, recruit 300 more"),
    ({"defence": [*DEFENCE, "Bahama"]}, "The French are going to attack so defend with Bahama too"),
    ({"spy": {"France": 0.2}}, "cancel the spies in Britain and put them in France"),
    ({"attack": ["Bahama"], "target": "Britain"}, "attack Britain\nattack with Bahama"),
    ({"recruit": 1000}, "500 more, so 1000 in total", "recruit 500 more on top of the 500"),
    ({"recruit": 600, "spy": {"Britain": 0.3}}, "increase spying by 0.1 and recruits by 100"),
    ({"spy": {"Britain": 0.2, "France": 0.1, "Netherlands": 0.1}}, "split 0.2 between spies in France and Holland"),
    ({"spy": {"Britain": 0.1, "Netherlands": 0.1}}, "spy on all but France with 0.1"),
    ({"spy": {"Britain": 0.2, "France": 0.1}}, "spy on the French as well as the British, 0.1"),
    ({"spy": {"Britain": 0.1}, "counterspy": 0.1}, "move 0.1 from spying to counter-espionage"),
    ({"spy": {"Britain": 0.2, "France": 0.3}, "counterspy": 0.2}, "2 tenths on counterspies and 3 on spies in France"),
    ({"counterspy": 0.4}, "The French are spying on us, 0.4 on security", "0,4 para espías en casa"),
    ({"ready": False}, "wait, I'm not finished, might change the spies", "no me des por listo todavía, bribón"),
    (
        {"ready": True},
        "ready when you are",
        "nada más",
        "that will do",
        "España lista",
        "listos para el siguiente turno",
    ),
    ({"scouts": ["Medea"]}, "Scout with Medea", "la medea en descubierta", "Medea goes ahead as scout"),
    ({"defence": [*DEFENCE, *OTHERS], "scouts": ["Medea"]}, "defensa: el resto\nla medea en descubierta"),
    ({"build": {}}, "cancel Rayo", "don't build the Rayo", "scrap Rayo", "anula la construcción"),
    (
        {"build": RAYO | {"Perla": "34e/1"}},
        *("Build a ship called Perla 34e/1", "Construye Perla 34e/1", "construir una fragata 34e/1 llamada Perla"),
        *("Build a 34e/1. Call it Perla.", "As well as Rayo, build a 34e/1 named Perla"),
    ),
    ({"build": RAYO | {"Nuestra Señora de Atocha": "34e/1"}}, "construye la Nuestra Señora de Atocha, 34e/1"),
    ({"build": {"Rayo": "80e/1"}}, "make Rayo an 80e/1", "change the Rayo to 80e/1"),
    ({"build": {"Trueno": "74e/1"}}, "rename Rayo to Trueno", "build Trueno 74e/1 instead of Rayo"),
    (
        {"recruit": 800},
        *("Recluta 800 hombres", "recruit 300 more", "otros trescientos soldados", "raise eight hundred men"),
        *("recruit 800 👍🏽", "1️⃣ recruit 800", "recruit 800 <:aye:123456789012345678>", "```python\nrecruit 800\n```"),
        *("recruit 800 instead of 500", "Sorry I'm late! Could you recruit 800?", "<@123456789012345678> recruit 800"),
    ),
    ({"recruit": 300}, "recruit 200 fewer", "drop the recruits to 300", "reduce recruitment by 200"),
    ({"recruit": 0}, "no soldiers", "cancel the recruits", "no reclutes"),
    ({"spy": {"France": 0.2}}, "spy on France instead", "move the spies from Britain to France"),
    ({"spy": {"Britain": 0.2, "France": 0.3}}, "0.3 on spying on the French", "espía a Francia con tres décimas"),
    ({"counterspy": 0.3}, "0.3 to guard against spies", "0,3 contra sus espías"),
    ({"target": None, "attack": [], "spy": {}}, "cancel the attack and the spying", "anula el ataque y el espionaje"),
    ({"repair": {"Bahama": ["hull"]}, "careen": ["Bahama"]}, "mend Bahama's hull and clean her bottom"),
    (
        {"recruit": 100, "spy": {"Britain": 0.2, "France": 0.1}, "ready": True},
        *("Recruit 100. Spy on France with 0.1. Done.", "recruit 100 spy france 0.1 ready"),
    ),
    (
        {"target": "Britain", "attack": ["Montañés", "Bahama"], "defence": ["Monarca", "Medea"]},
        *(
            "attack Britain with Montañés and Bahama, only Monarca and Medea defend",
            "attack uk montanes bahama defend monarca medea",
        ),
    ),
]

ASKED_ABOUT = [
    "swap the attack and defence fleets",
    *("can we attack Britain with Bahama?", "can I recruit 900, please?", "¿podríamos atacar Inglaterra?"),
    *(
        "for the defence I prefer Aigle to San Justo",
        "the defence moves to Bahama and Aigle",
        "cancel the spies at home",
    ),
    *("keep Monarca and Diana at home", "pull Medea back to defend", "Bahama, Aigle and Medea as scout"),
    *("bring the army up to 2500", "recruit a few hundred", "attack Britain with everything that isn't slow"),
    *("remove everyone but Monarca from the attack", "200 of those recruits can go"),
    "someone should spy on France",
    *("the defence gets Bahama", "Diana defiende, no ataca", "take Diana out of the attack and add her to the attack"),
    *("Mothball Diana and attack Britain", "Bahama is leaking, attack Britain", "Monarca is tired, drop the attack"),
    *("take the slowest out of the attack", "cancel part of the attack", "it would be foolish to cancel the attack"),
    *("attacking Britain is a terrible idea", "sería una locura atacar Inglaterra", "Aigle is hopeless at defending"),
    *("recruit 2 battalions", "attack Britain with the two biggest", "attack Britain. Strike that"),
    *("give Bahama to Britain", "nobody should attack Britain", "add Bahama to the attack while Aigle snoozes"),
    *("attack Britain with both 74s", "attack Britain with Neptune", "change the thingy", "the attack can wait"),
    *("Britain is going to attack us", "Inglaterra nos va a atacar", "the Dutch will attack", "attack Britain with"),
    *("I was going to attack Britain but changed my mind", "spend 1 point on soldiers", "take her out of the attack"),
    *("spare Diana from the attack", "I refuse to attack Britain", "shave 200 off the recruits", "chop the spying 0.1"),
    *("what does it cost to recruit 900", "recruit 900, provided we win", "attack the Prussians with Montañés"),
    *(
        "delay building Perla 34e/1",
        "attack Britain with Montañés, Monarca, and Bahama rests",
        "recruit 900. Actually no.",
    ),
    *("Attack France with 4", "attack France: 4", "attack with 3 ships", "attack Britain with Monarca, Victory"),
    *("attack Britain if they attack us", "attack Britain or Holland", "should I attack Britain?", "maybe recruit 900"),
    *("if France is weak, recruit 900 and attack Britain", "recruit 900 next turn", "recruit 900, just kidding"),
    *(
        "don't cancel the attack",
        "don't recruit 900",
        "remove 200 soldiers",
        "❌ recruit 900",
        "recruit 900. No, cancel that",
    ),
    *(
        "Construir una fragata 34e/1",
        "build a nice 34e/1",
        "build a frigate",
        "never attack Britain",
        "recruit 900, no wait, 700",
    ),
    *(
        "Bahama and Aigle defend",
        "attack with everything",
        "Bahama stays home",
        "swap Diana for Medea",
        "also recruit 300",
    ),
    *(
        "attack Britain with Montañés, Monarca and 500 soldiers",
        "send 900 soldiers to the base",
        "attack Britain with Bahama too",
    ),
    *("Hammer the Prussians with Montañés", "when they come: attack Britain", "remove Bahama from the attack"),
    *(
        "cancel the attack, and attack Britain with Monarka",
        "attack Britain with Montañés, Monarca, Bahama, Aigle defends",
    ),
]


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
