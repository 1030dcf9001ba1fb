"""simcord is made for tests. This fits it for a person at a browser, using internals of its pinned version."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import simcord
from simcord import Env, interactions
from simcord.preview import Preview, _media, _server

from cogs.client import Comisario
from services.transaction import Transaction

_SECONDS_FOR_A_STEP = 60
_SCROLLING = {
    'policy === "target") return;': 'policy !== "anchor") return;',
    'policy !== "target") state': 'policy === "anchor") state',
    "scrollIntent = snapshot.targetId": 'scrollIntent = hasNewTail ? { policy: "bottom" } : snapshot.targetId',
}
"""As shipped, the page stops at what the player wrote, and leaves the bot's answer out of sight."""


@asynccontextmanager
async def simulated(bot: Comisario, locale: str) -> AsyncIterator[Env]:
    in_english, as_shipped = interactions.base_payload, _server.PreviewServer._static

    def localised(*args: Any, **kwargs: Any) -> Any:
        """Simulated users have no language of their own."""
        record, payload = in_english(*args, **kwargs)
        return record, payload | {"locale": locale}

    async def following_the_chat(server: Any, request: Any) -> Any:
        response = await as_shipped(server, request)
        if request.path.endswith("/timeline.js"):
            for shipped, ours in _SCROLLING.items():
                response.text = response.text.replace(shipped, ours)
        return response

    async def decoded_at_once(worker: Any, key: str, picture: bytes, moment: float | None) -> _media.MediaInfo:
        """The pictures are the bot's own, so they need not wait a second each for a process of their own."""
        return await asyncio.to_thread(_media._process_media, picture, moment)

    with (
        patch.object(interactions, "base_payload", localised),
        patch.object(_server.PreviewServer, "_static", following_the_chat),
        patch.object(_media.MediaWorker, "_decode", decoded_at_once),
    ):
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=_SECONDS_FOR_A_STEP) as env:
                env.backend.bot_user.name = "Comisario"
                _set_clock(env)
                yield env
        finally:
            await bot.app.database.close()


async def keep_up_to_date(preview: Preview, bot: Comisario) -> None:
    """Until the page is closed. It redraws only after the player acts, and redrawing it for nothing loses clicks."""
    env, posted_by_a_timer = preview.env, asyncio.Event()

    def notice(tx: Transaction) -> None:
        if tx.outgoing and env._operation_task is None:
            posted_by_a_timer.set()

    bot.app.after_commit.append(notice)
    closed = asyncio.ensure_future(preview.wait_closed())
    while not (await asyncio.wait([closed], timeout=0.5))[0]:
        if env._operation_task is None:
            preview.capture_time = _set_clock(env)
            if posted_by_a_timer.is_set():
                posted_by_a_timer.clear()
                await preview.refresh()


def _set_clock(env: Env) -> datetime:
    """The simulated server's clock stands still by itself, while the bot's deadlines are in real time."""
    now = datetime.now(UTC)
    env.backend.clock._epoch += now - env.now()
    return now
