"""Each order, in both languages and as careless captains type it."""

from decimal import Decimal

import pytest

from rules.campaign.battle import Attitude
from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, MoveGuns, MoveMen, PayOff, Rearm, Repair
from rules.campaign.land import Plan, Wave
from rules.campaign.orders import Answers, Fleet, Invasion, Orders, Spars
from rules.campaign.ships import Deck, Piece
from tests.campaign.language.builders import (
    AIGLE,
    BAHAMA,
    CASTILLA,
    DEFENCE,
    DIANA,
    MEDEA,
    MONARCA,
    MONTANES,
    PRINCIPE,
    SAN_JUAN,
    SANTA_ANA,
    Captain,
    faults,
    said,
)

THREE = (MONTANES, MONARCA, DIANA)
ATTACK = "attack France: Montañés, Monarca, Diana\n"


def attacking(fleet=None, **orders):
    return Orders(target="France", attack=Fleet(ships=THREE, **fleet or {}), **orders)


def works(*ordered):
    return Orders(works=ordered)


def spies(**funds):
    return Orders(spies={nation: Decimal(amount) for nation, amount in funds.items()})


def invading(**invasion):
    return attacking(invasions={"France": Invasion(**invasion)})


WAYS_TO_SAY = [
    (
        attacking(),
        "atacar Francia: Montañés, Monarca (74), Diana",
        "ATACAR A FRANCIA CON montanes, monarca y diana",
        "attack France Montanes and Monarca & Diana.",
        "\ufeff```\n• **Attack** the French: Mont, Monar 74, #5\n```",
        "Hola!\nAtaque: Francia\n- Montañés (74)\n- Monarca\n\n3) Diana\nGracias",
        "# Órdenes\r\nFlota de ataque:\r\nMontan\u0303e\u0301s\r\nMonarca\u00a0\r\nDiana\r\nObjetivo: Fran",
        "Buenas, atacamos Francia: el Montañés; Monarca; la Diana 👍",
    ),
    (
        Orders(defence=Fleet(ships=(CASTILLA, AIGLE, SANTA_ANA, SAN_JUAN, DEFENCE, PRINCIPE))),
        "defend: castilla y leon y l’aigle, Ana, San Juan, Defence, Asturias",
        "Defensa\nCastilla\nAigle\nSanta Ana\nS. Juan\nDefence\nPrincipe Asturias",
        "defence: #11 #12 #6, 7, Defence (64), #9 Príncipe de Asturias (112)",
    ),
    (
        Orders(defence=Fleet(rest=True)),
        "defend: rest",
        "defensa: el resto",
        "defend with the rest",
        "el resto defiende",
    ),
    (Orders(defence=Fleet(ships=(BAHAMA,), rest=True)), "defensa: Bahama y el resto", "defend:\nBahama\nall the rest"),
    (
        attacking({"scouts": (DIANA,)}, defence=Fleet(rest=True, scouts=(MEDEA,))),
        ATTACK + "scouts: Diana\ndefend: rest\nscouts: Medea",
        "descubierta: Diana, Medea\n" + ATTACK + "defensa: el resto",
        ATTACK + "defence scouts: Medea\nscouts (attack): Diana\ndefend: rest",
    ),
    (
        attacking({"windward": Attitude.AWAY, "leeward": Attitude.CLOSE, "sail_short": False}),
        ATTACK + "windward: keep away\nleeward: close the enemy\nsail short: no",
        ATTACK + "barlovento: alejarse, sotavento: acercarse; zarpar incompleta no",
    ),
    (
        Orders(defence=Fleet(rest=True, divisions={"Van": (1, 2, 3, 4)})),
        "defend: rest\ndivision Van: Montañés, Monarca, Bahama, Neptuno",
        "defensa: todo\ndivisión Van:\nMontañés\nMonarca\nBahama\nNeptuno",
    ),
    (attacking({"carry": 300}), ATTACK + "embark 300", "embarcar (ataque): 300 soldados\n" + ATTACK),
    (attacking({"troops": {MONARCA: 200}}), ATTACK + "embark Monarca: 200", ATTACK + "embarcar 200 en el Monarca"),
    (Orders(players={DEFENCE: "Ana_88"}), "player Defence: Ana_88", "jugador Defence: Ana_88"),
    (
        works(Build(name="Rayo", code="74e/1")),
        *("build Rayo: 74e/1", "construir 74E/1 Rayo", "build “Rayo” (74e/1)", "construir Rayo, 74e/1 (5,64 puntos)"),
    ),
    (
        works(Repair(ship=BAHAMA, hull=True, rigging=True, enlist=50)),
        "repair Bahama: hull, rigging, +50",
        "reparar Bahama casco y aparejo +50",
        "Reparaciones:\nBahama (74): todo, 50 hombres (0,78)",
        "enrolar 50 hombres en el Bahama\nreparar el casco y el aparejo del Bahama",
    ),
    (works(Clean(ship=BAHAMA), Clean(ship=DIANA)), "careen Bahama, Diana", "carenar el Bahama y la Diana"),
    (works(Clean(ship=BAHAMA, copper=True)), "copper Bahama", "forrar con cobre Bahama", "repair Bahama: copper"),
    (
        works(MoveMen(men=50, source=PRINCIPE, target=BAHAMA)),
        "transfer 50 men from Asturias to Bahama",
        "traspasar 50 hombres del Príncipe de Asturias al Bahama",
    ),
    (
        works(MoveGuns(count=4, calibre=24, source=BAHAMA)),
        *("transfer 4×24 from Bahama to port", "traspasar 4 cañones de a 24 de Bahama al puerto"),
    ),
    (
        works(BuyGuns(count=10, calibre=32, piece=Piece.CARRONADE)),
        *("buy 10x32c", "buy 10 32-pounder carronades", "comprar 10 carronadas de 32 libras"),
    ),
    (
        works(Rearm(ship=BAHAMA, deck=Deck.FIRST, calibre=36)),
        *("rearm Bahama: first deck 36", "rearmar Bahama 1ª batería a 36"),
    ),
    (
        works(FitCarronades(ship=BAHAMA, deck=Deck.POOP, count=4, calibre=24, piece=Piece.HOWITZER)),
        *("fit Bahama: poop 4x24 howitzers", "montar Bahama: 4 obuses de a 24 en la toldilla"),
    ),
    (works(PayOff(ship=MEDEA)), "pay off Medea", "dar de baja la Medea"),
    (Orders(scuttle_prizes=True), "scuttle prizes", "hundir presas: sí"),
    (
        spies(Britain="0.2"),
        *("spy Britain 0.2", "espiar Inglaterra 0,2", "espiar a Gran Bretaña con 0’2 puntos", "spy on UK: .2"),
        *("spy 0.2 England", "Espías:\n- Reino Unido 0'20"),
    ),
    (spies(Britain="1"), "spy Britain 1.000", "spy Britain 1,000"),
    (spies(France="0.1", Netherlands="0.1"), "spy France and Holland 0.1", "espiar Francia 0,1, Países Bajos 0,1"),
    (Orders(counterspy=Decimal("0.3")), "counterspy 0.3", "Contra-espionaje: 0,3 pts"),
    (Orders(recruit=1000), "recruit 1,000", "reclutar 1.000", "reclutar 1 000 soldados", "recruit: 1000 men"),
    (Orders(enlist={BAHAMA: 50}), "enlist Bahama: 50 soldiers", "enrolar 50 soldados en Bahama"),
    (Orders(disband={"metropolis": 200}), "disband 200", "licenciar 200 hombres en la metrópoli"),
    (Orders(disband={"metropolis": "all"}), "disband metropolis: all", "licenciar todos"),
    (Orders(wages={"metropolis": 50}), "wages metropolis: 50%", "soldada 50 %"),
    (
        invading(assault=Plan(waves=(Wave(men=2000), Wave(men=500, cap=2200), Wave(men=500)))),
        ATTACK + "assault France: 2,000, 500 up to 2,200, 500",
        ATTACK + "Primer asalto (o primera linea): 2000 hombres\nSegunda linea: 500 hombres hasta un máximo de 2200.\n"
        "Tercera linea: 500 hombres hasta todos los disponibles.",
    ),
    (
        invading(assault=Plan.all_out(3), camp=100),
        ATTACK + "assault: 3 waves\ncamp 100",
        ATTACK + "tres asaltos con todos los hombres disponibles\ncampamento Francia: 100",
    ),
    (Orders(sally=Plan()), "sally", "salida: con todos"),
    (Orders(home=Answers(fight=False, run=False)), "stay in", "quedarse en puerto", "don't fight\nhuir: no"),
    (
        attacking(abroad=Answers(gap=150, line=(DIANA, MONARCA), sailors=300, land=False, heading=Attitude.AWAY)),
        ATTACK + "gap 150m\nline: Diana, Monarca\nland 300 sailors\nland troops: no\nheading: away",
        ATTACK + "separación: 150 metros\norden de marcha: Diana y Monarca\ndesembarcar marinería: 300\n"
        "no desembarcar\nrumbo: alejarse",
    ),
    (
        attacking(abroad=Answers(storm={MONTANES: Spars(topgallants=1), MONARCA: Spars(masts=1)})),
        ATTACK + "storm: Montañés 1, Monarca 1 mast",
        ATTACK + "Tormenta:\nMontañés: 1 mastelerillo\nMonarca: palo",
    ),
]


