"""Officers, the ships that people are given, and the medals that they earn."""

import pytest

from services.campaign import officers
from services.campaign.loading import load
from storage import games
from tests.campaign.play.club import begin, text_of
from tests.foundation.toy import within
from tests.simulator import buttons, menus, said

ATTACK = "attack France: Montañés, Monarca, Bahama, Santa Ana, Diana"
REPORT = "winner Spain\nAchille: sunk\nMonarca: hull 3100, medals 2\nBahama: sunk, medals 1\nDiana: medals 3"


async def with_an_officer(sim, command="Monarca", **options):
    war = await begin(sim, "Spain", "France", **{"battles": "reported"} | options)
    ana = war.person("Ana")
    await war.Spain.slash("team give", member=ana.member, command=command)
    return war, ana


async def to_battle(war, orders=ATTACK):
    await war.Spain.dm(orders)
    for _ in range(2):
        await war.reach_the_deadline()
    assert war.wait == (1, "battles")


async def report(war):
    await war.Spain.dm(REPORT)
    await war.Spain.tap("Enter this report")
    await war.France.tap("Confirm")


async def test_an_officer_joins_with_approval_and_neither_sees_nor_gives_orders(sim):
    war = await begin(sim, "Spain", "France", computers=["Britain"])
    ana = war.person("Ana")
    asked = (await ana.tap("Join as an officer", war.lobby)).response
    assert list(buttons(asked)) == ["🇪🇸 Spain", "🇫🇷 France"]
    await ana.tap("🇪🇸 Spain", asked)
    assert "Only the first captain" in said(await war.France.tap("Approve", war.public[-1]))
    await war.Spain.tap("Approve", war.public[-1])
    assert "is now an officer of **Spain**" in war.public[-1].content
    assert "and 1 officer" in war.lobby.content
    assert "You are an officer" in text_of(ana.news())

    for command in ("orders", "fleet", "inbox"):
        assert "for your nation's captains" in said(await ana.slash(command))
    await ana.dm(ATTACK)
    assert (await war.state()).nations["Spain"].orders is None
    await war.Spain.dm("recruit 100")
    await war.finish_turn()
    assert ana.news() == []


async def test_someone_who_asks_to_be_a_captain_can_be_made_an_officer_and_later_promoted(sim):
    war = await begin(sim, "Spain", "France")
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    await war.Spain.tap("Only as an officer", war.public[-1])
    assert "already an officer of Spain" in said(await war.join(ana, "France"))
    await war.master.slash("campaign nation", nation="Spain", captain=ana.member)
    assert (sim.query("SELECT * FROM officers"), "Montañés" in await ana.navy()) == ([], True)


async def test_an_officer_gets_the_sheet_the_fate_of_their_own_ship_and_its_medals(sim):
    war, ana = await with_an_officer(sim, turns=1)
    assert "You command: Monarca (74)" in text_of(ana.news())
    await to_battle(war)
    (sheet,) = ana.news()
    assert (f"<@{ana.id}>" in sheet.content, len(sheet.attachments), sheet.components) == (True, 1, [])
    assert "Monarca" in said(await ana.slash("battle sheet"))

    await report(war)
    fate = text_of(ana.news())
    assert all(words in fate for words in ("Victory", "Monarca (74): hull", "2 medals", "Achille"))
    assert "Bahama" not in fate
    assert "🎖️ 2 medals · 1 battle, 1 won" in said(await ana.slash("team record"))
    first, second, third = war.public[-1].content.split("Honours\n")[1].splitlines()[:3]
    assert f"<@{war.Spain.id}> · 🎖️ 4 medals · 1 battle, 1 won · 1 ship lost" in first
    assert f"<@{ana.id}> · 🎖️ 2 medals" in second
    assert f"<@{war.France.id}> · no medals · 1 battle, 0 won" in third


