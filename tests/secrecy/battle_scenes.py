"""The moments at which the buttons of played battles are tried."""

from tests.campaign.play.club import fleet_list
from tests.secrecy.scenes import ATTACK, SPANISH_FLEET, close, empty, tap
from tests.secrecy.tricky import TRICKY


async def practice_lobby(stage):
    await stage.set(empty)
    await stage.captain.slash("battle new", against="members", fleets="frigates")


async def practising(stage):
    await stage.set(practice_lobby)
    await tap(stage, stage.rival, "battle-side", ":0")
    await tap(stage, stage.captain, "battle-begin")


async def practised(stage):
    await stage.set(practising)
    for commander in (stage.captain, stage.rival):
        await tap(stage, commander, "battle-practice", ":ask-computer")
        await tap(stage, commander, "battle-practice", ":computer")


async def played_battle(stage):
    """Spain attacks France, which another member commands. Britain has no part in it."""
    await stage.set(empty)
    await stage.gm.slash("campaign new", nations="Spain, Britain, France", battles="played", name=TRICKY, turns=1)
    fleets = {"Spain": SPANISH_FLEET, "Britain": fleet_list("Britain"), "France": fleet_list("France")}
    for person, (nation, fleet) in zip((stage.captain, stage.rival, stage.enemy), fleets.items(), strict=True):
        await stage.gm.slash("campaign nation", nation=nation, captain=person.member)
        await person.dm(fleet)
    await stage.gm.slash("campaign start")
    await stage.gm.slash("gm ship", nation="Spain", ship="Nameless", name=TRICKY, reason=TRICKY)
    await stage.captain.dm(ATTACK)
    for _ in range(2):
        await close(stage)


async def war_with_a_replay(stage):
    await stage.set(played_battle)
    await close(stage)
