"""A campaign as one transaction holds it, and who may see or do what in it."""

from dataclasses import dataclass, field
from datetime import datetime

from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts.brief import Brief
from presentation.text import Text, mention
from rules.campaign import Campaign, NationView, Phase, apply, nation_view
from rules.campaign.commands import Command
from rules.campaign.events import CampaignEvent
from rules.campaign.ships import Catalogue
from rules.dice import Dice
from rules.refusals import Refusal
from services.transaction import Transaction
from storage import campaigns, captains
from storage.campaigns import Arrangements
from storage.games import Game


@dataclass
class War:
    """Change it with `step`, then hand it to `turns.settle`, which saves it and tells everyone."""

    game: Game
    arrangements: Arrangements
    catalogue: Catalogue
    state: Campaign
    stored: Campaign
    """The state as the database has it."""
    captains: dict[int, str]
    """Each captain's nation. The computer plays the others."""
    dice: Dice
    news: list[CampaignEvent] = field(default_factory=list)
    """Not yet recorded or sent."""

    def step(self, command: Command) -> None:
        self.state, events = apply(self.state, command, self.dice, self.catalogue)
        self.news += events

    def view(self, nation: str) -> NationView:
        return nation_view(self.state, nation)

    def brief(self, t: Text, nation: str) -> Brief:
        computers = frozenset(filter(self.is_computer, self.state.nations))
        return Brief(t, self.game.id, self.view(nation), self.catalogue, self.deadline, computers)

    def captains_of(self, nation: str) -> list[int]:
        return [user for user, own in self.captains.items() if own == nation]

    def is_computer(self, nation: str) -> bool:
        return nation not in self.captains.values()

    @property
    def paused(self) -> bool:
        return self.arrangements.paused_at is not None

    @property
    def deadline(self) -> datetime | None:
        return None if self.paused else self.arrangements.due

    @property
    def blind(self) -> bool:
        """A game master who also plays is blind, however the campaign was set up."""
        return self.arrangements.blind or self.game.host_id in self.captains

    def may_see_secrets(self, user_id: int) -> bool:
        """The one rule for seeing what is neither public nor one's own nation's."""
        return user_id == self.game.host_id and not self.blind

    def require_game_master(self, user_id: int) -> None:
        if user_id != self.game.host_id:
            raise Refusal("play-only-game-master", host=mention(self.game.host_id))

    def require_unfinished(self) -> None:
        if self.state.phase is Phase.ENDED:
            raise Refusal("play-ended")

    def require_under_way(self) -> None:
        self.require_unfinished()
        if self.state.phase is Phase.SETUP:
            raise Refusal("play-not-started")

    def require_unpaused(self) -> None:
        """For whatever might end the present wait."""
        if self.paused:
            raise Refusal("play-paused")

    def require_no_command(self, user_id: int) -> None:
        if user_id in self.captains:
            raise Refusal("play-already-captain", user=mention(user_id), nation=nation_term(self.captains[user_id]))

    def seat(self, user_id: int, t: Text) -> "Seat":
        """Every way into a nation's secrets starts here, so a captain who is removed loses them at once."""
        if user_id not in self.captains:
            raise Refusal("play-not-captain-here")
        return Seat(self, user_id, self.captains[user_id], t)


@dataclass(frozen=True)
class Seat:
    """A captain, at their nation."""

    war: War
    user_id: int
    nation: str
    t: Text

    @property
    def view(self) -> NationView:
        return self.war.view(self.nation)

    @property
    def brief(self) -> Brief:
        return self.war.brief(self.t, self.nation)


async def load(tx: Transaction, game: Game) -> War:
    arrangements, catalogue, state = await campaigns.load(tx.sql, game.id)
    return War(game, arrangements, catalogue, state, state, await captains.of_game(tx.sql, game.id), tx.dice(game))


async def seats(tx: Transaction, war: War, nation: str | None = None) -> list[Seat]:
    """The captains of one nation or of all, each with their own language."""
    users = war.captains if nation is None else war.captains_of(nation)
    return [war.seat(user, await tx.private_text(user, war.game.server_id)) for user in users]


async def shipmates(tx: Transaction, seat: Seat) -> list[Seat]:
    """The nation's other captains."""
    return [other for other in await seats(tx, seat.war, seat.nation) if other.user_id != seat.user_id]
