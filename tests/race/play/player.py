"""People who race in the simulator, through the buttons and commands that a real one has."""

import sqlite3
from contextlib import closing
from itertools import islice

from simcord.results import to_discord_message

from rules.race import decide
from storage import races
from tests.simulator import buttons

QUESTIONS = ("race-gear", "race-move", "race-pit")


async def open_race(sim, *members, **options):
    """The first member is the steward. In fine weather, the default here, the race is then under way."""
    options = {"weather": "fine", "bots": 0} | options
    await members[0].slash(sim.channel, "race new", **{name: v for name, v in options.items() if v is not None})
    lobby = sim.public()[-1]
    for member in members:
        await press(member, lobby, "race-join")
    await members[0].slash(sim.channel, "race start")


async def end_race(sim, steward, channel=None, **options):
    await press(steward, (await steward.slash(channel or sim.channel, "race end", **options)).response, "race-end")


def actions(message, name=""):
    return [action for action in buttons(message).values() if action.startswith(name)]


async def press(member, message, name, index=0):
    """By the start of its id, which is the same in every language."""
    return await member.click(message, custom_id=actions(message, name)[index])


def latest(sim):
    """The public messages, newest first. Lazily, because a race has hundreds."""
    stored = reversed(list(sim.env.backend.messages[sim.channel.id].values()))
    return (to_discord_message(sim.env, message) for message in stored if message.visible_to(None))


def prompt(sim):
    """The open turn's message, if there is one."""
    return next((message for message in islice(latest(sim), 6) if actions(message, QUESTIONS)), None)


def asked(message):
    return actions(message, QUESTIONS)[0].partition(":")[0].removeprefix("race-")


def on_turn(sim, members):
    text = prompt(sim).content
    return next(member for member in members if member.mention in text)


def sensible(sim, message):
    """The id of the button for the gear that the autopilot would take, or else of the first button."""
    first = actions(message, QUESTIONS)[0]
    if asked(message) != "gear":
        return first
    _, game, car, *_ = first.split(":")
    with closing(sqlite3.connect(sim.config.database)) as connection:
        connection.row_factory = sqlite3.Row
        race, _, track, _ = races.revive(connection.execute(races.SELECT_RACE, [int(game)]).fetchone())
    return f"{first[:-1]}{decide(race, track, int(car)).gear}"


async def answer(sim, members, *, typed=False):
    """Whoever is on turn answers one question, by a button or, for a gear, by /gear."""
    message, member = prompt(sim), on_turn(sim, members)
    if typed and asked(message) == "gear":
        return await member.slash(sim.channel, "gear", gear=int(sensible(sim, message)[-1]))
    return await member.click(message, custom_id=sensible(sim, message))


async def play_turn(sim, members, *, typed=False):
    """Returns how many taps it took."""
    turn, taps = prompt(sim).id, 0
    while (message := prompt(sim)) and message.id == turn:
        await answer(sim, members, typed=typed)
        taps += 1
    return taps


async def play_until(sim, members, question, member=None):
    """Until that question is put, to that member if one is named. Returns its message."""
    while not (asked(prompt(sim)) == question and member in (None, on_turn(sim, members))):
        await answer(sim, members)
    return prompt(sim)


def is_over(sim):
    return not sim.query("SELECT 1 FROM races WHERE phase != 'over'")


async def play_to_the_flag(sim, members, *, typed=False):
    """Returns the last message. Tyres not yet chosen, and computers racing on alone, are left to the clock."""
    while not is_over(sim):
        if prompt(sim):
            await play_turn(sim, members, typed=typed)
        else:
            await sim.wait(seconds=10)
    return sim.public()[-1]
