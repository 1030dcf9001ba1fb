"""Ships that do not exist yet, each a name and a code: built in a turn, or bought for the starting fleet."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any

from rules.campaign.dockyard import Build
from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.entries import Entries, Path, cleared, work_path
from rules.campaign.language.scanning import NO_WORD, Word, among, has, joined, text_of
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.vocabulary import tokens
from rules.campaign.language.writing import Writer
from rules.campaign.ships import Design
from rules.campaign.ships.catalogue import fold_code
from rules.campaign.ships.proposal import fresh_name
from rules.refusals import Refusal

_ABOUT_THE_SHIP = (w.A, w.CALLED, w.CLASS, w.CLASSES, w.SHIPS)
"""These describe a ship, and so are no part of its name."""
_ABOUT_THE_ORDER = (w.MODEL, w.DOCKYARD, w.MORE, w.ADD, w.SAME, w.KEEP, w.UP)
_NO_NAME = (*w.IDLE, *_ABOUT_THE_SHIP, *_ABOUT_THE_ORDER, w.SEND, w.SWAP, w.INSTEAD)


def names_in(said: Statement) -> list[list[Word]]:
    """The words of each name. Before a colon and a code they are taken as typed, unless they describe the ship."""
    free = [word for word in said.words if word not in said.taken]
    colon = next((word for word in said.find(w.COLON) if not said.before(word).is_(w.CODE)), None)
    head = free[: free.index(colon)] if colon else []
    head = head[next((index for index, word in enumerate(head) if not word.is_(*w.JOINTS)), len(head)) :]
    if head and said.after(colon or head[0]).is_(w.CODE) and not any(map(_describes, head)) and not said.find(w.CALLED):
        return [said.claim(_without_article(run)) for run in _runs(said, head, w.COMMA)]
    if called := [word for word in said.find(w.CALLED) if not word.is_(w.SWAP)]:
        after = [word for word in free if word in said.beyond(called[0])]
        free = after if _trimmed(said, after) else free
    runs = _runs(said, free, w.COMMA, w.CODE, w.CALLED, w.OPEN, w.CLOSE, w.COLON, w.DASH, w.INSTEAD_OF)
    named = [_trimmed(said, run) for run in runs]
    named = [run for run in named if run and run[0].text[0].isupper()] or named
    return [said.claim(name) for run in named for name in _split_at_and(said, run) if name]


def _describes(word: Word) -> bool:
    return word.is_(w.CODE, w.CALLED) or (word.is_(*_ABOUT_THE_SHIP, w.SWAP, w.ADD, w.SEND) and not _is_proper(word))


def _runs(said: Statement, words: Sequence[Word], *between: Any) -> Iterator[list[Word]]:
    """Unbroken runs of words."""
    runs = groupby(said.words, lambda word: word in words and not word.is_(*between))
    return (list(run) for inside, run in runs if inside)


def _is_proper(word: Word) -> bool:
    shouted = word.text.isupper() and len(word.text) > 1
    return word.text[0].isupper() and not shouted and not word.text.startswith(("I ", "I'"))


def _without_article(name: list[Word]) -> list[Word]:
    """Or any other little word that is not meant as a part of the name."""
    while len(name) > 1 and name[0].is_(*w.IDLE) and name[0].text.islower() and name[1].space == " ":
        if name[0].is_(w.THE, w.FROM) and not _is_proper(name[1]):
            break
        name = name[1:]
    return name


def _trimmed(said: Statement, run: list[Word]) -> list[Word]:
    """From the first word that can begin a name to the last that can end one. Capitals, if any, show where it is."""

    def could_be(word: Word) -> bool:
        opens = [NO_WORD, *said.words][said.words.index(word)].is_(w.STOP, w.DOUBT, w.PAUSE)
        stressed = _is_proper(word) and len(word.text) > 1 and not (opens and word.is_(*_NO_NAME, w.YES, w.FIGURE))
        introduced = said.before(word).is_(w.CALLED) and len(word.text) > 4 and not word.is_(w.TO, w.FROM, w.THE, w.A)
        return word.text[0].isalnum() and (stressed or introduced or not word.meanings.keys() - {w.SHIP, w.NATION})

    ends = [word for word in run if could_be(word)]
    ends = [word for word in ends if word.text[0].isupper()] or ends
    if not ends:
        return []
    first, last = run.index(ends[0]), run.index(ends[-1])
    tail = takewhile(lambda word: word.space in ("-", "·") or word.text in tuple("123456789"), run[last + 1 :])
    return [*run[first : last + 1], *tail]


def _split_at_and(said: Statement, name: list[Word]) -> list[list[Word]]:
    """`Rayo and Trueno` is two ships if it is plain that two are wanted. Otherwise it is one, like Castilla y León."""
    cuts = among(name, w.AND)
    counted = any(word[w.FIGURE] == str(len(cuts) + 1) for word in said.find(w.FIGURE))
    if not cuts or not (counted or said.find(w.CLASSES) or len(said.find(w.CODE)) > 1):
        return [name]
    return [_trimmed(said, run) for run in _runs(said, name, w.AND)]


def is_unsure(said: Statement, name: Sequence[Word]) -> bool:
    """Nothing marks it as a name: in `build a nice 74e/1` it is none."""
    introduced = said.before(name[0], w.COLON, w.LITTLE).is_(w.CALLED) or said.after(name[-1]).is_(w.COLON)
    apart = said.after(name[-1]).is_(w.COMMA) and said.after(name[-1], w.COMMA).is_(w.A)  # `el san telmo, un 74e/1`
    introduced |= apart and said.words[said.words.index(name[0]) - 1].is_(w.THE)
    if has(name, w.AND) and not said.after(name[-1]).is_(w.COLON):
        return True
    described = any(word.is_(w.A) for word in said.words if word not in name) or not has(said.words, w.CODE, w.CALLED)
    if name[0].text[0].isupper() or (not described and has(said.beyond(name[-1]), w.COLON)):
        return False
    return any(word.is_(*_NO_NAME) for word in name if not word.is_(w.FROM, w.THE)) or (described and not introduced)


def take_odd_code(said: Statement, designs: Sequence[Design]) -> None:
    """A club's own catalogue may have codes of any shape, which are known by the colon before them."""
    for colon in said.find(w.COLON)[-1:] if not said.find(w.CODE) else ():
        tail = next((item.words for item in said.part(said.beyond(colon)).items()), [])
        if tail and fold_code(text_of(tail)) in [fold_code(design.code) for design in designs]:
            start = said.words.index(tail[0])
            said.words[start : start + len(tail)] = [joined(tail, {w.CODE: text_of(tail)})]


