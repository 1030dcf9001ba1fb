"""What the channel is told after every change: before the start, and on the track.

A turn or, when everyone chooses at once, a round has one message, which is sent to ping and then edited. The computer
moves that follow a person's turn are added to its result, so that the next person's prompt is the only new message.
"""

from collections.abc import Sequence
from dataclasses import replace

from presentation.messages import Button, Message
from presentation.race import actions, start
from presentation.race.commentary import commentary, highlights
from presentation.race.pictures import whole_race
from presentation.race.questions import result_message, turn_message
from presentation.race.standings import live_board
from presentation.race.together import finished_round, round_message
from presentation.text import Markup, Text, join, mention
from rules.race import MAX_CARS, Car, Phase, Race
from rules.race import events as e
from services import fairness
from services.race import clock
from services.race.loading import LoadedRace
from services.race.private_views import put_question, send_by_dm
from storage.races import UNDO_DEPTH, Posted

SMALL_FIELD = 4
_PRIVATE_STEPS = (Phase.QUALIFYING, Phase.TYRES)
_WHOLE_ROUND = 0
"""Stands for a car in `Control.prompted` and `Posted`."""
_REMEMBERED = 3 * UNDO_DEPTH


async def tell_the_channel(loaded: LoadedRace, *, settled: bool, new_clock: bool) -> None:
    """`settled` is false while computers have more to answer."""
    if loaded.stored.phase is not Phase.RACING:
        _before_the_start(loaded)
    if loaded.race.phase in _PRIVATE_STEPS and (new_clock or len(loaded.stored.waiting) != len(loaded.race.waiting)):
        show_private_step(loaded)
        if loaded.race.phase is not loaded.stored.phase:
            await send_by_dm(loaded, loaded.awaited)
    if loaded.race.round:
        await _on_the_track(loaded, settled=settled, new_clock=new_clock)


def bots_to_add(loaded: LoadedRace) -> int:
    """People come first when the grid fills."""
    people = len(loaded.race.cars)
    wanted = SMALL_FIELD - people if loaded.control.bots is None else loaded.control.bots
    return max(0, min(wanted, MAX_CARS - people))


def show_lobby(loaded: LoadedRace) -> None:
    loaded.tx.edit(loaded.game, lobby_message(loaded, loaded.t), slot="lobby")


def lobby_message(loaded: LoadedRace, t: Text) -> Message:
    turn = clock.turn_allowance(loaded.control).whole
    return start.lobby(loaded.view(t), loaded.game.host_id, turn, bots_to_add(loaded))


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
        turn = clock.turn_allowance(loaded.control).whole
        text = text and join([start.opening(view, loaded.control.title, turn, fairness.promise(view.t, game)), text])
    elif before is not now:
        tx.edit(game, Message(text=view.t("race-step-closed", phase=before)), slot=before)
    if text:
        unseen = before is Phase.LOBBY and loaded.control.parent_id is not None and not loaded.race.round
        loaded.announce(Message(text=text, attachments=[whole_race(view)] if unseen else []))


async def _on_the_track(loaded: LoadedRace, *, settled: bool, new_clock: bool) -> None:
    race, control, before = loaded.race, loaded.control, loaded.stored
    if not before.round:
        loaded.tx.send(loaded.game, live_board(loaded.view()), slot="board")
    tell_what_is_over(loaded)
    _tell_team_mates(loaded, loaded.public_news)
    if control.pause:
        withdraw_prompt(loaded)
    elif settled and race.phase is Phase.RACING and (loaded.public_news or new_clock or control.prompted is None):
        await show_prompt(loaded)
    if before.round and (race.round, race.phase) != (before.round, before.phase):
        loaded.tx.edit(loaded.game, live_board(loaded.view(), close=True), slot="board")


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


def call_back(loaded: LoadedRace, message: str, silent: Sequence[Car]) -> None:
    drivers = join((loaded.view().driver(car.number, ping=True) for car in silent), ", ")
    back = Button(label=loaded.t.plain("race-button-back"), action=actions.Back(loaded.game.id).id, style="primary")
    pings = [car.user for car in silent if car.user]
    loaded.announce(Message(text=loaded.t(message, drivers=drivers), rows=[[back]], pings=pings))


