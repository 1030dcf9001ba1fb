"""As much of Discord's HTTP API and gateway as the bot uses, on loopback, so that a real process can be killed."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord
from aiohttp import web

from tests.limits import check_message

TOKEN = "stand-in"
BOT = 1
SERVER = 2
DM = 10**6
"""A user's DM channel has their id plus this."""
_EPHEMERAL = 64
_ALL = str(discord.Permissions.all().value)


@dataclass
class Exchange:
    """One interaction, and what the bot has answered so far."""

    channel: int
    tapped: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    seconds: float | None = None
    """Until the first response that was more than a deferral."""
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    replies: list = field(default_factory=list)

    @property
    def text(self):
        return "\n".join(reply["content"] for reply in self.replies)

    def answer(self, reply=None):
        self.seconds = self.seconds or time.perf_counter() - self.sent_at
        self.replies += [reply] if reply else []
        self.acknowledged.set()


class StandIn:
    def __init__(self):
        self.url = ""
        self.channels = defaultdict(dict)
        """Messages by channel and id."""
        self.failures = []
        """Statuses with which the next sends to a channel are answered."""
        self.on_message = lambda message: None
        """Called with each message that the bot sends or edits."""
        self.socket = None
        self._exchanges = {}
        self._nonces = {}
        self._last_id = self._sequence = 0

    def history(self, channel):
        return [message for message in self.channels[channel].values() if message["author"]["bot"]]

    async def slash(self, user, channel, command, **options):
        root, *subcommands = command.split()
        kinds = {str: 3, int: 4}
        nested = [{"name": name, "type": kinds[type(value)], "value": value} for name, value in options.items()]
        for name in subcommands:
            nested = [{"name": name, "type": 1, "options": nested}]
        return await self._interact(2, user, channel, {"id": "3", "name": root, "type": 1, "options": nested})

    async def tap(self, user, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(3, user, int(message["channel_id"]), data, message)

    async def dm(self, user, text):
        """As on Discord, it stays in the channel's history and is not replayed to a bot that was down."""
        message = self._store(user + DM, {"content": text}, user)
        await self._dispatch("MESSAGE_CREATE", message)
        return message

    async def _interact(self, kind, user, channel, data, tapped=None):
        token = self._new_id()
        exchange = self._exchanges[token] = Exchange(channel, tapped)
        member = {"user": _user(user), "roles": [], "flags": 0, "permissions": _ALL}
        place = {"user": _user(user), "channel": _dm_channel(user)}
        if channel < DM:
            text_channel = {"id": str(channel), "type": 0, "name": "games", "position": 0}
            place = {"guild_id": str(SERVER), "member": member, "channel": text_channel}
        payload = {"id": token, "token": token, "type": kind, "data": data, "version": 1, "application_id": str(BOT)}
        payload |= {"attachment_size_limit": 10 * 2**20, "app_permissions": _ALL, "locale": "en-US", **place}
        await self._dispatch("INTERACTION_CREATE", payload | ({"message": tapped} if tapped else {}))
        return exchange

    async def _dispatch(self, event, data):
        self._sequence += 1
        if self.socket is not None and not self.socket.closed:
            try:
                await self.socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})
            except ConnectionError:
                self.socket = None

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            operation = json.loads(frame.data)["op"] if frame.type is web.WSMsgType.TEXT else None
            if operation == 1:
                await socket.send_json({"op": 11})
            elif operation in (2, 6):
                self.socket = socket
                ready = {"user": _user(BOT), "guilds": [], "session_id": "s", "shard": [0, 1]}
                ready["resume_gateway_url"] = self.url.replace("http", "ws")
                await self._dispatch("READY" if operation == 2 else "RESUMED", ready)
        return socket

    async def _api(self, request):
        body = await _body(request)
        match request.method, request.path.strip("/").split("/"):
            case "POST", ["interactions", _, token, "callback"]:
                return _json(self._respond(token, body))
            case "POST", ["webhooks", _, token]:
                return _json(self._reply(self._exchanges[token], body))
            case "PATCH", ["webhooks", _, token, "messages", _]:
                return _json(self._update(self._exchanges[token], body))
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            case method, ["channels", channel, "messages", *message]:
                return self._messages(method, int(channel), message, body, request.query)
            case _, path:
                return _json(self._about("/".join(path), body))

    def _about(self, path, body):
        match path:
            case "users/@me":
                return _user(BOT)
            case "users/@me/channels":
                return _dm_channel(int(body["recipient_id"]))
            case "oauth2/applications/@me":
                blanks = dict.fromkeys(("description", "icon", "bot_public", "bot_require_code_grant", "verify_key"))
                return {"id": str(BOT), "name": "Comisario", "owner": _user(BOT), **blanks}
            case "gateway/bot":
                return {"url": self.url.replace("http", "ws"), "shards": 1, "session_start_limit": {}}
        assert path == f"applications/{BOT}/commands", path
        return []

    def _messages(self, method, channel, message, body, query):
        if method == "GET":
            earlier = [m for m in self.channels[channel].values() if int(m["id"]) < int(query.get("before", 2**63))]
            return _json(earlier[::-1][: int(query["limit"])])
        if self.failures:
            return _json({"message": "Try later", "retry_after": 0.05, "code": 0}, self.failures.pop(0))
        if method == "PATCH":
            return _json(self._edit(self.channels[channel][message[0]], body))
        if body["nonce"] not in self._nonces:
            self._nonces[body["nonce"]] = self._store(channel, body)
        return _json(self._nonces[body["nonce"]])

    def _respond(self, token, body):
        exchange = self._exchanges[token]
        if body["type"] == 4:
            self._reply(exchange, body["data"])
        elif body["type"] == 7:
            self._update(exchange, body["data"])
        elif body["type"] != 5:
            exchange.answer()
        return {"interaction": {"id": token, "type": body["type"]}}

    def _reply(self, exchange, body):
        reply = self._store(exchange.channel, body)
        exchange.answer(reply)
        return reply

    def _update(self, exchange, body):
        exchange.answer()
        return self._edit(exchange.tapped, body)

    def _store(self, channel, body, author=BOT):
        message = {"id": self._new_id(), "channel_id": str(channel), "author": _user(author), "type": 0}
        message |= {"content": "", "components": [], "flags": body.get("flags", 0), "edited_timestamp": None}
        message |= {key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")}
        if not message["flags"] & _EPHEMERAL:
            self.channels[channel][message["id"]] = message
        return self._edit(message, body) if author == BOT else _changed(message, body)

    def _edit(self, message, body):
        check_message(body)
        self.on_message(_changed(message, body))
        return message

    def _new_id(self):
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(datetime.now(UTC)))
        return str(self._last_id)


@asynccontextmanager
async def stand_in():
    discord_api = StandIn()
    app = web.Application(client_max_size=10 * 2**20)
    app.router.add_get("/", discord_api._gateway)
    app.router.add_route("*", "/{path:.+}", discord_api._api)
    runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord_api.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord_api
    finally:
        await runner.cleanup()


def buttons(message):
    """A message's live buttons, as label: custom id."""
    items = [item for row in message["components"] for item in row["components"]]
    return {item["label"]: item["custom_id"] for item in items if "label" in item and not item.get("disabled")}


def _changed(message, body):
    message.update({key: body[key] for key in ("content", "components") if body.get(key) is not None})
    return message


def _user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT,
    }


def _dm_channel(user_id):
    return {"id": str(user_id + DM), "type": 1, "recipients": [_user(user_id)]}


async def _body(request):
    if request.content_type.startswith("multipart"):
        parts = await request.multipart()
        return json.loads(await (await parts.next()).text())
    return await request.json() if request.can_read_body else None


def _json(data, status=200):
    """discord.py parses a body only with exactly this content type, and retries a 429 only if it came through `Via`."""
    return web.Response(body=json.dumps(data), status=status, headers={"Content-Type": "application/json", "Via": "1"})
