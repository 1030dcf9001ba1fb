"""What a race does when nobody has asked it to: reminders, the autopilot, giving up, and giving time back."""

from datetime import datetime, timedelta

from presentation.messages import Message
from presentation.text import join, timestamp
from rules.pauses import Stoppage
from rules.race import CloseQualifying, End, Phase, decide
from rules.race.silence import MISSES_BEFORE_AUTOPILOT
from services.app import DeadlineHandlers
from services.race import announcing, clock, computers
from services.race.controls import lift_pause
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import games, races
from storage.deadlines import Deadline
from storage.games import Game

_LEAST_TIME_BACK = timedelta(minutes=1)


async def on_deadline(tx: Transaction, game: Game, deadline: Deadline) -> None:
    loaded = await LoadedRace.load(tx, game)
    due = loaded.control.due
    assert due is not None
    if deadline.kind == clock.COMPUTERS:
        await save_changes(loaded)
    elif deadline.due < due:
        _remind(loaded, due)
        await clock.arm(loaded)
    elif loaded.race.phase is Phase.RACING and not loaded.control.pause:
        await _miss_turn(loaded)
    else:
        _stop_waiting(loaded)
        await save_changes(loaded)


def _remind(loaded: LoadedRace, due: datetime) -> None:
    view = loaded.view()
    silent = [car for car in loaded.race.waiting if car.user is not None]
    drivers = join((view.driver(car.number, ping=True) for car in silent), ", ")
    text = loaded.t("race-reminder", drivers=drivers, phase=loaded.race.phase, when=timestamp(due, "R"))
    loaded.announce(Message(text=text, pings=[car.user for car in silent if car.user]))


def _stop_waiting(loaded: LoadedRace) -> None:
    race, pause = loaded.race, loaded.control.pause
    if pause == "dispute":
        lift_pause(loaded, loaded.t("race-dispute-lapsed"))
    elif pause or race.phase is Phase.LOBBY:
        loaded.announce(Message(text=loaded.t("race-abandoned", lobby=race.phase is Phase.LOBBY)))
        loaded.do(End(void=True))
    elif race.phase is Phase.QUALIFYING:
        loaded.do(CloseQualifying())
    else:
        for car in race.waiting:
            loaded.do(decide(loaded.race, loaded.track, car.number))


async def _miss_turn(loaded: LoadedRace) -> None:
    (car,) = loaded.race.waiting
    if car.user is not None:
        loaded.seat(car).misses += 1
    loaded.timed_out = True
    computers.finish_turn(loaded, car)
    if car.user and loaded.seat(car).misses == MISSES_BEFORE_AUTOPILOT and not computers.is_unattended(loaded):
        announcing.call_back(loaded, "race-away", [car])
    await save_changes(loaded)


async def after_downtime(tx: Transaction, game: Game, stoppage: Stoppage) -> None:
    loaded = await LoadedRace.load(tx, game)
    control, phase = loaded.control, loaded.race.phase
    assert control.due is not None
    control.due = stoppage.give_back(control.due, _LEAST_TIME_BACK)
    await clock.arm(loaded)
    if control.prompted is not None:
        announcing.show_prompt(loaded)
    elif phase in (Phase.QUALIFYING, Phase.TYRES):
        announcing.show_private_step(loaded)
    await loaded.save()


async def stop_stopwatches(tx: Transaction) -> None:
    """On connecting: the time in which a qualifying driver could not answer is not held against them."""
    for game_id in await races.in_qualifying(tx.sql):
        if game := await games.find(tx.sql, game_id):
            loaded = await LoadedRace.load(tx, game)
            for seat in loaded.control.seats.values():
                seat.asked_at = None
            await loaded.save()


DEADLINE_HANDLERS = DeadlineHandlers(on_deadline, after_downtime)
