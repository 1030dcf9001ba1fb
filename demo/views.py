"""What one member sees of the chat, as the page is sent it. Ids go as text: they overflow JavaScript's numbers."""

import io
from collections import defaultdict
from typing import get_args

from PIL import Image

from demo.markdown import as_html
from demo.scenarios import Game, Scenarios
from demo.session import Session
from demo.stand_in.records import Channel, File, Json, Member, Message

_PICTURES = (".png", ".gif", ".webp", ".jpg", ".jpeg")


class Views:
    def __init__(self, session: Session, scenarios: Scenarios) -> None:
        self._session, self._scenarios, self._chat = session, scenarios, session.chat
        self._read: defaultdict[tuple[int, int], int] = defaultdict(int)
        """The last message that each member has seen in each channel."""

    def channels(self, member: Member) -> list[Channel]:
        """Each with its threads below it, and then the member's DMs."""
        public = [channel for channel in self._chat.channels.values() if channel.recipient is None]
        public.sort(key=lambda channel: ((channel.parent or channel).id, channel.id))
        return [*public, self._chat.dms_of(member.id)]

    def show(self, member: Member, channel: Channel, since: int) -> Json:
        """Only the messages that have changed since that revision are given whole."""
        t, messages = self._session.t, _visible(member, channel)
        unread = self._unread(member, channel)
        self._read[member.id, channel.id] = max(self._read[member.id, channel.id], messages[-1].id if messages else 0)
        return {
            "revision": self._chat.revision,
            "now": self._session.clock().isoformat(),
            "member": str(member.id),
            "channel": str(channel.id),
            "placeholder": t("demo-placeholder", channel=channel.name, private=bool(channel.recipient)),
            "members": [self._member(one) for one in self._chat.members.values()],
            "channels": [self._channel(member, one) for one in self.channels(member)],
            "offers": {game: t(f"demo-offer-{game}") for game in get_args(Game) if game not in self._scenarios.opened},
            "called": self._called_instead(member, messages),
            "firstUnread": str(unread[0].id) if unread else None,
            "order": [str(message.id) for message in messages],
            "messages": [self._message(member, message) for message in messages if message.revision > since],
        }

    def _unread(self, member: Member, channel: Channel) -> list[Message]:
        seen = self._read[member.id, channel.id]
        return [message for message in _visible(member, channel) if message.id > seen and message.author is not member]

    def _member(self, member: Member) -> Json:
        letters = len(self._unread(member, self._chat.dms_of(member.id)))
        label = self._session.t("demo-member", name=member.name, admin=member.is_admin, unread=letters)
        return {"id": str(member.id), "label": label}

    def _channel(self, member: Member, channel: Channel) -> Json:
        unread = self._unread(member, channel)
        return {
            "id": str(channel.id),
            "name": self._session.t("demo-dms") if channel.recipient else channel.name,
            "kind": "dm" if channel.recipient else "thread" if channel.parent else "channel",
            "unread": len(unread),
            "calls": any(channel.recipient or member.id in message.pinged for message in unread),
        }

    def _called_instead(self, member: Member, messages: list[Message]) -> Json | None:
        """Whoever the bot's last question is for, if that is someone else."""
        last = next((message for message in reversed(messages) if message.pinged and message.controls), None)
        if last is None or len(last.pinged) > 1 or member.id in last.pinged:
            return None
        t, other = self._session.t, self._chat.member(*last.pinged)
        if f"<@{other.id}>" not in last.content:
            return None
        return {"id": str(other.id), "text": t("demo-called", name=other.name), "label": t("demo-be", name=other.name)}

    def _message(self, reader: Member, message: Message) -> Json:
        return {
            "id": str(message.id),
            "author": message.author.name,
            "bot": message.author is self._chat.bot,
            "at": message.sent_at.isoformat(),
            "command": message.command and message.command[1],
            "html": as_html(message.content, self._chat),
            "files": [_file(file) for file in message.files],
            "rows": [row["components"] for row in message.components],
            "private": bool(message.only_for),
            "loading": message.loading,
            "callsMe": reader.id in message.pinged and f"<@{reader.id}>" in message.content,
        }


def picture_size(file: File) -> tuple[int, int] | None:
    """None for any other file, which is only ever downloaded."""
    if not file.name.lower().endswith(_PICTURES):
        return None
    try:
        return Image.open(io.BytesIO(file.data)).size
    except (OSError, Image.DecompressionBombError):
        return None


def _visible(member: Member, channel: Channel) -> list[Message]:
    return [message for message in channel.messages.values() if message.only_for in (None, member)]


def _file(file: File) -> Json:
    """A picture comes with its size, so that nothing moves as it loads."""
    described: Json = {"url": f"/files/{file.id}", "name": file.name, "bytes": len(file.data)}
    if size := picture_size(file):
        described["width"], described["height"] = size
    return described
