"""Which public messages a step sends and edits.

A person's turn is one message. The computer moves that follow are added to its result, so that the next person's
prompt is the only new message, and is short.
"""

from collections.abc import Sequence
from dataclasses import replace

from presentation.messages import Button, Message, action
from presentation.race import start
from presentation.race.commentary import commentary, highlights
from presentation.race.destinations import Offer
from presentation.race.gears import gear_choice
from presentation.race.pictures import whole_race
from presentation.race.pits import pit_choice
from presentation.race.questions import Choice, Place, Ticket, result_message, turn_message
from presentation.race.words import RaceView
from presentation.text import Markup, join, mention
from rules.race import MAX_CARS, Car, Phase, Question, Wear
from rules.race import events as e
from services import fairness
from services.race.autopilot import is_unattended
from services.race.meeting import Meeting

SMALL_FIELD = 4
_PRIVATE_STEPS = (Phase.QUALIFYING, Phase.TYRES)


def tell_the_channel(meeting: Meeting, *, settled: bool, new_clock: bool) -> None:
    """`settled` is false while computers have more to answer."""
    if meeting.loaded.phase is not Phase.RACING:
        _before_the_start(meeting)
    if meeting.race.phase in _PRIVATE_STEPS and (new_clock or len(meeting.loaded.waiting) != len(meeting.race.waiting)):
        show_private_step(meeting)
    if meeting.race.round:
        _on_the_track(meeting, settled=settled)


def bots_to_add(meeting: Meeting) -> int:
    """People come first when the grid fills."""
    people = len(meeting.race.cars)
    wanted = SMALL_FIELD - people if meeting.control.bots is None else meeting.control.bots
    return max(0, min(wanted, MAX_CARS - people))


def show_lobby(meeting: Meeting) -> None:
    message = start.lobby(meeting.view(), meeting.game.host_id, meeting.control.pace, bots_to_add(meeting))
    meeting.tx.edit(meeting.game, message, slot="lobby")


def show_private_step(meeting: Meeting) -> None:
    due = None if meeting.control.pause else meeting.control.due
    meeting.tx.edit(meeting.game, start.private_step(meeting.view(), due), slot=meeting.race.phase)


def _before_the_start(meeting: Meeting) -> None:
    tx, game, view = meeting.tx, meeting.game, meeting.view()
    before, now, news = meeting.loaded.phase, meeting.race.phase, meeting.public_news
    if now is Phase.LOBBY:
        if news:
            show_lobby(meeting)
        return
    text = start.announcements(view, news)
    if before is Phase.LOBBY:
        tx.disarm(game, slot="lobby")
        text = text and join([start.opening(view, meeting.control.title, fairness.promise(view.t, game)), text])
    elif before is not now:
        tx.edit(game, Message(text=view.t("race-step-closed", phase=before)), slot=before)
    if text:
        unseen = before is Phase.LOBBY and meeting.control.parent_id is not None
        meeting.announce(Message(text=text, attachments=[whole_race(view)] if unseen or meeting.race.round else []))


def _on_the_track(meeting: Meeting, *, settled: bool) -> None:
    race, control = meeting.race, meeting.control
    events = [*meeting.story, *meeting.public_news]
    cut = _last_turn_begins(events) if race.phase is Phase.RACING else len(events)
    if cut:
        _tell_finished_turns(meeting, events[:cut])
    if control.pause:
        withdraw_prompt(meeting)
    elif settled and race.phase is Phase.RACING and (meeting.public_news or control.prompted is None):
        show_prompt(meeting)


def _last_turn_begins(events: Sequence[e.RaceEvent]) -> int:
    return max(index for index, event in enumerate(events) if isinstance(event, e.TurnBegan))


def first_turn(events: Sequence[e.RaceEvent]) -> Sequence[e.RaceEvent]:
    return events[: next((n + 1 for n, event in enumerate(events) if isinstance(event, e.TurnEnded)), len(events))]


def _tell_finished_turns(meeting: Meeting, events: Sequence[e.RaceEvent]) -> None:
    view, control = meeting.view(), meeting.control
    tell = highlights if is_unattended(meeting) and not control.pause else commentary
    if control.prompted is not None:
        turn = first_turn(events)
        then = replace(view, race=meeting.after_prompted_turn or view.race)
        car = then.race.cars[control.prompted]
        note = view.t("race-autopilot-drove") if meeting.timed_out else Markup()
        text = join([commentary(view, turn) or view.driver(car.number), note, tell(view, events[len(turn) :])])
        meeting.tx.edit(meeting.game, result_message(then, car, text, turn), slot="turn")
        control.prompted = None
    elif text := tell(view, events):
        meeting.announce(Message(text=text))
    _tell_team_mates(meeting, events)


def _tell_team_mates(meeting: Meeting, events: Sequence[e.RaceEvent]) -> None:
    """Their pit points are shared, first come first served."""
    view = meeting.view()
    for event in events:
        if isinstance(event, e.PitStopMade) and event.repairs and event.team_mate:
            mate = meeting.race.cars[event.team_mate]
            if mate.user is not None and mate.running:
                facts = {"mate": mention(mate.user), "driver": view.driver(event.car)}
                text = view.t("race-team-points-spent", left=event.pit_points_left, **facts)
                meeting.announce(Message(text=text, pings=[mate.user]))


def choice_for(view: RaceView, car: Car, place: Place, repairs: Wear | None = None) -> Choice:
    assert car.wait is not None
    ticket = Ticket.of(view, car, place)
    if car.wait.question is Question.GEAR:
        return gear_choice(view, car, ticket)
    if car.wait.question is Question.MOVE:
        return Offer(view, car).choice(ticket)
    return pit_choice(view, car, ticket, repairs or {})


def turn_so_far(meeting: Meeting) -> Sequence[e.RaceEvent]:
    events = [*meeting.story, *meeting.public_news]
    return events[_last_turn_begins(events) :]


def show_prompt(meeting: Meeting, repairs: Wear | None = None) -> None:
    """A new message, because only that pings; from then on, edits of it."""
    view, control = meeting.view(), meeting.control
    (car,) = meeting.race.waiting
    message = turn_message(view, car, turn_so_far(meeting), choice_for(view, car, "public", repairs), control.due)
    (meeting.tx.send if control.prompted is None else meeting.tx.edit)(meeting.game, message, slot="turn")
    control.prompted = car.number


def withdraw_prompt(meeting: Meeting) -> None:
    if meeting.control.prompted is not None:
        text = meeting.t("race-turn-withdrawn", driver=meeting.view().driver(meeting.control.prompted))
        meeting.tx.edit(meeting.game, Message(text=text), slot="turn")
        meeting.control.prompted = None


def call_back(meeting: Meeting, message: str, silent: Sequence[Car]) -> None:
    drivers = join((meeting.view().driver(car.number, ping=True) for car in silent), ", ")
    back = Button(
        label=meeting.t.plain("race-button-back"), action=action("race-back", meeting.game.id), style="primary"
    )
    pings = [car.user for car in silent if car.user]
    meeting.announce(Message(text=meeting.t(message, drivers=drivers), rows=[[back]], pings=pings))
