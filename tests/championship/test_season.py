"""A whole season through the real cogs and the real scheduler, against standings worked out beforehand.

Grand Prix   1    2    3    4    5    6    7    8     Best five
Ana          1st  2nd  3rd  2nd  3rd  1st  4th  3rd   10 + 10 + 8 + 8 + 6 = 42, with three third places
Ben          out  1st  2nd  1st  4th  3rd  2nd  4th   10 + 10 + 8 + 8 + 6 = 42, with one third and two fourths
Cy           out  3rd  1st  out  2nd  abs  1st  2nd   10 + 10 + 8 + 8 + 6 = 42, with one third and no fourth
Di           abs  4th  out  out  1st  2nd  3rd  1st   10 + 10 + 8 + 6 + 5 = 39
Eva          abs  abs  abs                            disqualified

Red is Ana and Ben, 84. Blue is Cy and Di, 81.
"""

import re

from tests.championship.club import channel_text, check_in, enter_result, found, run, stamp, submit, tap, totals, utc
from tests.simulator import buttons, said

CALENDAR = """
Valdeluz, 14 March, 1 lap
Monza, 21 March, board
Spa, 28 March, board
Valdeluz, 4 April, 3 laps
Suzuka, 11 April, board
Jarama, 18 April, board
Estoril, 25 April, board
Imola, 2 May, board
"""


async def confirmed(sim, driver, command, **options):
    question = (await driver.slash(sim.channel, command, **options)).response
    await driver.click(question, label=next(iter(buttons(question))))


async def retire(sim, *drivers):
    for driver in drivers:
        await confirmed(sim, driver, "race retire")


async def test_a_season_of_eight_races_gives_the_standings_worked_out_on_paper(sim):
    olga = sim.member("Olga", admin=True)
    ana, ben, cy, di, eva = (sim.member(name) for name in ("Ana", "Ben", "Cy", "Di", "Eva"))
    await olga.slash(sim.channel, "settings", timezone="Madrid")
    await sim.wait_until(utc("03-01T12:00"))
    await found(sim, olga, CALENDAR, teams=True, closing="19:00", form={"deadline": "10 March", "prizes": "A ham"})
    for driver, team in ((ana, "Red"), (ben, "red"), (cy, "Blue"), (di, "Blue"), (eva, "")):
        await submit(driver, await tap(sim, driver, "Sign up"), team=team)

    async def on_the_board(moment, order):
        await sim.wait_until(utc(moment))
        await submit(olga, await tap(sim, olga, "Enter the result"), order=order)

    # In winter 18:00 in Madrid is 17:00 UTC. Cy comes within the grace, and Di after it.
    await sim.wait_until(utc("03-14T16:45"))
    await check_in(sim, ana, ben)
    await sim.wait_until(utc("03-14T17:10"))
    await check_in(sim, cy)
    await sim.wait_until(utc("03-14T17:15"))
    assert "Check-in isn't open" in await run(sim, di, "checkin")
    await sim.wait(minutes=2)
    await retire(sim, ben, cy)
    await confirmed(sim, ana, "race autopilot", mode="full")
    await sim.wait(minutes=1)
    assert (await totals(sim, ana))[0] == "1. Ana 10"

    await on_the_board("03-21T17:00", "Ben\nAna\nCy\nDi")
    assert f"{eva.mention}, that's 2 absences" in channel_text(sim)
    await on_the_board("03-28T17:00", "Cy\nBen\nAna\nDNF Di")
    assert f"{eva.mention} is **disqualified**" in channel_text(sim)

    # The clocks have gone forward, so 18:00 is 16:00 UTC. The bot restarts during check-in.
    await sim.wait_until(utc("04-04T15:35"))
    await check_in(sim, ana, ben)
    await sim.restart(minutes=5)
    assert "out of this championship" in said(await tap(sim, eva, "I'm here"))
    await check_in(sim, cy, di)
    await sim.wait_until(utc("04-04T15:59"))
    assert "**GP 4 · Valdeluz** is on" not in channel_text(sim)
    await sim.wait_until(utc("04-04T16:00"))
    assert "**GP 4 · Valdeluz** is on" in channel_text(sim)
    await sim.wait(minutes=2)
    await retire(sim, cy, di)
    # Ana crawls in first gear while Ben drives off, and both are still running when the club closes.
    await ben.slash(sim.channel, "race autopilot", mode="full")
    await ana.slash(sim.channel, "race autopilot", mode="one-tap")
    for _ in range(6):
        await ana.slash(sim.channel, "gear", gear=1)
    await olga.slash(sim.channel, "race pause")
    await sim.wait_until(utc("04-04T17:02"))
    assert f"Closing time is at {stamp('04-04T17:00')}" in channel_text(sim)
    flag = channel_text(sim).rpartition("GP 4 · Valdeluz")[2]
    assert re.findall(r"\*\*(\w+)\*\* · \*\*(\d+) points", flag) == [("Ben", "10"), ("Ana", "8")]

    await run(sim, di, "move", race="Suzuka", date="12 April 11:00")
    for driver in (ana, ben, cy):
        await tap(sim, driver, "Agree")
    await sim.wait_until(utc("04-12T08:59"))
    assert "**GP 5 · Suzuka** is being played" not in channel_text(sim)
    await on_the_board("04-12T09:00", "Di\nCy\nAna\nBen")
    await on_the_board("04-18T16:00", "Ana\nDi\nBen")
    await on_the_board("04-25T16:00", "Ana\nBen\nDi\nCy")
    assert (await totals(sim, ana))[0] == "1. Ana 46"
    await enter_result(sim, olga, "7", "Cy\nBen\nDi\nAna")
    assert "**GP 7 · Estoril**: corrected result" in channel_text(sim)
    await on_the_board("05-02T16:00", "Di\nCy\nAna\nBen")

    assert await totals(sim, eva) == ["1. Ana 42", "2. Ben 42", "3. Cy 42", "4. Di 39", "1. Red 84", "2. Blue 81"]
    standings, champion = sim.public()[-2:]
    assert "Ana is ahead of Ben on third places, 3 to 1." in standings.content
    assert "Ben is ahead of Cy on P4 finishes, 2 to 0." in standings.content
    assert "Eva: disqualified for missing the first 3 races." in standings.content
    assert sim.picture(standings).startswith(b"\x89PNG")
    assert "**Ana** is the champion, with 42 points!\nThe teams' title goes to **Red**." in champion.content
    assert sim.query("SELECT * FROM deadlines") == []
