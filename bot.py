"""Comisario: referee of Formula D races and game master of a naval campaign. `python bot.py --help` lists commands."""

import io
import sys

from cogs.battle import Battles
from cogs.campaign import Campaigns
from cogs.campaign_captains import Captains
from cogs.campaign_dms import DirectMessages
from cogs.campaign_letters import Letters
from cogs.campaign_team import Team
from cogs.championship import Championships
from cogs.circuit import Circuits
from cogs.client import Comisario
from cogs.general import General
from cogs.gm import GameMaster
from cogs.race import Races
from services import campaign, championship, race
from services.app import App, DeadlineHandlers
from services.battle import practice
from services.config import Config
from storage.games import Kind

__all__ = ["Config", "create_bot", "main"]

_COGS = [
    General,
    Races,
    Circuits,
    Championships,
    Campaigns,
    Captains,
    Battles,
    Team,
    Letters,
    DirectMessages,
    GameMaster,
]
_DEADLINE_HANDLERS: dict[Kind, DeadlineHandlers] = {
    "race": race.DEADLINE_HANDLERS,
    "championship": championship.DEADLINE_HANDLERS,
    "campaign": campaign.DEADLINE_HANDLERS,
    "battle": practice.DEADLINE_HANDLERS,
}


def create_bot(config: Config) -> Comisario:
    """The bot, not yet connected."""
    return Comisario(App(config, _DEADLINE_HANDLERS), _COGS)


def main() -> None:
    from cli.main import command_line

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows would refuse the flags and dice
    command_line(create_bot)()


if __name__ == "__main__":
    main()
