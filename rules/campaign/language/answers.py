"""Answers typed to a council of war that is sitting."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Form, Order
from rules.campaign.language.layout import read_message
from rules.campaign.language.lines import Reading
from rules.campaign.language.names import Roster
from rules.campaign.language.preamble import check_address, readiness
from rules.campaign.language.statement import Statement
from rules.campaign.language.template import write_entry
from rules.campaign.language.understanding import first_reading
from rules.campaign.language.vocabulary import tokens
from rules.campaign.language.writing import Writer
from rules.campaign.orders import Answers, Role
from rules.campaign.turn.council import faults
from rules.campaign.views import Council, NationView
from rules.languages import DEFAULT_LANGUAGE, Language
from rules.refusals import Refusal

_SIDES = {True: "home", False: "abroad"}
Labels = Sequence[tuple[str, Council, str, Any]]
"""What each of the councils' buttons says, with its council, its question and the answer that it gives."""


@dataclass(kw_only=True)
class AnswersReading(Reading):
    answers: dict[str, Answers] = field(default_factory=dict)
    """By encounter. Each mentions only what was typed."""
    ready: bool | None = None
    held_back: bool = False
    """It said "ready", but had a problem."""


def read_answers(text: str, view: NationView, labels: Labels = ()) -> AnswersReading:
    reading = AnswersReading()
    nations = (*view.rivals, view.nation.name)
    message = read_message(_spelled_out(text, view, labels), Roster(view.nation.navy.ships), nations, reading)
    if not check_address(message.addresses, view, reading):
        return reading
    ready, statements = readiness(message.statements, view.nation.name)
    for said in statements:
        try:
            _take(*first_reading(said, view, _answer), view, reading.answers)
        except Refusal as refusal:
            reading.refuse(refusal, said.line)
    reading.held_back = bool(ready and reading.problems)
    reading.ready = None if reading.held_back else ready
    return reading


def write_answers(council: Council, view: NationView, language: Language) -> str:
    """The answers that stand, a line a question."""
    writer = Writer(view, language, name_fleets=len(view.councils) > 1)
    lines, side = [], _SIDES[council.home]
    for question in council.questions:
        value = getattr(council.answers, question)
        if question == "players":
            lines += [write_entry(writer, (side, "players", ship), one) for ship, one in (value or {}).items()]
        elif value is not None and value != ():
            lines.append(write_entry(writer, (side, question.value), value))
    return "\n".join(lines)


def _spelled_out(text: str, view: NationView, labels: Labels) -> str:
    """A line that only repeats buttons' labels, as the orders that they stand for. Two councils may share a label."""
    writer = Writer(view, DEFAULT_LANGUAGE, name_fleets=False)
    meant: dict[tuple[str, ...], dict[str, None]] = {}
    for label, council, question, value in labels:
        meant.setdefault(tokens(label), {})[write_entry(writer, (_SIDES[council.home], question), value)] = None

    def spell(line: re.Match[str]) -> str:
        parts = [part for part in re.split(r"[,.;]", line[0]) if tokens(part)]
        if not parts or re.search(r"[?~]", line[0]) or not all(tokens(p) in meant or w.READY.whole(p) for p in parts):
            return line[0]
        return "; ".join(order for part in parts for order in meant.get(tokens(part), [part]))

    return re.sub(r"(?m)^.{1,200}$", spell, text) if labels else text


def _answer(said: Statement, order: Order | None) -> tuple[str, Role | None, dict[str, Any]]:
    if order is None:
        raise Refusal("answer-unknown", typed=said.text)
    if order.answer is None or said.find(w.CANCEL, w.REMOVE):
        raise Refusal("answer-orders-closed")
    role = said.fleet(names_ships=bool(order.form & (Form.LIST | Form.FREE_TEXT)) or order.name == "storm")
    return order.name, role, order.answer(said)


def _take(
    verb: str, role: Role | None, given: Mapping[str, Any], view: NationView, answers: dict[str, Answers]
) -> None:
    councils = [council for council in view.councils if _asked(council, verb, role, given)]
    if len(councils) > 1:
        ships = given.get("line") or given.get("players") or given.get("storm") or ()
        councils = [council for council in councils if any(ship in council.ships for ship in ships)] or councils
    if len(councils) != 1:
        raise Refusal("answer-which-council") if councils else Refusal("answer-not-asked")
    [council] = councils
    asked, earlier = _asked(council, verb, role, given), answers.get(council.encounter, Answers())
    if "players" in asked:
        asked["players"] = (earlier.players or council.answers.players or {}) | asked["players"]
    for _, fault in faults(Answers(**asked), view.nation.ships(council.ships)):
        raise fault
    answers[council.encounter] = earlier.updated(Answers(**asked))


def _asked(council: Council, verb: str, role: Role | None, given: Mapping[str, Any]) -> dict[str, Any]:
    """The part of an answer that is for this council."""
    if verb == ("assault" if council.home else "sally") or (role and council.home == (role == "attack")):
        return {}
    if verb == "fight" and "fight" not in council.questions:
        given = {"fight_through": given["fight"]}
    return {name: value for name, value in given.items() if name in council.questions}
