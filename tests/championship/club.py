"""What an organiser and the drivers do in the simulator."""

import re
from datetime import datetime

from tests.simulator import buttons, said

ON_DISCORD = "Valdeluz, 10 Jan, 1 lap\nMarazul, 17 Jan, 1 lap"
ON_THE_BOARD = "Monza, 10 Jan, board\nSpa, 17 Jan, board"


def utc(text):
    return datetime.fromisoformat(f"2026-{text}Z")


def stamp(text):
    """How a Discord timestamp of that moment begins."""
    return f"<t:{int(utc(text).timestamp())}:"


def filled_in(shown):
    """What a form opens with, by blank."""
    return {row["component"]["custom_id"]: row["component"].get("value") or "" for row in shown.modal["components"]}


def channel_text(sim):
    return "\n".join(message.content for message in sim.public())


def last_with(sim, label):
    return [message for message in sim.public() if label in buttons(message)][-1]


async def tap(sim, who, label):
    return await who.click(last_with(sim, label), label=label)


async def run(sim, who, command, **options):
    return said(await who.slash(sim.channel, f"championship {command}", **options))


async def submit(who, shown, **typed):
    return await who.submit_modal(shown, filled_in(shown) | typed)


async def found(sim, organiser, calendar, *, form=None, **options):
    shown = await organiser.slash(sim.channel, "championship new", **options)
    return await submit(organiser, shown, **{"name": "Cup 2026", "calendar": calendar} | (form or {}))


async def season_of(sim, calendar, *names, **options):
    """The first driver organises."""
    drivers = [sim.member(name) for name in names]
    await found(sim, drivers[0], calendar, **options)
    for driver in drivers:
        await run(sim, driver, "join")
    return drivers


async def enter_result(sim, organiser, race, order):
    return await submit(organiser, await organiser.slash(sim.channel, "championship result", race=race), order=order)


async def import_confirmed(sim, organiser, data):
    question = (await organiser.slash(sim.channel, "championship import", file=("club.csv", data))).response
    await organiser.click(question, custom_id=next(iter(buttons(question).values())))


async def check_in(sim, *drivers):
    for driver in drivers:
        await tap(sim, driver, "I'm here")


async def totals(sim, who, **options):
    """Each line of the standings that has a total, as "1. Ana 42"."""
    lines = re.findall(r"(?m)^(\d+\. .+?) ·* .*?(-?\d+)$", await run(sim, who, "standings", **options))
    return [" ".join(line) for line in lines]
