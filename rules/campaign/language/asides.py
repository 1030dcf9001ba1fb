"""Remarks beside an order, such as "sorry I'm late". One with nothing of the game in it is listed as passed over."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Form, Group
from rules.campaign.language.names import Roster
from rules.campaign.language.scanning import NO_WORD, Word
from rules.campaign.language.slips import command_like, ship_like
from rules.campaign.language.table import ORDERS
from rules.campaign.language.vocabulary import Kind, tokens

_OF_THE_GAME = (
    *(w.FIGURE, w.CODE, w.PLAYER, w.REST, w.CLASSES, w.REPAIRS, w.DECKS, w.SOLDIERS, w.CALLED, w.FREE_TEXT),
    *(w.CANCEL, w.REMOVE, w.ADD, w.SWAP, w.INSTEAD_OF, w.TIMES, w.NOT_READY, w.DOUBT, w.COLON),
)
_LONGEST_NAME = 4
_BREAKS = (w.COMMA, w.STOP, w.PAUSE, w.BECAUSE)


def without_asides(words: list[Word], roster: Roster) -> tuple[list[Word], list[list[Word]]]:
    """The words of a line that may be orders, and its asides."""
    kept: list[Word] = []
    asides = []
    orders = [ORDERS[verb] for word in words for verb in word.verbs]
    if any(order.form & Form.FREE_TEXT for order in orders) and any(word.is_(w.COLON) for word in words):
        return words, []
    for slip in _corrected(words):
        words = [word for word in words if word not in slip]
        asides.append(slip)
    aimed = any(word.is_(w.AGAINST) for word in words)
    about_nations = (
        aimed
        or any(order.name in ("attack", "target", "spies") for order in orders)
        or (
            any(word.is_(w.SHIP) for word in words)
            and not any(_is_a_verb(word) and word.verbs != ("scouts",) for word in words)
        )
    )
    for stretch in stretches(words):
        later = words[words.index(stretch[-1]) + 1 :]
        ships = [word for word in stretch if word.is_(w.SHIP) and not (word.verbs and word.text.islower())]
        if _tells_of_others(stretch, reason=bool(later) and _is_so(later[0])) or (
            (
                _says_nothing(stretch)
                or (later and _asks_nothing(stretch))
                or _puts_off_a_repair(stretch, words)
                or _rejects_a_figure(stretch, words)
                or (not kept and _is_an_opening(stretch, later))
            )
            and (about_nations or not any(word.is_(w.NATION) for word in stretch))
            and (not ships or _lacks_its_ships(later))
            and not _may_be_a_slip(stretch, kept, later, roster)
        ):
            asides.append(
                [word for word in stretch if word is not stretch[0] or not word.is_(w.COMMA, w.STOP, w.PAUSE)]
            )
            kept += [word for word in stretch if word in ships or (word is stretch[0] and word.is_(w.STOP))]
        else:
            kept += stretch
    return (kept, asides) if any(not word.is_(*w.IDLE) for word in kept) or len(words) > 3 else (words, [])


def _corrected(words: list[Word]) -> Iterator[list[Word]]:
    """The `700, sorry, I mean` of `700, sorry, I mean 600`."""
    spoken = [word for word in words if not word.is_(w.COMMA, w.THE, w.PAUSE, w.STOP, w.TO, w.CORRECTION)]
    for one, other, following in zip(spoken, spoken[1:], [*spoken[2:], NO_WORD], strict=False):
        slip = words[words.index(one) : words.index(other)]
        alike = any(one.is_(kind) and other.is_(kind) for kind in (w.FIGURE, w.NATION, w.SHIP, w.CODE))
        new_order = one.is_(w.SHIP) and not following.is_(w.STOP, w.AND, w.SHIP)  # `…Diana. Sorry, Medea defends`
        if alike and not new_order and any(word.is_(w.CORRECTION) for word in slip):
            yield slip


def stretches(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Each begins at a break. A word such as "because" is one only after a word that could end an order."""
    stretch: list[Word] = []
    for word, following in zip(words, [*words[1:], NO_WORD], strict=False):
        strange = any(not one.meanings for one in stretch) and not any(
            one.is_(w.SHIP, w.VERB, w.CODE, w.CALLED) for one in stretch
        )
        explains = (
            word.is_(w.BECAUSE)
            and stretch
            and (strange or _is_so(word) or not stretch[-1].is_(*_BREAKS, w.LITTLE, w.NOT))
        )
        explains = explains or (
            word.is_(w.AND, w.THEN)
            and len(stretch) > 1
            and (
                (strange and len(stretch) > 3)
                or stretch[-1].is_(w.SAME)
                or (following.is_(w.KEEP, w.CANCEL) and word.is_(w.THEN))
            )
        )
        labelled = word.is_(w.COLON) and not any(one.is_(w.VERB, w.SHIP, w.CODE, w.FIGURE) for one in stretch)
        if stretch and (explains or labelled or stretch[-1].text == "?" or word.is_(w.COMMA, w.STOP, w.PAUSE)):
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
    if not any(word.is_(w.SHIP) for word in stretch) and any(word.is_(w.READY) for word in stretch):
        return False
    if any(word.is_(*_OF_THE_GAME) or _is_a_verb(word) for word in stretch) or stretch[-1].is_(w.NOT):
        return False
    if any(not word.meanings for word in stretch):
        return not any(word.is_(w.TURN, w.HEADING) for word in stretch[-3:] if not word.is_(w.SHIPS))
    formula = any(word.is_(w.GREETING) or (word.is_(w.NONE) and not word.is_(w.NOT)) for word in stretch)
    return (
        formula
        and len(stretch) > 1
        and all(word.is_(*w.IDLE, w.NOT, w.NONE, w.ALL) for word in stretch)
        and not all(word.is_(*w.IDLE) for word in stretch)
    )


