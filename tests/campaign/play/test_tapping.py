"""Orders and councils given on a phone: by form, menu and button."""

from decimal import Decimal
from itertools import combinations

from presentation.campaign.prompts import council as prompts
from presentation.text import Text
from rules.campaign.encounters import Question
from services.campaign.loading import load
from storage import games
from tests.campaign.play.club import begin, typed_in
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


async def test_menus_give_an_attack_scouts_spies_and_repairs(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    ana = war.Spain

    async def pick(menu, *labels):
        nonlocal panel
        panel = (await ana.pick(panel, menus(panel)[menu], *labels)).response

    panel = (await ana.slash("orders", menus=True)).response
    await pick(0, "France")
    await pick(1, "Santa Ana", "Monarca")
    assert "Not saved" in panel.content
    assert [option.label for option in menus(panel)[1].options if option.default] == ["Monarca (74)", "Santa Ana (112)"]
    assert await orders_of(war, "Spain") is None
    await pick(1, "Montañés", "Monarca", "Diana")
    await pick(2, "Diana")
    panel = (await ana.tap("Spies", panel)).response
    await pick(0, "Britain", "France")
    await pick(1, "0.3")
    await pick(2, "0.5")
    orders = await orders_of(war, "Spain")
    assert (orders.target, orders.attack.ships, orders.attack.scouts) == ("France", (1, 2, 5), (5,))
    assert orders.defence.rest
    assert (orders.spies, orders.counterspy) == (dict.fromkeys(["Britain", "France"], Decimal("0.3")), Decimal("0.5"))

    panel = (await ana.tap("Attack", panel)).response
    await pick(1, "Montañés", "Monarca")
    assert (await orders_of(war, "Spain")).attack.scouts == ()
    await pick(0, "No attack")
    assert (await orders_of(war, "Spain")).target is None
    await ana.dm("attack Britain: Monarca")  # too few to attack, so it meets a storm
    await war.finish_turn()
    panel = (await ana.tap("Repairs", (await ana.tap("Menus")).response)).response
    await pick(0, "Monarca")
    (repair,) = (await orders_of(war, "Spain")).works
    assert (repair.ship, repair.rigging) == (2, True)


async def test_a_council_is_answered_by_button_menu_form_and_dm(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("defend: rest\nready")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nready")
    council = (await war.Spain.tap("Land sailors")).response
    assert "✓ Land sailors" in buttons(council)
    await war.Spain.tap("Assault", council)
    await war.Britain.dm("gap 300")
    form = await war.Spain.tap("More answers…")
    await war.Spain.fill(form, typed_in(form).replace("Montañés, Monarca, Bahama", "Bahama, Monarca"), in_dm=True)
    attackers, defenders = (await war.state()).encounters[0].sides
    assert (attackers.answers.sailors, attackers.answers.line, defenders.answers.gap) == ("all", (3, 2), 300)
    assert attackers.answers.plan

    async with sim.bot.app.transaction() as tx:
        brief = (await load(tx, await games.find(tx.sql, war.game_id))).brief(Text("es"), "Britain")
    at_most = [Question.FIGHT_THROUGH, Question.JOIN, Question.FIGHT, Question.SURRENDER, Question.GAP]
    at_most += [Question.HEADING, Question.SAILORS, Question.PLAN]
    for questions in (at_most, *combinations(at_most, 6)):
        shown = prompts.council(brief, brief.view.councils[0].model_copy(update={"questions": tuple(questions)}))
        tappable = " ".join(button.action for row in shown.rows if isinstance(row, list) for button in row)
        assert all(f":{question}:" in tappable for question in questions if question is not Question.GAP)

    await war.Spain.dm("ready")
    await war.Britain.tap("Stay in port")
    await war.Britain.tap("Sailors aboard")
    await war.Britain.tap("Ready")
    assert (await war.state()).nations["Spain"].bases == 2  # an empty base falls to any landing
    assert "moved on" in said(await war.Spain.tap("No land attack"))
