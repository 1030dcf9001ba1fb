"""What the steps of a turn share while one command is applied."""

from dataclasses import dataclass, field
from fractions import Fraction

from rules.campaign.events import CampaignEvent, Dispatch
from rules.campaign.nations import Nation
from rules.campaign.news.bulletin import BaseFight, ConquestNews, LandNews, SeaFight
from rules.campaign.ships import Catalogue
from rules.campaign.state import Campaign
from rules.dice import Dice
from rules.events import PUBLIC, REFEREE, only


@dataclass(frozen=True)
class Victory:
    winner: str
    loser: str
    points: Fraction


@dataclass
class Gazette:
    """What steps 4 to 9 gather for the bulletin."""

    blockades_before: set[tuple[str, str]] = field(default_factory=set)
    """Each as its base and its blockader."""
    base_fights: list[BaseFight] = field(default_factory=list)
    sea_fights: list[SeaFight] = field(default_factory=list)
    land: list[LandNews] = field(default_factory=list)
    unrest: set[str] = field(default_factory=set)
    conquests: list[ConquestNews] = field(default_factory=list)


@dataclass
class TurnContext:
    """The copy of the campaign that a command changes, and the events so far.

    From the battles' results to the bulletin a turn waits for nobody, so its victories and gazette are never stored.
    """

    state: Campaign
    dice: Dice
    catalogue: Catalogue
    events: list[CampaignEvent] = field(default_factory=list)
    victories: list[Victory] = field(default_factory=list)
    gazette: Gazette = field(default_factory=Gazette)

    @property
    def number(self) -> int:
        return self.state.turn

    @property
    def nations(self) -> dict[str, Nation]:
        return self.state.nations

    def tell(self, nation: str, event: type[Dispatch], /, **facts: object) -> None:
        self.events.append(dispatch(self.number, nation, event, facts))

    def publish(self, event: type[CampaignEvent], /, **facts: object) -> None:
        self.events.append(event(audience=PUBLIC, turn=self.number, **facts))

    def record(self, event: type[CampaignEvent], /, **facts: object) -> None:
        self.events.append(event(audience=REFEREE, turn=self.number, **facts))


def dispatch(turn: int, nation: str, event: type[Dispatch], facts: dict[str, object]) -> Dispatch:
    return event(audience=only(nation), turn=turn, nation=nation, **facts)
