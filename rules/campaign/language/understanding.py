"""From a statement to the changes that it asks for: each order that it could be is tried, and must use every word."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from rules.campaign.language import words as w
from rules.campaign.language.cancelling import cancel, cancel_by_name, cancelling_words
from rules.campaign.language.clauses import statements_on
from rules.campaign.language.context import Context
from rules.campaign.language.declaration import Form, Group, Order
from rules.campaign.language.edits import combined
from rules.campaign.language.entries import Entries, subject_of
from rules.campaign.language.leftovers import pass_over
from rules.campaign.language.memberships import rearranged
from rules.campaign.language.offers import not_understood
from rules.campaign.language.sailing_orders import players_beside_ships
from rules.campaign.language.scanning import Word, scan, text_of
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.table import candidates
from rules.campaign.views import NationView
from rules.refusals import Refusal

Result = TypeVar("Result")

_COST = re.compile(r"\d*[.,']\d{1,2}|0[.,']\d{3}")
_MOST_CORRECTIONS = 3


def understand(context: Context, said: Statement) -> Entries:
    def read(said: Statement, order: Order | None) -> Entries:
        context.remarks, context.passed_over = [], []
        return _read(context, said, order)

    return first_reading(said, context.view, read)


def first_reading(said: Statement, view: NationView, read: Callable[[Statement, Order | None], Result]) -> Result:
    """If no order fits, the reason given is the likeliest order's. The last attempt is with none."""
    if said.doubt:
        asked = any(word.text == "?" for word in said.words)  # without its condition, an order is not what was meant
        raise Doubt(Refusal("order-conditional", typed=said.doubt.text), words=[said.doubt] * asked)
    if said.is_about_a_nation:
        raise Refusal("order-about-a-nation", typed=said.text)
    failures: list[Refusal] = []
    for order in (*candidates(said), None):
        attempt = said.read_as(order.name if order else "")
        _take_asides(attempt, order)
        try:
            result = read(attempt, order)
            attempt.claim([word for word in attempt.find(w.NATION) if _is_own(word, view)])
            if not (left := attempt.left_over()):
                return result
            failures.append(not_understood(attempt, left, order, view.rivals))
        except Refusal as refusal:
            failures.append(_blamed(attempt, order, refusal, view))
    raise failures[0 if _names_an_order(said) else -1]


def _names_an_order(said: Statement) -> bool:
    """In `Bahama stays` and `move Bahama` the verb is no sign that the council or a transfer is meant."""
    likeliest = next(iter(candidates(said)), None)
    vague = [word for word in said.words if word.is_(w.KEEP, *w.EDITS) and likeliest and likeliest.name in word.verbs]
    return bool(likeliest) and not (vague and not said.find(w.FIGURE))


def _is_own(word: Word, view: NationView) -> bool:
    return word[w.NATION] == view.nation.name and not word.is_(w.SHIP)


def _blamed(said: Statement, order: Order | None, refusal: Refusal, view: NationView) -> Refusal:
    """A word that nobody knows is a truer reason than what was missing for want of it."""
    strangers = [word for word in said.words if not word.meanings and word not in said.taken]
    if not strangers or (order and order.form & Form.NAMES):
        return refusal
    run = [strangers[0]]
    while (following := said.after(run[-1])) in strangers:
        run.append(following)
    doubt = not_understood(said, run, order, view.rivals)
    return refusal if order is None and refusal.rule == "order-nothing-to-cancel" and not doubt.spellings else doubt


def _take_asides(said: Statement, order: Order | None) -> None:
    """A mention of the bot, an opening `No,` and the cost that the rulebook asks captains to work out."""
    first = next((word for word in said.words if not word.is_(*w.IDLE)), said.words[0])
    if first.is_(w.PLAYER) and not said.after(first, *w.MARKS).is_(w.SHIP):
        said.taken.add(first)
    said.claim([word for word in said.find(w.DOUBT) if word.text in "¿?"])  # those of a polite request
    if first.is_(w.YES) and said.after(first).is_(w.COMMA, w.STOP, w.DASH) and said.beyond(first):
        said.taken.add(first)
    if order and (order.group is Group.DOCKYARD or order.name == "enlist"):
        for word in said.find(w.FIGURE):
            unit = said.after(word)
            bracketed = said.before(word).is_(w.OPEN) and not word.text.isdecimal()
            if _COST.fullmatch(word.text) or bracketed or unit.is_(w.POINTS):
                said.claim([word, *[unit] * unit.is_(w.POINTS)])


def _read(context: Context, said: Statement, order: Order | None) -> Entries:
    if marks := said.claim(cancelling_words(said, order)):
        if order:
            return cancel(context, said, order)
        return cancel_by_name(context, said, removing=not marks[0].is_(w.CANCEL))
    if order is None:
        if not said.find(w.SHIP, w.CLASSES):
            targets = [{("target",): word[w.NATION]} for word in said.find(w.NATION)]
            raise Doubt(Refusal("order-unknown", typed=said.text), *targets)
        return rearranged(context, said)
    changes = order.read(context, said)
    changes |= players_beside_ships(said)
    if said.take(w.INSTEAD):
        changes = _in_place_of_the_other(context, said, order, changes)
    said.claim([word for word in said.find(w.NATION) if _is_own(word, context.view)])
    pass_over(context, said, order, changes)
    return changes


def _in_place_of_the_other(context: Context, said: Statement, order: Order, changes: Entries) -> Entries:
    """`Careen Medea instead` takes back the careening that stands."""
    others = [path for path, value in context.entries.items() if subject_of(path, value) in order.sets]
    cancelled = said.follows and said.follows.find(w.CANCEL, w.REMOVE, w.NOT)
    if cancelled or not others or order.group is not Group.DOCKYARD or changes.keys() & context.entries.keys():
        return changes
    if len(others) > 1:
        raise Doubt(Refusal("order-cancel-what"), *({path: None} | changes for path in others))
    return dict.fromkeys(others) | changes


def likely_changes(context: Context, said: Statement, refusal: Refusal, depth: int = 0) -> Iterator[Entries]:
    """What the refusal itself suggests, and what the statement says with its faulty words respelt or left out."""
    if not isinstance(refusal, Doubt):
        return
    yield from refusal.likely
    if depth == _MOST_CORRECTIONS or not refusal.words:
        return
    nations = (*context.view.rivals, context.view.nation.name)
    telling = any(word.is_(w.NOT, w.EXCEPT, w.PLACES, w.FIGURE, w.POINTS, w.REPAIRS, w.SHIP) for word in refusal.words)
    can_go = candidates(said) and not (telling and refusal.rule != "order-ship-twice")
    for spelling in (*refusal.spellings[:4], *[""] * bool(can_go)) if not said.find(w.NOT) else ():
        mended = [
            Word(spelling, word.line) if word is refusal.words[0] else word
            for word in said.words
            if word not in refusal.words[1:]
        ]
        words = scan(text_of(mended), said.line, said.roster, nations)
        changes: Entries = {}
        for one in statements_on(words, said.roster) if words else ():
            try:
                changes = combined(changes, understand(replace(context), one))
            except Refusal as again:
                yield from (combined(changes, more) for more in likely_changes(context, one, again, depth + 1))
                break
        else:
            yield changes
