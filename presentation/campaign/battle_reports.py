"""The report of a battle played elsewhere, as it was typed: for the sides to confirm and the game master to judge."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from presentation.campaign.layout import captioned, paragraphs, section, title, when
from presentation.campaign.names import country, flagged, label, number, where
from presentation.text import Markup, Text, join
from rules.campaign.battle import BattleReport, Fate, ShipReport
from rules.campaign.nations import ShipName
from rules.campaign.news.record import BattlesOverdue, NobodyOrdered, ReportDisputed
from rules.campaign.news.sea import ReportEntered

Names = Mapping[str, Mapping[int, ShipName]]


def report_entered(t: Text, event: ReportEntered) -> Markup:
    author = t("sheet-report-by", nation=country(t, event.by)) if event.by else t("sheet-report-by-gm")
    if event.settled:
        foot = t("sheet-report-settled")
    elif event.by == event.nation:
        foot = t("sheet-report-waiting", nation=country(t, event.enemy))
    else:
        foot = t("sheet-report-confirm")
    heading = title(t, t("sheet-report-title", where=where(t, event.base, event.nation)))
    return paragraphs([join([heading, author, battle_report(t, event.report, event.names)]), foot])


def gm_note(t: Text, event: NobodyOrdered | ReportDisputed | BattlesOverdue) -> Markup:
    match event:
        case NobodyOrdered():
            return t("gm-note-nobody-ordered", turn=event.turn)
        case BattlesOverdue():
            return t("gm-note-overdue", turn=event.turn, count=len(event.encounters))
        case ReportDisputed():
            nations = [country(t, name) for name in event.nations]
            opening = t("gm-note-disputed", by=country(t, event.by), where=where(t, event.base), nations=nations)
            versions = (("gm-note-first-report", event.report), ("gm-note-rival-report", event.rival_report))
            reports = (join([t(name), battle_report(t, report, event.names)]) for name, report in versions if report)
            return paragraphs([opening, when(event.reason, t("dispute-reason", reason=event.reason)), *reports])
        case _:
            assert_never(event)


def battle_report(t: Text, report: BattleReport, names: Names) -> Markup:
    winner = t("sheet-winner", nation=flagged(t, report.winner)) if report.winner else t("sheet-no-winner")
    fleets: dict[str, list[Markup]] = {}
    for entry in report.ships:
        line = captioned(label(t, names[entry.nation][entry.ship]), join(_facts(t, entry), ", "))
        fleets.setdefault(entry.nation, []).append(line)
    ships = join(section(t, flagged(t, name), lines) for name, lines in fleets.items())
    return join([join([winner, t("sheet-skirmish") if report.skirmish else ""], " "), ships or t("sheet-no-damage")])


def _facts(t: Text, entry: ShipReport) -> Iterator[Markup]:
    if entry.fate is not Fate.KEPT:
        yield t(f"sheet-{entry.fate}")
    if entry.hull is not None:
        yield t("word-hull", hull=number(t, entry.hull))
    if entry.crew is not None:
        yield t("sheet-crew", men=number(t, entry.crew))
    marks = {"sheet-red": entry.red, "word-crippled": entry.crippled, "word-rigging-damaged": entry.rigging}
    yield from (t(mark) for mark, made in marks.items() if made)
    counts = {"word-masts-lost": entry.masts, "word-guns-lost": entry.guns_lost, "word-medals": entry.medals}
    yield from (t(name, count=count) for name, count in counts.items() if count)
