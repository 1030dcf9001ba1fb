"""Finding a campaign, holding it for one transaction, and who may see or do what in it."""

from dataclasses import dataclass, field
from datetime import datetime

from presentation.actions import GameAction
from presentation.campaign.actions import WaitAction
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts.brief import Brief
from presentation.text import Text, channel_mention, mention
from rules.campaign import Campaign, NationView, Phase, apply, nation_view
from rules.campaign.commands import Command
from rules.campaign.events import CampaignEvent
from rules.campaign.posts import Person, member_id
from rules.campaign.ships import Catalogue
from rules.dice import Dice
from rules.reading import fold
from rules.refusals import Refusal
from services.callers import Caller, Tap, tapped_game
from services.transaction import Transaction
from storage import campaigns, captains, games
from storage.campaigns import Arrangements
from storage.captains import Captaincy
from storage.games import Game


@dataclass
class LoadedCampaign:
    """Change it with `step`, then hand it to `saving.save_changes`, which saves it and tells everyone."""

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
    officers: dict[int, str] = field(default_factory=dict)
    """Each officer's nation. They are never given its view."""

    def step(self, command: Command) -> None:
        self.state, events = apply(self.state, command, self.dice, self.catalogue)
        self.news += events

    def view(self, nation: str) -> NationView:
        return nation_view(self.state, nation)

    def brief(self, t: Text, nation: str) -> Brief:
        computers = frozenset(filter(self.is_computer, self.state.nations))
        view, plan = self.view(nation), self.arrangements
        own = {met: plan.fixtures[met] for one in view.battles if (met := one.sheet.encounter) in plan.fixtures}
        officers = self.officers_of(nation)
        return Brief(
            t, self.game.id, view, self.catalogue, self.deadline, computers, plan.names, self.captains, own, officers
        )

    def captains_of(self, nation: str) -> list[int]:
        return [user for user, own in self.captains.items() if own == nation]

    def officers_of(self, nation: str) -> list[int]:
        return [user for user, own in self.officers.items() if own == nation]

    def members_of(self, nation: str) -> list[int]:
        return [*self.captains_of(nation), *self.officers_of(nation)]

    def nation_of(self, user_id: int) -> str | None:
        return self.captains.get(user_id) or self.officers.get(user_id)

    def member(self, nation: str, person: Person | None) -> int | None:
        """The one of a nation's people who is meant by a mention, or by a name that only they have."""
        people, names = self.members_of(nation), self.arrangements.names
        if (user := member_id(person or "")) or not person:
            return user if user in people else None
        namesakes = [user for user in people if fold(names.get(user, "")) == fold(person.removeprefix("@"))]
        return namesakes[0] if len(namesakes) == 1 else None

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
        return self.arrangements.blind or self.nation_of(self.game.host_id) is not None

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

    def require_member(self, user_id: int) -> str:
        """Returns their nation."""
        if nation := self.nation_of(user_id):
            return nation
        raise Refusal("team-not-member")

    def require_no_command(self, user_id: int, promoted_in: str | None = None) -> None:
        """An officer may become a captain of their own nation."""
        if (own := self.officers.get(user_id)) and own != promoted_in:
            raise Refusal("team-already-officer", user=mention(user_id), nation=nation_term(own))
        if user_id in self.captains:
            raise Refusal("play-already-captain", user=mention(user_id), nation=nation_term(self.captains[user_id]))

    def captain(self, user_id: int, t: Text) -> "Captain":
        """Every way into a nation's secrets starts here, so a captain who is removed loses them at once."""
        if user_id not in self.captains:
            raise Refusal("team-only-captains" if user_id in self.officers else "play-not-captain-here")
        return Captain(self, user_id, self.captains[user_id], t)


@dataclass(frozen=True)
class Captain:
    """A captain, at their nation."""

    campaign: LoadedCampaign
    user_id: int
    nation: str
    t: Text

    @property
    def view(self) -> NationView:
        return self.campaign.view(self.nation)

    @property
    def brief(self) -> Brief:
        return self.campaign.brief(self.t, self.nation)


