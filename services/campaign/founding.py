"""Setting a campaign up, and starting it."""

import re
from dataclasses import dataclass
from decimal import Decimal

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
from services.campaign import clock, interventions, post, turns
from services.campaign.finding import war_to_run
from services.campaign.war import War, load
from services.transaction import Transaction
from storage import campaigns, games
from storage.campaigns import Arrangements

FEWEST_NATIONS = 2


@dataclass(frozen=True)
class Wishes:
    """What was typed after `/campaign new`."""

    name: str
    schedule: str = "every 48h"
    battles: str = "auto"
    nations: str | None = None
    council_time: str | None = None
    battle_time: str = "7 days"
    wait_for_battles: bool = False
    income: float = 1
    wear: str | None = None
    garrison: int = 0
    turns: int | None = None
    blind: bool = False

    @property
    def settings(self) -> Settings:
        chosen = {
            "battles": self.battles,
            "wait_for_battles": self.wait_for_battles,
            "income": points(Decimal(str(self.income))),
            "wear": self.wear,
            "garrison": self.garrison,
            "turn_limit": self.turns,
        }
        return Settings.model_validate({name: value for name, value in chosen.items() if value is not None})


async def new(tx: Transaction, caller: Caller, ships: bytes | None, wishes: Wishes) -> Message:
    server = caller.server
    caller.require_permissions()
    if await games.in_progress_in(tx.sql, caller.channel_id, "campaign"):
        raise Refusal("play-channel-taken")
    catalogue, problems = (bundled_catalogue(), []) if ships is None else read_catalogue(ships)
    if catalogue is None:
        return lobby.faulty_catalogue(caller.t, problems)
    schedule = read_schedule(wishes.schedule, await tx.zone(server))
    usual = clock.usual_council_time(schedule, tx.now)
    arrangements = Arrangements(
        name=" ".join(wishes.name.split()),
        schedule=schedule,
        council_time=read_duration(wishes.council_time) if wishes.council_time else usual,
        battle_time=read_duration(wishes.battle_time),
        blind=wishes.blind,
    )
    game = await tx.new_game("campaign", server, caller.channel_id, caller.id)
    await campaigns.create(tx.sql, game.id, arrangements, catalogue, Campaign(settings=wishes.settings))
    war = await load(tx, game)
    for nation in _nations(wishes.nations, catalogue):
        war.step(EnterNation(nation))
    await turns.settle(tx, war)
    await post.show_lobby(tx, war)
    return Message(text=caller.t("play-founded"))


async def start(tx: Transaction, caller: Caller, computers: int | None) -> Message:
    await _start(tx, caller, await war_to_run(tx, caller), computers)
    return Message(text=caller.t("play-started"))


async def start_tapped(tx: Transaction, caller: Caller, tap: Tap) -> None:
    await _start(tx, caller, await war_to_run(tx, caller, tap), None)


async def _start(tx: Transaction, caller: Caller, war: War, computers: int | None) -> None:
    """`computers` is how many of the nations that nobody took are played; None is all of them."""
    if war.state.phase is not Phase.SETUP:
        raise Refusal("play-already-started")
    if not war.captains:
        raise Refusal("play-no-captains")
    untaken = [nation for nation in war.catalogue.nations if nation in war.state.nations and war.is_computer(nation)]
    for nation in [] if computers is None else untaken[computers:]:
        war.step(WithdrawNation(nation))
    if len(war.state.nations) < FEWEST_NATIONS:
        raise Refusal("play-too-few-nations")
    war.step(Start())
    await interventions.log(tx, war, caller.id, Act.START)
    await post.show_lobby(tx, war)
    await turns.settle(tx, war)


def _nations(typed: str | None, catalogue: Catalogue) -> list[str]:
    names = re.split(r"[,;]|\s(?:and|y|e)\s", typed) if typed else catalogue.nations
    nations = list(dict.fromkeys(find_nation(name.strip(), catalogue.nations) for name in names if name.strip()))
    if len(nations) < FEWEST_NATIONS:
        raise Refusal("play-too-few-nations")
    return nations
