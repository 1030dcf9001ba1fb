"""The circuits that a server can race on: those that come with the bot, and its own."""

from dataclasses import replace

from presentation.circuits import PROBLEMS_SHOWN, circuit_line, circuit_problems, circuit_summary, sketch_pictures
from presentation.messages import Message, Option
from presentation.race import board_picture
from presentation.text import join, mention
from rules.race import Track
from rules.race.circuits import bundled, bundled_names, bundled_titles, read_circuit
from rules.race.circuits.editing import renamed, with_corner_names, with_weather
from rules.race.circuits.layout import numbered
from rules.race.track import Forecast, Scenery
from rules.reading import fold, nearest
from rules.refusals import Refusal
from services.callers import Caller
from services.transaction import Transaction
from storage import championships, games, tracks

MOST_OWN_CIRCUITS = 64
_NAMES_IN_A_REFUSAL = 16


async def find_circuit(tx: Transaction, server_id: int, name: str) -> Track:
    if fold(name) in bundled_names():
        return bundled(name)
    track = await tracks.own_circuit(tx.sql, server_id, name)
    if track is None:
        known = await circuit_names(tx, server_id)
        if len(known) <= _NAMES_IN_A_REFUSAL:
            raise Refusal("race-unknown-circuit", name=name[:40], known=known)
        likely = nearest(name, known)
        raise Refusal("circuit-not-among-many", name=name[:40], near=likely is not None, likely=likely or "")
    return track


async def circuit_names(tx: Transaction, server_id: int) -> list[str]:
    own = await tracks.own_circuits(tx.sql, server_id)
    return [*bundled_titles(), *(circuit.name for circuit in own.values())]


async def suggest_circuits(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return [
        Option(label=name, value=name) for name in await circuit_names(tx, caller.server) if fold(typed) in fold(name)
    ]


async def suggest_own_circuits(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return [each for each in await suggest_circuits(tx, caller, typed) if each.value not in bundled_titles()]


async def show(tx: Transaction, caller: Caller, name: str | None) -> Message:
    """With no name, the list."""
    t = caller.t
    if name is not None:
        track = await find_circuit(tx, caller.server, name)
        return Message(text=circuit_summary(track, t), attachments=[board_picture(track, t)])
    lines = [circuit_line(await find_circuit(tx, caller.server, name), t) for name in bundled_names()]
    own = [circuit.name for circuit in (await tracks.own_circuits(tx.sql, caller.server)).values()]
    return Message(text=join([*lines, t("race-circuits-own", names=own) if own else "", t("race-circuits-hint")]))


async def add(tx: Transaction, caller: Caller, data: bytes, name: str | None = None) -> Message:
    t, reading = caller.t, read_circuit(data)
    track = reading.track
    if track is None:
        if (reason := reading.problems[0].reason).rule == "circuit-other-file":
            raise reason  # there is nothing in it to fix
        heading = t("race-circuit-faulty", problems=len(reading.problems))
        text = join([heading, circuit_problems(reading, t, PROBLEMS_SHOWN)])
        return Message(text=text, attachments=sketch_pictures(reading))
    track = renamed(track, name) if name else track
    own = await tracks.own_circuits(tx.sql, caller.server)
    if fold(track.name) in bundled_names():
        raise Refusal("race-circuit-name-taken", name=track.name)
    if replaces := fold(track.name) in own:
        _require_author(caller, own[fold(track.name)])
    elif len(own) >= MOST_OWN_CIRCUITS:
        raise Refusal("race-too-many-circuits", limit=MOST_OWN_CIRCUITS)
    await tracks.add_circuit(tx.sql, caller.server, caller.id, track)
    heading = t("circuit-replaced" if replaces else "race-circuit-added", name=track.name)
    unnamed = t("circuit-edit-hint") if track.corners[0].name == numbered(1) else ""
    return Message(text=join([heading, circuit_summary(track, t), unnamed]), attachments=[board_picture(track, t)])


async def edit(
    tx: Transaction,
    caller: Caller,
    name: str,
    corners: str | None,
    weather: dict[Forecast, str],
    scenery: Scenery | None,
) -> Message:
    t, circuit = caller.t, await _authors_own(tx, caller, name)
    track = await find_circuit(tx, caller.server, name)
    if not (corners or weather or scenery):
        raise Refusal("circuit-nothing-to-edit")
    track = with_weather(with_corner_names(track, corners) if corners else track, weather)
    track = replace(track, scenery=scenery or track.scenery)
    await tracks.add_circuit(tx.sql, caller.server, circuit.author_id, track)
    text = join([t("circuit-edited", name=track.name), circuit_summary(track, t)])
    return Message(text=text, attachments=[board_picture(track, t)])


async def remove(tx: Transaction, caller: Caller, name: str) -> Message:
    circuit = await _authors_own(tx, caller, name)
    await _check_not_on_a_calendar(tx, caller.server, name)
    await tracks.remove_circuit(tx.sql, caller.server, name)
    return Message(text=caller.t("race-circuit-removed", name=circuit.name))


async def _authors_own(tx: Transaction, caller: Caller, name: str) -> tracks.OwnCircuit:
    circuit = (await tracks.own_circuits(tx.sql, caller.server)).get(fold(name))
    if circuit is None:
        raise Refusal("race-circuit-not-own", name=name)
    _require_author(caller, circuit)
    return circuit


async def _check_not_on_a_calendar(tx: Transaction, server_id: int, name: str) -> None:
    for game in await games.in_progress(tx.sql, server_id, "championship"):
        season = await championships.load(tx.sql, game.id)
        for race in season.calendar:
            if fold(race.circuit) == fold(name) and not (race.settled or race.on_board):
                raise Refusal("championship-needs-circuit", name=season.name, round=season.number(race))


def _require_author(caller: Caller, circuit: tracks.OwnCircuit) -> None:
    if caller.id != circuit.author_id and not caller.is_admin:
        raise Refusal("race-circuit-not-yours", name=circuit.name, author=mention(circuit.author_id))
