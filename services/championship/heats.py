"""Putting a Grand Prix on the track: in the season's channel, or each heat in a thread of its own."""

from collections.abc import AsyncIterator
from datetime import timedelta

from presentation.championship import notices
from presentation.messages import Message
from rules.championship import Season, events, race_day
from rules.championship.events import SeasonEvent
from rules.championship.heats import grid, needs_threads
from rules.championship.season import ON_TRACK, GrandPrix, Heat, Stage
from rules.race import Grid
from rules.refusals import Refusal
from services import race as races
from services.transaction import Transaction
from storage.games import Game

NEVER_RUN = "heat-never-run"
"""The kind of deadline, due at once, that abandons the heat whose id is its subject."""
_TRY_AGAIN = timedelta(minutes=5)
_ON_THE_TRACK = (events.RaceStarted, events.ClosingTime)


async def cleared_to_start(
    tx: Transaction, game: Game, season: Season, happened: list[SeasonEvent]
) -> AsyncIterator[SeasonEvent]:
    """The same events, except that a race with no track to run on is postponed instead of started."""
    taken = False
    for event in happened:
        if isinstance(event, events.RaceStarted):
            race = season.race(event.race.id)
            has_circuit = await _grid_places(tx, game, race) >= max(len(heat.drivers) for heat in race.heats)
            has_room = needs_threads(race) or not (taken or await races.race_in_the_way(tx, game))
            if not (has_circuit and has_room):
                yield next(race_day.postpone(season, race, "not_opened"))
                continue
            taken |= not needs_threads(race)
        yield event


async def _grid_places(tx: Transaction, game: Game, race: GrandPrix) -> int:
    """A server's own board may have fewer than ten, or be gone."""
    try:
        return len((await races.find_circuit(tx, game.server_id, race.circuit)).grid)
    except Refusal:
        return 0


async def direct(tx: Transaction, game: Game, before: Season, season: Season, happened: list[SeasonEvent]) -> None:
    """Bring the races on the track into line with the season."""
    already = {driver.id for driver in before.drivers if driver.expelled}
    expelled = [driver for driver in season.drivers if driver.expelled and driver.id not in already]
    for race in season.calendar:
        kinds = {type(e) for e in happened if isinstance(e, _ON_THE_TRACK) and e.race.id == race.id}
        if events.RaceStarted in kinds:
            await _find_places(tx, game, season, race)
        for heat in (heat for heat in race.heats if heat.marks is None):
            if heat.run_as is None:
                if race.stage in ON_TRACK and heat.channel:
                    await _start(tx, game, season, race, heat)
            elif race.stage is Stage.VOID:
                await races.call_off(tx, heat.run_as)
            elif events.ClosingTime in kinds:
                await races.call_last_round(tx, heat.run_as)
            else:
                for driver in map(race.at_the_wheel, expelled):
                    if driver.id in heat.drivers and driver.user:
                        await races.remove_driver(tx, heat.run_as, driver.user)


async def take_thread(tx: Transaction, game: Game, season: Season, slot: str, thread: int | None) -> None:
    """A heat that could get none has the season's channel, as soon as that is free."""
    for race in season.calendar:
        for heat in (heat for heat in race.heats if _slot(heat) == slot):
            heat.channel = thread or game.channel_id
            if thread is None and len(race.heats) > 1 and heat is race.heats[0]:
                tx.send(game, Message(text=(await tx.public_text(game.server_id))("championship-no-threads")))


async def _find_places(tx: Transaction, game: Game, season: Season, race: GrandPrix) -> None:
    t = await tx.public_text(game.server_id)
    for heat in race.heats:
        if needs_threads(race):
            name = notices.heat_name(t.plain, season, race, heat)
            tx.open_thread(game, notices.heat_call(t, season, race, heat), name=name, slot=_slot(heat))
        else:
            heat.channel = game.channel_id


async def _start(tx: Transaction, game: Game, season: Season, race: GrandPrix, heat: Heat) -> None:
    if race.stage is Stage.LAST_ROUND:  # it waited for the channel until closing time
        await tx.set_deadline(game, NEVER_RUN, tx.now, str(heat.id))
        return
    if await races.race_in_the_way(tx, game, heat.channel):
        await tx.set_deadline(game, "heat", tx.now + _TRY_AGAIN)
        return
    t = await tx.public_text(game.server_id)
    held = await races.hold_race(
        tx,
        game,
        [races.Entrant(car.name, car.user, car.team, car.setup) for car in grid(season, race, heat) if car.user],
        title=notices.race_title(t.plain, season, race, heat),
        circuit=race.circuit,
        laps=race.laps,
        grid=Grid.TIMED if race.qualifying else Grid.QUICK,
        pace="slow" if race.slow else "live",
        together=race.together,
        seconds=season.regulations.seconds_for(race),
        weather=race.weather,
        bots=race.bots,
        hints=season.regulations.hints,
        points=season.regulations.points,
        channel_id=heat.channel,
    )
    heat.run_as = held.id


def _slot(heat: Heat) -> str:
    return f"heat-{heat.id}"
