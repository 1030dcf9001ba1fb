"""Members, channels, files and messages, each with the JSON that Discord describes it by."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import discord

Json = dict[str, Any]

BOT = 1
SERVER = 2
EPHEMERAL, LOADING = 64, 128
ALL_PERMISSIONS = str(discord.Permissions.all().value)
USUAL_PERMISSIONS = str((discord.Permissions.text() | discord.Permissions(view_channel=True)).value)


@dataclass
class Member:
    id: int
    name: str
    is_admin: bool = True
    locale: str = "en-US"

    def as_user(self) -> Json:
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None, "bot": self.id == BOT}

    def as_member(self) -> Json:
        permissions = ALL_PERMISSIONS if self.is_admin else USUAL_PERMISSIONS
        return {"user": self.as_user(), "roles": [], "flags": 0, "permissions": permissions}


@dataclass
class File:
    id: int
    name: str
    data: bytes
    url: str

    def as_json(self) -> Json:
        return {"id": str(self.id), "filename": self.name, "size": len(self.data), "url": self.url, "proxy_url": ""}


@dataclass(eq=False)
class Channel:
    id: int
    name: str
    parent: "Channel | None" = None
    """Of a thread."""
    recipient: Member | None = None
    """Of a DM."""
    private: bool = False
    """Of a thread."""
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)

    def as_json(self) -> Json:
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.as_user()]}
        common = {"id": str(self.id), "name": self.name, "guild_id": str(SERVER)}
        if self.parent is None:
            return common | {"type": 0, "position": 0}
        state = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
        counts = {"message_count": len(self.messages), "member_count": 1}
        place = {"type": 12 if self.private else 11, "parent_id": str(self.parent.id), "owner_id": str(BOT)}
        return common | place | counts | {"thread_metadata": state}


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    author: Member
    only_for: Member | None = None
    """The one reader of a private reply."""
    command: tuple[Member, str] | None = None
    """Who typed the command that this answers, and what they typed."""
    content: str = ""
    components: list[Json] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    pinged: frozenset[int] = frozenset()
    loading: bool = False
    edited_at: datetime | None = None
    revision: int = 0
    """Of the whole chat, when this message last changed."""

    @property
    def sent_at(self) -> datetime:
        return discord.utils.snowflake_time(self.id)

    @property
    def controls(self) -> list[Json]:
        """Its buttons and menus."""
        return [control for row in self.components for control in row["components"]]

    @property
    def buttons(self) -> dict[str, str]:
        """The custom id of each that can be pressed, by its label."""
        return {c["label"]: c["custom_id"] for c in self.controls if "label" in c and not c.get("disabled")}

    def as_json(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.as_user(),
            "type": 0,
            "content": self.content,
            "components": self.components,
            "attachments": [file.as_json() for file in self.files],
            "flags": EPHEMERAL * bool(self.only_for) + LOADING * self.loading,
            "edited_timestamp": self.edited_at and self.edited_at.isoformat(),
            **{key: [] for key in ("embeds", "mentions", "mention_roles")},
        }
