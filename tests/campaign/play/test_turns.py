"""Whole turns, from the lobby to the peace."""

import asyncio
import json
import re
from datetime import timedelta

from presentation.campaign import actions
from presentation.text import Text
from rules.dice import Dice, fingerprint
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import orders
from storage import campaigns
from tests.campaign.play.club import begin, fleet_list, found, text_of
from tests.simulator import START, buttons, replies, said, simulate


def gazettes(messages):
    return [message for message in messages if "Gazette" in message.content or "Gaceta" in message.content]


async def test_three_captains_build_fleets_and_play_three_turns_by_dm_across_a_restart(sim):
    war = await found(sim, nations="España, Inglaterra y Francia", schedule="every 24h")
    ana, ben, chloe = war.person("Ana", locale="es-ES"), war.person("Ben"), war.person("Chloé")
    for person, nation in ((ana, "Spain"), (ben, "Britain"), (chloe, "France")):
        await war.join(person, nation)
    assert "Esta es tu flota" in await ana.dm(fleet_list("Spain"))
    assert "This is your fleet" in await ben.dm(file=fleet_list("Britain").encode())
    await chloe.tap("Use this fleet")
    assert war.lobby.content.count("✅") == 3 + 1  # and once in the hint
    await war.master.slash("campaign start")
    assert war.deadline == START + timedelta(hours=24)

    await ana.dm("atacar Inglaterra: Montañés, Monarca, Bahama, Diana\ndefensa: el resto\nespiar Francia 0,2")
    await ben.dm("defend: rest")
    await chloe.dm("defend: rest\ncounterspy 0.3")
    await war.reach_the_deadline()
    assert war.wait == (1, "council")
    await sim.restart(minutes=5)
    await ben.tap("Stay in port")
    await ben.tap("Ready")
    await war.reach_the_deadline()
    assert war.wait == (2, "orders")
    state = await war.state()
    assert (state.blockader("Britain"), state.nations["Britain"].capacity) == ("Spain", 80)
    assert "Spain" in next(m for m in chloe.news() if "report of turn 1" in m.content).content  # its spies were caught

    for turn in (2, 3):
        for person in (ana, ben, chloe):
            template = (await person.tap("Propuesta" if person is ana else "Proposal")).response
            assert template.content.split("\n")[0] in (f"turn {turn}", f"turno {turn}")
            assert not buttons(template)
            assert "❌" not in await person.dm(template.content)
        await war.finish_turn()
    assert war.wait == (4, "orders")
    assert len(gazettes(war.public)) == 3
    assert await chloe.read("Gazette") == gazettes(war.public)[-1].content
    assert not any(ship in text_of(war.public) + text_of(chloe.dms) for ship in ("Montañés", "Bellona"))
    assert sim.query("SELECT turn FROM snapshots") == [(1,), (2,), (3,), (4,)]


async def test_one_captain_plays_the_computer_without_waiting_and_the_turn_limit_lifts_the_fog(sim):
    war = await begin(sim, "Netherlands", computers=["Britain"], turns=2)
    captain = war.Netherlands
    await captain.dm("defend: rest\nspy Britain 0.7")
    for _ in range(8):  # two turns and their councils; a "ready" straight after another has to be repeated
        if war.wait[1] != "ended":
            await captain.dm("ready")
    assert (war.wait, sim.now, war.deadline) == ((2, "ended"), START, None)
    peace = war.public[-1]
    chart, chronicle, rolls = (sim.picture(peace, index) for index in range(3))
    assert chart.startswith(b"\x89PNG")
    assert "0.7" in chronicle.decode()
    proof = json.loads(rolls)
    assert fingerprint(proof["seed"]) in text_of(war.public[:-1])
    assert proof["seed"] not in text_of(war.public[:-1])
    assert all(Dice(proof["seed"]).roll(die, key) == value for key, die, value in proof["rolls"])

    latest = (await war.person("Visitor").slash("campaign history")).response
    assert "No. 2" in latest.content
    assert "No. 1" in said(await captain.tap("◀ Turn 1", (await captain.slash("campaign history")).response))
    assert "report of turn 1" in said(await captain.slash("inbox", turn=1))
    assert "aren't a captain" in await captain.dm("ready")


