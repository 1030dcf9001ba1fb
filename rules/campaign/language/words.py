"""What a word can be. The words themselves are in `locales/*/words.toml`."""

from decimal import Decimal

from rules.campaign.battle import Attitude
from rules.campaign.language.vocabulary import Kind, lists, table
from rules.campaign.orders import ROLES
from rules.campaign.ships import Deck, Piece

SHIP = Kind[tuple[int, ...]]()
"""Means every ship that it fits."""
NATION = Kind[str]()
FIGURE = Kind[str]()
CODE = Kind[str]()
PLAYER = Kind[str]()
"""A mention, or a user's id."""
FREE_TEXT = Kind[str]()
COMMA, STOP, COLON, PLUS, MINUS, PER_CENT, OPEN, CLOSE, DASH = (Kind[bool]() for _ in range(9))
PAUSE = Kind[bool]()
"""A dash or a slash between spaces, or an emoji."""

VERB = table("verbs", str)
TURN, NATION_IS, READY, NOT_READY = lists("message", "turn nation ready not_ready")
HELP, UNDO, GREETING, HEADING, TOTAL = lists("message", "help undo greeting heading total")

CANCEL, REMOVE, ADD, SWAP, MOVE, SEND, KEEP, LEAVE = lists("changes", "cancel remove add swap move send keep leave")
EXCEPT, INSTEAD, INSTEAD_OF, TOO, ONLY, SAME, NOT = lists("changes", "except instead instead_of too only same not")
MORE, FEWER, UP, DOWN, BY, SHARE, MUTUAL = lists("changes", "more fewer up down by share mutual")
DOUBT, QUESTION, CORRECTION = lists("changes", "doubt question correction")

AND, THEN, WITH, FROM, TO, AGAINST, THE, A, CALLED = lists("grammar", "and then with from to against the a called")
ALL, REST, NONE, ANY, NOBODY, NO_SHIPS, BOTH, EACH = lists("grammar", "all rest none any nobody no_ships both each")
HER, LATTER, THEM, US, SOMEONE, ALONGSIDE = lists("grammar", "her latter them us someone alongside")
BECAUSE, POLITE, LITTLE = lists("grammar", "because polite little")
YES = table("answers", "yes".__eq__)
NUMBERS = table("numbers", Decimal)
MULTIPLES = table("multiples", Decimal)
TIMES = table("times", Decimal)

SHIPS, BASE, PORT, DOCKYARD, BOTTOM, MODEL, COUNTER = lists("things", "ships base port dockyard bottom model counter")
MEN, SAILORS, SOLDIERS, POINTS, METRES, CALIBRE = lists("things", "men sailors soldiers points metres calibre")
WAVES, UP_TO, ORDINAL, NATIONS, ARMY = lists("things", "waves up_to ordinal nations army_size")
DAMAGE, WRECK, SOUND, HOME = lists("things", "damage damaged_ship undamaged home")

_RATES = {"great": (1,), "line": (1, 2, 3, 4), "frigate": (5,), "brig": (6,)}
CLASS = table("class", _RATES.__getitem__)
CLASSES = table("classes", _RATES.__getitem__)
"""Means their rates or, as in `the 74s`, their guns."""
FLEETS = table("fleets", {str(role): role for role in ROLES}.__getitem__)
PLACES = table("places", str)
ATTITUDES = table("attitudes", Attitude)
SPARS = table("spars", str)
REPAIRS = table("repairs", str)
PIECES = table("pieces", Piece)
DECKS = table("decks", Deck)
CREWS = table("crews", str)

JOINTS = (COMMA, STOP, AND)
"""Between the items of a list, or between two orders."""
EDITS = (CANCEL, REMOVE, ADD, SWAP, MOVE)
"""These stand for a verb."""
NAMED = (SHIP, FIGURE, CODE, REST, CLASSES)
"""What a mere remark does not have."""
MARKS = (COLON, OPEN, CLOSE, DASH, PAUSE)
_LINKS = (THEN, WITH, FROM, TO, AGAINST, BECAUSE)
IDLE = (*JOINTS, *MARKS, *_LINKS, THE, A, LITTLE, GREETING, TURN, TOO, ONLY, THEM, POLITE, SOMEONE)
"""What may be left over when an order has been read."""
