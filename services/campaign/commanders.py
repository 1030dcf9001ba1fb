"""What members ask of a campaign's played battles: giving orders, their message again, and the replays."""

from presentation.campaign import typed
from presentation.campaign.battle import actions, messages
from presentation.messages import Message, Reply
from presentation.text import Text
from rules.campaign import Phase
from rules.campaign.commands import CommandDivisions
from rules.campaign.events import CampaignEvent
from rules.campaign.news.record import BattlePlayed
from rules.events import REFEREE
from rules.refusals import Refusal
from services.battle import commanding
from services.battle.commanding import Given, PlayedBattle
from services.callers import Caller, Tap
from services.campaign import saving, signals
from services.campaign.loading import LoadedCampaign, tapped_campaign
from services.transaction import Transaction
from storage import journal


async def command(tx: Transaction, caller: Caller, tap: Tap[actions.CampaignCommand]) -> Reply:
    campaign = await tapped_campaign(tx, caller, tap)
    own = signals.battles_of(campaign, caller.id)
    encounter = next((encounter for encounter, battle in own.items() if battle.key == tap.action.battle), None)
    if encounter is None:  # the same for a battle that is over and for another's
        raise Refusal("battle-not-yours")
    battle = own[encounter]
    if not (given := commanding.read_tap(battle, caller, tap)):
        return await commanding.answer_tap(tx, battle, caller, tap)
    await _give(tx, campaign, caller.id, encounter, battle, given)
    after = signals.battles_of(campaign, caller.id).get(encounter)
    return await commanding.after_order(tx, after or battle, caller, over=after is None)


async def write(tx: Transaction, campaign: LoadedCampaign, user_id: int, t: Text, text: str) -> bool:
    """False if the words are no orders, or might be for either of two battles."""
    own, orders = signals.commanded_by(campaign, user_id), typed.battle_orders(text)
    if len(own) != 1 or not orders:
        return False
    ((encounter, battle),) = own.items()
    if given := await commanding.read_typed(tx, battle, user_id, t, orders):
        await _give(tx, campaign, user_id, encounter, battle, given)
    return True


async def _give(
    tx: Transaction, campaign: LoadedCampaign, user_id: int, encounter: str, battle: PlayedBattle, given: Given
) -> None:
    campaign.require_unpaused()
    nation = battle.engagement.line(battle.side_of(user_id)).nation
    campaign.step(CommandDivisions(nation, campaign.state.decision, encounter, battle.engagement.signal, given))
    await saving.save_changes(tx, campaign, by=user_id)


async def own_messages(tx: Transaction, campaign: LoadedCampaign, caller: Caller) -> list[Message]:
    """In a DM, each takes the place of the message that the commander had."""
    battles = signals.battles_of(campaign, caller.id).values()
    if caller.server_id is not None:
        return [await commanding.orders_message(tx, battle, caller.id, caller.t) for battle in battles]
    for battle in battles:
        await commanding.show(tx, battle, [caller.id], anew=True)
    return [Message(text=caller.t("battle-sent-again"))] if battles else []


async def watch(tx: Transaction, caller: Caller, tap: Tap[actions.Watch]) -> Message:
    campaign = await tapped_campaign(tx, caller, tap)
    if campaign.state.phase is Phase.ENDED:  # a rollback may have reopened the war
        turn, _, encounter = tap.chosen[0].partition(" ")
        for event in await journal.read(tx.sql, campaign.game.id, CampaignEvent, [REFEREE], int(turn), int(turn)):
            if isinstance(event, BattlePlayed) and event.encounter == encounter:
                return messages.replay_message(caller.t, messages.battle_title(caller.t, event.base), event.scene)
    raise Refusal("play-stale")
