"""What members type that is no order of the turn."""

from datetime import timedelta

import pytest

from presentation.campaign.typed import battle_orders, sale
from tests.campaign.battle.test_played_in_a_campaign import at_the_first_signal, chart, give
from tests.campaign.play.club import begin, text_of
from tests.simulator import buttons, replies, said

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("hold and fire at the rigging", ["hold", "rigging"]),
        ("Break their line!", ["break"]),
        ("aim for the hulls", ["hull"]),
        ("keep away, masts", ["away", "rigging"]),
        ("same again", ["again"]),
        ("retreat", ["ask-to-withdraw"]),
        ("cortad la línea y al abordaje", ["break", "board"]),
        ("aguantar, casco", ["hold", "hull"]),
        ("ens acostem i disparem a l'aparell", ["close", "rigging"]),
        ("aguantar, buc", ["hold", "hull"]),
        ("don't close", []),
        ("no abordar", []),
        ("close?", []),
        ("hold on", []),
        ("hold, then close", []),
        ("hull or rigging", []),
        ("retreat and fire at the hull", []),
        ("the enemy", []),
        ("enemy close", []),
        ("the enemy retreat", []),
        ("el enemigo avanza", []),
        ("avanza el enemigo", []),
        ("l'enemic avança", []),
        ("close with the enemy and fire at the enemy hull", ["close", "hull"]),
        ("alejaos del enemigo", ["away"]),
        ("ens acostem a l'enemic", ["close"]),
        ("concentrate fire and close", ["concentrate", "close"]),
        ("approach the enemy and board", ["close", "board"]),
        ("break the line, the masts", ["break", "rigging"]),
        ("hold fire", []),
        ("fire away!", []),
        ("fire away at the hull", []),
        ("aguantad el fuego", []),
        ("break their masts", []),
        ("cortar el aparejo", []),
    ],
)
def test_a_battles_orders_are_read_only_from_words_that_say_nothing_else(text, orders):
    assert battle_orders(text) == orders


async def test_typed_orders_count_as_taps_and_tell_the_enemy_nothing(sim):
    war = await at_the_first_signal(sim)
    first, enemys = chart(war.Spain).id, [(m.id, m.content) for m in war.Britain.dms]
    assert "✅ Hold + rigging" in await war.Spain.dm("hold and fire at the rigging")
    old = next(m for m in war.Spain.dms if m.id == first)
    assert (buttons(old), old.attachments, "out of date" in old.content, "<t:" in old.content) == ({}, [], True, False)
    assert [(m.id, m.content) for m in war.Britain.dms] == enemys
    assert "you have given your orders" in await war.Spain.dm("orders")
    assert "may withdraw only" in await war.Britain.dm("retreat")
    assert "fire order to come" in await war.Britain.dm("close")
    assert "signal 2 of 6" in await war.Britain.dm("hull")
    assert "Close + hull" in chart(war.Spain).content


async def test_a_typed_hand_over_is_confirmed_first(sim):
    war = await at_the_first_signal(sim)
    await give(war.Spain, "Hold", "Hull")
    assert "Hand over to the computer?" in await war.Britain.dm("computer")
    assert "signal 1 of 6" in chart(war.Spain).content


async def test_a_commander_is_never_told_that_nothing_is_asked(sim):
    war = await at_the_first_signal(sim)
    for text in ("give them hell", "orders", "inbox"):
        assert "signal 1 awaits your orders" in await war.Spain.dm(text)
    (asked,) = replies(await war.Spain.slash("orders"))
    assert "Hull" in buttons((await war.Spain.tap("Bring the battle here", asked)).response)


async def test_an_officer_who_only_watches_is_not_spoken_to_as_a_commander(sim):
    war = await at_the_first_signal(sim)
    cleo = war.person("Cleo")
    await war.Spain.slash("team give", member=cleo.member, command="Monarca")
    assert "Our orders" in chart(cleo).content
    assert "you may still change" not in chart(cleo).content
    assert "for your captains" in await cleo.dm("close, hull")
    assert "You are an officer" in await cleo.dm("thanks! what do I do?")


