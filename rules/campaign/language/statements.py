"""From lines to statements: a verb, perhaps a fleet, and the rest, which may go on over several lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from rules.campaign.language import verbs
from rules.campaign.language.lines import Line, Reading, after_greeting, is_chatter, lines_of, quote
from rules.campaign.language.names import Roster, leading_nation, without_nations
from rules.campaign.language.verbs import FLEETS, VERBS, Verb
from rules.campaign.language.vocabulary import PUNCTUATION, level, tokens
from rules.campaign.language.words import AND, COUNTS, FILLER, NOT, ORDINALS, REST, WAVES
from rules.campaign.orders import Role
from rules.refusals import Problem, Refusal, Term

_TURN = re.compile(r"\bturno? ?[:#]? ?(\d{1,6})\b")
_FREE_TEXT = (Verb.WHEN, Verb.PLAYERS, Verb.BUILD, Verb.REPAIR, Verb.STORM, Verb.CARRY)
_TAIL = 30
_BRACKET = re.compile(r"\(([^()]*)\)")
_STATED_COST = re.compile(r"[ ,=-]*(?:\(\d*[.,']\d{1,3}(?: ?p[a-z]*)?\)|[ ,=]\d*[.,']\d{1,3} ?p[a-z]*| 0[.,']\d{1,3})$")
"""The rulebook asks captains to work out what each work costs. The receipt does that for them."""


@dataclass
class Statement:
    line: int
    verb: Verb
    text: str
    role: Role | None = None
    title: bool = False
    in_passing: bool = False
    """A turn that a heading mentions is checked, but does not replace the saved orders."""
    broken: bool = False
    """A line that goes on with it was not understood, so it must not be obeyed in part."""

    @property
    def misshapen(self) -> Refusal:
        return Refusal("order-misshapen", example=Term("order-example", self.verb))


def statements_of(text: str, roster: Roster, nations: Sequence[str], reading: Reading) -> list[Statement]:
    gatherer = _Gatherer(roster, nations, reading)
    for line in lines_of(text, reading):
        for part in _orders_in(line, roster):
            gatherer.take(part)
    gatherer.close_heading()
    for said in gatherer.statements:
        if said.verb in verbs.WORKS:
            said.text = said.text[:-_TAIL] + _STATED_COST.sub("", said.text[-_TAIL:])
    return gatherer.statements


def parse(line: Line, roster: Roster) -> Statement | None:
    """The statement that a line begins, if it has a verb."""
    text = line.text
    role, after_role = FLEETS.start(text)
    if role and VERBS.start(after_role)[0] in verbs.NAME_A_FLEET and not roster.lists(after_role):
        text = after_role
    else:
        role = None
    verb, rest = VERBS.start(text)
    if verb is None:
        return _inverted(line)
    if verb in verbs.NAME_A_FLEET and not role:
        role, rest = _trailing_fleet(verb, rest, roster)
    return Statement(line.number, verb, rest.lstrip(" :=").removeprefix("- "), role, line.title)


def _trailing_fleet(verb: Verb, text: str, roster: Roster) -> tuple[Role | None, str]:
    """`scouts defence:` names a fleet, but `scouts Defence` and `player Defence: Ana` may name a ship."""
    if (bracket := _BRACKET.match(text)) and (role := FLEETS.whole(bracket[1])):
        return role, text[bracket.end() :]
    role, rest = FLEETS.start(text)
    head = text.partition(":")[0]
    if verb in (Verb.PLAYERS, Verb.CARRY, Verb.STORM):
        a_ship = bool(roster.called(head) or roster.called(text.removesuffix(rest)))
    else:
        a_ship = verb in verbs.LIST_SHIPS and ":" not in text and bool(roster.called(head.partition(",")[0]))
    a_division = verb is Verb.DIVISIONS and rest.startswith(":")
    return (None, text) if a_ship or a_division else (role, rest)


def _inverted(line: Line) -> Statement | None:
    """`don't fight`, `no atacar` and `the rest defend`."""
    negated, rest = NOT.start(line.text)
    verb, tail = VERBS.start(rest)
    if negated and verb and not tail and (verb in verbs.YES_OR_NO or verb in verbs.FORMS_A_FLEET):
        return Statement(line.number, verb, "no")
    others, rest = REST.start(line.text)
    if others and VERBS.whole(rest) is Verb.DEFENCE:
        return Statement(line.number, Verb.DEFENCE, REST.say(True, "en"))
    return None


def _orders_in(line: Line, roster: Roster) -> Iterator[Line]:
    """A comma or a semicolon before an order word begins another order, unless that word could belong where it is."""
    text, *others = re.split(r"(?=;|, )", line.text)
    for other in others:
        following = other[1:].strip()
        verb, rest = VERBS.start(following)
        goes_on = other[0] == "," and (VERBS.start(text)[0] in _FREE_TEXT or not VERBS.start(text)[0])
        if verb and not goes_on and not roster.lists(following) and not _begins_a_name(following, rest, roster):
            yield replace(line, text=text)
            text = following
        else:
            text += other
    yield replace(line, text=text)


def _begins_a_name(text: str, after_verb: str, roster: Roster) -> bool:
    return ":" not in text and bool(roster.candidates(text) or roster.called(text.removesuffix(after_verb)))


def _is_wave(text: str) -> bool:
    """`Segunda línea: 500 hombres`, or `tres asaltos con todos`."""
    rest = ORDINALS.start(text)[1]
    if rest == text:
        rest = COUNTS.start(text)[1].lstrip("0123456789 ")
    return rest != text and bool(WAVES.start(rest)[0])


class _Gatherer:
    def __init__(self, roster: Roster, nations: Sequence[str], reading: Reading) -> None:
        self.roster = roster
        self.nations = nations
        self.reading = reading
        self.statements: list[Statement] = []
        self.open: Statement | None = None
        """The one that the next line may go on with."""
        self.heading: tuple[Statement, Line] | None = None
        """A verb alone, which lends itself to the lines below."""
        self.heading_used = False

    def take(self, line: Line) -> None:
        listing = self.open is not None and self.open.verb in verbs.LIST_SHIPS
        if listing and self.roster.lists(line.text):
            if VERBS.whole(line.text):
                self.reading.notes.append(Problem(Refusal("order-read-as-ship", ship=line.text), line.number))
            self._go_on(line.text)
        elif said := parse(replace(line, text=after_greeting(line.text)), self.roster):
            self._begin(said, line)
        elif _is_wave(line.text):
            if not (self.open and self.open.verb in verbs.PLANS):
                self._begin(Statement(line.number, Verb.ASSAULT, ""), line)
            self._go_on(line.text)
        elif not self._introduces(line):
            self._continue(line, listing)

    def close_heading(self, following: Verb | None = None) -> None:
        """A verb under which nothing came was a mere heading if it looks like one, and otherwise half an order."""
        if self.heading and not self.heading_used:
            said, line = self.heading
            if said.title or said.verb is following or line.text.casefold().endswith("s"):
                self.reading.skip(line)
            else:
                self.reading.refuse(said.misshapen, said.line)
        self.heading = None

    def _begin(self, said: Statement, line: Line) -> None:
        self.close_heading(said.verb)
        self.open = said
        if said.text or said.verb in verbs.STAND_ALONE:
            self.statements.append(said)
        else:
            self.heading, self.heading_used = (said, line), False

    def _go_on(self, text: str) -> None:
        assert self.open
        if self.heading and self.heading[0] is self.open and not self.heading_used:
            self.statements.append(self.open)
            self.heading_used = True
        self.open.text = f"{self.open.text}, {text}" if self.open.text else text

    def _introduces(self, line: Line) -> bool:
        """Takes a greeting or a heading, and the turn or the nation that it names."""
        nation, rest = leading_nation(line.text, self.nations)
        if nation and not rest and self.heading and not self.heading_used:
            return False
        turn = _TURN.search(level(line.text))
        if not is_chatter(_TURN.sub("", level(line.text)), self.nations):
            return False
        if self.roster.mentioned(without_nations(line.text, self.nations)):
            return False
        if turn:
            self.statements.append(Statement(line.number, Verb.TURN, turn[1], in_passing=True))
        if nation and not self.open and not tokens(FILLER.without(_TURN.sub("", level(rest)))):
            self.statements.append(Statement(line.number, Verb.NATION, nation))
        else:
            self.reading.skip(line)
        return True

    def _continue(self, line: Line, listing: bool) -> None:
        verb = self.open.verb if self.open else None
        if listing and ":" not in line.text.rstrip(":") and self._names_ships(line):
            return
        if verb is Verb.STORM or (verb in verbs.PLANS and line.text[0].isdigit()):
            self._go_on(line.text)
        elif suggestion := _misspelt_verb(line.text, self.roster, self.nations):
            self.reading.refuse(suggestion, line.number)
            self.close_heading()
            self.open = None
        elif self.heading and not line.title:
            self.open = replace(self.heading[0], line=line.number, text=line.text, title=False)
            self.statements.append(self.open)
            self.heading_used = True
        elif line.title and not line.text.endswith(":") and not any(map(str.isdigit, line.text)):
            self.reading.skip(line)
        else:
            self.reading.refuse(Refusal("order-unknown", typed=quote(line.text)), line.number)

    def _names_ships(self, line: Line) -> bool:
        """Takes a line of a list of ships. One that is misspelt spoils the whole list."""
        assert self.open
        names_target = self.open.verb is Verb.ATTACK and not self.open.text
        try:
            if not (REST.whole(AND.after(line.text)) or (names_target and leading_nation(line.text, self.nations)[0])):
                self.roster.find_all(line.text)
        except Refusal as refusal:
            if line.title or _misspelt_verb(line.text, self.roster, self.nations):
                return False
            self.reading.refuse(refusal, line.number)
            self.open.broken = True
        self._go_on(line.text)
        return True


def _misspelt_verb(text: str, roster: Roster, nations: Sequence[str]) -> Refusal | None:
    words = level(text).split()
    first = words[0].strip(PUNCTUATION)
    if roster.candidates(first) or not without_nations(first, nations):
        return None
    match = process.extractOne(first, list(VERBS.meanings), scorer=fuzz.ratio, score_cutoff=76)
    if match is None or (match[0][0] != first[:1] and match[1] < 85):  # "undo" is no slip for "cuando"
        return None
    return Refusal("order-misspelt", typed=quote(first), example=Term("order-example", VERBS.meanings[match[0]]))
