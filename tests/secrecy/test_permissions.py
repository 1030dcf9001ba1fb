"""Every command and button, tried by everyone: table.py says who must get through."""

import pytest
from discord import app_commands

from tests.secrecy.scenes import SECRET, at_peace
from tests.secrecy.stage import CAPTAIN, GM, ROLES, STEWARD, bodies
from tests.secrecy.table import TABLES
from tests.secrecy.tricky import let_loose

EPHEMERAL = 64


def without_a_row(bot):
    rows = {(call.is_command, call.name) for table in TABLES.values() for call in table}
    commands = [c.qualified_name for c in bot.tree.walk_commands() if not isinstance(c, app_commands.Group)]
    return {name for _, name in {*((True, name) for name in commands), *((False, name) for name in bot.actions)} - rows}


async def test_every_command_and_button_has_a_row_and_a_new_one_would_be_missed(sim):
    assert without_a_row(sim.bot) == set()

    @sim.bot.tree.command(description="…")
    async def peek(interaction): ...

    sim.bot.actions["campaign-peek"] = peek
    assert without_a_row(sim.bot) == {"peek", "campaign-peek"}


def faults_of_a_refusal(outcome):
    if outcome.refusal is None:
        yield "was let through"
    elif outcome.wrote or any(not body.get("flags", 0) & EPHEMERAL for body in bodies(outcome.requests)):
        yield "was refused, but not quietly"


def faults_at_home(stage, call, role, outcome):
    if role not in call.may:
        yield from faults_of_a_refusal(outcome)
    elif outcome.refusal:
        yield f"was refused: {outcome.refusal}"
    if role not in (CAPTAIN, GM) and SECRET in str(stage.reaching(outcome, [stage.cast[role]])):
        yield "learnt a secret"


async def faults_abroad(stage, call, role):
    """The right person, with every permission, but in another server."""
    await stage.set(call.scene)
    at_home = stage.rows() if call.anywhere else None
    outcome = await stage.perform(call, stage.abroad[role])
    if not call.anywhere:
        for fault in faults_of_a_refusal(outcome):
            yield fault
    elif not at_home <= stage.rows():
        yield "changed this server's games"
    if SECRET in str(bodies(outcome.requests)):
        yield "learnt a secret"


@pytest.mark.usefixtures("no_drawing")
@pytest.mark.parametrize("table", TABLES)
async def test_only_those_whom_the_table_names_get_through(stage, table):
    faults = []
    for call in TABLES[table]:
        for role in ROLES:
            await stage.set(call.scene)
            outcome = await stage.perform(call, stage.cast[role])
            faults += [f"{call}: the {role} {fault}" for fault in faults_at_home(stage, call, role, outcome)]

        role = next(role for role in (GM, STEWARD, CAPTAIN, *ROLES) if role in call.may)
        faults += [f"{call}: the {role}, elsewhere, {fault}" async for fault in faults_abroad(stage, call, role)]
    assert not faults, "\n".join(faults)
    assert let_loose(bodies(stage.sim.env.http_requests)) == []


async def test_gm_suggests_a_nations_ships_and_guns_to_the_game_master_alone(stage):
    await stage.set(at_peace)
    for name, option, filled in (("ship", "ship", {}), ("ship", "guns", {"ship": "#1"}), ("transfer", "ships", {})):
        answered = [
            person
            for person in (*stage.cast.values(), stage.abroad[GM])
            if await person.member.autocomplete(person.channel, f"gm {name}", option, "", nation="Spain", **filled)
        ]
        assert answered == [stage.gm]
