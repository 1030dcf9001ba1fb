"""Serving on loopback, to this machine's own programs and to no other site's page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

_OWN_NAMES = ("127.0.0.1", "localhost")


@asynccontextmanager
async def serving(app: web.Application, port: int = 0) -> AsyncIterator[str]:
    """Gives the address. Port 0 is any that is free."""
    app.middlewares.insert(0, _refuse_other_origins)
    runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@web.middleware
async def _refuse_other_origins(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The host is checked too, because another site can point a name of its own at loopback."""
    own_origin = f"http://{request.host}"
    embedded_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if (
        request.host.partition(":")[0] not in _OWN_NAMES
        or request.headers.get("Origin", own_origin) != own_origin
        or embedded_elsewhere
    ):
        raise web.HTTPForbidden
    return await handler(request)
