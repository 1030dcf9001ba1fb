"""The manual's circuits, as the base of every test that needs a file."""

import re
from pathlib import Path

from rules.race.circuits import read_circuit

MANUAL = (Path(__file__).parents[3] / "docs" / "circuits.md").read_text(encoding="utf-8")
HARBOUR, RIVERSIDE = re.findall(r"```toml\n(.+?)```", MANUAL, re.DOTALL)


def changed(old, new, text=RIVERSIDE):
    assert old in text
    return text.replace(old, new, 1)


def with_key(line):
    return changed('"Riverside"\n', f'"Riverside"\n{line}\n')


def track_of(text):
    reading = read_circuit(text.encode())
    assert [problem.reason.rule for problem in reading.problems] == []
    return reading.track
