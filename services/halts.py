"""A game that crashes or loses its channel is halted, with its clock stopped, until its host resumes it."""

from presentation.messages import Message
from presentation.text import channel_mention, mention
from rules.refusals import Refusal, Term
from services import waits
from services.callers import Caller
from services.transaction import Transaction
from storage import games
from storage.games import Game


async def halt_after_crash(game_id: int, incident: str, tx: Transaction) -> None:
    game = await games.find(tx.sql, game_id)
    if game is None:
        return
    await games.halt(tx.sql, game.id, game.halted_by or "crash", tx.now)
    t = await tx.public_text(game.server_id)
    text = t("halted-by-crash", game=Term("game", game.kind), incident=incident, host=mention(game.host_id))
    tx.send(game, Message(text=text, pings=[game.host_id]))


async def halt_without_channel(tx: Transaction, game: Game) -> None:
    """Its public messages stay in the outbox, to go out wherever it is resumed."""
    if game.lost_its_channel:
        return
    await games.halt(tx.sql, game.id, "restore and channel" if game.was_restored else "channel", tx.now)
    t = await tx.private_text(game.host_id, game.server_id)
    text = t("halted-by-channel", game=Term("game", game.kind), channel=channel_mention(game.channel_id))
    tx.send(game, Message(text=text), to=game.host_id)


async def lose_server(server_id: int, tx: Transaction) -> None:
    for game in await games.unfinished(tx.sql, server_id):
        await halt_without_channel(tx, game)


async def resume(tx: Transaction, caller: Caller) -> Message:
    """The halted games of this channel or, if there are none, the caller's first that has lost its own."""
    halted = [g for g in await games.halted(tx.sql, caller.server) if caller.is_admin or g.host_id == caller.id]
    here = [game for game in halted if game.channel_id == caller.channel_id]
    chosen = here or [game for game in halted if game.lost_its_channel][:1]
    if not chosen:
        raise Refusal("nothing-halted")
    caller.require_permissions()
    for game in chosen:
        await _resume_here(tx, caller, game)
    return Message(text=caller.t("resumed-reply"))


async def _resume_here(tx: Transaction, caller: Caller, halted: Game) -> None:
    assert halted.halted_at is not None
    occupant = await games.in_progress_in(tx.sql, caller.channel_id, halted.kind)
    if occupant and occupant.id != halted.id and not halted.finished_at:
        raise Refusal("channel-taken", game=Term("game", halted.kind))
    game = await games.resume(tx.sql, halted.id, caller.channel_id)
    t = await tx.public_text(game.server_id)
    tx.send(game, Message(text=t("resumed", game=Term("game", game.kind), user=mention(caller.id))))
    await waits.owe_time([game.id], halted.halted_at, tx)
