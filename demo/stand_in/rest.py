"""The HTTP API: the routes that the bot calls, answered as Discord's documentation says."""

import json
from collections.abc import Callable, Mapping, Sequence

from aiohttp import web
from discord import InteractionResponseType

from demo.stand_in.chat import Chat, Upload
from demo.stand_in.gateway import Gateway
from demo.stand_in.interactions import Interaction
from demo.stand_in.records import BOT, Channel, Json, Message

TOKEN = "stand-in"


class Refused(Exception):
    """An HTTP status, with one of Discord's error codes."""

    def __init__(self, status: int, code: int = 0) -> None:
        self.status, self.code = status, code


class Rest:
    def __init__(self, chat: Chat, gateway: Gateway, interactions: Mapping[int, Interaction]) -> None:
        self.checks: list[Callable[[web.Request, Json], None]] = []
        """Each sees every request and its body first, and may raise `Refused`."""
        self._chat, self._gateway, self._interactions = chat, gateway, interactions
        self._sent: dict[str, Message] = {}
        """By nonce."""

    async def serve(self, request: web.Request) -> web.Response:
        body, uploads = await _read(request)
        try:
            for check in self.checks:
                check(request, body)
            return _json(await self._route(request, body, uploads))
        except Refused as refusal:
            return _json({"code": refusal.code, "message": "Refused", "retry_after": 0.05}, refusal.status)

    async def download(self, request: web.Request) -> web.Response:
        file = self._chat.files.get(int(request.match_info["id"]))
        return web.Response(body=file.data) if file else web.Response(status=404)

    async def _route(self, request: web.Request, body: Json, uploads: Sequence[Upload]) -> object:
        match request.method, request.path.strip("/").split("/"):
            case "POST", ["interactions", _, token, "callback"]:
                return self._respond(self._interactions[int(token)], body, uploads)
            case "POST", ["webhooks", _, token]:
                return self._interactions[int(token)].follow_up(body, uploads).as_json()
            case "PATCH", ["webhooks", _, token, "messages", "@original"]:
                return self._interactions[int(token)].edit_original(body, uploads).as_json()
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401)
            case _, ["channels", channel, *rest]:
                return await self._in_channel(request, self._chat.channel(int(channel)), rest, body, uploads)
            case _, path:
                return self._about(path, body)

    def _respond(self, interaction: Interaction, body: Json, uploads: Sequence[Upload]) -> Json:
        if interaction.acknowledged:
            raise Refused(400, 40060)
        interaction.respond(InteractionResponseType(body["type"]), body.get("data") or {}, uploads)
        return {"interaction": {"id": str(interaction.id), "type": body["type"]}}

    def _about(self, path: list[str], body: Json) -> object:
        chat = self._chat
        match path:
            case ["users", "@me"]:
                return chat.bot.as_user()
            case ["users", "@me", "channels"]:
                return chat.dms_of(int(body["recipient_id"])).as_json()
            case ["guilds", _, "members", member]:
                return chat.member(int(member)).as_member()
            case ["oauth2", "applications", "@me"]:
                blanks = dict.fromkeys(("description", "icon", "bot_public", "bot_require_code_grant", "verify_key"))
                return {"id": str(BOT), "name": chat.bot.name, "owner": chat.bot.as_user(), **blanks}
            case ["gateway", "bot"]:
                return {"url": self._gateway.url, "shards": 1, "session_start_limit": {}}
            case ["applications", _, "commands"]:
                chat.commands = body["items"]
                return []
        raise Refused(404)

    async def _in_channel(
        self, request: web.Request, channel: Channel, path: list[str], body: Json, uploads: Sequence[Upload]
    ) -> object:
        match request.method, path:
            case "GET", []:
                return channel.as_json()
            case "GET", ["messages"]:
                before = int(request.query.get("before", 2**63))
                earlier = [m for m in reversed(channel.messages.values()) if m.id < before and not m.only_for]
                return [message.as_json() for message in earlier[: int(request.query["limit"])]]
            case "POST", ["messages"]:
                return self._send(channel, body, uploads).as_json()
            case "PATCH", ["messages", message]:
                if int(message) not in channel.messages:
                    raise Refused(404, 10008)
                return self._chat.write(channel.messages[int(message)], body, uploads).as_json()
            case "POST", [*from_message, "threads"]:
                thread = self._chat.add_channel(body["name"], channel, int(from_message[1]) if from_message else None)
                await self._gateway.dispatch("THREAD_CREATE", thread.as_json())
                return thread.as_json()
        raise Refused(404)

    def _send(self, channel: Channel, body: Json, uploads: Sequence[Upload]) -> Message:
        nonce = body["nonce"]
        if nonce not in self._sent:
            self._sent[nonce] = self._chat.write(self._chat.new_message(channel), body, uploads)
        return self._sent[nonce]


async def _read(request: web.Request) -> tuple[Json, list[Upload]]:
    """The body and its files. A body that is a list comes back under "items"."""
    if not request.content_type.startswith("multipart"):
        body = await request.json() if request.can_read_body else {}
        return {"items": body} if isinstance(body, list) else body, []
    parts = await request.post()
    files = [part for part in parts.values() if isinstance(part, web.FileField)]
    return json.loads(str(parts["payload_json"])), [(part.filename, part.file.read()) for part in files]


def _json(data: object, status: int = 200) -> web.Response:
    """discord.py parses a body only with exactly this content type, and retries a 429 only if it came through `Via`."""
    return web.Response(body=json.dumps(data), status=status, headers={"Content-Type": "application/json", "Via": "1"})
