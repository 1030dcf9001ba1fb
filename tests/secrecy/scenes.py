"""The moments at which the table's commands and buttons are tried. Each shows the buttons that will be pressed.

The clock cannot be put back with the database, so a scene that lets time pass comes last in its table.
"""

from rules.race import Tyre
from services import halts
from storage import games
from tests.campaign.play.club import fleet_list
from tests.championship.club import enter_result, found
from tests.foundation.toy import within
from tests.race.play.player import end_race, on_turn, play_turn
from tests.race.play.scenes import arrange, car, gear_dice
from tests.race.play.test_own_circuits import VENDIMIA
from tests.race.rules.table import board
from tests.secrecy.stage import button
from tests.secrecy.tricky import TRICKY

SECRET = "Sigilosa"
"""A Spanish ship that nobody else has heard of."""
SPANISH_FLEET = f"{fleet_list('Spain')}\nbuy {SECRET}: 34e/1\nbuy Nameless: 34e/1"
ATTACK = f"attack France: Montañés, Monarca, Bahama, {SECRET}, #7"
VICTORY = "winner Spain\nAchille: sunk"
CIRCUIT = "mine.toml", VENDIMIA.replace('"Vendimia"', f'"{TRICKY}"').encode()


async def tap(stage, person, name, ending="", **fields):
    outcome = await stage.perform(button(name, (), None, ending, **fields), person)
    assert outcome.refusal is None, (name, outcome.refusal)


async def empty(stage):
    """Everyone has been seen once, so that nothing more is written about them."""
    for person in stage.cast.values():
        await person.slash("help")
    await stage.stranger.slash("rules")
    await stage.stranger.slash("privacy")
    await stage.admin.slash("forget")


async def lobbies(stage):
    """A race, a championship and a campaign, none begun."""
    await stage.set(empty)
    await stage.steward.slash("race new", weather="fine", bots=0, pace="slow")
    await found(
        stage.sim, stage.steward.member, "Valdeluz, today 00:40\nSpa, 17 Jan, board", form={"name": TRICKY}, teams=True
    )
    await stage.gm.slash("campaign new", nations="Spain, Britain, France", battles="reported", name=TRICKY)
    for person, nation in ((stage.rival, "Britain"), (stage.captain, "Spain")):
        await person.slash("race join", team=TRICKY)
        await person.slash("championship join", team=TRICKY)
        await stage.gm.slash("campaign nation", nation=nation, captain=person.member)


async def halted(stage):
    """The campaign has crashed."""
    await stage.set(lobbies)

    async def crash(tx):
        await halts.halt_after_crash((await games.latest_in(tx.sql, stage.sim.channel.id, "campaign")).id, "0000", tx)

    await within(stage.sim, crash)


async def own_circuit(stage):
    await stage.set(empty)
    await stage.captain.slash("circuit add", file=CIRCUIT)


async def garage(stage):
    await stage.set(lobbies)
    await stage.captain.slash("race setup")


async def choosing_tyres(stage):
    await stage.set(empty)
    await stage.steward.slash("race new", weather="rain", bots=0)
    for person in (stage.rival, stage.captain):
        await person.slash("race join")
    await stage.steward.slash("race start")
    await tap(stage, stage.captain, "race-open")


async def racing(stage):
    """Some rounds in, the captain has to choose a gear."""
    await stage.set(lobbies)
    sim, drivers = stage.sim, [stage.captain.member, stage.rival.member]
    await stage.steward.slash("race start")
    for _ in range(3):
        await play_turn(sim, drivers)
    while on_turn(sim, drivers) is not drivers[0]:
        await play_turn(sim, drivers)
    await stage.rival.slash("race queue")
    await stage.rival.slash("race retire")
    await stage.rival.slash("race log")
    await stage.steward.slash("race remove", driver="1")
    await stage.steward.slash("race end")


async def last_to_drive(stage):
    await stage.set(racing)
    await stage.captain.slash("race autopilot", mode="full")
    await stage.rival.slash("race autopilot", mode="full")


