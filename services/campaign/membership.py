"""Captains and officers coming and going. Every change is public, so nobody sees a nation's secrets unnoticed."""

from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import lobby, team
from presentation.messages import Message
from presentation.text import Text, mention
from rules.campaign import Phase
from rules.campaign.commands import Dismiss, EnterNation, WithdrawNation
from rules.campaign.interventions import Act
from rules.campaign.posts import as_person
from rules.refusals import Refusal
from services.campaign import announcing, officers, saving
from services.campaign.loading import LoadedCampaign
from services.transaction import Transaction
from storage import captains

MOST_CAPTAINS = 10
MOST_OFFICERS = 15
"""Of one nation. Together they fill a menu."""


async def add_captain(
    tx: Transaction, campaign: LoadedCampaign, user_id: int, nation: str, *, by: int, announce: bool = True
) -> None:
    """Make someone a captain, and send them whatever their nation is being asked."""
    check_room_for_captain(campaign, user_id, nation)
    t = await tx.public_text(campaign.game.server_id)
    await _log(tx, campaign, by, Act.COMMISSION, user_id, nation)
    if announce and (_is_news(campaign, by) or not campaign.is_computer(nation)):
        tx.send(
            campaign.game, Message(text=t("play-captain-joined", user=mention(user_id), nation=nation_term(nation)))
        )
    _blindfold(tx, campaign, user_id, t)
    if campaign.officers.pop(user_id, None):
        await captains.remove(tx.sql, campaign.game.id, user_id)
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
    campaign.step(Dismiss(captain.nation, as_person(user_id)))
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
        for officer in campaign.officers_of(captain.nation):
            await remove_officer(tx, campaign, officer, by=by)
        campaign.step(WithdrawNation(captain.nation))
        campaign.step(EnterNation(captain.nation))
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)


async def add_officer(
    tx: Transaction, campaign: LoadedCampaign, user_id: int, nation: str, *, announce: bool = True
) -> None:
    check_room_for_officer(campaign, user_id, nation)
    t = await tx.public_text(campaign.game.server_id)
    if announce:
        text = t("team-officer-joined", user=mention(user_id), nation=nation_term(nation), approved=False, judge="")
        tx.send(campaign.game, Message(text=text))
    _blindfold(tx, campaign, user_id, t)
    await captains.add_officer(tx.sql, campaign.game.id, user_id, nation, tx.now)
    campaign.officers[user_id] = nation
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)
    own = await tx.private_text(user_id, campaign.game.server_id)
    officers.send_to(tx, campaign, user_id, [team.welcome(own, nation), *officers.sheets(campaign, user_id, own)])


async def remove_officer(tx: Transaction, campaign: LoadedCampaign, user_id: int, *, by: int) -> None:
    nation = nation_term(own := campaign.officers.pop(user_id))
    await captains.remove(tx.sql, campaign.game.id, user_id)
    t = await tx.public_text(campaign.game.server_id)
    tx.send(campaign.game, Message(text=t("team-officer-left", user=mention(user_id), nation=nation)))
    if by != user_id:
        t = await tx.private_text(user_id, campaign.game.server_id)
        officers.send_to(tx, campaign, user_id, [Message(text=t("team-dismissed", nation=nation))])
    await saving.apply_and_save(tx, campaign, Dismiss(own, as_person(user_id)))
    await announcing.show_lobby(tx, campaign)


def check_room_for_captain(campaign: LoadedCampaign, user_id: int, nation: str) -> None:
    campaign.require_unfinished()
    campaign.state.nation(nation)
    campaign.require_no_command(user_id, promoted_in=nation)
    if len(campaign.captains_of(nation)) >= MOST_CAPTAINS:
        raise Refusal("play-nation-full", nation=nation_term(nation), limit=MOST_CAPTAINS)


def check_room_for_officer(campaign: LoadedCampaign, user_id: int, nation: str) -> None:
    campaign.require_unfinished()
    campaign.require_no_command(user_id)
    if campaign.is_computer(nation):
        raise Refusal("team-no-captain")
    if len(campaign.officers_of(nation)) >= MOST_OFFICERS:
        raise Refusal("team-full", nation=nation_term(nation), limit=MOST_OFFICERS)


def _blindfold(tx: Transaction, campaign: LoadedCampaign, newcomer: int, t: Text) -> None:
    if newcomer == campaign.game.host_id and not campaign.arrangements.blind:
        campaign.arrangements.blind = True
        tx.send(campaign.game, Message(text=t("play-now-blind", host=mention(newcomer))))


def _is_news(campaign: LoadedCampaign, by: int) -> bool:
    """Before the start the lobby tells it, except that whatever a blind game master does is announced."""
    return campaign.state.phase is not Phase.SETUP or (campaign.blind and by == campaign.game.host_id)


async def _log(tx: Transaction, campaign: LoadedCampaign, by: int, act: Act, user_id: int, nation: str) -> None:
    if by == campaign.game.host_id:
        await saving.log_intervention(tx, campaign, by, act, user=user_id, nations=[nation])
