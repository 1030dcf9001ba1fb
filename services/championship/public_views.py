"""What anyone may look up, and what is offered while typing."""

from collections.abc import Iterable

from presentation.championship import news, notices
from presentation.championship.careers import career_card
from presentation.championship.export import standings_csv
from presentation.messages import Message, Option, TextFile
from rules.championship.careers import Career
from rules.reading import fold
from services.callers import Caller
from services.championship.loading import current, named
from services.transaction import Transaction
from storage import careers, championships


async def calendar(tx: Transaction, caller: Caller) -> list[Message]:
    """With any vote on a date, in case its own message is lost or far up."""
    championship = await current(tx, caller)
    t, season = caller.t, championship.season
    vote = [notices.ballot(t, championship.game.id, season, season.vote)] if season.vote else []
    return [Message(text=notices.programme(t, season)), *(ballot.model_copy(update={"pings": ()}) for ballot in vote)]


async def standings(tx: Transaction, caller: Caller, season: str | None) -> Message:
    return news.standings(caller.t, (await named(tx, caller, season)).season)


async def drivers(tx: Transaction, caller: Caller) -> Message:
    return Message(text=notices.entry_list(caller.t, (await current(tx, caller)).season))


async def export(tx: Transaction, caller: Caller, season: str | None) -> Message:
    content = standings_csv(caller.t, (await named(tx, caller, season)).season)
    file = TextFile(filename="standings.csv", content=content)
    return Message(text=caller.t("championship-exported"), attachments=[file])


async def career(tx: Transaction, caller: Caller, user: int) -> Message:
    found = Career(user)
    for game_id in await championships.names(tx.sql, caller.server):
        found.add_season(await championships.load(tx.sql, game_id))
    for drive in await careers.drives(tx.sql, caller.server, user):
        found.add_laps(drive.circuit, drive.result.car, drive.laps)
        if not drive.in_a_season:
            found.other_races.add(drive.result.position or "out")
    return Message(text=career_card(caller.t, found))


async def suggest_seasons(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    names = await championships.names(tx.sql, caller.server)
    return [Option(label=name, value=f"#{game}") for game, name in names.items() if fold(typed) in fold(name)]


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
