"""What anyone may ask to see of the channel's race, or of the last one that it held."""

from presentation.messages import Message, Update
from presentation.race import actions
from presentation.race.pictures import whole_race
from presentation.race.standings import classification, live_board, log_page, running_order
from presentation.text import Markup, join, timestamp
from rules.race import Phase
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.race import announcing, clock
from services.race.loading import LoadedRace
from services.race.next_gear import what_to_decide
from services.transaction import Transaction
from storage import races


async def board(tx: Transaction, caller: Caller) -> Message:
    loaded = await LoadedRace.here(tx, caller, even_if_over=True)
    view = loaded.view(caller.t)
    return live_board(view) if loaded.race.round else Message(text=view.format_line(), attachments=[whole_race(view)])


async def status(tx: Transaction, caller: Caller) -> list[Message]:
    """A driver who is being asked something also gets the question, in case its message is lost or far up."""
    loaded = await LoadedRace.here(tx, caller, even_if_over=True)
    car = loaded.race.car_of(caller.id)
    asked = [await what_to_decide(loaded, caller, car)] if car and loaded.is_asked(car) else []
    return [_status(loaded, caller), *asked]


def _status(loaded: LoadedRace, caller: Caller) -> Message:
    view, control = loaded.view(caller.t), loaded.control
    match loaded.race.phase:
        case Phase.LOBBY:
            return announcing.lobby_message(loaded, caller.t)
        case Phase.OVER:
            return Message(text=classification(view, control.title))
        case Phase.RACING:
            return Message(text=join([running_order(view), _wait(loaded, caller)]))
    return Message(text=join([view.format_line(), _wait(loaded, caller)]))


def _wait(loaded: LoadedRace, caller: Caller) -> Markup:
    control, view = loaded.control, loaded.view(caller.t)
    if control.pause:
        return caller.t("race-status-paused", cause=control.pause)
    drivers = join((view.driver(car.number) for car in loaded.awaited or loaded.race.waiting), ", ")
    return caller.t("race-status-waiting", drivers=drivers, when=timestamp(clock.next_due(loaded), "R"))


async def log(tx: Transaction, caller: Caller, round_: int | None) -> Message:
    return await _log(await LoadedRace.here(tx, caller, even_if_over=True), caller, round_)


async def tap_log(tx: Transaction, caller: Caller, tap: Tap[actions.Log]) -> Update:
    return Update(await _log(await LoadedRace.tapped(tx, caller, tap, even_if_over=True), caller, tap.action.round))


async def _log(loaded: LoadedRace, caller: Caller, round_: int | None) -> Message:
    latest = loaded.race.round
    if not latest:
        raise Refusal("race-not-started")
    if round_ is not None and not 1 <= round_ <= latest:
        raise Refusal("race-no-such-round", latest=latest)
    events = await races.events_of_round(loaded.tx.sql, loaded.game.id, round_ or latest)
    return log_page(loaded.view(caller.t), round_ or latest, events)
