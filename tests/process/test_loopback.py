"""No process that plays against the stand-in can address anything else.

The guard is shown only the audit events that such an attempt would raise, so none is made even if it is broken.
"""

import subprocess
import sys

import pytest

from tests.process.host import ROOT, hosting, until

ELSEWHERE = [
    ("socket.getaddrinfo", "chat.invalid", 443, 0, 0, 0),
    ("socket.gethostbyname", "127.0.0.1.invalid"),
    ("socket.connect", None, ("192.0.2.1", 443)),
    ("socket.connect", None, ("2001:db8::1", 443, 0, 0)),
    ("socket.sendto", None, ("192.0.2.1", 53)),
]


@pytest.mark.parametrize("event", ELSEWHERE)
def test_the_tests_own_process_is_guarded(event):
    with pytest.raises(PermissionError, match="not on this machine"):
        sys.audit(*event)


def test_using_the_stand_in_pins_both_addresses_and_guards_the_process():
    script = f"""
import sys, discord
from demo.stand_in.loopback import use_stand_in
use_stand_in("http://127.0.0.1:9")
print(discord.http.Route.BASE, discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY)
for event in {ELSEWHERE}:
    try:
        sys.audit(*event)
    except PermissionError:
        print("refused")
"""
    said = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert said.split() == ["http://127.0.0.1:9", "ws://127.0.0.1:9", *["refused"] * len(ELSEWHERE)]


async def test_a_bot_that_loses_its_session_comes_back_to_the_stand_in(tmp_path):
    async with hosting(tmp_path) as host:
        await host.start()
        lost = host.discord.gateway.socket
        await lost.send_json({"op": 9, "d": False})
        await until(lambda: host.discord.gateway.socket is not lost)
        assert not [line for line in host.log if "not on this machine" in line]
