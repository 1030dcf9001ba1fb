"""The list of ships with which a nation begins, and changes to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import takewhile

from rules.campaign.language import words as w
from rules.campaign.language.lines import MAX_LINES, Line, Reading, lines_of, quote
from rules.campaign.language.memberships import excepted
from rules.campaign.language.names import Roster, read_nation, write_nation
from rules.campaign.language.new_ships import is_unsure, names_in, take_description, take_odd_code
from rules.campaign.language.preamble import is_chatter
from rules.campaign.language.scanning import NO_WORD, Word, has, scan, text_of
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.money import NOTHING
from rules.campaign.ships import Catalogue, Purchase, Ship, check_fleet, fleet_cost
from rules.campaign.ships.catalogue import fold_code
from rules.campaign.ships.proposal import fresh_name
from rules.languages import Language
from rules.refusals import Refusal, Term

_APART = (w.COMMA, w.OPEN, w.A)
_EDITS = (w.ADD, w.PLUS, w.TOO, w.SWAP, w.CANCEL, w.REMOVE, w.MINUS, w.EXCEPT, w.NOT, w.INSTEAD_OF)


@dataclass(kw_only=True)
class FleetReading(Reading):
    nation: str | None
    purchases: tuple[Purchase, ...] = ()
    cost: Decimal = NOTHING
    ready: bool = False
    lines: list[int] = field(default_factory=list)
    """Where each purchase was written; 0 for one that was kept from the present list."""
    edited: bool = False
    """The text changed the present list, and was not a whole one."""


def read_fleet(
    text: str, catalogue: Catalogue, nation: str | None = None, present: Sequence[Purchase] = ()
) -> FleetReading:
    """`nation` is the captain's own; without it the list must say whose it is, or have only one nation's codes.

    A text that adds, removes or swaps ships changes `present`. Any other is the whole fleet.
    """
    reader = _Reader(catalogue, FleetReading(nation=nation), present)
    reading = reader.reading
    reader.read(lines_of(text, reading))
    if not reading.purchases:
        if not (reading.problems or reading.ready):
            reading.refuse(Refusal("fleet-list-none-left") if reading.edited else Refusal("purchase-empty"))
        return reading
    reading.nation = reading.nation or _owner(catalogue, reading.purchases)
    if reading.nation is None:
        reading.refuse(Refusal("fleet-list-whose"))
        return reading
    for index, fault in check_fleet(catalogue, reading.nation, reading.purchases):
        reading.refuse(fault, None if index is None else reading.lines[index] or None)
    codes = {fold_code(design.code): design.code for design in catalogue.of(reading.nation)}
    reading.purchases = tuple(
        one.model_copy(update={"code": codes.get(fold_code(one.code), one.code)}) for one in reading.purchases
    )
    reading.cost = fleet_cost(catalogue, reading.nation, reading.purchases)
    return reading


def corrections(text: str, reading: FleetReading, catalogue: Catalogue, present: Sequence[Purchase]) -> dict[str, str]:
    """The whole text with its first problem mended in each likely way, and the line that differs."""
    if not reading.problems or not (number := reading.problems[0].line):
        return {}
    reason, lines, likely = reading.problems[0].reason, text.splitlines(), {}
    typed, spellings = str(reason.facts.get("typed") or reason.facts.get("code", "")), [reason.facts.get("suggestion")]
    if isinstance(reason, Doubt) and reason.spellings:
        typed, spellings = reason.words[0].text, list(reason.spellings[:4])
    before, found, after = lines[number - 1].rpartition(typed or "\n")
    for line in (f"{before}{spelling}{after}" for spelling in spellings if found and isinstance(spelling, str)):
        mended = "\n".join([*lines[: number - 1], line, *lines[number:]])
        if len(read_fleet(mended, catalogue, reading.nation, present).problems) < len(reading.problems):
            likely[mended] = quote(line.strip())
    return likely


def write_fleet(nation: str, purchases: Sequence[Purchase], language: Language) -> str:
    veteran = f", {w.CREWS.say('veteran', language)}"
    ships = [f"{w.VERB.say('buy', language)} {one.name}: {one.code}{veteran * one.veteran}" for one in purchases]
    return "\n".join([f"{w.NATION_IS.say(True, language)} {write_nation(nation, language)}", *ships])


class _Reader:
    def __init__(self, catalogue: Catalogue, reading: FleetReading, present: Sequence[Purchase]) -> None:
        self.catalogue = catalogue
        self.reading = reading
        self.present = present
        nation = reading.nation or ""
        ships = [Ship.new(catalogue.design(nation, one.code), one.name) for one in present]
        self.roster = Roster(dict(enumerate(ships)), numbered=False)
        self.gone: set[int] = set()
        self.bought: list[tuple[int, Purchase]] = []

    def read(self, lines: Sequence[Line]) -> None:
        for line in lines:
            for words in _clauses(scan(line.text, line.number, self.roster, self.catalogue.nations)):
                try:
                    self._take(Statement(words, self.roster, verb="buy"))
                except Refusal as refusal:
                    self.reading.refuse(refusal, line.number)
        kept = [(0, one) for place, one in enumerate(self.present) if self.reading.edited and place not in self.gone]
        self.reading.lines = [line for line, _ in (*kept, *self.bought)]
        self.reading.purchases = tuple(one for _, one in (*kept, *self.bought))

    def _take(self, said: Statement) -> None:
        spoken = [word for word in said.words if not word.is_(*w.IDLE)]
        take_odd_code(said, self.catalogue.designs)
        coded = bool(said.find(w.CODE))
        for word in _bare_name(said):
            word.meanings = {}
        if not coded and spoken and (spoken[0].is_(w.NATION_IS) or (len(spoken) == 1 and spoken[0].is_(w.NATION))):
            self._claim(read_nation(text_of(spoken[spoken[0].is_(w.NATION_IS) :]), self.catalogue.nations))
        elif not coded and spoken and all(word.is_(w.READY) for word in spoken):
            self.reading.ready = True
        elif not coded and (is_chatter(said.words) or said.words[0].is_(w.TOTAL)):
            self.reading.pass_over(said.text)
        elif not coded and any(one.verbs and not (one.is_(w.SHIP, *_EDITS) or _buys(one)) for one in spoken[:1]):
            raise Refusal("fleet-list-not-yet", typed=said.text)
        else:
            self._change(said)

    def _claim(self, nation: str) -> None:
        own = self.reading.nation
        if own not in (None, nation):
            raise Refusal("text-other-nation", typed=Term("nation", nation), nation=Term("nation", own))
        self.reading.nation = nation

    def _change(self, said: Statement) -> None:
        said.claim([word for word in said.words if _buys(word)][:1])
        marks = [word for word in said.find(*_EDITS) if _is_an_edit(said, word)]
        gone = self._leaving(said, marks) if marks else []
        said.claim(marks)
        bought = self._purchases(said, changing=bool(marks)) if said.find(w.CODE) or not gone else []
        if marks:
            said.take(w.ALL, w.REST, w.SAME, w.KEEP, w.SHIPS, w.HEADING)
        if has(marks, w.SWAP) and not (gone and bought):
            raise Refusal("fleet-list-swap")
        if said.left_over():
            raise Refusal("fleet-list-left-over", typed=quote(text_of(said.left_over())))
        if len(self.bought) + len(bought) > MAX_LINES:
            raise Refusal("fleet-list-too-many", most=MAX_LINES)
        self.reading.edited |= bool(marks)
        self.gone.update(gone)
        self.bought += [(said.line, one) for one in bought]

    def _leaving(self, said: Statement, marks: Sequence[Word]) -> list[int]:
        if gone := excepted(said):
            return gone
        if marks[0].is_(w.ADD, w.PLUS, w.TOO):
            return []
        if marks[0].is_(w.SWAP) and (named := said.find(w.SHIP)):
            return [said.ship(named[0])]
        unknown = [word for word in said.words if not word.meanings]
        if unknown and not said.find(w.SHIP):
            self.roster.find(text_of(unknown[:1]))
        if said.find(w.CODE) or not (gone := said.ships()):
            raise Refusal("fleet-list-swap")
        return gone

    def _codes_for(self, word: Word) -> list[str]:
        """What could be written in place of `frigate`, `74` or `Bahama 74`."""
        designs = self.catalogue.of(self.reading.nation) if self.reading.nation else ()
        name, space, guns = word.text.rpartition(" ")
        rated = [name + space + one.code for one in designs if guns == str(one.guns)]
        return rated or [one.code for one in designs if one.rate in word.meanings.get(w.CLASS, ())]

    def _purchases(self, said: Statement, *, changing: bool) -> list[Purchase]:
        """In a change, a ship with no name gets one of its design's."""
        first = next(iter(said.find(w.CODE)), NO_WORD)
        crews = [word for word in said.find(w.CREWS) if word in said.beyond(first) or said.before(word).is_(*_APART)]
        crew = said.part(crews).one(w.CREWS)
        if crew == "other":
            raise Refusal("fleet-list-crew")
        said.claim([word for word in said.find(w.FIGURE) if word.text[0].isdecimal() and not word.text.isdecimal()])
        said.claim([word for word in said.find(w.POINTS) if said.before(word).is_(w.FIGURE)])
        for word in said.words if first is NO_WORD else ():
            if codes := self._codes_for(word):
                raise Doubt(Refusal("fleet-list-misshapen", typed=said.text), words=[word], spellings=codes)
        names = names_in(said)
        take_description(said, len(names))
        codes, called = [word[w.CODE] for word in said.take(w.CODE)], [text_of(name) for name in names]
        if not called and len(codes) == 1 and changing:
            taken = [one.name for one in (*self.present, *(one for _, one in self.bought))]
            called = [fresh_name(self.catalogue, self.catalogue.design(self.reading.nation or "", codes[0]), taken)]
        codes *= len(called) if len(codes) == 1 else 1
        if not called or len(codes) != len(called) or any(is_unsure(said, name) for name in names):
            raise Refusal("fleet-list-misshapen", typed=said.text)
        return [Purchase(name=n, code=quote(c), veteran=crew == "veteran") for n, c in zip(called, codes, strict=True)]


