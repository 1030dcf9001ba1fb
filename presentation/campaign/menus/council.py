"""The council's questions, answered in advance among the orders, or while it sits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from presentation.campaign import names
from presentation.campaign.dispatches.fleets import spars
from presentation.campaign.menus.asking import Asker, amounts
from presentation.campaign.menus.position import Position, Script, ids, switch
from presentation.campaign.menus.troops import ask_plan
from presentation.campaign.prompts.council import GAPS, answer_label
from rules.campaign.battle import Attitude
from rules.campaign.encounters import Question
from rules.campaign.language.entries import COUNCILS, Entries
from rules.campaign.orders import GARRISON, Answers, Role, Spars
from rules.campaign.posts import as_person
from rules.campaign.ships import Ship
from rules.campaign.ships.ship import MASTS
from rules.campaign.turn.storms import TOPGALLANTS_FOR_A_MAST, usual_shares

_TIMES = ("any", "weekdays", "saturday", "sunday", "weekend")


@dataclass(frozen=True)
class _Side:
    home: bool
    ships: list[Ship]
    answers: Answers
    sailors: int
    men: int
    """All who could fight ashore."""


def _sitting(at: Position) -> _Side:
    council = at.council
    assert council
    ashore = at.nation.army(GARRISON if council.home else council.base or "").men
    ships = at.nation.ships(ship for ship in council.ships if ship not in council.escaped)
    sailors = council.spare_sailors
    return _Side(council.home, ships, council.answers, sailors, ashore + council.troops + sailors)


def _foreseen(at: Position, role: Role) -> _Side:
    home = role != "attack"
    ships = [*at.fleet(role), *(at.fleet("relief") if home else ())]
    return _Side(home, ships, at.orders.home if home else at.orders.abroad, at.spare_sailors(role), 0)


def _may_be_asked(at: Position, side: _Side, question: Question) -> bool:
    """An assault, a sally and a camp are not among them, since in advance they are orders to the troops."""
    orders, elsewhere = at.reviewed.orders, at.brief.view.settings.battles == "reported"
    outside, in_port = orders.relief.ships or orders.defence.troops, side.home and orders.defence.ships
    possible = {
        Question.FIGHT_THROUGH: side.home and outside,
        Question.JOIN: in_port and orders.relief.ships,
        Question.FIGHT: in_port,
        Question.RUN: in_port,
        Question.SURRENDER: side.home and not at.truce,
        Question.LINE: len(side.ships) > 1,
        Question.GAP: len(side.ships) > 1,
        Question.HEADING: side.ships,
        Question.LAND: not side.home and not at.truce and at.reviewed.nation.carried(orders.attack.ships),
        Question.SAILORS: side.sailors and not at.truce,
        Question.STORM: not side.home and len(side.ships) > 1,
        Question.PLAYERS: elsewhere and side.ships,
        Question.WHEN: elsewhere and side.ships,
    }
    return bool(possible.get(question))


def _yes_or_no(question: Question, ask: Asker, at: Position, side: _Side) -> object:
    now = getattr(side.answers, question)
    return ask.one(
        "ask-answer", (True, False), lambda yes: answer_label(at.t, question, "yes" if yes else "no"), now=now
    )


def _line(ask: Asker, at: Position, side: _Side) -> object:
    """One ship at a time, since a menu does not tell in what order it was ticked."""
    present = dict.fromkeys(ids(side.ships))
    line = [ship for ship in dict.fromkeys((*(side.answers.line or ()), *present)) if ship in present]
    ships = at.nation.navy.ships
    moved = ask.one("ask-line-ship", line, lambda ship: f"{line.index(ship) + 1}. {names.label(at.t, ships[ship])}")
    others = [ship for ship in line if ship != moved]

    def place(ahead: int) -> str:
        return at.t("menu-line-after", ship=ships[ahead].name) if ahead else at.t("menu-line-first")

    ahead = ask.one("ask-line-place", [0, *others], place, now=[0, *line][line.index(moved)])
    others.insert([0, *others].index(ahead), moved)
    return tuple(others)


def _gap(ask: Asker, at: Position, side: _Side) -> object:
    return ask.one("ask-answer", GAPS, lambda gap: f"{names.number(at.t, gap)} m", now=side.answers.gap)


def _heading(ask: Asker, at: Position, side: _Side) -> object:
    return ask.one("ask-attitude", Attitude, partial(answer_label, at.t, Question.HEADING), now=side.answers.heading)


def _sailors(ask: Asker, at: Position, side: _Side) -> object:
    return ask.one("ask-men", [0, *amounts(side.sailors)[:-1], "all"], now=side.answers.sailors)


def _camp(ask: Asker, at: Position, side: _Side) -> object:
    return ask.one("ask-men", [0, *amounts(side.men)], now=side.answers.camp)


def _storm(ask: Asker, at: Position, side: _Side) -> object:
    """One topgallant's worth passes from a ship to another, so that the total stays right."""
    ships = at.nation.ships(at.council.ships) if at.council else side.ships
    shares = dict.fromkeys(ids(ships), Spars()) | (side.answers.storm or usual_shares(ships))
    worth = {ship: share.topgallants + TOPGALLANTS_FOR_A_MAST * share.masts for ship, share in shares.items()}

    def losing(ship: Ship) -> str:
        return spars(at.t, shares[ship.id].masts, shares[ship.id].topgallants)

    spared = ask.one("ask-storm-spared", [ship for ship in ships if worth[ship.id]], detail=losing)
    able = [ship for ship in ships if ship is not spared and worth[ship.id] < MASTS]
    struck = ask.one("ask-storm-struck", able, detail=losing)
    due = worth[struck.id] + 1
    ways = [
        Spars(topgallants=left, masts=masts) for masts in (0, 1) if (left := due - TOPGALLANTS_FOR_A_MAST * masts) >= 0
    ]
    loss = ask.which("ask-storm-loss", ways, lambda loss: spars(at.t, loss.masts, loss.topgallants))
    shares |= {spared.id: Spars(topgallants=worth[spared.id] - 1), struck.id: loss}
    return shares


