"""A line as words, each with all that it could mean. Which of those it does mean is for the order to say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

import snowballstemmer

from rules.campaign.language import words as w
from rules.campaign.language.names import MOST_WORDS, Roster, damage, nation_begun_by, nation_vocabulary
from rules.campaign.language.vocabulary import ANY_FORM, Kind, Meaning, Vocabulary, level
from rules.languages import LANGUAGES, spellings, word_file

Meanings = dict[Kind[Any], Any]
Lexicon = dict[tuple[str, ...], Meanings]
_Letters = dict[str, Kind[Any]]

LONGEST_PHRASE = 8

_TOKEN = re.compile(
    r"(?P<player><@!?\d+>|(?<!\w)@\w+(?:\.\w+)*|\d{15,20}(?!\d))"
    r"|(?P<code>\d{1,3}[a-z] ?/ ?\w+|\d{2,3}(?P<letter>[a-z])\b)"
    r"|(?P<number># ?\d{1,6}(?!\d))"
    r"|(?P<ordinal>\d[a-z]{1,2}\b)"
    r"|(?P<figure>(?:(?<![^ :(])-)?(?:\d{1,3} \d{3}(?!\d|[.,]\d)|(?:(?<![\w)])[.,'])?\d+(?:[.,']\d+)*))"
    r"|(?P<word>[^\W\d_]+|[\U0001f1e6-\U0001f1ff]{2}|[&?])"
    r"|(?P<within>(?<=[^\W\d_])['-](?=[^\W\d_])|(?<=l)·(?=l))"
    r"|(?P<mark>[-=]?>|\S)"
)
_SIGN = re.compile(r"(?<![\w)])-(?=[^\W\d_]|#)")
_MARKS: dict[str, Kind[bool]] = {
    ",": w.COMMA,
    ":": w.COLON,
    "+": w.PLUS,
    "%": w.PER_CENT,
    "?": w.DOUBT,
    "¿": w.DOUBT,
    **dict.fromkeys(".;!…", w.STOP),
    **dict.fromkeys("/|–—·", w.PAUSE),
    **dict.fromkeys("([", w.OPEN),
    **dict.fromkeys(")]", w.CLOSE),
    **dict.fromkeys(("→", "->", "=>", ">"), w.TO),
}
_JOINED_THEM = spellings("campaign")["plural_endings"]
_NEVER_A_SHIP = (w.AND, w.WITH, w.FROM, w.TO, w.THE, w.A, w.REST, w.ALL, w.NONE, w.PORT, w.SPARS)
_NEVER_AFTER_A_SUBJECT = (w.THE, w.A, w.SHIP, w.NATION, w.FIGURE, w.CLASS, w.CLASSES, w.REST, w.ALL)
"""These tell the `i` that joins two things from the `I` that says nothing."""
_THINGS = (w.REPAIRS, w.SOLDIERS, w.MEN, w.PIECES, w.DECKS, w.PLACES, w.ATTITUDES, w.READY, w.YES)
"""A ship with such a name has to be written with its capital."""
_AFTER_A_NAME = (*w.JOINTS, *w.MARKS, w.VERB, w.SHIP, w.FIGURE, w.CODE, w.PLAYER, w.TO, w.PLUS, w.REPAIRS)
_BEFORE_A_NAME = (
    *(w.COMMA, w.AND, *w.MARKS, w.VERB, *w.EDITS, w.SEND, w.KEEP, w.SHIP, w.NATION, w.NATION_IS, w.FIGURE, w.PLAYER),
    *(w.THE, w.WITH, w.TO, w.FROM, w.AGAINST, w.PLUS, w.MINUS, w.EXCEPT, w.NOT, w.INSTEAD_OF, w.ONLY),
)


@dataclass(eq=False)
class Word:
    """Or a phrase, a name, a figure or a mark."""

    text: str
    line: int
    space: str = " "
    """What was typed before it."""
    meanings: Meanings = field(default_factory=dict)
    read_as: str = ""
    """The right spelling, if it was a slip."""

    def is_(self, *kinds: Kind[Any]) -> bool:
        return not self.meanings.keys().isdisjoint(kinds)

    def __getitem__(self, kind: Kind[Meaning]) -> Meaning:
        meaning: Meaning = self.meanings[kind]
        return meaning

    @property
    def verbs(self) -> tuple[str, ...]:
        """The orders that it could name."""
        return tuple(self.meanings.get(w.VERB, ()))


NO_WORD = Word("", 0, meanings={w.STOP: True})
"""What lies before the first word and after the last."""


def has(words: Iterable[Word], *kinds: Kind[Any]) -> bool:
    return any(word.is_(*kinds) for word in words)


def among(words: Iterable[Word], *kinds: Kind[Any]) -> list[Word]:
    return [word for word in words if word.is_(*kinds)]


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.space + word.text for word in words).strip()


def scan(text: str, line: int, roster: Roster, nations: Sequence[str]) -> list[Word]:
    """The longest phrase or name wins; where two are equally long, the word has both meanings."""
    found = _tokens(text, line)
    keys = tuple(level(word.text) for word in found)
    words, start = [], 0
    while start < len(found):
        room = 1 if found[start].space == "-" else MOST_WORDS  # the `lo` of `treu-lo de` begins no phrase
        size, meanings = _longest(keys[start : start + room], roster, _lexicon(tuple(nations)))
        words.append(joined(found[start : start + size], meanings or found[start].meanings))
        start += size
    words = list(_with_ships_whole(_with_numbers_whole(_with_strange_names_whole(words, roster)), roster))
    words = _with_ratings_whole(words, roster)
    for word in (word for word in words if word.is_(w.WRECK)):
        damaged = tuple(number for number, ship in roster.ships.items() if damage(ship))
        named = any(one.meanings.get(w.SHIP) == damaged for one in words)
        word.meanings = {w.LITTLE: True} if named else {w.SHIP: damaged, w.WRECK: True} if damaged else {}
    for before, word, after in zip([NO_WORD, *words], words, [*words[1:], NO_WORD], strict=False):
        _settle(before, word, after, roster, nations)
        if word.is_(w.ADD) and word.is_(w.AND):  # `plus` may begin another order
            ahead = words[words.index(word) :][:5]
            another = has(ahead, w.VERB, w.SOLDIERS, w.CODE) and not has(ahead[:3], w.SHIP, w.REST, w.CLASSES)
            del word.meanings[w.ADD if another and not before.is_(w.STOP, w.VERB, w.COLON) else w.AND]
        elif word.is_(w.AND) and after.is_(*_NEVER_AFTER_A_SUBJECT):
            word.meanings.pop(w.LITTLE, None)
        elif word.is_(w.HER, w.LATTER) and not before.is_(w.VERB, w.FROM, w.TO) and (ships := _listed_as(words, word)):
            word.meanings = {w.SHIP: ships}
        elif word.is_(w.EXCEPT) and before.is_(w.ALL, w.REST) and after.is_(w.NATION, w.SHIP, w.THE):
            word.meanings = {w.EXCEPT: True}  # the `but` of `all but Diana` begins no other order
        elif word.is_(w.READY) and word.is_(w.ONLY, w.LITTLE) and _closes_an_order(words, word, after):
            del word.meanings[w.READY]
        elif word.is_(w.FLEETS) and has(words, w.MUTUAL) and among(words, w.SHIP) == [word] and word.text.islower():
            del word.meanings[w.SHIP]  # `swap the attack and the defence`
        elif word.is_(w.INSTEAD_OF) and after.verbs and not (after.is_(w.SHIP) and after.text.istitle()):
            word.meanings |= {w.THEN: True, w.NOT: True}  # `instead of building Rayo` takes that order back
    return words


def _closes_an_order(words: list[Word], word: Word, after: Word) -> bool:
    """`Defend with Medea and nothing else` does not end the turn."""
    last = next((one for one in reversed(words[: words.index(word)]) if not one.is_(w.AND, w.COMMA)), NO_WORD)
    return last.is_(w.SHIP) or (not last.is_(*w.IDLE, w.READY) and after.is_(*w.JOINTS))


def _listed_as(words: list[Word], pronoun: Word) -> tuple[int, ...]:
    """In `she and Bahama attack` and `the latter as scout`, the ship that was named last."""
    at = words.index(pronoun)
    later = [word for word in words[at + 1 :] if not word.is_(w.THE)]
    listed = pronoun.is_(w.LATTER) or (has(later[:1], w.COMMA, w.AND) and has(later[1:2], w.SHIP))
    return next((word[w.SHIP] for word in reversed(words[:at]) if listed and word.is_(w.SHIP) and not word.verbs), ())


def _settle(before: Word, word: Word, after: Word, roster: Roster, nations: Sequence[str]) -> None:
    """Part of a word is a ship or a nation only where one belongs, and a little word only if alone in a list."""
    alone = before.is_(w.COMMA, w.COLON) and after.is_(w.COMMA, w.STOP)
    in_place = before.is_(*_BEFORE_A_NAME) or (before.is_(w.STOP) and after.is_(*_AFTER_A_NAME))
    if alone and word.is_(*w.IDLE) and (ships := word.meanings.get(w.SHIP) or roster.begun_by(word.text)):
        word.meanings = {w.SHIP: ships}
    elif word.is_(w.SHIP) and word.verbs and not _languages(before.text) & _languages(word.text):
        word.meanings = {w.SHIP: word[w.SHIP]}  # `pon al Defence`
    elif word.is_(*_NEVER_A_SHIP) or (word.text.islower() and word.is_(*_THINGS)):
        word.meanings.pop(w.SHIP, None)
    elif word.is_(w.SHIP) and word.text.isalpha() and not (in_place or roster.have_the_word(word.text)):
        del word.meanings[w.SHIP]  # the `tan` of `tan sola` is no Montañés
    elif not word.meanings and in_place and (nation := nation_begun_by(word.text, nations)):
        word.meanings[w.NATION] = nation


@lru_cache(maxsize=256)
def _languages(text: str) -> frozenset[str]:
    """Those in which it is a verb, an article or a preposition; all, if it is none."""
    kinds: tuple[Vocabulary[Any], ...] = (w.VERB, w.THE, w.TO, w.FROM, w.WITH)
    lists = ((language, one) for kind in kinds for language in LANGUAGES for one in kind.spellings[language].values())
    return frozenset({language for language, phrases in lists if text.lower() in phrases} or LANGUAGES)


def joined(words: Sequence[Word], meanings: Meanings) -> Word:
    text = words[0].text + "".join(word.space + word.text for word in words[1:])
    return Word(text, words[0].line, words[0].space, dict(meanings))


def is_known(text: str, nations: Sequence[str] = ()) -> bool:
    """Whether this is a word or a phrase of the order language."""
    return _keys(text) in _lexicon(tuple(nations))


def _tokens(text: str, line: int) -> list[Word]:
    words: list[Word] = []
    levelled, end, start = level(text), 0, 0
    while match := _TOKEN.search(levelled, start):
        kind, start = match.lastgroup, match.end()
        if kind == "within":
            continue
        if _has_a_unit(match):
            kind, start = "figure", match.start() + len(match[0].rstrip("abcdefghijklmnopqrstuvwxyz"))
        typed = text[match.start() : start]
        meanings = _as_typed(kind, typed, glued=bool(_SIGN.match(levelled, match.start())))
        meanings |= {w.PAUSE: True} if typed in "-+" and levelled[start : start + 1] == " " else {}
        words.append(Word(typed, line, text[end : match.start()] if words else " ", meanings))
        end = start
    return words


def _has_a_unit(match: re.Match[str]) -> bool:
    """`150m`, `32c` and `2k` are a figure and a word, but `136e` is a code and `1st` a word."""
    if match["ordinal"]:
        return not any(decks.start(match[0])[0] for decks in (w.ORDINAL, w.DECKS))
    units: tuple[Vocabulary[Any], ...] = (w.METRES, w.PIECES, w.POINTS, w.MULTIPLES, w.CALIBRE)
    return bool(match["letter"]) and any(unit.whole(match["letter"]) for unit in units)


def _as_typed(kind: str | None, typed: str, *, glued: bool) -> Meanings:
    match kind:
        case "player":
            return {w.PLAYER: f"<@{typed.strip('<@!>')}>" if typed.strip("<@!>").isdecimal() else typed}
        case "code":
            return {w.CODE: typed}
        case "figure":
            return {w.FIGURE: typed}
        case "mark":
            return {w.MINUS if glued else _MARKS.get(typed, w.DASH): True}
    return {w.DOUBT: True} if typed == "?" else {}


def _longest(keys: tuple[str, ...], roster: Roster, lexicon: Lexicon) -> tuple[int, Meanings]:
    size, meanings = _phrase(keys, (keys[0],), lexicon)
    whole, ships = roster.named_first(keys)
    if whole and whole >= size:
        return whole, (meanings if whole == size else {}) | {w.SHIP: ships}
    part, ships = roster.abbreviated_first(keys, lambda key: (key,) in lexicon)
    if part > size:
        return part, {w.SHIP: ships}
    inflected, other_form = _phrase(keys, _stems(keys[0]), lexicon)
    size, meanings = (inflected, other_form) if inflected > size else (size or 1, meanings)
    pronoun = (w.VERB in meanings or w.SEND in meanings) and keys[0].endswith(_JOINED_THEM)
    return size, meanings | ({w.THEM: True} if pronoun else {})


def _phrase(keys: tuple[str, ...], firsts: Sequence[str], lexicon: Lexicon) -> tuple[int, Meanings]:
    for size in range(min(len(keys), LONGEST_PHRASE), 0, -1):
        meanings: Meanings = {}
        for first in firsts:
            _add(meanings, lexicon.get((first, *keys[1:size]), {}))
        if meanings:
            return size, meanings
    return 0, {}


def _add(meanings: Meanings, more: Meanings) -> None:
    """A word may be the verb of two orders."""
    verbs = tuple(dict.fromkeys((*meanings.get(w.VERB, ()), *more.get(w.VERB, ()))))
    meanings.update(more | ({w.VERB: verbs} if verbs else {}))


def _keys(phrase: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+|[\U0001f1e6-\U0001f1ff]{2}|&", level(phrase.replace(ANY_FORM, ""))))


@lru_cache(maxsize=16)
def _lexicon(nations: tuple[str, ...]) -> Lexicon:
    lexicon = {keys: dict(meanings) for keys, meanings in _common_words().items()}
    for phrase, nation in nation_vocabulary(nations).meanings.items():
        lexicon.setdefault(_keys(phrase), {})[w.NATION] = nation
    return lexicon


@cache
def _common_words() -> Lexicon:
    lexicon: Lexicon = {}
    for vocabulary in (one for one in vars(w).values() if isinstance(one, Vocabulary) and one not in (w.HELP, w.UNDO)):
        for language, listed in vocabulary.spellings.items():
            for meaning, phrase in ((one, phrase) for one in listed for phrase in listed[one]):
                first, *others = _keys(phrase)
                for form in (first, _stem(first, language), f"{language}:{first}") if ANY_FORM in phrase else (first,):
                    given: Meanings = {vocabulary: (meaning,) if vocabulary is w.VERB else meaning}
                    _add(lexicon.setdefault((form, *others), {}), given)
    return lexicon


@lru_cache(maxsize=4096)
def _stems(key: str) -> tuple[str, ...]:
    """In each language; also without a pronoun that is joined to it, as in "quítale"."""
    return tuple(
        stem
        for language in (LANGUAGES if key.isalpha() else ())
        for ending in ("", *word_file(language)["campaign"]["endings"])
        if key.endswith(ending) and len(key) - len(ending) > 3
        if (stem := _stem(key.removesuffix(ending), language)) != f"{language}:{key}"  # "apart" is no form of "apartar"
    )


@lru_cache(maxsize=4096)
def _stem(key: str, language: str) -> str:
    return f"{language}:{snowballstemmer.stemmer(word_file(language)['campaign']['stemmer']).stemWord(key)}"


def _with_strange_names_whole(words: list[Word], roster: Roster) -> list[Word]:
    """`San Telmo` is no ship of ours, though `San` alone would be."""
    whole: list[Word] = []
    for word in words:
        last = whole[-1] if whole else NO_WORD
        partial = last.meanings.keys() == {w.SHIP} and not roster.called(last.text)
        saint = partial and level(roster.ships[last[w.SHIP][0]].name)[:6].startswith(level(last.text) + " ")
        if partial and not word.meanings and word.text.isalpha() and (word.text[0].isupper() or saint):
            whole[-1] = joined([last, word], {})
        else:
            whole.append(word)
    return whole


def _with_numbers_whole(words: list[Word]) -> list[Word]:
    """`two thousand five hundred`, `mil quinientos` and `1.5k` are one figure each."""
    whole: list[Word] = []
    start = 0
    while start < len(words):
        size, value = _number(words[start : start + LONGEST_PHRASE])
        counted = has(words[start + 1 : start + 2], w.POINTS, w.WAVES, w.SHIPS, w.CLASS, w.CLASSES, w.SPARS, w.CODE)
        tenths = any(word.is_(w.MULTIPLES) and word[w.MULTIPLES] < 1 for word in words[:start])
        if size < 2 and tenths and 1 <= value < 10 and words[start - 1].is_(w.MORE, w.AND) and not counted:
            size, value = 1, value / (1 if " " in words[start].text else 10)  # `3 tenths on spies and 2 on security`
        after_a_word = start > 0 and not (words[start - 1].meanings.keys() - {w.LITTLE, w.THE, w.THEM, w.A})
        after_a_word |= has(words[:start][-2:-1], w.THE) and words[start - 1].is_(w.NATION) and start + 1 < len(words)
        if size == value == 1 and " " not in words[start].text and after_a_word and not counted:
            words[start].meanings, size = {w.LITTLE: True}, 0  # `the weak one`
        figure = {w.FIGURE: f"{value.normalize():f}"}
        whole.append(joined(words[start : start + size], figure) if size else words[start])
        start += size or 1
    return whole


def _number(words: list[Word]) -> tuple[int, Decimal]:
    size, thousands, units, room = 0, Decimal(0), Decimal(0), Decimal("Infinity")
    for index, word in enumerate(words):
        if word.is_(w.MULTIPLES) and (word[w.MULTIPLES] < 1000 or not thousands):
            room, units = word[w.MULTIPLES], (units or 1) * word[w.MULTIPLES]
            thousands, units = (units, Decimal(0)) if room == 1000 else (thousands, units)
        elif word.is_(w.NUMBERS) and (not index or 1 <= word[w.NUMBERS] < room) and not word.is_(w.SHIP):
            units += word[w.NUMBERS]
            room = Decimal(10) ** word[w.NUMBERS].adjusted()
        elif not index and word.is_(w.FIGURE) and re.fullmatch(r"\d{1,3}(?:[.,]\d)?", word.text):
            units, room = Decimal(word.text.replace(",", ".")), Decimal(0)
            continue
        elif size and word.is_(w.AND):
            continue
        else:
            break
        size = index + 1
    return size, thousands + units


def _with_ratings_whole(words: list[Word], roster: Roster) -> list[Word]:
    """`the 74s` and `los dos navíos de 74 cañones` are the ships that have so many guns."""
    kinds: _Letters = {"s": w.CLASSES, "d": w.FROM, "g": w.MODEL, "9": w.FIGURE, "m": w.SHIPS}
    kinds |= {"h": w.MEN, "i": w.SOLDIERS}

    def guns_of(word: Word) -> str:
        return word[w.FIGURE] if word.is_(w.FIGURE) else word.text.removesuffix("s")

    def letter(word: Word) -> str:
        plural = word.text[-1] in "sS" or word.is_(w.BOTH)
        if guns_of(word) in roster.ratings:
            return "R" if plural else "r"
        return "T" if word.is_(w.THE) and plural else next((s for s in kinds if word.is_(kinds[s])), "?")

    shape = "".join(map(letter, words))
    for match in reversed(list(re.finditer(r"(?:(?<=T)|(?<=T9))[sm]?d?rg?(?![hi])|R|rgm", shape))):
        named = words[match.start() : match.end()]
        guns = next(int(guns) for guns in map(guns_of, named) if guns in roster.ratings)
        words[match.start() : match.end()] = [joined(named, {w.CLASSES: (guns,)})]
    return words


def _with_ships_whole(words: list[Word], roster: Roster) -> Iterator[Word]:
    """A ship's number or its guns, written beside its name, tell it from its namesakes."""
    start = 0
    while start < len(words):
        size, ships = _ship(words[start : start + LONGEST_PHRASE], roster)
        plain = size == 1 and words[start].is_(w.SHIP)
        yield words[start] if plain or not size else joined(words[start : start + size], {w.SHIP: ships})
        start += size or 1


