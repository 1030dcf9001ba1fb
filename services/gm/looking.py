"""What the game master may look at. Nothing here changes the campaign."""

from dataclasses import replace

from presentation.campaign import reports
from presentation.campaign.desk import log, overview
from presentation.messages import Message, Update
from rules.campaign import Phase, public_view
from rules.campaign.events import CampaignEvent, Dispatch
from rules.dice import Dice
from rules.events import only
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import computers, turns
from services.campaign.finding import tapped_war, war_here, war_to_run
from services.campaign.war import War
from services.gm import access
from services.transaction import Transaction
from storage import interventions, journal


async def status(tx: Transaction, caller: Caller) -> Message:
    war = await war_to_run(tx, caller)
    if not war.may_see_secrets(caller.id):
        return overview.blind_status(caller.t, war.game.id, public_view(war.state), war.deadline)
    return overview.status(caller.t, war.game.id, war.state, war.catalogue, war.captains, war.deadline)


async def look(tx: Transaction, caller: Caller, typed: str, turn: int | None) -> Message:
    """At a nation as it stands, or at its report of a turn."""
    war = await war_here(tx, caller)
    access.require_sight(war, caller.id)
    nation = access.nation_named(war, typed)
    if turn is None:
        return overview.nation(war.brief(caller.t, nation))
    if turn > war.state.turn:
        raise Refusal("play-no-such-turn", last=war.state.turn)
    told = await journal.read(tx.sql, war.game.id, Dispatch, [only(nation)], turn, turn)
    return Message(text=reports.report(caller.t, told) or caller.t("play-inbox-empty", turn=turn))


async def tap_look(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    war = await tapped_war(tx, caller, tap)
    access.require_sight(war, caller.id)
    return overview.nation(war.brief(caller.t, war.catalogue.nations[int(tap.arguments[1])]))


async def preview(tx: Transaction, caller: Caller) -> Message:
    return await _preview(tx, caller, await war_here(tx, caller))


async def tap_preview(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    return await _preview(tx, caller, await tapped_war(tx, caller, tap))


async def _preview(tx: Transaction, caller: Caller, war: War) -> Message:
    """With the game's own seed, so these are the very dice that the turn will meet."""
    access.require_sight(war, caller.id)
    war.require_under_way()
    turn, rehearsal = war.state.turn, replace(war, dice=Dice(war.game.seed), news=[])
    while rehearsal.state.turn == turn and rehearsal.state.phase is not Phase.ENDED:
        turns.close(rehearsal, force=True)
        computers.play(rehearsal)
    so_far = await journal.read(tx.sql, war.game.id, CampaignEvent, None, turn, turn)
    return overview.preview(caller.t, public_view(war.state), [*so_far, *rehearsal.news])


async def read_log(tx: Transaction, caller: Caller) -> Message:
    return await _log_page(tx, caller, await war_here(tx, caller), 0)


async def tap_log(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    return Update(await _log_page(tx, caller, await tapped_war(tx, caller, tap), int(tap.arguments[1])))


async def _log_page(tx: Transaction, caller: Caller, war: War, page: int) -> Message:
    """A blind game master reads only what the public was told."""
    access.require_reader(war, caller.id)
    secrets = access.sees_all(war, caller.id)
    entries = [entry for entry in await interventions.of_game(tx.sql, war.game.id) if secrets or entry.announced]
    return log.page(caller.t, war.game.id, entries, page, secrets=secrets)
