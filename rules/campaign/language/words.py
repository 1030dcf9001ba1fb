"""The words that follow the verb."""

from rules.campaign.battle import Attitude
from rules.campaign.language.vocabulary import Vocabulary, word
from rules.campaign.orders import AFLOAT, GARRISON, METROPOLIS
from rules.campaign.ships import Deck, Piece

YES = Vocabulary({True: "yes, sí, ok, true", False: "no, no, false, never, nunca"})
NOT = word("don't, no, do not, dont")
NONE = word("none, ninguno, ninguna, nadie, a nadie, nada, nobody, nothing, no, no ships, sin barcos")
NOBODY = word("nobody, a nadie, nadie")
NO_SHIPS = word("no ships, sin barcos")
ALL = word(
    "all, todos, todo, todas, everyone, everything, everybody, all available, all men, all the men, all orders, "
    "todos los disponibles, todos los hombres, todos los hombres disponibles, todas las órdenes"
)
REST = word(
    "rest, el resto, the rest, resto, all, todos, todo, everything, everyone, all ships, all the rest, the others, "
    "others, everything else, everyone else, los demás, todos los demás, todo lo demás, todos los barcos, toda la flota"
)
AND = word("and, y, e, &")
WITH = word("with, con")
FROM = word("from, de, del, desde")
TO = word("to, a, al, hacia, para, into, onto")
AT = word("at, en, in, on, to, a, al, of, de, del, from, against, contra, aboard")
ARTICLE = word("the, el, la, los, las, hms")

MEN = word("men, hombres, man, sailors, marineros, crew, tripulantes, de tripulación, de marinería")
SAILORS = word("sailors, marineros, marines, the sailors, los marineros, la marinería")
SOLDIERS = word("soldiers, soldados, troops, tropas, de tropa")
POINTS = word("points, puntos, point, punto, pts, ptos, pt, p, each, cada uno, cada una")
METRES = word("m, m, metres, meters, metros")
PORT = word("port, puerto, the port, el puerto, stores, the stores, pool, almacén, arsenal")
PLACES = Vocabulary(
    {
        METROPOLIS: "metropolis, metrópoli",
        GARRISON: "garrison, guarnición, base, plaza",
        AFLOAT: "afloat, a bordo, aboard, embarcados, embarcadas, bordo",
    }
)

ATTITUDES = Vocabulary(
    {
        Attitude.CLOSE: "close, acercarse, close the enemy, close in, engage, acercarse al enemigo, acercar, cerrar",
        Attitude.HOLD: "hold, mantener, hold the line, hold line, mantener la línea, mantener línea, mantenerse",
        Attitude.AWAY: "keep away, alejarse, away, avoid, alejar, evitar",
    }
)
SPARS = Vocabulary(
    {
        "topgallants": "topgallant, mastelerillo, topgallants, mastelerillos",
        "masts": "mast, palo, masts, palos, mástil, mástiles",
    }
)

REPAIRS = Vocabulary(
    {
        "hull": "hull, casco",
        "rigging": "rigging, aparejo, masts, mast, palos, palo, mástiles, mástil, jarcia",
        "guns": "guns, cañones, artillery, artillería",
    }
)
PIECES = Vocabulary(
    {
        Piece.GUN: "guns, cañones, gun, cañón, cannon, cannons",
        Piece.CARRONADE: "carronades, carronadas, carronade, carronada, c",
        Piece.HOWITZER: "howitzers, obuses, howitzer, obús, o, h",
    }
)
CALIBRE = word("pounders, libras, pounder, pounds, pdr, pdrs, lb, lbs, de a, de, of, x, a, to, on, en, the, el, la")
"""What is said round the figures of an armament."""
DECKS = Vocabulary(
    {
        Deck.FIRST: "first deck, primera batería, first, 1st deck, lower deck, main battery, primera, 1ª batería, "
        "batería principal, batería baja",
        Deck.SECOND: "second deck, segunda batería, second, 2nd deck, segunda, 2ª batería",
        Deck.THIRD: "third deck, tercera batería, third, 3rd deck, tercera, 3ª batería",
        Deck.QUARTERDECK: "quarterdeck, alcázar, quarter deck",
        Deck.FORECASTLE: "forecastle, castillo",
        Deck.POOP: "poop, toldilla, poop deck",
    }
)

WAVES = word("waves, asaltos, wave, assaults, assault, asalto, oleadas, oleada, line, línea")
UP_TO = word("up to, hasta, max, at most, hasta un máximo de, máximo")
ORDINALS = word(
    "first, primer, second, third, fourth, fifth, 1st, 2nd, 3rd, 4th, 5th, primera, segundo, segunda, tercer, "
    "tercera, cuarto, cuarta, quinto, quinta, 1er, 1º, 1ª, 2º, 2ª, 3er, 3º, 3ª"
)
COUNTS = Vocabulary({1: "one, un, una", 2: "two, dos", 3: "three, tres", 4: "four, cuatro", 5: "five, cinco"})

GREETINGS = word(
    "hello, hola, hi, hey, dear, greetings, good morning, good afternoon, good evening, buenas, buenos días, "
    "buenas tardes, buenas noches, saludos, un saludo, un abrazo, thanks, thank you, many thanks, cheers, regards, "
    "best regards, bye, gracias, muchas gracias, adiós, hasta luego, please, por favor, ok, vale"
)
FILLER = word(
    "orders, órdenes, my, our, the, for, of, this, here, here's, are, is, these, and, s, mis, mi, nuestras, nuestra, "
    "las, los, la, el, de, del, para, este, esta, estas, aquí, ahí, van, va, son, es, y, fleet, fleets, flota, flotas, "
    "starting, initial, inicial, navy, armada, ships, barcos, buques, navíos, line, línea, frigates, fragatas, brigs, "
    "bergantines, dockyard, shipyard, astillero, arsenal, works, obras, troops, army, tropas, ejército, council, "
    "consejo, war, guerra, battle, batalla, report, parte, informe, list, lista, campaign, campaña, comisario, bot"
)
"""A line of nothing but these is a heading."""
HELP = word("help, ayuda, /help, !help, ?")
