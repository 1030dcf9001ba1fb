"""Answers typed to a council of war that is sitting."""

from dataclasses import dataclass, field
from typing import Any

from rules.campaign.language.council_orders import answer
from rules.campaign.language.lines import Reading
from rules.campaign.language.names import Roster
from rules.campaign.language.preamble import check_address, readiness
from rules.campaign.language.statements import Statement, statements_of
from rules.campaign.language.verbs import ALSO_ANSWERS, ANSWERS, Verb
from rules.campaign.language.vocabulary import Language
from rules.campaign.language.writing import Writer
from rules.campaign.orders import Answers
from rules.campaign.turn.council import faults
from rules.campaign.views import Council, NationView
from rules.refusals import Refusal


@dataclass(kw_only=True)
class AnswersReading(Reading):
    answers: dict[str, Answers] = field(default_factory=dict)
    """By encounter. Each mentions only what was typed."""
    ready: bool | None = None
    held_back: bool = False
    """It said "ready", but had a problem."""


def read_answers(text: str, view: NationView) -> AnswersReading:
    reading = AnswersReading()
    roster = Roster(view.nation.navy.ships)
    statements = statements_of(text, roster, (*view.rivals, view.nation.name), reading)
    if not check_address(statements, view, reading):
        return reading
    ready, statements = readiness(statements, reading)
    for said in statements:
        try:
            if not said.broken:
                _take(said, roster, view, reading.answers)
        except Refusal as refusal:
            reading.refuse(refusal, said.line)
    reading.held_back = bool(ready and reading.problems)
    reading.ready = None if reading.held_back else ready
    return reading


def write_answers(council: Council, view: NationView, language: Language) -> str:
    """The answers that stand, a line a question."""
    writer = Writer(view, language, name_fleets=len(view.councils) > 1)
    side = "home" if council.home else "abroad"
    lines = []
    for question in council.questions:
        value = getattr(council.answers, question)
        if question == "players":
            lines += [writer.line((side, "players", ship), player) for ship, player in (value or {}).items()]
        elif value is not None and value != ():
            lines.append(writer.line((side, question.value), value))
    return "\n".join(lines)


def _take(said: Statement, roster: Roster, view: NationView, answers: dict[str, Answers]) -> None:
    if said.verb not in ANSWERS | ALSO_ANSWERS:
        raise Refusal("answer-orders-closed")
    given = answer(said, roster, view.rivals)
    councils = [council for council in view.councils if _asked(council, said, given)]
    if len(councils) > 1:
        ships = given.get("line") or given.get("players") or given.get("storm") or ()
        councils = [council for council in councils if any(ship in council.ships for ship in ships)] or councils
    if len(councils) != 1:
        raise Refusal("answer-which-council") if councils else Refusal("answer-not-asked")
    [council] = councils
    asked, earlier = _asked(council, said, given), answers.get(council.encounter, Answers())
    if "players" in asked:
        asked["players"] = (earlier.players or council.answers.players or {}) | asked["players"]
    for _, fault in faults(Answers(**asked), view.nation.ships(council.ships)):
        raise fault
    answers[council.encounter] = earlier.updated(Answers(**asked))


def _asked(council: Council, said: Statement, given: dict[str, Any]) -> dict[str, Any]:
    """The part of an answer that is for this council."""
    if said.verb is (Verb.ASSAULT if council.home else Verb.SALLY):
        return {}
    if said.role and council.home == (said.role == "attack"):
        return {}
    if said.verb is Verb.FIGHT and "fight" not in council.questions:
        given = {"fight_through": given["fight"]}
    return {name: value for name, value in given.items() if name in council.questions}
