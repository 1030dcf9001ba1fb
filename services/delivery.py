"""What becomes of a queued message, once the sender knows how the attempt went."""

from dataclasses import replace
from datetime import timedelta

from presentation.messages import Message
from services import halts, waits
from services.transaction import THREAD_OPENED, Transaction
from storage import deadlines, games, outbox, people
from storage.outbox import Address as Address
from storage.outbox import Queued as Queued

FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=10)


async def waiting(tx: Transaction) -> list[Address]:
    return await outbox.waiting(tx.sql)


async def first(address: Address, tx: Transaction) -> Queued | None:
    """The next message for that address, if it may go now."""
    queued = await outbox.first(tx.sql, address)
    if queued and queued.retry_at and queued.retry_at > tx.now:
        tx.wake(queued.retry_at)
        return None
    return queued


async def keep_dm_channel(user_id: int, channel_id: int, tx: Transaction) -> None:
    await people.keep_dm_channel(tx.sql, user_id, channel_id)


async def delivered(tx: Transaction, queued: Queued, message_id: int | None) -> None:
    """Or given up. Its game's deadlines may have waited for it, and the time that it took is not the players'."""
    await outbox.remove(tx.sql, queued, message_id)
    if queued.outgoing.operation == "thread" and (game := await games.find(tx.sql, queued.outgoing.game_id)):
        await tx.set_deadline(game, THREAD_OPENED, tx.now, f"{queued.outgoing.slot}:{message_id or ''}")
    if queued.asked_at:
        if tx.now - queued.asked_at >= waits.IGNORED_GAP:
            await waits.owe_time([queued.outgoing.game_id], queued.asked_at, tx)
        for deadline in (await deadlines.of_game(tx.sql, queued.outgoing.game_id))[:1]:
            tx.wake(deadline.due)


async def retry_later(tx: Transaction, queued: Queued) -> None:
    until = tx.now + min(FIRST_RETRY * 2 ** min(queued.attempts, 10), LONGEST_RETRY)
    await outbox.postpone(tx.sql, queued, until)
    tx.wake(until)


async def turned_away(tx: Transaction, queued: Queued) -> None:
    """A private message never falls back to a public place: its owner is told at their next command."""
    address = queued.outgoing.address
    if address.private:
        await delivered(tx, queued, None)
        await people.save_user(tx.sql, address.id, replace(await people.user(tx.sql, address.id), dms_closed=True))
    elif (game := await games.find(tx.sql, queued.outgoing.game_id)) and game.channel_id == address.id:
        await halts.halt_without_channel(tx, game)


async def rejected(tx: Transaction, queued: Queued, incident: str) -> None:
    """Discord will never take this message. Its readers are told so, unless that notice is what it refused."""
    await delivered(tx, queued, None)
    game = await games.find(tx.sql, queued.outgoing.game_id)
    if game and queued.outgoing.slot != "rejected":
        to = queued.outgoing.address.id if queued.outgoing.address.private else None
        t = await (tx.private_text(to, game.server_id) if to else tx.public_text(game.server_id))
        tx.send(game, Message(text=t("incident-undeliverable", incident=incident)), slot="rejected", to=to)
