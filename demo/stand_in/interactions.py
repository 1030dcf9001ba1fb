"""A command, a tap, a form or a request for suggestions, and what the bot's responses to it do."""

import asyncio
import time
from collections.abc import Sequence

from discord import InteractionResponseType as Response
from discord import InteractionType

from demo.stand_in.chat import Chat, Upload
from demo.stand_in.records import ALL_PERMISSIONS, BOT, EPHEMERAL, SERVER, Channel, Json, Member, Message

MAX_UPLOAD = 10 * 2**20


class Interaction:
    def __init__(
        self, chat: Chat, member: Member, channel: Channel, tapped: Message | None = None, typed: str = ""
    ) -> None:
        self.id = chat.new_id()
        self.member, self.channel, self.tapped = member, channel, tapped
        self.acknowledged = False
        self.answered = asyncio.Event()
        """By more than "thinking"."""
        self.seconds: float | None = None
        """Until it was answered."""
        self.replies: list[Message] = []
        self.form: Json | None = None
        self.choices: list[Json] = []
        self._chat, self._typed = chat, typed
        self._original = tapped
        self._sent_at = time.perf_counter()

    @property
    def text(self) -> str:
        return "\n".join(reply.content for reply in self.replies)

    def as_json(self, kind: InteractionType, data: Json) -> Json:
        event = {"id": str(self.id), "token": str(self.id), "type": kind.value, "data": data, "version": 1}
        event |= {"application_id": str(BOT), "app_permissions": ALL_PERMISSIONS, "attachment_size_limit": MAX_UPLOAD}
        event |= {"locale": self.member.locale, "channel": self.channel.as_json()}
        if self.tapped:
            event["message"] = self.tapped.as_json()
        if self.channel.recipient:
            return event | {"user": self.member.as_user()}
        return event | {"guild_id": str(SERVER), "member": self.member.as_member()}

    def respond(self, kind: Response, body: Json, uploads: Sequence[Upload]) -> None:
        self.acknowledged = True
        match kind:
            case Response.deferred_channel_message:
                self._original = self._reply(body | {"loading": True}, ())
                return
            case Response.channel_message:
                self._original = self._reply(body, uploads)
            case Response.message_update:
                self.edit_original(body, uploads)
            case Response.modal:
                self.form = body
            case Response.autocomplete_result:
                self.choices = body["choices"]
        self._finish()

    def follow_up(self, body: Json, uploads: Sequence[Upload]) -> Message:
        """The first takes the place of "thinking", and keeps its privacy."""
        if self._original and self._original.loading:
            return self.edit_original(body, uploads)
        return self._reply(body, uploads)

    def edit_original(self, body: Json, uploads: Sequence[Upload]) -> Message:
        assert self._original is not None
        message = self._chat.write(self._original, body, uploads)
        self._finish()
        return message

    def _reply(self, body: Json, uploads: Sequence[Upload]) -> Message:
        message = self._chat.new_message(self.channel)
        message.only_for = self.member if body.get("flags", 0) & EPHEMERAL else None
        message.command = (self.member, self._typed) if self._typed and not self.replies else None
        self.replies.append(message)
        return self._chat.write(message, body, uploads)

    def _finish(self) -> None:
        self.seconds = self.seconds or time.perf_counter() - self._sent_at
        self.answered.set()
