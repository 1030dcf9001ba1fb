"""From a message's lines to its statements: a list may go on over several lines, and a heading covers those below."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.campaign.language import words as w
from rules.campaign.language.asides import rivals_in, without_asides
from rules.campaign.language.clauses import statements_on
from rules.campaign.language.declaration import Form, Order
from rules.campaign.language.lines import Line, Reading, lines_of, quote
from rules.campaign.language.names import Roster
from rules.campaign.language.preamble import Address, is_chatter, take_address
from rules.campaign.language.scanning import Word, has, scan, text_of
from rules.campaign.language.slips import command_like, respell, ship_like
from rules.campaign.language.statement import Statement
from rules.campaign.language.table import candidates
from rules.campaign.orders import ROLES
from rules.refusals import Problem, Refusal

_IN_A_LIST = (w.SHIP, w.REST, w.ALL, w.CLASS, w.CLASSES, w.PLAYER, w.EXCEPT, w.CODE, w.SHIPS, *w.IDLE)


@dataclass
class Message:
    statements: list[Statement] = field(default_factory=list)
    addresses: list[Address] = field(default_factory=list)


def read_message(text: str, roster: Roster, nations: Sequence[str], reading: Reading) -> Message:
    """The writer's own nation is the last."""
    layout = _Layout(roster, nations, reading)
    lines = lines_of(text, reading, telling_emoji=True)
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        layout.take(line, below)
    layout.close_heading()
    if not layout.message.statements:  # with no order beside it, a remark was probably meant as one
        for aside in layout.asides:
            reading.skipped.remove(quote(text_of(aside)))
            layout.message.statements.append(Statement(aside, roster))
    for said in layout.message.statements:
        _number_ships(said)
        for word in (word for word in said.words if word.read_as):
            reading.notes.append(Problem(Refusal("order-read-as", typed=word.text, meant=word.read_as), word.line))
    return layout.message


def _number_ships(said: Statement) -> None:
    """A bare figure where a ship belongs is its number: `careen 3`, `repair 3: hull`, `attack France: 4, 5`."""
    order = next(iter(candidates(said)), None)
    figures = [word for word in said.find(w.FIGURE) if word.text.isdecimal() and int(word.text) in said.roster.ships]
    if order and order.form & Form.LIST:
        places = (w.VERB, w.NATION, w.COLON, w.WITH, w.COMMA, w.AND)
        figures = [word for word in figures if said.before(word).is_(*places) and said.after(word).is_(*w.JOINTS)]
        if order.name in ROLES and len(figures) + len(said.named_ships()) < 2:
            return  # on its own it could as well be how many
    elif order and not order.form & (Form.NAMES | Form.ROWS):
        figures = [word for word in figures if said.before(word).verbs and said.after(word).is_(w.COLON)]
    else:
        return
    for word in figures:
        word.meanings = {w.SHIP: (int(word.text),)}


