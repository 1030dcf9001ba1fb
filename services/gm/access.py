"""Who may read the game master's papers, and which nations' secrets they may see."""

from rules.campaign import Phase
from rules.campaign.ships import find_nation
from rules.refusals import Refusal
from services.campaign.war import War


def require_reader(war: War, user_id: int) -> None:
    """Once the fog has lifted, the game master's papers are everyone's."""
    if war.state.phase is not Phase.ENDED:
        war.require_game_master(user_id)


def sees_all(war: War, user_id: int) -> bool:
    return war.may_see_secrets(user_id) or war.state.phase is Phase.ENDED


def sees(war: War, user_id: int, nation: str) -> bool:
    return sees_all(war, user_id) or war.captains.get(user_id) == nation


def require_sight(war: War, user_id: int) -> None:
    require_reader(war, user_id)
    if not sees_all(war, user_id):
        raise Refusal("gm-blind")


def nation_named(war: War, typed: str) -> str:
    return find_nation(typed, sorted(war.state.nations))
