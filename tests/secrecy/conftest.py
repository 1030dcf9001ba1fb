from contextlib import closing
from functools import partial

import aiosqlite
import pytest

from presentation.messages import Attachment
from tests.secrecy.stage import Stage


@pytest.fixture(autouse=True)
def sqlite_without_its_thread(monkeypatch):
    """These tests make many requests, one at a time, and waiting on a thread would be much of their cost."""

    async def at_once(connection, function, *args, **kwargs):
        return function(*args, **kwargs)

    monkeypatch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", at_once)


@pytest.fixture
def stage(sim, monkeypatch):
    with closing(Stage(sim, monkeypatch)) as stage:
        yield stage


@pytest.fixture
def no_drawing(stage, monkeypatch):
    for kind in Attachment.kinds.values():
        monkeypatch.setattr(kind, "render", lambda attachment: b"not drawn")
