"""What the bot asks before it takes something for what it may not be."""

from tests.championship.club import (
    ON_THE_BOARD,
    channel_text,
    enter_result,
    filled_in,
    found,
    run,
    season_of,
    stamp,
    submit,
    tap,
    totals,
)
from tests.race.circuits.example import RIVERSIDE
from tests.simulator import buttons, said


async def ask(sim, who, command, **options):
    return (await who.slash(sim.channel, f"championship {command}", **options)).response


async def upload(sim, who, text):
    return await ask(sim, who, "import", file=("club.csv", text.encode()))


def entries(sim):
    return sim.query("SELECT name, user, team FROM entries ORDER BY id")


async def test_a_sheet_that_names_another_race_shows_what_it_read_and_waits(sim):
    ana, ben = await season_of(sim, ON_THE_BOARD, "Ana", "Ben")
    await enter_result(sim, ana, "Monza", "Ana\nBen")
    question = await upload(sim, ana, "Driver,Jarama\nAna,2\nBen,1")
    assert "- GP 3 · Jarama · **new on the calendar** · 🏁 won by Ben" in question.content
    assert await totals(sim, ben) == ["1. Ana 10", "2. Ben 8"]
    confirm = buttons(question)["Confirm"]
    await ana.click(question, custom_id=confirm)
    assert await totals(sim, ben) == ["1. Ana 18", "1. Ben 18"]


async def test_a_sheet_is_shown_again_if_the_season_changed_while_it_waited(sim):
    ana, _ = await season_of(sim, ON_THE_BOARD, "Ana", "Ben")
    question = await upload(sim, ana, "Driver,Monza\nAna,8\nBen,5")
    await ana.click(question, label="They are points")
    assert "2. Ben ······················· 5" in question.content
    await enter_result(sim, ana, "Monza", "Ben\nAna")
    await ana.click(question, label="Confirm")
    assert "replaces its result" in question.content
    await ana.click(question, label="Cancel")
    assert await totals(sim, ana) == ["1. Ben 10", "2. Ana 8"]


async def test_a_result_that_ended_the_season_is_taken_back_once_however_often_it_is_tapped(sim):
    ana, *_ = await season_of(sim, ON_THE_BOARD, "Ana", "Ben", "Cy")
    await enter_result(sim, ana, "Monza", "Ana\nBen\nCy")
    saved = (await enter_result(sim, ana, "Spa", "Ben\nAna")).response
    question = await ask(sim, ana, "result", race="Spa", undo=True)
    assert "reopens the season" in question.content
    await ana.click(question, label="Take it back")
    assert "**The season goes on**" in channel_text(sim)
    assert "**Cup 2026**: P1, with 10 points" in said(await ana.slash(sim.channel, "driver"))
    assert "**GP 2 · Spa** is as it was before, with no result and no absences." in channel_text(sim)
    assert sim.query("SELECT finished_at FROM games") == [(None,)]
    assert "absence" not in await run(sim, ana, "drivers")
    assert "has changed since I asked" in said(await ana.click(saved, label="Take it back"))


async def test_a_board_race_already_played_is_given_its_date(sim):
    ana, _ = await season_of(sim, "Monza 12 December, board\nSpa, board\nImola 19 January, board", "Ana", "Ben")
    await run(sim, ana, "move", race="Spa", date="19 December")
    calendar = await run(sim, ana, "calendar")
    for line in ("Monza · <t:1765562400:", "Spa · <t:1766167200:", f"Imola · {stamp('01-19 18:00')}"):
        assert line in calendar
    assert channel_text(sim).count("enter the result") == 2


async def test_part_of_a_name_or_a_slip_makes_no_second_driver_unasked(sim):
    olga = sim.member("Olga")
    await found(sim, olga, ON_THE_BOARD)
    await run(sim, olga, "enter", driver="Ana García")
    question = await ask(sim, olga, "enter", driver="Ana", paid=True)
    await olga.click(question, label="Ana García")
    assert "**Ana García** · not on Discord · ✅ paid" in question.content
    assert "Did you mean Ana García?" in await run(sim, olga, "enter", driver="Ana Garsia", rename="Anita")
    assert "pick their account" in await run(sim, olga, "enter", driver=f"<@{olga.id}>")
    await olga.click(await ask(sim, olga, "enter", driver="Ana"), label="Add “Ana” as a new driver")
    assert entries(sim) == [("Ana García", None, None), ("Ana", None, None)]


