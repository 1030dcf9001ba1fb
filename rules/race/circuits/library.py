"""The circuits that come with the bot."""

import tomllib
from functools import cache
from pathlib import Path

from rules.race.circuits.reader import read_circuit
from rules.race.track import Track
from rules.reading import fold
from rules.refusals import Refusal

_BOARDS = Path(__file__).parent / "boards"


@cache
def bundled_names() -> tuple[str, ...]:
    """One lower-case word each: the circuit's name without its accents."""
    return tuple(sorted(path.stem for path in _BOARDS.glob("*.toml")))


@cache
def bundled_titles() -> tuple[str, ...]:
    """Their names as written, without the work of deriving a track."""
    return tuple(tomllib.loads((_BOARDS / f"{name}.toml").read_text("utf-8"))["name"] for name in bundled_names())


def bundled(name: str) -> Track:
    """The same object every time, however the name's capitals and accents are typed."""
    if fold(name) not in bundled_names():
        raise Refusal("circuit-unknown", name=name[:40], known=bundled_names())
    return _load(fold(name))


@cache
def _load(name: str) -> Track:
    reading = read_circuit((_BOARDS / f"{name}.toml").read_bytes())
    assert reading.track is not None, [(problem.line, problem.reason.rule) for problem in reading.problems]
    return reading.track
