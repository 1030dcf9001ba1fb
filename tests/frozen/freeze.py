"""Plays a game into every waiting state and keeps the database: `python -m tests.frozen.freeze 1.1`.

Run it once for a release. A file that an earlier release wrote is never written again.
"""

import asyncio
import lzma
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from rules.race.circuits import bundled
from services import halts
from storage import games
from tests.campaign.play.club import begin, found
from tests.championship import club as seasons
from tests.foundation.toy import within
from tests.frozen.clubhouse import FROZEN_AT, Clubhouse, close, confirm
from tests.race.play.player import open_race, play_to_the_flag, play_turn, play_until
from tests.race.play.scenes import arrange, car, gear_dice
from tests.race.play.test_own_circuits import add
from tests.simulator import buttons, simulate

ATTACK = "attack Britain: Montañés, Monarca, Bahama, Diana\nscouts: Diana\ndefend: rest"
ERRANDS = "spy Britain 0.2\ncounterspy 0.1\nrecruit 1,000\nbuild Rayo: 74e/1"


async def finish_a_race(house):
    house.enter("flag")
    await open_race(house.sim, house.ana, bots=1, laps=1, circuit="vendimia")
    await play_to_the_flag(house.sim, [house.ana])


async def hold_seasons(house):
    """They begin at 21:00, and the clock then runs to `FROZEN_AT`."""
    sim, drivers = house.sim, [house.ana, house.bea]
    calendars = {
        "season_ahead": ("Valdeluz, tomorrow 18:00\nMonza, today 21:10, board\nSpa, board\nMarazul, 17 Jan", "none"),
        "check_in": ("Valdeluz, today 22:10", "none"),
        "grace": ("Valdeluz, today 21:45", "none"),
        "postponed": ("Valdeluz, today 21:20", "none"),
        "racing": ("Valdeluz, today 21:49", "none"),
        "last_call": ("Valdeluz, today 21:49", "22:00"),
        "last_round": ("Valdeluz, today 21:47", "21:50"),
        "season_over": ("Monza, board", "none"),
    }
    for scene, (calendar, closing_time) in calendars.items():
        house.enter(scene)
        options = {"closing": closing_time, "grace": 15 if closing_time == "none" else 0, "teams": True}
        await seasons.found(sim, house.marta, f"{calendar}\nNeonia, 31 Jan", **options)
        for driver in drivers:
            await seasons.run(sim, driver, "join", team="Rayo")
    await seasons.enter_result(sim, house.marta, "Monza", "Bea\nAna")
    marta = house.enter("season_over")[2]
    await confirm(marta, await marta.slash("championship finish"))
    house.enter("season_ahead")
    await seasons.enter_result(sim, house.marta, "Spa", "Bea\nAna")
    await seasons.enter_result(sim, house.marta, "Spa", "Nobody")
    await seasons.run(sim, house.ana, "move", race="Marazul", date="24 Jan")
    field = await gather_a_large_field(house)
    await sim.wait_until(FROZEN_AT - timedelta(minutes=4))
    await seasons.check_in(sim, *field)
    for scene in ("racing", "last_call", "last_round"):
        house.enter(scene)
        await seasons.check_in(sim, *drivers)
    await sim.wait_until(FROZEN_AT)


async def gather_a_large_field(house):
    """Twelve starters, with a penalty and a substitute. Threads are refused, so the second heat waits for the first."""
    sim = house.sim
    house.enter("heats")
    field = [house.ana, house.bea, *(sim.member(f"Driver {letter}") for letter in "CDEFGHIJKL")]
    calendar = "Monza, board\nValdeluz, today 21:49, 1 lap, fine\nNeonia, 31 Jan"
    await seasons.found(sim, house.marta, calendar, closing="none")
    for driver in field:
        await seasons.run(sim, driver, "join")
    await seasons.enter_result(sim, house.marta, "Monza", "Bea\nAna")
    await seasons.run(sim, house.marta, "penalty", driver="Bea", points=3, reason="Late")
    field[-1] = sim.member("Zoe")
    await seasons.run(sim, house.marta, "substitute", driver="Driver L", race="Valdeluz", member=field[-1])
    sim.env.inject_error("POST", "*/threads", status=403, code=50013, times=2)
    return field


