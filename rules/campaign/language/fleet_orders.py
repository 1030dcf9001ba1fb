"""Orders that form a fleet, change its ships or call it off."""

from dataclasses import replace
from functools import partial
from typing import Any

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.edits import Move, formed, moved, stand_down
from rules.campaign.language.entries import Entries, Path
from rules.campaign.language.memberships import chosen_ships, leaving
from rules.campaign.language.scanning import NO_WORD, Word, among, has
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.writing import Writer
from rules.campaign.orders import ROLES, Fleet, Role
from rules.refusals import Refusal, Term


def _attack(context: Context, said: Statement) -> Entries:
    old, target = context.entries.get(("target",)), _target(context, said)
    meant = said.nations_meant() or ([] if old else [*{word[w.NATION] for word in said.remarked}])
    if not target and len(meant) == 1:
        target = meant[0]
    elif not target and old and (other := [word for word in said.remarked if word[w.NATION] != old]):
        raise Refusal("order-one-or-other", one=other[0].text, other=Term("nation", old))
    nobody = said.take(w.NOBODY)
    said.take_verb("assault", "fight")
    members = _fleet(context, said, target)
    if nobody and not members and target in (None, old):
        return stand_down(context.entries, "attack")
    if members and not any(members.values()):
        return members
    if nobody or not (target or ("target",) in context.planned):
        likely = ({("target",): rival} | (members or formed("attack", (), rest=True)) for rival in context.view.rivals)
        raise Doubt(Refusal("order-target-missing"), *likely)
    if not members and said.words[-1].is_(w.WITH, w.COLON):
        raise Refusal("order-ships-missing", example=said.misshapen.facts["example"])
    if not members and not context.members("attack"):
        members = _called_off(context, said, target)
    if not (members or target or said.take(w.SAME, w.KEEP)):
        raise said.misshapen
    return ({("target",): target} if target else {}) | members


def _called_off(context: Context, said: Statement, target: str | None) -> Entries:
    """`Cancel the attack. Attack Britain instead` is the same ships."""
    if saved := {path: value for path, value in context.saved.items() if path[0] == "attack"}:
        return saved
    if "attack" in context.sailing:
        return {}
    everyone = {("target",): target or context.planned["target",]} | formed("attack", (), rest=True)
    raise Doubt(Refusal("order-ships-missing", example=said.misshapen.facts["example"]), everyone)


def _target(context: Context, said: Statement) -> str | None:
    """Its own nation is understood too, so that the rules can say why it will not do."""
    named = [word for word in said.find(w.NATION) if not _in_the_list(said, word)]
    rivals = [word for word in named if word[w.NATION] != context.view.nation.name]
    named = rivals or [word for word in named if said.before(word, w.TO, w.COLON) is said.verb_word]
    if len({word[w.NATION] for word in named}) > 1:
        said.replaced(w.NATION, w.FROM, w.LEAVE)
    said.take_verb("target")
    return said.part(named).one(w.NATION)


def _in_the_list(said: Statement, word: Word) -> bool:
    """A ship may be called España."""
    return word.is_(w.SHIP) and not said.after(word).is_(w.COLON) and said.before(word).is_(*w.JOINTS, w.WITH, w.COLON)


def _retarget(context: Context, said: Statement) -> Entries:
    if said.find(w.SHIP, w.REST, w.ALL, w.CLASSES):
        said.take_verb("attack")
        return _attack(context, replace(said, verb="attack"))
    said.take_verb("attack")
    said.take(w.SWAP, w.MOVE, w.INSTEAD, w.SAME, w.KEEP, w.SHIPS, w.BASE)
    if not said.find(w.NATION) and said.take(w.NONE):
        return stand_down(context.entries, "attack")
    old = context.entries.get(("target",))
    if not said.verb_word.verbs and (said.replaced(w.NATION) != [old] or ("spies", old) in context.entries):
        raise said.misshapen
    if target := _target(context, said):
        return {("target",): target}
    raise Doubt(Refusal("order-target-missing"), *({("target",): rival} for rival in context.view.rivals))


def _home_fleet(context: Context, said: Statement) -> Entries:
    kept = said.take(w.KEEP) and said.verb_word is NO_WORD and not said.find(w.COLON)
    if changes := _fleet(context, said):
        attackers = context.listed("attack") if kept else ()
        if ships := [ship for word in among(said.words, w.SHIP) for ship in word[w.SHIP] if ship in attackers]:
            raise Doubt(replace(said, verb="").misshapen, changes, moved("attack", leaving=ships))
        return changes
    if said.take(w.SAME) or has(said.words, w.KEEP):
        return {}
    everyone = formed(_role(said), (), rest=True)
    raise Doubt(Refusal("order-ships-missing", example=said.misshapen.facts["example"]), everyone)


