"""Checking in for a Grand Prix or declining it, and voting on its date."""

from collections.abc import Iterator

from presentation.championship import actions
from presentation.championship.notices import declined, race_name
from presentation.messages import Message
from presentation.text import timestamp
from rules.championship import race_day, substitutes, votes
from rules.championship.calendar_text import read_start
from rules.championship.events import SeasonEvent
from rules.championship.season import CHECKING_IN, Season, Stage
from services.callers import Caller, Tap
from services.championship.loading import LoadedChampionship, current, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction


async def check_in(tx: Transaction, caller: Caller, coming: bool, race: str | None) -> Message:
    championship = await current(tx, caller)
    season = championship.season
    if race is not None:
        chosen = season.race_called(race)
    elif open_now := next((each for each in season.calendar if each.stage in CHECKING_IN), None):
        chosen = open_now
    else:
        chosen = substitutes.next_race(season)
    return await (_check_in if coming else _decline)(tx, caller, championship, chosen.id)


async def tap_decline(tx: Transaction, caller: Caller, tap: Tap[actions.Decline]) -> Message:
    return await _decline(tx, caller, await tapped(tx, caller, tap), tap.action.race)


async def tap_check_in(tx: Transaction, caller: Caller, tap: Tap[actions.CheckIn]) -> Message:
    return await _check_in(tx, caller, await tapped(tx, caller, tap), tap.action.race)


async def start_again(tx: Transaction, caller: Caller, tap: Tap[actions.StartAgain]) -> None:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    await apply_and_save(
        tx, championship, lambda season: race_day.start_again(season, season.race(tap.action.race), tx.now)
    )


async def move(tx: Transaction, caller: Caller, race: str, date: str) -> Message:
    championship = await current(tx, caller)
    chosen = championship.season.race_called(race)
    # A race on the board, or one that has its result, may have been played already.
    past = caller.id == championship.season.organiser and (chosen.on_board or chosen.stage is Stage.HELD)
    starts = read_start(date, championship.season, tx.now, day_first=caller.writes_day_first, past=past)
    if starts <= tx.now:
        await apply_and_save(tx, championship, lambda new: votes.record_date(new, new.race(chosen.id), starts))
        return Message(text=caller.t("championship-saved"))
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
    """Before check-in opens, it takes back an "I can't come"."""
    race = championship.season.race(race_id)
    seat, name = championship.season.seat_of(caller.id, race).id, race_name(caller.t, championship.season, race)
    only_coming = seat in race.declined and race.stage in (Stage.SCHEDULED, Stage.ANNOUNCED)

    def step(new: Season) -> Iterator[SeasonEvent]:
        if seat in race.declined:
            yield from substitutes.come_after_all(new, new.race(race_id), new.driver(seat))
        if not only_coming:
            race_day.check_in(new, new.race(race_id), new.driver(seat))

    await apply_and_save(tx, championship, step)
    return Message(text=caller.t("championship-coming-reply" if only_coming else "championship-checked-in", race=name))


async def _decline(tx: Transaction, caller: Caller, championship: LoadedChampionship, race_id: int) -> Message:
    seat = championship.season.seat_of(caller.id, championship.season.race(race_id)).id
    season = await apply_and_save(
        tx, championship, lambda new: substitutes.decline(new, new.race(race_id), new.driver(seat))
    )
    return declined(caller.t, championship.game.id, season, season.race(race_id), season.driver(seat))