def tell_what_is_over(loaded: LoadedRace) -> None:
    """The turns, or rounds, that have ended since the race was loaded."""
    events, together = [*loaded.story, *loaded.public_news], loaded.race.settings.together
    starts = [n for n, event in enumerate(events) if isinstance(event, e.RoundBegan if together else e.TurnBegan)]
    over = events[: starts[-1]] if loaded.race.phase is Phase.RACING else events
    view, control = loaded.view(), loaded.control
    tell = highlights if loaded.is_unattended and not control.pause else commentary
    if over and control.prompted is not None:
        cut = next(
            (n + 1 for n, ev in enumerate(over) if isinstance(ev, e.RoundEnded if together else e.TurnEnded)), None
        )
        first, over = over[:cut], over[cut or len(over) :]
        if together:
            late = [number for number, seat in control.seats.items() if seat.late_in == loaded.stored.round]
            _edit(loaded, finished_round(view, loaded.stored.round, first, late))
        else:
            _edit(loaded, _result(loaded, control.prompted, first, tell(view, over)))
            over = []
        control.prompted = None
    if text := tell(view, over):
        loaded.announce(Message(text=text))


def _result(loaded: LoadedRace, number: int, turn: Sequence[e.RaceEvent], afterwards: Markup) -> Message:
    view = loaded.view()
    then = replace(view, race=loaded.after_prompted_turn or view.race)
    note = view.t("race-autopilot-drove") if loaded.timed_out else Markup()
    text = join([commentary(view, turn) or view.driver(number), note, afterwards])
    driving = sum(not loaded.is_on_autopilot(car) for car in loaded.people_racing)
    someone_waits = view.race.phase is Phase.RACING and driving > 1
    return result_message(then, then.race.cars[number], text, turn, next_gear=someone_waits)


async def show_prompt(loaded: LoadedRace) -> None:
    view, control = loaded.view(), loaded.control
    if loaded.is_together:
        number, awaited = _WHOLE_ROUND, [car.number for car in loaded.awaited]
        again = [car.number for car in loaded.awaited if loaded.seat(car).due]
        message = round_message(view, loaded.round_so_far, awaited, again, clock.next_due(loaded))
    else:
        (car,) = loaded.race.waiting
        number, choice = car.number, await put_question(loaded, view, car, "public")
        message = turn_message(view, car, loaded.turn_so_far, choice, control.due)
    if control.prompted is not None:
        _edit(loaded, message)
        return
    control.prompted, control.posted = number, [*control.posted[-_REMEMBERED:], Posted(view.race.round, number)]
    loaded.tx.send(loaded.game, message, slot=control.posted[-1].slot)
    await send_by_dm(loaded, loaded.awaited)


def withdraw_prompt(loaded: LoadedRace) -> None:
    if (number := loaded.control.prompted) is not None:
        _edit(loaded, Message(text=loaded.t("race-turn-withdrawn", driver=_name(loaded, loaded.race.round, number))))
        loaded.control.prompted, loaded.control.posted = None, loaded.control.posted[:-1]


def mark_undone(loaded: LoadedRace, snapshot: Race) -> None:
    """Every result that going back to this moment strikes out."""
    control, to_move = loaded.control, (_WHOLE_ROUND, snapshot.waiting[0].number, *snapshot.to_play)
    for posted in list(control.posted):
        if posted.round > snapshot.round or (posted.round == snapshot.round and posted.car in to_move):
            text = loaded.t("race-turn-undone", driver=_name(loaded, *posted))
            loaded.tx.edit(loaded.game, Message(text=text), slot=posted.slot)
            control.posted.remove(posted)


def _name(loaded: LoadedRace, round_: int, number: int) -> Markup:
    return loaded.t("race-told-round", round=round_) if number == _WHOLE_ROUND else loaded.view().driver(number)


def _edit(loaded: LoadedRace, message: Message) -> None:
    posted = loaded.control.posted  # empty in a race that was stored before turns had a slot each
    loaded.tx.edit(loaded.game, message, slot=posted[-1].slot if posted else "turn")