class _Layout:
    def __init__(self, roster: Roster, nations: Sequence[str], reading: Reading) -> None:
        self.roster = roster
        self.nations = nations
        self.reading = reading
        self.message = Message()
        self.open: tuple[Statement, Order] | None = None
        """The statement that the next line may go on with."""
        self.heading: tuple[Statement, Line, list[Word]] | None = None
        """A verb alone, which lends itself to the lines below."""
        self.heading_used = False
        self.asides: list[list[Word]] = []

    def take(self, line: Line, below: Line | None) -> None:
        first = not (self.message.statements or self.heading)
        roster = Roster({}) if first and w.TURN.start(line.text)[1].isdigit() else self.roster  # a ship may be Turn 1
        words = _without_gloss(scan(line.text, line.number, roster, self.nations))
        respell(words, roster, self.nations)
        if self._goes_on(line, words):
            return
        replaces = first and all(address.turn is None for address in self.message.addresses)
        address, words = take_address(words, line, first=first, replaces=replaces)
        self.message.addresses += [address] if address else []
        if not words:
            return
        if is_chatter(words) or (line.title and below and self._is_a_mere_title(words, below)):
            self.reading.skip(line)
            return
        words, asides = without_asides(words, self.roster, self.nations[-1])
        for aside in asides:
            self.reading.pass_over(text_of(aside))
            self.asides.append(aside)
        if has(words, w.READY) or any(not word.is_(*w.IDLE) for word in words):
            self._begin(line, words, [word for aside in asides for word in rivals_in(aside, self.nations[-1])])

    def _is_a_mere_title(self, words: list[Word], below: Line) -> bool:
        """`Changes:` above whole orders. Above bare ships it may be what they are for, and `Cancel:` always is."""
        plain = all(not word.meanings or word.is_(*w.IDLE, w.HEADING, w.SWAP) for word in words)
        return plain and bool(candidates(Statement(scan(below.text, 0, self.roster, self.nations), self.roster)))

    def _begin(self, line: Line, words: list[Word], nations: list[Word]) -> None:
        if self.heading and not line.title and not _has_a_verb(words):
            lent = [Word(word.text, line.number, word.space, word.meanings) for word in self.heading[2]]
            self.heading_used = True
            self._add(statements_on([*lent, *words], self.roster))
            return
        statements = statements_on(words, self.roster, nations)
        order = next(iter(candidates(statements[0])), None)
        if order is None and line.title and not line.text.endswith(":") and not any(map(str.isdigit, line.text)):
            self.reading.skip(line)
            return
        self.close_heading(order)
        if order and not order.form & Form.ALONE and _is_only_a_verb(words):
            self.heading = statements[0], line, [one for one in words if not one.is_(w.COLON)]
            self.open, self.heading_used = (statements[0], order), False
        else:
            self._add(statements)

    def close_heading(self, following: Order | None = None) -> None:
        """A verb under which nothing came was a mere heading if it looks like one, and otherwise half an order."""
        if self.heading and not self.heading_used:
            said, line, _ = self.heading
            own = candidates(said)[0]
            of_its_group = following and following.group is own.group and not own.form & Form.LIST
            if line.title or of_its_group or following is own:
                self.reading.skip(line)
            else:
                self.message.statements.append(said)
        self.heading = None

    def _add(self, statements: list[Statement]) -> None:
        self.message.statements += statements
        order = next(iter(candidates(statements[-1])), None)
        self.open = (statements[-1], order) if order else None

    def _goes_on(self, line: Line, words: list[Word]) -> bool:
        """Takes a line that belongs to the statement above."""
        if self.open is None or not words:
            return False
        said, order = self.open
        if not (_is_a_row(order, words) or (order.form & Form.LIST and self._is_of_the_list(line, words))):
            return False
        if self.heading and self.heading[0] is said and not self.heading_used:
            self.message.statements.append(said)
            self.heading_used = True
        if len(words) == 1 and words[0].verbs and words[0].is_(w.SHIP):
            self.reading.notes.append(Problem(Refusal("order-read-as-ship", ship=line.text), line.number))
            words[0].meanings = {w.SHIP: words[0][w.SHIP]}
        said.words += [Word(",", line.number, "", {w.COMMA: True})] * (not said.words[-1].is_(w.COLON)) + words
        return True

    def _is_of_the_list(self, line: Line, words: list[Word]) -> bool:
        """An unknown word in a list of one ship a line is taken for a ship, so that the list is not obeyed in part."""
        assert self.open
        said, order = self.open
        names_target = order.name in ("attack", "target") and not said.find(w.NATION) and words[0].is_(w.NATION)
        labelled = len(words) > 2 and words[0].is_(w.SHIPS, w.WITH) and words[1].is_(w.COLON)
        known = [word for word in words[names_target + 2 * labelled :] if word.meanings]
        if (line.title and not names_target) or not all(word.is_(*_IN_A_LIST) for word in known):
            return False
        if has(known, w.COLON) and not (names_target or has(known, w.PLAYER)):
            return False
        if has(words, w.CODE) or (words[0].verbs and len(words) > 1 and words[1].is_(w.SHIP)):
            return False
        if names_target:
            return True
        if is_chatter(words) or command_like(words[0]) or (len(words) > 3 and not has(words, w.SHIP)):
            return False
        one_a_line = said.words[-1].line != said.line or not said.find(w.SHIP, w.REST, w.ALL)
        return one_a_line or all(word.meanings or ship_like(word, self.roster) for word in words)


def _is_a_row(order: Order, words: list[Word]) -> bool:
    """`Montañés: 1 mast` under a storm, and `500 men` or `second wave: 500` under a plan."""
    if not order.form & Form.ROWS:
        return False
    if order.name == "storm":
        return words[0].is_(w.SHIP) and not any(word.verbs for word in words[1:])
    return _is_a_wave(words) or (words[0].is_(w.FIGURE) and not any(word.verbs for word in words))


def _is_a_wave(words: list[Word]) -> bool:
    return len(words) > 1 and words[0].is_(w.ORDINAL, w.FIGURE) and words[1].is_(w.WAVES)


def _without_gloss(words: list[Word]) -> list[Word]:
    """A wave is an assault whatever it is called: `Primer asalto (o primera línea): 2000`."""
    if not _is_a_wave(words):
        return words
    words[1].meanings[w.VERB] = ("assault",)
    if len(words) > 2 and words[2].is_(w.OPEN):
        return words[:2] + next((words[index + 1 :] for index, word in enumerate(words) if word.is_(w.CLOSE)), [])
    return words


def _is_only_a_verb(words: list[Word]) -> bool:
    """With perhaps its fleet, as in `defence scouts:`; but `careen Defence` names a ship."""
    plain = all(word.is_(w.VERB, w.FLEETS, w.SHIPS, *w.IDLE) and not word.is_(*w.EDITS, w.NOT) for word in words)
    return plain and (len(words) == 1 or words[-1].is_(w.COLON) or not has(words, w.SHIP))


def _has_a_verb(words: list[Word]) -> bool:
    spoken = [word for word in words if not word.is_(w.SHIP)]
    return has(spoken, w.VERB, *w.EDITS, w.READY, w.NOT_READY) or bool(command_like(words[0]))
