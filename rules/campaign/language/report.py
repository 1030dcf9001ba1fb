"""The report of a battle played elsewhere."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules.campaign.battle import Battle, BattleReport, Fate, ShipReport, check_report
from rules.campaign.language.lines import Line, Reading, lines_of, quote
from rules.campaign.language.names import Roster, leading_nation, read_nation, write_nation
from rules.campaign.language.numbers import read_whole, read_yes
from rules.campaign.language.preamble import is_chatter
from rules.campaign.language.scanning import scan
from rules.campaign.language.vocabulary import PUNCTUATION, lists, table, tokens
from rules.campaign.language.words import AND, NONE, YES
from rules.campaign.ships import Ship
from rules.languages import DEFAULT_LANGUAGE, Language
from rules.reading import nearest
from rules.refusals import Problem, Refusal

HEADS = table("result", str)
FACTS = table("report", lambda key: Fate(key) if key in list(Fate) else key)
(_SINGLE,) = lists("single", "one")
_RED, _CRIPPLED = 0.5, 0.25
"""The shares of its hull under which a ship is likely to be so."""
_FLAGS = ("red", "crippled", "rigging")
_FIGURES = ("hull", "masts", "crew", "guns_lost", "medals")
_FIGURE = re.compile(r"\d+(?:[.,' ]\d{3}(?!\d))?")
_WHOSE = re.compile(r"(.+?) ?\((\D+?) ?(\d{1,3})?\)")


@dataclass(kw_only=True)
class ReportReading(Reading):
    report: BattleReport | None = None
    """None if there is any problem: a battle is not reported by halves."""
    attempted: bool = False
    """Something in the text was a result or a ship's fate, so it was no mere chat."""


def read_report(text: str, battle: Battle) -> ReportReading:
    reader = _Reader(battle)
    reading = reader.reading
    for line in lines_of(text, reading):
        try:
            reader.take(line)
        except Refusal as refusal:
            reading.refuse(refusal, line.number)
    report = reader.report()
    for index, fault in check_report(battle, report):
        reading.refuse(fault, None if index is None else reader.entries[index][0])
    if not reading.problems and (doubt := reader.doubt(report)):
        reading.refuse(doubt)
    reading.notes += [Problem(query) for query in reader.queries(report)] * (not reading.problems)
    names_a_winner = any(HEADS.start(line)[0] == "winner" for line in text.splitlines())
    reading.attempted = bool(reader.heads or reader.entries) or names_a_winner
    reading.report = None if reading.problems else report
    return reading


def write_report(battle: Battle, language: Language, report: BattleReport | None = None) -> str:
    """A line for each ship. Without a report it has only names, which both sides have seen."""
    winner = write_nation(report.winner, language) if report and report.winner else NONE.say(True, language)
    lines = [f"{HEADS.say('winner', language)} {winner}"]
    if report and report.skirmish:
        lines.append(HEADS.say("skirmish", language))
    elif report and not any(entry.in_the_red for entry in report.ships):
        lines.append(f"{HEADS.say('skirmish', language)}: {YES.say(False, language)}")
    entries = {(entry.nation, entry.ship): entry for entry in report.ships} if report else {}
    fleets = _Fleets(battle)
    for line in battle.lines:
        lines += ["", f"[{write_nation(line.nation, language)}]"]
        for place in fleets.of(line.nation):
            entry = entries.get((line.nation, fleets.roster.ships[place].id))
            lines.append(f"{fleets.label(place, language)}: {_write_facts(entry, language) if entry else ''}".strip())
    return "\n".join(lines)


def _write_facts(entry: ShipReport, language: Language) -> str:
    facts = [] if entry.fate is Fate.KEPT else [FACTS.say(entry.fate, language)]
    for name in ("hull", "red", "crippled", "masts", "rigging", "crew", "guns_lost", "medals"):
        if (value := getattr(entry, name)) != ShipReport.model_fields[name].default:
            facts.append(FACTS.say(name, language) + ("" if name in _FLAGS else f" {value}"))
    return ", ".join(facts)


class _Fleets:
    """Both sides' ships. Namesakes are told apart by nation and place in the line, since ships' numbers are secret."""

    def __init__(self, battle: Battle) -> None:
        self.nations = [line.nation for line in battle.lines]
        self.flags = [line.nation for line in battle.lines for _ in line.present]
        ships = [ship for line in battle.lines for ship in line.present]
        self.roster = Roster(dict(enumerate(ships)), numbered=False)

    def ship(self, entry: ShipReport) -> Ship:
        return next(ship for place in self.of(entry.nation) if (ship := self.roster.ships[place]).id == entry.ship)

    def of(self, nation: str) -> list[int]:
        return [place for place, flag in enumerate(self.flags) if flag == nation]

    def label(self, place: int, language: Language) -> str:
        name, nation = self.roster.ships[place].name, self.flags[place]
        namesakes = self.roster.called(name)
        if len(namesakes) == 1:
            return name
        own = [other for other in namesakes if self.flags[other] == nation]
        return f"{name} ({write_nation(nation, language)}{f' {own.index(place) + 1}' * (len(own) > 1)})"

    def knows(self, text: str) -> bool:
        whose = _WHOSE.fullmatch(text)
        return bool(self.roster.called(text) or (whose and self.roster.called(whose[1])))

    def find(self, text: str) -> int:
        found = self.roster.candidates(text)
        if not self.roster.called(text) and (whose := _WHOSE.fullmatch(text)):
            own = self.of(read_nation(whose[2], self.nations))
            found = [place for place in self.roster.candidates(whose[1]) if place in own]
            found = found[int(whose[3]) - 1 : int(whose[3])] if whose[3] else found
        if len(found) > 1:
            labels = [self.label(one, DEFAULT_LANGUAGE) for one in found[:6]]
            raise Refusal("text-ship-ambiguous", typed=quote(text), ships=labels)
        if found:
            return found[0]
        if suggestion := nearest(text, [ship.name for ship in self.roster.ships.values()]):
            raise Refusal("battle-text-ship-misspelt", typed=quote(text), suggestion=suggestion)
        raise Refusal("battle-text-ship-unknown", typed=quote(text))


