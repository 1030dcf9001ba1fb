"""The smallest game that uses the whole foundation: a button that rolls a die, and an alarm."""

from datetime import timedelta
from typing import ClassVar

import pytest

from cogs.base import Cog
from cogs.client import Comisario
from cogs.general import General
from presentation.actions import GameAction
from presentation.messages import Blank, Button, Form, Message, TextFile, Update
from rules.refusals import Refusal
from services.app import App, DeadlineHandlers
from services.callers import tapped_game
from storage import deadlines, games
from tests.simulator import simulate

faults = set()
ACTIONS = {
    name: type(name, (GameAction,), {"__module__": __name__}, name=name)
    for name in ("roll", "refuse", "crash", "form", "private", "update")
}


def table(game, text):
    names = list(ACTIONS)
    rows = [[Button(label=name, action=ACTIONS[name](game.id).id)] for name in names[:4]]
    return Message(
        text=text, rows=[*rows, [Button(label=name, action=ACTIONS[name](game.id).id) for name in names[4:]]]
    )


async def roll(tx, caller, tap):
    game = await tapped_game(tx, caller, tap, "race")
    tx.edit(game, table(game, f"rolled {tx.dice(game).roll(6, caller.name)}"), slot="table")


async def refuse(tx, caller, tap):
    await roll(tx, caller, tap)
    raise Refusal("only-admins")


async def crash(tx, caller, tap):
    await roll(tx, caller, tap)
    raise ValueError(" ".join(["attack", "France"]))


async def form(tx, caller, tap):
    if tap.filled:
        return Message(text=tap.filled["word"])
    return Form(title="Form", action=tap.action.id, blanks=[Blank(name="word", label="Word")])


async def private(tx, caller, tap):
    return table(await tapped_game(tx, caller, tap, "race"), "for you")


async def update(tx, caller, tap):
    return Update(Message(text="secret", attachments=[TextFile(filename="a.txt", content="ñ")]))


async def ring(tx, game, deadline):
    if "alarm" in faults:
        raise ValueError
    tx.send(game, Message(text=f"rang at {tx.now:%H:%M}"))


async def give_back(tx, game, stoppage):
    for deadline in await deadlines.of_game(tx.sql, game.id):
        await tx.set_deadline(game, deadline.kind, stoppage.give_back(deadline.due))


class Toy(Cog):
    actions: ClassVar = {ACTIONS[handler.__name__]: handler for handler in (roll, refuse, crash, form, private, update)}


def create_bot(config):
    return Comisario(App(config, {"race": DeadlineHandlers(ring, give_back)}), [General, Toy])


async def within(sim, work):
    """Do `work(tx)` as the bot, and wait for what follows."""
    with sim.env._bot_scope():
        async with sim.bot.app.transaction() as tx:
            result = await work(tx)
    await sim.env.settle()
    return result


async def start(sim, host, channel=None, alarm=timedelta(hours=1)):
    async def work(tx):
        game = await tx.new_game("race", sim.server.id, (channel or sim.channel).id, host.id)
        tx.send(game, table(game, "table"), slot="table")
        await tx.set_deadline(game, "alarm", tx.now + alarm)
        return game

    return await within(sim, work)


async def send(sim, game, *texts, to=None):
    async def work(tx):
        for text in texts:
            tx.send(await games.find(tx.sql, game.id), Message(text=text), to=to and to.id)

    await within(sim, work)


def texts(messages):
    return [message.content for message in messages]


@pytest.fixture
async def sim(tmp_path):
    faults.clear()
    async with simulate(tmp_path / "club.db", create_bot=create_bot) as simulator:
        yield simulator
