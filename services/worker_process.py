"""A worker's own side: jobs come in on standard input, and results go out on standard output."""

import gc
import importlib
import logging
import os
import pickle
import signal
import struct
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, BinaryIO, NoReturn, TypeVar

from presentation.text import load_catalogues
from services import incidents

T = TypeVar("T")

HEADER = struct.Struct("!qQ")
"""A job's number, and the size of the pickle that follows."""
READY, LOG = 0, -1
THREADS = 8
"""More than all of a worker's `FairSlots` together."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""More than a step holds at once. At Python's 700, what it is about to free is walked again and again.

Not for the bot's process, where each picture that discord.py has sent is freed only by a collection.
"""
_SECONDS_BETWEEN_THREADS = 0.0002
"""A thread that reads the database asks for the interpreter at every row, and by default would wait 5 ms each time."""


def frame(number: int, content: object) -> bytes:
    data = pickle.dumps(content, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(number, len(data)) + data


def timed(job: Callable[[], T]) -> tuple[T, float]:
    began = time.thread_time()
    return job(), time.thread_time() - began


def prepare_process() -> None:
    """The bot's or a worker's, ahead of the first player, so that they are answered as quickly as the rest."""
    load_catalogues()
    gc.collect()
    gc.freeze()  # or each full collection would stop every job to walk all that has just been loaded
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)


def main(modules: Sequence[str]) -> NoReturn:
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    serve(sys.stdin.buffer, results, modules)


def serve(jobs: BinaryIO, results: BinaryIO, modules: Sequence[str]) -> NoReturn:
    """Until the pipe closes, as it does however the bot ends."""
    for number in (signal.SIGINT, signal.SIGTERM):  # these reach the whole group, and the bot has steps to finish
        signal.signal(number, signal.SIG_IGN)
    sys.addaudithook(_refuse_sockets)
    pipe, threads = _Pipe(results), ThreadPoolExecutor(THREADS)
    incidents.log.handlers, incidents.log.propagate = [pipe], False
    threads.submit(pipe.run, READY, lambda: load_modules(modules))
    while len(header := jobs.read(HEADER.size)) == HEADER.size:
        job, size = HEADER.unpack(header)
        threads.submit(pipe.run, job, _unpickling(jobs.read(size)))
    os._exit(0)


class _Pipe(logging.Handler):
    def __init__(self, results: BinaryIO) -> None:
        super().__init__()
        self._results, self._writing = results, threading.Lock()

    def run(self, number: int, job: Callable[[], object]) -> None:
        try:
            data = frame(number, timed(job))
        except BaseException as error:
            data = frame(number, incidents.portable(error))
        self._write(data)

    def emit(self, record: logging.LogRecord) -> None:
        self._write(frame(LOG, (record.levelno, record.getMessage())))

    def _write(self, data: bytes) -> None:
        with self._writing:
            self._results.write(data)
            self._results.flush()


def _unpickling(data: bytes) -> Callable[[], object]:
    return lambda: pickle.loads(data)()


def load_modules(modules: Sequence[str]) -> None:
    gc.disable()
    for module in modules:
        importlib.import_module(module)
    prepare_process()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


def _refuse_sockets(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname"):
        raise PermissionError("a worker has no use for the network")
