"""Checking in for a Grand Prix, and voting on its date."""

from presentation.championship import actions
from presentation.championship.notices import race_name
from presentation.messages import Message
from presentation.text import timestamp
from rules.championship import planning, race_day, votes
from rules.championship.season import CHECKING_IN
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.championship.loading import LoadedChampionship, current, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction


async def check_in(tx: Transaction, caller: Caller) -> Message:
    championship = await current(tx, caller)
    race = next((race for race in championship.season.calendar if race.stage in CHECKING_IN), None)
    if race is None:
        raise Refusal("championship-check-in-closed")
    return await _check_in(tx, caller, championship, race.id)


async def tap_check_in(tx: Transaction, caller: Caller, tap: Tap[actions.CheckIn]) -> Message:
    return await _check_in(tx, caller, await tapped(tx, caller, tap), tap.action.race)


async def start_again(tx: Transaction, caller: Caller, tap: Tap[actions.StartAgain]) -> None:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    await apply_and_save(
        tx, championship, lambda season: race_day.start_again(season, season.race(tap.action.race), tx.now)
    )


async def move(tx: Transaction, caller: Caller, race: str, date: str) -> Message:
    championship = await current(tx, caller)
    starts = planning.read_start(date, championship.season, tx.now, day_first=caller.writes_day_first)
    season = await apply_and_save(
        tx, championship, lambda new: votes.propose(new, new.race_called(race), starts, caller.id, tx.now)
    )
    return Message(text=caller.t("championship-proposed", date=timestamp(starts, "F"), voting=bool(season.vote)))


async def vote(tx: Transaction, caller: Caller, tap: Tap[actions.Vote]) -> None:
    championship = await tapped(tx, caller, tap)
    await apply_and_save(
        tx, championship, lambda season: votes.cast(season, tap.action.vote, caller.id, agrees=tap.action.agrees)
    )


async def _check_in(tx: Transaction, caller: Caller, championship: LoadedChampionship, race_id: int) -> Message:
    season = await apply_and_save(
        tx, championship, lambda new: race_day.check_in(new, new.race(race_id), new.driver_of(caller.id))
    )
    return Message(text=caller.t("championship-checked-in", race=race_name(caller.t, season, season.race(race_id))))
