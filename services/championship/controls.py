"""The organiser's hold on a season: handing it over, ending it, and rulings on drivers."""

from presentation.championship import actions, forms
from presentation.messages import Message, Update
from presentation.text import mention
from rules.championship import Season, absences, penalties, planning, substitutes
from rules.championship.season import GrandPrix, Substitute
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.championship.loading import current, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction
from storage import games


async def hand_over(tx: Transaction, caller: Caller, organiser: int) -> Message:
    """An administrator may do it too, in public, since an organiser can leave without a word."""
    championship = await current(tx, caller)
    if not caller.is_admin:
        championship.organised_by(caller)
    await games.appoint(tx.sql, championship.game.id, organiser)
    await apply_and_save(tx, championship, lambda season: planning.hand_over(season, organiser))
    return Message(text=caller.t("championship-handed-over", organiser=mention(organiser)))


async def ask_to_finish(tx: Transaction, caller: Caller) -> Message:
    championship = await organised(tx, caller)
    if championship.season.over:
        raise Refusal("championship-over")
    return forms.ask_to_finish(caller.t, championship.game.id, championship.season)


async def finish(tx: Transaction, caller: Caller, tap: Tap[actions.Finish]) -> Update:
    await apply_and_save(tx, (await tapped(tx, caller, tap)).organised_by(caller), planning.finish)
    return Update(Message(text=caller.t("done")))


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


async def penalise(
    tx: Transaction,
    caller: Caller,
    driver: str,
    race: str | None,
    reason: str,
    *,
    points: int,
    places: int,
    disqualified: bool,
) -> None:
    await apply_and_save(
        tx,
        await organised(tx, caller),
        lambda new: penalties.penalise(
            new,
            new.driver_called(driver),
            _race(new, race),
            reason,
            points=points,
            places=places,
            disqualified=disqualified,
        ),
    )


async def lift_penalty(tx: Transaction, caller: Caller, driver: str, race: str | None, reason: str) -> None:
    championship = await organised(tx, caller)
    await apply_and_save(
        tx, championship, lambda new: penalties.lift(new, new.driver_called(driver), _race(new, race), reason)
    )


async def substitute(
    tx: Transaction, caller: Caller, driver: str, race: str, name: str | None, user: int | None, for_driver: bool
) -> None:
    """The name "-" does away with the substitute."""
    championship = await organised(tx, caller)
    if name is None:
        raise Refusal("championship-substitute-who")
    chosen = Substitute(name=name, user=user, scores_for_driver=for_driver)
    await apply_and_save(
        tx,
        championship,
        lambda new: (
            substitutes.cancel(new, new.race_called(race), new.driver_called(driver))
            if name == "-" and user is None
            else substitutes.appoint(new, new.race_called(race), new.driver_called(driver), chosen)
        ),
    )


def _race(season: Season, typed: str | None) -> GrandPrix | None:
    return season.race_called(typed) if typed else None
