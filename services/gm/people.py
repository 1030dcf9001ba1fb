"""Replacing and removing captains, and the game master. All of it is public."""

from presentation.campaign.desk import log, questions
from presentation.campaign.names import nation as nation_term
from presentation.messages import Message, Update
from presentation.text import mention
from rules.campaign.interventions import Act
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import enlisting, interventions, post, turns
from services.campaign.finding import war_here, war_to_run
from services.gm import access
from services.transaction import Transaction
from storage import games


async def ask_to_relieve(
    tx: Transaction, caller: Caller, typed: str, successor: int | None = None, is_bot: bool = False
) -> Message:
    """The captain is picked by a button, since Discord cannot offer one who has left the server."""
    war = await war_to_run(tx, caller)
    nation = access.nation_named(war, typed)
    if is_bot:
        raise Refusal("play-captain-is-a-bot")
    if war.is_computer(nation):
        raise Refusal("gm-no-captain", nation=nation_term(nation))
    if successor:
        war.require_no_command(successor)
    index = war.catalogue.nations.index(nation)
    return questions.relieve(caller.t, war.game.id, nation, index, war.captains_of(nation), successor)


async def relieve(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    war = await war_to_run(tx, caller, tap)
    index, captain, successor = map(int, tap.arguments[1:])
    nation = war.catalogue.nations[index]
    if war.captains.get(captain) != nation:
        raise Refusal("gm-captain-gone", user=mention(captain), nation=nation_term(nation))
    alone = len(war.captains_of(nation)) == 1
    if successor and alone:  # first, or the computer would take the nation for a moment, and might close the turn
        await enlisting.commission(tx, war, successor, nation, by=caller.id)
    await enlisting.discharge(tx, war, captain, by=caller.id)
    if successor and not alone:  # last, since the nation may be full
        await enlisting.commission(tx, war, successor, nation, by=caller.id)
    return Update(Message(text=caller.t("done")))


async def appoint(tx: Transaction, caller: Caller, user_id: int, is_bot: bool, blind: bool | None) -> Message:
    """The game master hands over, or an administrator steps in. Only the second can end blind mode."""
    war = await war_here(tx, caller)
    is_admin = caller.is_admin and caller.server_id == war.game.server_id
    if caller.id != war.game.host_id and not is_admin:
        raise Refusal("gm-only-master-or-admin", host=mention(war.game.host_id))
    war.require_unfinished()
    if is_bot:
        raise Refusal("gm-is-a-bot")
    if user_id == war.game.host_id:
        raise Refusal("gm-already", user=mention(user_id))
    if blind is False and user_id in war.captains:
        raise Refusal("gm-captain-must-be-blind", user=mention(user_id))
    if blind is False and war.blind and not is_admin:
        raise Refusal("gm-blind-for-good")
    war.arrangements.blind = user_id in war.captains or (war.blind if blind is None else blind)
    await games.appoint(tx.sql, war.game.id, user_id)
    war.game = war.game.model_copy(update={"host_id": user_id})
    entry = await interventions.log(tx, war, caller.id, Act.APPOINT, user=user_id, rearranged={"blind": war.blind})
    await post.proclaim(tx, war, lambda t: log.announcement(t, entry))
    await turns.settle(tx, war)
    await post.show_lobby(tx, war)
    t = await tx.private_text(user_id, war.game.server_id)
    tx.send(war.game, questions.welcome(t, war.arrangements.name, war.game.channel_id), to=user_id)
    return Message(text=caller.t("gm-appointed", user=mention(user_id)))
