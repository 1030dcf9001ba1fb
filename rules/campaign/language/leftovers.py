"""Words that an order has no use for. Most mean that the bot asks; these few cannot change what was meant."""

from collections.abc import Sequence

from rules.campaign.language import words as w
from rules.campaign.language.context import Context
from rules.campaign.language.declaration import Form, Order
from rules.campaign.language.edits import Edit, Move, applied
from rules.campaign.language.entries import Entries, subject_of
from rules.campaign.language.offers import resembles_a_game_word
from rules.campaign.language.scanning import NO_WORD, Word, text_of
from rules.campaign.language.statement import Statement
from rules.campaign.language.table import candidates

MOST_PASSED_OVER = 5

_VAGUE = (
    w.HEADING,
    w.BY,
    w.YES,
    w.ORDINAL,
    w.DAMAGE,
    w.SHIPS,
    w.ANY,
    w.NATIONS,
    w.TOTAL,
    w.COUNTER,
    w.BOTTOM,
)
_TELLING = (w.SHIP, w.FIGURE, w.NOT, w.VERB, w.SOLDIERS, w.CLASSES, w.REPAIRS, w.DOCKYARD)
_PARTING = (*w.JOINTS, w.COLON, w.PAUSE, w.THEN, w.BECAUSE)


def pass_over(context: Context, said: Statement, order: Order, changes: Entries) -> None:
    """`A thousand men for the greater glory of the King` is a whole order without its last words."""
    spare = [word for word in said.words if said.part([word]).left_over()]
    if not spare or len(spare) > MOST_PASSED_OVER or not _only_adds(context, said, changes):
        return
    if order.name == "repair" and said.verb_word is NO_WORD:
        return  # `more barnacles than guns`
    if order.form & Form.NAMES and not any(word.is_(w.CALLED) for word in said.words) and said.verb_word.verbs:
        return
    if all(_is_harmless(context, said, order, word) for word in spare):
        while run := said.claim(said.left_over()):
            context.passed_over.append(text_of(run))


def _only_adds(context: Context, said: Statement, changes: Entries) -> bool:
    """Beside an order that stands, an unknown word could be what takes it back or cuts it down."""
    if applied(context.view, context.entries, [Edit(None, changes)]) == context.entries:
        return False
    to_a_total = any(said.before(word).is_(w.TO) for word in said.words if word.is_(w.FIGURE))
    return (
        to_a_total
        or said.verb == "build"
        or all(
            isinstance(value, Move) or path not in context.entries or path[-1] == "rest" or path == ("target",)
            for path, value in changes.items()
        )
    )


def _is_harmless(context: Context, said: Statement, order: Order, word: Word) -> bool:
    if word.is_(*_TELLING) or (word.meanings and not word.is_(*_VAGUE)):
        return False
    if not word.meanings and resembles_a_game_word(word, said.roster, context.view.rivals):
        return False
    item = next(item for item in said.items() if word in item.words)
    if said.verb_word not in (NO_WORD, *item.words) and any(
        one.is_(w.REPAIRS, w.FIGURE, w.NATION) for one in item.words
    ):
        return False  # `…, the hull can wait`
    following = _next_spoken(said.beyond(word))
    if following is said.verb_word is not NO_WORD and not any(
        one.is_(w.FIGURE) for one in said.words[: said.words.index(word)]
    ):
        return False  # `postpone building`, `refuse to attack`
    before, after = said.before(word), said.after(word)
    named = word.text[0].isupper() and not word.text.isupper() and order.name not in ("recruit", "counterspy")
    if named and not before.is_(w.STOP, w.COLON, w.PAUSE):
        return False  # a ship that is lost, or a nation that is not in this war
    if order.name in ("attack", "target", "spies") and not any(one.is_(w.NATION) for one in said.words):
        return not (before is said.verb_word or before.is_(w.TO, w.AGAINST)) and _is_clear_of_the_ships(
            said, word, before, after
        )
    return _is_clear_of_the_ships(said, word, before, after)


def _next_spoken(words: Sequence[Word]) -> Word:
    return next((word for word in words if word.is_(*_PARTING) or not word.is_(*w.IDLE)), NO_WORD)


def _is_clear_of_the_ships(said: Statement, word: Word, before: Word, after: Word) -> bool:
    """Within a list or at its end, it could be one of the ships, or say something else of the last of them."""
    later = said.beyond(word)
    ships_before = any(one.is_(w.SHIP, w.REST) for one in said.words if one not in later and one is not said.verb_word)
    if ships_before and any(one.is_(w.SHIP, w.REST) for one in later):
        return False
    if ships_before and said.verb_word is not NO_WORD and said.verb_word not in later:
        last = next(one for one in reversed(said.words) if one.is_(w.SHIP, w.REST) and one is not said.verb_word)
        return said.verb_word in said.beyond(last) or said.after(last).is_(w.TO, w.BECAUSE, w.STOP, w.REPAIRS)
    return not (after.is_(w.AND, w.COMMA) and said.after(after).is_(w.SHIP) and before.is_(w.WITH, w.COLON, w.VERB))


def is_a_remark(context: Context, said: Statement) -> bool:
    """It has nothing to order with, and only repeats its neighbour or chats: `I got raided last time`, `yes, do it`."""
    content = (w.SHIP, w.FIGURE, w.CODE, w.REST, w.CLASS, w.CLASSES, w.READY, w.SOLDIERS, w.NATION, w.REPAIRS)
    strangers = [word for word in said.words if not word.meanings]
    if said.is_about_a_nation and not said.doubt:
        return bool(said.follows or said.precedes)
    foreseen = strangers and said.find(w.A) and said.precedes  # `expecting a Dutch raid`
    if (
        said.doubt
        or any(not (foreseen and word.is_(w.NATION)) for word in said.find(*content))
        or not (said.follows or said.precedes)
    ):
        return False
    if any(resembles_a_game_word(word, said.roster, context.view.rivals) for word in strangers):
        return False
    orders = {order.name: order for order in candidates(said) if any(order.name in one.verbs for one in said.words)}
    if said.follows and _is_negative(said) == _is_negative(said.follows):
        spoken = {name for name in orders if not any(name in word.verbs for word in said.find(w.CANCEL))}
        if spoken <= {order.name for order in candidates(said.follows)} and not said.find(w.ALL, w.NONE, w.BASE):
            return True
    if not orders:
        particle = said.precedes and all(said.before(one) in strangers for one in said.find(w.CANCEL, w.REMOVE, w.NOT))
        return bool(particle or not _is_negative(said)) and not said.find(w.ALL, w.NONE, w.BASE)
    following = {order.name for order in candidates(said.precedes)[:1]} if said.precedes else set()
    standing = {subject_of(*entry) for entry in context.saved.items()}
    return bool(strangers and said.precedes) and all(
        name in following or standing.isdisjoint(order.sets) for name, order in orders.items()
    )


def _is_negative(said: Statement) -> bool:
    return bool(said.find(w.CANCEL, w.REMOVE, w.NOT))
