"""The steward's hold on a race: pause, resume, undo and end, and a driver's dispute."""

from presentation.messages import Button, Message, Update
from presentation.race import actions
from presentation.text import Markup, mention
from rules.pauses import may_resume
from rules.race import CallLastRound, Car, Cause, ChooseGear, End, Phase, Question, Race, Retire, gears, rewind
from rules.race.events import GearRolled, Moved
from rules.race.silence import MISSES_BEFORE_AUTOPILOT
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import announcing, clock
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import races
from storage.races import Pause

_LEFT = (Cause.RETIRED, Cause.REMOVED)


def require_steward(loaded: LoadedRace, caller: Caller) -> None:
    if not loaded.is_steward(caller):
        raise Refusal("race-only-steward", steward=mention(loaded.game.host_id))


async def pause(tx: Transaction, caller: Caller) -> None:
    loaded = await LoadedRace.here(tx, caller)
    require_steward(loaded, caller)
    if loaded.control.pause == "steward":
        raise Refusal("race-already-paused")
    _stop_the_clock(loaded, "steward")
    loaded.announce(Message(text=loaded.t("race-paused", user=mention(caller.id))))
    await save_changes(loaded)


async def dispute(tx: Transaction, caller: Caller, reason: str) -> None:
    """Stops the clock for the steward to look, but not for ever, and once a round so that it cannot stall a race."""
    loaded = await LoadedRace.here(tx, caller)
    car, steward = loaded.car_of(caller), loaded.game.host_id
    if loaded.control.pause in ("steward", "dispute"):
        raise Refusal("race-already-paused")
    if loaded.is_closing:
        raise Refusal("race-dispute-after-the-bell")
    if loaded.seat(car).disputed_in == loaded.race.round:
        raise Refusal("race-disputed-already")
    _stop_the_clock(loaded, "dispute")
    loaded.seat(car).disputed_in = loaded.race.round
    text = loaded.t(
        "race-disputed",
        driver=loaded.view().driver(car.number),
        reason=" ".join(reason.split()),
        steward=mention(steward),
        when=clock.time_of_day(loaded, await clock.end_of_wait(loaded)),
    )
    loaded.announce(Message(text=text, pings=[steward]))
    await save_changes(loaded)


def _stop_the_clock(loaded: LoadedRace, cause: Pause) -> None:
    if loaded.race.phase is Phase.LOBBY:
        raise Refusal("race-not-started")
    loaded.control.pause = cause
    for seat in loaded.control.seats.values():
        seat.asked_at = None


async def resume(tx: Transaction, caller: Caller) -> None:
    loaded = await LoadedRace.here(tx, caller)
    car = loaded.race.car_of(caller.id)
    if not may_resume(loaded.control.pause, is_host=loaded.is_steward(caller), is_player=car is not None):
        raise Refusal("race-only-steward", steward=mention(loaded.game.host_id))
    if loaded.control.pause is None:
        raise Refusal("race-not-paused")
    if car and car.running:
        loaded.seat(car).misses = 0
    lift_pause(loaded, loaded.t("race-resumed", user=mention(caller.id)))
    await save_changes(loaded)


def lift_pause(loaded: LoadedRace, notice: Markup) -> None:
    """If all are still silent, each is asked once more, or the race would pause again at once."""
    loaded.control.pause = None
    loaded.announce(Message(text=notice))
    if all(loaded.is_away(car) for car in loaded.people_racing) and not loaded.race.last_round:
        for car in loaded.people_racing:
            loaded.seat(car).misses = MISSES_BEFORE_AUTOPILOT - 1


async def last_round(tx: Transaction, caller: Caller) -> None:
    loaded = await LoadedRace.here(tx, caller)
    require_steward(loaded, caller)
    if loaded.race.phase is not Phase.RACING:
        raise Refusal("race-not-started")
    if loaded.race.last_round:
        raise Refusal("race-last-round-already")
    loaded.announce(Message(text=loaded.t("race-last-round", user=mention(caller.id), round=loaded.race.round)))
    loaded.control.unhurried = True
    loaded.do(CallLastRound())
    await save_changes(loaded)


async def end(tx: Transaction, caller: Caller, *, void: bool) -> Message | None:
    """It cannot be undone, and so is confirmed once the race has begun."""
    loaded, t = await LoadedRace.here(tx, caller), caller.t
    require_steward(loaded, caller)
    if loaded.race.phase is Phase.LOBBY:
        await _end(loaded, caller, void=void)
        return None
    void = void or loaded.race.phase is not Phase.RACING
    button = Button(
        label=t.plain("race-end-button", void=void), action=actions.End(loaded.game.id, void).id, style="danger"
    )
    return Message(text=t("race-end-question", void=void), rows=[[button]])


