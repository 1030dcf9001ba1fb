"""Captains coming and going. Every change is public, so nobody sees a nation's secrets unnoticed."""

from presentation.campaign import actions
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import lobby
from presentation.campaign.prompts.suggestions import matching_nations
from presentation.messages import Message, Option, Reply, Update
from presentation.text import mention
from rules.campaign import Phase
from rules.campaign.commands import EnterNation, WithdrawNation
from rules.campaign.interventions import Act
from rules.campaign.ships import find_nation
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, saving
from services.campaign.loading import LoadedCampaign, campaign_here, campaign_to_run, tapped_campaign
from services.transaction import Transaction
from storage import captains

MOST_CAPTAINS = 10
"""Of one nation."""


async def join(tx: Transaction, caller: Caller, tap: Tap[actions.Join]) -> Message:
    """A free nation is anyone's until the start. After it, even the computer's has secrets to keep."""
    campaign = await tapped_campaign(tx, caller, tap)
    nation = campaign.catalogue.nations[tap.action.nation]
    _check_room(campaign, caller.id, nation)
    if caller.id == campaign.game.host_id or (campaign.is_computer(nation) and campaign.state.phase is Phase.SETUP):
        await add_captain(tx, campaign, caller.id, nation, by=caller.id)
        return lobby.joined(caller.t, campaign.game.id, nation)
    if (earlier := await captains.application(tx.sql, campaign.game.id, caller.id)) != nation:
        await captains.keep_application(tx.sql, campaign.game.id, caller.id, nation)
        t = await tx.public_text(campaign.game.server_id)
        judges = list(dict.fromkeys([*campaign.captains_of(nation)[:1], campaign.game.host_id]))
        request = lobby.application(t, campaign.game.id, caller.id, nation, tap.action.nation, judges)
        deliver = tx.edit if earlier else tx.send  # so that tapping every nation does not flood the channel
        deliver(campaign.game, request, slot=f"applicant-{caller.id}")
    return Message(text=caller.t("play-applied", nation=nation_term(nation)))


async def judge(tx: Transaction, caller: Caller, tap: Tap[actions.Judge]) -> None:
    campaign = await tapped_campaign(tx, caller, tap)
    nation, user_id = campaign.catalogue.nations[tap.action.nation], tap.action.applicant
    if caller.id not in (*campaign.captains_of(nation)[:1], campaign.game.host_id):
        raise Refusal("play-not-yours-to-approve", nation=nation_term(nation))
    if await captains.application(tx.sql, campaign.game.id, user_id) != nation:
        raise Refusal("play-application-gone")
    t = await tx.public_text(campaign.game.server_id)
    facts = {"user": mention(user_id), "judge": mention(caller.id)}
    text = t(
        "play-application-judged", verdict="yes" if tap.action.approved else "no", nation=nation_term(nation), **facts
    )
    tx.edit(campaign.game, Message(text=text), slot=f"applicant-{user_id}")
    await captains.drop_application(tx.sql, campaign.game.id, user_id)
    if tap.action.approved:
        await add_captain(tx, campaign, user_id, nation, by=caller.id, announce=False)


async def assign(tx: Transaction, caller: Caller, typed: str, user_id: int | None, is_bot: bool = False) -> Message:
    """With no captain named, the nation is the computer's."""
    campaign = await campaign_to_run(tx, caller)
    if is_bot:
        raise Refusal("play-captain-is-a-bot")
    nation = find_nation(typed, _assignable(campaign))
    if nation not in campaign.state.nations:
        campaign.step(EnterNation(nation))
    if user_id is not None:
        await add_captain(tx, campaign, user_id, nation, by=caller.id)
        return Message(text=caller.t("play-assigned", user=mention(user_id), nation=nation_term(nation)))
    if serving := campaign.captains_of(nation):
        return lobby.confirm_hand_over(
            caller.t, campaign.game.id, nation, campaign.catalogue.nations.index(nation), serving
        )
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)
    return Message(text=caller.t("play-computer-plays", nation=nation_term(nation)))


async def hand_over(tx: Transaction, caller: Caller, tap: Tap[actions.HandOver]) -> Update:
    campaign = await campaign_to_run(tx, caller, tap)
    nation = campaign.catalogue.nations[tap.action.nation]
    for user_id in campaign.captains_of(nation):
        await remove_captain(tx, campaign, user_id, by=caller.id)
    return Update(Message(text=caller.t("play-computer-plays", nation=nation_term(nation))))


