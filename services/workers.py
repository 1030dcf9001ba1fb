"""Where computing and drawing are done: in a process of their own, so that they never hold the event loop's GIL.

A worker runs several jobs at once, on threads, so a long job slows a short one but cannot block it. It commits nothing
and opens no socket, so it can be lost at any moment. `multiprocessing` is not used, because it would run the host's
main module again, and load Discord's libraries into every worker.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from services import worker_process
from services.worker_process import HEADER, LOG, READY, THREADS, frame, timed

T = TypeVar("T")

_ATTEMPTS = 3
_LAUNCH = f"import sys; sys.path.insert(0, sys.argv[1]); from {worker_process.__name__} import main; main(sys.argv[2:])"

log = logging.getLogger("comisario")


class Worker(Protocol):
    async def start(self) -> None: ...

    async def call(self, job: Callable[[], T]) -> tuple[T, float]:
        """Its result, and the seconds of CPU that it took."""

    async def stop(self) -> None: ...


class WorkerLost(Exception):
    """Its process ended with the job unfinished."""


class ThreadWorker:
    """In the bot's own process, for a host who is short of memory."""

    async def start(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "worker")

    async def call(self, job: Callable[[], T]) -> tuple[T, float]:
        return await asyncio.get_running_loop().run_in_executor(self._threads, timed, job)

    async def stop(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)


class ProcessWorker:
    def __init__(self, modules: Sequence[str]) -> None:
        """`modules` are imported as it starts, so that no player waits for them."""
        self.modules = list(modules)
        self.process: asyncio.subprocess.Process | None = None
        self._jobs: dict[int, asyncio.Future[Any]] = {}
        self._numbers = count(1)
        self._starting = asyncio.Lock()
        self._stopped = False

    async def start(self) -> None:
        self._stopped = False
        await self._be_running()

    async def _be_running(self) -> None:
        async with self._starting:
            if self._stopped:
                raise asyncio.CancelledError
            if self.process is None:
                self.process = await self._launch()
                ready = self._jobs[READY] = asyncio.get_running_loop().create_future()
                self._listening = asyncio.create_task(self._listen(self.process))
                await ready

    async def call(self, job: Callable[[], T]) -> tuple[T, float]:
        for _ in range(_ATTEMPTS - 1):
            with suppress(WorkerLost):
                return await self._call(job)
        return await self._call(job)

    async def stop(self) -> None:
        self._stopped = True
        async with self._starting:
            if self.process and self.process.stdin:
                self.process.stdin.close()
                await self._listening

    async def _call(self, job: Callable[[], T]) -> tuple[T, float]:
        await self._be_running()
        if self.process is None or self.process.stdin is None:
            raise WorkerLost
        number = next(self._numbers)
        self.process.stdin.write(frame(number, job))
        result = self._jobs[number] = asyncio.get_running_loop().create_future()
        return cast(tuple[T, float], await result)

    async def _launch(self) -> asyncio.subprocess.Process:
        environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _LAUNCH, str(Path(__file__).parents[1]), *self.modules),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env={"MALLOC_ARENA_MAX": "1"} | environment,  # or glibc keeps a heap for each thread
        )

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout is not None
        try:
            while True:
                number, size = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
                self._receive(number, await process.stdout.readexactly(size))
        except (asyncio.IncompleteReadError, ConnectionError):
            self.process, jobs, self._jobs = None, self._jobs, {}
            for result in jobs.values():
                if not result.done():
                    result.set_exception(WorkerLost())
            await process.wait()
            if READY not in jobs and not self._stopped:  # or one that cannot start would be started for ever
                log.warning("A worker process ended unexpectedly. Starting another; nothing is lost.")
                self._restarting = asyncio.create_task(self._restart())

    async def _restart(self) -> None:
        with suppress(WorkerLost):
            await self._be_running()

    def _receive(self, number: int, data: bytes) -> None:
        try:
            outcome = pickle.loads(data)
        except Exception as error:
            outcome = error
        if number == LOG:
            log.log(outcome[0], "%s", outcome[1])
        elif not (result := self._jobs.pop(number)).done():
            (result.set_exception if isinstance(outcome, BaseException) else result.set_result)(outcome)
