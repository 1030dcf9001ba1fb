"""Saving a campaign after any change, and all that follows when the change ends a wait."""

from itertools import groupby
from typing import Any

from rules.campaign import Phase
from rules.campaign.commands import Close, Command
from rules.campaign.interventions import Act, Intervention
from rules.campaign.news.record import OrdersSent
from services.campaign import absence, announcing, clock, computers, officers, signals
from services.campaign.loading import LoadedCampaign
from services.transaction import Transaction
from storage import campaigns, drafts, games, interventions


async def apply_and_save(tx: Transaction, campaign: LoadedCampaign, command: Command) -> None:
    campaign.step(command)
    await save_changes(tx, campaign)


def close_wait(campaign: LoadedCampaign, *, force: bool = False) -> None:
    """End the present wait, with defaults for whatever is missing."""
    decision = campaign.state.decision
    if campaign.state.phase is Phase.ORDERS:
        computers.send_orders(campaign)
    if campaign.state.decision == decision:
        campaign.step(Close(decision, force))


async def save_changes(
    tx: Transaction, campaign: LoadedCampaign, *, reopen: bool = False, by: int | None = None
) -> None:
    """Let the computer move, save everything and send the news.

    `reopen` starts the present wait afresh. `by` has just given an order in a battle, and needs no telling.
    """
    tx.require_not_restored(campaign.game)
    computers.play(campaign)
    campaign.news = list(officers.with_credits(campaign))
    new_wait = reopen or campaign.state.decision != campaign.stored.decision
    if new_wait:
        await clock.start_wait(tx, campaign)
        await drafts.drop_all(tx.sql, campaign.game.id)
        if campaign.state.phase is Phase.ORDERS:
            await campaigns.keep_snapshot(tx.sql, campaign.game.id, campaign.state)
        elif campaign.state.phase is Phase.ENDED:
            await games.finish(tx.sql, campaign.game.id, tx.now)
    await clock.keep_lobby_open(tx, campaign)
    await signals.follow(tx, campaign, by)
    await campaigns.save(tx.sql, campaign.game.id, campaign.arrangements, campaign.state, campaign.stored)
    for turn, events in groupby(campaign.news, lambda event: event.turn):
        await tx.record(campaign.game, turn, events)
    if new_wait or not all(isinstance(event, OrdersSent) for event in campaign.news):
        await announcing.send_news(tx, campaign, new_wait=new_wait)
    await absence.follow_up(tx, campaign)
    campaign.stored, campaign.news = campaign.state, []


async def log_intervention(
    tx: Transaction, campaign: LoadedCampaign, by: int, act: Act, **details: Any
) -> Intervention:
    """It belongs to the turn in which it was asked for, so call this before settling."""
    entry = Intervention(act=act, at=tx.now, turn=campaign.stored.turn, by=by, **details)
    await interventions.add(tx.sql, campaign.game.id, entry)
    return entry