def _tells_of_others(stretch: Sequence[Word], *, reason: bool) -> bool:
    """`Someone is spying on us`, `the French are going to attack`: the verb is not the captain's."""
    verb = next((at for at, word in enumerate(stretch) if word.verbs), len(stretch))
    subject = [word for word in stretch[:verb] if not word.is_(w.LITTLE, w.THE, *_BREAKS) or word.is_(w.SOMEONE)]
    if not subject or any(word.is_(*w.NAMED, *w.EDITS, w.COLON, w.READY, w.NOT_READY, w.ALL) for word in stretch):
        return False
    if verb == len(stretch):  # `Britain worries me`
        plain = all(not word.meanings for word in subject[1:])
        return (
            subject[0].is_(w.NATION) and plain and bool(subject[1:] or reason) and not any(map(command_like, subject))
        )
    hostile = {"attack", "spies"} & {*stretch[verb].verbs}
    return bool(hostile) and (
        subject[0].is_(w.SOMEONE) or (subject[0].is_(w.NATION) and subject[0] is not stretch[verb - 1])
    )


def _asks_nothing(stretch: Sequence[Word]) -> bool:
    """`¿Qué tal?` or `how are you?`, before the order."""
    spoken = [word for word in stretch if word.meanings and word.text not in "¿?"]
    return stretch[-1].text == "?" and all(word.is_(*w.IDLE, w.QUESTION, w.ALL) for word in spoken)


def _is_an_opening(stretch: Sequence[Word], later: Sequence[Word]) -> bool:
    """A first sentence or a label with nothing in it to order: `Nobody is getting into my harbour!`, `Full orders:`"""
    label = stretch[-1].meanings.keys() == {w.HEADING}
    empty = not any(
        word.is_(*_OF_THE_GAME, w.VERB, w.SHIP, w.READY, w.CLASS, *[w.ALL] * (not label)) for word in stretch
    )
    ended = bool(later) and later[0].is_(w.STOP, w.COLON) and any(map(_is_a_verb, later))
    return empty and ended and (label or len(stretch) > 2)


def _puts_off_a_repair(stretch: Sequence[Word], words: Sequence[Word]) -> bool:
    """`The hull can wait`, beside the repair of another part."""
    others = [word for word in words if word not in stretch]
    spoken = [word for word in stretch if not word.is_(*w.IDLE)]
    waits = len(kept := [one for one in spoken if one.is_(w.KEEP, w.CANCEL, w.REMOVE, w.NOT)]) == len(
        spoken
    ) - 1 and any(one.is_(w.REPAIRS) for one in spoken)
    return (
        bool(waits and kept) and any(one.is_(w.REPAIRS) for one in others) and not any(one.is_(w.ALL) for one in others)
    )