async def test_the_deadline_and_the_last_ready_arriving_together_close_the_turn_once(sim):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("defend: rest\nready")
    sim._move_to(war.deadline)
    caller = Caller(war.Britain.id, "Britain", None, 1, Text("en"))

    async def tap_ready():
        async with sim.bot.app.transaction() as tx:
            await orders.declare_ready(tx, caller, Tap(actions.Ready(war.game_id, "1-orders", True)))

    with sim.env._bot_scope():
        outcomes = await asyncio.gather(tap_ready(), sim.bot.scheduler.tick(), tap_ready(), return_exceptions=True)
    await sim.env.settle()
    assert [outcome.rule for outcome in outcomes if isinstance(outcome, Refusal)] == ["play-stale"]
    assert (war.wait, len(gazettes(war.public))) == ((2, "orders"), 1)


async def test_a_turn_that_fails_half_way_leaves_nothing_behind_and_resolves_whole_when_recovered(sim, monkeypatch):
    war = await begin(sim, "Spain", "Britain")
    await war.Spain.dm("defend: rest\nspy Britain 0.4")
    before = await war.state()
    with monkeypatch.context() as broken:
        broken.setattr(campaigns, "bulletins", None)
        await sim.wait_until(war.deadline)
    assert "0.4" not in sim.incidents.pop()
    assert await war.state() == before
    await war.master.slash("recover")
    await war.reach_the_deadline()
    assert (war.wait, len(gazettes(war.public))) == ((2, "orders"), 1)
    assert "Spy report" in await war.Spain.read("Spy reports")


async def test_orders_count_without_ready_and_those_that_only_name_the_nation_are_not_a_missed_turn(sim):
    war = await begin(sim, "Spain", "Britain", "France")
    await war.Spain.dm("defend: rest\nrecruit 1,000")
    await war.Britain.dm("nation Britain")
    await war.reach_the_deadline()
    assert sim.query("SELECT audience FROM journal WHERE kind = 'default-orders-used'") == [("side:France",)]
    assert (await war.state()).nations["Spain"].army("metropolis").men == 1000
    assert "turn 2" in await war.Spain.dm("turn 1\nrecruit 500")
    assert sim.query("SELECT * FROM orders") == []


async def test_nothing_that_the_others_read_shows_who_sent_orders_first(tmp_path):
    async def read_by_the_others(*senders):
        async with simulate(tmp_path / f"{senders[0]}.db") as sim:
            war = await begin(sim, "Spain", "Britain", "France")
            for nation in senders:
                await war.captains[nation].dm("defend: rest\nready")
            await war.France.dm("defend: rest\nspy Spain 0.1\nspy Britain 0.1\nready")
            assert war.wait == (2, "orders")
            return re.sub(r"<@\d+>", "", text_of([*war.public, *war.France.dms]))

    assert await read_by_the_others("Spain", "Britain") == await read_by_the_others("Britain", "Spain")


async def test_a_nation_with_closed_dms_holds_nobody_up_and_plays_from_its_inbox(sim):
    war = await begin(sim, "Spain", "Britain")
    closed = f"/channels/{war.Britain.user.dm_channel.id}/messages"
    sim.env.inject_error("POST", closed, status=403, code=50007, times=100)
    await war.Britain.fill(await war.Britain.slash("orders"), "defend: rest\nready")
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama\nready")
    assert war.Britain.news() == []
    shown = replies(await war.Britain.slash("inbox"))
    assert all(message.ephemeral for message in shown)
    assert "couldn't DM you" in shown[-1].content
    council = (await war.Britain.tap("Stay in port", shown[-2])).response
    await war.Britain.tap("Ready", council)
    await war.Spain.tap("Ready")
    assert war.wait == (2, "orders")
    report, _, template, _ = replies(await war.Britain.slash("inbox"))
    assert "report of turn 1" in report.content
    assert template.content.startswith("turn 2")
    assert "Bellona" not in text_of(war.public)


async def test_a_report_longer_than_a_message_arrives_whole(sim):
    rivals = ["Britain", "France", "Russia", "Denmark"]
    war = await begin(sim, "Spain", computers=rivals)
    await war.Spain.dm("\n".join(["defend: rest", *(f"spy {rival} 5" for rival in rivals)]))
    await war.finish_turn()
    report = await war.Spain.read("Spy reports")
    assert len(report) > 2000
    assert report.count("Spy report") == len(rivals)
