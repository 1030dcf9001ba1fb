"""Drivers sign up and prepare their cars; the organiser keeps the entry list."""

from presentation.championship import actions, forms, notices
from presentation.messages import Form, Message
from presentation.race import read_setup, setup_form, setup_line
from rules.championship import entries
from rules.race.car import RECOMMENDED
from services.callers import Caller, Tap
from services.championship.loading import LoadedChampionship, current, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction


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


async def register(
    tx: Transaction,
    caller: Caller,
    name: str,
    *,
    user: int | None,
    team: str | None,
    paid: bool | None,
    new_name: str | None,
) -> Message:
    season = await apply_and_save(
        tx,
        await organised(tx, caller),
        lambda new: entries.register(new, name, user=user, team=team, paid=paid, new_name=new_name),
    )
    return Message(text=notices.entry(caller.t, season, season.driver_called(new_name or name)))


async def remove(tx: Transaction, caller: Caller, name: str) -> None:
    await apply_and_save(
        tx, await organised(tx, caller), lambda season: entries.leave(season, season.driver_called(name))
    )


async def ask_for_setup(tx: Transaction, caller: Caller) -> Form:
    return _setup_form(caller, await current(tx, caller))


async def tap_setup(tx: Transaction, caller: Caller, tap: Tap[actions.OpenSetup]) -> Form:
    return _setup_form(caller, await tapped(tx, caller, tap))


async def set_up(tx: Transaction, caller: Caller, tap: Tap[actions.SetUp]) -> Message:
    wear = read_setup(tap.filled)
    await apply_and_save(
        tx, await tapped(tx, caller, tap), lambda season: entries.set_up(season.driver_of(caller.id), wear)
    )
    return Message(text=caller.t("championship-setup-saved", setup=setup_line(caller.t, wear)))


async def _join(tx: Transaction, caller: Caller, championship: LoadedChampionship, team: str | None) -> Message:
    season = await apply_and_save(tx, championship, lambda new: entries.join(new, caller.id, caller.name, team))
    return Message(text=notices.welcome(caller.t, season, season.driver_of(caller.id)))


async def _leave(tx: Transaction, caller: Caller, championship: LoadedChampionship) -> Message:
    season = await apply_and_save(tx, championship, lambda new: entries.leave(new, new.driver_of(caller.id)))
    return Message(text=caller.t("championship-left-reply", name=season.name))


def _setup_form(caller: Caller, championship: LoadedChampionship) -> Form:
    wear = championship.season.driver_of(caller.id).setup or RECOMMENDED
    return setup_form(caller.t, actions.SetUp(championship.game.id).id, wear)