async def hold_races(house):
    sim, drivers = house.sim, [house.ana, house.bea]
    ana, _, _ = house.enter("lobby")
    await add(sim, house.ana)
    await ana.slash("race new", circuit="El Cañón", weather="fine")
    await ana.slash("race join")
    house.enter("qualifying")
    await open_race(sim, *drivers, grid="timed", bots=1)
    await house.ana.slash(sim.channel, "race tyres", tyres="soft")
    house.enter("tyres")
    await open_race(sim, *drivers, weather="rain")
    house.enter("together")
    await open_race(sim, *drivers, turns="together", laps=1)
    await house.ana.slash(sim.channel, "move", destination="A")
    for scene in ("gear", "move", "race_paused", "disputed", "undelivered"):
        ana, _, _ = house.enter(scene)
        await open_race(sim, *drivers, bots=2, laps=1)
        for _ in range(4):
            await play_turn(sim, drivers)
        await play_until(sim, drivers, "move" if scene == "move" else "gear", house.ana)
        if scene in ("race_paused", "disputed"):
            await ana.slash("race pause" if scene == "race_paused" else "race dispute")
    ana, _, _ = house.enter("pit")
    track = bundled("valdeluz")
    turn_off = next(space.id for space in track.spaces if track.pit_lane[0] in space.exits)
    with patch("tests.race.play.scenes.board", lambda: track):
        await arrange(sim, drivers, car(0, brakes=1) | {"space": turn_off}, car(0, gear=1) | {"space": track.grid[9]})
    with gear_dice(8):
        await ana.slash("gear", gear=3)
    offered = await house.ana.autocomplete(sim.channel, "move", "destination", "")
    await ana.slash("move", destination=next(end["value"] for end in offered if "pit stop" in end["name"]))
    house.enter("undelivered")
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=503, times=None)
    await house.ana.slash(sim.channel, "gear", gear=2)
    await house.ana.slash(sim.channel, "move", destination="A")


async def wage_wars(house):
    sim = house.sim
    ana, bea, _ = house.enter("setup")
    war = await found(sim, master=house.marta, nations="Spain, Britain")
    await war.master.slash("campaign nation", nation="Spain", captain=house.ana)
    await war.join(bea, "Spain")
    await ana.dm("nation Spain\nbuy Rayo: 74e/1")
    scenes = {"orders": 0, "war_paused": 0, "halted": 0, "council": 1, "battles": 2, "report": 2, "peace": 0}
    for scene, closings in scenes.items():
        ana, _, marta = house.enter(scene)
        members = {"Spain": house.ana, "Britain": house.bea}
        options = {"battles": "reported"} if closings else {"computers": ["France", "Netherlands"]}
        war = await begin(sim, *members, members=members, master=house.marta, trade=True, **options)
        await give(ana, ERRANDS)
        await close(marta, war)
        while war.wait != (2, "orders"):
            await close(marta, war)
        await marta.slash("gm ship", nation="Spain", ship="Santa Ana", name="Real Carlos", reason="A royal whim")
        await give(ana, ATTACK)
        for _ in range(closings):
            await close(marta, war)
        if scene == "report":
            proof = await ana.fill(await ana.slash("battle report"), "winner Spain\nBellona: sunk")
            await ana.tap("Enter this report", proof.response)
        elif scene == "battles":
            await ana.fill(await ana.slash("battle report"), "winner Spain\nBelonna: sunk")
        elif scene == "orders":
            await ana.dm("offer Britain: Diana for 2 points")
            await ana.tap(list(buttons(ana.dms[-1]))[-1])  # she captains in several wars, and is asked which
        elif scene == "war_paused":
            await marta.slash("campaign pause")
        elif scene == "halted":
            await within(sim, lambda tx, war=war: halt(tx, war.game_id))
        elif scene == "peace":
            await confirm(marta, await marta.slash("campaign end"))


async def fight_battles(house):
    ana, _, marta = house.enter("signals")
    members = {"Spain": house.ana, "Britain": house.bea}
    war = await begin(house.sim, *members, members=members, master=house.marta, battles="played")
    await ana.slash("team give", member=house.sim.member("Olga"), command="Santa Ana")
    await give(ana, ATTACK)
    while war.wait != (1, "battles"):
        await close(marta, war)
    await house.enter("practice")[0].slash("battle new")


async def give(captain, orders):
    await captain.fill(await captain.slash("orders"), orders)


async def halt(tx, game_id):
    await halts.halt_after_crash((await games.find(tx.sql, game_id)).id, "0000", tx)


async def play(database):
    async with simulate(database, start=FROZEN_AT - timedelta(minutes=50)) as sim:
        house = Clubhouse(sim)
        await sim.env.settle()
        await house.marta.slash(house.channels["flag"], "settings", language="en", timezone="Europe/London")
        await finish_a_race(house)
        await hold_seasons(house)
        await wage_wars(house)
        await fight_battles(house)
        await hold_races(house)


def freeze(file):
    with TemporaryDirectory() as folder:
        database, copy = Path(folder, "club.db"), Path(folder, "copy.db")
        asyncio.run(play(database))
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", [str(copy)])
        with lzma.open(file, "xb") as packed:
            packed.write(copy.read_bytes())


if __name__ == "__main__":
    freeze(Path(__file__).with_name(f"{sys.argv[1]}.db.xz"))
