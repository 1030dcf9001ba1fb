"""What the game master may look at. Nothing here changes the campaign."""

from dataclasses import replace

from presentation.campaign import actions, reports
from presentation.campaign.gm import log, overview
from presentation.messages import Message, Update
from rules.campaign import Phase, public_view
from rules.campaign.events import CampaignEvent, Dispatch
from rules.dice import Dice
from rules.events import only
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import computers, saving
from services.campaign.loading import LoadedCampaign, campaign_here, campaign_to_run, tapped_campaign
from services.gm import access
from services.transaction import Transaction
from storage import interventions, journal


async def status(tx: Transaction, caller: Caller) -> Message:
    campaign = await campaign_to_run(tx, caller)
    if not campaign.may_see_secrets(caller.id):
        return overview.blind_status(caller.t, campaign.game.id, public_view(campaign.state), campaign.deadline)
    return overview.status(
        caller.t, campaign.game.id, campaign.state, campaign.catalogue, campaign.captains, campaign.deadline
    )


async def look(tx: Transaction, caller: Caller, typed: str, turn: int | None) -> Message:
    """At a nation as it stands, or at its report of a turn."""
    campaign = await campaign_here(tx, caller)
    access.require_sight(campaign, caller.id)
    nation = access.nation_named(campaign, typed)
    if turn is None:
        return overview.nation(campaign.brief(caller.t, nation))
    if turn > campaign.state.turn:
        raise Refusal("play-no-such-turn", last=campaign.state.turn)
    told = await journal.read(tx.sql, campaign.game.id, Dispatch, [only(nation)], turn, turn)
    return Message(text=reports.report(caller.t, told) or caller.t("play-inbox-empty", turn=turn))


async def tap_look(tx: Transaction, caller: Caller, tap: Tap[actions.Look]) -> Message:
    campaign = await tapped_campaign(tx, caller, tap)
    access.require_sight(campaign, caller.id)
    return overview.nation(campaign.brief(caller.t, campaign.catalogue.nations[tap.action.nation]))


async def preview(tx: Transaction, caller: Caller) -> Message:
    return await _preview(tx, caller, await campaign_here(tx, caller))


async def tap_preview(tx: Transaction, caller: Caller, tap: Tap[actions.Preview]) -> Message:
    return await _preview(tx, caller, await tapped_campaign(tx, caller, tap))


async def _preview(tx: Transaction, caller: Caller, campaign: LoadedCampaign) -> Message:
    """With the game's own seed, so these are the very dice that the turn will meet."""
    access.require_sight(campaign, caller.id)
    campaign.require_under_way()
    turn, rehearsal = campaign.state.turn, replace(campaign, dice=Dice(campaign.game.seed), news=[])
    while rehearsal.state.turn == turn and rehearsal.state.phase is not Phase.ENDED:
        saving.close_wait(rehearsal, force=True)
        computers.play(rehearsal)
    so_far = await journal.read(tx.sql, campaign.game.id, CampaignEvent, None, turn, turn)
    return overview.preview(caller.t, public_view(campaign.state), [*so_far, *rehearsal.news])


async def read_log(tx: Transaction, caller: Caller) -> Message:
    return await _log_page(tx, caller, await campaign_here(tx, caller), 0)


async def tap_log(tx: Transaction, caller: Caller, tap: Tap[actions.Log]) -> Update:
    return Update(await _log_page(tx, caller, await tapped_campaign(tx, caller, tap), tap.action.page))


async def _log_page(tx: Transaction, caller: Caller, campaign: LoadedCampaign, page: int) -> Message:
    """A blind game master reads only what the public was told."""
    access.require_reader(campaign, caller.id)
    secrets = access.sees_all(campaign, caller.id)
    entries = [entry for entry in await interventions.of_game(tx.sql, campaign.game.id) if secrets or entry.announced]
    return log.page(caller.t, campaign.game.id, entries, page, secrets=secrets)
