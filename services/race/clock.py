"""How long a race waits for each thing, and the one deadline that counts it down.

`Control.due` ends the present wait: a step before the start, a pause, a whole turn or, when everyone chooses at once, a
round. A driver who had answered and is asked again in that round has a later `Seat.due` of their own.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from presentation.text import Markup, timestamp
from rules.pauses import Stoppage
from rules.quiet import QuietHours
from rules.race import Car, Phase
from services.race.loading import LoadedRace
from storage.races import Control

CLOCK = "clock"
COMPUTERS = "computers"
LEAST_SECONDS, MOST_SECONDS = 15, 7 * 24 * 3600
"""For a turn."""


class Allowance(NamedTuple):
    whole: timedelta
    warning: timedelta = timedelta()
    """How long before the end there is a reminder."""


ALLOWANCES = {
    "live": {
        "lobby": Allowance(timedelta(days=1)),
        "qualifying": Allowance(timedelta(minutes=15), timedelta(minutes=5)),
        "turn": Allowance(timedelta(minutes=2), timedelta(seconds=45)),
        "dispute": Allowance(timedelta(minutes=10)),
        "pause": Allowance(timedelta(days=2)),
    },
    "slow": {
        "lobby": Allowance(timedelta(days=14)),
        "qualifying": Allowance(timedelta(hours=24), timedelta(hours=4)),
        "turn": Allowance(timedelta(hours=12), timedelta(hours=4)),
        "dispute": Allowance(timedelta(hours=24)),
        "pause": Allowance(timedelta(days=14)),
    },
}
AFTER_THE_BELL = Allowance(timedelta(seconds=30))
_SLOW_TURN = timedelta(hours=1)
_TIME_TO_NOTICE = timedelta(seconds=20)
"""In a live race the round's message shows who is asked again, and most see that before they need a ping."""
_LEAST_TIME_BACK = timedelta(minutes=1)


def turn_allowance(control: Control) -> Allowance:
    if control.seconds is None:
        return ALLOWANCES[control.pace]["turn"]
    whole = timedelta(seconds=control.seconds)
    return Allowance(whole, whole / 3 if whole >= timedelta(minutes=1) else timedelta())


def is_slow(control: Control) -> bool:
    return control.pace == "slow" or turn_allowance(control).whole >= _SLOW_TURN


def allowance(loaded: LoadedRace) -> Allowance:
    race, control = loaded.race, loaded.control
    table, turn = ALLOWANCES["slow" if is_slow(control) else "live"], turn_allowance(control)
    if control.pause:
        return table["dispute" if control.pause == "dispute" else "pause"]
    if loaded.is_closing:
        return min(turn, AFTER_THE_BELL)
    if race.phase is Phase.TYRES:  # a first look at the tyres takes longer than a quick turn
        return max(turn, ALLOWANCES["live"]["turn"])
    return table.get(race.phase, turn)


async def end_of_wait(loaded: LoadedRace) -> datetime:
    """Of one that begins now."""
    return (await _quiet_hours(loaded)).after(loaded.tx.now, allowance(loaded).whole)


async def _quiet_hours(loaded: LoadedRace) -> QuietHours:
    waits_for_days = loaded.race.phase is Phase.LOBBY or loaded.control.pause in ("steward", "silence")
    if waits_for_days or loaded.is_closing or not is_slow(loaded.control):
        return QuietHours()
    return (await loaded.tx.settings(loaded.game.server_id)).quiet_hours


async def follow(loaded: LoadedRace) -> bool:
    """Start whichever clocks the race now needs. True if it is waiting for something else, or for someone else."""
    control, timing = loaded.control, _timing(loaded)
    changed = timing != control.timing
    if changed:
        control.timing, control.due = timing, await end_of_wait(loaded)
        for number, seat in control.seats.items():
            seat.due, seat.ping_at, seat.asked_again = None, None, _times_asked_again(loaded, number)
    elif loaded.is_together:
        changed = any([await _follow_driver(loaded, car) for car in loaded.awaited])
    awaited = [car.number for car in loaded.awaited] if loaded.is_together else []
    if changed := changed or awaited != control.awaited:
        control.awaited = awaited
        await arm(loaded)
    return changed


