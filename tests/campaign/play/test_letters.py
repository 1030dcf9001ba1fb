"""Words between people: letters, chat, what a teammate changed, and finding a time for a battle."""

import io
from datetime import timedelta

from openpyxl import load_workbook

from tests.campaign.play.club import begin, text_of, typed_in
from tests.simulator import buttons, said


async def with_a_team(sim, computers=("Britain",), **options):
    """Spain has a second captain, and an officer."""
    war = await begin(sim, "Spain", "France", computers=computers, **options)
    second, officer = war.person("Bea"), war.person("Ana")
    await war.master.slash("campaign nation", nation="Spain", captain=second.member)
    await war.Spain.slash("team give", member=officer.member, command="Monarca")
    second.news(), officer.news()
    return war, second, officer


async def test_a_letter_reaches_only_those_whom_it_names_as_text_and_can_be_answered(sim):
    war, second, officer = await with_a_team(sim)
    everyone = [war.Spain, second, officer, war.France, war.master]
    for author, text, readers in (
        (war.Spain, "tell team: attack Britain with **all**?", [second, officer]),
        (officer, "Dile al equipo: attack Britain with **all**?", [war.Spain, second]),
        (war.France, "tell the Spanish attack Britain with **all**?", [war.Spain, second]),
        (officer, "tell gm: attack Britain with **all**?", [war.master]),
        (war.master, "tell France: attack Britain with **all**?", [war.France]),
    ):
        assert "Sent to" in await author.dm(text)
        news = {person: text_of(person.news()) for person in everyone}
        assert [person for person in everyone if news[person]] == readers
        assert r"> attack Britain with \*\*all\*\*?" in news[readers[0]]
    assert sim.query("SELECT * FROM orders") == []
    await war.master.fill(await war.master.tap("Reply"), "Ask your captain", in_dm=True)
    assert ("Ask your captain" in text_of(officer.news()), war.Spain.news()) == (True, [])
    assert "You are an officer" in await officer.dm("help")
    assert "Only captains" in await officer.dm("tell France: hello")
    assert "computer plays Britain" in said(await war.Spain.slash("tell", to="Britain", words="hello"))
    assert "who “Pepe” is" in await war.Spain.dm("tell Pepe: hello")


async def test_orders_and_letters_in_one_message_do_not_reach_the_wrong_place(sim):
    war = await begin(sim, "Spain", "France", "Britain")
    assert "None of it is read as orders" in await war.Spain.dm("tell France: peace?\nattack France: Bahama")
    assert war.France.news() == []
    await war.Spain.dm("recruit 300\ntell France: we attack Britain with Bahama")
    orders = (await war.state()).nations["Spain"].orders
    assert (orders.recruit, orders.target, "recruit" in text_of(war.France.news())) == (300, None, False)
    assert "nothing was sent" in await war.Spain.dm("recruit 400\ntell France and Britain: peace?")
    assert ((await war.state()).nations["Spain"].orders.recruit, war.France.news()) == (400, [])


async def test_a_muted_nation_is_not_told_and_is_heard_again_once_written_to(sim):
    war = await begin(sim, "Spain", "France")
    first = await war.France.dm("tell Spain: surrender")
    await war.Spain.tap("Mute them")
    war.Spain.news()
    assert (await war.France.dm("tell Spain: surrender"), war.Spain.news()) == (first, [])
    await war.Spain.slash("tell", to="France", words="Never")
    await war.France.dm("tell Spain: a pity")
    assert "a pity" in text_of(war.Spain.news())


async def test_chat_is_offered_to_the_team_and_a_teammate_is_told_only_what_changed(sim):
    war, second, officer = await with_a_team(sim)
    await war.Spain.dm("what do you all think of the weather")
    assert second.news() == []
    await war.Spain.tap("Send it to the team")
    assert all("the weather" in text_of(person.news()) for person in (second, officer))

    await war.Spain.dm("attack France: Montañés, Monarca\nspy France 0.2")
    await second.dm("recruit 300\ncancel spy France")
    heading, *lines = text_of(war.Spain.news()).splitlines()[1:]
    assert (f"<@{second.id}>" in heading, lines) == (True, ["- recruit 300", "- ~~spy France 0.2~~"])
    assert officer.news() == []
    assert "Montañés" in said(await war.Spain.tap("See it all"))

    export = (await war.master.slash("gm export")).response
    rows = list(load_workbook(io.BytesIO(sim.picture(export)))["Who sent what"].values)
    assert rows[-1] == (1, "Spain", f"<@{second.id}>", "Bea", "recruit 300", "spy France 0.2")
    assert (rows[-2][2], "attack France: Montañés, Monarca" in rows[-2][4]) == (f"<@{war.Spain.id}>", True)


async def test_the_sides_of_a_battle_agree_on_a_time_and_chat_spoils_no_report(sim):
    war, _, officer = await with_a_team(sim, computers=(), battles="reported")
    await war.Spain.dm("attack France: Montañés, Monarca, Bahama")
    for _ in range(2):
        await war.reach_the_deadline()
    assert f"talk to <@{war.France.id}>" in text_of(war.Spain.news())
    in_full = said(await war.France.tap("Both fleets in full"))
    assert all(code in in_full for code in ("74e/1", "74f/1"))

    assert "must be reported by" in await war.Spain.dm("when: 20 March 20:00")
    await war.Spain.dm("when: tomorrow 20:00")
    overtaken = war.France.dms[-1]
    await war.Spain.fill(await war.Spain.tap("Another time"), "tomorrow 21:00", in_dm=True)
    assert "changed since" in said(await war.France.tap("Accept the time", overtaken))
    officer.news()
    await war.France.tap("Accept the time")
    assert "Agreed" in text_of(officer.news())
    await sim.wait_until((sim.now + timedelta(days=1)).replace(hour=20, minute=0))
    assert all("🔔 Your battle" in text_of(person.news()) for person in (war.Spain, war.France, officer))

    asked = await war.Spain.dm("no winner\nAchille: hull 1, masts 3")
    assert ("figures for Achille look worse" in asked, list(buttons(war.Spain.dms[-1]))) == (True, ["Correct"])
    assert "didn't take that as a battle report" in await war.Spain.dm("see you tonight, Monarca is ready")
    assert typed_in(await war.Spain.slash("battle report")) == "no winner\nAchille: hull 1, masts 3"
    queried = await war.Spain.dm("skirmish\nAchille: hull 1, masts 3")
    assert all(words in queried for words in ("look like red numbers", "isn't marked “crippled”"))


async def test_a_deal_is_offered_inspected_accepted_and_carried_out(sim):
    war = await begin(sim, "Spain", "France", trade=True)
    await war.Spain.dm("offer France: Diana, 1 point for 2 points")
    stale = war.France.dms[-1]
    await war.Spain.dm("ofrecer a Francia: la Diana por el Achille y 0,5 puntos")
    assert all(words in war.France.dms[-1].content for words in ("We get: Diana", "34e/1"))
    assert "changed or withdrawn" in said(await war.France.tap("Accept", stale))
    await war.France.tap("Accept")
    assert "Agreed with" in text_of(war.Spain.news())
    await war.Spain.dm("defend: rest")
    await war.finish_turn()
    assert "The deal with France was carried out" in text_of(war.Spain.news())
    assert sim.query("SELECT name, nation FROM ships WHERE name IN ('Achille', 'Diana') ORDER BY 1") == [
        ("Achille", "Spain"),
        ("Diana", "France"),
    ]
