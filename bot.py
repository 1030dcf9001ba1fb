"""Comisario: referee of Formula D races and game master of a naval campaign. `python bot.py --help` lists commands."""

import io
import sys

from cogs.campaign import Campaigns
from cogs.campaign_captains import Captains
from cogs.campaign_mail import Mail
from cogs.championship import Championships
from cogs.circuit import Circuits
from cogs.client import Comisario
from cogs.general import General
from cogs.gm import GameMaster
from cogs.race import Races
from services import campaign, championship, race
from services.club import Club, Referee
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
    Mail,
    GameMaster,
]
_REFEREES: dict[Kind, Referee] = {
    "race": race.REFEREE,
    "championship": championship.REFEREE,
    "campaign": campaign.REFEREE,
}


def create_bot(config: Config) -> Comisario:
    """The bot, not yet connected."""
    return Comisario(Club(config, _REFEREES), _COGS)


def main() -> None:
    from cli.main import command_line

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows would refuse the flags and dice
    command_line(create_bot)()


if __name__ == "__main__":
    main()
