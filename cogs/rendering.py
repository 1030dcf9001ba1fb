"""Messages and forms, as discord.py wants them.

Views and modals are stopped before they are sent, so discord.py keeps none in memory. Every press is routed by its id
instead, which is why buttons and half-filled forms outlive a restart.
"""

import asyncio
import gzip
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from presentation.messages import Attachment, Form, Menu, Message
from services import incidents

MAX_FILE = 10 * 2**20

# More threads than cores would only take turns, and starve the event loop of the interpreter lock.
_DRAWING = ThreadPoolExecutor(max_workers=2, thread_name_prefix="drawing")
_SLOW_DRAWING = ThreadPoolExecutor(max_workers=1, thread_name_prefix="slow-drawing")


@dataclass(frozen=True)
class Rendered:
    message: Message
    files: list[tuple[str, bytes]]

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


async def render(message: Message) -> Rendered:
    """Drawing happens off the event loop, and a picture that cannot be drawn does not hold back its words."""
    files = []
    for attachment in message.attachments:
        threads = _SLOW_DRAWING if attachment.slow else _DRAWING
        try:
            files.append(await asyncio.get_running_loop().run_in_executor(threads, _file, attachment))
        except Exception as error:
            incidents.report(error)
    return Rendered(message, files)


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=form.title, custom_id=form.action)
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


def _file(attachment: Attachment) -> tuple[str, bytes]:
    """Compressed if it must be, because Discord refuses the whole message for one file that is too large."""
    name, data = attachment.filename, attachment.render()
    if len(data) > MAX_FILE:
        name, data = f"{name}.gz", gzip.compress(data)
    if len(data) > MAX_FILE:
        raise OverflowError(name)
    return name, data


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
