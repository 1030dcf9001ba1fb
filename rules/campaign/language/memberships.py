"""Which ships a sentence puts in a fleet: a whole list, "all except", or some added, removed or swapped."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context
from rules.campaign.language.edits import formed, moved, stand_down
from rules.campaign.language.entries import MEMBERS, Entries
from rules.campaign.language.names import damage
from rules.campaign.language.scanning import NO_WORD, Word, among, has
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.orders import ROLES, Role
from rules.refusals import Refusal

_SHIPS = (w.SHIP, w.CLASSES)


def chosen_ships(
    context: Context, said: Statement, role: Role, *, moving: bool = False, target: str | None = None
) -> Entries:
    """Nothing if no ship is named."""
    swapping = _is_a_swap(context, said, role)
    out = excepted(said)
    company = [word for word in said.find(w.REST, w.SHIP) if _is_company(said, word, context.listed(role))]
    adding = _is_an_addition(said) or moving or bool(company)
    said.claim(company)
    by_class = said.find(w.CLASSES)
    ships = distinct(said, said.ships() if target or out or not _points_back(said, adding) else said.ships_at_hand())
    if ships and said.follows and said.follows.find(w.REMOVE, w.LEAVE) and _is_an_afterthought(said):
        ships = (*(said.ship(word) for word in said.follows.named_ships()), *ships)
    if by_class and (set(out) < set(ships) or has(said.words, w.SOUND)):  # `the 74s except Bahama`
        ships, out = tuple(ship for ship in ships if ship not in out), []
    rest, everything = said.take(w.REST), [word for word in said.take(w.ALL) if not ships or _is_an_item(said, word)]
    if everything and (negations := [word for word in said.find(w.NOT) if word in said.beyond(everything[0])]):
        rest = said.claim([*negations, *said.find(w.NONE)])  # `every ship that has not got a job`
    said.claim(said.find(w.ANY) if rest else [])
    only, _ = said.take(w.ONLY), said.take(w.INSTEAD, w.SWAP)
    same = said.take(w.SAME) if not rest and (out or adding or target or not ships) else []
    if (rest or everything) and said.find(w.THEM) and not said.nations_meant() and said.follows:
        raise said.misshapen
    if rest or (everything and not same):
        kept = context.listed(role) if adding else ()
        changes = formed(role, list(dict.fromkeys([*kept, *ships])), rest=True, without=out)
        as_a_list = rest or said.before(everything[0], w.SHIP, w.COMMA).is_(w.COLON)
        return changes if as_a_list else _everything(context, role, changes, [*ships, *out])
    if swapping:
        return _swapped(context, role, [*ships, *out], said)
    if out:
        return _with_some_left_out(context, said, role, ships, out, adding=adding)
    if not ships:
        return stand_down(context.entries, role) if said.take(w.NONE, w.NO_SHIPS) else {}
    if only and not adding:
        return formed(role, ships)
    return moved(role, ships) if same else _added_or_whole(context, said, role, ships, target, adding=adding)


def _is_company(said: Statement, word: Word, present: Sequence[int]) -> bool:
    """`Bahama defends with the others`, or `alongside Medea`: these are in the fleet already."""
    link = said.before(word, w.ALL)
    joining = [one for one in said.find(*_SHIPS) if word in said.beyond(one) and one is not said.verb_word]
    if not (present and joining) or any(one.is_(w.SHIP) and {*one[w.SHIP]} & {*present} for one in joining):
        return False
    if word.is_(w.REST):
        return link.is_(w.WITH, w.ADD, w.TO, w.ALONGSIDE)
    return link.is_(w.ALONGSIDE) and said.named_ships()[-1:] == [word] and {*word[w.SHIP]} <= {*present}


def _is_an_afterthought(said: Statement) -> bool:
    """`…and join the attack, and so does Bahama`: the verb has other ships than those that follow it."""
    item = said.items()[0].words
    opens = said.words[0].is_(w.AND) and said.verb_word in item and has(item, w.ADD, w.SEND, w.MOVE)
    return opens and among(item, *_SHIPS) in ([], [said.verb_word])


def _is_an_item(said: Statement, word: Word) -> bool:
    """As in `defend: Diana, all`. In `Bahama and Diana all defend` the word adds no ship."""
    last = said.before(word).is_(w.AND, w.COMMA, w.PLUS) and said.after(word, w.SHIPS).is_(*w.JOINTS, w.EXCEPT)
    return last or said.after(word, w.SHIPS).is_(w.AND, w.PLUS, w.ADD)


def _added_or_whole(
    context: Context, said: Statement, role: Role, ships: Sequence[int], target: str | None, *, adding: bool
) -> Entries:
    """`Defend with Diana` is the whole fleet, `Diana to the defence` one more, and `Diana defends` could be either."""
    verb, present, added, whole = said.verb_word, set(context.listed(role)), moved(role, ships), formed(role, ships)
    redirected = target and context.entries.get(("target",), target) != target
    aim: Entries = {("target",): target} if target else {}
    doubt = Doubt(Refusal("order-add-or-replace"), aim | added, moved(role, leaving=ships), aim | whole)
    first = next((word for word in said.words if word.is_(*_SHIPS) and word is not verb), None)
    brought = _is_brought_along(said) and _is_formed(context, role) and not set(ships) >= present
    itself_moves = said.after(verb).is_(w.MOVE) and verb is not NO_WORD and not said.before(verb).is_(w.TO)
    if itself_moves or (has(said.words, w.MOVE) and present.intersection(ships)):
        raise doubt
    if not adding and _sets_one_against_another(said):
        swap = moved(role, [one for one in ships if one not in present], [one for one in ships if one in present])
        raise Doubt(doubt, aim | swap, aim | added, aim | whole)
    if (not adding and len(ships) > 1) if brought else (adding and redirected and "attack" in verb.verbs):
        raise doubt
    if adding or brought or first is None:
        return added
    if redirected or not _is_formed(context, role):
        return whole
    ships_first = verb not in said.words[: said.words.index(first)]
    sent = said.before(verb).is_(w.TO) and (ships_first or (said.find(w.SEND) and not said.find(w.WITH, w.COLON)))
    if not ships_first and said.before(first).is_(w.SEND) and (present > set(ships) or said.after(verb).is_(w.SEND)):
        if present > set(ships) and said.precedes and said.precedes.find(w.ADD):  # `sale Medea, entra Diana`
            return moved(role, leaving=ships)
        raise doubt
    if (present and present <= set(ships)) or not (ships_first or sent):
        return whole
    elsewhere = all(any(ship in context.listed(other) for other in ROLES) for ship in ships)
    if (len(ships) == 1 or ((sent or elsewhere) and not target)) and present.isdisjoint(ships):
        return added
    raise doubt


def _sets_one_against_another(said: Statement) -> bool:
    """`I prefer Bahama to Diana` is no list."""
    ships = [word for word in among(said.words, w.SHIP) if not word.verbs or word.text.istitle()]
    gaps = (said.words[said.words.index(one) + 1 : said.words.index(other)] for one, other in pairwise(ships))
    links = ([word for word in gap if not word.is_(w.THE, w.FIGURE, w.CODE, w.CLASS, w.PLAYER)] for gap in gaps)
    return any(link and all(word.is_(w.TO, w.LITTLE) and not word.is_(w.AND) for word in link) for link in links)


def _is_formed(context: Context, role: Role) -> bool:
    """The "rest" that defends by default is no fleet to add to."""
    chosen = context.view.nation.orders or (role, "rest") in context.given
    return bool(context.listed(role) or (chosen and (role, "rest") in context.entries))


def _is_an_addition(said: Statement) -> bool:
    """A plus between two ships only joins a list."""
    marks = said.take(w.ADD, w.PLUS, w.MOVE, w.TOO, w.MORE)
    ships = said.find(*_SHIPS, w.REST)
    between = said.words[said.words.index(ships[0]) : said.words.index(ships[-1])] if ships else []
    return any(mark not in between for mark in marks)


def _is_brought_along(said: Statement) -> bool:
    """`Attack Britain, and bring the Diana`."""
    return any(said.before(word, w.LITTLE).is_(*w.JOINTS) for word in said.beyond(said.verb_word) if word.is_(w.SEND))


def _points_back(said: Statement, adding: bool) -> bool:
    """`Take Diana out of the attack and put her in the defence`."""
    sent = said.find(w.SEND) and said.before(said.verb_word).is_(w.TO)
    out_of_another = said.follows and said.follows.find(w.REMOVE, w.NOT) and not said.find(w.NATION, w.SAME)
    return bool(said.follows and (adding or sent or out_of_another) and not said.find(w.REST, w.ALL))


def excepted(said: Statement) -> list[int]:
    """The ships after `except`, `without`, `instead of` or a minus sign."""
    words: list[Word] = []
    excepting = False
    for word in said.words:
        following = said.after(word, w.TO, w.COLON, w.FIGURE)
        if word.is_(w.EXCEPT, w.NOT, w.INSTEAD_OF, w.MINUS) and following.is_(*_SHIPS, w.CLASS):
            excepting = bool(said.claim([word]))
        elif word.is_(w.ADD, w.PLUS, w.WITH, w.SEND, w.STOP, w.REST) and not word.is_(w.SHIP):
            excepting = False
        elif excepting:
            words.append(word)
    for word in words:
        if word.is_(w.CLASS) and not has(words, w.SHIP):
            word.meanings[w.CLASSES] = word[w.CLASS]
    unsound = [ship.id for ship in said.roster.ships.values() if damage(ship)] if said.find(w.SOUND) else []
    said.claim(said.find(w.SOUND) if said.find(w.ALL, w.REST, w.CLASSES) else [])
    return list(dict.fromkeys([*said.part(words).ships(), *unsound]))


def _with_some_left_out(
    context: Context, said: Statement, role: Role, ships: Sequence[int], out: Sequence[int], *, adding: bool
) -> Entries:
    if not set(ships).isdisjoint(out):
        raise said.misshapen
    if len(ships) > len(out) and not adding:
        return formed(role, ships)
    if not any(word.is_(w.SHIP) and word is not said.verb_word for word in said.words):
        out = [ship for ship in out if ship in context.members(role)] or out  # `without the frigate`
    _require_members(context, said, role, out)
    return moved(role, ships, out)


def _everything(context: Context, role: Role, changes: Entries, named: Sequence[int]) -> Entries:
    """`Everything` might be meant to take the ships of a fleet that an earlier message formed."""
    for other in ROLES:
        earlier = all(context.planned.get((other, name)) == context.saved.get((other, name)) for name in MEMBERS[:2])
        held = context.members(other) if other == "attack" else context.listed(other)
        if other != role and earlier and (taken := [ship for ship in held if ship not in named]):
            raise Doubt(Refusal("order-everything-or-rest"), changes, moved(other, leaving=taken) | changes)
    return changes


def _is_a_swap(context: Context, said: Statement, role: Role) -> bool:
    """Not `change the defence to A and B`, nor `switch A to the defence`."""
    pair = said.find(w.SHIP)
    if len(pair) == 2 and said.before(pair[0]).is_(w.SEND) and said.after(pair[0], *w.JOINTS).is_(w.ADD):
        return bool(said.take(w.ADD))  # `sale Diana, entra Bahama`
    if not (marks := said.find(w.SWAP)) or len(ships := said.find(w.SHIP)) < 2:
        return False
    if _in_two_groups(said, ships):
        return True
    order = [word for word in said.words if word in (marks[0], said.verb_word, ships[0])]
    inside = {word[w.SHIP][0] in context.members(role) for word in ships if word[w.SHIP]}
    return order != [marks[0], said.verb_word, ships[0]] and len(inside) == 2


def _in_two_groups(said: Statement, ships: Sequence[Word]) -> bool:
    return any(said.after(one, *w.JOINTS, w.CLASS) is not other for one, other in pairwise(ships))


def _swapped(context: Context, role: Role, ships: Sequence[int], said: Statement) -> Entries:
    """Those that are in the fleet go, whichever way round they were named."""
    present = context.listed(role) if set(ships) & set(context.listed(role)) else context.members(role)
    out, joining = [ship for ship in ships if ship in present], [ship for ship in ships if ship not in present]
    if not (out and joining):
        raise Refusal("order-swap-sides", role=role)
    return moved(role, joining, out)


def leaving(context: Context, said: Statement, role: Role) -> Entries:
    ships = said.find(*_SHIPS)
    said.claim([word for word in said.find(w.KEEP) if word in said.words[: said.words.index(ships[0])]])
    if said.words[-1].is_(w.TO) and len(ships) > 1:  # `Diana out, Bahama in`
        return _swapped(context, role, said.ships(), said)
    if any(said.after(word).is_(w.SHIP) for word in said.find(w.EXCEPT)):
        raise said.misshapen
    out = said.ships()
    if not has(ships, w.SHIP):
        out = [ship for ship in out if ship in context.members(role)] or out
    _require_members(context, said, role, out)
    return moved(role, leaving=out)


def _require_members(context: Context, said: Statement, role: Role, ships: Sequence[int]) -> None:
    members = context.members(role)
    for ship in ships:
        if ship not in members and ship not in context.saved.get((role, "ships"), ()):
            raise Refusal("order-not-in-fleet", ship=said.roster.label(ship), role=role)


def fleets_holding(context: Context, said: Statement) -> list[Role]:
    """Of the ships that a sentence names: the fleets that list them or, failing any, that have them as "the rest"."""
    named = [word[w.SHIP][0] for word in said.find(w.SHIP) if word[w.SHIP]] or replace(said, taken=set()).ships()
    listing = [role for ship in named for role in ROLES if ship in context.listed(role)]
    return list(dict.fromkeys(listing or [role for role in ROLES if set(named) & set(context.members(role))]))


def rearranged(context: Context, said: Statement) -> Entries:
    """`Swap Diana for Bahama` and `add Bahama` name no fleet, so it must be plain which is meant."""
    fleets = fleets_holding(context, said)
    if said.find(w.SWAP, w.INSTEAD_OF) and len(fleets) == 1 and len(said.find(*_SHIPS)) > 1:
        return chosen_ships(context, said, fleets[0])
    if said.find(w.SWAP, w.INSTEAD_OF) and len(fleets) == 2:
        return _exchanged(context, said, fleets)
    vacated = [role for role in ROLES if {*context.saved.get((role, "ships"), ())} - {*context.listed(role)}]
    if len(vacated) == len(said.find(w.SHIP)) == 1 and said.take(w.SWAP, w.INSTEAD):  # `…and Bahama takes her place`
        return moved(vacated[0], said.ships())
    adding = said.find(w.ADD, w.PLUS, w.TOO) or (said.find(w.SEND) and said.follows)
    listed = [role for role in ROLES if context.listed(role)]
    role = context.fleet_above or (listed[0] if len(listed) == 1 else None)
    if adding and role:
        return chosen_ships(context, said, role, moving=True)
    if said.find(w.NATION) or said.remarked:
        raise said.misshapen
    ships = said.ships()
    likely = [moved(role, ships) for role in context.sailing if not set(ships) <= set(context.listed(role))]
    if fleets:
        likely.append(moved(fleets[0], leaving=ships))
    raise Doubt(Refusal("order-which-fleet") if adding else said.misshapen, *likely)


def _exchanged(context: Context, said: Statement, fleets: Sequence[Role]) -> Entries:
    mutual = bool(said.find(w.MUTUAL)) and not said.after(said.find(*_SHIPS)[0]).is_(w.TO)  # not `swap A for B`
    mutual |= not _in_two_groups(said, said.find(w.SHIP))
    said.take(w.SWAP, w.INSTEAD_OF, w.POINTS, w.MORE, w.SHIPS)  # `each to the other's fleet`
    ships = said.ships()
    swaps = {role: _swapped(context, role, ships, said) for role in fleets}
    both = {path: move for role in ROLES for path, move in swaps.get(role, {}).items()}
    if mutual:
        return both
    raise Doubt(Refusal("order-which-fleet"), both, *swaps.values())


def distinct(said: Statement, ships: Sequence[int]) -> tuple[int, ...]:
    for ship in ships:
        if ships.count(ship) > 1:
            namings = [word for word in said.words if word.meanings.get(w.SHIP) == (ship,)]
            raise Doubt(Refusal("order-ship-twice", ship=said.roster.label(ship)), words=namings[-1:])
    return tuple(ships)