async def tap_end(tx: Transaction, caller: Caller, tap: Tap[actions.End]) -> Update:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    require_steward(loaded, caller)
    await _end(loaded, caller, void=tap.action.void)
    return Update(Message(text=caller.t("done")))


async def _end(loaded: LoadedRace, caller: Caller, *, void: bool) -> None:
    loaded.do(End(void=void))
    await save_changes(loaded, why_over=loaded.t("race-stopped", user=mention(caller.id)))


async def take_out(loaded: LoadedRace, car: Car, notice: Markup | None, *, removed: bool = True) -> None:
    if notice:
        loaded.announce(Message(text=notice))
    loaded.do(Retire(car.number, removed=removed))
    if car.number not in loaded.race.cars:
        loaded.control.seats.pop(car.number, None)
    elif not loaded.people_racing:
        loaded.control.pause = None  # there is nobody left to wait for
    await save_changes(loaded)


async def undo(tx: Transaction, caller: Caller) -> None:
    """Back to the last time that a person had a choice of destination or, together, to the start of that round.

    It takes back moves, but neither a gear whose die has been seen nor a car's leaving.
    """
    loaded = await LoadedRace.here(tx, caller)
    require_steward(loaded, caller)
    current, control, user = loaded.race, loaded.control, mention(caller.id)
    rolled = await _gears_rolled(loaded) if loaded.is_together else {}
    snapshot = await _go_back(loaded)
    announcing.withdraw_prompt(loaded)
    announcing.mark_undone(loaded, snapshot)
    loaded.race = rewind(snapshot, current)
    loaded.story = await races.story(tx.sql, loaded.game.id, snapshot)
    (mover,) = loaded.race.waiting
    driver = loaded.view().driver(mover.number)
    text = loaded.t("race-undone", user=user, driver=driver, round=snapshot.round, together=loaded.is_together)
    loaded.announce(Message(text=text))
    for car in current.cars.values():
        if car.out in _LEFT and loaded.race.cars[car.number].running and loaded.race.phase is Phase.RACING:
            loaded.do(Retire(car.number, removed=car.out is Cause.REMOVED))
    loaded.keep_undo_point()
    if loaded.is_together:
        _roll_again(loaded, rolled)
    elif mover.user is not None:
        control.undone_to, loaded.seat(mover).misses = loaded.race.decisions, 0
    for seat in control.seats.values():
        seat.queued_gear, seat.late_in, seat.repairs = None, None, {}
    if control.pause:
        lift_pause(loaded, loaded.t("race-resumed", user=user))
    control.timing = ""
    await save_changes(loaded)


async def _go_back(loaded: LoadedRace) -> Race:
    decision = loaded.race.decisions + loaded.is_together
    while snapshot := await races.go_back(loaded.tx.sql, loaded.game.id, decision):
        if _has_a_move_to_undo(loaded, snapshot):
            return snapshot
        decision = snapshot.decisions
    raise Refusal("race-nothing-to-undo")


def _has_a_move_to_undo(loaded: LoadedRace, snapshot: Race) -> bool:
    cars = loaded.race.cars
    if not loaded.is_together:
        return cars[snapshot.waiting[0].number].out not in _LEFT
    return snapshot.round < loaded.race.round or any(
        isinstance(event, Moved) and cars[event.car].user for event in loaded.round_so_far
    )


async def _gears_rolled(loaded: LoadedRace) -> dict[tuple[int, int], int]:
    """By round and car, in this round and the one before."""
    race = loaded.race
    rolled = {(race.round, number): plan.gear for number, plan in race.plans.items() if plan.gear}
    for round_ in range(max(race.round - 1, 1), race.round + 1):
        events = await races.events_of_round(loaded.tx.sql, loaded.game.id, round_)
        rolled |= {(round_, event.car): event.gear for event in events if isinstance(event, GearRolled)}
    return rolled


def _roll_again(loaded: LoadedRace, rolled: dict[tuple[int, int], int]) -> None:
    for (round_, number), gear in rolled.items():
        race = loaded.race
        asked = round_ == race.round and number in race.plans and loaded.is_asked(race.cars[number], Question.GEAR)
        if asked and gear in [option.gear for option in gears(race, number)]:
            loaded.do(ChooseGear(number, gear, decision=race.plans[number].decision))
