"""One order's words. Its reader takes those that it understands, in any order; any other left over is asked about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import groupby
from typing import Any, TypeVar

from rules.campaign.language import words as w
from rules.campaign.language.entries import Entries
from rules.campaign.language.lines import quote
from rules.campaign.language.names import Roster
from rules.campaign.language.numbers import read_whole
from rules.campaign.language.scanning import NO_WORD, Word, has, text_of
from rules.campaign.language.vocabulary import Kind, Meaning
from rules.campaign.orders import Men, Role
from rules.refusals import Refusal, Term

Amount = TypeVar("Amount", int, Decimal)

_COUNTED = (w.SHIPS, w.CLASSES, w.SEND, w.COLON, w.MORE)


class Doubt(Refusal):
    """A refusal, with what was probably meant: some orders, or other spellings of the words at fault."""

    def __init__(
        self, reason: Refusal, *likely: Entries, words: Sequence[Word] = (), spellings: Sequence[str] = ()
    ) -> None:
        super().__init__(reason.rule, **reason.facts)
        self.likely = likely
        self.words = words
        self.spellings = spellings


@dataclass
class Statement:
    words: list[Word]
    roster: Roster
    follows: "Statement | None" = None
    precedes: "Statement | None" = None
    """The orders beside it on its line."""
    doubt: Word | None = None
    """A condition, a question or an alternative, anywhere in its sentence."""
    remarked: Sequence[Word] = ()
    """The nations that were named in remarks on its line."""
    verb: str = ""
    """The order that it is being read as."""
    verb_word: Word = NO_WORD
    taken: set[Word] = field(default_factory=set)

    @property
    def line(self) -> int:
        return self.words[0].line

    @property
    def text(self) -> str:
        return quote(text_of(self.words).strip(" ,.;"))

    @property
    def earlier(self) -> list["Statement"]:
        return [*self.follows.earlier, self.follows] if self.follows else []

    @property
    def misshapen(self) -> Refusal:
        if self.verb:
            return Refusal("order-misshapen", example=Term("order-example", self.verb))
        ships, nation = has(self.words, w.SHIP, w.CLASSES), has(self.words, w.NATION)
        if not (ships or nation):
            return Refusal("order-unknown", typed=self.text)
        about = ("both" if ships else "nation") if nation else "home" if has(self.words, w.BASE) else "ships"
        return Refusal("order-to-do-what", typed=self.text, about=about)

    def read_as(self, verb: str) -> "Statement":
        """A fresh attempt. Of the words for this order, any that also names a ship is left free if it can be."""
        own = [word for word in self.words if verb in word.verbs]
        plain = [word for word in own if not word.is_(w.SHIP)]
        placed = [word for word in own if self.before(word).is_(w.TO, w.FROM) or self.after(word).is_(w.COLON)]
        places = [word for word in placed if word.text.islower() and not self.find(w.SWAP, w.INSTEAD_OF)]
        places += [word for word in own if word.text.islower() and self._ends_a_list(word)]
        spoken = [*plain, *places] if plain else (placed or own)[:1]
        return replace(self, verb=verb, verb_word=next(iter(spoken), NO_WORD), taken=set(spoken))

    def _ends_a_list(self, word: Word) -> bool:
        """Without being of it: `Medea and Diana at home as defence`."""
        link = self.before(word, w.LITTLE, w.BECAUSE)
        return link.is_(w.SHIP, w.BASE) and not self.before(word).is_(w.SHIP) and not has(self.beyond(word), w.SHIP)

    def may_be_a_ship(self, word: Word) -> bool:
        """A ship may be called Defence, but `to the defence`, `defence:` and `defence Bahama` are the fleet."""
        before, after = self.before(word), self.after(word, w.LITTLE)
        listed = word.text[0].isupper() and self.before(word, w.TO).is_(w.AND)
        listed &= self.before(word, w.TO, w.AND).is_(w.SHIP)
        fleet = before.is_(w.TO, w.FROM, w.REST) or after.is_(w.COLON, w.WITH, w.SHIP, w.REST, w.ALL)
        return word.is_(w.SHIP) and (listed or not fleet)

    def is_plainly_a_ship(self, word: Word) -> bool:
        if not word.is_(w.SHIP):
            return False
        listed = self.before(word).is_(w.COMMA) and self.after(word).is_(w.AND, w.COMMA)
        listed = listed and all(side(word, w.COMMA, w.AND).is_(w.SHIP) for side in (self.before, self.after))
        if not ((word.text[0].isupper() or listed) and self.may_be_a_ship(word)):
            return False
        return word is not self.words[0] or (self.after(word).is_(w.AND) and self.after(word, w.AND).is_(w.SHIP))

    def find(self, *kinds: Kind[Any]) -> list[Word]:
        """The words of these kinds that nothing has taken yet."""
        return [word for word in self.words if not word.meanings.keys().isdisjoint(kinds) and word not in self.taken]

    def take(self, *kinds: Kind[Any]) -> list[Word]:
        return self.claim(self.find(*kinds))

    def take_verb(self, *verbs: str) -> list[Word]:
        return self.claim([word for word in self.find(w.VERB) if {*verbs} & {*word.verbs}])

    def claim(self, words: list[Word]) -> list[Word]:
        self.taken.update(words)
        return words

    def all(self, kind: Kind[Meaning]) -> list[Meaning]:
        return list(dict.fromkeys(word[kind] for word in self.take(kind)))

    def one(self, kind: Kind[Meaning]) -> Meaning | None:
        found = self.take(kind)
        if len({word[kind] for word in found}) > 1:
            raise Refusal("order-one-or-other", one=found[0].text, other=found[-1].text)
        return found[0][kind] if found else None

    def before(self, word: Word, *passing: Kind[Any]) -> Word:
        """The word before, passing over articles and any other kinds given."""
        earlier = self.words[: self.words.index(word)] if word is not NO_WORD else []
        return next((one for one in reversed(earlier) if not _is_only(one, w.THE, *passing)), NO_WORD)

    def after(self, word: Word, *passing: Kind[Any]) -> Word:
        return next((one for one in self.beyond(word) if not _is_only(one, w.THE, *passing)), NO_WORD)

    def beyond(self, word: Word) -> list[Word]:
        return self.words[self.words.index(word) + 1 :] if word is not NO_WORD else []

    def part(self, words: list[Word]) -> "Statement":
        """What is taken from it is taken from the whole."""
        return replace(self, words=words)

    def items(self) -> list["Statement"]:
        parts = groupby(self.words, lambda word: word.is_(*w.JOINTS))
        return [self.part(list(words)) for is_a_joint, words in parts if not is_a_joint]

    def pairs(self, keys: Sequence[Word], values: Sequence[Word]) -> Iterator[tuple["Statement", "Statement"]]:
        """`A, B 1, C 2` or `1 A, B, 2 C`: each run of keys with the run of values that goes with it."""
        named = (word for word in self.words if word in keys or word in values)
        runs = [list(run) for _, run in groupby(named, keys.__contains__)]
        if not runs or len(runs) % 2:
            raise self.misshapen
        for one, other in zip(runs[::2], runs[1::2], strict=True):
            yield (self.part(one), self.part(other)) if one[0] in keys else (self.part(other), self.part(one))

    def ship(self, word: Word) -> int:
        self.taken.add(word)
        try:
            return self.roster.only(word.text, word[w.SHIP])
        except Refusal as refusal:
            raise Doubt(refusal, words=[word], spellings=[f"#{number}" for number in word[w.SHIP]]) from None

    def ships(self) -> list[int]:
        """In order, with any that are named twice. `The frigates` is all of them, unless their names follow."""
        ships: list[int] = []
        for word in self.find(w.SHIP, w.CLASS, w.CLASSES):
            following = self.after(word, *w.MARKS, w.LITTLE)
            if word.is_(w.SHIP):
                ships.append(self.ship(word))
            elif following.is_(w.SHIP) or (word.is_(w.CLASS) and self.before(word, *w.MARKS).is_(w.SHIP)):
                self.taken.add(word)
            elif word.is_(w.CLASSES) and not self.before(word, w.FROM).is_(w.REST):
                ships += self._of_a_class(word)
        figures = self.find(w.FIGURE)
        counts = [word for word in figures if self.after(word, w.CLOSE).is_(*_COUNTED)]
        self.claim([word for word in counts if word[w.FIGURE] == str(len(ships) or len(self.roster.ships))])
        self.take(w.SHIPS)
        return ships

    def ships_at_hand(self) -> list[int]:
        """Its own, or else those of the order beside it: `repair Bahama's hull and careen her`."""
        beside = (one.named_ships() for one in (self.follows, self.precedes) if one)
        ships = self.ships()
        others = [] if ships else next(([self.ship(word) for word in words] for words in beside if words), [])
        nouns = [self.after(word) for word in self.find(w.THE) if not word.is_(w.BOTH)]
        picks_one = any(word.is_(w.A, w.LITTLE, w.SEND, w.ORDINAL) and not word.verbs for word in nouns)  # `the former`
        return ships or ([] if picks_one and len(others) > 1 else others)

    def named_ships(self) -> list[Word]:
        """Before it is known which order this is."""
        verbs = self.find(w.VERB)
        return [word for word in self.find(w.SHIP) if not word.verbs or (self.may_be_a_ship(word) and verbs != [word])]

    def _of_a_class(self, word: Word) -> list[int]:
        """A count that does not fit them is left over."""
        ready = {number: ship.design for number, ship in self.roster.ships.items() if not ship.building}
        ships = [number for number, design in ready.items() if {design.rate, design.guns} & {*word[w.CLASSES]}]
        before = self.before(word, w.FROM)
        if len(ships) != 2 and has(self.words[: self.words.index(word)][-2:], w.BOTH):
            raise Refusal("order-ships-by-name", typed=word.text)
        self.claim([word, before] if before.is_(w.ALL) or before.meanings.get(w.FIGURE) == str(len(ships)) else [word])
        return ships

    def fleet(self, *, names_ships: bool = False) -> Role | None:
        """The fleet that the order is for. A ship may be called Defence, so it matters where that word stands."""
        named = [word for word in self.find(w.FLEETS) if not (names_ships and self._could_be_the_ship(word))]
        return self.part(named).one(w.FLEETS)

    def _could_be_the_ship(self, word: Word) -> bool:
        before, after = self.before(word), self.after(word)
        if not word.is_(w.SHIP) or (before.is_(w.OPEN) and after.is_(w.CLOSE)):
            return False
        listed = before.is_(w.COMMA, w.AND, w.COLON) or after.is_(w.COMMA, w.AND)
        return listed or (len(self.find(w.SHIP)) == 1 and not (after is self.verb_word and self.find(w.FIGURE)))

    @property
    def is_about_a_nation(self) -> bool:
        """`Britain is going to attack us`: the nation does it, so it is no order."""
        spoken = [word for word in self.words if word.is_(w.TO, w.AGAINST, w.FROM, w.COLON) or not word.is_(*w.IDLE)]
        verb = next((word for word in spoken if word.verbs), NO_WORD)
        if verb is NO_WORD or not spoken[0].is_(w.NATION) or verb not in self.beyond(spoken[0]):
            return False
        between = self.words[self.words.index(spoken[0]) : self.words.index(verb)]
        ordering = (w.SHIP, w.FIGURE, w.REST, w.ALL, w.CLASSES, w.CANCEL, w.REMOVE, w.INSTEAD)
        return not has(between, w.COLON, w.PAUSE, *w.JOINTS) and not self.find(*ordering)

    @property
    def is_negative(self) -> bool:
        return bool(self.find(w.CANCEL, w.REMOVE, w.NOT))

    def nations_meant(self) -> list[str]:
        """Those that "them" or "there" stands for."""
        beside = [*self.remarked, *next(filter(None, (one.find(w.NATION) for one in self.earlier[::-1])), ())]
        return list(dict.fromkeys(word[w.NATION] for word in beside)) if has(self.words, w.THEM) else []

    def yes(self) -> bool:
        """Saying nothing more is yes."""
        answer = self.one(w.YES)
        return not self.take(w.NOT) and answer is not False

    def men(self) -> Men | None:
        self.take(w.MEN, w.SOLDIERS)
        if figure := self.one(w.FIGURE):
            return read_whole(figure)
        return "all" if self.take(w.ALL) else 0 if self.take(w.NONE) else None

    def amount(self, read: Callable[[str], Amount], present: Amount, change: Callable[[Amount], Entries]) -> Entries:
        """The figure that was given, or what `300 more` or `down by 0.1` makes of the present one."""
        figures = self.find(w.FIGURE)
        if not figures and present and (times := self.one(w.TIMES)):
            self.take(w.UP, w.DOWN, w.KEEP)
            return change(read(f"{(present * times).normalize():f}"))
        if len(figures) > 1:
            self._take_known_figures(read, present)
        figure: Word = next(iter(self.find(w.FIGURE)), NO_WORD)
        if figure is not NO_WORD:  # `half of them, 250`
            self.claim([word for word in self.find(w.TIMES) if present * word[w.TIMES] == read(figure[w.FIGURE])])
        amount = read("0" if figure is NO_WORD and self.take(w.NONE) else self.one(w.FIGURE) or "")
        before = self.before(figure)
        rising, falling = self.take(w.MORE, w.PLUS, w.ADD), self.take(w.FEWER)
        up, down, too = self.take(w.UP), self.take(w.DOWN), self.take(w.TOO)
        self.take(w.BY, w.SWAP, w.INSTEAD, w.TOTAL, w.UP_TO, w.KEEP, w.SAME)
        if before.is_(w.BY) and self.follows and not (up or down):  # `cut the spies by 0.1 and the recruits by 100`
            up, down = self.follows.find(w.UP), self.follows.find(w.DOWN)
        by = before.is_(w.BY) and (up or down or self.verb_word.is_(w.UP))
        if not (by or rising or falling) and (len(figures) > 1 or before.is_(w.TO)):
            return change(amount)
        if (falling or (down and by)) and amount <= present:
            return change(present - amount)
        if not (falling or down) and (rising or by or not present):
            return change(present + amount)
        link, article = [*self.beyond(figure), NO_WORD, NO_WORD][:2]
        part_of_it = link.is_(w.LITTLE) and link.meanings.keys() <= {w.LITTLE, w.FROM} and article.is_(w.THE, w.THEM)
        if falling or down or up or too or part_of_it:  # `200 of those recruits can go`
            other = present - amount if falling or down or part_of_it else present + amount
            raise Doubt(Refusal("order-total-or-change"), change(amount), *[change(other)] * (other >= 0))
        return change(amount)

    def _take_known_figures(self, read: Callable[[str], Amount], present: Amount) -> None:
        """`1000 instead of 500`, `400 on top of the 500`, `300 more, so 800`: all but one only repeat what is known."""
        figures: list[Word] = self.find(w.FIGURE)
        first, last = read(figures[0][w.FIGURE]), read(figures[-1][w.FIGURE])
        step = self.find(w.MORE, w.PLUS, w.ADD, w.UP) if last > present else self.find(w.FEWER, w.DOWN)
        if step and first == abs(last - present):
            self.claim([*figures[:-1], *self.find(w.MORE, w.PLUS, w.ADD, w.FEWER, w.BY)])
        elif not self.replaced(w.FIGURE) or len(self.find(w.FIGURE)) > 1:
            marked = self.find(w.MORE, w.ADD, w.FEWER) or self.before(figures[-1]).is_(w.TO)
            self.claim([word for word in reversed(figures) if marked and read(word[w.FIGURE]) == present][:1])
        if len(self.find(w.FIGURE)) > 1 and not self.find(w.MORE, w.ADD, w.FEWER):
            self.replaced(w.FIGURE, w.FROM)

    def replaced(self, kind: Kind[Meaning], *after: Kind[Any]) -> list[Meaning]:
        """What the order says that it takes the place of: `instead of France`, `not 500`."""
        found = []
        for word in self.find(kind):
            if (mark := self.before(word, w.TO, w.A, w.AGAINST)).is_(w.INSTEAD_OF, w.NOT, *after) or (
                (mark := self.after(word)).is_(w.NOT) and self.after(mark).is_(w.STOP, w.COMMA, w.PAUSE)
            ):
                self.claim([mark, word])
                found.append(word[kind])
        return found

    def left_over(self) -> list[Word]:
        """The first run of words that the order has no use for."""
        runs = groupby(self.words, lambda word: word in self.taken or _is_only(word, *w.IDLE, w.SEND))
        return next((list(run) for used, run in runs if not used), [])


def _is_only(word: Word, *kinds: Kind[Any]) -> bool:
    """Of one of these kinds, and not a ship too."""
    return word.is_(*kinds) and not word.is_(w.SHIP)
