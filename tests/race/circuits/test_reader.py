"""A file gives a track, or each of its faults on its line."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from presentation.circuits import circuit_summary
from presentation.text import Text
from rules.race.circuits import pack, read_circuit
from tests.race.circuits.example import RIVERSIDE, changed, track_of, with_key

MILL = "points = [[42, 0, 3]]"
TRIANGLE = 'name = "A"\n[[corner]]\nname = "B"\nstops = 1\npoints = '
ZIGZAG = "".join(
    f'[[corner]]\nname = "{y}"\nstops = 1\npoints = [[{x}, {y}, 3], [{x}, {y + 10}, 3]]\n'
    for x, y in zip([78, 10] * 3 + [78], range(0, 70, 10), strict=True)
)


def faults(text):
    """Each with the text of the line that it points at."""
    lines = text.splitlines()
    problems = read_circuit(text.encode()).problems
    return [(p.reason.rule.removeprefix("circuit-"), p.line and lines[p.line - 1]) for p in problems]


@pytest.mark.parametrize(
    ("text", "rule", "line"),
    [
        (changed('"Ferry"', "“Ferry”"), "not-toml", "name = “Ferry”"),
        (changed("stops = 2", "stop = 2\nstops = 2"), "unknown-key", "stop = 2"),
        (changed("stops = 2\n", ""), "missing-key", "[[corner]]"),
        (changed(f"{MILL}\n", ""), "missing-key", "[[corner]]"),
        (changed(MILL, f'{MILL}\ndirection = "left"'), "points-and-direction", 'direction = "left"'),
        (changed("stops = 2", "stops = 4"), "bad-value", "stops = 4"),
        (changed(MILL, "points = [[42, 0]]"), "bad-value", "points = [[42, 0]]"),
        (changed(MILL, "points = [[nan, 0, 3]]"), "bad-value", "points = [[nan, 0, 3]]"),
        (with_key("lanes = 5"), "bad-value", "lanes = 5"),
        (with_key("#" * 501), "long-line", "#" * 501),
        (RIVERSIDE + "[weather]\nrain = [1, 9]\nfine = [9, 20]", "weather", "[weather]"),
        (changed("Ferry", "The Mill"), "same-name", 'name = "The Mill"'),
        (changed("stops = 0", "stops = 0\nstraight = 9"), "counts-without-stops", "stops = 0"),
        (changed(MILL, f"{MILL}\nspaces = [6, 5]"), "count-per-lane", "spaces = [6, 5]"),
        (changed(MILL, f"{MILL}\nspaces = [30, 5, 4]"), "count-misfit", "spaces = [30, 5, 4]"),
        (changed(MILL, f"{MILL}\nstraight = 99"), "count-misfit", "straight = 99"),
        (changed(MILL, "points = [[42, 0, 1]]"), "tight-bend", "points = [[42, 0, 1]]"),
        (changed(MILL, "points = [[20, 0, 3], [42, 0, 3]]"), "no-bend", "points = [[20, 0, 3], [42, 0, 3]]"),
        (changed("[0, 0, 3]", "[0, 0, 18]"), "bends-collide", "points = [[0, 0, 18]]"),
        (changed("[0, 0, 3]", "[0, 0, 15]"), "no-straight", "points = [[0, 0, 15]]"),
        (with_key("line = 40"), "short-start", "line = 40"),
        (changed("[24, 12, 7]", "[24, 0, 4]"), "overlap", None),
        (changed("[24, 12, 7]", "[24, 3, 4]") + '[pits]\nside = "right"', "pits-overlap", "[pits]"),
        (TRIANGLE + "[[0, 0, 3], [30, 0, 3]]", "no-loop", None),
        (TRIANGLE + "[[81, 0, 3], [40, 60, 3], [0, 0, 3]]", "too-wide", None),
        (f'name = "A"\n{ZIGZAG}[[corner]]\nname = "Z"\nstops = 1\npoints = [[0, 70, 3], [0, 0, 3]]', "too-long", None),
        ("#\n" * 32_001, "file-too-large", None),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 22 else "",
)
def test_a_fault_is_named_on_its_line(text, rule, line):
    assert faults(text) == [(rule, line)]


@pytest.mark.parametrize(
    "data",
    [
        b"Driver,Monza,Spa\nAna,1,2\nBen,2,1\n",
        b'{"name": "Monza", "corners": [' + b"1, " * 300 + b"1]}",
        b'<!DOCTYPE html>\n<meta name="viewport">\n',
        b"1,2,3\n4,5,6\n",
        b'token = "abc"\n',
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"",
    ],
    ids=["results", "json", "web page", "numbers", "other toml", "photograph", "empty"],
)
def test_a_file_of_another_kind_is_told_so_and_gets_no_advice_on_its_lines(data):
    assert [(p.reason.rule, p.line) for p in read_circuit(data).problems] == [("circuit-other-file", None)]


def test_faults_come_together_in_the_order_of_the_file():
    text = with_key("lanes = 1").replace("stops = 2", "stops = 9").replace("stops = 0", "stops = -1")
    assert [line for _, line in faults(text)] == ["lanes = 1", "stops = 9", "stops = -1"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_or_copied_from_a_web_page_is_the_same_circuit(encoding):
    text = changed("Ferry", "El Cañón")
    saved = text.replace("\n", "\r\n").replace(" = ", "\xa0= ").encode(encoding)
    assert pack(read_circuit(saved).track) == pack(track_of(text))


def read_and_word(data):
    reading, t = read_circuit(data), Text("es")
    assert (reading.track is None) == bool(reading.problems)
    return circuit_summary(reading.track, t) if reading.track else [t.problem(problem) for problem in reading.problems]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.binary(max_size=200) | st.text(max_size=200).map(str.encode))
def test_arbitrary_text_is_refused_in_words(data):
    assert read_and_word(data)


def test_a_file_with_any_of_its_values_changed_gives_a_track_or_faults():
    luck = Random(1)
    odd = ["0", "-1", "1e308", "1e-300", "inf", "true", '"3"', "[]", "{}", "2026-01-01", "9" * 40]
    base = with_key("lanes = 3\nline = 20")

    def meddle(number):
        if luck.random() > 0.06:
            return number[0]
        return luck.choice(odd) if luck.random() < 0.3 else str(luck.randint(0, 45))

    results = [read_and_word(re.sub(r"\d[\d.]*", meddle, base).encode()) for _ in range(120)]
    assert 10 < sum(isinstance(result, list) for result in results) < 110


def test_a_code_fence_and_a_capital_change_nothing():
    copied = track_of(f'```toml\nscenery = "Coast"\n{RIVERSIDE}\n```')
    assert pack(copied) == pack(track_of(f'scenery = "coast"\n{RIVERSIDE}'))
