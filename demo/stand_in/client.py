"""The stand-in as people use it: they type commands, tap, fill in forms and write."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from aiohttp import web
from discord import AppCommandOptionType as OptionType
from discord import ComponentType, InteractionType

from demo.stand_in.chat import Chat, Upload
from demo.stand_in.gateway import Gateway
from demo.stand_in.interactions import MAX_UPLOAD, Interaction
from demo.stand_in.records import SERVER, Channel, File, Json, Member, Message
from demo.stand_in.rest import Rest
from demo.stand_in.serving import serving

Value = str | bool | int | float | Member | File
_TYPES = {
    str: OptionType.string,
    bool: OptionType.boolean,
    int: OptionType.integer,
    float: OptionType.number,
    Member: OptionType.user,
    File: OptionType.attachment,
}


class StandIn:
    """Members and channels are named by their ids."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.chat = Chat(clock)
        self.gateway = Gateway(self.chat)
        self.interactions: dict[int, Interaction] = {}
        self.rest = Rest(self.chat, self.gateway, self.interactions)

    def history(self, channel: int) -> list[Message]:
        """What the bot has posted there for all its readers."""
        messages = self.chat.channels[channel].messages.values() if channel in self.chat.channels else ()
        return [message for message in messages if message.author is self.chat.bot and not message.only_for]

    async def slash(self, user: int, channel: int, command: str, typed: str = "", /, **options: Value) -> Interaction:
        interaction = self._begin(user, channel, typed=typed or f"/{command}")
        return await self._send(interaction, InteractionType.application_command, _command(command, options))

    async def suggest(
        self, user: int, channel: int, command: str, options: Mapping[str, Value], focused: str
    ) -> Interaction:
        data = _command(command, options, focused)
        return await self._send(self._begin(user, channel), InteractionType.autocomplete, data)

    async def tap(
        self, user: int, message: Message, custom_id: str, chosen: Sequence[str] | None = None
    ) -> Interaction:
        """A button or, with `chosen`, a menu."""
        data: Json = {"custom_id": custom_id, "component_type": ComponentType.button.value}
        if chosen is not None:
            data |= {"component_type": ComponentType.select.value, "values": list(chosen)}
        return await self._send(self._begin(user, message.channel.id, message), InteractionType.component, data)

    async def submit(self, opened_by: Interaction, filled: Mapping[str, str]) -> Interaction:
        """The form that was the answer to `opened_by`. A box that is not named keeps what it opened with."""
        assert opened_by.form is not None
        boxes = [label["component"] for label in opened_by.form["components"]]
        values = [box | {"value": filled.get(box["custom_id"], box.get("value", ""))} for box in boxes]
        labels = [{"type": ComponentType.label.value, "component": box} for box in values]
        interaction = self._begin(opened_by.member.id, opened_by.channel.id, opened_by.tapped)
        data = {"custom_id": opened_by.form["custom_id"], "components": labels}
        return await self._send(interaction, InteractionType.modal_submit, data)

    async def dm(self, user: int, text: str, uploads: Sequence[Upload] = ()) -> Message:
        return await self.say(user, self.chat.dms_of(user).id, text, uploads)

    async def say(self, user: int, channel: int, text: str, uploads: Sequence[Upload] = ()) -> Message:
        """The bot hears DMs only. As on Discord, they are not replayed to a bot that was down."""
        message = self.chat.new_message(self.chat.channel(channel), self.chat.member(user))
        self.chat.write(message, {"content": text}, uploads)
        if message.channel.recipient:
            await self.gateway.dispatch("MESSAGE_CREATE", message.as_json())
        return message

    async def add_channel(self, name: str, parent: Channel | None = None) -> Channel:
        """With a parent, a thread."""
        channel = self.chat.add_channel(name, parent)
        await self.gateway.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel.as_json())
        return channel

    def _begin(self, user: int, channel: int, tapped: Message | None = None, typed: str = "") -> Interaction:
        return Interaction(self.chat, self.chat.member(user), self.chat.channel(channel), tapped, typed)

    async def _send(self, interaction: Interaction, kind: InteractionType, data: Json) -> Interaction:
        self.interactions[interaction.id] = interaction
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.as_json(kind, data))
        return interaction


@asynccontextmanager
async def stand_in(clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> AsyncIterator[StandIn]:
    discord_api = StandIn(clock)
    app = web.Application(client_max_size=10 * MAX_UPLOAD)
    app.router.add_get("/", discord_api.gateway.serve)
    app.router.add_get(r"/files/{id:\d+}", discord_api.rest.download)
    app.router.add_route("*", "/{path:.+}", discord_api.rest.serve)
    async with serving(app) as url:
        discord_api.chat.url = url
        yield discord_api


def _command(command: str, options: Mapping[str, Value], focused: str | None = None) -> Json:
    root, *subcommands = command.split()
    nested = [_option(name, value) | {"focused": name == focused} for name, value in options.items()]
    for depth, name in enumerate(reversed(subcommands)):
        kind = OptionType.subcommand_group if depth else OptionType.subcommand
        nested = [{"name": name, "type": kind.value, "options": nested}]
    members = [value for value in options.values() if isinstance(value, Member)]
    resolved = {
        "users": {str(member.id): member.as_user() for member in members},
        "members": {str(member.id): member.as_member() for member in members},
        "attachments": {str(file.id): file.as_json() for file in options.values() if isinstance(file, File)},
    }
    return {"id": str(SERVER), "name": root, "type": 1, "options": nested, "resolved": resolved}


def _option(name: str, value: Value) -> Json:
    given = str(value.id) if isinstance(value, Member | File) else value
    return {"name": name, "type": _TYPES[type(value)].value, "value": given}
