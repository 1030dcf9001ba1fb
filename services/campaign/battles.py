"""Battles played elsewhere: their sheets, and the reports that come back."""

from dataclasses import dataclass

from presentation.campaign import battle_sheet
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
from services.campaign import clock, interventions, post, turns
from services.campaign.finding import require_current, tapped_war, war_here
from services.campaign.war import War
from services.transaction import Transaction
from storage import captains


@dataclass(frozen=True)
class Witness:
    """Someone who may report battles: a captain their own, and a game master who is not blind, any."""

    war: War
    user_id: int
    t: Text

    @property
    def nation(self) -> str | None:
        """None for the game master."""
        return None if self.war.may_see_secrets(self.user_id) else self.war.seat(self.user_id, self.t).nation

    def battles(self) -> list[Encounter]:
        nation, state = self.nation, self.war.state
        fought = [met for met in state.encounters if met.battle and state.phase is Phase.BATTLES]
        if found := [met for met in fought if nation is None or met.side(nation)]:
            return found
        raise Refusal("play-no-battle")

    async def log(self, tx: Transaction, act: Act, met: Encounter) -> None:
        """A captain's word on their own battle is play. The game master's is an intervention."""
        if self.nation is None:
            sides = [side.nation for side in met.sides]
            await interventions.log(tx, self.war, self.user_id, act, nations=sides, announced=False)


async def sheets(tx: Transaction, caller: Caller) -> list[Message]:
    witness = Witness(await war_here(tx, caller), caller.id, caller.t)
    war, battles = witness.war, witness.battles()
    if witness.nation:
        return await post.asked_of(tx, war.seat(caller.id, caller.t))
    return [_referee_sheet(witness, met) for met in battles]


async def report(tx: Transaction, caller: Caller, data: bytes | None = None) -> Form | Message:
    """The form, or with `data` a report that came as a file."""
    witness = Witness(await war_here(tx, caller), caller.id, caller.t)
    if data is not None:
        return await take(tx, witness, decode(data, MAX_BYTES))
    battles = witness.battles()
    if len(battles) == 1:
        return await _form(tx, witness, battles[0])
    return prompts.which(caller.t, witness.war.game.id, witness.war.state.decision, battles)


async def write(tx: Transaction, caller: Caller, tap: Tap) -> Reply:
    """Opens the form, and takes it when it comes back."""
    witness, met = await _tapped(tx, caller, tap)
    if tap.filled:
        return await _proofread(tx, witness, met, "\n".join(tap.filled.values()))
    return await _form(tx, witness, met)


async def take(tx: Transaction, witness: Witness, text: str) -> Message:
    """A report that came with no form, for whichever battle its ships were in."""
    met = min(witness.battles(), key=lambda met: len(read_report(text, met.battle).problems) if met.battle else 0)
    return await _proofread(tx, witness, met, text)


async def enter(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    witness, met = await _tapped(tx, caller, tap)
    war = witness.war
    assert met.battle
    text = await captains.draft(tx.sql, war.game.id, caller.id, met.id)
    typed = read_report(text, met.battle).report if text else None
    if typed is None or key(typed) != tap.arguments[3]:
        raise Refusal("play-report-changed")
    war.require_unpaused()
    war.step(ReportBattle(war.state.decision, met.id, typed, witness.nation, hold=True))
    await witness.log(tx, Act.REPORT, met)
    await captains.drop_draft(tx.sql, war.game.id, caller.id, met.id)
    met = next((now for now in war.state.encounters if now.id == met.id), met)
    due = await clock.await_confirmation(tx, war, met)
    await turns.settle(tx, war)
    if met.held:
        return Update(prompts.held(caller.t, war.game.id, war.state.decision, met, due))
    return Update(Message(text=caller.t("play-report-sent")))


async def judge(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    """The buttons name the report that they were shown with, so nobody confirms one that they have not read."""
    witness, met = await _tapped(tx, caller, tap)
    war, nation, decision = witness.war, witness.nation, witness.war.state.decision
    if met.report is None or key(met.report) != tap.arguments[3]:
        raise Refusal("play-report-changed")
    if tap.arguments[4] == "no" and nation:
        await turns.play(tx, war, DisputeReport(decision, met.id, nation))
        return Message(text=caller.t("play-report-disputed"))
    war.require_unpaused()
    await witness.log(tx, Act.CONFIRM, met)
    await turns.play(tx, war, ConfirmReport(decision, met.id, nation))
    return Message(text=caller.t("play-report-confirmed"))


async def leave_to_the_bot(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    """For the game master to decide, or for a captain whose enemy is the computer."""
    witness, met = await _tapped(tx, caller, tap)
    war, nation = witness.war, witness.nation
    others = [side.nation for side in met.sides if side.nation != nation]
    if nation and not (all(map(war.is_computer, others)) and met.status is not ReportStatus.SETTLED):
        raise Refusal("play-battle-must-be-played")
    war.require_unpaused()
    await witness.log(tx, Act.BUILT_IN, met)
    await turns.play(tx, war, FightBattle(war.state.decision, met.id))
    return Message(text=caller.t("play-battle-left"))


async def _tapped(tx: Transaction, caller: Caller, tap: Tap) -> tuple[Witness, Encounter]:
    witness = Witness(await tapped_war(tx, caller, tap), caller.id, caller.t)
    if witness.nation is None or witness.war.view(witness.nation).battles:
        require_current(witness.war, tap)
        for met in witness.battles():
            if key(met.id) == tap.arguments[2]:
                return witness, met
    raise Refusal("play-stale")


async def _form(tx: Transaction, witness: Witness, met: Encounter) -> Form:
    assert met.battle
    war = witness.war
    draft = await captains.draft(tx.sql, war.game.id, witness.user_id, met.id)
    if witness.nation and met.built_in:  # its report has the enemy's exact losses
        raise Refusal("report-final")
    text = draft or write_report(met.battle, witness.t.language, met.report)
    return prompts.form(witness.t, war.game.id, war.state.decision, met, text)


async def _proofread(tx: Transaction, witness: Witness, met: Encounter, text: str) -> Message:
    """Shown back before it counts, because one that matches the enemy's may bring the bulletin at once."""
    assert met.battle
    war = witness.war
    await captains.keep_draft(tx.sql, war.game.id, witness.user_id, met.id, text)
    return prompts.proof(witness.t, war.game.id, war.state.decision, met, read_report(text, met.battle))


def _referee_sheet(witness: Witness, met: Encounter) -> Message:
    assert met.battle
    state, t = witness.war.state, witness.t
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
    rows = prompts.referee_rows(t, witness.war.game.id, state.decision, met)
    return battle_sheet.referee_sheet(t, issued).model_copy(update={"rows": rows})
