"""Messages and forms, as discord.py wants them.

Views and modals are stopped before they are sent, so discord.py keeps none in memory. Every press is routed by its id
instead, which is why buttons and half-filled forms outlive a restart.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import discord
from discord import ui

from cogs.failures import may_be_about_files
from presentation.actions import OPENING
from presentation.messages import Form, Menu, Message, Packed, fits
from presentation.text import Text
from services import incidents
from services.app import App
from services.drawing import draw
from services.queues import FairSlots

T = TypeVar("T")
_Drawn = tuple[tuple[str, bytes], float]
"""A file's name and contents, and the seconds of CPU that it took."""

_QUICK_DRAWINGS_AT_ONCE = 4
_LONGEST_ID = 100


@dataclass(frozen=True)
class Rendered:
    message: Message
    files: list[tuple[str, bytes]]
    cpu_seconds: float = 0

    async def send(self, request: Callable[["Rendered"], Awaitable[T]], t: Callable[[], Awaitable[Text]]) -> T:
        """Where Discord will take no files, a game goes on in words."""
        try:
            return await request(self)
        except discord.HTTPException as error:
            if not self.files or not may_be_about_files(error):
                raise
        bare = self.message.unattached()
        text = "\n".join([bare.text, (await t())("no-pictures")])
        return await request(Rendered(bare.model_copy(update={"text": text} if fits(text) else {}), []))

    def to_send(self) -> dict[str, Any]:
        view = {"view": self._view()} if self.message.rows else {}
        return {"content": self.message.text, "files": self._files(), "allowed_mentions": self._mentions(), **view}

    def to_edit(self) -> dict[str, Any]:
        view = self._view() if self.message.rows else None
        return {
            "content": self.message.text,
            "attachments": self._files(),
            "allowed_mentions": self._mentions(),
            "view": view,
        }

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(data), filename) for filename, data in self.files]

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in dict.fromkeys(self.message.pings)]
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)

    def _view(self) -> ui.View:
        view = ui.View(timeout=None)
        for index, row in enumerate(self.message.rows):
            if isinstance(row, Menu):
                view.add_item(_select(row, index))
                continue
            for b in row:
                style = discord.ButtonStyle[b.style]
                view.add_item(ui.Button(label=b.label, custom_id=b.action, style=style, disabled=b.disabled, row=index))
        view.stop()
        return view


class Renderer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._quick, self._slow = FairSlots(_QUICK_DRAWINGS_AT_ONCE), FairSlots(1)
        self._under_way: dict[Packed, asyncio.Task[_Drawn]] = {}

    async def render(self, message: Message, server_id: int | None) -> Rendered:
        """A picture that cannot be drawn does not hold back its words."""
        files, seconds = [], 0.0
        for attachment in message.attachments:
            try:
                file, cost = await self._draw_once(Packed.of(attachment), server_id)
            except Exception as error:
                incidents.report(error)
            else:
                files.append(file)
                seconds += cost
        return Rendered(message.unattached() if message.attachments and not files else message, files, seconds)

    async def _draw_once(self, picture: Packed, server_id: int | None) -> _Drawn:
        """A private reply and the public message that goes with it often show the same."""
        if picture not in self._under_way:
            self._under_way[picture] = asyncio.create_task(self._draw(picture, server_id))
            self._under_way[picture].add_done_callback(partial(self._forget, picture))
        return await asyncio.shield(self._under_way[picture])

    async def _draw(self, picture: Packed, server_id: int | None) -> _Drawn:
        async with (self._slow if picture.kind.slow else self._quick).slot(server_id):
            return await self._app.drawing_worker.call(partial(draw, picture, self._app.config.database))

    def _forget(self, picture: Packed, drawing: asyncio.Task[_Drawn]) -> None:
        del self._under_way[picture]
        if not drawing.cancelled():
            drawing.exception()  # or, with nobody left waiting, asyncio would log its text, which may hold secrets

    async def text(self, server_id: int | None) -> Text:
        return await self._app.run_brief(lambda tx: tx.public_text(server_id))


def modal(form: Form, opening: int) -> ui.Modal:
    """Phones fill a form with what was last typed in one of the same id, so each opening adds a mark of its own."""
    dialog = ui.Modal(title=form.title, custom_id=f"{form.action}{OPENING}{opening % 16**8:x}"[:_LONGEST_ID])
    for blank in form.blanks:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=blank.name,
            default=blank.value or None,
            placeholder=blank.hint or None,
            style=discord.TextStyle.paragraph if blank.long else discord.TextStyle.short,
            required=blank.required,
            max_length=blank.limit,
        )
        dialog.add_item(ui.Label(text=blank.label, component=box))
    dialog.stop()
    return dialog


def _select(menu: Menu, row: int) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(
            label=option.label, value=option.value, description=option.description, default=option.selected
        )
        for option in menu.options
    ]
    return ui.Select(
        custom_id=menu.action,
        placeholder=menu.placeholder,
        options=options,
        min_values=menu.fewest,
        max_values=min(menu.most, len(options)),
        required=menu.fewest > 0,
        row=row,
    )
