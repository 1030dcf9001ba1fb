"""One step of one game: state, journal, rolls, messages and deadlines are saved together or not at all."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from presentation.messages import Message
from presentation.text import Text, mention
from rules.dice import Dice
from rules.events import Event
from rules.languages import LANGUAGES, Language
from rules.refusals import Refusal, Term
from services.config import Config
from storage import deadlines, games, journal, outbox, people
from storage.database import Sql
from storage.deadlines import Deadline
from storage.deferred import DeferredSql
from storage.games import Game
from storage.outbox import Address, Operation, Outgoing

THREAD_OPENED = "thread-opened"
"""Its subject is the slot, a colon, and the thread's id if Discord allowed one."""
_LONGEST_THREAD_NAME = 100


def new_seed() -> str:
    return secrets.token_hex(32)


@dataclass
class Effects:
    """What the rest of the bot must hear of once a transaction has been committed."""

    outgoing: list[Outgoing] = field(default_factory=list)
    wake_at: datetime | None = None
    """When the scheduler must next look, as far as this transaction knows."""
    erased: bool = False
    """Whether it deleted something that must not linger in the write-ahead log."""


@dataclass
class Attempt:
    wrote: bool = False


class Transaction:
    def __init__(self, sql: Sql, now: datetime, config: Config) -> None:
        self.sql = sql
        self.now = now
        self.config = config
        self.effects = Effects()
        self.asked_by: int | None = None
        self.servers_left: frozenset[int] = frozenset()
        """Those of which whoever asks is no longer a member."""
        self._unsaved: list[Outgoing] = []
        self._timed: set[int] = set()
        self._dice: dict[int, Dice] = {}

    async def settings(self, server_id: int | None) -> people.Server:
        chosen = None if server_id is None else await people.server(self.sql, server_id)
        return chosen or people.Server(self.config.language, self.config.timezone)

    async def zone(self, server_id: int) -> ZoneInfo:
        return ZoneInfo((await self.settings(server_id)).zone)

    async def public_text(self, server_id: int | None) -> Text:
        language = (await self.settings(server_id)).language
        return Text(language if language in LANGUAGES else self.config.language)

    async def private_text(self, user_id: int, server_id: int | None, client: Language | None = None) -> Text:
        """In the language that the user chose, else their client's, now or when last seen, else the server's."""
        known = await people.user(self.sql, user_id)
        language = next((each for each in (known.chosen_language, client, known.language) if each in LANGUAGES), None)
        return Text(language) if language else await self.public_text(server_id)

    async def new_game(self, kind: games.Kind, server_id: int, channel_id: int, host_id: int) -> Game:
        if host_id == self.asked_by:  # a championship's own races are not refused
            await self._require_room(server_id, host_id)
        return await games.create(self.sql, kind, server_id, channel_id, host_id, new_seed(), self.now)

    def require_membership(self, game: Game) -> None:
        if game.server_id in self.servers_left and not game.finished_at:
            raise Refusal("left-the-server")

    def require_not_restored(self, game: Game) -> None:
        """Its players remember a later state, so what they send was not meant for this one."""
        if game.was_restored:
            raise Refusal("game-restored", game=Term("game", game.kind), host=mention(game.host_id))

    def dice(self, game: Game) -> Dice:
        """Whatever these roll is stored by this transaction, and so before anyone sees it."""
        return self._dice.setdefault(game.id, Dice(game.seed))

    async def record(self, game: Game, turn: int, events: Iterable[Event]) -> None:
        self.require_not_restored(game)
        await journal.append(self.sql, game.id, turn, self.now, events)

    def send(self, game: Game, message: Message, *, slot: str | None = None, to: int | None = None) -> None:
        """A new message in the game's channel, or a DM `to` a user. From then on `slot` names it, for editing."""
        self._queue(game, to, "send", slot, message)

    def edit(self, game: Game, message: Message, *, slot: str, to: int | None = None) -> None:
        """Replace the message that `slot` names, or send it anew if there is none or it was deleted."""
        self._queue(game, to, "edit", slot, message)

    def remove_buttons(self, game: Game, *, slot: str, to: int | None = None, leaving: str = "") -> None:
        """Take the buttons off the message that `slot` names, if there is one. `leaving` replaces all the rest."""
        self._queue(game, to, "disarm", slot, Message(text=leaving))

    def open_thread(self, game: Game, message: Message, *, name: str, slot: str) -> None:
        """A message with a thread under it. The game hears how that went through a `THREAD_OPENED` deadline."""
        self._queue(game, None, "send", slot, message)
        self._queue(game, None, "thread", slot, Message(text=name[:_LONGEST_THREAD_NAME]))

    async def set_deadline(self, game: Game, kind: str, due: datetime, subject: str = "") -> None:
        """Replaces the game's deadline of that kind and subject."""
        await deadlines.put(self.sql, Deadline(game_id=game.id, kind=kind, subject=subject, due=due))
        self._timed.add(game.id)
        self.wake(due)

    async def clear_deadlines(self, game: Game, kind: str | None = None, subject: str | None = None) -> None:
        await deadlines.clear(self.sql, game.id, kind, subject)

    def wake(self, at: datetime) -> None:
        self.effects.wake_at = min(at, self.effects.wake_at or at)

    @contextmanager
    def attempt(self) -> Iterator[Attempt]:
        """If the block raises, the writes before it stand and nothing else does."""
        sql, attempt = self.sql, Attempt()
        assert isinstance(sql, DeferredSql)
        statements, writes = len(sql.statements), len(sql.writes)
        try:
            yield attempt
        except Exception:
            sql.check()
            del sql.statements[statements:], sql.writes[writes:]
            self.effects, self._unsaved, self._dice = Effects(), [], {}
            raise
        attempt.wrote = len(sql.writes) > writes

    async def store_rolls(self) -> None:
        for game_id, dice in self._dice.items():
            await journal.keep_rolls(self.sql, game_id, dice.rolls)
            dice.rolls.clear()

    async def flush(self) -> None:
        await self.store_rolls()
        await outbox.add(self.sql, self._unsaved, self._timed, self.now)
        self.effects.outgoing += self._unsaved
        self._unsaved = []

    async def _require_room(self, server_id: int, host_id: int) -> None:
        most, running = self.config.games_per_server, await games.unfinished(self.sql, server_id)
        if len(running) >= most:
            raise Refusal("too-many-games", limit=most)
        if sum(game.host_id == host_id for game in running) >= (most_each := max(most // 5, 1)):
            raise Refusal("too-many-games-hosted", limit=most_each)
        if await games.opened_since(self.sql, server_id, host_id, self.now - timedelta(days=1)) >= most:
            raise Refusal("too-many-games-today", limit=most)

    def _queue(self, game: Game, to: int | None, operation: Operation, slot: str | None, message: Message) -> None:
        address = Address(private=False, id=game.channel_id) if to is None else Address(private=True, id=to)
        for page in message.pages():
            self._unsaved.append(Outgoing(game.id, address, operation, slot, page.model_dump_json()))
            operation = "send"