async def suggest_nations(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return matching_nations(caller.t, _assignable(await campaign_here(tx, caller)), typed)


async def ask_to_leave(tx: Transaction, caller: Caller) -> Message:
    return _confirm_leaving(caller, await campaign_here(tx, caller))


async def leave(tx: Transaction, caller: Caller, tap: Tap[actions.Leave]) -> Reply:
    campaign = await tapped_campaign(tx, caller, tap)
    question = _confirm_leaving(caller, campaign)
    if not tap.action.sure:
        return question
    nation = campaign.captains[caller.id]
    await remove_captain(tx, campaign, caller.id, by=caller.id)
    return Update(Message(text=caller.t("play-you-left", nation=nation_term(nation))))


async def add_captain(
    tx: Transaction, campaign: LoadedCampaign, user_id: int, nation: str, *, by: int, announce: bool = True
) -> None:
    """Make someone a captain, and send them whatever their nation is being asked."""
    _check_room(campaign, user_id, nation)
    t = await tx.public_text(campaign.game.server_id)
    await _log(tx, campaign, by, Act.COMMISSION, user_id, nation)
    if announce and (_is_news(campaign, by) or not campaign.is_computer(nation)):
        tx.send(
            campaign.game, Message(text=t("play-captain-joined", user=mention(user_id), nation=nation_term(nation)))
        )
    if user_id == campaign.game.host_id and not campaign.arrangements.blind:
        campaign.arrangements.blind = True
        tx.send(campaign.game, Message(text=t("play-now-blind", host=mention(user_id))))
    await captains.add(tx.sql, campaign.game.id, user_id, nation, tx.now)
    campaign.captains[user_id] = nation
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)
    captain = campaign.captain(user_id, await tx.private_text(user_id, campaign.game.server_id))
    in_the_lobby = campaign.state.phase is Phase.SETUP
    welcome = lobby.welcome(captain.t, captain.nation, under_way=not in_the_lobby)
    asked = await announcing.asked_of(tx, captain)
    announcing.send_to(tx, captain, [welcome, *asked], announcing.FLEET_OFFER if in_the_lobby else None)


async def remove_captain(tx: Transaction, campaign: LoadedCampaign, user_id: int, *, by: int) -> None:
    """A nation left with no captain passes to the computer, which may be all that the turn was waiting for."""
    captain = campaign.captain(user_id, await tx.private_text(user_id, campaign.game.server_id))
    await _log(tx, campaign, by, Act.DISCHARGE, user_id, captain.nation)
    await captains.remove(tx.sql, campaign.game.id, user_id)
    del campaign.captains[user_id]
    abandoned, nation = campaign.is_computer(captain.nation), nation_term(captain.nation)
    if by != user_id:
        announcing.send_to(tx, captain, [Message(text=captain.t("play-you-were-removed", nation=nation))])
    if _is_news(campaign, by):
        t = await tx.public_text(campaign.game.server_id)
        tx.send(
            campaign.game, Message(text=t("play-captain-left", user=mention(user_id), nation=nation, last=abandoned))
        )
    if (
        abandoned and campaign.state.phase is Phase.SETUP
    ):  # or its next captain would sail a fleet that a rival has seen
        campaign.step(WithdrawNation(captain.nation))
        campaign.step(EnterNation(captain.nation))
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)


def _is_news(campaign: LoadedCampaign, by: int) -> bool:
    """Before the start the lobby tells it, except that whatever a blind game master does is announced."""
    return campaign.state.phase is not Phase.SETUP or (campaign.blind and by == campaign.game.host_id)


async def _log(tx: Transaction, campaign: LoadedCampaign, by: int, act: Act, user_id: int, nation: str) -> None:
    if by == campaign.game.host_id:
        await saving.log_intervention(tx, campaign, by, act, user=user_id, nations=[nation])


def _check_room(campaign: LoadedCampaign, user_id: int, nation: str) -> None:
    campaign.require_unfinished()
    campaign.state.nation(nation)
    campaign.require_no_command(user_id)
    if len(campaign.captains_of(nation)) >= MOST_CAPTAINS:
        raise Refusal("play-nation-full", nation=nation_term(nation), limit=MOST_CAPTAINS)


def _assignable(campaign: LoadedCampaign) -> list[str]:
    return [
        nation
        for nation in campaign.catalogue.nations
        if campaign.state.phase is Phase.SETUP or nation in campaign.state.nations
    ]


def _confirm_leaving(caller: Caller, campaign: LoadedCampaign) -> Message:
    nation = campaign.captain(caller.id, caller.t).nation
    campaign.require_unfinished()
    return lobby.confirm_leaving(caller.t, campaign.game.id, nation, last=len(campaign.captains_of(nation)) == 1)
