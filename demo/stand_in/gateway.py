"""The websocket by which the bot hears what people do."""

import json
from contextlib import suppress

from aiohttp import web

from demo.stand_in.chat import Chat
from demo.stand_in.records import SERVER, Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, chat: Chat) -> None:
        self.socket: web.WebSocketResponse | None = None
        self.silent = False
        """As a connection that has died without closing: nothing gets through."""
        self._chat = chat
        self._sequence = 0

    @property
    def url(self) -> str:
        return self._chat.url.replace("http", "ws")

    async def dispatch(self, event: str, data: Json) -> None:
        """Lost if the bot is not connected."""
        self._sequence += 1
        if self.socket is not None and not self.socket.closed and not self.silent:
            with suppress(ConnectionError):
                await self.socket.send_json({"op": _DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            operation = json.loads(frame.data)["op"] if frame.type is web.WSMsgType.TEXT else None
            if operation == _HEARTBEAT and not self.silent:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif operation == _IDENTIFY:
                self.socket = socket
                await self._begin_session()
            elif operation == _RESUME:
                self.socket = socket
                await self.dispatch("RESUMED", {})
        return socket

    async def _begin_session(self) -> None:
        session = {"session_id": "session", "shard": [0, 1], "resume_gateway_url": self.url}
        servers = [{"id": str(SERVER), "unavailable": True}]
        await self.dispatch("READY", session | {"user": self._chat.bot.as_user(), "guilds": servers})
        await self.dispatch("GUILD_CREATE", self._chat.server_as_json())