async def _follow_driver(loaded: LoadedRace, car: Car) -> bool:
    """Only a question that they could not have answered before earns a clock of its own. True if it has one."""
    seat, times = loaded.seat(car), _times_asked_again(loaded, car.number)
    was_awaited = car.number in loaded.control.awaited
    if times > seat.asked_again or not (was_awaited or car.number in loaded.race.plans):
        patience = timedelta() if is_slow(loaded.control) else _TIME_TO_NOTICE
        seat.due, seat.asked_again = await end_of_wait(loaded), times
        seat.ping_at = (await _quiet_hours(loaded)).after(loaded.tx.now, patience)
        return True
    if not (was_awaited or car.wait) and due_for(loaded, car) <= loaded.tx.now:  # back from the autopilot, too late
        seat.late_in = loaded.race.round
    return False


def _times_asked_again(loaded: LoadedRace, number: int) -> int:
    plan = loaded.race.plans.get(number)
    return plan.asked_again if plan else 0


def _timing(loaded: LoadedRace) -> str:
    race = loaded.race
    if loaded.control.pause:
        return loaded.control.pause
    if race.phase is not Phase.RACING:
        return f"{race.phase}/0/False"
    return f"{race.round}/{0 if loaded.is_together else race.waiting[0].number}/{loaded.is_closing}"


def due_for(loaded: LoadedRace, car: Car) -> datetime:
    due = loaded.seat(car).due or loaded.control.due
    assert due is not None
    return due


def time_of_day(loaded: LoadedRace, due: datetime) -> Markup:
    """For a message that is never edited, where a countdown would come to read "2 minutes ago"."""
    return timestamp(due, "f" if is_slow(loaded.control) else "T")


def next_due(loaded: LoadedRace) -> datetime:
    assert loaded.control.due is not None
    return min((due_for(loaded, car) for car in loaded.awaited), default=loaded.control.due)


async def arm(loaded: LoadedRace) -> None:
    """For the first thing to come: a ping, the reminder or the end."""
    control, seats = loaded.control, [loaded.seat(car) for car in loaded.awaited]
    assert control.due is not None
    moments = [next_due(loaded), *(seat.ping_at for seat in seats if seat.ping_at)]
    reminder = (await _quiet_hours(loaded)).before(control.due, allowance(loaded).warning)
    if reminder > loaded.tx.now and any(seat.due is None for seat in seats):
        moments.append(reminder)
    await loaded.tx.set_deadline(loaded.game, CLOCK, min(moments))


async def start_afresh(loaded: LoadedRace, car: Car) -> None:
    """For someone who takes a car in the middle of a round. The other drivers' clocks run on."""
    loaded.seat(car).due = await end_of_wait(loaded)
    loaded.control.awaited = [*loaded.control.awaited, car.number]  # differs in any case, so the message is edited


async def has_noticed(loaded: LoadedRace, car: Car) -> None:
    """A driver who was asked again and has looked needs no ping, only the usual reminder."""
    seat = loaded.seat(car)
    if seat.due and seat.ping_at:
        reminder = (await _quiet_hours(loaded)).before(seat.due, allowance(loaded).warning)
        seat.ping_at = reminder if loaded.tx.now < reminder < seat.due else None
        await arm(loaded)


async def give_back(loaded: LoadedRace, stoppage: Stoppage) -> None:
    control, quiet = loaded.control, await _quiet_hours(loaded)

    def later(due: datetime) -> datetime:
        return quiet.after(stoppage.give_back(due, _LEAST_TIME_BACK) - _LEAST_TIME_BACK, _LEAST_TIME_BACK)

    assert control.due is not None
    control.due = later(control.due)
    for seat in control.seats.values():
        seat.due = seat.due and later(seat.due)
    await arm(loaded)
