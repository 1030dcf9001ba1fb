"""A circuit file, read into a track or into everything that is wrong with it."""

import re
import tomllib
from collections.abc import Callable, Iterator

from pydantic import ValidationError

from rules.race.circuits.checks import Fault, has_loop, layout_faults, survey_faults
from rules.race.circuits.counted import lay_out
from rules.race.circuits.dat import is_dat, read_dat
from rules.race.circuits.findings import CircuitReading, Sketch
from rules.race.circuits.layout import MAX_BYTES, MAX_LINE, CornerLayout, Layout, PitsLayout, WeatherLayout
from rules.race.circuits.sketching import salvaged, sketch
from rules.race.circuits.spaces import build_track
from rules.race.circuits.survey import Survey, drawn_bends
from rules.reading import decode
from rules.refusals import Problem, Refusal

_KEYS = {
    "": list(Layout.model_fields),
    "corner": list(CornerLayout.model_fields),
    "pits": list(PitsLayout.model_fields),
    "weather": list(WeatherLayout.model_fields),
}
_HEADER = re.compile(r"\s*(\[\[?)\s*([^\W\d][\w-]*)\s*\]")
_OF_A_CIRCUIT = re.compile(
    rf"\s*(\[+\s*corners?\s*\]|({'|'.join(key for keys in _KEYS.values() for key in keys)})\s*=)", re.IGNORECASE
)
_KEY = re.compile(r"\s*([\w-]+)\s*=")


def read_circuit(data: bytes) -> CircuitReading:
    try:
        lines = decode(data, MAX_BYTES).replace("\N{NO-BREAK SPACE}", " ").splitlines()
    except Refusal as refusal:  # "save it as text" would be poor advice about a photograph of the board
        return _refused(Refusal("circuit-other-file") if refusal.rule == "file-not-text" else refusal)
    if not (is_dat(lines) or any(map(_OF_A_CIRCUIT.match, lines))):
        return _refused(Refusal("circuit-other-file"))
    lines = ["" if line.lstrip().startswith("```") else line for line in lines]  # as copied from a chat or the manual
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:  # the TOML parser's work grows with the square of a key's length
            return _refused(Refusal("circuit-long-line", limit=MAX_LINE), number)
    if is_dat(lines):
        return read_dat(lines)
    try:
        document = tomllib.loads("\n".join(lines))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        return _refused(Refusal("circuit-not-toml"), int(found[1]) if found else len(lines))
    try:
        layout = Layout.model_validate(document)
        faults = layout_faults(layout)
    except ValidationError as error:
        layout, faults = salvaged(document), list(_value_faults(error))
    if not has_loop(layout):
        return _located(faults, lines)
    bends, fits = lay_out(layout, roughly=bool(faults)) if layout.counted else (drawn_bends(layout), True)
    if not faults:
        survey = Survey(layout, bends)
        faults = survey_faults(survey) if fits else [Fault(Refusal("circuit-will-not-close"))]
    if not faults:
        track, faults = build_track(survey)
    return _located(faults, lines, lambda found: sketch(layout, bends, found)) if faults else CircuitReading(track)


def _refused(reason: Refusal, line: int | None = None) -> CircuitReading:
    return CircuitReading(None, (Problem(reason, line),))


def _value_faults(error: ValidationError) -> Iterator[Fault]:
    """One fault a key, however many parts of its value are wrong."""
    seen = set()
    for detail in error.errors():
        depth = max(index for index, part in enumerate(detail["loc"]) if isinstance(part, str))
        where, key = detail["loc"][: depth + 1], str(detail["loc"][depth])
        if where in seen:
            continue
        seen.add(where)
        if detail["type"] == "extra_forbidden":
            known = _KEYS[str(where[0]) if depth else ""]
            yield Fault(Refusal("circuit-unknown-key", key=key[:30], known=known), where)
        elif detail["type"] == "missing" and where == detail["loc"]:
            yield Fault(Refusal("circuit-missing-key", key=key), where)
        else:
            yield Fault(Refusal("circuit-bad-value", key=key), where)


def _located(
    faults: list[Fault], lines: list[str], draw: Callable[[list[Fault]], Sketch] | None = None
) -> CircuitReading:
    """Each fault on the line of its key or, failing that, of its table."""
    index = _key_lines(lines)

    def line(fault: Fault) -> int | None:
        known = (fault.where[:depth] for depth in range(len(fault.where), 0, -1) if fault.where[:depth] in index)
        return index.get(next(known, ()))

    faults = sorted(faults, key=lambda fault: line(fault) or 0)
    problems = tuple(Problem(fault.reason, line(fault)) for fault in faults)
    return CircuitReading(None, problems, draw(faults) if draw else None)


def _key_lines(lines: list[str]) -> dict[tuple[str | int, ...], int]:
    """The parser keeps no positions, so they are found again here."""
    index: dict[tuple[str | int, ...], int] = {}
    table: tuple[str | int, ...] = ()
    repeats: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        if header := _HEADER.match(line):
            name = header[2]
            repeats[name] = repeats.get(name, -1) + 1
            table = (name, repeats[name]) if header[1] == "[[" else (name,)
            index.setdefault((name,), number)
            index.setdefault(table, number)
        elif key := _KEY.match(line):
            index.setdefault((*table, key[1]), number)
    return index
