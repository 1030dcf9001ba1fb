"""The real process, over real sockets, against the stand-in."""

import signal

import pytest

from demo.stand_in import Refused
from tests.process.host import Host, answered, hosting, until

ANA, CHANNEL = 10, 100


@pytest.fixture
async def host(tmp_path):
    async with hosting(tmp_path) as host:
        yield host


async def test_a_wrong_token_gives_one_clear_line(host):
    host.folder.joinpath("config.toml").write_text("worker_processes = false")
    await host.start(token="wrong")
    assert await host.ended() == 1
    (line,) = host.log
    assert "Discord rejected the token" in line


async def test_a_bot_rides_out_discords_bad_moments_and_stops_cleanly(host):
    await host.start()
    assert "scope=bot+applications.commands&permissions=309237746688" in host.log[0]

    second = Host(host.discord, host.folder)
    await second.start()
    assert await second.ended() == 1
    assert "already running" in second.log[0]

    failures = [429, 502]

    def fail_to_send(request, body):
        if failures and request.path.endswith("/messages"):
            raise Refused(failures.pop(0))

    host.discord.rest.checks.append(fail_to_send)
    await answered(await host.discord.slash(ANA, CHANNEL, "race new"))
    await host.delivered()
    assert (failures, len(host.discord.history(CHANNEL))) == ([], 1)

    dropped = host.discord.gateway.socket
    await dropped.close(code=4000)
    await until(lambda: host.discord.gateway.socket is not dropped)
    assert "English" in (await answered(await host.discord.slash(ANA, CHANNEL, "settings"))).text

    host.process.send_signal(signal.SIGTERM)
    assert await host.ended() == 0
    assert not [line for line in host.log if "Incident" in line]
    assert not host.database.with_name("comisario.db-wal").exists()