async def load(tx: Transaction, game: Game) -> LoadedCampaign:
    tx.require_membership(game)
    arrangements, catalogue, state = await campaigns.load(tx.sql, game.id)
    serving, officers = await captains.of_game(tx.sql, game.id), await captains.officers_of(tx.sql, game.id)
    return LoadedCampaign(game, arrangements, catalogue, state, state, serving, tx.dice(game), officers=officers)


async def all_captains(tx: Transaction, campaign: LoadedCampaign, nation: str | None = None) -> list[Captain]:
    """The captains of one nation or of all, each with their own language."""
    users = campaign.captains if nation is None else campaign.captains_of(nation)
    return [campaign.captain(user, await tx.private_text(user, campaign.game.server_id)) for user in users]


async def co_captains(tx: Transaction, captain: Captain) -> list[Captain]:
    """The nation's other captains."""
    return [
        other for other in await all_captains(tx, captain.campaign, captain.nation) if other.user_id != captain.user_id
    ]


async def campaign_here(tx: Transaction, caller: Caller) -> LoadedCampaign:
    """This channel's campaign, else the server's only one; in a DM, the caller's only one."""
    if caller.server_id is None:
        found = [captaincy.game for captaincy in await own_captaincies(tx, caller)]
        hosted = await captains.hosted(tx.sql, caller.id)
        found = [game for game in found if game not in hosted and not (hosted and game.finished_at)] + hosted
    elif here := await games.latest_in(tx.sql, caller.channel_id, "campaign"):
        found = [here]
    else:
        found = await games.in_progress(tx.sql, caller.server_id, "campaign")
    if not found:
        raise Refusal("play-no-campaign")
    if len(found) > 1:
        raise Refusal("play-several-campaigns", channels=[channel_mention(game.channel_id) for game in found[:10]])
    return await load(tx, found[0])


async def own_captaincies(tx: Transaction, caller: Caller) -> list[Captaincy]:
    """The nations that a captain or officer may mean from where they are: those in play or, failing any, their last."""
    captaincies = [
        captaincy
        for captaincy in await captains.captaincies(tx.sql, caller.id, or_officer=True)
        if caller.server_id in (None, captaincy.game.server_id)
    ]
    in_play = [captaincy for captaincy in captaincies if captaincy.game.finished_at is None]
    return (
        [captaincy for captaincy in in_play if captaincy.game.channel_id == caller.channel_id]
        or in_play
        or captaincies[-1:]
    )


async def tapped_campaign(tx: Transaction, caller: Caller, tap: Tap[GameAction]) -> LoadedCampaign:
    return await load(tx, await tapped_game(tx, caller, tap, "campaign"))


async def campaign_to_run(tx: Transaction, caller: Caller, tap: Tap[GameAction] | None = None) -> LoadedCampaign:
    """The tap's campaign, or else the one here, if the caller is its game master and it has not ended."""
    campaign = await (campaign_here(tx, caller) if tap is None else tapped_campaign(tx, caller, tap))
    campaign.require_game_master(caller.id)
    campaign.require_unfinished()
    return campaign


async def started_campaign_to_run(
    tx: Transaction, caller: Caller, tap: Tap[GameAction] | None = None
) -> LoadedCampaign:
    campaign = await campaign_to_run(tx, caller, tap)
    campaign.require_under_way()
    return campaign


async def tapped_captain(tx: Transaction, caller: Caller, tap: Tap[WaitAction]) -> Captain:
    captain = (await tapped_campaign(tx, caller, tap)).captain(caller.id, caller.t)
    require_current(captain.campaign, tap)
    return captain


def require_current(campaign: LoadedCampaign, tap: Tap[WaitAction]) -> None:
    campaign.require_unfinished()
    if tap.action.decision != campaign.state.decision:
        raise Refusal("play-stale")
