"""The list of ships with which a nation begins."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from rules.campaign.language.lines import MAX_LINES, Line, Reading, after_greeting, is_chatter, lines_of, quote
from rules.campaign.language.names import leading_nation, read_nation, write_nation
from rules.campaign.language.verbs import VERBS, Verb
from rules.campaign.language.vocabulary import PUNCTUATION, Language, Vocabulary, level, tokens, word
from rules.campaign.language.words import POINTS
from rules.campaign.money import NOTHING
from rules.campaign.ships import Catalogue, Purchase, check_fleet, fleet_cost
from rules.campaign.ships.catalogue import fold_code
from rules.refusals import Refusal, Term

CODE = re.compile(r"(?<![\w/])\d{1,3}[a-z](?: ?/ ?\w+)?(?![\w/])")
CREWS = Vocabulary(
    {
        "veteran": "veteran, veterana, veterano, veterans, veteranos, vet, veteran crew, tripulación veterana",
        "normal": "normal, normal, normales, normal crew, tripulación normal",
        "other": "elite, élite, novice, novata, novato, novatos",
    }
)
TOTAL = word("total, total, cost, coste")

_PRICE = re.compile(r"(?<![\w/])\d{1,2}[.,']\d{1,2}(?![\w/])")


@dataclass(kw_only=True)
class FleetReading(Reading):
    nation: str | None
    purchases: tuple[Purchase, ...] = ()
    cost: Decimal = NOTHING
    ready: bool = False
    lines: list[int] = field(default_factory=list)
    """Where each purchase was written."""


def read_fleet(text: str, catalogue: Catalogue, nation: str | None = None) -> FleetReading:
    """`nation` is the captain's own; without it the list must say whose it is, or have only one nation's codes."""
    reading = FleetReading(nation=nation)
    for line in lines_of(text, reading):
        try:
            _read_line(line, catalogue, reading)
        except Refusal as refusal:
            reading.refuse(refusal, line.number)
    if not reading.purchases:
        if not (reading.problems or reading.ready):
            reading.refuse(Refusal("purchase-empty"))
        return reading
    reading.nation = reading.nation or _owner(catalogue, reading.purchases)
    if reading.nation is None:
        reading.refuse(Refusal("fleet-list-whose"))
        return reading
    for index, fault in check_fleet(catalogue, reading.nation, reading.purchases):
        reading.refuse(fault, None if index is None else reading.lines[index])
    codes = {fold_code(design.code): design.code for design in catalogue.of(reading.nation)}
    reading.purchases = tuple(
        one.model_copy(update={"code": codes.get(fold_code(one.code), one.code)}) for one in reading.purchases
    )
    reading.cost = fleet_cost(catalogue, reading.nation, reading.purchases)
    return reading


def write_fleet(nation: str, purchases: Sequence[Purchase], language: Language) -> str:
    veteran = f", {CREWS.say('veteran', language)}"
    ships = [f"{VERBS.say(Verb.BUY, language)} {one.name}: {one.code}{veteran * one.veteran}" for one in purchases]
    return "\n".join([f"{VERBS.say(Verb.NATION, language)} {write_nation(nation, language)}", *ships])


def names_and_code(text: str) -> tuple[list[str], str]:
    """`Rayo: 74e/1`, with other punctuation or none, in either order, or with several names."""
    names, colon, code = text.partition(":")
    if CODE.fullmatch(level(names).strip()) and not CODE.search(level(code)):
        names, code = code, names
    elif not colon and (match := CODE.search(level(text))):
        before, after = text[: match.start()], text[match.end() :]
        names, code = (before, text[match.start() :]) if tokens(before) else (after, match[0])
    listed = [name.strip(PUNCTUATION + "|").removesuffix("(").removeprefix(")").strip() for name in names.split(",")]
    return [name for name in listed if name], code.strip(PUNCTUATION + "()|")


def _read_line(line: Line, catalogue: Catalogue, reading: FleetReading) -> None:
    verb, rest = VERBS.start(after_greeting(line.text))
    has_code = bool(CODE.search(level(line.text)))
    named, after = leading_nation(line.text, catalogue.nations)
    if verb is Verb.NATION and not has_code:
        _claim(reading, read_nation(rest.lstrip(PUNCTUATION), catalogue.nations), line)
    elif named and not tokens(after):
        _claim(reading, named, line)
    elif verb is Verb.READY and not rest:
        reading.ready = True
    elif not has_code and (is_chatter(line.text, catalogue.nations) or TOTAL.start(line.text)[0]):
        reading.skip(line)
    elif verb in (Verb.BUY, Verb.BUILD):
        _buy(reading, rest.lstrip(PUNCTUATION), line)
    elif verb and not has_code:
        raise Refusal("fleet-list-not-yet", typed=quote(line.text))
    else:
        _buy(reading, line.text, line)


def _claim(reading: FleetReading, nation: str, line: Line) -> None:
    if reading.nation not in (None, nation):
        raise Refusal("text-other-nation", typed=Term("nation", nation), nation=Term("nation", reading.nation))
    reading.nation = nation


def _buy(reading: FleetReading, text: str, line: Line) -> None:
    *head, last = re.split(r"(?=[,(])", text)
    crew = CREWS.whole(last) if head else None
    names, code = names_and_code("".join(head) if crew else text)
    if crew is None:
        crew, code = CREWS.pluck(code)
    if crew == "other":
        raise Refusal("fleet-list-crew")
    if _PRICE.search(code):
        code = _PRICE.sub("", POINTS.without(code))
    code = code.strip(PUNCTUATION + "()[]|")
    if not (names and code):
        raise Refusal("fleet-list-misshapen", typed=quote(line.text))
    if len(reading.purchases) + len(names) > MAX_LINES:
        raise Refusal("fleet-list-too-many", most=MAX_LINES)
    reading.purchases += tuple(Purchase(name=name, code=quote(code), veteran=crew == "veteran") for name in names)
    reading.lines += [line.number] * len(names)


def _owner(catalogue: Catalogue, purchases: Sequence[Purchase]) -> str | None:
    codes = {fold_code(purchase.code) for purchase in purchases}
    owners = {design.nation for design in catalogue.designs if fold_code(design.code) in codes}
    return owners.pop() if len(owners) == 1 else None
