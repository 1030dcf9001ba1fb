"""Words that an order has no use for. They are passed over, unless they could change what was meant."""

from itertools import pairwise

from rules.campaign.language import words as w
from rules.campaign.language.asides import stretches
from rules.campaign.language.declaration import Context, Form, Order
from rules.campaign.language.edits import Edit, Move, applied
from rules.campaign.language.entries import Entries, subject_of
from rules.campaign.language.scanning import NO_WORD, Word, among, has, text_of
from rules.campaign.language.slips import command_like, is_on_order, nation_like, ship_like
from rules.campaign.language.statement import Statement
from rules.campaign.language.table import candidates

MOST_PASSED_OVER = 6

_SUBJECTS = (w.SHIP, w.REST, w.CLASSES)
_CONTENT = (*_SUBJECTS, w.FIGURE, w.CODE, w.PLAYER, w.NATION, w.CLASS, w.SOLDIERS, w.REPAIRS, w.READY)
_REVERSING = (w.NOT, w.CANCEL, w.REMOVE, w.EXCEPT, w.INSTEAD_OF, w.NOT_READY, w.DOUBT)
_VAGUE = (w.HEADING, w.BY, w.YES, w.ORDINAL, w.DAMAGE, w.SHIPS, w.ANY, w.NATIONS, w.TOTAL, w.COUNTER, w.BOTTOM)
_FEWEST_MEN = 20


def pass_over(context: Context, said: Statement, order: Order | None, changes: Entries) -> None:
    """`A thousand men for the greater glory of the King` is a whole order without its last words."""
    _take_count(said, changes)
    spare = [word for word in said.words if said.part([word]).left_over()]
    if not spare or len(spare) > MOST_PASSED_OVER or _could_be_undone(context, said, changes):
        return
    if order and order.name == "repair" and said.verb_word is NO_WORD:
        return  # `more barnacles than guns`
    if order and order.form & Form.NAMES and not has(said.words, w.CALLED) and said.verb_word.verbs:
        return
    tests = (_is_telling, _could_be_a_name, _could_govern_the_verb, _could_be_about_a_ship)
    if not any(resembles_a_game_word(context, said, word) or any(test(said, word) for test in tests) for word in spare):
        while run := said.claim(said.left_over()):
            context.passed_over.append(text_of(run))


def _take_count(said: Statement, changes: Entries) -> None:
    """`All four of them`, `los dos`: a figure that only says how many ships the order turns out to have."""
    lists = [one.joining or one.leaving if isinstance(one, Move) else one for one in changes.values()]
    sizes = [len(one) for one in lists if isinstance(one, tuple)] or [len(among(said.words, w.SHIP))]
    counts = {*sizes, sum(sizes)}
    counting = [word for before, word in pairwise(said.words) if before.is_(w.THE, w.ALL, w.THEM, w.OPEN)]
    said.claim([word for word in counting if word.meanings.get(w.FIGURE) in {*map(str, counts - {0})}])


def _could_be_undone(context: Context, said: Statement, changes: Entries) -> bool:
    """Beside an order that stands, an unknown word could be what takes it back, adds to it or cuts it down."""
    if applied(context.view, context.entries, [Edit(None, changes)]) == context.entries:
        return True
    to_a_total = any(said.before(word).is_(w.TO) for word in said.words if word.is_(w.FIGURE))
    outright = has(said.taken, w.CANCEL, w.NOT, w.ONLY, w.INSTEAD, w.INSTEAD_OF, w.MORE)
    if to_a_total or outright or said.verb == "build":
        return False
    replaced = [path for path, value in changes.items() if path in context.entries and not isinstance(value, Move)]
    return any(path[-1] not in ("rest", "target") for path in replaced)


def _is_telling(said: Statement, word: Word) -> bool:
    """A word of the game that the order did not use. Fewer count in a remark that comes before the order."""
    if word.is_(*_CONTENT):
        return True
    own = next(stretch for stretch in stretches(said.words) if word in stretch)
    so_far = said.words[: said.words.index(own[-1]) + 1]
    if said.taken.isdisjoint(so_far) and not has(so_far, *_CONTENT):
        return word.is_(*_REVERSING, w.VERB) and all(one.meanings for one in own)
    if any(one.is_(w.CANCEL) and one in said.taken for one in own):
        return True  # `cancel part of the attack`
    if said.before(word, w.LITTLE).is_(w.NOT) and said.before(word, w.LITTLE) in said.taken:
        return True  # `everything that isn't slow`
    if word.is_(*_REVERSING, w.VERB, w.DOCKYARD) or (word.meanings and not word.is_(*_VAGUE)):
        return True
    item = next(item for item in said.items() if word in item.words)
    return said.verb_word not in (NO_WORD, *item.words) and has(item.words, w.REPAIRS, w.FIGURE, w.NATION)


