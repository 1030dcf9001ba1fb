"""Replacing and removing captains, and the game master. All of it is public."""

from presentation.campaign import actions
from presentation.campaign.gm import log, questions
from presentation.campaign.names import nation as nation_term
from presentation.messages import Message, Update
from presentation.text import mention
from rules.campaign.interventions import Act
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, membership, saving
from services.campaign.loading import campaign_here, campaign_to_run
from services.gm import access
from services.transaction import Transaction
from storage import games


async def ask_to_relieve(
    tx: Transaction, caller: Caller, typed: str, successor: int | None = None, is_bot: bool = False
) -> Message:
    """The captain is picked by a button, since Discord cannot offer one who has left the server."""
    campaign = await campaign_to_run(tx, caller)
    nation = access.nation_named(campaign, typed)
    if is_bot:
        raise Refusal("play-captain-is-a-bot")
    if campaign.is_computer(nation):
        raise Refusal("gm-no-captain", nation=nation_term(nation))
    if successor:
        campaign.require_no_command(successor, promoted_in=nation)
    index = campaign.catalogue.nations.index(nation)
    return questions.relieve(caller.t, campaign.game.id, nation, index, campaign.captains_of(nation), successor)


async def relieve(tx: Transaction, caller: Caller, tap: Tap[actions.Relieve]) -> Update:
    campaign = await campaign_to_run(tx, caller, tap)
    captain, successor = tap.action.captain, tap.action.successor
    nation = campaign.catalogue.nations[tap.action.nation]
    if campaign.captains.get(captain) != nation:
        raise Refusal("gm-captain-gone", user=mention(captain), nation=nation_term(nation))
    alone = len(campaign.captains_of(nation)) == 1
    if successor and alone:  # first, or the computer would take the nation for a moment, and might close the turn
        await membership.add_captain(tx, campaign, successor, nation, by=caller.id)
    await membership.remove_captain(tx, campaign, captain, by=caller.id)
    if successor and not alone:  # last, since the nation may be full
        await membership.add_captain(tx, campaign, successor, nation, by=caller.id)
    return Update(Message(text=caller.t("done")))


async def appoint(tx: Transaction, caller: Caller, user_id: int, is_bot: bool, blind: bool | None) -> Message:
    """The game master hands over, or an administrator steps in. Only the second can end blind mode."""
    campaign = await campaign_here(tx, caller)
    is_admin = caller.is_admin and caller.server_id == campaign.game.server_id
    if caller.id != campaign.game.host_id and not is_admin:
        raise Refusal("gm-only-master-or-admin", host=mention(campaign.game.host_id))
    campaign.require_unfinished()
    if is_bot:
        raise Refusal("gm-is-a-bot")
    if user_id == campaign.game.host_id:
        raise Refusal("gm-already", user=mention(user_id))
    if blind is False and campaign.nation_of(user_id):
        raise Refusal("gm-captain-must-be-blind", user=mention(user_id))
    if blind is False and campaign.blind and not is_admin:
        raise Refusal("gm-blind-for-good")
    campaign.arrangements.blind = bool(campaign.nation_of(user_id)) or (campaign.blind if blind is None else blind)
    await games.appoint(tx.sql, campaign.game.id, user_id)
    campaign.game = campaign.game.model_copy(update={"host_id": user_id})
    entry = await saving.log_intervention(
        tx, campaign, caller.id, Act.APPOINT, user=user_id, rearranged={"blind": campaign.blind}
    )
    await announcing.tell_everyone(tx, campaign, lambda t: log.announcement(t, entry))
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)
    t = await tx.private_text(user_id, campaign.game.server_id)
    tx.send(campaign.game, questions.welcome(t, campaign.arrangements.name, campaign.game.channel_id), to=user_id)
    return Message(text=caller.t("gm-appointed", user=mention(user_id)))
