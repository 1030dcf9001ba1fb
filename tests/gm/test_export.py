"""The campaign as a workbook and as JSON."""

import gzip
import io
import json
from datetime import datetime

import openpyxl

from rules.campaign import Campaign
from tests.campaign.play.club import begin
from tests.gm.game_master import gm


async def exported(person):
    reply = (await person.slash("gm export")).response
    return openpyxl.load_workbook(io.BytesIO(person.sim.picture(reply, 0))), person.sim.picture(reply, 1)


def records(page):
    headings, *rows = page.values
    assert all(headings), f"{page.title} has a column with no heading"
    return [dict(zip(headings, row, strict=True)) for row in rows]


async def test_the_workbook_has_the_war_as_it_stands_and_as_it_went(sim):
    war = await begin(sim, "Spain", "Britain", garrison=200)
    await gm(war, "treasury", nation="Spain", points="10", reason="A round sum")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nspy Britain 0.25\nready")
    await war.Britain.dm("defend: Mars\nready")
    await war.finish_turn()
    await war.Spain.dm("recruit 500")
    book, _ = await exported(war.master)

    britain, spain = records(book["Nations"])
    assert (britain["Blockaded by"], britain["Merchant capacity %"], spain["Blockading"]) == ("Spain", 80, "Britain")
    assert "recruit 500" in spain["Orders this turn"]
    diana = records(book["Ships"])[-1]
    assert (diana["No."], diana["Name"], diana["Code"], diana["Rated guns"]) == (5, "Diana", "34e/1", 34)
    assert (diana["Class"], diana["Quality"], diana["Coppered"]) == (5, "normal", "no")
    assert [(row["Nation"], row["Men"]) for row in records(book["Troops"])] == [("Britain", 200), ("Spain", 200)]
    assert records(book["Orders"])[1]["Attack fleet"] == "Montañés (74), Monarca (74), Bahama (74)"
    assert [(row["Action"], row["Won"], row["Ships"]) for row in records(book["Battles"])] == [
        ("automatic victory", "yes", 3),
        ("automatic victory", "no", 1),
    ]
    assert records(book["Spies"]) == [
        {"Turn": 1, "Sent by": "Spain", "Target": "Britain", "Funds": 0.25, "Caught": "no"}
    ]
    ledger = [row["Balance"] for row in records(book["Ledger"]) if row["Nation"] == "Spain"]
    assert (ledger[:2], ledger[-1]) == ([10, 9.75], spain["Treasury"])
    assert [row["Ships"] for row in records(book["Strength"])] == [3, 5, 3, 5]
    last = records(book["Log"])[-1]
    assert (last["When"], last["Reason"]) == (datetime.fromisoformat("2026-01-01"), "A round sum")

    sim.locales[war.master.id] = "es-ES"
    spanish, _ = await exported(war.master)
    assert [page.dimensions for page in spanish] == [page.dimensions for page in book]
    assert records(spanish["Buques"])[-1]["Porte"] == 34


async def test_the_json_holds_everything_but_the_seed_and_the_rolls_until_the_end(sim, monkeypatch):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama")
    await war.finish_turn()
    _, data = await exported(war.master)
    whole = json.loads(data)
    assert Campaign.model_validate(whole["state"]) == await war.state()
    assert [(event["kind"],) for event in whole["journal"]] == sim.query("SELECT kind FROM journal ORDER BY id")
    assert whole["captains"][str(war.Spain.id)] == "Spain"
    assert whole["fingerprint"] in "".join(message.content for message in war.public)
    assert b"seed-1" not in data
    assert "rolls" not in whole

    await war.master.tap("End the campaign", (await war.master.slash("campaign end")).response)
    monkeypatch.setattr("presentation.campaign.gm.files.LARGEST_PLAIN_JOURNAL", 1000)
    _, data = await exported(war.Britain)
    assert json.loads(gzip.decompress(data))["seed"] == "seed-1"


async def test_a_name_that_no_workbook_may_hold_does_not_break_the_export(sim):
    war = await begin(sim, "Spain", "Britain")
    await gm(war, "add-ship", nation="Spain", code="34e/1", name="Ra\uffffyo\u202e", reason="A\ufffe gift")
    book, _ = await exported(war.master)
    assert (records(book["Ships"])[-1]["Name"], records(book["Log"])[-1]["Reason"]) == ("Rayo", "A gift")