def _fleet(context: Context, said: Statement, target: str | None = None) -> Entries:
    role = _role(said)
    _take_setting(said, role)
    if said.before(said.verb_word).is_(w.FROM) and said.find(w.MOVE, w.SWAP) and said.find(w.FLEETS):
        raise said.misshapen
    source = said.claim(_source(said))
    said.claim(among((said.before(word, w.TO) for word in source), w.NOT))
    if others := _another_fleet(context, said, role, source):
        return moved(role, others)
    return chosen_ships(context, said, role, moving=bool(source), target=target)


def _another_fleet(context: Context, said: Statement, role: Role, source: list[Word]) -> tuple[int, ...]:
    """`The defenders join the attack`; or `those ships` and `the other two`, which the message has just set free."""
    if said.find(w.SHIP, w.CLASSES, w.EXCEPT):
        return ()
    earlier = said.words[: said.words.index(said.verb_word)] if said.verb_word in said.words else []
    named = [word for word in (*source, *earlier) if {*word.verbs} & {*ROLES} - {role}]
    before = [ship for other in ROLES if other != role for ship in context.saved.get((other, "ships"), ())]
    freed = tuple(ship for ship in before if not any(ship in context.listed(one) for one in ROLES))
    if named and (said.find(w.ADD, w.MOVE, w.THEM) or said.before(said.verb_word).is_(w.TO)):
        ships = freed or context.members(next(other for other in ROLES if other in named[0].verbs))
    else:
        ships = freed if said.find(w.THEM, w.FIGURE) else ()
    count = [word for word in said.find(w.FIGURE) if word[w.FIGURE] == str(len(ships))]
    if ships:
        said.claim([word for word in said.find(w.REST) if count or said.before(word).is_(w.WITH)] + count + named[:1])
        said.take(w.ADD, w.MOVE, w.ALL, w.SHIPS, w.INSTEAD)
    return ships


def _source(said: Statement) -> list[Word]:
    """The fleet that the ships come from, as in `move Diana from the attack to the defence`."""

    def is_left(word: Word) -> bool:
        onward = said.after(word, w.TO) is said.verb_word and said.after(word).is_(w.TO) and len(said.find(w.SHIP)) > 1
        refused = said.before(word, w.TO).is_(w.NOT) and not word.text.istitle()  # `to the attack, not the defence`
        return refused or said.before(word).is_(w.FROM) or (onward and not said.before(word, w.TO).is_(w.AND, w.COMMA))

    return [word for word in said.find(w.FLEETS) if word[w.FLEETS] != said.verb and is_left(word)]


def _take_setting(said: Statement, role: Role) -> None:
    """`At home`, `the base` and `keep`, unless it keeps some of the ships and not others."""
    said.claim([word for word in said.find(w.FLEETS) if word[w.FLEETS] == role and not word.is_(w.SHIP)])
    for word in said.find(w.BASE):
        if role != "attack" or w.NATION in said.before(word, w.LITTLE).meanings | said.after(word, w.FROM).meanings:
            said.taken.add(word)
    said.claim([word for word in said.find(w.KEEP) if not has(said.beyond(word), w.SHIP, w.REST)])


def _cancel(context: Context, said: Statement) -> Entries:
    role: Role = "attack" if said.verb == "target" else _role(said)
    _take_setting(said, role)
    target = _target(context, said) if role == "attack" else None
    if not (target or context.members(role) or said.find(w.SHIP)) and said.before(said.verb_word, w.LITTLE).is_(w.NOT):
        return {}
    if target not in (None, context.entries.get(("target",))) or not context.members(role):
        raise Refusal("order-nothing-to-cancel")
    whole = stand_down(context.entries, role)
    if not said.find(w.SHIP, w.CLASSES, w.ALL, w.SHIPS) and _is_about_the_ships_beside(context, said, role):
        if not (beside := said.ships_at_hand()):  # `take her out of the attack` does not call it off
            raise Refusal("order-leave-or-cancel")
        return moved(role, leaving=beside)
    if not (ships := said.find(w.SHIP, w.CLASSES)):
        said.take(w.ALL, w.SHIPS, w.HEADING)
        return whole
    part = leaving(context, said, role)
    marks = among(said.words, w.CANCEL, w.REMOVE, w.NOT)
    of_the_ships = not target or said.verb_word is NO_WORD or said.verb_word in said.beyond(ships[-1])
    stops = len(ships) == 1 and said.before(said.verb_word) in said.beyond(ships[0])  # `Medea no longer defends`
    if marks and not stops and not any(mark.is_(w.REMOVE) or (mark.is_(w.NOT) and of_the_ships) for mark in marks):
        raise Doubt(Refusal("order-cancel-whole-fleet"), part, whole)
    return part


