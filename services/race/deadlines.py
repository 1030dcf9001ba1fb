"""What a race does when nobody has asked it to: reminders, the autopilot, giving up, and giving time back."""

from presentation.messages import Message
from presentation.race.together import my_turn_button
from presentation.text import Markup, join
from rules.pauses import Stoppage
from rules.race import Car, CloseQualifying, End, Phase, decide
from rules.race.silence import MISSES_BEFORE_AUTOPILOT
from services.app import DeadlineHandlers
from services.race import announcing, clock, computers
from services.race.controls import lift_pause
from services.race.loading import LoadedRace
from services.race.private_views import send_by_dm
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import games, races
from storage.deadlines import Deadline
from storage.games import Game


async def on_deadline(tx: Transaction, game: Game, deadline: Deadline) -> None:
    loaded = await LoadedRace.load(tx, game)
    if deadline.kind == clock.COMPUTERS:
        await save_changes(loaded)
    elif deadline.due < clock.next_due(loaded):
        await _remind(loaded)
        await clock.arm(loaded)
        await loaded.save()
    elif loaded.race.phase is Phase.RACING and not loaded.control.pause:
        await _miss_turns(loaded, [car for car in loaded.awaited if clock.due_for(loaded, car) <= deadline.due])
    else:
        await save_changes(loaded, why_over=_stop_waiting(loaded))


async def _remind(loaded: LoadedRace) -> None:
    """Those who have been asked again and have not noticed, or else all whose time is running out."""
    again = [car for car in loaded.awaited if (at := loaded.seat(car).ping_at) and at <= loaded.tx.now]
    silent = again or [car for car in loaded.awaited if loaded.seat(car).due is None]
    if not silent:
        return
    view, when = loaded.view(), clock.time_of_day(loaded, clock.due_for(loaded, silent[0]))
    drivers = join((view.driver(car.number, ping=True) for car in silent), ", ")
    text = loaded.t("race-reminder", drivers=drivers, phase="again" if again else loaded.race.phase, when=when)
    rows = [[my_turn_button(view)]] if loaded.is_together else []
    loaded.announce(Message(text=text, rows=rows, pings=[car.user for car in silent if car.user]))
    for car in again:
        loaded.seat(car).ping_at = None
    await send_by_dm(loaded, again)


def _stop_waiting(loaded: LoadedRace) -> Markup | None:
    """Returns why the race is over, if it is."""
    race, pause = loaded.race, loaded.control.pause
    if pause == "dispute":
        lift_pause(loaded, loaded.t("race-dispute-lapsed"))
    elif pause or race.phase is Phase.LOBBY:
        loaded.do(End(void=True))
        return loaded.t("race-abandoned", lobby=race.phase is Phase.LOBBY)
    elif race.phase is Phase.QUALIFYING:
        loaded.do(CloseQualifying())
    else:
        for car in race.waiting:
            loaded.do(decide(loaded.race, loaded.track, car.number))
    return None


async def _miss_turns(loaded: LoadedRace, late: list[Car]) -> None:
    for seat in map(loaded.seat, late):
        seat.misses, seat.late_in, seat.lessons = seat.misses + 1, loaded.race.round, []
    loaded.timed_out = True
    if loaded.race.waiting[0] in late:
        computers.finish_turn(loaded, loaded.race.waiting[0])
    away = [car for car in late if loaded.seat(car).misses == MISSES_BEFORE_AUTOPILOT]
    if away and not loaded.is_unattended:
        announcing.call_back(loaded, "race-away", away)
    await save_changes(loaded)


async def after_downtime(tx: Transaction, game: Game, stoppage: Stoppage) -> None:
    loaded = await LoadedRace.load(tx, game)
    await clock.give_back(loaded, stoppage)
    if loaded.control.prompted is not None:
        await announcing.show_prompt(loaded)
    elif loaded.race.phase in (Phase.QUALIFYING, Phase.TYRES):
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