def take_description(said: Statement, count: int) -> None:
    said.take(*_ABOUT_THE_SHIP, *_ABOUT_THE_ORDER, w.MOVE)
    said.claim([word for word in said.find(w.FIGURE) if word[w.FIGURE] == str(count)])


def being_built(context: Context, said: Statement) -> dict[Path, list[Word]]:
    """The ships ordered this turn that a sentence names, with the words that name each."""
    found = {}
    for path in cleared(context.entries, "works", "build"):
        name = set(tokens(context.entries[path].name))
        words = [word for word in said.words if word not in said.taken and set(tokens(word.text) or [""]) <= name]
        if any(not word.is_(*w.IDLE) for word in words):
            found[path] = words
    return found


def _build(context: Context, said: Statement) -> Entries:
    said.take_verb("buy", "transfer")
    swapping, earlier = said.take(w.SWAP), being_built(context, said)
    changes = _given_up(said, earlier, swapping=bool(swapping))
    said.replaced(w.FIGURE)
    said.replaced(w.CODE, *[w.FROM] * (len(said.find(w.CODE)) > 1 and bool(swapping)))
    designs = _designs(context, said)
    besides = has(said.words, w.MORE, w.ADD, w.TOO, w.ALONGSIDE)
    remodelled = len(earlier) == len(designs) == 1 and not (changes or said.verb_word.verbs)
    remodelled &= not (besides or said.find(w.CALLED, w.COLON))
    names = [said.claim(words) for words in earlier.values()] if remodelled else names_in(said)
    renaming = (said.find(w.CALLED, w.SAME) or has(swapping, w.CALLED)) and (swapping or said.find(w.INSTEAD))
    take_description(said, len(names))
    said.take(w.CODE)
    ordered = [context.entries[path] for path in cleared(context.entries, "works", "build")]
    changing = swapping or (said.verb_word is NO_WORD and not besides)
    called = [text_of(name) for name in names] or [work.name for work in ordered if changing and len(ordered) == 1]
    if renaming and not (changes or designs) and len(called) == len(ordered) == 1:
        changes[work_path(ordered[0])] = None
    if len(changes) == len(called) == 1:
        former = [_coded(context, context.entries[path].code, ()) for path in changes]
        designs = former if not designs or (said.verb_word is NO_WORD and former[0][0] in designs[0]) else designs
    known = {tokens(work.name): work.name for work in ordered}
    just_one = [said.after(word).is_(w.CODE) for word in among(said.words, w.A)] == [True]
    if len(designs) == 1 and len(called) > 1 and designs[0] and (just_one or known.keys() & map(tokens, called)):
        raise Doubt(Refusal("order-ship-name", name=called[-1]), changes | _ordered(called[-1], designs[0][0]))
    if len(designs) == 1:
        designs *= max(1, len(called))
    if len(designs) != len(called) or not called or any(len(choice) != 1 for choice in designs):
        raise _incomplete(context, called, designs, changes)
    for name, (design,) in zip(called, designs, strict=True):
        changes |= _ordered(known.get(tokens(name), name), design)
    if any(is_unsure(said, name) for name in names if tokens(text_of(name)) not in known):
        raise Doubt(Refusal("order-ship-name", name=called[0]), changes)
    return changes


