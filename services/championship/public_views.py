"""What anyone may look up, and what is offered while typing."""

from collections.abc import Iterable

from presentation.championship import news, notices
from presentation.championship.export import standings_csv
from presentation.messages import Message, Option, TextFile
from rules.reading import fold
from services.callers import Caller
from services.championship.loading import current
from services.transaction import Transaction


async def calendar(tx: Transaction, caller: Caller) -> Message:
    return Message(text=notices.programme(caller.t, (await current(tx, caller)).season))


async def standings(tx: Transaction, caller: Caller) -> Message:
    return news.standings(caller.t, (await current(tx, caller)).season)


async def drivers(tx: Transaction, caller: Caller) -> Message:
    return Message(text=notices.entry_list(caller.t, (await current(tx, caller)).season))


async def export(tx: Transaction, caller: Caller) -> Message:
    file = TextFile(filename="standings.csv", content=standings_csv(caller.t, (await current(tx, caller)).season))
    return Message(text=caller.t("championship-exported"), attachments=[file])


async def suggest_races(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    season = (await current(tx, caller)).season
    names = {season.number(race): notices.race_name(caller.t.plain, season, race) for race in season.calendar}
    return [Option(label=name, value=str(number)) for number, name in names.items() if fold(typed) in fold(name)]


async def suggest_drivers(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return _matching(typed, (driver.name for driver in (await current(tx, caller)).season.drivers))


async def suggest_teams(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return _matching(typed, {driver.team for driver in (await current(tx, caller)).season.drivers if driver.team})


def _matching(typed: str, names: Iterable[str]) -> list[Option]:
    return [Option(label=name, value=name) for name in sorted(names, key=fold) if fold(typed) in fold(name)]