async def test_the_channel_hears_once_that_a_turn_is_resolving(sim):
    war = await at_the_first_signal(sim)
    (resolving,) = [message for message in war.public if "resolving" in message.content]
    assert str(int(war.deadline.timestamp())) in resolving.content


@pytest.mark.parametrize(
    "text",
    [
        "give Bahama to Cleo",
        "Give Cleo Bahama.",
        "assign Bahama to <@{id}>",
        "dale el Bahama a Cleo",
        "dona el Bahama a la Cleo",
    ],
)
async def test_a_ship_is_given_to_a_teammate_in_words(sim, text):
    war = await begin(sim, "Spain", "France")
    cleo = war.person("Cleo")
    await war.Spain.slash("team give", member=cleo.member, command="Monarca")
    await war.Spain.dm(text.format(id=cleo.id))
    assert "Monarca (74), Bahama (74)" in said(await cleo.slash("team record"))
    assert (await war.state()).nations["Spain"].orders is None


async def test_a_ship_is_given_in_words_during_a_battle(sim):
    war = await at_the_first_signal(sim)
    cleo = war.person("Cleo")
    await war.Spain.slash("team give", member=cleo.member, command="Monarca")
    await war.Spain.dm("give Bahama to Cleo")
    assert "Monarca (74), Bahama (74)" in said(await cleo.slash("team record"))


@pytest.mark.parametrize(
    "text",
    [
        "sell Diana to France for 2 points and attack Britain",
        "sell Diana to France for 2 points, Ready",
        "vende la Diana a Francia por favor",
        "sell Diana and Bahama to France for 2 points each",
        "offer France: Diana, Bahama for 2 points each",
        "offer France: Diana for 2 points and attack the British",
        "offer France: Diana for 2 points, recruit 500",
        "offer France: Diana for 2 points, thanks",
        "offer France: Diana for 2 points, then we hit the British",
        "offer France: Diana for Achille and we keep quiet about it",
    ],
)
async def test_a_price_with_other_words_in_it_never_reaches_the_buyer(sim, text):
    war = await begin(sim, "Spain", "France", "Britain", trade=True)
    assert "I can't read" in await war.Spain.dm(text)
    assert "An offer" not in text_of(war.France.news())


async def test_men_for_a_ship_with_a_members_name_are_no_gift(sim):
    war = await begin(sim, "Spain", "France")
    await war.Spain.slash("team give", member=war.person("Diana").member, command="Monarca")
    assert "Tick what" not in await war.Spain.dm("give 50 men from Bahama to Diana")


async def test_questions_about_how_things_stand_get_the_figures_and_not_the_rule(sim):
    war = await begin(sim, "Spain", "France")
    for text in ("how much money do I have?", "¿Cuánto dinero tengo?", "quants diners tinc?"):
        assert "Treasury" in await war.Spain.dm(text)
    for text in ("when is the deadline?", "who is winning?"):
        answer = await war.Spain.dm(text)
        assert "Deadline" in answer
        assert "❌" not in answer
    assert "ranked by ships" in await war.Spain.dm("how does income work?")


async def test_a_game_master_who_types_an_answer_is_told_how_to_send_it(sim):
    war = await begin(sim, "Spain", "France")
    assert "Reply" in await war.master.dm("sure, take a day")


