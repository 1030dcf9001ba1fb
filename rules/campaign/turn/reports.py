"""Battles played elsewhere: entering, confirming, disputing and correcting their reports."""

from rules.campaign.battle import BattleReport, ShipReport, check_report
from rules.campaign.commands import ConfirmReport, DisputeReport, FightBattle, ReportBattle, Reporting
from rules.campaign.encounters import Encounter, ReportStatus
from rules.campaign.nations import ShipName
from rules.campaign.news import record, sea
from rules.campaign.turn import battles
from rules.campaign.turn.context import TurnContext
from rules.refusals import Refusal


def handle(turn: TurnContext, command: Reporting) -> None:
    by = None if isinstance(command, FightBattle) else command.by
    met = next((met for met in turn.state.encounters if met.id == command.encounter and met.battle), None)
    # One refusal for both, or trying ids would show where the others are fighting.
    if met is None or (by and (met.engagement or not met.side(by))):
        raise Refusal("report-no-battle")
    match command:
        case ReportBattle():
            _enter(turn, met, command.report, by)
            met.held = command.hold and by is None
        case ConfirmReport() if met.held and by is None:
            met.held = False
        case ConfirmReport():
            _check_answerable(met, by)
            if by is None and met.status is ReportStatus.DISPUTED:
                met.reported_by = None  # a ruling makes it the game master's own, and so final
            _accept(turn, met)
        case DisputeReport():
            _check_answerable(met, by)
            if met.status is ReportStatus.DISPUTED:
                raise Refusal("report-already-disputed")
            _dispute(turn, met, command.by, rival=None, reason=command.reason)
        case FightBattle():
            battles.fight_built_in(turn, met)
            met.held = False


def close(turn: TurnContext, *, force: bool) -> None:
    """At the deadline, silence accepts a report, and a battle that nobody played goes to the built-in one."""
    overdue = []
    for met in turn.state.encounters:
        met.held = False
        if not met.battle or met.status is ReportStatus.SETTLED:
            continue
        if met.status is ReportStatus.UNCONFIRMED:
            _accept(turn, met)
        elif (
            force or met.engagement or (met.status is ReportStatus.AWAITED and not turn.state.settings.wait_for_battles)
        ):
            battles.fight_built_in(turn, met)
        else:
            overdue.append(met.id)
    if overdue:
        turn.record(record.BattlesOverdue, encounters=overdue)


def _enter(turn: TurnContext, met: Encounter, report: BattleReport, by: str | None) -> None:
    assert met.battle
    if by and met.status is ReportStatus.SETTLED and met.reported_by is None:
        raise Refusal("report-final")
    for _, fault in check_report(met.battle, report):
        raise fault
    answering = by and met.report and by != met.reported_by
    if by and met.status is ReportStatus.SETTLED and _same(met, report, met.report):
        raise Refusal("report-already-settled")
    if answering and _same(met, report, met.report):
        _accept(turn, met)
    elif by and answering and met.status is not ReportStatus.SETTLED:
        _dispute(turn, met, by, rival=report)
    else:
        agreed = by is None or _same(met, report, met.rival_report)
        met.report, met.reported_by, met.rival_report, met.built_in = report, by, None, False
        met.account = met.engagement = None
        met.status = ReportStatus.SETTLED if agreed else ReportStatus.UNCONFIRMED
        _tell_entered(turn, met)


def _same(met: Encounter, report: BattleReport, other: BattleReport | None) -> bool:
    """Whether two reports tell the same story, whatever their order and whatever they leave unsaid."""
    assert met.battle
    present = {(line.nation, ship.id): ship for line in met.battle.lines for ship in line.present}

    def story(told: BattleReport) -> tuple[object, ...]:
        entries = {(entry.nation, entry.ship): entry for entry in told.ships}
        ships = []
        for (nation, number), ship in present.items():
            entry = entries.get((nation, number)) or ShipReport(nation=nation, ship=number)
            hull = ship.hull if entry.hull is None else entry.hull
            crew = ship.crew if entry.crew is None else entry.crew
            ships.append(entry.model_copy(update={"hull": hull, "crew": crew, "red": entry.in_the_red}))
        return told.skirmish, None if told.skirmish else told.winner, ships

    return other is not None and story(report) == story(other)


def _check_answerable(met: Encounter, by: str | None) -> None:
    if met.status is ReportStatus.AWAITED:
        raise Refusal("report-none-yet")
    if met.status is ReportStatus.SETTLED:
        raise Refusal("report-already-settled")
    if by == met.reported_by:
        raise Refusal("report-own")


def _accept(turn: TurnContext, met: Encounter) -> None:
    met.status, met.rival_report = ReportStatus.SETTLED, None
    _tell_answered(turn, met, accepted=True)


def _dispute(turn: TurnContext, met: Encounter, by: str, rival: BattleReport | None, reason: str = "") -> None:
    met.status, met.rival_report = ReportStatus.DISPUTED, rival
    _tell_answered(turn, met, accepted=False, reason=reason)
    turn.record(
        record.ReportDisputed,
        encounter=met.id,
        base=met.base,
        nations=[side.nation for side in met.sides],
        by=by,
        report=met.report,
        rival_report=rival,
        reason=reason,
        names=_names(met),
    )


def _tell_answered(turn: TurnContext, met: Encounter, *, accepted: bool, reason: str = "") -> None:
    for side in met.sides:
        enemy = met.enemy(side).nation
        turn.tell(
            side.nation,
            sea.ReportAnswered,
            encounter=met.id,
            base=met.base,
            enemy=enemy,
            accepted=accepted,
            reason=reason,
        )


def _tell_entered(turn: TurnContext, met: Encounter) -> None:
    for side in met.sides:
        turn.tell(
            side.nation,
            sea.ReportEntered,
            decision=turn.state.decision,
            encounter=met.id,
            base=met.base,
            enemy=met.enemy(side).nation,
            by=met.reported_by,
            settled=met.status is ReportStatus.SETTLED,
            report=met.report,
            names=_names(met),
        )


def _names(met: Encounter) -> dict[str, dict[int, ShipName]]:
    assert met.battle
    reports = [report for report in (met.report, met.rival_report) if report]
    mentioned = {(entry.nation, entry.ship) for report in reports for entry in report.ships}
    return {
        line.nation: {ship.id: ShipName.of(ship) for ship in line.present if (line.nation, ship.id) in mentioned}
        for line in met.battle.lines
    }
