"""Orders and councils given on a phone: by form, menu and button."""

from decimal import Decimal
from itertools import combinations

from presentation.actions import read_action
from presentation.campaign.prompts import council as prompts
from presentation.text import Text
from rules.campaign.encounters import Question
from rules.campaign.ships import bundled_catalogue, propose_fleet
from services.callers import Caller, Tap
from services.campaign import old_menus
from services.campaign.loading import load
from storage import games
from tests.campaign.play.club import begin, found, typed_in
from tests.simulator import buttons, menus, said


async def orders_of(war, nation):
    return (await war.state()).nations[nation].orders


async def test_the_form_opens_filled_in_and_replaces_the_whole_set(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("defend: rest\nspy Britain 0.2\nrecruit 300")
    form = await war.Spain.slash("orders")
    assert "spy Britain 0.2" in typed_in(form)
    receipt = await war.Spain.fill(form, "defend: Monarca\nrecruit 100")
    assert receipt.response.ephemeral
    orders = await orders_of(war, "Spain")
    assert (orders.spies, orders.recruit, orders.defence.ships) == ({}, 100, (2,))

    left_open = await war.Spain.slash("orders")
    await war.finish_turn()
    assert "moved on" in said(await war.Spain.fill(left_open, "recruit 700"))
    assert await orders_of(war, "Spain") is None
    await war.Spain.tap("Send it as it is")
    assert (await orders_of(war, "Spain")).defence.rest


async def test_menus_give_orders_and_take_them_back(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    ana = war.Spain
    panel = (await ana.slash("orders", menus=True)).response
    panel = await ana.go_through(panel, "Attack", "🇫🇷 France", ["Santa Ana", "Monarca"])
    assert "Not saved" in panel.content
    assert [option.label for option in menus(panel)[0].options if option.default] == ["Monarca (74)", "Santa Ana (112)"]
    assert await orders_of(war, "Spain") is None
    panel = await ana.go_through(panel, ["Montañés", "Monarca", "Diana"], "Scouts", "Diana")
    panel = await ana.go_through(panel, "Spy", "🇫🇷 France", "◀ Back", "🇬🇧 Britain", "0.3", "Build a ship", "34e/1")
    orders = await orders_of(war, "Spain")
    assert (orders.target, orders.attack.ships, orders.attack.scouts) == ("France", (1, 2, 5), (5,))
    assert orders.defence.rest
    assert (orders.spies, [work.code for work in orders.works]) == ({"Britain": Decimal("0.3")}, ["34e/1"])

    await ana.go_through(panel, "Cancel an order", ["Attack France", "Build"])
    orders = await orders_of(war, "Spain")
    assert (orders.target, orders.attack.scouts, orders.works, list(orders.spies)) == (None, (), (), ["Britain"])
    await ana.dm("attack Britain: Monarca")  # too few to attack, so it meets a storm
    await war.finish_turn()
    await ana.go_through((await ana.tap("Menus")).response, "Suggested repairs", "Monarca")
    (repair,) = (await orders_of(war, "Spain")).works
    assert (repair.ship, repair.rigging) == (2, True)


async def test_the_starting_fleet_is_changed_by_taps(sim):
    war = await found(sim, nations="Spain, Britain")
    ana = war.person("Ana")
    await war.join(ana, "Spain")
    proposed = [ship.name for ship in propose_fleet(bundled_catalogue(), "Spain")]
    panel = await ana.go_through(ana.with_button("Remove ships"), "Remove ships", proposed[:2], "Add a ship", "16e/1")
    await ana.go_through(panel, "Veteran crews", [proposed[4]])
    ships = list((await war.state()).nations["Spain"].navy.ships.values())
    assert ([ship.name for ship in ships[:-1]], ships[-1].design.code) == (proposed[2:], "16e/1")
    assert [ship.name for ship in ships if ship.quality == "veteran"] == [proposed[4]]


async def test_the_menus_of_the_first_release_still_give_their_orders(sim):
    war = await begin(sim, "Spain", "Britain", "France")

    caller = Caller(war.Spain.id, "Ana", None, war.Spain.user.dm_channel.id, Text("en"))

    async def choose(menu, *chosen):
        async with sim.bot.app.transaction() as tx:
            tap = Tap(read_action(f"campaign-choose:{war.game_id}:1-orders:{menu}"), chosen)
            return (await old_menus.choose(tx, caller, tap)).message

    assert "Tick the ships" in (await choose("attack:target", "1")).text
    await choose("attack:ships:1:0", "1", "2", "5")
    await choose("attack:scouts", "5")
    await choose("spies:spies", "0")
    await choose("spies:funds", "0.3")
    await choose("spies:counterspy", "0.5")
    orders = await orders_of(war, "Spain")
    assert (orders.target, orders.attack.ships, orders.attack.scouts) == ("France", (1, 2, 5), (5,))
    assert (orders.spies, orders.counterspy) == ({"Britain": Decimal("0.3")}, Decimal("0.5"))
    await choose("attack:target", "none")
    assert (await orders_of(war, "Spain")).target is None


async def test_a_council_is_answered_by_button_menu_form_and_dm(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("defend: rest\nready")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nready")
    council = (await war.Spain.tap("Land sailors")).response
    assert "✓ Land sailors" in buttons(council)
    await war.Spain.tap("Assault", council)
    await war.Britain.dm("gap 300")
    council = await war.Spain.go_through(council, "More answers…", "Men to guard", "50", "More answers…")
    form = await war.Spain.tap("Type them", council)
    await war.Spain.fill(form, typed_in(form).replace("Montañés, Monarca, Bahama", "Bahama, Monarca"), in_dm=True)
    attackers, defenders = (await war.state()).encounters[0].sides
    assert (attackers.answers.sailors, attackers.answers.line, defenders.answers.gap) == ("all", (3, 2), 300)
    assert (attackers.answers.camp, len(attackers.answers.plan.waves)) == (50, 3)

    async with sim.bot.app.transaction() as tx:
        brief = (await load(tx, await games.find(tx.sql, war.game_id))).brief(Text("es"), "Britain")
    at_most = [Question.FIGHT_THROUGH, Question.JOIN, Question.FIGHT, Question.SURRENDER, Question.GAP]
    at_most += [Question.HEADING, Question.SAILORS, Question.PLAN]
    for questions in (at_most, *combinations(at_most, 6)):
        shown = prompts.council(
            brief, brief.view.councils[0].model_copy(update={"questions": tuple(questions), "moot": ()})
        )
        tappable = " ".join(button.action for row in shown.rows if isinstance(row, list) for button in row)
        assert all(f":{question}:" in tappable for question in questions if question is not Question.GAP)

    await war.Spain.dm("ready")
    await war.Britain.tap("Stay in port")
    await war.Britain.tap("Sailors aboard")
    await war.Britain.tap("Ready")
    assert (await war.state()).nations["Spain"].bases == 2  # an empty base falls to 100 men
    assert "moved on" in said(await war.Spain.tap("◀ Back"))