def _given_up(said: Statement, earlier: dict[Path, list[Word]], *, swapping: bool) -> Entries:
    """A ship that is already ordered may be named as the one to replace, or only in passing."""
    changes: Entries = {}
    for path, words in earlier.items():
        link, other = said.before(words[0], w.FROM, w.TO), [word for word in said.words if word not in words]
        renamed = has(said.beyond(words[-1]), w.CALLED) and not (said.find(w.CODE, w.MORE) or said.verb_word.verbs)
        if (mark := said.before(words[0])).is_(w.INSTEAD_OF, w.NOT):
            changes[path] = None
            said.claim([mark, *words])
        elif said.find(w.MORE) and said.find(w.CALLED) and not swapping:
            said.claim(words)  # `another like the Rayo, called Trueno`
        elif (swapping or renamed) and any(not word.meanings.keys() - {w.SHIP} for word in other):
            changes[path] = None  # `swap Rayo for Trueno`
            said.claim(words)
        elif link.is_(w.TOO, w.KEEP, w.ALONGSIDE) or (link.is_(w.AND, w.SAME) and said.find(w.A, w.CALLED)):
            said.claim(words)  # `As well as Rayo, build another`
    return changes


def _designs(context: Context, said: Statement) -> list[list[Design]]:
    """For each code, or failing any for the guns or the class, the designs that it could be."""
    nation, catalogue = context.view.nation.name, context.catalogue
    usable = [design for design in catalogue.of(nation) if design.limit != 0]
    take_odd_code(said, usable)
    if codes := said.find(w.CODE):
        guns = {str(design.guns) for design in usable}
        ratings = [word for word in said.find(w.FIGURE) if word.space and word[w.FIGURE] in guns]
        said.claim([word for word in ratings if said.before(word).is_(*w.IDLE, w.VERB, w.CLASS, w.SEND, w.SWAP)])
        return [_coded(context, code[w.CODE], usable) for code in codes]
    for word in said.find(w.FIGURE):
        if rated := [design for design in usable if str(design.guns) == word[w.FIGURE]]:
            said.taken.add(word)
            return [rated]
    return [[design for design in usable if design.rate in word[w.CLASS]] for word in said.find(w.CLASS)[:1]]


def _coded(context: Context, code: str, usable: Sequence[Design]) -> list[Design]:
    begun = [design for design in usable if fold_code(design.code).partition("/")[0] == fold_code(code)]
    plural = [design for design in usable if f"{fold_code(design.code)}s" == fold_code(code)]
    return begun or plural or [context.catalogue.design(context.view.nation.name, code)]


def _incomplete(context: Context, names: Sequence[str], designs: Sequence[list[Design]], changes: Entries) -> Doubt:
    nation = context.view.nation
    choices = designs[0] if designs else [one for one in context.catalogue.of(nation.name) if one.limit is None]
    taken = [ship.name for ship in nation.navy.ships.values()]
    taken += [context.entries[path].name for path in cleared(context.entries, "works", "build")]
    named = [(names[0] if names else fresh_name(context.catalogue, design, taken), design) for design in choices]
    likely = [changes | _ordered(*one) for one in named if len(names) < 2]
    return Doubt(Refusal("order-build-what", named=bool(names)), *likely)


def _ordered(name: str, design: Design) -> Entries:
    work = Build(name=name, code=design.code)
    return {work_path(work): work}


def _write(writer: Writer, verb: str, path: Path, work: Build) -> str:
    return f"{writer.verb(verb)} {work.name}: {work.code}"


def _has_a_code(said: Statement) -> bool:
    if any("buy" in word.verbs for word in said.words) and not said.find(w.A):
        return False  # a line of the starting list, sent too late
    rated = any(said.before(word).is_(w.A) for word in said.find(w.FIGURE) if len(word.text) < 4)
    if said.find(w.CODE) or (said.find(w.MORE) and said.find(w.CALLED)):
        return True
    renamed = said.find(w.SWAP, w.CALLED) and said.find(w.CALLED, w.TO, w.WITH, w.LITTLE)
    other = said.find(w.SHIP, w.VERB, w.NATION, w.CLASSES, w.CANCEL, w.REMOVE)
    return bool((rated and said.find(w.CALLED, w.INSTEAD, w.SWAP)) or (renamed and not other))


ORDERS = (Order("build", Group.DOCKYARD, ("works.build",), _build, _write, Form.NAMES, implied=_has_a_code),)
