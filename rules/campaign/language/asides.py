"""Remarks beside an order, such as "sorry I'm late". One with nothing of the game in it is listed as passed over."""

from collections.abc import Iterator, Sequence

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Form, Group
from rules.campaign.language.names import Roster
from rules.campaign.language.scanning import NO_WORD, Word, among, has
from rules.campaign.language.slips import command_like, is_on_order, ship_like
from rules.campaign.language.table import ORDERS

_OF_THE_GAME = (
    *(w.FIGURE, w.CODE, w.PLAYER, w.REST, w.CLASSES, w.REPAIRS, w.DECKS, w.SOLDIERS, w.CALLED, w.FREE_TEXT),
    *(w.CANCEL, w.REMOVE, w.ADD, w.SWAP, w.INSTEAD_OF, w.TIMES, w.NOT_READY, w.DOUBT, w.COLON),
)
_LONGEST_NAME = 4
_BREAKS = (w.COMMA, w.STOP, w.PAUSE, w.BECAUSE)


def without_asides(words: list[Word], roster: Roster, own: str) -> tuple[list[Word], list[list[Word]]]:
    """The words of a line that may be orders, and its asides."""
    kept: list[Word] = []
    asides = []
    orders = [ORDERS[verb] for word in words for verb in word.verbs]
    if any(order.form & Form.FREE_TEXT for order in orders) and has(words, w.COLON):
        return words, []
    for slip in _corrected(words):
        words = [word for word in words if word not in slip]
        asides.append(slip)
    about_nations = has(words, w.AGAINST) or any(order.name in ("attack", "target", "spies") for order in orders)
    sent = has(words, w.SEND) and has(words, w.SHIPS) and len(rivals_in(words, own)) > 1
    about_nations |= (has(words, w.SHIP) or sent) and not _has_an_order(words)
    for stretch in stretches(words):
        later = words[words.index(stretch[-1]) + 1 :]
        ships = [word for word in stretch if word.is_(w.SHIP) and not (word.verbs and word.text.islower())]
        idle = _says_nothing(stretch) or _puts_off_a_repair(stretch, words) or _rejects_a_figure(stretch, words)
        idle = idle or bool(later and _asks_nothing(stretch)) or (not kept and _is_an_opening(stretch, later))
        idle = idle and (about_nations or not rivals_in(stretch, own)) and (not ships or _lacks_its_ships(later))
        reason = any(map(_is_so, later[:2]))
        if _tells_of_others(stretch, reason=reason) or (idle and not _may_be_a_slip(stretch, kept, later, roster)):
            asides.append(stretch[stretch[0].is_(w.COMMA, w.STOP, w.PAUSE) :])
            kept += [word for word in stretch if word in ships or (word is stretch[0] and word.is_(w.STOP))]
        else:
            kept += stretch
    return (kept, asides) if any(not word.is_(*w.IDLE) for word in kept) or len(words) > 3 else (words, [])


def rivals_in(words: Sequence[Word], own: str) -> list[Word]:
    return [word for word in among(words, w.NATION) if word[w.NATION] != own]


def _corrected(words: list[Word]) -> Iterator[list[Word]]:
    """The `700, sorry, I mean` of `700, sorry, I mean 600`."""
    spoken = [word for word in words if not word.is_(w.COMMA, w.THE, w.PAUSE, w.STOP, w.TO, w.CORRECTION)]
    for one, other, following in zip(spoken, spoken[1:], [*spoken[2:], NO_WORD], strict=False):
        slip = words[words.index(one) : words.index(other)]
        alike = any(one.is_(kind) and other.is_(kind) for kind in (w.FIGURE, w.NATION, w.SHIP, w.CODE))
        new_order = has(slip, w.SHIP, w.STOP) and not following.is_(w.STOP, w.AND, w.SHIP)  # `. Sorry, Medea defends`
        if alike and not new_order and has(slip, w.CORRECTION):
            yield slip


