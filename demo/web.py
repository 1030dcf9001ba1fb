"""The page's server: its files, a websocket that keeps it up to date, and one address for all that a member does."""

import asyncio
import mimetypes
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from demo.actions import Action, Actions
from demo.scenarios import Game, Scenarios
from demo.session import ANA, Session
from demo.stand_in.interactions import MAX_UPLOAD
from demo.stand_in.records import Channel, Member, Message
from demo.views import Views, picture_size
from presentation.pictures import font
from rules.refusals import Refusal

PAGE = Path(__file__).parent / "page"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, session: Session, first_game: Game) -> None:
        self._session, self._chat, self._first_game = session, session.chat, first_game
        self._scenarios = Scenarios(session)
        self._views = Views(session, self._scenarios)
        self._actions = Actions(session, self._scenarios)
        self._files = {file.name: file.read_text(encoding="utf-8") for file in PAGE.iterdir()}

    def application(self) -> web.Application:
        app = web.Application(client_max_size=2 * MAX_UPLOAD, middlewares=[_with_headers])
        app.router.add_get("/start", self._start)
        app.router.add_get("/view", self._view)
        app.router.add_post("/act", self._act)
        app.router.add_get(r"/files/{id:\d+}", self._download)
        app.router.add_get("/fonts/{weight:regular|bold}", _font)
        app.router.add_get("/{name:[a-z.]*}", self._page_file)
        return app

    async def _page_file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        return web.Response(text=self._files[name], content_type=_TYPES[Path(name).suffix])

    async def _start(self, request: web.Request) -> web.Response:
        """The first game begins only now, so that its clock does not run while nobody is looking."""
        t, is_first_visit = self._session.t, not self._scenarios.opened
        channel = await asyncio.shield(self._scenarios.open(self._first_game))
        words = {name: t(name) for text in self._files.values() for name in re.findall(r"\bpage-[a-z-]+", text)}
        notice = t(f"demo-welcome-{self._first_game}") if is_first_visit else None
        place = {"member": str(ANA), "channel": str(channel.id)}
        return web.json_response({"language": t.language, "words": words, "notice": notice, **place})

    async def _view(self, request: web.Request) -> web.WebSocketResponse:
        member, channel = self._place(request.query.get("member", ""), request.query.get("channel", ""))
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        updating = asyncio.create_task(self._keep_up_to_date(socket, member, channel))
        try:
            await socket.receive()  # the page says nothing, so this returns as it closes
        finally:
            updating.cancel()
        return socket

    async def _keep_up_to_date(self, socket: web.WebSocketResponse, member: Member, channel: Channel) -> None:
        changed, since = asyncio.Event(), 0

        def notice(message: Message | None = None) -> None:
            changed.set()

        self._chat.listeners.append(notice)
        self._actions.listeners.append(notice)
        try:
            with suppress(ConnectionError):
                while True:
                    view = self._views.show(member, channel, since)
                    since = view["revision"]
                    await socket.send_json(view)
                    await changed.wait()
                    changed.clear()
        finally:
            self._chat.listeners.remove(notice)
            self._actions.listeners.remove(notice)

    async def _act(self, request: web.Request) -> web.Response:
        try:
            action = Action.model_validate_json(await request.read())
        except ValueError:
            raise web.HTTPBadRequest from None
        try:
            outcome = await asyncio.shield(self._actions.do(action, *self._place(action.member, action.channel)))
        except Refusal as refusal:
            outcome = {"error": self._session.t.refusal(refusal)}
        return web.json_response(outcome)

    async def _download(self, request: web.Request) -> web.Response:
        file = self._chat.files.get(int(request.match_info["id"]))
        if file is None:
            raise web.HTTPNotFound
        if picture_size(file):
            return web.Response(body=file.data, content_type=mimetypes.guess_type(file.name)[0])
        disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"}
        return web.Response(body=file.data, content_type="application/octet-stream", headers=disposition)

    def _place(self, member_id: str, channel_id: str) -> tuple[Member, Channel]:
        """Someone else's DMs become the member's own, and what an earlier run's page remembers, the first game."""
        member = next((one for one in self._chat.members.values() if str(one.id) == member_id), self._chat.member(ANA))
        channel = next((one for one in self._chat.channels.values() if str(one.id) == channel_id), None)
        channel = channel or self._scenarios.opened.get(self._first_game)
        return member, channel if channel and not channel.recipient else self._chat.dms_of(member.id)


async def _font(request: web.Request) -> web.FileResponse:
    """The typeface of the bot's pictures."""
    return web.FileResponse(str(font(16, bold=request.match_info["weight"] == "bold").path))


@web.middleware
async def _with_headers(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response