async def test_a_member_who_was_entered_by_name_takes_that_entry(sim):
    olga, ben, cy, di = map(sim.member, ("Olga", "Ben", "Cy", "Di"))
    await found(sim, olga, ON_THE_BOARD, form={"deadline": "1 March"})
    for name in ("Ana", "Ben Ruiz", "Cy", "Di"):
        await run(sim, olga, "enter", driver=name)
    await ben.click(await ask(sim, ben, "join"), label="I'm Ben Ruiz")
    await di.click(await ask(sim, di, "join"), label="I'm someone else")
    await enter_result(sim, olga, "Monza", "Cy\nDi 2\nAna\nBen")

    await cy.click(await ask(sim, cy, "join"), label="I'm Cy")
    assert ("Cy", None, None) in entries(sim)
    await tap(sim, olga, "Confirm it")
    await run(sim, olga, "enter", driver="Di", member=di)
    assert [user for _, user, _ in entries(sim)] == [None, ben.id, cy.id, di.id]
    assert await totals(sim, olga) == ["1. Cy 10", "2. Di 8", "3. Ana 6", "4. Ben Ruiz 5"]
    assert "absence" not in await run(sim, olga, "drivers")


async def test_teams_are_erased_only_once_that_is_confirmed(sim):
    (ana,) = await season_of(sim, ON_THE_BOARD, "Ana", teams=True)
    assert "can't show a mention" in await run(sim, ana, "join", team=f"<@{ana.id}>")
    await run(sim, ana, "join", team="Red")
    question = await ask(sim, ana, "rules", teams=False)
    assert ("erases **Red**" in question.content, entries(sim)) == (True, [("Ana", ana.id, "Red")])
    await ana.click(question, label="Erase the teams")
    assert entries(sim) == [("Ana", ana.id, None)]


async def test_a_circuit_that_a_season_will_race_on_stays(sim):
    ana = sim.member("Ana")
    await ana.slash(sim.channel, "circuit add", file=("own.toml", RIVERSIDE.encode()))
    ((name,),) = sim.query("SELECT name FROM circuits")
    await found(sim, ana, f"Valdeluz, 10 Jan\n{name}, 17 Jan")
    assert "GP 2 of Cup 2026 is still" in said(await ana.slash(sim.channel, "circuit remove", circuit=name))
    await run(sim, ana, "void", race="2", reason="Rain")
    await ana.slash(sim.channel, "circuit remove", circuit=name)
    assert sim.query("SELECT name FROM circuits") == []


async def test_a_sheet_that_changes_a_team_says_where_the_points_stay(sim):
    olga = sim.member("Olga")
    await found(sim, olga, ON_THE_BOARD)
    await upload(sim, olga, "Driver,Team,Monza\nAna,Rde,1\nBen,Red,2")
    question = await upload(sim, olga, "Driver,Team,Monza\nAna,Red,1\nBen,Red,2")
    assert "Ana moves to **Red**. Earlier points stay with Rde" in question.content
    await olga.click(question, label="Confirm")
    await run(sim, olga, "enter", driver="Ana", since="Monza")
    assert (await totals(sim, olga))[2:] == ["1. Red 18"]


async def test_a_refused_set_up_opens_again_as_it_was_typed(sim):
    (ana,) = await season_of(sim, ON_THE_BOARD, "Ana")
    refused = (await submit(ana, await ana.slash(sim.channel, "championship setup"), brakes="19", engine="2")).response
    shown = filled_in(await ana.click(refused, custom_id=next(iter(buttons(refused).values()))))
    assert (shown["brakes"], shown["engine"]) == ("19", "2")