@pytest.fixture(scope="module")
def captain():
    return Captain()


@pytest.mark.parametrize(("text", "meant"), [(text, meant) for meant, *texts in WAYS_TO_SAY for text in texts])
def test_an_order_is_understood_however_it_is_typed(captain, text, meant):
    reading = captain.read(text)
    assert said(reading) == []
    assert reading.orders.model_dump() == meant.model_dump()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("attakk France: Monarca", "“attakk” is no order that I know. Did you mean one like “attack France:"),
        ("attack Fransia: Monarca", "Did you mean France?"),
        ("attack France: Monarka", "no ship “Monarka”. Did you mean Monarca?"),
        ("attack France: Monarca (80)", "Did you mean Monarca?"),
        ("attack France: Bahama #2", "no ship “Bahama #2”"),
        ("attack France: San", "fits San Juan Nepomuceno and San Justo"),
        ("attack France: Monarca, Monarca", "Monarca is listed twice"),
        ("attack Monarca, Bahama", "Say whom you attack"),
        ("attack France", "Say which ships go, as in “attack France:"),
        ("defend", "Say which ships go, as in “defend: rest”"),
        ("repair Bahama", "Say what Bahama needs"),
        ("repair Bahama: hull, rigin", "“rigin” is no repair"),
        ("build Rayo: 74", "Say which model"),
        ("buy Rayo: 74e/1", "ships are built"),
        ("rearm Bahama: 36", "Name the deck"),
        ("transfer 50 from Monarka to Bahama", "Did you mean Monarca?"),
        ("recruit 1.5", "should be a whole number"),
        ("recruit -100", "should be a whole number"),
        ("spy France -0.2", "should be points"),
        ("spy France 0.1234", "should be points"),
        ("spy France", "Say how many points"),
        ("wages metropolis: 50", "50%"),
        ("disband Toledo: 50", "no place for troops"),
        ("assault: 3 waves", "Order the attack first"),
        ("sally: 11 waves", "up to 10 waves"),
        ("windward: run", "Choose close, hold or keep away"),
        ("surrender", "no order that I know"),
        ("Hi, Bahama stays home", "defend, or stay out of every fleet?"),
        ("Hola, mando 500 a la guarnición", "no order that I know"),
    ],
)
def test_a_line_that_is_not_understood_gets_a_reason_and_saves_nothing(captain, text, told):
    reading = captain.read(text)
    [problem] = said(reading)
    assert problem.startswith("Line 1: ")
    assert told in problem
    assert not reading.save


