"""What a game master does in the simulator."""

from tests.campaign.play.club import text_of
from tests.simulator import said


async def gm(war, command, **options):
    return said(await war.master.slash(f"gm {command}", **options))


async def refused(war, command, **options):
    """The words of a reply that left everything as it was."""
    saved, public = war.saved(), text_of(war.public)
    words = await gm(war, command, **options)
    assert (war.saved(), text_of(war.public)) == (saved, public)
    return words


async def confirm(war, command, label, **options):
    question = (await war.master.slash(f"gm {command}", **options)).response
    await war.master.tap(label, question)
    return question


async def suggested(person, command, option, typed="", **filled):
    choices = await person.member.autocomplete(person.channel, f"gm {command}", option, typed, **filled)
    return {choice["name"]: choice["value"] for choice in choices}


async def nation(war, name):
    return (await war.state()).nations[name]


def logged(war):
    return [act for (act,) in war.sim.query("SELECT act FROM interventions ORDER BY id")]
