"""What a word can be. The words themselves are in `locales/*/words.toml`."""

from decimal import Decimal

from rules.campaign.battle import Attitude
from rules.campaign.language.vocabulary import Kind, table, word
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
TURN, NATION_IS, READY, NOT_READY, HELP, GREETING, HEADING, TOTAL = (
    word("message", key) for key in ("turn", "nation", "ready", "not_ready", "help", "greeting", "heading", "total")
)

CANCEL, REMOVE, ADD, SWAP, MOVE, SEND, KEEP = (
    word("changes", key) for key in ("cancel", "remove", "add", "swap", "move", "send", "keep")
)
EXCEPT, INSTEAD, INSTEAD_OF, TOO, ONLY, SAME, NOT, DOUBT = (
    word("changes", key) for key in ("except", "instead", "instead_of", "too", "only", "same", "not", "doubt")
)
UNDO = word("message", "undo")
LEAVE = word("changes", "leave")
MORE, FEWER, UP, DOWN, BY, SHARE, CORRECTION, QUESTION = (
    word("changes", key) for key in ("more", "fewer", "up", "down", "by", "share", "correction", "question")
)

AND, THEN, WITH, FROM, TO, AGAINST, THE, A, CALLED, LITTLE = (
    word("grammar", key) for key in ("and", "then", "with", "from", "to", "against", "the", "a", "called", "little")
)
ALL, REST, NONE, ANY, NOBODY, NO_SHIPS = (
    word("grammar", key) for key in ("all", "rest", "none", "any", "nobody", "no_ships")
)
BOTH, EACH, HER, THEM, ALONGSIDE = (word("grammar", key) for key in ("both", "each", "her", "them", "alongside"))
BECAUSE, POLITE, SOMEONE = (word("grammar", key) for key in ("because", "polite", "someone"))
YES = table("answers", "yes".__eq__)
NUMBERS = table("numbers", Decimal)
MULTIPLES = table("multiples", Decimal)
TIMES = table("times", Decimal)

SHIPS, BASE, PORT, DOCKYARD, BOTTOM, DAMAGE, MODEL, COUNTER = (
    word("things", key) for key in ("ships", "base", "port", "dockyard", "bottom", "damage", "model", "counter")
)
MEN, SAILORS, SOLDIERS, POINTS, METRES, CALIBRE = (
    word("things", key) for key in ("men", "sailors", "soldiers", "points", "metres", "calibre")
)
WAVES, UP_TO, ORDINAL, NATIONS, WRECK, SOUND, ARMY = (
    word("things", key) for key in ("waves", "up_to", "ordinal", "nations", "damaged_ship", "undamaged", "army_size")
)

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
IDLE = (
    *JOINTS,
    *MARKS,
    THEN,
    WITH,
    FROM,
    TO,
    AGAINST,
    THE,
    A,
    LITTLE,
    GREETING,
    TURN,
    TOO,
    ONLY,
    THEM,
    BECAUSE,
    POLITE,
    SOMEONE,
)
"""What may be left over when an order has been read."""