async def racing_together(stage):
    await stage.set(empty)
    await arrange(stage.sim, [stage.captain.member, stage.rival.member], car(20), car(5), turns="together")


async def rolled(stage):
    await stage.set(racing)
    await tap(stage, stage.captain, "race-gear")


async def race_over(stage):
    await stage.set(racing)
    await end_race(stage.sim, stage.steward.member)


async def race_paused(stage):
    await stage.set(racing)
    await stage.steward.slash("race pause")


async def far_ahead(stage):
    """In a gear that the rival could not even queue."""
    await _on_the_plain_board(stage, car(20, gear=4))


async def many_destinations(stage):
    far = car(140, 0, gear=5, brakes=7, tyres_on=Tyre.SOFT) | {"boxes": board().boxes[9:]}
    await _on_the_plain_board(stage, far)
    with gear_dice(15):
        await stage.captain.slash("gear", gear=5)


async def in_the_box(stage):
    await _on_the_plain_board(stage, car(150, 0, gear=3, brakes=1))
    with gear_dice(8):
        await stage.captain.slash("gear", gear=3)
    offered = await stage.captain.member.autocomplete(stage.sim.channel, "move", "destination", "")
    await stage.captain.slash("move", destination=next(end["value"] for end in offered if "pit stop" in end["name"]))


async def away(stage):
    await _on_the_plain_board(stage, car(60))
    for _ in range(2):
        await stage.sim.wait(minutes=2)
        await play_turn(stage.sim, [stage.rival.member])


async def _on_the_plain_board(stage, captains_car):
    await stage.set(empty)
    await arrange(stage.sim, [stage.captain.member, stage.rival.member], captains_car, car(5, gear=1))


async def season_form(stage):
    await stage.set(empty)
    await stage.steward.slash("championship new")


async def season_papers(stage):
    """The organiser has had a form turned down, and a date is being voted on."""
    await stage.set(lobbies)
    await stage.steward.slash("championship enter", driver="Otto")
    await enter_result(stage.sim, stage.steward.member, "Spa", "Nobody")
    await stage.steward.slash("championship edit")
    await stage.steward.slash("championship finish")
    await stage.captain.slash("championship setup")
    await tap(stage, stage.stranger, "season-join")


async def season_questions(stage):
    """Otto has a result and no account, and someone has asked for his entry. The organiser has much to confirm."""
    await stage.set(lobbies)
    for driver in ("Otto", "Pia"):
        await stage.steward.slash("championship enter", driver=driver)
    await enter_result(stage.sim, stage.steward.member, "Valdeluz", "Otto\nPia")
    otto = stage.sim.member("Otto")
    await otto.click((await otto.slash(stage.sim.channel, "championship join")).response, label="I'm Otto")
    await stage.steward.slash("championship enter", driver="Otto Ruiz")
    await stage.steward.slash("championship rules", teams=False)
    sheet = f"driver,Jarama\nPia,1\nOtto,2\n{TRICKY} 1,\n{TRICKY} 2,"
    await stage.steward.slash("championship import", file=("season.csv", sheet.encode()))


async def voting(stage):
    await stage.set(lobbies)
    await stage.heir.slash("championship join")
    await stage.heir.slash("championship move", race="Spa", date="24 Jan")


async def season_under_way(stage):
    """Otto missed a race, and Ugo has been expelled."""
    await stage.set(lobbies)
    for driver in ("Otto", "Pia", "Ugo"):
        await stage.steward.slash("championship enter", driver=driver)
    await enter_result(stage.sim, stage.steward.member, "Valdeluz", "Pia\nUgo")
    await stage.steward.slash("championship expel", driver="Ugo", reason=TRICKY)


async def checking_in(stage):
    await stage.set(lobbies)
    await stage.sim.wait(minutes=11)


async def postponed(stage):
    """Another race had the channel when the Grand Prix was to start."""
    await stage.set(checking_in)
    await stage.steward.slash("race start")
    for driver in (stage.captain, stage.rival):
        await driver.slash("championship checkin")
    await stage.sim.wait(minutes=30)
    await end_race(stage.sim, stage.steward.member, void=True)