def resembles_a_game_word(context: Context, said: Statement, word: Word) -> bool:
    like = ship_like(word, said.roster) or nation_like(word, context.view.rivals)
    return is_on_order(word, said.roster) or bool(like or command_like(word))


def _could_be_a_name(said: Statement, word: Word) -> bool:
    """Of a ship that is lost, of a nation that is not in this war, or of a unit, as in `2 battalions`."""
    before = said.before(word)
    if said.verb in ("recruit", "counterspy"):
        return before.is_(w.FIGURE) and before[w.FIGURE].isdecimal() and int(before[w.FIGURE]) < _FEWEST_MEN
    if word.text.istitle() and not before.is_(w.STOP, w.PAUSE) and not word.meanings:
        return True
    aimless = said.verb in ("attack", "target", "spies") and not has(said.words, w.NATION)
    return aimless and (before is said.verb_word or before.is_(w.TO, w.AGAINST))


def _could_govern_the_verb(said: Statement, word: Word) -> bool:
    """`Postpone building`, `hopeless at defending`, `attacking Britain is madness`."""
    if word.meanings and not word.is_(w.COUNTER):
        return False
    earlier, later = said.words[: said.words.index(word)], said.beyond(word)
    parting = (*w.JOINTS, w.COLON, w.PAUSE, w.THEN, w.BECAUSE)
    following = next((one for one in later if one.is_(*parting) or not one.is_(*w.IDLE)), NO_WORD)
    if following is said.verb_word is not NO_WORD:
        return said.taken.isdisjoint(earlier) or said.after(word).is_(w.TO, w.FROM)
    link = said.before(word, w.A)
    judging = link.is_(w.LITTLE) and link.meanings.keys() <= {w.LITTLE, w.QUESTION} and not earlier[-1].is_(w.THE)
    return judging and said.verb_word in earlier and said.taken.isdisjoint(later)


def _could_be_about_a_ship(said: Statement, word: Word) -> bool:
    """Among the ships it could be one more, or say that one of them does something else."""
    ships = [one for one in said.words if one.is_(*_SUBJECTS, w.ALL) and one is not said.verb_word]
    later = said.beyond(word)
    if not ships:
        return has(said.taken, w.REMOVE)  # `take the slowest out of the attack`
    if ships[0] not in later and ships[-1] in later:
        return True
    if ships[0] in later and said.after(word).is_(w.AND, w.COMMA) and said.before(word).is_(w.WITH, w.COLON, w.VERB):
        return True
    if said.verb_word in said.beyond(ships[-1]):  # `mothball Diana and attack Britain`
        between = said.words[said.words.index(ships[-1]) : said.words.index(said.verb_word)]
        return said.verb in ("attack", "target") and has(between, *w.JOINTS)
    alone = len(ships) == 1 and not said.after(ships[-1]).is_(*w.JOINTS)
    after_the_list = said.after(ships[-1]).is_(w.TO, w.FROM, w.AGAINST, w.BECAUSE, w.STOP, w.REPAIRS, w.COLON)
    return ships[-1] not in later and said.verb_word is not NO_WORD and not (alone or after_the_list)


def is_a_remark(context: Context, said: Statement) -> bool:
    """It has nothing to order with, and only repeats its neighbour or chats: `I got raided last time`, `yes, do it`."""
    content = (w.SHIP, w.FIGURE, w.CODE, w.REST, w.CLASS, w.CLASSES, w.READY, w.SOLDIERS, w.NATION, w.REPAIRS, w.CALLED)
    strangers = [word for word in said.words if not word.meanings]
    foreseen = strangers and said.find(w.A) and said.precedes  # `expecting a Dutch raid`
    named = [word for word in said.find(*content) if not (foreseen and word.is_(w.NATION))]
    if said.doubt or named or not (said.follows or said.precedes):
        return False
    if any(resembles_a_game_word(context, said, word) or _could_be_a_name(said, word) for word in strangers):
        return False
    orders = {order.name: order for order in candidates(said) if any(order.name in one.verbs for one in said.words)}
    if said.follows and said.is_negative == said.follows.is_negative:
        spoken = {name for name in orders if not any(name in word.verbs for word in said.find(w.CANCEL))}
        if spoken <= {order.name for order in candidates(said.follows)} and not said.find(w.ALL, w.NONE, w.BASE):
            return True
    if not orders:
        particle = said.precedes and all(said.before(one) in strangers for one in said.find(w.CANCEL, w.REMOVE, w.NOT))
        return bool(particle or not said.is_negative) and not said.find(w.ALL, w.NONE, w.BASE)
    following = {order.name for order in candidates(said.precedes)[:1]} if said.precedes else set()
    standing = {subject_of(*entry) for entry in context.saved.items()}
    harmless = all(name in following or standing.isdisjoint(order.sets) for name, order in orders.items())
    return harmless and bool(strangers and said.precedes)
