"""The organiser's rulings: results typed in or uploaded, void races, absences and sanctions."""

from presentation.championship import actions, forms
from presentation.messages import Form, Message
from rules.championship import absences, read_results, results
from rules.championship.importing import take_sheet
from rules.championship.season import GrandPrix
from services.callers import Caller, Tap
from services.championship.drafts import last_form, turn_down
from services.championship.loading import LoadedChampionship, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction


async def ask_for_order(tx: Transaction, caller: Caller, race: str) -> Form:
    championship = await organised(tx, caller)
    return _order_form(caller, championship, championship.season.race_called(race))


async def tap_result(tx: Transaction, caller: Caller, tap: Tap[actions.OpenResult]) -> Form:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    return _order_form(caller, championship, championship.season.race(tap.action.race))


async def take_order(tx: Transaction, caller: Caller, tap: Tap[actions.Result]) -> Message:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    race = championship.season.race(tap.action.race)
    order, problems = results.read_order(championship.season, tap.filled["order"])
    if problems:
        return await turn_down(tx, caller, _order_form(caller, championship, race), tap, problems)
    await last_form(caller).drop(tx.sql)
    await apply_and_save(tx, championship, lambda season: results.enter(season, season.race(race.id), order))
    return Message(text=caller.t("championship-saved"))


async def upload(tx: Transaction, caller: Caller, data: bytes) -> Message:
    championship = await organised(tx, caller)
    sheet = read_results(data)
    if sheet.problems:
        return forms.turned_down(caller.t, sheet.problems)
    await apply_and_save(tx, championship, lambda season: take_sheet(season, sheet))
    held = sum(bool(race.marks) for race in sheet.races)
    return Message(
        text=caller.t("championship-sheet-reply", drivers=len(sheet.drivers), held=held, races=len(sheet.races))
    )


async def void(tx: Transaction, caller: Caller, race: str, reason: str) -> None:
    await apply_and_save(tx, await organised(tx, caller), lambda new: results.void(new, new.race_called(race), reason))


async def count_absences(tx: Transaction, caller: Caller, race: str) -> None:
    await apply_and_save(
        tx, await organised(tx, caller), lambda new: results.count_absences(new, new.race_called(race))
    )


async def excuse(tx: Transaction, caller: Caller, driver: str, race: str, reason: str) -> None:
    await apply_and_save(
        tx,
        await organised(tx, caller),
        lambda new: absences.excuse(new, new.driver_called(driver), new.race_called(race), reason),
    )


async def expel(tx: Transaction, caller: Caller, driver: str, reason: str) -> None:
    await apply_and_save(tx, await organised(tx, caller), lambda new: absences.expel(new.driver_called(driver), reason))


async def reinstate(tx: Transaction, caller: Caller, driver: str, reason: str) -> None:
    championship = await organised(tx, caller)
    await apply_and_save(tx, championship, lambda new: absences.reinstate(new, new.driver_called(driver), reason))


def _order_form(caller: Caller, championship: LoadedChampionship, race: GrandPrix) -> Form:
    results.check_not_running(championship.season, race)
    return forms.result_form(caller.t, championship.game.id, championship.season, race)
