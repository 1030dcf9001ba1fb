"""Battles played elsewhere."""

from tests.campaign.play.club import begin, text_of, typed_in
from tests.simulator import buttons, replies, said

VICTORY = "winner Spain\nBellona: sunk"


async def off_the_british_base(sim, **options):
    war = await begin(sim, "Spain", "Britain", "France", battles="reported", **options)
    await war.Spain.dm("attack Britain: Montañés, Monarca, Bahama")
    await war.reach_the_deadline()
    await war.reach_the_deadline()
    assert war.wait == (1, "battles")
    return war


async def report(person, text):
    proof = await person.fill(await person.slash("battle report"), text)
    return await person.tap("Enter this report", proof.response)


def afloat(sim, ship):
    return bool(sim.query("SELECT 1 FROM ships WHERE name = ?", ship))


async def test_one_side_reports_and_the_other_confirms(sim):
    war = await off_the_british_base(sim)
    assert all(person.dms[-1].attachments for person in (war.Spain, war.Britain, war.master))
    assert "no battle" in said(await war.France.slash("battle sheet"))
    assert "aren't a captain" in said(await war.person("Visitor").slash("battle report"))

    form = await war.Spain.tap("Report the result")
    assert "Bellona" in typed_in(form)
    assert "Did you mean Bellona" in said(await war.Spain.fill(form, "winner Spain\nBelonna: sunk", in_dm=True))
    assert "Belonna" in typed_in(await war.Spain.tap("Correct"))
    await report(war.Spain, "winner Spain\nMars: sunk")
    outdated = war.Britain.with_button("Confirm")
    await war.Spain.dm(VICTORY)
    await war.Spain.tap("Enter this report")
    assert "changed since" in said(await war.Britain.tap("Confirm", outdated))
    await war.Britain.tap("Confirm", replies(await war.Britain.slash("battle sheet"))[-1])
    assert (war.wait, afloat(sim, "Bellona"), afloat(sim, "Mars")) == ((2, "orders"), False, True)


async def test_a_dispute_outlasts_the_deadline_until_the_game_master_enters_the_report(sim):
    war = await off_the_british_base(sim)
    await report(war.Spain, VICTORY)
    war.master.news()
    await war.Britain.fill(await war.Britain.tap("Dispute"), "We never struck", in_dm=True)
    assert all("We never struck" in text_of(person.dms) for person in (war.Spain, war.master))
    assert "Bellona" in text_of(war.master.news())
    await sim.wait(days=8)
    assert war.wait == (1, "battles")
    assert not any(word in text_of(war.public[-1:]) for word in ("Spain", "Britain", "disput"))
    proof = await war.master.slash("battle report", file=("report.txt", b"winner Britain\nMonarca: sunk"))
    entered = await war.master.tap("Enter this report", proof.response)
    await war.master.tap("Don't wait", entered.response)
    assert (war.wait, afloat(sim, "Bellona"), afloat(sim, "Monarca")) == ((2, "orders"), True, False)


async def test_the_sides_have_an_hour_to_point_out_a_slip_in_the_game_masters_report(sim):
    war = await off_the_british_base(sim)
    await report(war.master, "winner Spain\nMars: sunk")
    assert all("tell the game master" in side.dms[-1].content for side in (war.Spain, war.Britain))
    assert "Mars (74): **sunk**" in said(await war.Britain.slash("inbox"))
    await sim.wait(minutes=59)
    await report(war.master, VICTORY)
    await war.master.slash("campaign pause")
    await sim.wait(hours=2)
    await war.master.slash("campaign resume")
    await sim.wait(minutes=59)
    assert war.wait == (1, "battles")
    await sim.wait(minutes=1)
    assert (war.wait, afloat(sim, "Bellona"), afloat(sim, "Mars")) == ((2, "orders"), False, True)


async def test_a_report_entered_just_before_the_deadline_still_waits_a_day_for_the_enemys_word(sim):
    war = await off_the_british_base(sim)
    await sim.wait(days=6, hours=23)
    await report(war.Spain, VICTORY)
    await sim.wait(hours=23)
    assert war.wait == (1, "battles")
    await sim.wait(hours=1)
    assert (war.wait, afloat(sim, "Bellona")) == ((2, "orders"), False)


async def test_a_report_that_nobody_answers_stands_after_a_day_and_a_blind_game_master_sees_none_of_it(sim):
    war = await off_the_british_base(sim, blind=True)
    await report(war.Spain, VICTORY)
    assert "aren't a captain" in said(await war.master.slash("battle sheet"))
    await sim.wait(hours=23)
    assert war.wait == (1, "battles")
    await sim.wait(hours=1)
    assert (war.wait, afloat(sim, "Bellona"), war.master.dms) == ((2, "orders"), False, [])


async def test_a_battle_that_nobody_plays_is_fought_by_the_bot_at_the_deadline(sim):
    war = await off_the_british_base(sim)
    assert "Let the bot fight it" not in buttons(war.Spain.dms[-1])
    await war.reach_the_deadline()
    assert war.wait == (2, "orders")
    assert "still needs a report" in text_of(war.Britain.dms)
    assert "off the British base" in war.public[-2].content


async def test_a_captain_may_leave_a_battle_with_the_computer_to_the_bot(sim):
    war = await off_the_british_base(sim)
    await war.Britain.tap("Leave", (await war.Britain.slash("campaign leave")).response)
    await war.Spain.tap("Let the bot fight it", (await war.Spain.slash("battle sheet")).response)
    assert war.wait == (2, "orders")
