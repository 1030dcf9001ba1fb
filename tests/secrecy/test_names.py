"""What people call things stays text. The permission table holds every command and button to the same."""

import csv
import io
from pathlib import Path

import openpyxl

from presentation import text
from rules.campaign.ships import catalogue_sheet
from tests.campaign.play.club import begin
from tests.race.play.player import end_race, play_turn
from tests.secrecy import scenes
from tests.secrecy.stage import bodies
from tests.secrecy.tricky import TRICKY, let_loose

FENCE = "a``` @everyone"
"""It would close a code block and carry on outside it."""


def said_so_far(sim):
    said = bodies(sim.env.http_requests)
    assert any("everyone" in (body.get("content") or "") for body in said)
    return said


async def test_a_war_of_tricky_names_is_told_and_exported_as_text(sim):
    ships = Path(catalogue_sheet.__file__).with_name("catalogue.csv").read_text(encoding="utf-8")
    catalogue = "ships.csv", ships.replace("Britain", TRICKY).encode()
    fleets = {"Spain": "buy One: 74e/1\nbuy Two: 74e/1\nbuy #N/A: 74e/1\nbuy Diana: 34e/1"}
    war = await begin(sim, "Spain", "France", computers=[TRICKY], ships=catalogue, fleets=fleets, battles="reported")
    for ship, name in (("One", TRICKY), ("Two", FENCE)):
        await war.master.slash("gm ship", nation="Spain", ship=ship, name=name, reason=FENCE)
    await war.master.slash("gm treasury", nation=TRICKY, points="+1", reason=f"{TRICKY}\x07")
    await war.France.dm("spy Spain 1\ndefend: rest")
    receipt = await war.Spain.dm(
        f"attack France: #1, #2, #3, #4\ndivision {TRICKY}: #1, #2, #3, #4\nplayer #1: {TRICKY}"
    )
    assert "❌" not in receipt
    await war.reach_the_deadline()
    await war.Spain.dm(f"when: {TRICKY}")
    await war.reach_the_deadline()
    await war.Spain.dm(f"winner France\n{TRICKY}: captured")
    await war.Spain.tap("Enter this report")
    for name, options in (("gm status", {}), ("gm look", {"nation": "Spain"}), ("gm preview", {}), ("gm log", {})):
        await war.master.slash(name, **options)
    await war.finish_turn()
    await war.France.navy()
    await war.Spain.slash("shipyard")
    reply = (await war.master.slash("gm export")).response
    await war.master.tap("End the campaign", (await war.master.slash("campaign end")).response)
    assert let_loose(said_so_far(sim)) == []

    cells = [cell for page in openpyxl.load_workbook(io.BytesIO(sim.picture(reply))) for row in page for cell in row]
    assert {cell.data_type for cell in cells if isinstance(cell.value, str)} == {"s"}
    assert {TRICKY, "#N/A"} <= {cell.value for cell in cells}


async def test_a_race_and_a_season_of_tricky_names_are_told_and_exported_as_text(stage, monkeypatch):
    sim = stage.sim
    await stage.set(scenes.season_under_way)
    await stage.steward.slash("championship enter", driver=FENCE, team=FENCE)
    await stage.stranger.slash("championship standings")
    sheet = sim.picture((await stage.stranger.slash("championship export")).response).decode("utf-8-sig")
    names = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row if TRICKY in cell]
    assert names
    assert all(name.startswith("'=") for name in names)

    await stage.steward.slash("race start")
    await play_turn(sim, [stage.captain.member, stage.rival.member])
    await end_race(sim, stage.steward.member)
    assert let_loose(said_so_far(sim)) == []

    monkeypatch.setattr(text, "escape", text.Markup)
    await stage.stranger.slash("campaign status")
    assert let_loose(said_so_far(sim)), "a name that is not escaped is noticed"
