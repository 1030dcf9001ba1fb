"""What has been erased is in no table, and nowhere in the database's files."""

import asyncio

from tests.campaign.play.club import begin
from tests.championship.club import found
from tests.foundation.test_hosting import comisario
from tests.race.play.player import end_race, open_race, play_turn
from tests.simulator import said

NAME = "Zoë Quixote"


def on_disk(sim):
    database = sim.config.database
    return b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))


def traces(sim, member):
    forms = (NAME.encode(), str(member.id).encode(), member.id.to_bytes(8, "big"))
    return [form for form in forms if form in on_disk(sim)] + sim.query("SELECT id FROM users WHERE id = ?", member.id)


async def test_a_person_can_erase_themselves_from_finished_games_whose_results_stand(sim):
    zoe, ana = sim.member(NAME), sim.member("Ana")
    await found(
        sim,
        ana,
        "Valdeluz, 2026-03-04\nNeonia, 2026-03-11\nHayedal, 2026-03-18\nMarazul, 2026-03-25\nVendimia, 2026-04-01",
    )
    await zoe.slash(sim.channel, "championship join")
    await open_race(sim, ana, zoe, bots=0)
    await play_turn(sim, [ana, zoe])
    assert sim.query("SELECT game_id FROM decisions")
    war = await begin(sim, "Spain", "Britain", members={"Spain": zoe})
    await war.Spain.dm("defend: rest")
    asked = (await zoe.slash(sim.channel, "privacy")).response
    assert "still in a game" in said(await zoe.click(asked, label="Erase me…"))

    await end_race(sim, ana)
    await ana.click((await ana.slash(sim.channel, "championship finish")).response, custom_id="season-finish:1")
    await war.master.member.click((await war.master.slash("campaign end")).response, custom_id="campaign-end:3")
    assert len(traces(sim, zoe)) == 4
    await zoe.click(asked, label="Erase me…")
    await zoe.click(asked, label="Erase me for good")
    assert traces(sim, zoe) == []
    assert sim.query("SELECT game_id FROM decisions") == []  # each holds the whole race, compressed
    for command in ("race status", "championship drivers"):
        assert "#1" in said(await ana.slash(sim.channel, command))


async def test_forgetting_a_server_leaves_nothing_of_its_people_but_those_who_play_elsewhere(sim):
    zoe, ana = sim.member(NAME, admin=True), sim.member("Ana")
    await open_race(sim, zoe, ana)
    elsewhere = sim.env.create_guild("Elsewhere")
    await elsewhere.add_member(ana.user).slash(elsewhere.create_text_channel("games"), "race new")
    await zoe.click((await zoe.slash(sim.channel, "forget")).response, label="Delete everything")
    assert traces(sim, zoe) == []
    assert sim.query("SELECT id FROM users") == [(ana.id,)]


async def test_the_host_can_forget_a_server_that_has_removed_the_bot(sim, monkeypatch):
    zoe = sim.member(NAME)
    await zoe.slash(sim.channel, "race new")
    monkeypatch.setenv("COMISARIO_DATABASE", str(sim.config.database))

    async def forget(*arguments):
        return await asyncio.to_thread(comisario, "forget", *arguments)

    assert (await forget()).output == f"{sim.server.id}: games 1, the last opened 2026-01-01\n"
    assert [(await forget(*arguments)).exit_code for arguments in (["5", "--yes"], [str(sim.server.id)])] == [1, 1]
    assert traces(sim, zoe)
    assert (await forget(str(sim.server.id), "--yes")).exit_code == 0
    assert traces(sim, zoe) == []