def _ship(words: list[Word], roster: Roster) -> tuple[int, tuple[int, ...]]:
    """Each word stands as one letter, so that a pattern can say what belongs to the ship."""
    kinds: _Letters = {"s": w.SHIP, "9": w.FIGURE, "c": w.CODE, "(": w.OPEN, ")": w.CLOSE, "g": w.PIECES, "d": w.FROM}
    shape = "".join("#" if _is_number(one) else next((s for s in kinds if one.is_(kinds[s])), "?") for one in words)
    match = re.match(r"(#s|s(?:#|\(#\))|#|s)(\([9c]g?\)|d?9g?)?", shape)
    if not match:
        return 0, ()
    named, ships = words[: match.end(1)], set(roster.ships)
    for word in named:
        ships &= {int(level(word.text[1:]))} if _is_number(word) else set(word.meanings.get(w.SHIP, ships))
    figures = [re.sub(r"\D.*", "", one.text) for one in words[match.end(1) : match.end()] if one.text[0].isdecimal()]
    rated = {ship for ship in ships if figures == [str(roster.ships[ship].design.guns)]}
    if rated or (match[2] and match[2][0] == "(" and figures[0] in roster.ratings):
        return match.end(), tuple(sorted(rated))
    return match.end(1), tuple(sorted(ships))


def _is_number(word: Word) -> bool:
    return word.text[0] == "#" and len(word.text) > 1
