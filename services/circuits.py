"""The circuits that a server can race on: those that come with the bot, and its own."""

import asyncio

from presentation.circuits import circuit_line, circuit_summary
from presentation.messages import Message, Option
from presentation.race import board_picture
from presentation.text import join, mention
from rules.race import Track
from rules.race.circuits import bundled, bundled_names, bundled_titles, read_circuit
from rules.reading import fold
from rules.refusals import Refusal
from services.callers import Caller
from services.transaction import Transaction
from storage import tracks

MOST_OWN_CIRCUITS = 16
_PROBLEMS_SHOWN = 12


async def find_circuit(tx: Transaction, server_id: int, name: str) -> Track:
    if fold(name) in bundled_names():
        return await asyncio.to_thread(bundled, name)
    track = await tracks.own_circuit(tx.sql, server_id, name)
    if track is None:
        raise Refusal("race-unknown-circuit", name=name[:40], known=await circuit_names(tx, server_id))
    return track


async def circuit_names(tx: Transaction, server_id: int) -> list[str]:
    own = await tracks.own_circuits(tx.sql, server_id)
    return [*bundled_titles(), *(circuit.name for circuit in own.values())]


async def suggest_circuits(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return [
        Option(label=name, value=name) for name in await circuit_names(tx, caller.server) if fold(typed) in fold(name)
    ]


async def show(tx: Transaction, caller: Caller, name: str | None) -> Message:
    """With no name, the list."""
    t = caller.t
    if name is not None:
        track = await find_circuit(tx, caller.server, name)
        return Message(text=circuit_summary(track, t), attachments=[board_picture(track, t)])
    lines = [circuit_line(await find_circuit(tx, caller.server, name), t) for name in bundled_names()]
    own = [circuit.name for circuit in (await tracks.own_circuits(tx.sql, caller.server)).values()]
    return Message(text=join([*lines, t("race-circuits-own", names=own) if own else "", t("race-circuits-hint")]))


async def add(tx: Transaction, caller: Caller, data: bytes) -> Message:
    t, reading = caller.t, await asyncio.to_thread(read_circuit, data)
    track = reading.track
    if track is None:
        problems = [t.problem(problem) for problem in reading.problems[:_PROBLEMS_SHOWN]]
        return Message(text=join([t("race-circuit-faulty", problems=len(reading.problems)), *problems]))
    own = await tracks.own_circuits(tx.sql, caller.server)
    if fold(track.name) in bundled_names():
        raise Refusal("race-circuit-name-taken", name=track.name)
    if fold(track.name) in own:
        _require_author(caller, own[fold(track.name)])
    elif len(own) >= MOST_OWN_CIRCUITS:
        raise Refusal("race-too-many-circuits", limit=MOST_OWN_CIRCUITS)
    await tracks.add_circuit(tx.sql, caller.server, caller.id, track)
    text = join([t("race-circuit-added", name=track.name), circuit_summary(track, t)])
    return Message(text=text, attachments=[board_picture(track, t)])


async def remove(tx: Transaction, caller: Caller, name: str) -> Message:
    circuit = (await tracks.own_circuits(tx.sql, caller.server)).get(fold(name))
    if circuit is None:
        raise Refusal("race-circuit-not-own", name=name)
    _require_author(caller, circuit)
    await tracks.remove_circuit(tx.sql, caller.server, name)
    return Message(text=caller.t("race-circuit-removed", name=circuit.name))


def _require_author(caller: Caller, circuit: tracks.OwnCircuit) -> None:
    if caller.id != circuit.author_id and not caller.is_admin:
        raise Refusal("race-circuit-not-yours", name=circuit.name, author=mention(circuit.author_id))
