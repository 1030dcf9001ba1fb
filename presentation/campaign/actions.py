"""A campaign's buttons, menus and forms. A `nation` is its place in the catalogue; `brief.key` names the rest."""

from typing import Literal

from presentation.actions import GameAction


class Join(GameAction, name="campaign-join"):
    nation: int


class Judge(GameAction, name="campaign-judge"):
    nation: int
    applicant: int
    approved: bool
    rank: Literal["officer"] | None = None


class Enlist(GameAction, name="team-enlist"):
    nation: int | None = None
    """None asks which."""


class Team(GameAction, name="team-roster"):
    apart: Literal["apart"] | None = None
    """The roster leaves the message with the button as it is."""


class Give(GameAction, name="team-give"):
    member: int
    part: int
    """Which of the menus of ships, from 1; 0 is that of fleets and divisions."""
    offered: str


class Dismiss(GameAction, name="team-dismiss"):
    officer: int
    sure: Literal["sure"] | None = None


class Letter(GameAction, name="letter-write"):
    to: str


class SendLetter(GameAction, name="letter-send"):
    to: str
    words: str


class Mute(GameAction, name="letter-mute"):
    nation: int
    muted: bool


class Leave(GameAction, name="campaign-leave"):
    sure: Literal["sure"] | None = None


class HandOver(GameAction, name="campaign-hand-over"):
    nation: int


class Start(GameAction, name="campaign-start"): ...


class End(GameAction, name="campaign-end"): ...


class History(GameAction, name="campaign-history"):
    turn: int


class Inbox(GameAction, name="campaign-inbox"):
    turn: int


class Open(GameAction, name="campaign-open"):
    view: str
    turn: int = 0
    """0 is the latest."""


class Forward(GameAction, name="campaign-forward"):
    dm: int


class Look(GameAction, name="gm-look"):
    nation: int


class Preview(GameAction, name="gm-preview"): ...


class Log(GameAction, name="gm-log"):
    page: int


class Relieve(GameAction, name="gm-relieve"):
    nation: int
    captain: int
    successor: int
    """0 for none."""


class WaitAction(GameAction):
    """It answers one wait, and goes stale with it."""

    decision: str


class Close(WaitAction, name="campaign-close"): ...


class Rollback(WaitAction, name="gm-rollback"):
    turn: int
    orders: Literal["keep", "afresh"]


class TextForm(WaitAction, name="campaign-form"): ...


class UseFleet(WaitAction, name="campaign-use-fleet"): ...


class UseOrders(WaitAction, name="campaign-use-orders"): ...


class Ready(WaitAction, name="campaign-ready"):
    ready: bool


class Undo(WaitAction, name="campaign-undo"):
    shown: str
    """What the nation had said when the receipt was made."""


class TakeOffer(WaitAction, name="campaign-offer"):
    offer: str
    settles: bool
    """Whether it answers the receipt's only question."""


class Page(WaitAction, name="campaign-page"):
    """Back to where the menus start."""

    about: str


class _Picks(WaitAction):
    about: str
    """The council that is sitting, if any."""
    part: int
    """Which of a question's menus."""
    picks: tuple[str, ...] = ()
    """The answers so far."""


class Step(_Picks, name="campaign-step"): ...


class Tick(_Picks, name="campaign-tick"): ...


class Choose(WaitAction, name="campaign-choose"):
    """Posted by release 1.0 only."""

    page: str
    menu: str
    target: int | None = None
    part: int | None = None
    """Which of the menus of ships."""


class Deal(WaitAction, name="trade-deal"):
    terms: str
    accepts: bool


class EncounterAction(WaitAction):
    encounter: str


class Answer(EncounterAction, name="campaign-answer"):
    question: str
    choice: str | None = None
    """None in a menu, whose choice it is."""


class CouncilReady(EncounterAction, name="campaign-council-ready"):
    ready: bool


class ShowCouncil(EncounterAction, name="campaign-council"): ...


class CouncilForm(EncounterAction, name="campaign-council-form"): ...


class ReportForm(EncounterAction, name="campaign-report"): ...


class BuiltIn(EncounterAction, name="campaign-built-in"): ...


class ProposeTime(EncounterAction, name="fixture-propose"): ...


class AcceptTime(EncounterAction, name="fixture-accept"):
    at: int


class SetUpSheet(EncounterAction, name="fixture-set-up"): ...


class EnterReport(EncounterAction, name="campaign-enter"):
    report: str


class Verdict(EncounterAction, name="campaign-verdict"):
    report: str
    agrees: bool
