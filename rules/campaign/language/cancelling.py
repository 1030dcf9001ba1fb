"""Taking an order back, with as much of it named as it takes to tell which."""

from contextlib import suppress
from typing import Any

from rules.campaign.dockyard import ships_of
from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.edits import stand_down
from rules.campaign.language.entries import COUNCILS, Entries, Path, cleared, subject_of
from rules.campaign.language.memberships import fleets_holding, leaving
from rules.campaign.language.new_ships import being_built
from rules.campaign.language.scanning import NO_WORD, Word, among, has, text_of
from rules.campaign.language.slips import is_on_order
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.troop_orders import named_place
from rules.campaign.language.vocabulary import tokens
from rules.campaign.orders import ROLES
from rules.refusals import Refusal

_NOISE = (w.ANY, w.NONE, w.CALLED, w.KEEP, w.INSTEAD, w.POINTS, w.SHIPS, w.DOCKYARD, w.HEADING)


def cancelling_words(said: Statement, order: Order | None) -> list[Word]:
    """`Cancel`, `remove`, or a negation just before the verb. `Cancel the attack and the spies` cancels both."""
    own = (w.SHIP, w.ATTITUDES, w.FLEETS) if said.find(w.COLON) or (order and order.answer) else (w.SHIP,)
    marks = [word for word in said.find(w.CANCEL, w.REMOVE) if not word.is_(*own) and not _lowers(said, word)]
    if said.verb in ROLES and said.before(said.verb_word).is_(w.TO):  # `pull Diana back to defend`
        marks = [word for word in marks if not word.is_(w.MOVE)]
    if said.verb == "careen" and any(word.is_(w.BOTTOM) and not word.is_(w.REPAIRS) for word in said.words):
        marks = among(said.claim(marks), w.CANCEL)  # `scrape the barnacles off`
    verb = said.verb_word if said.verb_word is not NO_WORD else next(iter(said.find(w.SOLDIERS)), NO_WORD)
    negation = said.before(verb, w.LITTLE, w.ANY, w.SEND, w.TO, w.COUNTER, w.AGAINST, w.SHIPS)
    if said.verb in ROLES and len(ships := said.named_ships()) == 1:  # `don't send Diana with the attack`
        between = (w.LITTLE, w.SEND, w.TO, w.WITH, w.AGAINST)
        verb = next(iter(said.find(w.NATION)), verb) if verb is NO_WORD else verb  # `Diana isn't going to France`
        negation = said.before(ships[0] if said.before(verb, *between) is ships[0] else verb, *between)
    if said.verb in ROLES and said.before(verb).is_(w.LEAVE) and said.words[said.words.index(verb) - 1].is_(w.THE):
        return [*marks, said.before(verb)] if said.find(w.SHIP) else marks  # `Medea is to leave the defence`
    if any(negation in said.beyond(word) for word in said.find(w.ALL, w.REST, w.ANY)):
        return marks  # `every ship that has not got a job`
    if negation.is_(w.NOT) and order and not order.form & Form.YES_OR_NO and not marks:
        return [negation]
    if order is None and said.find(w.NATION) and said.find(w.LEAVE) and said.find(w.ONLY) and not said.find(w.SHIP):
        return said.find(w.LEAVE)  # `leave France alone`
    if order is None and not marks:
        going = [word for word in said.find(w.NOT) if said.after(word, w.LITTLE).is_(w.SEND)]
        return going or [word for word in said.find(w.NOT) if is_on_order(said.after(word), said.roster)]
    if marks or not said.follows or said.words[0].is_(w.STOP) or said.find(w.SEND, *w.EDITS, w.FIGURE, w.WITH, w.KEEP):
        return marks
    return _carried_on(said, verb)


def spared_from_cancelling(said: Statement) -> list[Word] | None:
    """What follows `cancel everything except`."""
    for word in said.find(w.EXCEPT):
        everything = said.before(word, w.HEADING, w.COMMA, w.REST)
        if everything.is_(w.ALL) and said.before(everything, w.LITTLE).is_(w.CANCEL):
            return said.beyond(word)
    return None


def _carried_on(said: Statement, verb: Word) -> list[Word]:
    """The `cancel` of the statement before, if this is only another item after it."""
    alone = said.before(verb).is_(*w.JOINTS) and said.words[-1] is verb
    an_item = has(said.words[1:2], w.THE) and not said.find(w.CODE, w.BECAUSE) and not said.named_ships()
    if not said.follows or not (alone or an_item) or said.find(w.REST):
        return []
    earlier = said.follows
    return earlier.find(w.CANCEL, w.REMOVE)[:1] or _carried_on(earlier, next(iter(earlier.find(w.VERB)), NO_WORD))


def _lowers(said: Statement, word: Word) -> bool:
    """`Drop the recruits to 300` and `take 100 off the recruits` keep some."""
    if said.verb in ("recruit", "spies", "counterspy") and said.verb_word.verbs and word.is_(w.FEWER):
        return said.before(word).is_(w.FIGURE) or said.after(word).is_(w.FIGURE)
    return word.is_(w.DOWN) and any(said.before(figure).is_(w.TO, w.BY) for figure in said.find(w.FIGURE))


