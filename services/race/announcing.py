"""Which public messages a step sends and edits.

A person's turn is one message. The computer moves that follow are added to its result, so that the next person's
prompt is the only new message, and is short.
"""

from collections.abc import Sequence
from dataclasses import replace

from presentation.messages import Button, Message
from presentation.race import actions, start
from presentation.race.actions import Place
from presentation.race.commentary import commentary, highlights
from presentation.race.destinations import Offer
from presentation.race.gears import gear_choice
from presentation.race.pictures import whole_race
from presentation.race.pits import pit_choice
from presentation.race.questions import Choice, Ticket, result_message, turn_message
from presentation.race.words import RaceView
from presentation.text import Markup, join, mention
from rules.race import MAX_CARS, Car, Phase, Question, Wear
from rules.race import events as e
from services import fairness
from services.race.computers import is_unattended
from services.race.loading import LoadedRace

SMALL_FIELD = 4
_PRIVATE_STEPS = (Phase.QUALIFYING, Phase.TYRES)


def tell_the_channel(loaded: LoadedRace, *, settled: bool, new_clock: bool) -> None:
    """`settled` is false while computers have more to answer."""
    if loaded.stored.phase is not Phase.RACING:
        _before_the_start(loaded)
    if loaded.race.phase in _PRIVATE_STEPS and (new_clock or len(loaded.stored.waiting) != len(loaded.race.waiting)):
        show_private_step(loaded)
    if loaded.race.round:
        _on_the_track(loaded, settled=settled)


def bots_to_add(loaded: LoadedRace) -> int:
    """People come first when the grid fills."""
    people = len(loaded.race.cars)
    wanted = SMALL_FIELD - people if loaded.control.bots is None else loaded.control.bots
    return max(0, min(wanted, MAX_CARS - people))


def show_lobby(loaded: LoadedRace) -> None:
    message = start.lobby(loaded.view(), loaded.game.host_id, loaded.control.pace, bots_to_add(loaded))
    loaded.tx.edit(loaded.game, message, slot="lobby")


def show_private_step(loaded: LoadedRace) -> None:
    due = None if loaded.control.pause else loaded.control.due
    loaded.tx.edit(loaded.game, start.private_step(loaded.view(), due), slot=loaded.race.phase)


def _before_the_start(loaded: LoadedRace) -> None:
    tx, game, view = loaded.tx, loaded.game, loaded.view()
    before, now, news = loaded.stored.phase, loaded.race.phase, loaded.public_news
    if now is Phase.LOBBY:
        if news:
            show_lobby(loaded)
        return
    text = start.announcements(view, news)
    if before is Phase.LOBBY:
        tx.remove_buttons(game, slot="lobby")
        text = text and join([start.opening(view, loaded.control.title, fairness.promise(view.t, game)), text])
    elif before is not now:
        tx.edit(game, Message(text=view.t("race-step-closed", phase=before)), slot=before)
    if text:
        unseen = before is Phase.LOBBY and loaded.control.parent_id is not None
        loaded.announce(Message(text=text, attachments=[whole_race(view)] if unseen or loaded.race.round else []))


def _on_the_track(loaded: LoadedRace, *, settled: bool) -> None:
    race, control = loaded.race, loaded.control
    events = [*loaded.story, *loaded.public_news]
    cut = _last_turn_begins(events) if race.phase is Phase.RACING else len(events)
    if cut:
        _tell_finished_turns(loaded, events[:cut])
    if control.pause:
        withdraw_prompt(loaded)
    elif settled and race.phase is Phase.RACING and (loaded.public_news or control.prompted is None):
        show_prompt(loaded)


def _last_turn_begins(events: Sequence[e.RaceEvent]) -> int:
    return max(index for index, event in enumerate(events) if isinstance(event, e.TurnBegan))


def first_turn(events: Sequence[e.RaceEvent]) -> Sequence[e.RaceEvent]:
    return events[: next((n + 1 for n, event in enumerate(events) if isinstance(event, e.TurnEnded)), len(events))]


def _tell_finished_turns(loaded: LoadedRace, events: Sequence[e.RaceEvent]) -> None:
    view, control = loaded.view(), loaded.control
    tell = highlights if is_unattended(loaded) and not control.pause else commentary
    if control.prompted is not None:
        turn = first_turn(events)
        then = replace(view, race=loaded.after_prompted_turn or view.race)
        car = then.race.cars[control.prompted]
        note = view.t("race-autopilot-drove") if loaded.timed_out else Markup()
        text = join([commentary(view, turn) or view.driver(car.number), note, tell(view, events[len(turn) :])])
        loaded.tx.edit(loaded.game, result_message(then, car, text, turn), slot="turn")
        control.prompted = None
    elif text := tell(view, events):
        loaded.announce(Message(text=text))
    _tell_team_mates(loaded, events)


def _tell_team_mates(loaded: LoadedRace, events: Sequence[e.RaceEvent]) -> None:
    """Their pit points are shared, first come first served."""
    view = loaded.view()
    for event in events:
        if isinstance(event, e.PitStopMade) and event.repairs and event.team_mate:
            mate = loaded.race.cars[event.team_mate]
            if mate.user is not None and mate.running:
                facts = {"mate": mention(mate.user), "driver": view.driver(event.car)}
                text = view.t("race-team-points-spent", left=event.pit_points_left, **facts)
                loaded.announce(Message(text=text, pings=[mate.user]))


def choice_for(view: RaceView, car: Car, place: Place, repairs: Wear | None = None) -> Choice:
    assert car.wait is not None
    ticket = Ticket.of(view, car, place)
    if car.wait.question is Question.GEAR:
        return gear_choice(view, car, ticket)
    if car.wait.question is Question.MOVE:
        return Offer(view, car).choice(ticket)
    return pit_choice(view, car, ticket, repairs or {})


def turn_so_far(loaded: LoadedRace) -> Sequence[e.RaceEvent]:
    events = [*loaded.story, *loaded.public_news]
    return events[_last_turn_begins(events) :]


def show_prompt(loaded: LoadedRace, repairs: Wear | None = None) -> None:
    """A new message, because only that pings; from then on, edits of it."""
    view, control = loaded.view(), loaded.control
    (car,) = loaded.race.waiting
    message = turn_message(view, car, turn_so_far(loaded), choice_for(view, car, "public", repairs), control.due)
    (loaded.tx.send if control.prompted is None else loaded.tx.edit)(loaded.game, message, slot="turn")
    control.prompted = car.number


def withdraw_prompt(loaded: LoadedRace) -> None:
    if loaded.control.prompted is not None:
        text = loaded.t("race-turn-withdrawn", driver=loaded.view().driver(loaded.control.prompted))
        loaded.tx.edit(loaded.game, Message(text=text), slot="turn")
        loaded.control.prompted = None


def call_back(loaded: LoadedRace, message: str, silent: Sequence[Car]) -> None:
    drivers = join((loaded.view().driver(car.number, ping=True) for car in silent), ", ")
    back = Button(label=loaded.t.plain("race-button-back"), action=actions.Back(loaded.game.id).id, style="primary")
    pings = [car.user for car in silent if car.user]
    loaded.announce(Message(text=loaded.t(message, drivers=drivers), rows=[[back]], pings=pings))
