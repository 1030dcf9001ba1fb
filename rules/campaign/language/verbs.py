"""The words with which an order begins."""

from enum import StrEnum, auto

from rules.campaign.language.vocabulary import Vocabulary
from rules.campaign.orders import Role


class Verb(StrEnum):
    """One that sets a field of `Orders`, `Fleet`, `Invasion` or `Answers` has that field's name."""

    TURN = auto()
    NATION = auto()
    READY = auto()
    NOT_READY = auto()
    CANCEL = auto()

    ATTACK = auto()
    TARGET = auto()
    DEFENCE = auto()
    RELIEF = auto()
    SCOUTS = auto()
    DIVISIONS = auto()
    WINDWARD = auto()
    LEEWARD = auto()
    CARRY = auto()
    SAIL_SHORT = auto()
    SORTIE = auto()
    PLAYERS = auto()

    BUILD = auto()
    REPAIR = auto()
    ENLIST = auto()
    CAREEN = auto()
    COPPER = auto()
    TRANSFER = auto()
    BUY = auto()
    REARM = auto()
    FIT = auto()
    PAY_OFF = auto()
    SCUTTLE_PRIZES = auto()

    SPIES = auto()
    COUNTERSPY = auto()

    RECRUIT = auto()
    DISBAND = auto()
    CONVERT = auto()
    WAGES = auto()
    ASSAULT = auto()
    SALLY = auto()
    CAMP = auto()
    REEMBARK = auto()
    RECALL_SAILORS = auto()
    SURRENDER_ARMY = auto()
    DISBAND_AFTER_CONQUEST = auto()

    FIGHT = auto()
    STAY = auto()
    RUN = auto()
    SURRENDER = auto()
    FIGHT_THROUGH = auto()
    TURN_BACK = auto()
    JOIN = auto()
    LINE = auto()
    GAP = auto()
    HEADING = auto()
    LAND = auto()
    SAILORS = auto()
    STORM = auto()
    WHEN = auto()


VERBS = Vocabulary(
    {
        Verb.TURN: "turn, turno",
        Verb.NATION: "nation, nación, country, país, team, equipo",
        Verb.READY: "ready, listo, listos, done, hecho, i'm ready, we're ready, estoy listo, estamos listos",
        Verb.NOT_READY: "not ready, no listo, unready, no estoy listo, no estamos listos",
        Verb.CANCEL: "cancel, anular, cancelar, anula, anulo, cancela, quitar, borrar, remove, delete",
        Verb.ATTACK: "attack, atacar, ataque, ataco, atacamos, ataca, attack fleet, flota de ataque, flota atacante",
        Verb.TARGET: "target, objetivo",
        Verb.DEFENCE: "defend, defensa, defence, defense, defender, defiendo, defendemos, defienden, defiende, "
        "defends, defence fleet, defense fleet, flota de defensa, flota defensiva, en defensa",
        Verb.RELIEF: "relieve, socorro, relief, socorrer, ayuda, relief fleet, flota de ayuda, flota de socorro",
        Verb.SCOUTS: "scouts, descubierta, scout, scouting, en descubierta, exploradores, exploración, explorar",
        Verb.DIVISIONS: "division, división, divisions, divisiones",
        Verb.WINDWARD: "windward, barlovento, to windward, a barlovento, actitud a barlovento",
        Verb.LEEWARD: "leeward, sotavento, to leeward, a sotavento, actitud a sotavento",
        Verb.CARRY: "embark, embarcar, carry, transport, transportar, embarco, embarcamos, llevar",
        Verb.SAIL_SHORT: "sail short, zarpar incompleta",
        Verb.SORTIE: "sortie, romper bloqueo, romper el bloqueo, break out, break the blockade",
        Verb.PLAYERS: "player, jugador, players, jugadores, jugadora",
        Verb.BUILD: "build, construir, construyo, construimos, construcción, construcciones, building",
        Verb.REPAIR: "repair, reparar, repairs, reparo, reparamos, repara, reparación, reparaciones, fix, arreglar",
        Verb.ENLIST: "enlist, enrolar, enrole, enrol, enroll",
        Verb.CAREEN: "careen, carenar, clean, limpiar, limpiar y carenar, limpiar fondos, carena",
        Verb.COPPER: "copper, forrar, cobre, forrar con cobre, forrar de cobre",
        Verb.TRANSFER: "transfer, traspasar, transfers, move, traspaso, traspasos, transferir, pasar, mover",
        Verb.BUY: "buy, comprar, purchase, compra, compras, compro, compramos",
        Verb.REARM: "rearm, rearmar, re-arm, change calibre, cambiar calibre",
        Verb.FIT: "fit, montar, mount, emplazar",
        Verb.PAY_OFF: "pay off, dar de baja, payoff, scrap, desguazar, baja",
        Verb.SCUTTLE_PRIZES: "scuttle prizes, hundir presas, hundir las presas",
        Verb.SPIES: "spy, espiar, spies, spy on, espionage, espías, espía, espiamos, espionaje",
        Verb.COUNTERSPY: "counterspy, contraespionaje, counter-spy, counter spy, counterespionage, "
        "counter-espionage, counter espionage, contra-espionaje, contra espionaje, contraespiar",
        Verb.RECRUIT: "recruit, reclutar, recluto, reclutamos, reclutamiento",
        Verb.DISBAND: "disband, licenciar, disolver",
        Verb.CONVERT: "convert sailors, convertir marinería, convert, convertir, convertir marineros",
        Verb.WAGES: "wages, soldada, soldadas, pay, pagar, paga",
        Verb.ASSAULT: "assault, asaltar, asalto, assaults, asaltos, ataque terrestre",
        Verb.SALLY: "sally, salida, contraatacar, contraataque",
        Verb.CAMP: "camp, campamento",
        Verb.REEMBARK: "reembark, reembarcar, re-embark, evacuate, evacuar",
        Verb.RECALL_SAILORS: "recall sailors, reembarcar marinería, reembarcar marineros, reembark sailors",
        Verb.SURRENDER_ARMY: "surrender army, rendir ejército, rendir el ejército, rendir tropas",
        Verb.DISBAND_AFTER_CONQUEST: "disband after conquest, licenciar tras conquista, licenciar tras la conquista",
        Verb.FIGHT: "fight, combatir, luchar, salir a combatir, come out",
        Verb.STAY: "stay in, quedarse, stay, stay in port, quedarse en puerto, no salir, nos quedamos",
        Verb.RUN: "run, huir, flee, burlar bloqueo, burlar el bloqueo",
        Verb.SURRENDER: "surrender base, rendir base, surrender the base, rendir la base, rendir la plaza",
        Verb.FIGHT_THROUGH: "fight through, abrirse paso",
        Verb.TURN_BACK: "turn back, dar la vuelta, volver, regresar",
        Verb.JOIN: "join, unirse, join in",
        Verb.LINE: "line, orden de marcha, order of sailing, línea, marcha",
        Verb.GAP: "gap, separación, spacing, distancia",
        Verb.HEADING: "heading, rumbo",
        Verb.LAND: "land troops, desembarcar tropas, land, desembarcar",
        Verb.SAILORS: "land sailors, desembarcar marinería, desembarcar marineros, sailors, marinería",
        Verb.STORM: "storm, tormenta, temporal",
        Verb.WHEN: "when, cuándo",
    }
)