def _rejects_a_figure(stretch: Sequence[Word], words: Sequence[Word]) -> bool:
    """`500 won't do`, beside an order with another figure."""
    figures = [word for word in stretch if word.is_(w.FIGURE)]
    negated = len(figures) == 1 and any(word.is_(w.NOT) for word in stretch[stretch.index(figures[0]) :])
    plain = not any(word.is_(w.VERB, w.SHIP, w.NATION, w.DOUBT) for word in stretch)
    return negated and plain and any(word.is_(w.FIGURE) for word in words if word not in stretch)


def _changes_nothing(stretch: Sequence[Word]) -> bool:
    """`The rest stays as it is`, `keep the spies as they are`; but not `attack Britain with the same ships`."""

    def has(*kinds: Kind[Any]) -> bool:
        return any(word.is_(*kinds) for word in stretch)

    if (
        len(tail := [word for word in stretch if not word.is_(*w.JOINTS, w.THEN)]) == 3
        and tail[2].is_(w.VERB, w.SHIPS)
        and tail[1].is_(w.THE)
    ):
        return tail[0].is_(w.KEEP) and not tail[0].is_(w.LEAVE) and not tail[2].text.istitle()  # `keep the defence`
    if not has(w.SAME) or has(w.READY, w.SHIP, w.FIGURE, w.CODE, w.DOUBT, w.NOT, w.EXCEPT, *w.EDITS):
        return False
    return has(w.KEEP) or (has(w.VERB, w.REST, w.ALL) and not has(w.NATION))


def _is_a_verb(word: Word) -> bool:
    return bool(word.verbs) and not word.is_(w.SHIP, w.KEEP, w.MOVE, w.SEND)


def _lacks_its_ships(later: list[Word]) -> bool:
    """Whether what comes next can only be about the ships of a remark: `the Bahama is a wreck, mend her hull`."""
    order = next((one for one in stretches(later) if any(word.is_(w.VERB, w.SEND, *w.EDITS) for word in one)), [])
    ships = [word for word in order if word.is_(w.SHIP, w.SHIPS, w.REST, w.ALL, w.CLASSES) and not word.verbs]
    verbs = [word for word in order if _is_a_verb(word)]
    if any(word.is_(w.SHIP) for word in later[: later.index(order[0])]) if order else True:
        return False
    if any(word.is_(w.SWAP) for word in order):
        return sum(word.is_(w.SHIP) for word in order) == 1
    if verbs and (ORDERS[verbs[0].verbs[0]].group is Group.DOCKYARD or verbs[0].verbs == ("scouts",)):
        return not any(word.is_(w.SHIP) for word in ships)
    placed = all(any(word.is_(w.TO, w.FROM) for word in order[: order.index(verb)]) for verb in verbs)
    return not ships and placed and any(word.is_(w.ADD, w.REMOVE, w.MOVE, w.SEND) for word in order)


def _may_be_a_slip(stretch: Sequence[Word], earlier: Sequence[Word], later: Sequence[Word], roster: Roster) -> bool:
    """A misspelt verb, a ship that is misspelt or lost, or the name of a new one."""
    spoken = [word for word in stretch if not word.is_(*_BREAKS, w.AND, w.THE)]
    strangers = [word for word in spoken if not word.meanings]
    if any(roster.coming.intersection(tokens(word.text)) for word in strangers):
        return True
    if len(spoken) <= 3 and any(command_like(word) or ship_like(word, roster) for word in strangers):
        return True
    following = next((word for word in later if not word.is_(w.COMMA, w.THE)), NO_WORD)
    if (
        later
        and later[0].is_(w.COLON)
        and not any(_is_a_verb(word) and word.verbs != ("scouts",) for word in later)
        and any(word.is_(w.SHIP, w.CODE) for word in later[1:3])
    ):
        return True  # it may say what the ships after it are for, or be the name for a code
    in_a_list = (stretch[0].is_(w.COMMA) and any(word.is_(w.SHIP) for word in earlier[-1:])) or (
        following.is_(w.SHIP) and later[0].is_(w.COMMA)
    )
    naming = any(word.is_(w.CODE, w.CLASS, w.CALLED) or "build" in word.verbs for word in (*earlier, *later))
    named = len(strangers) == len(spoken) or any(word.text[0].isupper() for word in strangers if word is not spoken[0])
    in_a_list = in_a_list and len(spoken) <= _LONGEST_NAME
    return (in_a_list or naming) and named and not (not earlier and later and later[0].is_(w.STOP, w.COLON))
