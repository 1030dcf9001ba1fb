"""What is about a message rather than an order: whose it is, for which turn, greetings, `ready` and `help`."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.campaign.language import words as w
from rules.campaign.language.lines import Line, Reading
from rules.campaign.language.names import Roster, read_nation
from rules.campaign.language.scanning import Word, has, scan, text_of
from rules.campaign.language.statement import Statement
from rules.campaign.language.vocabulary import PUNCTUATION, table
from rules.campaign.views import NationView
from rules.refusals import Refusal, Term

TOPICS = table("topics", str)
_COMMANDS = table("commands", str)
_OF_A_HEADING = (*w.IDLE, w.HEADING, w.SHIPS, w.NATION, w.SEND)


@dataclass(frozen=True)
class Address:
    line: int
    turn: int | None = None
    nation: str | None = None
    """As it was typed."""
    replaces: bool = False
    """The message begins with its turn. One that a heading only mentions is checked, but replaces nothing."""
    in_passing: bool = False


def asks_to_see(text: str) -> str | None:
    """A message that is only the name of a command, as people type one when Discord does not offer it."""
    return _COMMANDS.whole(text[:200].strip().strip("/!?¿¡."))


def asks_to_undo(text: str) -> bool:
    return bool(w.UNDO.whole(text[:200].strip().strip("/!¡.")))


def asks_for_help(text: str) -> str | None:
    """The topic, or "" for help in general. `ayuda: Bahama, Diana` is no such request, but a relief fleet."""
    text = " ".join(text[:200].split()).lstrip("¿¡/!")
    while (rest := w.GREETING.start(text)[1]) != text:
        text = rest.lstrip(PUNCTUATION + "!.¡¿")
    asked, rest = w.HELP.start(text)
    if not asked:
        return None
    words = scan(rest.strip("?!."), 1, Roster({}), ())
    return TOPICS.whole(rest.strip("?!.")) or ("" if all(word.is_(*_OF_A_HEADING) for word in words) else None)


def is_chatter(words: Sequence[Word]) -> bool:
    """A greeting or a heading, with no ship, figure or order word that could make it more."""
    if has(words, w.SHIP, w.FIGURE, w.CODE, w.READY, w.NOT_READY, *w.EDITS):
        return False
    if any(word.verbs and not word.is_(w.HEADING) for word in words):
        return False
    if all(word.is_(*_OF_A_HEADING) for word in words):
        headed = has(words, w.HEADING, w.SHIPS, w.GREETING, w.TURN) or len(words) == 1
        sent = has(words, w.SEND, w.AGAINST, w.TO) and has(words, w.SHIPS, w.SEND)
        return not has(words, w.NATION) or (headed and not sent)
    meant = (w.NATION, w.NOT, w.SOLDIERS, w.REST, w.NONE)
    return words[0].is_(w.GREETING) and not any(word.is_(*meant) or word.is_(w.COLON) for word in words[:-1] or words)


def take_address(words: list[Word], line: Line, *, first: bool, replaces: bool) -> tuple[Address | None, list[Word]]:
    """The turn and the nation that a line names as its own, and the words that are left."""
    said, turn = Statement(words, Roster({})), None
    for word in said.find(w.TURN):
        figure = said.after(word, w.COLON)
        if not word.is_(w.SHIP) and (digits := figure.text.lstrip("# ")).isdecimal() and len(digits) < 7:
            turn, words = int(digits), [one for one in words if one not in (word, figure)]
            break
    spoken = [word for word in words if not word.is_(*w.MARKS, *w.JOINTS, w.GREETING)]
    if spoken and spoken[0].is_(w.NATION_IS) and not any(word.verbs or word.is_(w.CODE) for word in spoken):
        return Address(line.number, turn, text_of(spoken[1:]), replaces and turn is not None), []
    nations = [word.text for word in spoken if word.is_(w.NATION)]
    if len(nations) == len(spoken) and (turn is not None or (nations and first)):
        return Address(line.number, turn, next(iter(nations), None), replaces and turn is not None), []
    heading = first and bool(nations) and spoken[0].is_(w.NATION) and is_chatter(words)
    if turn is None and not heading:
        return None, words
    return Address(line.number, turn, nations[0] if heading else None, in_passing=True), words


def check_address(addresses: Sequence[Address], view: NationView, reading: Reading) -> bool:
    """A text for another turn or nation is refused whole, and that is all that is said of it."""
    own = view.nation.name
    for address in addresses:
        try:
            if address.turn not in (None, view.turn):
                raise Refusal("order-other-turn", typed=address.turn or 0, turn=view.turn)
            if address.nation == "":
                raise Refusal("order-misshapen", example=Term("order-example", "nation"))
            if address.nation and (named := read_nation(address.nation, (own, *view.rivals))) != own:
                raise Refusal("text-other-nation", typed=Term("nation", named), nation=Term("nation", own))
        except Refusal as refusal:
            reading.problems, reading.skipped, reading.notes = [], [], []
            reading.refuse(refusal, address.line)
            return False
    return True


def _round(said: Statement, mark: Word) -> Statement:
    """The words beside this one, without any reason that follows."""
    item = next((item for item in said.items() if mark in item.words), said)
    reason = next((word for word in item.beyond(mark) if word.is_(w.BECAUSE)), None)
    return item.part(item.words[: item.words.index(reason)]) if reason else item


def readiness(statements: Sequence[Statement], nation: str) -> tuple[bool | None, list[Statement]]:
    """The last word on being ready, and the statements that are orders."""
    ready, orders = None, list[Statement]()
    for statement in statements:
        said = statement.read_as("ready")
        marks = said.take(w.READY, w.NOT_READY)
        own = _round(said, marks[-1]) if marks else said
        negated = own.take(w.CANCEL, w.REMOVE, w.NOT) or own.one(w.YES) is False
        if said.words[-1].is_(w.NOT, w.EXCEPT):  # `I said I was done, but I'm not`
            negated = said.take(w.NOT, w.EXCEPT) or negated
        finished = bool(marks) and not (negated or has(marks, w.NOT_READY))
        said.take(w.HEADING, w.ALL, w.SAME, w.REST)
        said.claim([word for word in said.find(w.NATION, w.NONE) if word.meanings.get(w.NATION, nation) == nation])
        if finished and not (said.doubt or said.left_over() or said.find(w.SEND)):
            afresh = said.words[0].is_(w.STOP) or said.follows in (None, *orders)
            ready = ready is not False or afresh
        elif marks and not (finished or own.left_over() or said.doubt in own.words or said.find(*w.NAMED, w.VERB)):
            ready = False
        else:
            orders.append(statement)
    return ready, orders
