"""Asking to join a nation or to leave it, and the answers."""

from typing import NamedTuple

from presentation.campaign import actions
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import lobby, team
from presentation.campaign.prompts.suggestions import matching_nations
from presentation.messages import Message, Option, Reply, Update
from presentation.text import mention
from rules.campaign import Phase
from rules.campaign.commands import EnterNation
from rules.campaign.ships import find_nation
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, membership, saving
from services.campaign.loading import LoadedCampaign, campaign_here, campaign_to_run, tapped_campaign
from services.transaction import Transaction
from storage import captains


class Named(NamedTuple):
    """Someone who was picked in a command's option."""

    id: int
    name: str
    is_bot: bool = False


async def join(tx: Transaction, caller: Caller, tap: Tap[actions.Join]) -> Message:
    """A free nation is anyone's until the start. After it, even the computer's has secrets to keep."""
    campaign = await tapped_campaign(tx, caller, tap)
    nation = campaign.catalogue.nations[tap.action.nation]
    membership.check_room_for_captain(campaign, caller.id, nation)
    campaign.arrangements.names[caller.id] = caller.name
    if caller.id == campaign.game.host_id or (campaign.is_computer(nation) and campaign.state.phase is Phase.SETUP):
        await membership.add_captain(tx, campaign, caller.id, nation, by=caller.id)
        return lobby.joined(caller.t, campaign.game.id, nation)
    return await _apply(tx, campaign, caller, nation, officer=False)


async def ask_to_enlist(tx: Transaction, caller: Caller) -> Message:
    return _which_nation(await campaign_here(tx, caller), caller)


async def enlist(tx: Transaction, caller: Caller, tap: Tap[actions.Enlist]) -> Reply:
    campaign = await tapped_campaign(tx, caller, tap)
    if tap.action.nation is None:
        return _which_nation(campaign, caller)
    nation = campaign.catalogue.nations[tap.action.nation]
    membership.check_room_for_officer(campaign, caller.id, nation)
    campaign.arrangements.names[caller.id] = caller.name
    return Update(await _apply(tx, campaign, caller, nation, officer=True))


def _which_nation(campaign: LoadedCampaign, caller: Caller) -> Message:
    campaign.require_unfinished()
    campaign.require_no_command(caller.id)
    nations = {index: name for index, name in enumerate(campaign.catalogue.nations) if campaign.captains_of(name)}
    if not nations:
        raise Refusal("team-no-captain")
    return team.which_nation(caller.t, campaign.game.id, nations)


async def _apply(tx: Transaction, campaign: LoadedCampaign, caller: Caller, nation: str, *, officer: bool) -> Message:
    earlier = await captains.application(tx.sql, campaign.game.id, caller.id)
    await captains.keep_application(tx.sql, campaign.game.id, caller.id, nation)
    await saving.save_changes(tx, campaign)
    t, index = await tx.public_text(campaign.game.server_id), campaign.catalogue.nations.index(nation)
    judges = list(dict.fromkeys([*campaign.captains_of(nation)[:1], campaign.game.host_id]))
    request = lobby.application(t, campaign.game.id, caller.id, nation, index, judges, officer=officer)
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
    if tap.action.rank:
        text = t("team-officer-joined", nation=nation_term(nation), approved=True, **facts)
    tx.edit(campaign.game, Message(text=text), slot=f"applicant-{user_id}")
    await captains.drop_application(tx.sql, campaign.game.id, user_id)
    if tap.action.rank:
        await membership.add_officer(tx, campaign, user_id, nation, announce=False)
    elif tap.action.approved:
        await membership.add_captain(tx, campaign, user_id, nation, by=caller.id, announce=False)


async def assign(tx: Transaction, caller: Caller, typed: str, captain: Named | None) -> Message:
    """With no captain named, the nation is the computer's."""
    campaign = await campaign_to_run(tx, caller)
    if captain and captain.is_bot:
        raise Refusal("play-captain-is-a-bot")
    nation = find_nation(typed, _assignable(campaign))
    if nation not in campaign.state.nations:
        campaign.step(EnterNation(nation))
    if captain:
        campaign.arrangements.names[captain.id] = captain.name
        await membership.add_captain(tx, campaign, captain.id, nation, by=caller.id)
        return Message(text=caller.t("play-assigned", user=mention(captain.id), nation=nation_term(nation)))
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
        await membership.remove_captain(tx, campaign, user_id, by=caller.id)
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
    nation = campaign.require_member(caller.id)
    await (membership.remove_officer if caller.id in campaign.officers else membership.remove_captain)(
        tx, campaign, caller.id, by=caller.id
    )
    return Update(Message(text=caller.t("play-you-left", nation=nation_term(nation))))


async def dismiss(tx: Transaction, caller: Caller, tap: Tap[actions.Dismiss]) -> Update:
    campaign, officer = await tapped_campaign(tx, caller, tap), tap.action.officer
    if campaign.captain(caller.id, caller.t).nation != campaign.officers.get(officer):
        raise Refusal("team-member-gone", user=mention(officer))
    campaign.require_unfinished()
    if not tap.action.sure:
        return Update(team.confirm_dismissal(caller.t, campaign.game.id, officer))
    await membership.remove_officer(tx, campaign, officer, by=caller.id)
    return Update(Message(text=caller.t("done")))


def _assignable(campaign: LoadedCampaign) -> list[str]:
    return [
        nation
        for nation in campaign.catalogue.nations
        if campaign.state.phase is Phase.SETUP or nation in campaign.state.nations
    ]


def _confirm_leaving(caller: Caller, campaign: LoadedCampaign) -> Message:
    nation = campaign.require_member(caller.id)
    campaign.require_unfinished()
    return lobby.confirm_leaving(
        caller.t,
        campaign.game.id,
        nation,
        last=len(campaign.captains_of(nation)) == 1,
        officer=caller.id in campaign.officers,
    )