def _clauses(words: list[Word]) -> list[list[Word]]:
    """`Remove Diana and add Vivo 16e/1` is two changes."""
    clauses: list[list[Word]] = [[]]
    for before, word in zip([None, *words], words, strict=False):
        if before and before.is_(*w.JOINTS) and (word.is_(*w.EDITS) or _buys(word)) and word.text.islower():
            clauses.append([])
        clauses[-1].append(word)
    return [clause for clause in clauses if clause]


def _bare_name(said: Statement) -> list[Word]:
    """In a row such as `Real Carlos 112e/1` or `Sin Par 34e/1`, no word of the name means anything else."""
    head = list(takewhile(lambda word: word.text.istitle() and not word.is_(w.CODE), said.words))
    if not head or not said.after(head[-1], w.COLON).is_(w.CODE) or _buys(head[0]):
        return []
    return [] if head[0].is_(*w.EDITS, w.TOO, w.CLASS) else head


def _buys(word: Word) -> bool:
    return bool({"buy", "build"} & set(word.verbs))


def _is_an_edit(said: Statement, word: Word) -> bool:
    """Not a word of a new ship's name, as in `buy Sin Par: 34e/1`."""
    opens = said.before(word, *w.IDLE, w.ALL, w.SAME, w.KEEP, w.SHIPS) not in said.words
    names_it = said.after(word).is_(w.COLON, w.CODE) and word.text[0].isupper() and not word.is_(w.ADD)
    in_a_row = word.is_(w.PLUS, w.MINUS) and not opens
    return not (word.is_(w.SHIP) or names_it or in_a_row) and (opens or not word.text[0].isupper())


def _owner(catalogue: Catalogue, purchases: Sequence[Purchase]) -> str | None:
    codes = {fold_code(purchase.code) for purchase in purchases}
    owners = {design.nation for design in catalogue.designs if fold_code(design.code) in codes}
    return owners.pop() if len(owners) == 1 else None
