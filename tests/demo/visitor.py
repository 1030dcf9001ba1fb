"""Someone on the demo's page, without the browser: the same requests, and the same view in return."""

import html
import re
from contextlib import asynccontextmanager
from unittest.mock import patch

import aiohttp
from discord.gateway import DiscordWebSocket
from discord.http import Route

import bot
from demo.session import running
from demo.stand_in.serving import serving
from demo.web import Site
from presentation.text import Text
from tests.process.host import until


class Visitor:
    def __init__(self, http, session, start):
        self.http, self.session, self.words = http, session, start["words"]
        self.place = {"member": start["member"], "channel": start["channel"]}

    async def act(self, kind, **action):
        outcome = await (await self.http.post("/act", json={"kind": kind, **self.place, **action})).json()
        await self.session.delivered()
        self.place |= outcome.get("go", {})
        return outcome

    async def write(self, text, **action):
        """Returns once the bot has answered, if it is a command or a DM."""
        outcome = await self.act("write", text=text, **action)
        channel = self.session.chat.channels[int(self.place["channel"])]
        if channel.recipient:
            await until(lambda: next(reversed(channel.messages.values())).author is self.session.chat.bot)
            await self.session.delivered()
        return outcome

    async def view(self):
        async with self.http.ws_connect("/view", params=self.place) as socket:
            return await socket.receive_json()

    async def last(self):
        return (await self.view())["messages"][-1]

    async def read(self):
        """The whole chat as plain text."""
        return "\n".join(text_of(message) for message in (await self.view())["messages"])

    async def tap(self, label, chosen=None):
        """The latest button or menu whose label starts so."""
        for message in reversed((await self.view())["messages"]):
            for control in (control for row in message["rows"] for control in row):
                if (control.get("label") or control["placeholder"]).startswith(label):
                    return await self.act("tap", subject=message["id"], text=control["custom_id"], chosen=chosen)
        raise LookupError(label)

    async def go(self, *, member=None, channel=None):
        view = await self.view()
        if member:
            self.place["member"] = next(one["id"] for one in view["members"] if one["label"].startswith(member))
        if channel:
            self.place["channel"] = next(one["id"] for one in view["channels"] if one["name"] == channel)


def text_of(message):
    return html.unescape(re.sub(r"<[^>]+>", "", message["html"]))


@asynccontextmanager
async def visiting(folder, game="race", language="en"):
    config = bot.Config(
        database=folder / "demo.db",
        language=language,
        backups_kept=0,
        requests_per_minute=10**6,
        worker_processes=False,
    )
    with (
        patch.object(Route, "BASE", Route.BASE),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY),
        patch("services.transaction.new_seed", lambda: "demo"),
    ):
        async with (
            running(bot.create_bot(config), Text(language, markdown=False)) as session,
            serving(Site(session, game).application()) as url,
            aiohttp.ClientSession(url) as http,
        ):
            yield Visitor(http, session, await (await http.get("/start")).json())
