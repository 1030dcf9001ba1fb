"""The steward's undo. It takes back moves, but neither a gear whose die has been seen nor a car's leaving."""

from presentation.messages import Message
from presentation.text import mention
from rules.race import Cause, ChooseGear, Phase, Question, Race, Retire, gears, rewind
from rules.race.events import GearRolled, Moved
from rules.refusals import Refusal
from services.callers import Caller
from services.race import turn_messages
from services.race.controls import lift_pause, require_steward
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import races

_LEFT = (Cause.RETIRED, Cause.REMOVED)


async def undo(tx: Transaction, caller: Caller) -> None:
    """Back to the last time that a person had a choice of destination or, together, to the start of that round."""
    loaded = await LoadedRace.here(tx, caller)
    require_steward(loaded, caller)
    current, control, user = loaded.race, loaded.control, mention(caller.id)
    rolled = await _gears_rolled(loaded) if loaded.is_together else {}
    snapshot = await _go_back(loaded)
    turn_messages.withdraw_prompt(loaded)
    turn_messages.mark_undone(loaded, snapshot)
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
