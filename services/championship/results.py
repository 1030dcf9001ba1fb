"""The organiser's rulings on races: results typed in or taken back, and void races."""

from presentation.championship import actions, forms
from presentation.messages import Form, Message, Update
from rules.championship import apply, results
from rules.championship.finishing_order import read_order
from rules.championship.season import GrandPrix
from rules.refusals import Problem, Refusal
from services.callers import Caller, Tap
from services.championship.drafts import last_form, turn_down
from services.championship.loading import LoadedChampionship, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction


async def ask_for_order(tx: Transaction, caller: Caller, race: str, undo: bool) -> Form | Message:
    championship = await organised(tx, caller)
    season, chosen = championship.season, championship.season.race_called(race)
    if not undo:
        return _order_form(caller, championship, chosen)
    after, _ = apply(season, lambda new: results.take_back(new, new.race(chosen.id), tx.now), tx.now)
    return forms.ask_to_take_back(caller.t, championship.game.id, season, chosen, after.race(chosen.id))


async def tap_result(tx: Transaction, caller: Caller, tap: Tap[actions.OpenResult]) -> Form:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    return _order_form(caller, championship, championship.season.race(tap.action.race))


async def take_order(tx: Transaction, caller: Caller, tap: Tap[actions.Result]) -> Message:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    race = championship.season.race(tap.action.race)
    order, problems = read_order(championship.season, race, tap.filled["order"])
    try:
        if not problems:
            apply(championship.season, lambda new: results.enter(new, new.race(race.id), order), tx.now)
    except Refusal as refusal:
        problems.append(Problem(refusal))
    if problems:
        return await turn_down(tx, caller, _order_form(caller, championship, race), tap, problems)
    await last_form(caller).drop(tx.sql)
    season = await apply_and_save(tx, championship, lambda new: results.enter(new, new.race(race.id), order))
    return forms.result_saved(caller.t, championship.game.id, season.race(race.id))


async def take_back(tx: Transaction, caller: Caller, tap: Tap[actions.TakeBack]) -> Update:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    race = championship.season.race(tap.action.race)
    if tap.action != forms.take_back(championship.game.id, race):
        raise Refusal("championship-question-over")
    await apply_and_save(tx, championship, lambda new: results.take_back(new, new.race(race.id), tx.now))
    return Update(Message(text=caller.t("championship-taken-back-reply")))


async def void(tx: Transaction, caller: Caller, race: str, reason: str) -> None:
    await apply_and_save(tx, await organised(tx, caller), lambda new: results.void(new, new.race_called(race), reason))


async def count_absences(tx: Transaction, caller: Caller, race: str) -> None:
    await apply_and_save(
        tx, await organised(tx, caller), lambda new: results.count_absences(new, new.race_called(race))
    )


def _order_form(caller: Caller, championship: LoadedChampionship, race: GrandPrix) -> Form:
    results.check_not_running(championship.season, race)
    return forms.result_form(caller.t, championship.game.id, championship.season, race)
