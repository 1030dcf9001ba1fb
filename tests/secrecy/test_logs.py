"""Orders reach no log and no error report, and are never echoed in a channel."""

import logging

import pytest
from pydantic import TypeAdapter

from tests.campaign.play.club import begin, text_of
from tests.secrecy.stage import bodies
from tests.simulator import said

CANARY = "Canario"
ORDERS = f"attack Britain: Montañés, Monarca, Bahama\nbuild {CANARY}: 34e/1"


def blurt(*args, **kwargs):
    """Fails as carelessly as code can: with the orders in its message, its notes and its cause."""
    try:
        TypeAdapter(int).validate_python(ORDERS)
    except ValueError as cause:
        error = RuntimeError(ORDERS)
        error.add_note(ORDERS)
        raise error from cause


@pytest.fixture
def log(caplog):
    """As much as the bot can be made to log: its own lines at any level, and its libraries' down to INFO."""
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.DEBUG, "comisario")
    return caplog


@pytest.mark.usefixtures("no_drawing")
async def test_whatever_breaks_only_an_incidents_number_comes_out(sim, log, capsys):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm(f"{ORDERS}\n{CANARY} is no order")

    async def by_form():
        return said(await war.Spain.fill(await war.Spain.slash("orders"), ORDERS))

    async def undelivered():
        sim.env.inject_error("POST", f"/channels/{war.Spain.user.dm_channel.id}/messages", status=400, message=ORDERS)
        return await war.Spain.dm(ORDERS)

    def suggesting():
        return war.master.member.autocomplete(sim.channel, "gm ship", "ship", CANARY, nation="Spain")

    for broken, attempt in (
        ("services.campaign.orders.read_orders", lambda: war.Spain.dm(ORDERS)),
        ("services.campaign.orders.read_orders", by_form),
        ("cogs.campaign_dms.decode", lambda: war.Spain.dm(file=ORDERS.encode())),
        ("cogs.campaign_dms._is_written_dm", lambda: war.Spain.dm(ORDERS)),
        ("services.gm.access.nation_named", suggesting),
        ("services.gm.access.nation_named", undelivered),
        ("services.campaign.saving.close_wait", lambda: sim.wait_until(war.deadline)),
    ):
        with pytest.MonkeyPatch.context() as monkeypatch:
            monkeypatch.setattr(broken, blurt)
            assert CANARY not in str(await attempt())
        assert sim.incidents, broken
        sim.incidents.clear()
    with pytest.raises(ExceptionGroup):  # the simulator's own note of the listener that failed
        sim.env.raise_errors()
    sim.env._errors.clear()

    assert "RuntimeError" in log.text
    everything = log.text + "".join(capsys.readouterr()) + text_of([*war.public, *war.master.dms])
    assert not any(word in everything for word in (CANARY, "Montañés"))


async def test_orders_typed_in_the_channel_are_neither_taken_nor_echoed(sim, log):
    war = await begin(sim, "Spain", "Britain")
    saved, first = war.saved(), len(sim.env.http_requests)
    for text in (ORDERS, f"{sim.bot.user.mention} {ORDERS}", f"/orders {ORDERS}"):
        await war.Spain.member.send(sim.channel, text, reply_to=war.lobby)
    assert (war.saved(), bodies(sim.env.http_requests[first:])) == (saved, [])

    assert CANARY in said(await war.Spain.fill(await war.Spain.slash("orders"), f"{ORDERS}\n{CANARY} is no order"))
    assert CANARY in said(await war.Spain.slash("shipyard", nation=CANARY))
    assert CANARY not in text_of(message for message in war.public if message.author.bot) + log.text
