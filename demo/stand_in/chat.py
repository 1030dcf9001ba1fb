"""What Discord would hold: one server with its members and channels, their DMs with the bot, and every message."""

from collections.abc import Callable, Sequence
from datetime import datetime

import discord

from demo.stand_in.records import ALL_PERMISSIONS, BOT, SERVER, Channel, File, Json, Member, Message

DM = 10**6
"""A member's DM channel has their id plus this."""

Upload = tuple[str, bytes]


class Chat:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.clock = clock
        self.url = ""
        self.name = "Club"
        self.bot = Member(BOT, "Comisario")
        self.members: dict[int, Member] = {}
        self.channels: dict[int, Channel] = {}
        self.files: dict[int, File] = {}
        self.commands: list[Json] = []
        """As the bot has registered them."""
        self.revision = 0
        self.listeners: list[Callable[[Message], None]] = []
        """Called with each message that is sent, edited or deleted."""
        self._last_id = 0

    def member(self, member_id: int) -> Member:
        """A test may name any member or channel, and it exists from then on."""
        return self.members.setdefault(member_id, Member(member_id, f"user{member_id}"))

    def channel(self, channel_id: int) -> Channel:
        return self.channels.setdefault(channel_id, Channel(channel_id, "games"))

    def dms_of(self, member_id: int) -> Channel:
        return self.channels.setdefault(member_id + DM, Channel(member_id + DM, "", recipient=self.member(member_id)))

    def add_channel(self, name: str, parent: Channel | None = None, channel_id: int | None = None) -> Channel:
        channel = Channel(channel_id or self.new_id(), name, parent)
        self.channels[channel.id] = channel
        return channel

    def add_file(self, name: str, data: bytes) -> File:
        file_id = self.new_id()
        self.files[file_id] = File(file_id, name, data, f"{self.url}/files/{file_id}")
        return self.files[file_id]

    def new_message(self, channel: Channel, author: Member | None = None) -> Message:
        """Blank and unseen until it is given to `write`."""
        return Message(self.new_id(), channel, author or self.bot)

    def write(self, message: Message, body: Json, uploads: Sequence[Upload] = ()) -> Message:
        """Send or edit. As on Discord, an edit keeps whatever it does not mention, and pings nobody."""
        if message.revision and not message.loading:
            message.edited_at = self.clock()
        else:
            message.channel.messages[message.id] = message
            message.pinged = frozenset(map(int, body.get("allowed_mentions", {}).get("users", ())))
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components) or []
        message.loading = body.get("loading", False)
        if uploads or "attachments" in body:
            self._drop_files(message)
            message.files = [self.add_file(*upload) for upload in uploads]
        return self._announce(message)

    def delete(self, message: Message) -> None:
        del message.channel.messages[message.id]
        self._drop_files(message)
        self._announce(message)

    def new_id(self) -> int:
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(self.clock()))
        return self._last_id

    def server_as_json(self) -> Json:
        everyone = {"id": str(SERVER), "name": "@everyone", "permissions": ALL_PERMISSIONS}
        channels = [channel for channel in self.channels.values() if channel.recipient is None]
        return {
            "id": str(SERVER),
            "name": self.name,
            "unavailable": False,
            "roles": [everyone | {"colors": {"primary_color": 0}}],
            "members": [self.bot.as_member()],
            "channels": [channel.as_json() for channel in channels if not channel.parent],
            "threads": [channel.as_json() for channel in channels if channel.parent],
        }

    def _drop_files(self, message: Message) -> None:
        for file in message.files:
            self.files.pop(file.id, None)

    def _announce(self, message: Message) -> Message:
        self.revision += 1
        message.revision = self.revision
        for listener in self.listeners:
            listener(message)
        return message
