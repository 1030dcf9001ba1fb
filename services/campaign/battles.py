"""Battles played elsewhere: their sheets, and the reports that come back."""

from dataclasses import dataclass

from presentation.campaign import actions, battle_sheet
from presentation.campaign.prompts import battles as prompts
from presentation.campaign.prompts.brief import key
from presentation.messages import Form, Message, Reply, Update
from presentation.text import Text
from rules.campaign import Phase, views
from rules.campaign.commands import ConfirmReport, DisputeReport, FightBattle, ReportBattle
from rules.campaign.encounters import Encounter, ReportStatus
from rules.campaign.interventions import Act
from rules.campaign.language import MAX_BYTES, read_report, write_report
from rules.campaign.news.record import BattleSheetIssued
from rules.events import REFEREE
from rules.reading import decode
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, clock, commanders, officers, saving
from services.campaign.loading import LoadedCampaign, campaign_here, require_current, tapped_campaign
from services.transaction import Transaction
from storage.drafts import Draft


@dataclass(frozen=True)
class Reporter:
    """Someone who may report battles: a captain their own, and a game master who is not blind, any."""

    campaign: LoadedCampaign
    user_id: int
    t: Text

    @property
    def nation(self) -> str | None:
        """None for the game master."""
        return (
            None if self.campaign.may_see_secrets(self.user_id) else self.campaign.captain(self.user_id, self.t).nation
        )

    def battles(self) -> list[Encounter]:
        nation, state = self.nation, self.campaign.state
        fought = [met for met in state.encounters if met.battle and state.phase is Phase.BATTLES]
        if found := [met for met in fought if nation is None or (met.side(nation) and not met.engagement)]:
            return found
        raise Refusal("play-no-battle")

    async def log(self, tx: Transaction, act: Act, met: Encounter) -> None:
        """A captain's word on their own battle is play. The game master's is an intervention."""
        if self.nation is None:
            sides = [side.nation for side in met.sides]
            await saving.log_intervention(tx, self.campaign, self.user_id, act, nations=sides, announced=False)


async def sheets(tx: Transaction, caller: Caller) -> list[Message]:
    reporter = Reporter(await campaign_here(tx, caller), caller.id, caller.t)
    if played := await commanders.own_messages(tx, reporter.campaign, caller):
        return played
    if caller.id in reporter.campaign.officers:
        if own := officers.sheets(reporter.campaign, caller.id, caller.t):
            return own
        raise Refusal("play-no-battle")
    campaign, battles = reporter.campaign, reporter.battles()
    if reporter.nation:
        return await announcing.asked_of(tx, campaign.captain(caller.id, caller.t))
    return [_game_master_sheet(reporter, met) for met in battles]


async def report(tx: Transaction, caller: Caller, data: bytes | None = None) -> Form | Message:
    """The form, or with `data` a report that came as a file."""
    reporter = Reporter(await campaign_here(tx, caller), caller.id, caller.t)
    if data is not None:
        return await take(tx, reporter, decode(data, MAX_BYTES))
    battles = reporter.battles()
    if len(battles) == 1:
        return await _form(tx, reporter, battles[0])
    return prompts.which(caller.t, reporter.campaign.game.id, reporter.campaign.state.decision, battles)


async def write(tx: Transaction, caller: Caller, tap: Tap[actions.ReportForm]) -> Reply:
    """Opens the form, and takes it when it comes back."""
    reporter, met = await _tapped(tx, caller, tap)
    if tap.filled:
        return await _proofread(tx, reporter, met, "\n".join(tap.filled.values()))
    return await _form(tx, reporter, met)


async def take(tx: Transaction, reporter: Reporter, text: str) -> Message:
    """A report that came with no form, for whichever battle its ships were in."""
    met = min(reporter.battles(), key=lambda met: len(read_report(text, met.battle).problems) if met.battle else 0)
    return await _proofread(tx, reporter, met, text)


def is_report(reporter: Reporter, text: str) -> bool:
    """Chat while a battle is awaited must not take the place of a half-written report."""
    return any(met.battle and read_report(text, met.battle).attempted for met in reporter.battles())


async def enter(tx: Transaction, caller: Caller, tap: Tap[actions.EnterReport]) -> Update:
    reporter, met = await _tapped(tx, caller, tap)
    campaign = reporter.campaign
    assert met.battle
    text = await Draft.of(campaign.game, caller.id, met.id).read(tx.sql)
    typed = read_report(text, met.battle).report if text else None
    if typed is None or key(typed) != tap.action.report:
        raise Refusal("play-report-changed")
    campaign.require_unpaused()
    campaign.step(ReportBattle(campaign.state.decision, met.id, typed, reporter.nation, hold=True))
    await reporter.log(tx, Act.REPORT, met)
    await Draft.of(campaign.game, caller.id, met.id).drop(tx.sql)
    met = next((now for now in campaign.state.encounters if now.id == met.id), met)
    due = await clock.await_confirmation(tx, campaign, met)
    await saving.save_changes(tx, campaign)
    if met.held:
        return Update(prompts.held(caller.t, campaign.game.id, campaign.state.decision, met, due))
    return Update(Message(text=caller.t("play-report-sent")))


