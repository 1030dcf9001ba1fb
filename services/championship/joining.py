"""Drivers sign up and prepare their cars; the organiser keeps the entry list."""

from collections.abc import Iterator
from functools import partial
from zlib import crc32

from pydantic import BaseModel

from presentation.championship import actions, forms, notices
from presentation.messages import Form, Message, Update
from presentation.race import read_setup, refused_setup, setup_form, setup_line
from presentation.text import join as lines
from rules.championship import entries
from rules.championship.events import SeasonEvent
from rules.championship.season import Driver, Season
from rules.race.car import RECOMMENDED
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.championship.loading import LoadedChampionship, current, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction
from storage.drafts import Draft


class Entry(BaseModel):
    """What the organiser gave to `/championship enter`."""

    name: str
    user: int | None = None
    team: str | None = None
    since: str | None = None
    paid: bool | None = None
    new_name: str | None = None


async def join(tx: Transaction, caller: Caller, team: str | None) -> Message:
    return await _join(tx, caller, await current(tx, caller), team)


async def tap_join(tx: Transaction, caller: Caller, tap: Tap[actions.Join]) -> Message | Form:
    championship = await tapped(tx, caller, tap)
    if championship.season.regulations.teams and championship.season.signing_up:
        return forms.team_form(caller.t, championship.game.id)
    return await _join(tx, caller, championship, None)


async def name_team(tx: Transaction, caller: Caller, tap: Tap[actions.NameTeam]) -> Message:
    return await _join(tx, caller, await tapped(tx, caller, tap), tap.filled["team"].strip() or None)


async def leave(tx: Transaction, caller: Caller) -> Message:
    return await _leave(tx, caller, await current(tx, caller))


async def tap_leave(tx: Transaction, caller: Caller, tap: Tap[actions.Leave]) -> Message:
    return await _leave(tx, caller, await tapped(tx, caller, tap))


async def answer_namesake(tx: Transaction, caller: Caller, tap: Tap[actions.Claim]) -> Update:
    """An entry that has results is handed over only by the organiser."""
    championship = await tapped(tx, caller, tap)
    game, season = championship.game, championship.season
    team = await Draft.of(game, caller.id, "team").read(tx.sql) or None
    if tap.action.driver is None:
        return Update(await _enter(tx, caller, championship, team))
    driver = _unclaimed(season, tap.action.driver)
    if own := season.find(f"<@{caller.id}>"):
        raise Refusal("championship-already-entered", name=own.name)
    if entries.has_results(season, driver) and caller.id != season.organiser:
        request = forms.link_request(await tx.public_text(game.server_id), game.id, season, driver, caller.id)
        tx.edit(game, request, slot=f"link-{caller.id}")
        return Update(Message(text=caller.t("championship-link-asked")))

    def claim(new: Season) -> Iterator[SeasonEvent]:
        yield from entries.link(new, new.driver(driver.id), caller.id)
        if team and not driver.team and new.signing_up:
            yield from entries.join_team(new, new.driver(driver.id), team)

    season = await apply_and_save(tx, championship, claim)
    return Update(Message(text=notices.welcome(caller.t, season, season.driver_of(caller.id))))


async def link(tx: Transaction, caller: Caller, tap: Tap[actions.Link]) -> None:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    driver, user = _unclaimed(championship.season, tap.action.driver), tap.action.user
    tx.remove_buttons(championship.game, slot=f"link-{user}")
    await apply_and_save(tx, championship, lambda new: entries.link(new, new.driver(driver.id), user))


async def register(tx: Transaction, caller: Caller, entry: Entry) -> Message:
    """A new name that is like a driver's may be a slip, so the organiser is asked."""
    championship = await organised(tx, caller)
    season = championship.season
    if entry.new_name is None and not season.find(entry.name) and (alike := entries.lookalikes(season, entry.name)):
        typed = entry.model_dump_json()
        key = crc32(typed.encode())
        await Draft.of(championship.game, caller.id, f"entry-{key}").keep(tx.sql, typed)
        return forms.ask_which_driver(caller.t, championship.game.id, key, entry.name, alike)
    return await _register(tx, caller, championship, entry)


async def answer_which_driver(tx: Transaction, caller: Caller, tap: Tap[actions.Enter]) -> Update:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    draft = Draft.of(championship.game, caller.id, f"entry-{tap.action.entry}")
    if (typed := await draft.read(tx.sql)) is None:
        raise Refusal("championship-question-over")
    await draft.drop(tx.sql)
    entry = Entry.model_validate_json(typed)
    if tap.action.driver is not None:
        entry.name = championship.season.driver(tap.action.driver).name
    return Update(await _register(tx, caller, championship, entry))


async def remove(tx: Transaction, caller: Caller, name: str) -> None:
    await apply_and_save(
        tx, await organised(tx, caller), lambda season: entries.leave(season, season.driver_called(name))
    )


async def ask_for_setup(tx: Transaction, caller: Caller) -> Form:
    return _setup_form(caller, await current(tx, caller))


async def tap_setup(tx: Transaction, caller: Caller, tap: Tap[actions.OpenSetup]) -> Form:
    return _setup_form(caller, await tapped(tx, caller, tap), tap.action.typed)


async def set_up(tx: Transaction, caller: Caller, tap: Tap[actions.SetUp]) -> Message:
    try:
        wear = read_setup(tap.filled)
    except Refusal as refusal:
        return refused_setup(caller.t, refusal, tap.filled, partial(actions.OpenSetup, tap.action.game))
    await apply_and_save(tx, await tapped(tx, caller, tap), lambda season: entries.set_up(season, caller.id, wear))
    return Message(text=caller.t("championship-setup-saved", setup=setup_line(caller.t, wear)))


async def _register(tx: Transaction, caller: Caller, championship: LoadedChampionship, entry: Entry) -> Message:
    season = await apply_and_save(tx, championship, lambda new: entries.register(new, **dict(entry)))
    driver = season.driver_called(entry.new_name or entry.name)
    left_behind = entry.team and any(race.team_of(driver) != driver.team for race in season.held())
    note = caller.t("championship-points-stay") if left_behind and entry.since is None else ""
    return Message(text=lines([notices.entry(caller.t, season, driver), note]))


def _unclaimed(season: Season, driver_id: int) -> Driver:
    driver = season.driver(driver_id)
    if driver.user is not None:
        raise Refusal("championship-question-over")
    return driver


async def _join(tx: Transaction, caller: Caller, championship: LoadedChampionship, team: str | None) -> Message:
    if namesakes := entries.namesakes(championship.season, caller.id, caller.name):
        await Draft.of(championship.game, caller.id, "team").keep(tx.sql, team or "")
        return forms.ask_if_namesake(caller.t, championship.game.id, namesakes)
    return await _enter(tx, caller, championship, team)


async def _enter(tx: Transaction, caller: Caller, championship: LoadedChampionship, team: str | None) -> Message:
    season = await apply_and_save(tx, championship, lambda new: entries.join(new, caller.id, caller.name, team))
    return Message(text=notices.welcome(caller.t, season, season.driver_of(caller.id)))


async def _leave(tx: Transaction, caller: Caller, championship: LoadedChampionship) -> Message:
    season = await apply_and_save(tx, championship, lambda new: entries.leave(new, new.driver_of(caller.id)))
    return Message(text=caller.t("championship-left-reply", name=season.name))


def _setup_form(caller: Caller, championship: LoadedChampionship, typed: tuple[str, ...] = ()) -> Form:
    wear = entries.cars_of(championship.season, caller.id)[0].setup or RECOMMENDED
    return setup_form(caller.t, actions.SetUp(championship.game.id).id, wear, typed)
