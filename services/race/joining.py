"""Who is in the cars: joining and leaving, and the steward's putting another driver in one or taking one out."""

from presentation.messages import Button, Message, Option, Update
from presentation.race import actions
from presentation.race.garage import garage
from presentation.text import mention
from rules.race import Car, ChooseTeam, Join, Leave, Phase
from rules.race.commands import Replace
from rules.reading import fold
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import announcing, clock
from services.race.controls import lift_pause, require_steward, take_out
from services.race.loading import LoadedRace
from services.race.lobby import COMPUTER_NAMES
from services.race.saving import save_changes
from services.transaction import Transaction
from storage.races import Seat


async def join(tx: Transaction, caller: Caller, team: str | None = None) -> Message:
    """Joining again with a team changes team."""
    loaded = await LoadedRace.here(tx, caller)
    car = loaded.race.car_of(caller.id)
    loaded.do(ChooseTeam(car.number, team) if car and team else Join(caller.name, caller.id, team=team))
    await save_changes(loaded)
    return garage(loaded.view(caller.t), loaded.car_of(caller))


async def tap_join(tx: Transaction, caller: Caller, tap: Tap[actions.Join]) -> None:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    loaded.do(Join(caller.name, caller.id))
    await save_changes(loaded)


async def leave(tx: Transaction, caller: Caller) -> Message:
    await _leave(await LoadedRace.here(tx, caller), caller)
    return Message(text=caller.t("race-left"))


async def tap_leave(tx: Transaction, caller: Caller, tap: Tap[actions.Leave]) -> None:
    await _leave(await LoadedRace.tapped(tx, caller, tap), caller)


async def _leave(loaded: LoadedRace, caller: Caller) -> None:
    car = loaded.car_of(caller)
    if loaded.race.phase is not Phase.LOBBY:
        raise Refusal("race-too-late-to-leave")
    loaded.do(Leave(car.number))
    loaded.control.seats.pop(car.number, None)
    await save_changes(loaded)


async def replace(tx: Transaction, caller: Caller, typed: str, user: int | None, name: str | None) -> None:
    """With no user, the computer takes the car."""
    loaded = await LoadedRace.here(tx, caller)
    require_steward(loaded, caller)
    car, control, cars = _named(loaded, typed), loaded.control, loaded.race.cars.values()
    if user is None and (car.computer or loaded.race.phase is Phase.LOBBY):
        raise Refusal("race-replace-with-whom", driver=car.name)
    name = name or next((wind for wind in COMPUTER_NAMES if all(wind != other.name for other in cars)), car.name)
    text = loaded.t("race-replaced", user=mention(caller.id), driver=loaded.view().driver(car.number), by=name)
    control.entrants = control.entrants or {other.number: other.user for other in cars}
    if car.wait and not loaded.is_together:  # a new message, to ping them, and a new clock
        announcing.withdraw_prompt(loaded)
        control.timing = ""
    loaded.do(Replace(car.number, name, user, None if user else control.skill))
    control.seats[car.number] = Seat()
    if loaded.is_together:
        await clock.start_afresh(loaded, car)
    called = f"{text} {loaded.t('race-replaced-call', user=mention(user))}" if user else text
    loaded.announce(Message(text=called, pings=[user] if user else []))
    if control.pause == "silence":
        lift_pause(loaded, loaded.t("race-resumed", user=mention(caller.id)))
    if loaded.race.phase is Phase.LOBBY:
        announcing.show_lobby(loaded)
    await save_changes(loaded)


async def remove(tx: Transaction, caller: Caller, typed: str) -> Message:
    loaded = await LoadedRace.here(tx, caller)
    require_steward(loaded, caller)
    car, t = _named(loaded, typed), caller.t
    action = actions.Remove(loaded.game.id, car.number, car.user or 0)
    question = t(
        "race-remove-question", driver=loaded.view(t).driver(car.number), lobby=loaded.race.phase is Phase.LOBBY
    )
    return Message(
        text=question, rows=[[Button(label=t.plain("race-remove-button"), action=action.id, style="danger")]]
    )


async def tap_remove(tx: Transaction, caller: Caller, tap: Tap[actions.Remove]) -> Update:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    require_steward(loaded, caller)
    car = loaded.race.cars.get(tap.action.car)
    if car is None or not car.running or (car.user or 0) != tap.action.user:
        raise Refusal("race-stale")
    notice = loaded.t("race-removed", user=mention(caller.id), driver=loaded.view().driver(car.number))
    await take_out(loaded, car, notice)
    return Update(Message(text=caller.t("done")))


async def suggest_drivers(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    running = (await LoadedRace.here(tx, caller)).race.running
    return [Option(label=_label(car), value=str(car.number)) for car in running if fold(typed) in fold(_label(car))]


def _label(car: Car) -> str:
    return f"{car.number} · {car.name}"


def _named(loaded: LoadedRace, typed: str) -> Car:
    """By its number, or its driver's name or mention."""
    running, wanted = loaded.race.running, fold(typed).removeprefix("@")
    found = [car for car in running if wanted in (str(car.number), fold(_label(car)), f"<@{car.user}>")]
    found = found or [car for car in running if wanted == fold(car.name)]
    if len(found) != 1:
        raise Refusal("race-which-car", typed=typed, cars=[_label(car) for car in found or running] or "—")
    return found[0]
