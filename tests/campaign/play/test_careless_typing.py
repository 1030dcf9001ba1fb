"""What a new captain sends before having read anything."""

import pytest

from tests.campaign.play.club import begin, found


@pytest.mark.parametrize(
    ("locale", "ships", "funds", "nobody", "asked"),
    [
        ("en-US", "no ships", "nobody 0", "nobody", ["whom you attack", "whom you spy on"]),
        ("es-ES", "sin barcos", "nadie 0", "a nadie", ["a quién atacas", "a quién espías"]),
    ],
)
async def test_the_templates_blanks_act_against_nobody_until_a_nation_is_named(
    sim, locale, ships, funds, nobody, asked
):
    war = await begin(sim, "Spain", "Britain", "France", locale=locale)
    blank = war.Spain.dms[-1].content
    assert "❌" not in await war.Spain.dm(blank)

    half_filled = blank.replace(ships, "Monarca, Bahama").replace(funds, f"{funds}.2")
    receipt = await war.Spain.dm(half_filled)
    assert [question for question in asked if question not in receipt] == []
    orders = (await war.state()).nations["Spain"].orders
    assert (orders.target, orders.spies) == (None, {})

    assert "❌" not in await war.Spain.dm(half_filled.replace(nobody, "France"))
    orders = (await war.state()).nations["Spain"].orders
    assert (orders.target, list(orders.spies)) == ("France", ["France"])


async def test_a_repair_goes_ahead_without_the_parts_that_are_sound(sim):
    war = await begin(sim, "Spain", "Britain")
    receipt = await war.Spain.dm("repair Bahama: hull, rigging, +50")
    assert "❌" not in receipt
    assert "Bahama: +50 men" in receipt
    assert "no damage to its hull and rigging" in receipt
    assert "is undamaged" in await war.Spain.dm("repair Monarca: hull")


async def test_repair_all_orders_the_works_that_are_due_and_a_work_on_no_ship_is_refused(sim):
    war = await begin(sim, "Spain", "Britain")
    assert "No ship is due" in await war.Spain.dm("repair all")
    assert "Write it like" in await war.Spain.dm("repair hull")
    await war.master.slash("gm ship", nation="Spain", ship="Bahama", hull=2000, reason="Ran aground")
    assert "Bahama: hull" in await war.Spain.dm("reparar todo")


async def test_the_name_of_a_command_sent_as_a_dm_shows_what_the_command_would(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("recruit 300")
    before = war.saved()
    assert "our navy in turn 1" in await war.Spain.dm("Fleet")
    assert "Recruit 300" in await war.Spain.dm("/orders")
    assert "112e/1" in await war.Spain.dm("astillero")
    assert (await war.Spain.dm("inbox")).count("Club #games") == 1
    assert war.saved() == before
    assert "Did you mean" not in await war.Spain.dm("undo")


async def test_a_captain_who_sends_one_ship_is_told_that_it_is_the_whole_fleet(sim):
    war = await found(sim)
    captain = war.person("Ana")
    await war.join(captain, "Spain")
    assert "Lists don't add up" in await captain.dm("buy Rayo: 80e/1")
