"""Who is asking, from where, and in which language."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Generic, TypeVar

from presentation.actions import Action, GameAction
from presentation.messages import Reply
from presentation.text import Text
from rules.languages import Language, writes_day_first
from rules.refusals import Refusal, Term
from services.transaction import Transaction
from storage import games, people
from storage.games import Game
from storage.games import Kind as Kind

NOT_IN_THREAD = "thread"
"""Among what the bot lacks: the channel is a private thread that it has not been added to."""
CPU_SECONDS_A_REQUEST = 0.03

A = TypeVar("A", bound=Action, covariant=True)


@dataclass(frozen=True)
class Caller:
    id: int
    name: str
    server_id: int | None
    """None in a DM."""
    channel_id: int
    t: Text
    is_admin: bool = False
    """May manage the server."""
    bot_lacks: tuple[str, ...] = ()
    """Permissions that a game in this channel would need."""

    @property
    def server(self) -> int:
        if self.server_id is None:
            raise Refusal("only-in-a-server")
        return self.server_id

    @property
    def writes_day_first(self) -> bool:
        return writes_day_first(self.t.language)

    def require_permissions(self) -> None:
        if NOT_IN_THREAD in self.bot_lacks:
            raise Refusal("bot-not-in-thread")
        if self.bot_lacks:
            raise Refusal("bot-lacks-permissions", missing=[Term("permission", name) for name in self.bot_lacks])

    def require_admin(self) -> None:
        if not self.is_admin:
            raise Refusal("only-admins")


@dataclass(frozen=True)
class Tap(Generic[A]):
    """A pressed button, a choice in a menu or a form sent in."""

    action: A
    chosen: tuple[str, ...] = ()
    filled: Mapping[str, str] = field(default_factory=dict)


Handler = Callable[[Transaction, Caller, Tap[Any]], Awaitable[Reply]]


async def tapped_game(tx: Transaction, caller: Caller, tap: Tap[GameAction], kind: games.Kind) -> Game:
    game = await games.find(tx.sql, tap.action.game)
    if game is None or game.kind != kind or caller.server_id not in (None, game.server_id):
        raise Refusal("game-gone")
    tx.require_membership(game)
    return game


async def remember_user(tx: Transaction, user_id: int, language: Language | None) -> bool:
    """Remember the user's language. True, once, if a DM to them has bounced since they were last here."""
    known = await people.user(tx.sql, user_id)
    updated = replace(known, language=language or known.language, dms_closed=False)
    if updated != known:
        await people.save_user(tx.sql, user_id, updated)
    return known.dms_closed


class Throttle:
    """Keeps one user from taking the bot away from the rest. A heavy request counts as several."""

    def __init__(self, per_minute: int) -> None:
        self._limit = per_minute
        self._minute = 0
        self._requests: Counter[int] = Counter()

    def admit(self, user_id: int, now: datetime) -> None:
        minute = int(now.timestamp()) // 60
        if minute != self._minute:
            self._minute, self._requests = minute, Counter()
        self._requests[user_id] += 1
        self.check(user_id)

    def check(self, user_id: int) -> None:
        """Again when a request's turn comes, since those ahead of it have been charged by then."""
        if self._requests[user_id] > self._limit:
            raise Refusal("too-fast", limit=self._limit)

    def charge(self, user_id: int, cpu_seconds: float) -> None:
        self._requests[user_id] += int(cpu_seconds / CPU_SECONDS_A_REQUEST)
