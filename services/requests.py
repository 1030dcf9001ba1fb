"""A command, a tap or a request for suggestions, as a step: who asks, the service, and the answer to any failure."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from presentation.messages import Message, Option, Reply, packed
from rules.languages import Language
from services import incidents
from services.callers import Caller, remember_user
from services.transaction import Transaction
from storage import captains, games
from storage.games import Kind

MOST_SUGGESTIONS = 25


@dataclass(frozen=True)
class Request:
    service: Callable[..., Awaitable[Any]]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    caller: dict[str, Any]
    """The fields of a `Caller` that Discord gives."""
    language: Language | None
    """That of their client."""
    servers_left: frozenset[int] = frozenset()


class Answer(NamedTuple):
    reply: Reply
    notice: Message | None = None
    """Follows the reply."""
    changed: bool = False
    """Whether the service wrote anything."""
    language: Language | None = None


async def answer(request: Request, tx: Transaction) -> Answer:
    """The caller's language is remembered even if the service refuses, though nothing that it did is."""
    bounced = await remember_user(tx, request.caller["id"], request.language)
    caller = await _caller(request, tx)
    try:
        with tx.attempt() as attempt:
            reply = packed(await request.service(tx, caller, *request.args, **request.kwargs))
            await tx.flush()
    except Exception as error:
        reply = Message(text=incidents.explain(caller.t, error))
    notice = Message(text=caller.t("dms-closed")) if bounced else None
    return Answer(reply, notice, attempt.wrote, caller.t.language)


async def suggest(request: Request, tx: Transaction) -> Sequence[Option]:
    options: Sequence[Option] = await request.service(tx, await _caller(request, tx), *request.args, **request.kwargs)
    return options[:MOST_SUGGESTIONS]


async def game_meant(kind: Kind, server_id: int, channel_id: int, tx: Transaction) -> int | None:
    """For the sake of its queue. The service decides for itself, and a wrong guess only makes it run again."""
    return await games.likeliest(tx.sql, server_id, channel_id, kind)


async def games_in_dm(user_id: int, tapped: int | None, tx: Transaction) -> dict[int, int]:
    """The games in progress that something sent by DM may be about, each with its server."""
    if tapped is not None:
        found = list(filter(None, [await games.find(tx.sql, tapped)]))
    else:
        found = [captaincy.game for captaincy in await captains.captaincies(tx.sql, user_id, or_officer=True)]
        found += await captains.hosted(tx.sql, user_id)
    return {game.id: game.server_id for game in found if not game.finished_at}


async def _caller(request: Request, tx: Transaction) -> Caller:
    tx.asked_by, tx.servers_left = request.caller["id"], request.servers_left
    t = await tx.private_text(request.caller["id"], request.caller["server_id"], request.language)
    return Caller(t=t, **request.caller)
