"""A council of war's buttons. What does not fit a button is in the menus, or is typed."""

from collections.abc import Mapping, Sequence

from presentation.campaign import actions
from presentation.campaign import council as words
from presentation.campaign.layout import when
from presentation.campaign.prompts.brief import Brief, blanks, key
from presentation.campaign.receipt import answers_receipt
from presentation.messages import Button, Form, Menu, Message, Option, Row
from presentation.text import Text, join
from rules.campaign.battle import Attitude
from rules.campaign.encounters import Question
from rules.campaign.land import Plan
from rules.campaign.language import AnswersReading
from rules.campaign.language.answers import Labels
from rules.campaign.views import Council
from rules.languages import LANGUAGES

GAPS = (50, 100, 150, 200, 300, 500, 1000)
_WAVES = 3
_ROWS = 4
"""For the questions; the fifth is for Ready."""


def choices(view: Council, question: str) -> Mapping[str, object]:
    """The answers that can be tapped, by the name that their button carries."""
    match question:
        case Question.FIGHT | Question.RUN | Question.FIGHT_THROUGH | Question.JOIN | Question.LAND:
            return {"yes": True, "no": False}
        case Question.SURRENDER:
            return {"no": False, "yes": True}
        case Question.SAILORS:
            return {"no": 0, "yes": "all"}
        case Question.PLAN:
            return {"no": None, "sally" if view.home else "assault": Plan.all_out(_WAVES)}
        case Question.HEADING:
            return {attitude.value: attitude for attitude in Attitude}
        case Question.GAP:
            return {str(gap): gap for gap in GAPS}
    return {}


def labels(councils: Sequence[Council]) -> Labels:
    """In every language, since a captain may type what a button says in place of tapping it."""
    return [
        (answer_label(Text(language), question, name), view, question.value, value)
        for view in councils
        for question in view.questions
        for name, value in choices(view, question).items()
        for language in LANGUAGES
    ]


def answer_label(t: Text, question: Question, name: str) -> str:
    if question is Question.GAP:
        return t.plain("play-answer-gap", gap=int(name))
    return t.plain(f"play-answer-{question}-{name}".replace("_", "-"))


def council(brief: Brief, view: Council) -> Message:
    t, others = brief.t, [other for other in brief.view.councils if other.encounter != view.encounter]
    asked = words.council(t, view, blockaded=brief.view.nation.blockaded)
    named = (words.another(t, other, pressing=view.ready) for other in others)
    clock = brief.clock(view.ready and all(other.ready for other in others))
    *questions, last = _rows(brief, view)
    assert not isinstance(last, Menu)
    detail = brief.button("summary-button-dispatches", actions.Open(brief.game, "report", brief.view.turn))
    return Message(
        text=join([join([asked, when(not view.ready, t("play-council-hint"))]), join([*named, clock])], "\n\n"),
        rows=[*questions, [*last, detail, *(_turn_to(brief, other, pressing=view.ready) for other in others)]],
    )


def _turn_to(brief: Brief, other: Council, *, pressing: bool) -> Button:
    action = actions.ShowCouncil(*brief.wait, key(other.encounter))
    return brief.button(
        "summary-button-other-council", action, "primary" if pressing and not other.ready else "secondary"
    )


def receipt(brief: Brief, reading: AnswersReading, about: Sequence[str], *, ready: bool | None) -> Message:
    """With the Ready button of each council that it is `about`, and its answers if any was not understood."""
    t, views = brief.t, [view for view in brief.view.councils if view.encounter in about]
    if ready is not None:
        views = [view.model_copy(update={"ready": ready}) for view in views]
    text = join([answers_receipt(reading, brief.view, t), brief.clock(all(view.ready for view in views))], "\n\n")
    undo = [brief.undo_button()] if reading.answers else []
    if len(views) == 1:
        *answers, _ = _rows(brief, views[0]) if reading.problems else [[]]
        return Message(text=text, rows=[*answers, [*_last_row(brief, views[0]), *undo]])
    return Message(text=text, rows=[[brief.opener("play-button-councils", "orders"), *undo]])


def form(brief: Brief, view: Council, text: str) -> Form:
    t, action = brief.t.plain, actions.CouncilForm(*brief.wait, key(view.encounter)).id
    return Form(title=t("play-council-form"), action=action, blanks=blanks(t, t("play-council-form-label"), text))


def _rows(brief: Brief, view: Council) -> list[Row]:
    """A row to each question while they last; then two share one."""
    asked = [question for question in view.open_questions if question is not Question.GAP and choices(view, question)]
    groups = [[_button(brief, view, question, name) for name in choices(view, question)] for question in asked]
    for index in reversed(range(len(groups) - 1)):
        if len(groups) > _ROWS and len(groups[index]) + len(groups[index + 1]) <= 5:
            groups[index : index + 2] = [groups[index] + groups[index + 1]]
    rows: list[Row] = [*groups]
    if Question.GAP in view.open_questions and len(rows) < _ROWS:
        rows.append(_gap_menu(brief, view))
    return [*rows, _last_row(brief, view)]


def _button(brief: Brief, view: Council, question: Question, name: str) -> Button:
    given, offered = getattr(view.answers, question), choices(view, question)[name]
    chosen = bool(given) == bool(offered) if question in (Question.PLAN, Question.SAILORS) else given == offered
    label = answer_label(brief.t, question, name)
    return Button(
        label=f"✓ {label}" if chosen else label,
        action=actions.Answer(*brief.wait, key(view.encounter), question, name).id,
        style="primary" if chosen else "secondary",
    )


def _gap_menu(brief: Brief, view: Council) -> Menu:
    t = brief.t.plain
    gaps = [Option(label=t("play-answer-gap", gap=g), value=str(g), selected=g == view.answers.gap) for g in GAPS]
    action = actions.Answer(*brief.wait, key(view.encounter), Question.GAP).id
    return Menu(placeholder=words.question(t, view, Question.GAP), action=action, options=gaps)


def _last_row(brief: Brief, view: Council) -> list[Button]:
    return [
        brief.ready_button(actions.CouncilReady(*brief.wait, key(view.encounter), not view.ready)),
        brief.button("play-button-more-answers", actions.Step(*brief.wait, key(view.encounter), 0)),
    ]