class _Reader:
    def __init__(self, battle: Battle) -> None:
        self.fleets = _Fleets(battle)
        self.reading = ReportReading()
        self.heads: dict[str, Any] = {}
        self.entries: list[tuple[int, ShipReport]] = []

    def take(self, line: Line) -> None:
        name, colon, facts = line.text.partition(":")
        head, rest = HEADS.start(line.text)
        nation, after = leading_nation(line.text.strip("[]"), self.fleets.nations)
        if colon and self.fleets.knows(name) and not leading_nation(facts.strip(), self.fleets.nations)[0]:
            self._ship(line, name, facts)
        elif head:
            self._head("winner" if head == "wins" else head, rest.lstrip(PUNCTUATION))
        elif nation and HEADS.whole(after) in ("wins", "winner"):
            self._head("winner", nation)
        elif nation and not tokens(after):
            return
        elif self._is_chatter(line):
            self.reading.skip(line)
        else:
            if not colon or FACTS.pluck(name)[0]:
                name = re.sub(r" \d+$", "", next(FACTS.splits(name), (name,))[0])
                facts = line.text[len(name) :]
            self._ship(line, name, facts)

    def _is_chatter(self, line: Line) -> bool:
        words = scan(line.text, line.number, Roster({}), self.fleets.nations)
        return FACTS.pluck(line.text)[0] in (None, Fate.KEPT) and is_chatter(words)

    def report(self) -> BattleReport:
        ships = tuple(entry for _, entry in self.entries)
        harmless = not any(entry.in_the_red or entry.fate is Fate.CAPTURED for entry in ships)
        return BattleReport(winner=self.heads.get("winner"), skirmish=self.heads.get("skirmish", harmless), ships=ships)

    def doubt(self, report: BattleReport) -> Refusal | None:
        """Points hang on the winner and on whether it was a skirmish, so neither is assumed."""
        if not self.heads.keys() & {"winner", "nobody"} and not self.heads.get("skirmish"):
            return Refusal("battle-text-no-winner")
        if report.winner and report.skirmish and "skirmish" not in self.heads:
            return Refusal("battle-text-was-it-a-skirmish")
        if report.skirmish and "skirmish" not in self.heads and (hurt := self._badly_hurt(report)):
            return Refusal("battle-text-too-hurt", ships=hurt)
        return None

    def queries(self, report: BattleReport) -> Iterator[Refusal]:
        """Only the game in which it was played can say what was red or crippled, so these are asked, not refused."""
        if report.skirmish and (hurt := self._badly_hurt(report)):
            yield Refusal("battle-text-hurt-in-a-skirmish", ships=hurt)
        for entry in (entry for entry in report.ships if not entry.went_down):
            ship = self.fleets.ship(entry)
            left = (ship.hull if entry.hull is None else entry.hull) / ship.design.hull
            if left < _CRIPPLED and entry.hull is not None and not (entry.crippled or ship.crippled):
                yield Refusal("battle-text-not-crippled", ship=ship.name)
            elif entry.crippled and left > _RED:
                yield Refusal("battle-text-crippled-but-sound", ship=ship.name)

    def _badly_hurt(self, report: BattleReport) -> list[str]:
        ships = [(entry, self.fleets.ship(entry)) for entry in report.ships]
        return [
            ship.name
            for entry, ship in ships
            if entry.masts or (entry.hull is not None and entry.hull < min(ship.hull, _RED * ship.design.hull))
        ]

    def _head(self, head: str, text: str) -> None:
        if head == "winner" and NONE.whole(text):  # the form comes with this line, so it yields to one that is added
            head = "nobody"
        if head == "skirmish":
            value: Any = read_yes(text)
        elif head == "nobody":
            value = True
        else:
            value = None if head == "draw" else read_nation(text, self.fleets.nations)
            head = "winner"
        if self.heads.setdefault(head, value) != value:
            raise Refusal("battle-text-contradiction")

    def _ship(self, line: Line, name: str, text: str) -> None:
        place = self.fleets.find(name.strip(PUNCTUATION))
        if (facts := _read_facts(text)) not in ({}, {"fate": Fate.KEPT}):
            ship = self.fleets.roster.ships[place]
            self.entries.append((line.number, ShipReport(nation=self.fleets.flags[place], ship=ship.id, **facts)))


def _read_facts(text: str) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for item in re.split(r"[;,](?!\d{3}(?!\d))", ",".join(AND.parts(text))):
        named = [fact for _, fact, _ in FACTS.splits(item)]
        left = ":".join(FACTS.parts(item))
        figures = [read_whole(figure) for figure in _FIGURE.findall(left)]
        counted = [fact for fact in named if fact in _FIGURES]
        if counted in (["masts"], ["medals"]) and not figures and _SINGLE.whole(item):
            figures = [1]
        if len(figures) != len(counted) or _FIGURE.sub("", left).strip(" :=()") not in ("", "-" * (not named)):
            raise Refusal("battle-text-fact-unknown", typed=quote(item.strip()))
        values = dict(zip(counted, figures, strict=True))
        for fact in named:
            name, value = ("fate", fact) if isinstance(fact, Fate) else (fact, values.get(fact, True))
            if facts.setdefault(name, value) != value:
                raise Refusal("battle-text-contradiction")
    return facts
