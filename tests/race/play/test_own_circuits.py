"""/circuit show, add, edit and remove."""

from pathlib import Path

import pytest

from rules.race import circuits
from tests.race.circuits.dat_files import Board
from tests.race.play.player import open_race, play_turn
from tests.race.play.scenes import refused
from tests.simulator import said

VENDIMIA = (Path(circuits.__file__).parent / "boards" / "vendimia.toml").read_text(encoding="utf-8")


def add(sim, member, name="El Cañón", text=VENDIMIA):
    return member.slash(
        sim.channel, "circuit add", file=("mine.toml", text.replace('"Vendimia"', f'"{name}"').encode())
    )


async def test_only_the_servers_own_circuits_are_offered_for_editing_and_removing(sim, ana):
    await add(sim, ana)
    for command in ("circuit edit", "circuit remove"):
        assert [each["value"] for each in await ana.autocomplete(sim.channel, command, "circuit", "")] == ["El Cañón"]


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
    assert "over the limit of 64 kB" in await refused(sim, add(sim, ana, text="#" * 64_001))
    assert "comes with the bot" in await refused(sim, add(sim, ana, name="Vendimia"))
    monkeypatch.setattr("services.circuits.MOST_OWN_CIRCUITS", 0)
    assert "/circuit remove" in await refused(sim, add(sim, ana))


def add_board(sim, member, board, **options):
    return member.slash(sim.channel, "circuit add", file=("board.dat", board.text().encode()), **options)


async def test_a_board_file_is_added_as_it_is_and_gets_its_names_and_weather_afterwards(sim, ana):
    added = said(await add_board(sim, ana, Board()))
    assert "**Old Harbour** is ready" in added
    assert "**T6**" in added
    await ana.slash(sim.channel, "circuit edit", circuit="old harbour", corners="1=La Grúa, T3 130R", rain="1–7")
    await ana.slash(sim.channel, "circuit edit", circuit="old harbour", variable="8 - 12", scenery="coast")
    shown = said(await ana.slash(sim.channel, "circuit show", circuit="Old Harbour"))
    assert [name in shown for name in ("La Grúa", "T2", "130R", "T3")] == [True, True, True, False]
    assert "1–7 rain · 8–12 variable · 13–20 fine" in shown
    await open_race(sim, ana, circuit="Old Harbour")
    assert await play_turn(sim, [ana])


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "Say what to change"),
        ({"corners": "One, Two"}, "7 in all"),
        ({"corners": "8=Eight"}, "7 in all"),
        ({"corners": "1=Same, 2=same"}, "Two corners"),
        ({"rain": "7-1"}, "not a range"),
        ({"rain": "1-8", "fine": "8-20"}, "Check 8"),
    ],
)
async def test_an_edit_that_is_unclear_is_told_why(sim, ana, options, reason):
    await add(sim, ana)
    assert reason in await refused(sim, ana.slash(sim.channel, "circuit edit", circuit="El Cañón", **options))


async def test_a_faulty_file_comes_back_with_a_picture_of_its_faults(sim, ana):
    reply = await add(sim, ana, text=VENDIMIA.replace("stops = 1", "stops = 9", 1))
    assert "(1) Line " in said(reply)
    assert [picture.filename for picture in reply.response.message.attachments] == ["faults.png"]


async def test_a_sheet_of_results_is_pointed_to_its_own_command_and_not_sent_back_to_be_fixed(sim, ana):
    reply = await ana.slash(sim.channel, "circuit add", file=("club.csv", b"Driver,Monza\nAna,1\n"))
    assert ("`/championship import`" in reply.response.content, "Fix" in reply.response.content) == (True, False)
