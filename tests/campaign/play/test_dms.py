"""DMs: read once, for the right campaign, whatever happens to the bot."""

import logging
from decimal import Decimal

from rules.campaign.language import MAX_BYTES
from services.callers import Throttle
from tests.campaign.play.club import Person, begin, text_of
from tests.simulator import buttons, said


async def spies(war, nation):
    orders = (await war.state()).nations[nation].orders
    return orders and orders.spies


async def test_a_mistake_gets_a_specific_private_reply_and_changes_nothing_saved(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("defend: rest")
    saved, public = war.saved(), len(war.public)
    assert "Did you mean Monarca" in await war.Spain.dm("attack Britain: Monarka")
    assert "That costs 500" in await war.Spain.dm("spy Britain 500")
    assert "over the limit" in await war.Spain.dm(file=b"x" * (MAX_BYTES + 1))
    assert "isn't text" in await war.Spain.dm(file=bytes(range(256)) * 4)
    assert "no text" in await war.Spain.dm(file=b" \n")
    assert "attack" in await war.Spain.dm("help")
    assert "gap" in await war.Spain.dm("help council")
    assert "gap" in await war.Spain.dm("ayuda consejo")
    stranger = war.person("Stranger")
    assert "aren't a captain" in await stranger.dm("attack Britain: Monarca")
    assert "aren't a captain" in said(await stranger.slash("fleet"))
    assert "Only the game master" in said(await war.Spain.slash("campaign pause"))
    assert (war.saved(), len(war.public)) == (saved, public)


async def test_a_file_with_a_byte_order_mark_and_a_curly_apostrophe_is_read(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("defensa: el resto", file="\ufeffespiar Inglaterra 0’2\r\n".encode())
    assert await spies(war, "Spain") == {"Britain": Decimal("0.2")}


async def test_an_edited_dm_changes_nothing_and_the_bot_says_so(sim):
    war = await begin(sim, "Spain", "Britain")
    sent = await war.Spain.user.send_dm("spy Britain 0.2")
    war.Spain.news()
    await war.Spain.user.edit(sent, "spy Britain 0.9")
    assert "Editing a message changes nothing" in text_of(war.Spain.news())
    await sim.restart(minutes=1)
    assert await spies(war, "Spain") == {"Britain": Decimal("0.2")}


async def test_dms_sent_while_the_bot_was_down_are_applied_once_in_order_and_the_time_is_given_back(sim):
    war = await begin(sim, "Spain", "Britain", schedule="every 10h")
    await sim.wait(hours=9)

    async def meanwhile():
        await war.Britain.user.send_dm("defend: rest")
        await war.Spain.user.send_dm("defend: rest\nspy Britain 0.2")
        await war.Spain.user.send_dm("spy Britain 0.3")

    war.Spain.news()
    await sim.restart(while_down=meanwhile, hours=5)
    state = await war.state()
    assert (war.wait, (war.deadline - sim.now).total_seconds()) == ((1, "orders"), 3600)
    assert sorted(state.received, key=state.received.get) == ["Britain", "Spain"]
    assert await spies(war, "Spain") == {"Britain": Decimal("0.3")}
    news = text_of(war.Spain.news())
    assert (news.count("orders for turn 1"), news.count("get that time back")) == (2, 1)
    await sim.restart(minutes=1)
    assert war.Spain.news() == []


async def test_a_dm_from_the_downtime_does_not_land_on_the_turn_after_the_one_it_was_written_for(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Britain.dm("defend: rest\nready")

    async def meanwhile():
        await war.Spain.user.send_dm("defend: rest\nready")
        await war.Spain.user.send_dm("spy Britain 0.3")

    await sim.restart(while_down=meanwhile, minutes=5)
    assert (war.wait, await spies(war, "Spain")) == ((2, "orders"), None)
    assert "had moved on" in war.Spain.dms[-1].content


async def test_a_dm_missed_between_two_sessions_is_read_before_the_one_that_follows_it(sim):
    war = await begin(sim, "Spain", "Britain")
    sim.env.backend.subscribers.remove(sim.env._gateway_feed)
    await war.Spain.user.send_dm("spy Britain 0.2\nrecruit 100")
    sim.env.backend.subscribers.append(sim.env._gateway_feed)
    with sim.env._bot_scope():
        sim.bot.dispatch("shard_connect", 0)
    await sim.env.settle()
    assert (await war.Spain.dm("spy Britain 0.3")).count("orders for turn 1") == 2
    orders = (await war.state()).nations["Spain"].orders
    assert (orders.recruit, orders.spies) == (100, {"Britain": Decimal("0.3")})


async def test_a_captain_is_told_when_for_an_hour_discord_will_not_show_what_they_sent_meanwhile(sim):
    war = await begin(sim, "Spain", "Britain")
    sim.env.inject_error("GET", f"/channels/{war.Spain.user.dm_channel.id}/messages", status=503, times=None)
    await sim.restart(minutes=5)
    assert war.Spain.news() == []
    await sim.wait(minutes=61)
    assert "send it again" in text_of(war.Spain.news())
    assert "send it again" not in text_of(war.Britain.news())


async def test_a_captain_in_two_campaigns_is_asked_which_unless_the_text_names_the_nation(sim):
    first = await begin(sim, "Spain", "Britain", name="Trafalgar")
    server = sim.env.create_guild("Other club")
    twin = server.add_member(first.Spain.user)
    channel = server.create_text_channel("war")
    second = await begin(sim, "France", "Britain", channel=channel, members={"France": twin}, name="Nile")
    captain = first.Spain

    assert "Which is this for?" in await captain.dm("spy Britain 0.2")
    assert (await spies(first, "Spain"), await spies(second, "France")) == (None, None)
    question = captain.dms[-1]
    await captain.tap(next(label for label in buttons(question) if "Nile" in label), question)
    assert (await spies(first, "Spain"), await spies(second, "France")) == (None, {"Britain": Decimal("0.2")})
    assert "Trafalgar" in await captain.dm("nation Spain\nspy Britain 0.5")
    assert await spies(first, "Spain") == {"Britain": Decimal("0.5")}

    assert "Montañés" in await captain.navy()
    assert "Redoutable" in await Person(sim, twin, channel).navy()
    assert len(buttons((await captain.user.slash("fleet")).response)) == 2
    assert "more than one campaign" in said(await captain.user.slash("campaign status"))


async def test_a_flood_is_answered_once_and_never_applied_later(sim):
    war = await begin(sim, "Spain", "Britain")
    sim.bot.responder.throttle = Throttle(1)
    answers = [await war.Spain.dm(f"spy Britain 0.{tenths}") for tenths in (1, 2, 3)]
    assert "Wait for the next minute" in answers[1]
    assert answers[2] == ""
    await sim.restart(minutes=2)
    assert await spies(war, "Spain") == {"Britain": Decimal("0.1")}


async def test_orders_reach_no_log_and_are_not_echoed_when_typed_in_public(sim, caplog, monkeypatch):
    war = await begin(sim, "Spain", "Britain")
    caplog.set_level(logging.INFO)
    await war.Spain.member.send(sim.channel, "attack Britain: Monarca")
    assert (war.public[-1].author.bot, war.Spain.news(), sim.query("SELECT * FROM orders")) == (False, [], [])

    def crash(text, *args, **kwargs):
        raise ValueError(text)

    monkeypatch.setattr("services.campaign.orders.read_orders", crash)
    reply = await war.Spain.dm("attack Britain: Bahama")
    assert sim.incidents.pop().split()[1].rstrip(":") in reply
    assert "Bahama" not in caplog.text + reply
