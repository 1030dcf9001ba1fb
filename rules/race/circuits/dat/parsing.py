"""What a `.dat` file says: a header, then blocks of spaces, arrows, marks and grid places."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby

from rules.race.circuits.layout import MAX_NAME
from rules.race.track import Point
from rules.refusals import Fact, Problem, Refusal

MAX_SPACES = 1500

_ID, _NUMBER = r"([0-9]{1,9})", r"(-?[0-9]{1,6}(?:\.[0-9]+)?)"
_HEADER = re.compile(r"(?:.*[/\\])?(.+)\.[a-z]\w{1,4}(?: -?[0-9]+(?: (100|[0-9]{1,2})(?: [0-9]+)?)?)?", re.IGNORECASE)
_ROWS = {
    "spaces": re.compile(rf"{_ID} {_NUMBER} {_NUMBER} ([1-7])( F)?", re.IGNORECASE),
    "arrows": re.compile(rf"{_ID} {_ID}"),
    "marks": re.compile(rf"{_ID} {_NUMBER}"),
    "grid": re.compile(rf"{_ID} {_NUMBER}"),
}


class Kind(IntEnum):
    STRAIGHT = 1
    TWO_STOPS = 2
    ONE_STOP = 3
    BLOCKED = 4
    FINISH = 5
    THREE_STOPS = 6
    PIT = 7


STOPS = {Kind.ONE_STOP: 1, Kind.TWO_STOPS: 2, Kind.THREE_STOPS: 3}


@dataclass(eq=False, slots=True)
class Node:
    """A space as the file gives it."""

    id: int
    line: int
    at: Point
    """In the picture's pixels."""
    kind: Kind
    finish: bool
    exits: list["Node"] = field(default_factory=list, repr=False)
    entries: list["Node"] = field(default_factory=list, repr=False)
    mark: float | None = None
    on_grid: bool = False


@dataclass(slots=True)
class DatFile:
    name: str = ""
    rain: int | None = None
    """Its chance, in percent."""
    nodes: list[Node] = field(default_factory=list)
    faults: list[tuple[Problem, Node | None]] = field(default_factory=list)

    def fault(self, rule: str, node: Node | None = None, line: int | None = None, **facts: Fact) -> None:
        if node:
            facts["space"] = str(node.id)
        self.faults.append((Problem(Refusal(rule, **facts), line or (node.line if node else None)), node))


def is_dat(lines: list[str]) -> bool:
    """Most of its lines are bare numbers, which no line of a TOML file is."""
    filled = [line for line in lines if line.strip()]
    return 2 * sum(bool(re.fullmatch(r"[-0-9.,;\sFf]+", line)) for line in filled) > len(filled)


def parse(lines: list[str]) -> DatFile:
    file = DatFile()
    rows = [(number, " ".join(line.split())) for number, line in enumerate(lines, 1)]
    first, header = next(row for row in rows if row[1])
    blocks = [list(block) for filled, block in groupby(rows[first:], key=lambda row: bool(row[1])) if filled]
    if found := _HEADER.fullmatch(header):
        words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", "".join(filter(str.isprintable, found[1])))
        name = " ".join(words.split()) or "?"
        file.name = (name[0].upper() + name[1:])[:MAX_NAME].strip()
        file.rain = int(found[2]) if found[2] else None
    elif len(blocks) < 2:  # any table of numbers
        file.fault("circuit-other-file")
        return file
    else:
        file.fault("dat-header", line=first)
    if len(blocks) != len(_ROWS):
        file.fault("dat-blocks", found=len(blocks))
    elif len(blocks[0]) > MAX_SPACES:
        file.fault("dat-too-many-spaces", limit=MAX_SPACES)
    else:
        _read_blocks(file, blocks)
    return file


def _read_blocks(file: DatFile, blocks: list[list[tuple[int, str]]]) -> None:
    nodes: dict[int, Node] = {}
    unreadable = set()
    for (block, pattern), rows in zip(_ROWS.items(), blocks, strict=True):
        for line, text in rows:
            if not (row := pattern.fullmatch(text)):
                file.fault("dat-row", line=line, block=block)
                unreadable.add(text.split()[0])
            elif block == "spaces":
                _add_space(file, nodes, row, line)
            elif unknown := [one for one in row.groups()[: 1 + (block == "arrows")] if int(one) not in nodes]:
                if unknown[0] not in unreadable:  # or one slip would be reported again for each of its arrows
                    file.fault("dat-unknown-space", nodes.get(int(row[1])), line, unknown=unknown[0])
            elif block == "arrows":
                here, there = nodes[int(row[1])], nodes[int(row[2])]
                if there not in here.exits:
                    here.exits.append(there)
                    there.entries.append(here)
            elif block == "marks":
                nodes[int(row[1])].mark = float(row[2])
            else:
                nodes[int(row[1])].on_grid = True
    file.nodes = list(nodes.values())


def _add_space(file: DatFile, nodes: dict[int, Node], row: re.Match[str], line: int) -> None:
    kind = Kind(int(row[4]))
    node = Node(int(row[1]), line, (float(row[2]), float(row[3])), kind, kind is Kind.FINISH or bool(row[5]))
    if node.id in nodes:
        file.fault("dat-same-id", node)
    else:
        nodes[node.id] = node