def stretches(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Each begins at a break. A word such as "because" is one only after a word that could end an order."""
    stretch: list[Word] = []
    for word, following in zip(words, [*words[1:], NO_WORD], strict=False):
        strange = any(not one.meanings for one in stretch) and not has(stretch, w.SHIP, w.VERB, w.CODE, w.CALLED)
        last = stretch[-1] if stretch else NO_WORD
        explains = word.is_(w.BECAUSE) and (strange or _is_so(word) or not last.is_(*_BREAKS, w.LITTLE, w.NOT))
        complete = (strange and len(stretch) > 3) or last.is_(w.SAME) or (word.is_(w.AND) and _changes_nothing(stretch))
        explains |= len(stretch) > 1 and word.is_(w.AND, w.THEN) and complete
        explains |= word.is_(w.THEN) and following.is_(w.KEEP, w.CANCEL)
        labelled = word.is_(w.COLON) and not has(stretch, w.VERB, w.SHIP, w.CODE, w.FIGURE)
        if stretch and (explains or labelled or last.text == "?" or word.is_(w.COMMA, w.STOP, w.PAUSE)):
            yield stretch
            stretch = []
        stretch.append(word)
    if stretch:
        yield stretch


def _is_so(word: Word) -> bool:
    return word.is_(w.BECAUSE) and word.is_(w.THEN)


def _says_nothing(stretch: Sequence[Word]) -> bool:
    """`I don't trust them` and `nothing from me` say nothing, but `better not` does."""
    if _changes_nothing(stretch):
        return True
    if not has(stretch, w.SHIP) and has(stretch, w.READY):
        return False
    if any(word.is_(*_OF_THE_GAME) or _is_a_verb(word) for word in stretch) or stretch[-1].is_(w.NOT):
        return False
    if any(not word.meanings for word in stretch):
        return not any(word.is_(w.TURN, w.HEADING) for word in stretch[-3:] if not word.is_(w.SHIPS))
    formula = any(word.is_(w.GREETING) or (word.is_(w.NONE) and not word.is_(w.NOT)) for word in stretch)
    idle = [word for word in stretch if word.is_(*w.IDLE, w.NOT, w.NONE, w.ALL)]
    return formula and len(idle) == len(stretch) > 1 and not all(word.is_(*w.IDLE) for word in stretch)


def _tells_of_others(stretch: Sequence[Word], *, reason: bool) -> bool:
    """`Someone is spying on us`, `the French are going to attack`: the verb is not the captain's."""
    verb = next((at for at, word in enumerate(stretch) if word.verbs), len(stretch))
    subject = [word for word in stretch[:verb] if not word.is_(w.LITTLE, w.THE, *_BREAKS) or word.is_(w.SOMEONE)]
    if not subject or has(stretch, *w.NAMED, *w.EDITS, w.COLON, w.READY, w.NOT_READY, w.ALL):
        return False
    if verb == len(stretch):  # `Britain worries me`
        plain = not any(word.meanings or command_like(word) for word in subject[1:])
        return subject[0].is_(w.NATION) and plain and bool(subject[1:] or reason)
    acts = subject[0].is_(w.SOMEONE) or (subject[0].is_(w.NATION) and subject[0] is not stretch[verb - 1])
    return acts and (reason or has(stretch, w.US)) and bool({"attack", "spies"} & {*stretch[verb].verbs})


def _asks_nothing(stretch: Sequence[Word]) -> bool:
    """`¿Qué tal?` or `how are you?`, before the order."""
    spoken = [word for word in stretch if word.meanings and word.text not in "¿?"]
    return stretch[-1].text == "?" and all(word.is_(*w.IDLE, w.QUESTION, w.ALL) for word in spoken)


def _is_an_opening(stretch: Sequence[Word], later: Sequence[Word]) -> bool:
    """A first sentence or a label with nothing in it to order: `Nobody is getting into my harbour!`, `Full orders:`"""
    label = stretch[-1].meanings.keys() == {w.HEADING}
    empty = not has(stretch, *_OF_THE_GAME, w.VERB, w.SHIP, w.READY, w.CLASS, *[w.ALL] * (not label))
    ended = bool(later) and later[0].is_(w.STOP, w.COLON) and any(map(_is_a_verb, later))
    return empty and ended and (label or len(stretch) > 2)


def _puts_off_a_repair(stretch: Sequence[Word], words: Sequence[Word]) -> bool:
    """`The hull can wait`, beside the repair of another part."""
    others = [word for word in words if word not in stretch]
    spoken = [word for word in stretch if not word.is_(*w.IDLE)]
    waits = len(kept := among(spoken, w.KEEP, w.CANCEL, w.REMOVE, w.NOT)) == len(spoken) - 1 and has(spoken, w.REPAIRS)
    return bool(waits and kept) and has(others, w.REPAIRS) and not has(others, w.ALL)


def _rejects_a_figure(stretch: Sequence[Word], words: Sequence[Word]) -> bool:
    """`500 won't do`, beside an order with another figure."""
    figures = among(stretch, w.FIGURE)
    negated = len(figures) == 1 and has(stretch[stretch.index(figures[0]) :], w.NOT)
    plain = not has(stretch, w.VERB, w.SHIP, w.NATION, w.DOUBT)
    return negated and plain and any(word.is_(w.FIGURE) for word in words if word not in stretch)


def _changes_nothing(stretch: Sequence[Word]) -> bool:
    """`The rest stays as it is`, `keep the spies as they are`; but not `attack Britain with the same ships`."""
    tail = [word for word in stretch if not word.is_(*w.JOINTS, w.THEN)]
    if len(tail) == 3 and tail[1].is_(w.THE) and tail[2].is_(w.VERB, w.SHIPS):
        return tail[0].is_(w.KEEP) and not tail[0].is_(w.LEAVE) and not tail[2].text.istitle()  # `keep the defence`
    if not has(stretch, w.SAME) or has(stretch, w.READY, w.SHIP, w.FIGURE, w.CODE, w.DOUBT, w.NOT, w.EXCEPT, *w.EDITS):
        return False
    return has(stretch, w.KEEP) or (has(stretch, w.VERB, w.REST, w.ALL) and not has(stretch, w.NATION))


def _is_a_verb(word: Word) -> bool:
    return bool(word.verbs) and not word.is_(w.SHIP, w.KEEP, w.MOVE, w.SEND)


def _has_an_order(words: Sequence[Word]) -> bool:
    return any(_is_a_verb(word) and word.verbs != ("scouts",) for word in words)


def _lacks_its_ships(later: list[Word]) -> bool:
    """Whether what comes next can only be about the ships of a remark: `the Bahama is a wreck, mend her hull`."""
    order = next((one for one in stretches(later) if has(one, w.VERB, w.SEND, *w.EDITS)), [])
    ships = [word for word in order if word.is_(w.SHIP, w.SHIPS, w.REST, w.ALL, w.CLASSES) and not word.verbs]
    verbs = [word for word in order if _is_a_verb(word)]
    if has(later[: later.index(order[0])], w.SHIP) if order else True:
        return False
    if has(order, w.SWAP):
        return sum(word.is_(w.SHIP) for word in order) == 1
    if verbs and (ORDERS[verbs[0].verbs[0]].group is Group.DOCKYARD or verbs[0].verbs == ("scouts",)):
        return not has(ships, w.SHIP)
    placed = all(has(order[: order.index(verb)], w.TO, w.FROM) for verb in verbs)
    return not ships and placed and has(order, w.ADD, w.REMOVE, w.MOVE, w.SEND)


def _may_be_a_slip(stretch: Sequence[Word], earlier: Sequence[Word], later: Sequence[Word], roster: Roster) -> bool:
    """A misspelt verb, a ship that is misspelt or lost, or the name of a new one."""
    spoken = [word for word in stretch if not word.is_(*_BREAKS, w.AND, w.THE)]
    strangers = [word for word in spoken if not word.meanings]
    if any(is_on_order(word, roster) for word in strangers):
        return True
    if len(spoken) <= 3 and any(command_like(word) or ship_like(word, roster) for word in strangers):
        return True
    if has(later[:1], w.COLON) and has(later[1:3], w.SHIP, w.CODE) and not _has_an_order(later):
        return True  # it may say what the ships after it are for, or be the name for a code
    following = next((word for word in later if not word.is_(w.COMMA, w.THE)), NO_WORD)
    in_a_list = stretch[0].is_(w.COMMA) and has(earlier[-1:], w.SHIP)
    in_a_list |= following.is_(w.SHIP) and later[0].is_(w.COMMA)
    naming = any(word.is_(w.CODE, w.CLASS, w.CALLED) or "build" in word.verbs for word in (*earlier, *later))
    named = len(strangers) == len(spoken) or any(word.text[0].isupper() for word in strangers if word is not spoken[0])
    in_a_list = in_a_list and len(spoken) <= _LONGEST_NAME
    return (in_a_list or naming) and named and not (not earlier and later and later[0].is_(w.STOP, w.COLON))