def test_a_misspelt_ship_on_a_line_of_its_own_spoils_only_its_own_fleet(captain):
    reading = captain.read("attack France:\nMontañés\nMonarka\nBahama\nrecruut 5\nrecruit 100")
    assert faults(reading) == [(3, "text-ship-misspelt"), (5, "order-misspelt")]
    assert reading.orders == Orders(recruit=100)


def test_greetings_headings_and_comments_are_listed_as_passed_over(captain):
    reading = captain.read("Hola a todos\n## Plan\nReparaciones:\n// quizá\n~~recruit 5~~\nrecruit 100\nthanks, Pedro")
    assert set(reading.skipped) == {
        "Hola a todos",
        "Plan",
        "Reparaciones:",
        "// quizá",
        "~~recruit 5~~",
        "thanks, Pedro",
    }
    assert (reading.problems, reading.orders) == ([], Orders(recruit=100))


def test_a_ship_called_defence_is_a_ship_until_it_has_a_colon(captain):
    reading = captain.read("attack France\nDefence\nMonarca\nDefence:\nBahama")
    assert (reading.orders.attack.ships, reading.orders.defence.ships) == ((DEFENCE, MONARCA), (BAHAMA,))
    assert [(note.line, note.reason.rule) for note in reading.notes] == [(2, "order-read-as-ship")]


def test_namesakes_are_told_apart_by_their_guns_or_their_numbers():
    captain = Captain(("Neptuno", "74e/1"))
    assert "fits Neptuno #4 and Neptuno #14" in said(captain.read("defend: Neptuno"))[0]
    assert captain.orders("defend: Neptuno (74), Neptuno #4").defence.ships == (14, 4)


def test_a_whole_name_is_that_ship_though_it_is_part_of_another():
    assert Captain(("San Juan", "74e/1")).orders("defend: San Juan, Nepomuceno").defence.ships == (14, SAN_JUAN)


def test_troops_go_in_the_defence_fleet_only_if_no_other_could_be_meant(captain):
    assert faults(captain.read(ATTACK + "defend: rest\nembark 300")) == [(3, "order-which-transport")]
    assert captain.read("defend: rest\nembark 300").orders.defence.carry == 300


def test_orders_for_an_army_ashore_and_a_blockaded_base():
    captain = Captain()
    captain.war.blockade("Spain", THREE, "France").troops("Spain", "France", 500)
    captain.war.blockade("Britain", [1, 2], "Spain", port=[DEFENCE, MEDEA])
    orders = captain.orders(ATTACK + "ayuda: Bahama\nromper el bloqueo\nreembarcar: 100\nlicenciar tras conquista")
    assert (orders.relief.ships, orders.sortie, orders.disband_after_conquest) == ((BAHAMA,), True, True)
    assert orders.invasions == {"France": Invasion(reembark=100)}
    assert captain.orders("cancel reembark\nsurrender army").invasions == {"France": Invasion(surrender=True)}
