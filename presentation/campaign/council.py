"""A council of war: the situation, each question, and the answer that stands."""

from collections.abc import Iterator

from presentation.campaign.dispatches.fleets import spars
from presentation.campaign.layout import bullets, captioned, paragraphs, sentence, small, title, when
from presentation.campaign.names import adjective, number, person, plan, where
from presentation.text import Markup, Text, join
from rules.campaign.encounters import Question
from rules.campaign.orders import Spars
from rules.campaign.views import Council

_EXPLAINED = (Question.FIGHT_THROUGH, Question.FIGHT, Question.RUN, Question.SAILORS, Question.CAMP, Question.STORM)
"""Those whose consequences a captain who has not read the rulebook could not guess."""


def council(t: Text, view: Council, *, blockaded: bool = False) -> Markup:
    """`blockaded`: the nation's own base already is."""
    place = where(t, view.base, view.base if view.home else None)
    heading = t("council-say-title", where=place) if view.enemy else t("council-say-storm-title")
    asked = bullets(_asked(t, view, each, blockaded=blockaded) for each in view.open_questions)
    foot = t("council-say-ready" if view.ready else "council-say-defaults")
    return paragraphs([join([title(t, heading), join(_situation(t, view), " ")]), asked, foot])


def another(t: Text, view: Council, *, pressing: bool) -> Markup:
    """The nation's other council. It is `pressing` once the one that names it is answered."""
    state = "ready" if view.ready else "pressing" if pressing else "sitting"
    return t("summary-other-council", where=where(t, view.base, view.base if view.home else None), state=state)


def _asked(t: Text, view: Council, asked: Question, *, blockaded: bool) -> Markup:
    line = t("council-say-line", question=question(t, view, asked), answer=sentence(answer(t, view, asked)))
    if asked not in _EXPLAINED and not (asked is Question.SURRENDER and view.answers.surrender):
        return line
    hint = t(
        f"council-say-{asked}-hint",
        home=view.home,
        blockaded=blockaded,
        troops=bool(view.troops),
        sailors=view.spare_sailors,
        count=len(view.ships),
    )
    second_choice = asked in (Question.FIGHT, Question.RUN) and Question.FIGHT_THROUGH in view.questions
    return join([line, small(t, join([when(second_choice, t("council-say-otherwise")), hint], " "))])


def _situation(t: Text, view: Council) -> Iterator[Markup]:
    if view.enemy is None:
        yield t("council-say-storm", count=len(view.ships))
        return
    if not view.ships:
        yield t("council-say-no-ships", enemy=adjective(t, view.enemy))
        return
    if view.base and not view.home and not view.sortie:  # the port may be empty
        yield t("council-say-arrived", count=len(view.ships))
    else:
        yield t("council-say-met", count=len(view.ships), enemy=adjective(t, view.enemy), sortie=view.sortie)
    if view.sighted:
        yield t(
            "council-say-sighted", least=min(view.sighted), most=max(view.sighted), agreed=len(set(view.sighted)) == 1
        )
    wind = "neutral" if view.windward is None else "theirs" if view.windward == view.enemy else "ours"
    yield t(f"council-say-wind-{wind}")
    yield when(view.surprise, t("council-say-surprise"))
    yield when(view.troops, t("council-say-troops", count=view.troops))
    if set(view.outside) == set(view.ships):
        yield t("council-say-all-outside")
    elif view.outside:
        yield t("council-say-outside", ships=_names(t, view, view.outside))
    if view.escaped:
        yield t("council-say-escaped", ships=_names(t, view, view.escaped))


def question(t: Text, view: Council, asked: Question) -> Markup:
    """Short enough for a form's label."""
    return t(f"council-ask-{asked}", home=view.home)


def answer(t: Text, view: Council, asked: Question) -> Markup:
    given = view.answers
    match asked:
        case Question.LINE:
            return _names(t, view, given.line or ())
        case Question.GAP:
            return Markup(f"{number(t, given.gap or 0)} m")
        case Question.HEADING:
            return t(f"attitude-{given.heading}")
        case Question.SAILORS | Question.CAMP:
            men = given.sailors if asked is Question.SAILORS else given.camp
            return t("council-say-all-sailors") if men == "all" else t("council-say-men", count=men or 0)
        case Question.PLAN:
            return plan(t, given.plan) if given.plan else t("council-say-no")
        case Question.STORM:
            return _storm(t, view, given.storm or {})
        case Question.PLAYERS:
            players = [(ship, player) for ship, player in (given.players or {}).items() if ship in view.ships]
            named = (captioned(t.name(view.ships[ship].name), person(t, player)) for ship, player in players)
            return join(named, ", ") or t("council-say-no-players")
        case Question.WHEN:
            return t.name(given.when) if given.when else t("council-say-no-time")
        case _:
            return t(f"council-say-{asked}", yes=bool(getattr(given, asked)))


def _names(t: Text, view: Council, ships: tuple[int, ...]) -> Markup:
    return join((t.name(view.ships[ship].name) for ship in ships), ", ")


def _storm(t: Text, view: Council, shares: dict[int, Spars]) -> Markup:
    if all(share == Spars(topgallants=1) for share in shares.values()):
        return t("council-say-storm-even")
    hit = (
        (view.ships[ship].name, spars(t, share.masts, share.topgallants))
        for ship, share in shares.items()
        if share != Spars()
    )
    return join((captioned(t.name(name), lost) for name, lost in hit), "; ")