async def test_the_same_offer_reaches_the_other_nation_once(sim):
    war = await begin(sim, "Spain", "France", trade=True)
    for _ in range(2):
        assert "Our offer" in await war.Spain.dm("offer France: Diana for 2 points")
    assert text_of(war.France.news()).count("An offer from") == 1


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("sell Diana to Portugal for 2 points", "Diana for 2 points"),
        ("Sell the Diana for 2.5 points to the Portuguese.", "the Diana for 2.5 points"),
        ("offer Diana and Asia to Portugal in exchange for 300 prisoners", "Diana and Asia for 300 prisoners"),
        ("vende la Diana a Portugal por 2 puntos", "la Diana for 2 puntos"),
        ("venc la Diana als portuguesos per 2 punts", "la Diana for 2 punts"),
        ("sell Diana to Portugal", None),
        ("sell Diana to Portugal for", None),
        ("sell Diana for 2 points", None),
        ("sell Diana to Portugal for 2 points?", None),
        ("don't sell Diana to Portugal for 2 points", None),
        ("sell Diana to Portugal or Spain for 2 points", None),
        ("offer Spain: Diana for 2 points to Portugal", None),
        ("offer 2 points to Portugal for the Tritão", "2 points for the Tritão"),
    ],
)
def test_a_sale_needs_one_buyer_and_a_price(text, terms):
    assert sale(text, ["Portugal", "Spain"]) == (terms and ("offer", "Portugal", terms))


@pytest.mark.parametrize(("trade", "answer"), [(True, "Our offer"), (False, "has no trade")])
async def test_a_sale_is_an_offer(sim, trade, answer):
    war = await begin(sim, "Spain", "France", trade=trade)
    assert answer in await war.Spain.dm("sell Diana to France for 2 points")
    assert ("We get: Diana" in text_of(war.France.news())) == trade


async def test_a_repeated_ready_is_no_chat(sim):
    war = await begin(sim, "Spain", "France")
    await war.Spain.slash("team give", member=war.person("Cleo").member, command="Monarca")
    await war.France.dm("ready")
    await war.Spain.dm("ready")
    again = await war.Spain.dm("ok, I'm ready!")
    assert ("had already counted" in again, "Was that for" in again) == (True, False)


async def test_chat_is_offered_to_the_game_master_too(sim):
    war = await begin(sim, "Spain", "France")
    await war.Spain.slash("team give", member=war.person("Cleo").member, command="Monarca")
    for captain in (war.Spain, war.France):
        assert f"<@{war.master.id}>?" in await captain.dm("Marta, can I have more time?")
        assert ("Send it to the team" in buttons(captain.dms[-1])) == (captain is war.Spain)
        await captain.tap("Send it to the game master")
        assert "more time" in text_of(war.master.news())
    assert "Was that for" not in await war.France.dm("attack Atlantis")


async def test_no_tap_sends_a_mistyped_order_to_a_game_master_who_plays_a_rival(sim):
    marta = sim.member("Marta")
    war = await begin(sim, "Spain", "France", master=marta, members={"France": marta})
    assert "Was that for" not in await war.Spain.dm("shall we attack France?")


async def test_only_the_present_signal_has_a_deadline_in_a_commanders_dms(sim):
    war = await at_the_first_signal(sim)
    await give(war.Spain, "Hold", "Hull")
    await sim.wait_until(sim.now + timedelta(hours=1))
    await give(war.Britain, "Hold", "Hull")
    assert "signal 2 awaits" in war.Spain.dms[-1].content
    for captain in (war.Spain, war.Britain):
        await give(captain, "Hold", "Hull")
    assert "signal 2 awaits" not in text_of(war.Spain.dms)


async def test_the_advice_on_a_garrison_follows_the_soldiers(sim):
    war = await begin(sim, "Spain", "France")
    assert "Recruit, and a turn later" in await war.Spain.dm("defend: rest")
    assert "Next turn, “embark (defence): all”" in await war.Spain.dm("recruit 500")
    await war.finish_turn()
    assert "carries your soldiers there" in await war.Spain.dm("defend: rest")
    assert "no garrison" not in await war.Spain.dm("embark (defence): all")


async def test_the_lobby_invites_nobody_once_the_last_turn_is_played(sim):
    war = await begin(sim, "Spain", "France", turns=1)
    lobby = war.lobby.id
    await war.Spain.dm("defend: rest")
    await war.finish_turn()
    (shown,) = [message for message in war.public if message.id == lobby]
    assert ("has ended" in shown.content, buttons(shown)) == (True, {})
