import ipaddress
import socket

import pytest


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test may reach Discord, or anything else off this machine."""
    look_up = socket.getaddrinfo

    def local_only(host, *args, **kwargs):
        assert host in (None, "localhost") or ipaddress.ip_address(host).is_loopback, f"{host} is off limits"
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", local_only)


@pytest.fixture
async def sim(tmp_path):
    from tests.simulator import simulate  # here, so that tests of the rules alone need not load Discord

    async with simulate(tmp_path / "club.db") as simulator:
        yield simulator