async def judge(tx: Transaction, caller: Caller, tap: Tap[actions.Verdict]) -> Message | Form:
    """The buttons name the report that they were shown with, so nobody confirms one that they have not read."""
    reporter, met = await _tapped(tx, caller, tap)
    campaign, nation, decision = reporter.campaign, reporter.nation, reporter.campaign.state.decision
    if met.report is None or key(met.report) != tap.action.report:
        raise Refusal("play-report-changed")
    if not tap.action.agrees and nation:
        reason = " ".join(tap.filled.get("text", "").split())[: prompts.LONGEST_DISPUTE]
        if not tap.filled:
            return prompts.dispute_form(caller.t, tap.action)
        await saving.apply_and_save(tx, campaign, DisputeReport(decision, met.id, nation, reason))
        return Message(text=caller.t("play-report-disputed"))
    campaign.require_unpaused()
    await reporter.log(tx, Act.CONFIRM, met)
    await saving.apply_and_save(tx, campaign, ConfirmReport(decision, met.id, nation))
    return Message(text=caller.t("play-report-confirmed"))


async def leave_to_the_bot(tx: Transaction, caller: Caller, tap: Tap[actions.BuiltIn]) -> Message:
    """For the game master to decide, or for a captain whose enemy is the computer."""
    reporter, met = await _tapped(tx, caller, tap)
    campaign, nation = reporter.campaign, reporter.nation
    others = [side.nation for side in met.sides if side.nation != nation]
    if nation and not (all(map(campaign.is_computer, others)) and met.status is not ReportStatus.SETTLED):
        raise Refusal("play-battle-must-be-played")
    campaign.require_unpaused()
    await reporter.log(tx, Act.BUILT_IN, met)
    await saving.apply_and_save(tx, campaign, FightBattle(campaign.state.decision, met.id))
    return Message(text=caller.t("play-battle-left"))


async def _tapped(tx: Transaction, caller: Caller, tap: Tap[actions.EncounterAction]) -> tuple[Reporter, Encounter]:
    reporter = Reporter(await tapped_campaign(tx, caller, tap), caller.id, caller.t)
    if reporter.nation is None or reporter.campaign.view(reporter.nation).battles:
        require_current(reporter.campaign, tap)
        for met in reporter.battles():
            if key(met.id) == tap.action.encounter:
                return reporter, met
    raise Refusal("play-stale")


async def _form(tx: Transaction, reporter: Reporter, met: Encounter) -> Form:
    assert met.battle
    campaign = reporter.campaign
    draft = await Draft.of(campaign.game, reporter.user_id, met.id).read(tx.sql)
    if reporter.nation and met.built_in:  # its report has the enemy's exact losses
        raise Refusal("report-final")
    text = draft or write_report(met.battle, reporter.t.language, met.report)
    return prompts.form(reporter.t, campaign.game.id, campaign.state.decision, met, text)


async def _proofread(tx: Transaction, reporter: Reporter, met: Encounter, text: str) -> Message:
    """Shown back before it counts, because one that matches the enemy's may bring the bulletin at once."""
    assert met.battle
    campaign = reporter.campaign
    await Draft.of(campaign.game, reporter.user_id, met.id).keep(tx.sql, text)
    return prompts.proof(reporter.t, campaign.game.id, campaign.state.decision, met, read_report(text, met.battle))


def _game_master_sheet(reporter: Reporter, met: Encounter) -> Message:
    rows = prompts.gm_rows(reporter.t, reporter.campaign.game.id, reporter.campaign.state.decision, met)
    return full_sheet(reporter.campaign, met, reporter.t).model_copy(update={"rows": rows})


def full_sheet(campaign: LoadedCampaign, met: Encounter, t: Text) -> Message:
    assert met.battle
    state = campaign.state
    sides = tuple(views.battle_sheet(state.nations[side.nation], met, side) for side in met.sides)
    issued = BattleSheetIssued(
        audience=REFEREE,
        turn=state.turn,
        decision=state.decision,
        encounter=met.id,
        base=met.base,
        battle=met.battle,
        sheets=sides,
    )
    return battle_sheet.gm_sheet(t, issued, campaign.arrangements.names)
