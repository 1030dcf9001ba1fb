"""A real worker process, started as the bot starts it."""

import asyncio
import socket
import sys
from functools import partial

import pytest

from rules.reading import check_size
from rules.refusals import Refusal
from services.incidents import Crash
from services.workers import ProcessWorker
from tests.process.host import PATIENCE, ROOT

_PARENT = """
import asyncio, functools, time
from services.workers import ProcessWorker

async def main():
    await (worker := ProcessWorker([])).start()
    asyncio.get_running_loop().call_later(0.1, lambda: print("busy", flush=True))
    await worker.call(functools.partial(time.sleep, 600))

asyncio.run(main())
"""


async def test_a_worker_returns_results_and_refusals_but_no_errors_text_and_has_no_network():
    await (worker := ProcessWorker([])).start()
    try:
        assert (await worker.call(partial(pow, 2, 5)))[0] == 32
        with pytest.raises(Refusal) as refused:
            await worker.call(partial(check_size, 5000, 2000))
        assert (refused.value.rule, refused.value.facts) == ("file-too-large", {"limit": 2})
        with pytest.raises(Crash, match="ValueError") as crash:
            await worker.call(partial(int, "attack France"))
        assert "France" not in str(crash.value)
        with pytest.raises(Crash, match="PermissionError"):
            await worker.call(socket.socket)
    finally:
        await worker.stop()


async def test_a_busy_worker_ends_when_the_bot_is_killed():
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", _PARENT, cwd=ROOT, **pipes)
    assert await parent.stdout.readline() == b"busy\n"
    parent.kill()
    assert await asyncio.wait_for(parent.stderr.read(), PATIENCE) == b""  # the worker holds this pipe open too
    await parent.wait()
