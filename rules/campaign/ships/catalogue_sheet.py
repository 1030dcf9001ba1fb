"""Reading a catalogue from a spreadsheet, with its headings in any language."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from rules.campaign.ships.catalogue import Catalogue, Design, fold_code, usual_name
from rules.campaign.ships.guns import CASTLES, Battery, Deck, Piece
from rules.campaign.ships.purchase import check_name
from rules.languages import one_of, spellings
from rules.reading import fold
from rules.refusals import Problem, Refusal, Term
from rules.sheets import Row, read_sheet

BUNDLED = Path(__file__).with_name("catalogue.csv")
MAX_DESIGNS = 500
MAX_NATIONS = 20
MAX_LABEL = 30
MAX_GUNS_ON_A_DECK = 60
MAX_CALIBRE = 100

HEADINGS = spellings("catalogue.headings")
OPTIONAL = ("family", "limit", "modelled", "names")
RANGES = {
    "guns": (1, 200),
    "rate": (1, 6),
    "decks": (1, 4),
    "hull": (200, 20_000),
    "mainmast": (1, 20_000),
    "speed": (0, 20),
    "turning": (0, 20),
    "crew": (1, 5000),
}

_FIELD = {fold(heading).replace(" ", ""): field for field, headings in HEADINGS.items() for heading in headings}
_WHOLE = re.compile(r"(\d{1,3}(?:[., ']\d{3}){1,2}|\d{1,9})(?:[.,]00?)?")
_ORDINAL = re.compile(rf"(?<=\d)\.?{one_of(spellings('dates')['ordinal'])}$")
_GUNS = re.compile(r"(\d{1,4}) ?[x×*] ?(\d{1,4}) ?([coh]?)")
_PIECES = {"": Piece.GUN, "c": Piece.CARRONADE, "o": Piece.HOWITZER, "h": Piece.HOWITZER}
_YES = ("x", "1", *map(fold, spellings("catalogue.cells")["yes"]))
_NO = ("", "0", *map(fold, spellings("catalogue.cells")["no"]))


@cache
def bundled_catalogue() -> Catalogue:
    catalogue, problems = read_catalogue(BUNDLED.read_bytes())
    assert catalogue is not None, problems
    return catalogue


def read_catalogue(data: bytes) -> tuple[Catalogue | None, list[Problem]]:
    """The catalogue in a CSV or xlsx file, or every fault in it."""
    try:
        sheet = read_sheet(data, lambda cells: {"code", "hull"} <= {_field(cell) for cell in cells})
    except Refusal as refusal:
        return None, [Problem(refusal)]
    if sheet is None:
        return None, [Problem(Refusal("catalogue-no-header"))]
    if len(sheet.rows) > MAX_DESIGNS:
        return None, [Problem(Refusal("catalogue-too-many-designs", limit=MAX_DESIGNS))]
    if problems := list(_header_faults(sheet.header)):
        return None, problems
    reader = _Reader(sheet.header)
    for row in sheet.rows:
        reader.read(row)
    catalogue = Catalogue(designs=tuple(reader.designs.values()), names=reader.names)
    problems = reader.problems or [Problem(fault) for fault in _nation_faults(catalogue)]
    return None if problems else catalogue, problems


class _Reader:
    def __init__(self, header: Row) -> None:
        self.header = header.cells
        self.columns = {field: index for index, cell in enumerate(header.cells) if (field := _field(cell))}
        self.designs: dict[str, Design] = {}
        self.names: dict[str, tuple[str, ...]] = {}
        self.nations: dict[str, str] = {}
        self.problems: list[Problem] = []

    def read(self, row: Row) -> None:
        values: dict[str, Any] = {}
        for field, index in self.columns.items():
            try:
                values[field] = _CELLS[field](" ".join(";".join(row.cells[index].splitlines()).split()))
            except Refusal as refusal:
                self._note(refusal, row, field)
        if len(values) < len(self.columns):
            return
        names = values.pop("names", ())
        values["nation"] = self.nations.setdefault(fold(values["nation"]), values["nation"])
        values["family"] = fold_code(values.get("family") or values["code"])
        batteries = tuple(battery for deck in Deck for battery in values.pop(deck))
        design = Design(batteries=batteries, **values)
        for field, fault in self._faults(design):
            self._note(fault, row, field)
        self.designs[fold_code(design.code)] = design
        self.names[design.code] = names

    def _faults(self, design: Design) -> Iterator[tuple[str, Refusal]]:
        if fold_code(design.code) in self.designs:
            yield "code", Refusal("catalogue-code-twice", code=design.code)
        if not design.minimum_crew <= design.crew <= design.berths:
            yield "crew", Refusal("catalogue-crew", least=design.minimum_crew, most=design.berths)
        if not any(battery.deck is Deck.FIRST for battery in design.batteries):
            yield Deck.FIRST, Refusal("catalogue-cell-empty")
        if len({battery.calibre for battery in design.batteries if battery.long and battery.deck in CASTLES}) > 1:
            yield Deck.FORECASTLE, Refusal("catalogue-castles-differ")

    def _note(self, refusal: Refusal, row: Row, field: str) -> None:
        self.problems.append(Problem(refusal, row.number, self.header[self.columns[field]]))


def _field(heading: str) -> str | None:
    return _FIELD.get(re.sub(r"[ _-]", "", fold(heading)))


def _header_faults(header: Row) -> Iterator[Problem]:
    fields = [_field(cell) for cell in header.cells]
    if missing := [field for field in HEADINGS if field not in fields and field not in OPTIONAL]:
        columns = [Term("catalogue-column", field) for field in missing]
        yield Problem(Refusal("catalogue-columns-missing", columns=columns), header.number)
    for index, field in enumerate(fields):
        if field and field in fields[:index]:
            yield Problem(Refusal("catalogue-column-twice"), header.number, header.cells[index])


def _nation_faults(catalogue: Catalogue) -> Iterator[Refusal]:
    if not 2 <= len(catalogue.nations) <= MAX_NATIONS:
        yield Refusal("catalogue-nations", count=len(catalogue.nations), limit=MAX_NATIONS)
    for nation in catalogue.nations:
        if all(design.limit == 0 for design in catalogue.of(nation)):
            yield Refusal("catalogue-nothing-to-buy", nation=Term("nation", nation))


def _label(cell: str) -> str:
    if not fold(cell):
        raise Refusal("catalogue-cell-empty")
    # A colon or a comma would end it in an order.
    if len(cell) > MAX_LABEL or re.search(r"[:,;]", cell):
        raise Refusal("catalogue-label", limit=MAX_LABEL)
    return cell


def _nation(cell: str) -> str:
    name = _label(cell.rstrip("."))
    # Orders say where troops are by naming a nation or one of these places.
    if fold(name) in ("metropolis", "garrison", "afloat") or not any(map(str.isalpha, name)):
        raise Refusal("catalogue-nation-name", value=name)
    return usual_name(name)


def _whole(least: int, most: int, cell: str) -> int:
    if not cell:
        raise Refusal("catalogue-cell-empty")
    match = _WHOLE.fullmatch(cell)
    if not match or not least <= (number := int(re.sub(r"\D", "", match[1]))) <= most:
        raise Refusal("catalogue-number", value=cell[:MAX_LABEL], least=least, most=most)
    return number


def _armament(deck: Deck, cell: str) -> list[Battery]:
    batteries = []
    for part in re.split(r"[+,;][+,; ]*", fold(cell)) if cell not in ("", "-", "–", "—", "0") else ():
        match = _GUNS.fullmatch(part.strip())
        if not match or not (1 <= int(match[1]) <= MAX_GUNS_ON_A_DECK and 1 <= int(match[2]) <= MAX_CALIBRE):
            raise Refusal("catalogue-guns", value=cell[:MAX_LABEL], count=MAX_GUNS_ON_A_DECK, calibre=MAX_CALIBRE)
        batteries.append(Battery(deck=deck, count=int(match[1]), calibre=int(match[2]), piece=_PIECES[match[3]]))
    if len({battery.long for battery in batteries}) < len(batteries):
        raise Refusal("catalogue-mixed-battery")
    return batteries


def _yes(cell: str) -> bool:
    if fold(cell) not in _YES + _NO:
        raise Refusal("catalogue-yes-or-no", value=cell[:MAX_LABEL])
    return fold(cell) in _YES


def _names(cell: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in re.split(r"[,;]", cell) if name.strip())
    for name in names:
        check_name(name, taken=())
    return names


_CELLS: dict[str, Callable[[str], object]] = {
    "nation": _nation,
    "code": _label,
    "family": lambda cell: cell and _label(cell),
    "limit": lambda cell: _whole(0, 99, cell) if cell else None,
    "modelled": _yes,
    "names": _names,
    **{field: partial(_whole, *bounds) for field, bounds in RANGES.items()},
    "rate": lambda cell: _whole(*RANGES["rate"], _ORDINAL.sub("", fold(cell))),
    **{deck: partial(_armament, deck) for deck in Deck},
}
