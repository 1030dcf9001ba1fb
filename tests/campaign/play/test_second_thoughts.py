"""Offered orders, Undo, and the ways in which a turn could be played on orders that nobody meant."""

from decimal import Decimal

import discord

from tests.campaign.play.club import begin, found
from tests.simulator import buttons, said


async def orders_of(war, nation="Spain"):
    return (await war.state()).nations[nation].orders


async def test_one_tap_settles_an_order_that_lacked_something(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    assert "Tap the one that you meant" in await war.Spain.dm("Recruit 200 and spy on France")
    assert ((await orders_of(war)).recruit, (await orders_of(war)).spies) == (200, {})
    receipt = (await war.Spain.tap("Spy France 0.3")).response
    assert (await orders_of(war)).spies == {"France": Decimal("0.3")}
    assert list(buttons(receipt))[:2] == ["Ready", "Undo"]

    asked = await war.Spain.dm("attack Britain: Montañés, Monarca, San Telmo, Bahama, Diana")
    assert "no ship “San Telmo”" in asked
    await war.Spain.tap("1. Attack Britain: Montañés, Monarca, Bahama, Diana")
    assert (await orders_of(war)).attack.ships == (1, 2, 3, 5)


async def test_undo_goes_back_a_change_at_a_time_as_far_as_no_orders(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("recruit 100")
    first = war.Spain.with_button("Undo")
    await war.Spain.dm("recruit 200\nready")
    assert "changes since this receipt" in said(await war.Spain.tap("Undo", first))
    receipt = (await war.Spain.tap("Undo")).response
    assert (await orders_of(war)).recruit == 100
    receipt = (await war.Spain.tap("Undo", receipt)).response
    spain = (await war.state()).nations["Spain"]
    assert (spain.orders, spain.ready, "Undo" in buttons(receipt)) == (None, False, False)


async def test_a_change_is_named_above_the_receipt_and_a_typed_undo_takes_it_back(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    await war.Spain.dm("attack France: Montañés, Monarca")
    assert "Changed: target Britain" in await war.Spain.dm("attack Britain instead")
    assert "Undone" in await war.Spain.dm("undo")
    assert (await orders_of(war)).target == "France"


async def test_a_change_to_the_starting_fleet_is_made_and_undone(sim):
    war = await found(sim)
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    await ana.dm("buy Monarca, Bahama: 74e/1\nbuy Diana: 34e/1")
    assert "Cazador: 16e/1" in await ana.dm("cambia el Diana por un bergantin 16e/1")
    assert sim.query("SELECT name FROM ships ORDER BY name") == [("Bahama",), ("Cazador",), ("Monarca",)]
    await ana.tap("Undo")
    assert sim.query("SELECT name FROM ships ORDER BY name") == [("Bahama",), ("Diana",), ("Monarca",)]


async def test_one_tap_mends_a_starting_list(sim):
    war = await found(sim)
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    await ana.dm("Monarca 74e/1\nBahama 74")
    await ana.tap("Bahama 74e/2")
    await ana.dm("add a frigate called Diana")
    await ana.tap("Add a 34e/1 called Diana")
    await ana.dm("remove Monarka")
    await ana.tap("Remove Monarca")
    ships = (await war.state()).nations["Spain"].navy.ships.values()
    assert [(ship.name, ship.design.code) for ship in ships] == [("Bahama", "74e/2"), ("Diana", "34e/1")]


async def test_a_council_that_is_not_understood_gets_its_answers_to_tap(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("defend: rest\nready")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nready")
    assert "no answer that I know" in await war.Britain.dm("let us cower")
    await war.Britain.tap("Stay in port", war.Britain.dms[-1])
    assert (await war.state()).encounters[0].sides[1].answers.fight is False


async def test_a_council_takes_its_buttons_words_and_undoes_them(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("defend: rest\nready")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nready")
    for captain in (war.Spain, war.Britain):
        labels = [
            label for label in buttons(captain.with_button("More answers…")) if label not in ("Ready", "More answers…")
        ]
        assert len(labels) > 3
        for label in labels:
            assert "❌" not in await captain.dm(label), label
    await war.Britain.dm("Combatir")
    await war.Britain.dm("stay in port, 300 m between ships")
    defenders = (await war.state()).encounters[0].sides[1]
    assert (defenders.answers.fight, defenders.answers.gap) == (False, 300)
    await war.Britain.tap("Undo")
    defenders = (await war.state()).encounters[0].sides[1]
    assert (defenders.answers.fight, defenders.answers.gap != 300) == (True, True)


async def test_the_proposal_is_added_to_a_line_typed_before_it(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.master.slash("gm ship", nation="Spain", ship="Bahama", hull=2000, reason="Ran aground")
    await war.Spain.dm("recruit 100")
    assert (await orders_of(war)).defence.rest
    assert "They stand" in said(await war.Spain.tap("Send it as it is"))
    orders = await orders_of(war)
    assert (orders.recruit, {work.ship for work in orders.works}) == (100, {3})


async def test_a_second_ready_does_not_give_away_the_next_turn(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("ready")
    assert "No orders arrived" not in await war.Spain.dm("ready")
    assert "had already counted" in await war.Spain.dm("ready")
    assert (war.wait, (await war.state()).nations["Spain"].ready) == ((2, "orders"), False)
    assert "You're ready" in await war.Spain.dm("ready")


async def test_ready_cannot_be_tapped_beside_a_choice_that_is_not_saved(sim):
    war = await begin(sim, "Spain", "Britain")
    panel = (await war.Spain.slash("orders", menus=True)).response
    for step, offered in (("Attack", False), ("Santa Ana", False), ("Monarca", True)):
        panel = await war.Spain.go_through(panel, step)
        assert ("Ready" in buttons(panel)) is offered


async def test_a_ship_moved_by_menu_or_by_text_leaves_the_rest_of_its_division(sim):
    fleet = "buy Alfa, Bravo, Carlos: 74e/1\nbuy Delta, Eco, Foca: 64e/1\nbuy Golfo: 60e/1"
    war = await begin(sim, "Spain", "Britain", fleets={"Spain": fleet})
    everyone = "Alfa, Bravo, Carlos, Delta, Eco, Foca, Golfo"
    await war.Spain.dm(f"defend: {everyone}\ndivision Van: {everyone}")
    await war.Spain.dm("attack Britain: Alfa")
    typed = await orders_of(war)
    await war.Spain.tap("Undo")
    panel = (await war.Spain.slash("orders", menus=True)).response
    await war.Spain.go_through(panel, "Attack", "Alfa")
    assert await orders_of(war) == typed
    assert typed.defence.divisions == {"Van": (2, 3, 4, 5, 6, 7)}


async def test_a_forwarded_message_is_read_and_a_player_is_shown_as_a_mention(sim, monkeypatch):
    """Discord sends a forward with the original among its snapshots, which the simulator has no way to send."""
    war = await begin(sim, "Spain", "Britain")
    original = {"type": 0, "content": f"defend: Monarca <@{war.Spain.id}>", "embeds": [], "attachments": []}
    original |= {"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None}

    def forwarded(cls, state, snapshots):
        return [cls(state, original)]

    monkeypatch.setattr(discord.MessageSnapshot, "_from_value", classmethod(forwarded))
    assert f"Player Monarca: <@{war.Spain.id}>" in await war.Spain.dm("👇")
    assert (await orders_of(war)).defence.ships == (2,)
