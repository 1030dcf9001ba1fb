"""From a statement to the changes that it asks for: each order that it could be is tried, and must use every word."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from rules.campaign.language import words as w
from rules.campaign.language.cancelling import cancel, cancel_by_name, cancelling_words, spared_from_cancelling
from rules.campaign.language.clauses import statements_on
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.edits import combined
from rules.campaign.language.entries import Entries, subject_of
from rules.campaign.language.leftovers import pass_over
from rules.campaign.language.memberships import rearranged
from rules.campaign.language.sailing_orders import players_beside_ships
from rules.campaign.language.scanning import Word, among, has, scan, text_of
from rules.campaign.language.slips import left_over, misspelt, plainer, respell
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.table import candidates
from rules.campaign.views import NationView
from rules.refusals import Refusal

Result = TypeVar("Result")

_COST = re.compile(r"\d*[.,']\d{1,2}|0[.,']\d{3}")
_MOST_CORRECTIONS = 3
_VAGUE_REASONS = ("order-left-over", "order-unknown", "order-misshapen", "order-to-do-what")


def understand(context: Context, said: Statement) -> Entries:
    def read(said: Statement, order: Order | None) -> Entries:
        context.remarks, context.passed_over = [], []
        return _read(context, said, order)

    return first_reading(said, context.view, read)


def first_reading(said: Statement, view: NationView, read: Callable[[Statement, Order | None], Result]) -> Result:
    """If no order fits, the reason given is the likeliest order's. The last attempt is with none."""
    if said.doubt:
        marks = [word for word in said.words if word.text in "¿?" and word is not said.doubt]
        if said.doubt.is_(w.QUESTION) or said.doubt.text in "¿?":
            raise Doubt(Refusal("order-question"), words=[said.doubt, *marks])
        raise Doubt(Refusal("order-conditional", typed=said.doubt.text), words=[said.doubt, *marks] if marks else ())
    if said.is_about_a_nation:
        raise Refusal("order-about-a-nation", typed=said.text)
    failures: list[Refusal] = []
    for order in (*candidates(said), None):
        attempt = said.read_as(order.name if order else "")
        _take_asides(attempt, order)
        try:
            result = read(attempt, order)
            _take_own_nation(attempt, view)
            if not (left := attempt.left_over()):
                return result
            raise left_over(attempt, left, order)
        except Refusal as refusal:  # a misspelt word is a truer reason than what was missing for want of it
            naming = order and order.form & Form.NAMES
            failures.append((not naming and misspelt(attempt, order, view.rivals)) or refusal)
    raise failures[0 if _names_an_order(said) else -1]


def _names_an_order(said: Statement) -> bool:
    """In `Bahama stays` and `move Bahama` the verb is no sign that the council or a transfer is meant."""
    likeliest = next(iter(candidates(said)), None)
    vague = likeliest and any(likeliest.name in word.verbs for word in among(said.words, w.KEEP, w.SEND, *w.EDITS))
    return bool(likeliest) and not (vague and not said.find(w.FIGURE))


def _take_own_nation(said: Statement, view: NationView) -> None:
    said.claim([word for word in said.find(w.NATION) if word[w.NATION] == view.nation.name and not word.is_(w.SHIP)])


def _take_asides(said: Statement, order: Order | None) -> None:
    """A mention of the bot, an opening `No,` and the cost that the rulebook asks captains to work out."""
    first = next((word for word in said.words if not word.is_(*w.IDLE)), said.words[0])
    if first.is_(w.PLAYER) and not said.after(first, *w.MARKS).is_(w.SHIP):
        said.taken.add(first)
    if first.is_(w.YES) and said.after(first).is_(w.COMMA, w.STOP, w.DASH) and said.beyond(first):
        said.taken.add(first)
    if order and order.name in ("repair", "careen", "copper") and len(said.find(w.SHIP)) == 1:
        said.claim(among((said.before(port, w.TO) for port in said.take(w.PORT)), w.KEEP))  # `while she sits in port`
    if order and (order.group is Group.DOCKYARD or order.name == "enlist"):
        for word in said.find(w.FIGURE):
            unit = said.after(word)
            bracketed = said.before(word).is_(w.OPEN) and not word.text.isdecimal()
            if _COST.fullmatch(word.text) or bracketed or unit.is_(w.POINTS):
                said.claim([word, *[unit] * unit.is_(w.POINTS)])


