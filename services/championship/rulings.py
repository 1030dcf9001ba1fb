"""The organiser's rulings on drivers: excuses, substitutes, penalties and expulsions."""

from rules.championship import Season, absences, penalties, substitutes
from rules.championship.season import GrandPrix, Substitute
from rules.refusals import Refusal
from services.callers import Caller
from services.championship.loading import organised
from services.championship.saving import apply_and_save
from services.transaction import Transaction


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