FLEETS: Vocabulary[Role] = Vocabulary(
    {
        "attack": "attack, ataque, attack fleet, flota de ataque, de ataque, abroad, fuera",
        "relief": "relief, socorro, relief fleet, flota de ayuda, flota de socorro, de socorro",
        "defence": "defence, defensa, defense, defence fleet, flota de defensa, de defensa, home, base",
    }
)
"""Said before or after another verb, to tell which fleet is meant."""

FORMS_A_FLEET: dict[Verb, Role] = {Verb.ATTACK: "attack", Verb.RELIEF: "relief", Verb.DEFENCE: "defence"}
ANSWERS = frozenset(list(Verb)[list(Verb).index(Verb.FIGHT) :])
PLANS = frozenset({Verb.ASSAULT, Verb.SALLY})
ALSO_ANSWERS = PLANS | {Verb.CAMP, Verb.PLAYERS}
"""Orders that a council may also give."""
OF_A_FLEET = frozenset({Verb.SCOUTS, Verb.DIVISIONS, Verb.WINDWARD, Verb.LEEWARD, Verb.CARRY, Verb.SAIL_SHORT})
NAME_A_FLEET = OF_A_FLEET | ANSWERS | ALSO_ANSWERS
WORKS = frozenset(list(Verb)[list(Verb).index(Verb.BUILD) : list(Verb).index(Verb.SCUTTLE_PRIZES)])
LIST_SHIPS = frozenset({*FORMS_A_FLEET, Verb.SCOUTS, Verb.DIVISIONS, Verb.LINE, Verb.CAREEN, Verb.COPPER, Verb.PAY_OFF})
"""Their ships may follow, one a line."""
YES_OR_NO = frozenset(
    {Verb.SAIL_SHORT, Verb.SORTIE, Verb.SCUTTLE_PRIZES, Verb.DISBAND_AFTER_CONQUEST}
    | {Verb.FIGHT, Verb.STAY, Verb.RUN, Verb.SURRENDER, Verb.FIGHT_THROUGH, Verb.TURN_BACK, Verb.JOIN, Verb.LAND}
)
STAND_ALONE = YES_OR_NO | PLANS | {Verb.READY, Verb.NOT_READY, Verb.RECALL_SAILORS, Verb.SURRENDER_ARMY, Verb.CONVERT}
"""Any other verb with nothing after it is a heading for the lines below."""