def _is_about_the_ships_beside(context: Context, said: Statement, role: Role) -> bool:
    """`…so take her out of the attack`, `Diana should defend, not attack`; but not `Diana defends, no attack`."""
    mark = said.before(said.verb_word)
    if mark.is_(w.FROM):
        return not said.before(mark).is_(w.CANCEL, w.NOT) and not has(said.words, w.NONE)
    if mark.is_(w.TO):
        return bool(said.follows) and said.before(mark).is_(w.NOT)
    beside = said.follows or (said.precedes if mark.is_(w.INSTEAD_OF) else None)
    ships = {ship for word in (beside.named_ships() if beside else ()) for ship in word[w.SHIP]}
    if not (mark.is_(w.NOT) and ships) or said.words[0].is_(w.STOP) or said.before(mark).is_(w.LITTLE):
        return False
    inside = ships <= {*context.saved.get((role, "ships"), ships)}
    if (inside and mark.is_(w.NONE)) or (not inside and mark.is_(w.INSTEAD_OF)):
        raise Doubt(Refusal("order-cancel-whole-fleet"), {}, stand_down(context.entries, role))
    return inside


def _role(said: Statement) -> Role:
    return next(role for role in ROLES if role == said.verb)


def write_fleet(writer: Writer, role: Role, fleet: Fleet, target: str | None) -> str:
    head = writer.verb(role) + (f" {writer.place(target)}" if role == "attack" and target else "")
    ships = ", ".join([*map(writer.ship, fleet.ships), *[writer.word(w.REST)] * fleet.rest])
    return f"{head}: {ships}" + f" {writer.word(w.EXCEPT)} {writer.ships(fleet.without)}" * bool(fleet.without)


def _write_move(writer: Writer, verb: str, path: Path, move: Any) -> str:
    assert isinstance(move, Move)
    signed = [*(f"+{writer.ship(ship)}" for ship in move.joining), *(f"-{writer.ship(ship)}" for ship in move.leaving)]
    return f"{writer.verb(verb)}: {', '.join(signed)}"


def _sent_against_a_nation(said: Statement) -> bool:
    if any("transfer" in word.verbs and not word.is_(w.MOVE) for word in said.words):
        return False  # `give Bahama to Britain`
    if any({"assault", "fight"} & {*word.verbs} for word in said.words):
        return bool(said.find(w.SHIP, w.CLASSES) and said.find(w.NATION))
    aimed = bool(said.find(w.SAME) and said.find(w.NATION) and said.find(w.SHIPS))
    aimed |= bool(said.remarked and said.find(w.SEND, w.AGAINST))
    for word in said.find(w.NATION):
        aimed |= said.before(word, w.LITTLE, w.BASE, w.FROM).is_(w.TO, w.AGAINST)
        aimed |= said.after(word).is_(w.COLON, w.WITH)
    return aimed and bool(said.find(w.SHIP, w.SHIPS, w.REST, w.ALL, w.CLASSES))


def _corrects(said: Statement) -> bool:
    """`Not France, Britain`."""
    return len(said.find(w.NATION)) == 2 and bool(said.find(w.NOT, w.INSTEAD_OF)) and not said.find(w.VERB)


def _stay_home(said: Statement) -> bool:
    """One ship, or ships left in port, may be meant to stay out of every fleet. The rest defend by default anyway."""
    if len(said.find(w.SHIP)) > 1 and said.find(w.KEEP) and said.find(w.HOME):
        return not any(word.verbs and not word.is_(w.KEEP, w.SHIP) for word in said.words)
    labelled = any(said.after(word, w.SHIPS).is_(w.COLON) for word in said.find(w.BASE))  # `Home: Diana, Medea`
    return labelled or bool(said.find(w.REST, w.NO_SHIPS, w.NOBODY) and said.find(w.BASE) and not said.find(w.SHIP))


_NO_ATTACK = "{verb} {nobody}: {no_ships}"
"""It names no nation, or a captain who filled in only the ships would act against it."""
_order = partial(Order, write=_write_move, form=Form.LIST, rank=1, cancel=_cancel)

ORDERS = (
    _order("attack", Group.FLEETS, ("attack.ships",), _attack, implied=_sent_against_a_nation, blank=_NO_ATTACK),
    _order("target", Group.FLEETS, ("target",), _retarget, write=Writer.line_without_colon, rank=0, implied=_corrects),
    _order("defence", Group.FLEETS, ("defence.ships",), _home_fleet, implied=_stay_home),
    _order("relief", Group.FLEETS, ("relief.ships",), _home_fleet),
)
