"""Keeps a process that plays against the stand-in from ever reaching Discord, or anything else off its machine."""

import ipaddress
import sys
from typing import Any

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname")
_SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def use_stand_in(url: str) -> None:
    """For the rest of the process's life. discord.py falls back on its default gateway when a session is lost."""
    Route.BASE = url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws")
    sys.addaudithook(refuse_other_hosts)


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook: Python calls it before each look-up and connection, whichever library makes them."""
    if event in _LOOK_UPS:
        host = arguments[0]
    elif event in _SENDS and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not _is_loopback(host):
        raise PermissionError(f"{host} is not on this machine")


def _is_loopback(host: str | None) -> bool:
    try:
        return host in (None, "localhost") or ipaddress.ip_address(str(host)).is_loopback
    except ValueError:
        return False