def cancel(context: Context, said: Statement, order: Order) -> Entries:
    if order.cancel:
        said.take(w.ANY, w.NONE, w.CALLED, w.INSTEAD)
        return order.cancel(context, said)
    subjects = {*order.sets, *["works.enlist"] * (order.name == "repair")}
    paths = [path for path, value in context.entries.items() if subject_of(path, value) in subjects]
    if changes := _named_in_full(context, said, order, paths):
        return changes
    role = said.fleet(names_ships=True)
    if order.group is Group.SPIES and has(said.words, w.SOLDIERS, *[w.BASE, w.COUNTER] * (order.name == "spies")):
        raise Refusal("order-cancel-what")  # the spies at home are the counter-spies
    paths = [path for path in paths if not role or order.group is Group.SPIES or path[0] in (role, COUNCILS[role])]
    said.take(*_NOISE, w.ALL, w.SOLDIERS, w.MEN, w.CLASS, w.BOTTOM, w.COUNTER)
    if order.name == "counterspy":
        said.take_verb("spies", "defence")
    named = _named(context, said)
    if order.name in ("careen", "copper") and has(said.words, w.INSTEAD_OF):
        named = named or {*said.ships_at_hand()}
    if order.name == "divisions" and (name := said.claim(said.left_over())):
        named.add(tokens(text_of(name)))
    paths = [path for path in paths if not named or _about(path, context.entries[path]) & named]
    return _cleared(context, paths, named)


def _named_in_full(context: Context, said: Statement, order: Order, paths: list[Path]) -> Entries:
    """`Cancel spy Britain 0.2`. If the figure is not the saved one, only so much may be meant to go."""
    attempt = said.read_as(order.name)
    attempt.taken |= said.taken
    if order.sets and not attempt.find(w.FIGURE, w.CODE, w.REPAIRS, w.ATTITUDES, w.FREE_TEXT):
        return {}
    try:
        given = {path: value for path, value in order.read(context, attempt).items() if value is not None}
    except Refusal:
        return {}
    if attempt.left_over():
        return {}
    said.taken |= attempt.taken
    changes = _cleared(context, [path for path in given if path in (paths if order.sets else context.entries)])
    if order.sets and any(context.entries[path] != given[path] for path in changes):
        likely = [changes]
        with suppress(TypeError):
            parts = [path for path in changes if given[path] < context.entries[path]]
            likely += [{path: context.entries[path] - given[path]} for path in parts]
        raise Doubt(Refusal("order-cancel-differs"), *likely)
    return changes


def cancel_by_name(context: Context, said: Statement, *, removing: bool) -> Entries:
    """With no order named: everything, a ship's works, or a ship's place in its fleet."""
    said.take(w.CALLED)
    if not said.find(w.SHIP, w.CLASSES, w.NATION, w.EXCEPT) and said.take(w.ALL):
        said.take(w.HEADING)
        return cleared(context.entries)
    if not said.find(w.SHIP) and (nation := said.one(w.NATION)):
        return _all_against(context, nation)
    works = cleared(context.entries, "works")
    built = being_built(context, said)
    said.claim([word for words in built.values() for word in words])
    ships = {ship for word in said.find(w.SHIP) for ship in word[w.SHIP]}
    paths = [*built, *(path for path in works if _about(path, context.entries[path]) & ships)]
    fleets = fleets_holding(context, said)
    if len(fleets) == 1 and (not paths or (removing and context.listed(fleets[0]) and not built)):
        changes = leaving(context, said, fleets[0])
        if removing and not paths:
            return changes
        raise Doubt(Refusal("order-leave-or-cancel"), changes, *[dict.fromkeys(paths)] * bool(paths))
    if ships and any(not any(ship in _about(path, context.entries[path]) for path in paths) for ship in said.ships()):
        raise Refusal("order-nothing-to-cancel")
    said.take(*_NOISE, w.CLASS)
    if not (paths or said.left_over() or ships):
        raise Refusal("order-cancel-what")
    return _cleared(context, paths)


def _all_against(context: Context, nation: str) -> Entries:
    """`Forget France` is whichever of an attack and spying is aimed at it."""
    attack = stand_down(context.entries, "attack") if context.entries.get(("target",)) == nation else {}
    spies = cleared(context.entries, "spies", nation)
    if attack and spies:
        raise Doubt(Refusal("order-cancel-what"), attack, spies, attack | spies)
    return attack or _cleared(context, list(spies))


def _named(context: Context, said: Statement) -> set[object]:
    built = being_built(context, said)
    said.claim([word for words in built.values() for word in words])
    named: set[object] = {tokens(path[2]) for path in built} | {tokens(nation) for nation in said.all(w.NATION)}
    named |= {tokens(code) for code in said.all(w.CODE)} | set(said.ships())
    if place := named_place(context, said):
        named.add(tokens(place))
    return named


def _cleared(context: Context, paths: list[Path], named: set[object] | None = None) -> Entries:
    """A list of scouts loses only those that are named."""
    if not paths:
        raise Refusal("order-nothing-to-cancel")
    lists = [path for path in paths if named and path[-1] == "scouts"]
    kept = {path: tuple(ship for ship in context.entries[path] if ship not in (named or ())) or None for path in lists}
    return dict.fromkeys(paths) | kept


def _about(path: Path, value: Any) -> set[object]:
    """The ships and the names that an entry concerns."""
    about: set[object] = {tokens(part) if isinstance(part, str) else part for part in path[1:]}
    if path[:2] == ("works", "build"):
        return about | {tokens(value.code)}
    if path[0] == "works" and not isinstance(value, int):
        return set(ships_of(value))
    return about | set(value) if path[-1] == "scouts" else about
