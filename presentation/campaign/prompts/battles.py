"""The buttons and forms of a battle that is played elsewhere."""

from collections.abc import Sequence
from datetime import datetime

from presentation.actions import Action
from presentation.campaign import actions, battle_reports, battle_sheet
from presentation.campaign.names import nation
from presentation.campaign.prompts import fixtures
from presentation.campaign.prompts.brief import Brief, Style, blanks, key
from presentation.campaign.receipt import problems_text
from presentation.messages import Blank, Button, Form, Message, Row, in_rows
from presentation.text import Markup, Text, date_and_countdown, join
from rules.campaign.battle import BattleReport
from rules.campaign.encounters import Encounter, ReportStatus
from rules.campaign.language import ReportReading
from rules.campaign.nations import ShipName
from rules.campaign.news.sea import ReportEntered
from rules.campaign.views import PendingBattle

LONGEST_DISPUTE = 500


def pending(brief: Brief, battle: PendingBattle) -> Message:
    """A side's sheet, and how its report stands."""
    t, sheet, met = brief.t, battle_sheet.side_sheet(brief.t, battle.sheet, brief.names), key(battle.sheet.encounter)
    standing = t("play-battle-status", status=battle.status, own=battle.reported_by == brief.nation)
    row = [brief.button("play-button-report", actions.ReportForm(*brief.wait, met), style="primary")]
    if battle.sheet.enemy in brief.computers:
        row.append(brief.button("play-button-built-in", actions.BuiltIn(*brief.wait, met)))
    if battle.status is ReportStatus.AWAITED:
        row.append(brief.button("team-button-open", actions.Team(brief.game, "apart")))
    rows = [] if battle.status is ReportStatus.SETTLED else [row]
    if battle.status is ReportStatus.AWAITED:
        arranged, buttons = fixtures.standing(brief, battle.sheet.encounter, battle.sheet.enemy)
        standing, rows = join([arranged, standing]), [buttons, *rows]
    return sheet.model_copy(
        update={"text": join([Markup(sheet.text), join([standing, brief.clock()])], "\n\n"), "rows": rows}
    )


def entered(brief: Brief, event: ReportEntered) -> Message:
    text, met = battle_reports.report_entered(brief.t, event), key(event.encounter)
    if event.settled:
        return Message(text=text)
    row = [brief.button("play-button-correct", actions.ReportForm(*brief.wait, met))]
    if event.by != brief.nation:
        row = [
            brief.button(
                "play-button-confirm", actions.Verdict(*brief.wait, met, key(event.report), True), style="success"
            ),
            brief.button(
                "play-button-dispute", actions.Verdict(*brief.wait, met, key(event.report), False), style="danger"
            ),
        ]
    return Message(text=text, rows=[row])


def dispute_form(t: Text, action: actions.Verdict) -> Form:
    blank = Blank(name="text", label=t.plain("dispute-form-label"), long=True, limit=LONGEST_DISPUTE)
    return Form(title=t.plain("dispute-form"), action=action.id, blanks=[blank])


def for_gm(t: Text, game: int, decision: str, met: Encounter) -> Message:
    """A side's report, which the game master may overrule."""
    assert met.report
    assert met.reported_by
    heading = t("play-report-for-gm", nation=nation(met.reported_by), battle=_title(t, met))
    return Message(text=join([heading, _in_words(t, met, met.report)]), rows=gm_rows(t, game, decision, met))


def held(t: Text, game: int, decision: str, met: Encounter, until: datetime) -> Message:
    """For the game master, who has just entered a report."""
    return Message(text=t("play-report-held", until=date_and_countdown(until)), rows=gm_rows(t, game, decision, met))


def gm_rows(t: Text, game: int, decision: str, met: Encounter) -> list[Row]:
    def button(label: str, action: Action, style: Style = "secondary") -> Button:
        return Button(label=t.plain(label), action=action.id, style=style)

    about = game, decision, key(met.id)
    row = [
        button(
            "play-button-correct" if met.report else "play-button-report", actions.ReportForm(*about), style="primary"
        )
    ]
    if met.report and (met.held or met.status is not ReportStatus.SETTLED):
        label = "play-button-no-wait" if met.held else "play-button-confirm"
        row.insert(0, button(label, actions.Verdict(*about, key(met.report), True), style="success"))
    if met.status is not ReportStatus.SETTLED:
        row.append(button("play-button-built-in", actions.BuiltIn(*about)))
    return [row]


def which(t: Text, game: int, decision: str, battles: Sequence[Encounter]) -> Message:
    buttons = [
        Button(label=_title(t.plain, met), action=actions.ReportForm(game, decision, key(met.id)).id) for met in battles
    ]
    return Message(text=t("play-which-battle"), rows=in_rows(buttons, -(-len(buttons) // 5)))


def form(t: Text, game: int, decision: str, met: Encounter, text: str) -> Form:
    fields = blanks(t, t.plain("play-report-form-label"), text)
    return Form(title=_title(t.plain, met), action=actions.ReportForm(game, decision, key(met.id)).id, blanks=fields)


def proof(t: Text, game: int, decision: str, met: Encounter, reading: ReportReading) -> Message:
    correct = Button(label=t.plain("play-button-correct"), action=actions.ReportForm(game, decision, key(met.id)).id)
    if reading.report is None:
        return Message(text=join([t("play-report-faulty"), problems_text(reading, t)]), rows=[[correct]])
    enter = actions.EnterReport(game, decision, key(met.id), key(reading.report)).id
    send = Button(label=t.plain("play-button-send-report"), action=enter, style="success")
    lines = [
        t("play-report-proof", battle=_title(t, met)),
        _in_words(t, met, reading.report),
        problems_text(reading, t),
    ]
    return Message(text=join(lines), rows=[[send, correct]])


def _title(t: Text, met: Encounter) -> Markup:
    return t("play-battle-title", one=nation(met.attacker.nation), other=nation(met.defender.nation))


def _in_words(t: Text, met: Encounter, report: BattleReport) -> Markup:
    assert met.battle
    names = {line.nation: {ship.id: ShipName.of(ship) for ship in line.present} for line in met.battle.lines}
    return battle_reports.battle_report(t, report, names)