async def test_ships_are_given_and_taken_back_by_menu_until_the_battle_is_reported(sim):
    war, ana = await with_an_officer(sim, "defence fleet")
    await to_battle(war)
    assert "Battle" not in text_of(ana.news())
    roster = (await war.Spain.tap("Give out ships")).response
    await war.Spain.pick(roster, menus(roster)[0], "Ana")
    page = war.Spain.dms[-1]
    await war.Spain.pick(page, menus(page)[0], "Bahama", "Diana")
    assert any(message.attachments for message in ana.news())
    await war.Spain.pick(page, menus(page)[0], "Diana")
    assert (await war.state()).nations["Spain"].posts.ships == {5: f"<@{ana.id}>"}

    await war.Spain.dm(REPORT)
    await war.Spain.tap("Enter this report")
    assert "has been reported" in said(await war.Spain.slash("team give", member=ana.member, command="Monarca"))
    await war.France.tap("Confirm")
    assert "🎖️ 3 medals" in said(await ana.slash("team record"))
    assert (await war.state()).nations["Spain"].posts.ships == {5: f"<@{ana.id}>"}


async def test_a_division_has_its_commander_and_the_captains_have_the_rest(sim):
    war, ana = await with_an_officer(sim, "Diana")
    await war.Spain.dm(f"{ATTACK}\ndivision Van: Montañés, Monarca, Bahama, Santa Ana")
    await war.Spain.slash("team give", member=ana.member, command="van division")
    await to_battle(war, "recruit 100")

    async def ask(tx):
        campaign = await load(tx, await games.find(tx.sql, war.game_id))
        return officers.commanders(campaign, campaign.view("Spain").battles[0].sheet)

    assert await within(sim, ask) == {"Van": [ana.id], "": [war.Spain.id]}


async def test_a_typed_name_reaches_the_member_who_has_it_and_is_kept_next_turn(sim):
    war, ana = await with_an_officer(sim, "Montañés")
    await to_battle(war, f"{ATTACK}\nplayer Diana: @ana\nplayer Monarca: Pepe")
    await report(war)
    assert "🎖️ 3 medals" in (record := said(await ana.slash("team record")))
    assert "You command: Montañés (74), Diana (34)" in record
    assert "Pepe: Monarca (74)" in said(await war.Spain.slash("team roster"))


async def test_an_officer_hears_of_a_ship_that_is_taken_without_a_battle(sim):
    war, ana = await with_an_officer(sim, "Bahama", battles="auto", fleets={"Spain": "Bahama, Monarca: 74e/1"})
    await war.master.slash("gm add-ship", nation="France", code="74f/2", name="Héros", reason="A gift")
    await war.France.dm("attack Spain: rest")
    await war.finish_turn()
    assert "Your ship **Bahama (74)** has been captured" in text_of(ana.news())


async def test_a_rollback_takes_back_the_medals(sim):
    war, ana = await with_an_officer(sim)
    await to_battle(war)
    await report(war)
    asked = (await war.master.slash("gm rollback", turn=1, reason="A slip")).response
    await war.master.tap(next(iter(buttons(asked))), asked)
    assert "No battles yet" in (record := said(await ana.slash("team record")))
    assert "You command: Monarca" in record


async def test_an_officer_who_is_dismissed_loses_their_ships_and_hears_no_more(sim):
    war, ana = await with_an_officer(sim)
    page = (await war.Spain.slash("team give", member=ana.member, command="attack fleet")).response
    await war.Spain.tap("Dismiss", (await war.Spain.tap("Dismiss", page)).response)
    assert "no longer an officer" in text_of(ana.news())
    await to_battle(war, f"{ATTACK}\nplayer Diana: <@{ana.id}>")
    await report(war)
    assert (ana.news(), (await war.state()).nations["Spain"].posts.fleets) == ([], {})


@pytest.mark.parametrize(
    ("who", "command", "why"),
    [
        ("France", "Monarca", "already a captain of France"),
        ("master", "Monarca", "is the game master"),
        ("Spain", "Monarka", "Monarca"),
        ("Spain", "division Van", "Your orders have no"),
        ("Spain", ",", "Name the ships"),
    ],
)
async def test_what_cannot_be_given_is_refused_with_its_reason(sim, who, command, why):
    war = await begin(sim, "Spain", "France")
    before = war.saved()
    assert why in said(await war.Spain.slash("team give", member=getattr(war, who).member, command=command))
    assert war.saved() == before


async def test_a_game_master_who_becomes_an_officer_is_blind(sim):
    war = await begin(sim, "Spain", "France")
    await war.master.tap("🇪🇸 Spain", (await war.master.slash("team join")).response)
    await war.Spain.tap("Approve", war.public[-1])
    assert "Redoutable" not in said(await war.master.slash("gm look", nation="France"))
