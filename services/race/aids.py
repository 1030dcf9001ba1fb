"""What a driver may leave to the bot, and how they take it back or give up."""

from presentation.messages import Button, Message, Update
from presentation.race import actions
from presentation.text import mention
from rules.race import Phase
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race.controls import lift_pause, take_out
from services.race.loading import LoadedRace
from services.race.saving import save_changes
from services.transaction import Transaction
from storage import drivers
from storage.races import Aid


async def autopilot(tx: Transaction, caller: Caller, aid: Aid) -> Message:
    """With nobody else driving, the rest of the race is played at once, and so that is confirmed."""
    loaded = await LoadedRace.here(tx, caller)
    car = loaded.running_car_of(caller)
    if aid == "one-tap" and not loaded.race.settings.hints:
        raise Refusal("race-no-hints")
    alone = all(other is car or loaded.is_on_autopilot(other) for other in loaded.people_racing)
    if aid == "full" and alone and loaded.race.phase is not Phase.LOBBY:
        label, action = caller.t.plain("race-autopilot-button"), actions.Autopilot(loaded.game.id).id
        return Message(
            text=caller.t("race-autopilot-question"), rows=[[Button(label=label, action=action, style="danger")]]
        )
    return await _set_aid(loaded, caller, aid)


async def tap_autopilot(tx: Transaction, caller: Caller, tap: Tap[actions.Autopilot]) -> Update:
    return Update(await _set_aid(await LoadedRace.tapped(tx, caller, tap), caller, "full"))


async def _set_aid(loaded: LoadedRace, caller: Caller, aid: Aid) -> Message:
    car = loaded.running_car_of(caller)
    loaded.seat(car).aid = aid
    if car.wait:  # an undo keeps the aids from answering its question, but not one that is asked for afterwards
        loaded.control.undone_to = None
    await take_back_control(loaded, caller)
    to_the_flag = aid == "full" and loaded.is_unattended and loaded.race.phase is not Phase.LOBBY
    return Message(text=caller.t("race-aid-set", aid="flag" if to_the_flag else aid))


async def turns_by_dm(tx: Transaction, caller: Caller, wanted: bool) -> Message:
    await drivers.set_turns_by_dm(tx.sql, caller.id, wanted)
    return Message(text=caller.t("race-dm-set", wanted=wanted))


async def tap_back(tx: Transaction, caller: Caller, tap: Tap[actions.Back]) -> Message:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    if not loaded.is_away(loaded.running_car_of(caller)) and loaded.control.pause != "silence":
        raise Refusal("race-not-away")
    return await take_back_control(loaded, caller)


async def take_back_control(loaded: LoadedRace, caller: Caller) -> Message:
    loaded.seat(loaded.car_of(caller)).misses = 0
    if loaded.control.pause == "silence":
        lift_pause(loaded, loaded.t("race-resumed", user=mention(caller.id)))
    await save_changes(loaded)
    return Message(text=caller.t("race-welcome-back"))


async def retire(tx: Transaction, caller: Caller) -> Message:
    loaded = await LoadedRace.here(tx, caller)
    loaded.running_car_of(caller)
    if loaded.race.phase is Phase.LOBBY:
        raise Refusal("race-too-soon-to-retire")
    button = Button(
        label=caller.t.plain("race-retire-button"), action=actions.Retire(loaded.game.id).id, style="danger"
    )
    return Message(text=caller.t("race-retire-question"), rows=[[button]])


async def tap_retire(tx: Transaction, caller: Caller, tap: Tap[actions.Retire]) -> Update:
    loaded = await LoadedRace.tapped(tx, caller, tap)
    car = loaded.running_car_of(caller)
    in_the_commentary = loaded.race.phase is Phase.RACING and not loaded.control.pause
    notice = None if in_the_commentary else loaded.t("race-retires", driver=loaded.view().driver(car.number))
    await take_out(loaded, car, notice, removed=False)
    return Update(Message(text=caller.t("race-retired")))
