"""/circuit show, add and remove."""

from pathlib import Path

from rules.race import circuits
from tests.race.play.player import open_race, play_turn
from tests.race.play.scenes import refused
from tests.simulator import said

VENDIMIA = (Path(circuits.__file__).parent / "boards" / "vendimia.toml").read_text(encoding="utf-8")


def add(sim, member, name="El Cañón", text=VENDIMIA):
    return member.slash(
        sim.channel, "circuit add", file=("mine.toml", text.replace('"Vendimia"', f'"{name}"').encode())
    )


async def test_a_circuit_is_shown_with_its_corners_and_its_picture(sim, ana):
    shown = await ana.slash(sim.channel, "circuit show", circuit="VENDIMIA")
    assert "**El Lagar**" in said(shown)
    assert len(shown.response.message.attachments) == 1
    assert [choice["value"] for choice in await ana.autocomplete(sim.channel, "circuit show", "circuit", "aván")] == [
        "Alcaraván"
    ]


async def test_a_race_keeps_its_track_when_the_circuit_is_removed(sim, ana, bea):
    assert "**El Cañón** is ready" in said(await add(sim, ana))
    await open_race(sim, ana, circuit="el canon")
    assert "who added El Cañón" in await refused(sim, bea.slash(sim.channel, "circuit remove", circuit="El Cañón"))
    assert "who added El Cañón" in await refused(sim, add(sim, bea))
    await ana.slash(sim.channel, "circuit remove", circuit="El Cañón")
    circuits.unpack.cache_clear()
    await sim.restart()
    assert await play_turn(sim, [ana])
    assert "no circuit called" in await refused(sim, ana.slash(sim.channel, "circuit show", circuit="El Cañón"))


async def test_a_servers_circuits_are_its_own_and_are_forgotten_with_it(sim):
    admin, other = sim.member("Ana", admin=True), sim.env.create_guild("Other")
    await add(sim, admin)
    await open_race(sim, admin, circuit="El Cañón")
    outsider, channel = sim.member("Bea", server=other), other.create_text_channel("games")
    await sim.env.settle()
    assert "no circuit called" in said(await outsider.slash(channel, "race new", circuit="El Cañón"))
    await admin.click((await admin.slash(sim.channel, "forget")).response, label="Delete everything")
    assert [sim.query(f"SELECT * FROM {table}") for table in ("circuits", "tracks", "races", "cars")] == [[]] * 4


async def test_a_file_that_cannot_be_added_is_told_why(sim, ana, monkeypatch):
    assert "Line " in await refused(sim, add(sim, ana, text=VENDIMIA.replace("stops = 1", "stops = 9", 1)))
    assert "over the limit of 20 kB" in await refused(sim, add(sim, ana, text="#" * 20_001))
    assert "comes with the bot" in await refused(sim, add(sim, ana, name="Vendimia"))
    monkeypatch.setattr("services.circuits.MOST_OWN_CIRCUITS", 0)
    assert "/circuit remove" in await refused(sim, add(sim, ana))