async def result_awaited(stage):
    await stage.set(postponed)
    await stage.sim.wait(days=17)


async def at_peace(stage):
    """Turn 3, after two in which nothing happened."""
    await stage.set(lobbies)
    await stage.gm.slash("campaign nation", nation="France", captain=stage.enemy.member)
    fleets = {stage.captain: SPANISH_FLEET, stage.rival: fleet_list("Britain"), stage.enemy: fleet_list("France")}
    for person, fleet in fleets.items():
        await person.dm(fleet)
    await stage.gm.slash("campaign start")
    await stage.gm.slash("gm ship", nation="Spain", ship="Nameless", name=TRICKY, reason=TRICKY)
    assert stage.sim.query("SELECT name FROM ships WHERE id > 5 ORDER BY id") == [(SECRET,), (TRICKY,)]
    for _ in range(2):
        await close(stage)


async def ordering(stage):
    await stage.set(at_peace)
    await stage.rival.dm("recruit 100\nspy France")
    await stage.rival.slash("fleet")
    for name, options in (("orders", {}), ("orders", {"menus": True}), ("inbox", {}), ("campaign history", {})):
        await stage.rival.slash(name, **options)
    await tap(stage, stage.applicant, "campaign-join", ":0")
    await stage.stranger.slash("team join")
    await stage.captain.slash("team give", member=stage.officer.member, command="Monarca")
    await tap(stage, stage.captain, "team-dismiss")
    await stage.gm.slash("gm status")
    await stage.gm.slash("gm rollback", turn=3, reason=TRICKY)
    await stage.gm.slash("gm replace-captain", nation="Spain", successor=stage.heir.member)
    await stage.gm.slash("gm computer", nation="Spain")
    await stage.gm.slash("campaign close")
    await stage.gm.slash("campaign end")
    await stage.rival.slash("campaign leave")


async def in_the_menus(stage):
    """The rival is cancelling orders, and still has a menu from the first release."""
    await stage.set(ordering)
    await tap(stage, stage.rival, "campaign-step", ":cancel")
    game = stage.sim.query("SELECT game_id FROM campaigns")[0][0]
    stage.remember(f"campaign-choose:{game}:3-orders:spies:counterspy", "0.1")


async def corresponding(stage):
    """The French have written to the captain and made an offer, and the captain has chatted."""
    await stage.set(ordering)
    await stage.gm.slash("gm settings", trade=True)
    await stage.enemy.dm(f"tell Spain: {TRICKY}")
    await stage.enemy.dm("offer Spain: Achille for 1 point")
    await stage.captain.dm(f"what a day, {TRICKY}")


async def time_proposed(stage):
    await stage.set(battle)
    await stage.enemy.dm("when: tomorrow 20:00")


async def campaign_paused(stage):
    await stage.set(at_peace)
    await stage.gm.slash("campaign pause")


async def two_campaigns(stage):
    """The captain has sent a DM, and been asked which it is for."""
    await stage.set(at_peace)
    annex = stage.sim.server.create_text_channel("annex")
    await stage.enemy.member.slash(annex, "campaign new")
    await stage.enemy.member.slash(annex, "campaign nation", nation="Russia", captain=stage.captain.member)
    await stage.captain.dm("hello")


async def council(stage):
    await stage.set(at_peace)
    await stage.captain.dm(ATTACK)
    await close(stage)
    await stage.captain.slash("inbox")
    await tap(stage, stage.captain, "campaign-step")


async def two_councils(stage):
    await stage.set(at_peace)
    await stage.captain.dm(f"{ATTACK}\ndefend: rest")
    await stage.rival.dm("attack Spain: rest")
    await close(stage)


async def battle(stage):
    await stage.set(council)
    await close(stage)


async def report_typed(stage):
    await stage.set(battle)
    await stage.captain.dm(VICTORY)


async def report_entered(stage):
    await stage.set(battle)
    await stage.enemy.dm(VICTORY)
    await tap(stage, stage.enemy, "campaign-enter")


async def close(stage):
    await stage.gm.slash("campaign close")
    await tap(stage, stage.gm, "campaign-close")
