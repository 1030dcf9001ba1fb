"""Setting a campaign up, and starting it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from presentation.campaign import actions
from presentation.campaign.prompts import lobby
from presentation.messages import Message
from rules.calendar import read_duration, read_schedule
from rules.campaign import Campaign, Phase, Settings
from rules.campaign.commands import EnterNation, Start, WithdrawNation
from rules.campaign.interventions import Act
from rules.campaign.money import points
from rules.campaign.ships import Catalogue, bundled_catalogue, find_nation, read_catalogue
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, clock, saving
from services.campaign.loading import LoadedCampaign, campaign_to_run, load
from services.transaction import Transaction
from storage import campaigns, games
from storage.campaigns import Arrangements

FEWEST_NATIONS = 2


@dataclass(frozen=True)
class NewOptions:
    """What was typed after `/campaign new`."""

    name: str
    schedule: str = "every 48h"
    battles: str = "auto"
    nations: str | None = None
    council_time: str | None = None
    battle_time: str | None = None
    wait_for_battles: bool = False
    income: float = 1
    wear: str | None = None
    garrison: int = 0
    turns: int | None = None
    blind: bool = False
    truce: int = 0
    trade: bool = False

    @property
    def settings(self) -> Settings:
        chosen = {
            "battles": self.battles,
            "wait_for_battles": self.wait_for_battles,
            "income": points(Decimal(str(self.income))),
            "wear": self.wear,
            "garrison": self.garrison,
            "truce": self.truce,
            "trade": self.trade,
            "turn_limit": self.turns,
        }
        return Settings.model_validate({name: value for name, value in chosen.items() if value is not None})


async def new(tx: Transaction, caller: Caller, ships: bytes | None, options: NewOptions) -> Message:
    server = caller.server
    caller.require_permissions()
    if await games.in_progress_in(tx.sql, caller.channel_id, "campaign"):
        raise Refusal("play-channel-taken")
    catalogue, problems = (bundled_catalogue(), []) if ships is None else read_catalogue(ships)
    if catalogue is None:
        return lobby.faulty_catalogue(caller.t, problems)
    schedule = read_schedule(options.schedule, await tx.zone(server))
    usual = clock.usual_council_time(schedule, tx.now)
    arrangements = Arrangements(
        name=" ".join(options.name.split()),
        schedule=schedule,
        council_time=read_duration(options.council_time) if options.council_time else usual,
        battle_time=read_duration(options.battle_time)
        if options.battle_time
        else clock.usual_battle_time(options.battles),
        blind=options.blind,
    )
    game = await tx.new_game("campaign", server, caller.channel_id, caller.id)
    await campaigns.create(tx.sql, game.id, arrangements, catalogue, Campaign(settings=options.settings))
    campaign = await load(tx, game)
    for nation in _nations(options.nations, catalogue):
        campaign.step(EnterNation(nation))
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)
    return Message(text=caller.t("play-founded"))


async def start(tx: Transaction, caller: Caller, computers: int | None) -> Message:
    await _start(tx, caller, await campaign_to_run(tx, caller), computers)
    return Message(text=caller.t("play-started"))


async def start_tapped(tx: Transaction, caller: Caller, tap: Tap[actions.Start]) -> None:
    await _start(tx, caller, await campaign_to_run(tx, caller, tap), None)


async def _start(tx: Transaction, caller: Caller, campaign: LoadedCampaign, computers: int | None) -> None:
    """`computers` is how many of the nations that nobody took are played; None is all of them."""
    if campaign.state.phase is not Phase.SETUP:
        raise Refusal("play-already-started")
    if not campaign.captains:
        raise Refusal("play-no-captains")
    untaken = [
        nation
        for nation in campaign.catalogue.nations
        if nation in campaign.state.nations and campaign.is_computer(nation)
    ]
    for nation in [] if computers is None else untaken[computers:]:
        campaign.step(WithdrawNation(nation))
    if len(campaign.state.nations) < FEWEST_NATIONS:
        raise Refusal("play-too-few-nations")
    campaign.step(Start())
    await saving.log_intervention(tx, campaign, caller.id, Act.START)
    await announcing.show_lobby(tx, campaign)
    await saving.save_changes(tx, campaign)


def _nations(typed: str | None, catalogue: Catalogue) -> list[str]:
    names = re.split(r"[,;]|\s(?:and|y|e)\s", typed) if typed else catalogue.nations
    nations = list(dict.fromkeys(find_nation(name.strip(), catalogue.nations) for name in names if name.strip()))
    if len(nations) < FEWEST_NATIONS:
        raise Refusal("play-too-few-nations")
    return nations
