"""The answers of a council of war, whether it is sitting or they are given in advance."""

from collections.abc import Callable
from typing import Any

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.entries import COUNCILS, Entries, Path
from rules.campaign.language.memberships import distinct
from rules.campaign.language.numbers import read_whole
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.writing import Writer
from rules.campaign.orders import Role, Spars
from rules.refusals import Refusal

Answer = Callable[[Statement], dict[str, Any]]


def _yes(said: Statement) -> dict[str, Any]:
    return {said.verb: said.yes()}


def _stay(said: Statement) -> dict[str, Any]:
    return dict.fromkeys(("fight", "run"), not said.yes())


def _turn_back(said: Statement) -> dict[str, Any]:
    return {"fight_through": not said.yes()}


def _land(said: Statement) -> dict[str, Any]:
    if said.find(w.SAILORS):
        return _sailors(said)
    said.take(w.SOLDIERS)
    return _yes(said)


def _sailors(said: Statement) -> dict[str, Any]:
    said.take(w.SAILORS)
    if (men := said.men()) is None:
        raise said.misshapen
    return {"sailors": men}


def _line(said: Statement) -> dict[str, Any]:
    if not (ships := distinct(said, said.ships())) and not said.take(w.NONE):
        raise said.misshapen
    return {"line": ships}


def _gap(said: Statement) -> dict[str, Any]:
    said.take(w.METRES)
    return {"gap": read_whole(said.one(w.FIGURE) or "")}


def _heading(said: Statement) -> dict[str, Any]:
    if heading := said.one(w.ATTITUDES):
        return {"heading": heading}
    raise Refusal("order-attitude", typed=said.text)


def _storm(said: Statement) -> dict[str, Any]:
    """`Bahama 2, Monarca 1 mast, Diana 1 mast 1 topgallant`: a bare figure is topgallants."""
    shares: dict[int, Spars] = {}
    losses = [one for one in said.find(w.FIGURE, w.SPARS) if not one.is_(w.SHIP)]
    for named, lost in said.pairs(said.find(w.SHIP), losses):
        spars = {"topgallants": 0, "masts": 0}
        for word in lost.take(w.FIGURE, w.SPARS):
            if word.is_(w.FIGURE):
                spars[lost.after(word).meanings.get(w.SPARS, "topgallants")] += read_whole(word[w.FIGURE])
            elif not lost.before(word).is_(w.FIGURE):
                spars[word[w.SPARS]] += 1
        for ship in distinct(said, [*shares, *named.ships()])[len(shares) :]:
            shares[ship] = Spars(**spars)
    return {"storm": shares}


def _write_storm(writer: Writer, verb: str, path: Path, shares: dict[int, Spars]) -> str:
    def lost(spars: Spars) -> str:
        mast = f"{spars.masts} {writer.say(w.SPARS, 'masts')}"
        both = f"{mast} {spars.topgallants} {writer.say(w.SPARS, 'topgallants')}"
        return str(spars.topgallants) if not spars.masts else both if spars.topgallants else mast

    listed = ", ".join(f"{writer.ship(ship)} {lost(shares[ship])}" for ship in shares)
    return _write("attack")(writer, verb, path, listed)


def _when(said: Statement) -> dict[str, Any]:
    if text := said.one(w.FREE_TEXT):
        return {"when": text}
    raise said.misshapen


def _in_advance(answer: Answer, usual: Role | None, *, names_ships: bool) -> Callable[[Context, Statement], Entries]:
    def read(context: Context, said: Statement) -> Entries:
        named, given = said.fleet(names_ships=names_ships), answer(said)
        fleets = {name: [named] if named else _fleets(context, name, value, usual) for name, value in given.items()}
        return {(COUNCILS[role], name): given[name] for name in given for role in fleets[name]}

    return read


def _fleets(context: Context, name: str, value: Any, usual: Role | None) -> list[Role]:
    if name == "sailors" and len(context.sailing) != 1 and context.fleet_above != "attack":
        raise Doubt(Refusal("order-which-sailors"), *({(COUNCILS[role], name): value} for role in context.sailing))
    if name == "line" and value:
        return [context.fleet_of(value[0])]
    return [usual] if usual and name != "sailors" else context.fleets_meant(None)


def _write(usual: Role | None) -> Callable[[Writer, str, Path, Any], str]:
    def write(writer: Writer, verb: str, path: Path, value: Any) -> str:
        return (writer.line_for_any_fleet if usual and COUNCILS[usual] == path[0] else writer.line)(verb, path, value)

    return write


def _question(name: str, answer: Answer, usual: Role | None = None, form: Form = Form.PLAIN, **more: Any) -> Order:
    """`usual` is the fleet that it is for unless another is named."""
    read = _in_advance(answer, usual, names_ships=bool(form & (Form.LIST | Form.ROWS)))
    declared: dict[str, Any] = {"sets": (f"council.{name}",), "write": _write(usual), "rank": 3} | more
    return Order(name, Group.IN_ADVANCE, read=read, form=form, answer=answer, **declared)


_YES_OR_NO = Form.ALONE | Form.YES_OR_NO

ORDERS = (
    _question("fight", _yes, "defence", _YES_OR_NO),
    _question("stay", _stay, "defence", _YES_OR_NO, sets=()),
    _question("run", _yes, "defence", _YES_OR_NO),
    _question("surrender", _yes, "defence", _YES_OR_NO),
    _question("fight_through", _yes, "defence", _YES_OR_NO),
    _question("turn_back", _turn_back, "defence", _YES_OR_NO, sets=()),
    _question("join", _yes, "defence", _YES_OR_NO),
    _question("line", _line, form=Form.LIST),
    _question("gap", _gap),
    _question("heading", _heading, unknown="order-attitude"),
    _question("land", _land, "attack", _YES_OR_NO),
    _question("sailors", _sailors),
    _question("storm", _storm, "attack", Form.ROWS, write=_write_storm),
    _question("when", _when, form=Form.FREE_TEXT),
)
