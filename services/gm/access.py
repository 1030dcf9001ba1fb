"""Who may read the game master's records, and which nations' secrets they may see."""

from rules.campaign import Phase
from rules.campaign.ships import find_nation
from rules.refusals import Refusal
from services.campaign.loading import LoadedCampaign


def require_reader(campaign: LoadedCampaign, user_id: int) -> None:
    """Once the campaign has ended, the game master's records are everyone's."""
    if campaign.state.phase is not Phase.ENDED:
        campaign.require_game_master(user_id)


def sees_all(campaign: LoadedCampaign, user_id: int) -> bool:
    return campaign.may_see_secrets(user_id) or campaign.state.phase is Phase.ENDED


def sees(campaign: LoadedCampaign, user_id: int, nation: str) -> bool:
    return sees_all(campaign, user_id) or campaign.captains.get(user_id) == nation


def require_sight(campaign: LoadedCampaign, user_id: int) -> None:
    require_reader(campaign, user_id)
    if not sees_all(campaign, user_id):
        raise Refusal("gm-blind")


def nation_named(campaign: LoadedCampaign, typed: str) -> str:
    return find_nation(typed, sorted(campaign.state.nations))