def _read(context: Context, said: Statement, order: Order | None) -> Entries:
    if spared := spared_from_cancelling(said):
        return _all_but(context, said, spared)
    if marks := said.claim(cancelling_words(said, order)):
        removing = not marks[0].is_(w.CANCEL)
        changes = cancel(context, said, order) if order else cancel_by_name(context, said, removing=removing)
    elif order:
        changes = order.read(context, said) | players_beside_ships(said)
        changes = _in_place_of_the_other(context, said, order, changes) if said.take(w.INSTEAD) else changes
    elif said.find(w.SHIP, w.CLASSES):
        changes = rearranged(context, said)
    else:
        raise said.misshapen
    _take_own_nation(said, context.view)
    if order or said.find(w.SHIP) != among(said.words, w.SHIP):
        pass_over(context, said, order, changes)
    return changes


def _all_but(context: Context, said: Statement, spared: list[Word]) -> Entries:
    """Each item keeps what cancelling it would have taken."""
    head = next(word for word in said.words if word.is_(w.CANCEL))
    items = [Statement([head, *item.words], said.roster) for item in said.part(spared).items()]
    try:
        kept = {path for item in items for path in understand(replace(context), item)}
    except Refusal:  # its suggestions would cancel what is to be kept
        raise Refusal("order-cancel-what") from None
    said.claim(said.words)
    return {path: None for path in context.entries if path not in kept}


def _in_place_of_the_other(context: Context, said: Statement, order: Order, changes: Entries) -> Entries:
    """`Careen Medea instead` takes back the careening that stands."""
    others = [path for path, value in context.entries.items() if subject_of(path, value) in order.sets]
    cancelled = said.follows and said.follows.find(w.CANCEL, w.REMOVE, w.NOT)
    if cancelled or not others or order.group is not Group.DOCKYARD or changes.keys() & context.entries.keys():
        return changes
    if len(others) > 1:
        raise Doubt(Refusal("order-cancel-what"), *({path: None} | changes for path in others))
    return dict.fromkeys(others) | changes


def likely_changes(context: Context, said: Statement, refusal: Refusal) -> Iterator[Entries]:
    """What the refusal suggests, and failing that any guess. Without its condition, an order is not what was meant."""
    suggested = list(_corrected(context, said, refusal, _MOST_CORRECTIONS))
    yield from suggested
    if refusal.rule != "order-conditional" and not (suggested and refusal.rule not in _VAGUE_REASONS):
        for text in plainer(said):
            yield from _reread(context, said, text, 1)


def _corrected(context: Context, said: Statement, refusal: Refusal, depth: int) -> Iterator[Entries]:
    """Its own suggestions, and what the statement says with its faulty words respelt or left out."""
    if not isinstance(refusal, Doubt):
        return
    yield from refusal.likely
    if not (depth and refusal.words) or said.find(w.NOT):
        return
    telling = has(refusal.words, w.EXCEPT, w.PLACES, w.FIGURE, w.POINTS, w.REPAIRS, w.SHIP)
    can_go = candidates(said) and not (telling and refusal.rule != "order-ship-twice")
    for spelling in (*refusal.spellings[:4], *[""] * bool(can_go)):
        kept = [word for word in said.words if word not in refusal.words[1:]]
        mended = [Word(spelling, word.line) if word is refusal.words[0] else word for word in kept]
        yield from _reread(context, said, text_of(mended), depth)


def _reread(context: Context, said: Statement, text: str, depth: int) -> Iterator[Entries]:
    nations = (*context.view.rivals, context.view.nation.name)
    words = scan(text, said.line, said.roster, nations)
    respell(words, said.roster, nations)
    changes: Entries = {}
    for one in statements_on(words, said.roster) if words else ():
        try:
            changes = combined(changes, understand(replace(context), one))
        except Refusal as again:
            yield from (combined(changes, more) for more in _corrected(context, one, again, depth - 1))
            return
    yield changes
