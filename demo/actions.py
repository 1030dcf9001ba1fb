"""What a member does on the page, done to the stand-in. Each action's result is what the page must do next."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from typing import Literal

from babel.dates import format_timedelta
from pydantic import Base64Bytes, BaseModel

from demo import picker
from demo.command_line import CommandLine, with_mentions
from demo.scenarios import Game, Scenarios
from demo.session import ANA, Session
from demo.stand_in.interactions import MAX_UPLOAD, Interaction
from demo.stand_in.records import Channel, Json, Member, Message
from presentation.messages import MAX_TEXT
from rules.reading import check_size
from rules.refusals import Refusal

_SECONDS_TO_ANSWER = 60
_LONGEST_THREAD_NAME = 100


class Action(BaseModel):
    kind: Literal["write", "suggest", "tap", "submit", "dismiss", "thread", "skip", "open"]
    member: str
    channel: str
    text: str = ""
    """What was typed, or the custom id of what was tapped."""
    files: list[tuple[str, Base64Bytes]] = []
    subject: int = 0
    """The message that was tapped, or the interaction that opened a form."""
    chosen: list[str] | None = None
    filled: dict[str, str] = {}
    game: Game = "race"


class Actions:
    def __init__(self, session: Session, scenarios: Scenarios) -> None:
        self.listeners: list[Callable[[], None]] = []
        """Called when something other than a message has changed."""
        self._session, self._scenarios = session, scenarios
        self._discord, self._chat, self._t = session.discord, session.chat, session.t

    async def do(self, action: Action, member: Member, channel: Channel) -> Json:
        line = CommandLine(self._chat, member, channel, self._t)
        match action.kind:
            case "write":
                return await self._write(action, line)
            case "suggest":
                offered = await picker.suggestions(self._discord, line, action.text)
                return {"suggestions": [suggestion._asdict() for suggestion in offered]}
            case "tap":
                message = _message(action, member, channel)
                if action.text not in [control["custom_id"] for control in message.controls]:
                    raise Refusal("demo-gone")
                return await _outcome(await self._discord.tap(member.id, message, action.text, action.chosen))
            case "submit":
                opened_by = self._discord.interactions.get(action.subject)
                if opened_by is None or opened_by.form is None:
                    raise Refusal("demo-gone")
                return await _outcome(await self._discord.submit(opened_by, action.filled))
            case "dismiss":
                if (message := _message(action, member, channel)).only_for:
                    self._chat.delete(message)
                return {}
            case _:
                outcome = await self._change_the_scene(action, channel)
                for listener in self.listeners:
                    listener()
                return outcome

    async def _write(self, action: Action, line: CommandLine) -> Json:
        text, user, channel = action.text.strip(), line.member.id, line.channel
        check_size(sum(len(data) for _, data in action.files), MAX_UPLOAD)
        if text.startswith("/"):
            command, values = line.read(text, [self._chat.add_file(*file) for file in action.files])
            return await _outcome(await self._discord.slash(user, channel.id, command.name, text, **values))
        if len(text) > MAX_TEXT:
            raise Refusal("demo-message-too-long", most=MAX_TEXT)
        await self._discord.say(user, channel.id, with_mentions(text, self._chat), action.files)
        return {} if channel.recipient else {"notice": self._t("demo-only-commands")}

    async def _change_the_scene(self, action: Action, channel: Channel) -> Json:
        if action.kind == "open":
            channel = await self._scenarios.open(action.game)
            place = {"member": str(ANA), "channel": str(channel.id)}
            return {"go": place, "notice": self._t(f"demo-welcome-{action.game}")}
        if action.kind == "thread":
            if channel.recipient:
                raise Refusal("only-in-a-server")
            name = action.text.strip()[:_LONGEST_THREAD_NAME] or channel.name
            return {"go": {"channel": str((await self._discord.add_channel(name, channel.parent or channel)).id)}}
        skipped = max(await self._session.skip_to_next_deadline(channel), timedelta(seconds=1))
        return {"notice": self._t("demo-skipped", time=format_timedelta(skipped, threshold=2, locale=self._t.language))}


def _message(action: Action, member: Member, channel: Channel) -> Message:
    message = channel.messages.get(action.subject)
    if message is None or message.only_for not in (None, member):
        raise Refusal("demo-gone")
    return message


async def _outcome(interaction: Interaction) -> Json:
    try:
        await asyncio.wait_for(interaction.answered.wait(), _SECONDS_TO_ANSWER)
    except TimeoutError:
        raise Refusal("demo-no-answer") from None
    return {"form": interaction.form | {"id": str(interaction.id)}} if interaction.form else {}