def _when(ask: Asker, at: Position, side: _Side) -> object:
    return str(ask.one("ask-answer", [at.t(f"menu-when-{time}") for time in _TIMES], now=side.answers.when))


def _player(ask: Asker, at: Position, side: _Side) -> dict[int, str]:
    brief, ship = at.brief, at.ask_ship(ask, side.ships)
    team = [*(user for user, own in brief.captains.items() if own == brief.nation), *brief.officers]
    return {ship.id: as_person(ask.one("ask-player", team, lambda user: at.t.name(brief.names.get(user, str(user)))))}


_ANSWERS: dict[Question, Callable[[Asker, Position, _Side], object]] = {
    Question.LINE: _line,
    Question.GAP: _gap,
    Question.HEADING: _heading,
    Question.SAILORS: _sailors,
    Question.PLAN: lambda ask, at, side: ask_plan(ask, at, side.men),
    Question.CAMP: _camp,
    Question.STORM: _storm,
    Question.WHEN: _when,
}


def _answer(question: Question, ask: Asker, at: Position, side: _Side) -> Entries:
    branch = COUNCILS["defence" if side.home else "attack"]
    if question is not Question.PLAYERS:
        return {(branch, question.value): _ANSWERS.get(question, partial(_yes_or_no, question))(ask, at, side)}
    if at.council:
        return {(branch, "players"): (side.answers.players or {}) | _player(ask, at, side)}
    return {("players", ship): player for ship, player in _player(ask, at, side).items()}


def _in_advance(question: Question, ask: Asker, at: Position) -> Entries:
    roles: tuple[Role, ...] = ("attack", "defence")
    role = at.ask_fleet(ask, 0, (role for role in roles if _may_be_asked(at, _foreseen(at, role), question)))
    return _answer(question, ask, at, _foreseen(at, role))


def while_sitting(question: Question, ask: Asker, at: Position) -> Entries:
    return _answer(question, ask, at, _sitting(at))


SCRIPTS: dict[str, Script] = {
    **{
        question.replace("_", "-"): partial(_in_advance, question)
        for question in Question
        if question not in (Question.PLAN, Question.CAMP)
    },
    "prizes": switch("scuttle_prizes"),
}
