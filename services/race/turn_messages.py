"""The public message of a turn or, when everyone chooses at once, of a round: sent once to ping, and then edited.

The computer moves that follow a person's turn are added to its result, so that the next person's prompt is the only
new message, and is short.
"""

from collections.abc import Sequence
from dataclasses import replace

from presentation.messages import Message
from presentation.race.commentary import commentary, highlights
from presentation.race.questions import result_message, turn_message
from presentation.race.together import finished_round, round_message
from presentation.text import Markup, join
from rules.race import Phase, Race
from rules.race import events as e
from services.race import clock
from services.race.loading import LoadedRace
from services.race.private_views import send_by_dm
from services.race.questions import put_question
from storage.races import UNDO_DEPTH, Posted

_WHOLE_ROUND = 0
"""Stands for a car in `Control.prompted` and `Posted`."""
_REMEMBERED = 3 * UNDO_DEPTH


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
    goes_on = view.race.phase is Phase.RACING and not loaded.is_unattended
    return result_message(then, then.race.cars[number], text, turn, next_gear=goes_on)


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
