"""Saving a campaign after any change, and all that follows when the change ends a wait."""

from itertools import groupby

from rules.campaign import Phase
from rules.campaign.commands import Close, Command
from services.campaign import clock, computers, post
from services.campaign.war import War
from services.transaction import Transaction
from storage import campaigns, captains, games


async def play(tx: Transaction, war: War, command: Command) -> None:
    war.step(command)
    await settle(tx, war)


def close(war: War, *, force: bool = False) -> None:
    """End the present wait, with defaults for whatever is missing."""
    decision = war.state.decision
    if war.state.phase is Phase.ORDERS:
        computers.send_orders(war)
    if war.state.decision == decision:
        war.step(Close(decision, force))


async def settle(tx: Transaction, war: War, *, reopen: bool = False) -> None:
    """Let the computer move, save everything and send the news. `reopen` starts the present wait afresh."""
    computers.play(war)
    new_wait = reopen or war.state.decision != war.stored.decision
    if new_wait:
        await clock.start_wait(tx, war)
        await captains.drop_drafts(tx.sql, war.game.id)
        if war.state.phase is Phase.ORDERS:
            await campaigns.keep_snapshot(tx.sql, war.game.id, war.state)
        elif war.state.phase is Phase.ENDED:
            await games.finish(tx.sql, war.game.id, tx.now)
    await campaigns.save(tx.sql, war.game.id, war.arrangements, war.state, war.stored)
    for turn, events in groupby(war.news, lambda event: event.turn):
        await tx.record(war.game, turn, events)
    if war.news or new_wait:
        await post.send_news(tx, war, new_wait=new_wait)
    war.stored, war.news = war.state, []
