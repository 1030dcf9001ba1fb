"""What a championship does when nobody has asked it to."""

from collections.abc import Iterable
from functools import partial

from rules.championship import Season, results, running
from rules.championship.events import SeasonEvent
from rules.pauses import Stoppage
from services import race as races
from services.app import DeadlineHandlers
from services.championship import heats
from services.championship.loading import LoadedChampionship, load
from services.championship.saving import apply_and_save
from services.transaction import THREAD_OPENED, Transaction
from storage.deadlines import Deadline
from storage.games import Game


async def on_deadline(tx: Transaction, game: Game, deadline: Deadline) -> None:
    championship = await load(tx, game)
    if deadline.kind == races.RACE_ENDED:
        await _take_result(tx, championship, int(deadline.subject))
        return
    if deadline.kind == heats.NEVER_RUN:
        await apply_and_save(tx, championship, partial(_abandon, int(deadline.subject)))
        return
    if deadline.kind == THREAD_OPENED:
        slot, _, thread = deadline.subject.partition(":")
        await heats.take_thread(tx, game, championship.season, slot, int(thread) if thread else None)
    await apply_and_save(tx, championship, running.wait)


async def after_downtime(tx: Transaction, game: Game, stoppage: Stoppage) -> None:
    championship = await load(tx, game)
    await apply_and_save(tx, championship, lambda season: running.give_time_back(season, stoppage))


DEADLINE_HANDLERS = DeadlineHandlers(on_deadline, after_downtime)


def _abandon(heat_id: int, season: Season) -> Iterable[SeasonEvent]:
    for race in season.calendar:
        for heat in (heat for heat in race.heats if heat.id == heat_id):
            yield from results.flag(season, race, heat, None)


async def _take_result(tx: Transaction, championship: LoadedChampionship, race_game: int) -> None:
    placings = await races.placings(tx, race_game)
    positions = None if placings is None else {each.user: each.position for each in placings if each.started}
    computers = await races.computer_placings(tx, race_game)

    def score(season: Season) -> Iterable[SeasonEvent]:
        for race in season.calendar:
            for heat in (heat for heat in race.heats if heat.run_as == race_game):
                yield from results.flag(season, race, heat, positions, computers)

    await apply_and_save(tx, championship, score)
