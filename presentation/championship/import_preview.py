"""What an uploaded sheet would do to a season, shown before it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

from presentation.championship import actions, table
from presentation.championship.forms import cancel_button
from presentation.championship.notices import race_name
from presentation.messages import Button, Message
from presentation.text import DOT, Markup, Text, join, small_print
from rules.championship.events import SeasonEvent, SheetRead
from rules.championship.importing import Match
from rules.championship.penalties import on_classification
from rules.championship.season import Driver, Season
from rules.championship.sheet import ResultsSheet
from rules.championship.standings import driver_standings
from rules.languages import DEFAULT_LANGUAGE

_MOST_DOUBTS = 8


@dataclass(frozen=True)
class Preview:
    before: Season
    after: Season
    sheet: ResultsSheet
    matches: list[Match]
    happened: list[SeasonEvent]

    @property
    def needs_confirming(self) -> bool:
        guessed = self.sheet.doubts or self._transfers or any(match.guessed for match in self.matches)
        return bool(guessed or self._replaced or self._ends_the_season)

    @property
    def fingerprint(self) -> int:
        """Of what it changes, and not of the doubts, which confirming settles."""
        return crc32(join(self._changes(Text(DEFAULT_LANGUAGE))).encode())

    def question(self, t: Text, game: int, file: int) -> Message:
        sheet = self.sheet
        confirm = actions.Import(game, file, sheet.holds, self.fingerprint)
        buttons = [Button(label=t.plain("championship-button-confirm"), action=confirm.id, style="success")]
        if sheet.could_hold:
            label = t.plain("championship-button-holds", holds=sheet.could_hold)
            buttons.append(Button(label=label, action=actions.Import(game, file, sheet.could_hold).id))
        lines = [t("championship-import-check"), *warnings(t, sheet), *self._changes(t), small_print(skipped(t, sheet))]
        return Message(text=join(lines), rows=[[*buttons, cancel_button(t)]])

    @property
    def _read(self) -> SheetRead:
        return next(event for event in self.happened if isinstance(event, SheetRead))

    @property
    def _replaced(self) -> set[int]:
        """A void race that gets a result counts too."""
        was_void = {race.id for race in self._read.scored} & {race.id for race in self.before.calendar if race.settled}
        return {race.id for race in self._read.corrected} | was_void

    @property
    def _transfers(self) -> list[tuple[Driver, str]]:
        """Each driver as they were, with the new team. The sheet may have meant a correction."""
        teams = {driver.id: driver.team for driver in self.after.drivers}
        had_a_team = [driver for driver in self.before.drivers if driver.team and self.before.held()]
        return [(driver, team) for driver in had_a_team if (team := teams[driver.id]) and team != driver.team]

    @property
    def _ends_the_season(self) -> bool:
        return self.after.over and not self.before.over

    def _changes(self, t: Text) -> Iterator[Markup]:
        changed = {race.id for race in (*self._read.scored, *self._read.corrected)}
        added = iter(self.after.calendar[len(self.before.calendar) :])
        for match, column in zip(self.matches, self.sheet.races, strict=True):
            race = next(added) if match.place is None else self.after.calendar[match.place]
            if race.id in changed or match.place is None or match.guessed:
                winners = [row.name for row, mark in zip(self.sheet.drivers, column.marks, strict=False) if mark == 1]
                penalised = bool(on_classification(self.before, race))
                notes = [
                    race_name(t, self.after, race),
                    t("championship-import-column", title=column.title) if column.title != race.circuit else "",
                    t("championship-import-added") if match.place is None and self.before.calendar else "",
                    t("championship-state-won", winner=winners) if winners else "",
                    t("championship-import-replaces", penalised=penalised) if race.id in self._replaced else "",
                ]
                yield Markup(f"- {join(notes, DOT)}")
        if self._read.entered:
            yield t("championship-sheet-read-entered", entered=[who.name for who in self._read.entered])
        for driver, team in self._transfers:
            yield t("championship-import-transfer", name=driver.name, old=driver.team or "", new=team)
        if standings := driver_standings(self.after):
            yield table.totals(standings)
        yield from table.excluded(t, self.after)
        if self._ends_the_season:
            yield t("championship-import-ends")


def warnings(t: Text, sheet: ResultsSheet) -> list[Markup]:
    lines = [Markup(f"{'⚠️ ' * t.markdown}{t.problem(doubt)}") for doubt in sheet.doubts[:_MOST_DOUBTS]]
    more = len(sheet.doubts) - _MOST_DOUBTS
    return [*lines, t("championship-more-problems", count=more)] if more > 0 else lines


def skipped(t: Text, sheet: ResultsSheet) -> Markup:
    return t("championship-sheet-skipped", columns=sheet.skipped[:12]) if sheet.skipped else Markup()


def receipt(t: Text, sheet: ResultsSheet) -> Markup:
    held = sum(bool(race.marks) for race in sheet.races)
    read = t("championship-sheet-reply", drivers=len(sheet.drivers), held=held, races=len(sheet.races))
    return join([read, small_print(skipped(t, sheet))])
