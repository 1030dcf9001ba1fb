"""`apply`: the one way in which a campaign changes."""

from rules.campaign import commands
from rules.campaign.edits import check_between_turns, edit
from rules.campaign.encounters import Encounter, Side
from rules.campaign.events import CampaignEvent
from rules.campaign.news.bulletin import SettingsChanged
from rules.campaign.ships import Catalogue
from rules.campaign.state import Campaign, Phase, Settings
from rules.campaign.turn import appointments, council, reports, sailing, setting_up, signals, steps, trade
from rules.campaign.turn.context import TurnContext
from rules.dice import Dice
from rules.refusals import Refusal


def apply(
    state: Campaign, command: commands.Command, dice: Dice, catalogue: Catalogue
) -> tuple[Campaign, list[CampaignEvent]]:
    """The campaign after `command` and all that follows from it without waiting for anyone. `state` is not changed."""
    if state.phase is Phase.ENDED:
        raise Refusal("campaign-ended")
    turn = TurnContext(state.fork(), dice, catalogue)
    if isinstance(command, commands.End):
        steps.end_campaign(turn, by_turn_limit=False)
    elif isinstance(command, commands.ChangeSettings):
        _change_settings(turn, command.settings)
    elif isinstance(command, commands.SetUp):
        if state.phase is not Phase.SETUP:
            raise Refusal("campaign-started")
        setting_up.handle(turn, command)
    elif isinstance(command, commands.Dismiss):
        appointments.dismiss(turn.state, command)
    elif state.phase is Phase.SETUP:
        raise Refusal("campaign-not-started")
    else:
        _play(turn, command)
    steps.advance(turn)
    return turn.state, turn.events


def _play(turn: TurnContext, command: commands.Play) -> None:
    if isinstance(command, commands.Edit):
        edit(turn, command)
    elif isinstance(command, commands.Trading):
        trade.handle(turn.state, command)
    elif isinstance(command, commands.Appoint):
        appointments.appoint(turn.state, command)
    elif isinstance(command, commands.SubmitOrders):
        _submit(turn, command)
    elif command.decision != turn.state.decision:
        raise Refusal("campaign-decision-stale")
    else:
        _decide(turn, command)


def _change_settings(turn: TurnContext, settings: Settings) -> None:
    state = turn.state
    check_between_turns(state)
    if settings.turn_limit is not None and settings.turn_limit < state.turn:
        raise Refusal("campaign-turn-limit-past", turn=state.turn)
    if settings != state.settings:
        turn.publish(SettingsChanged, before=state.settings, after=settings)
        state.settings, state.deals = settings, state.deals if settings.trade else []


def _submit(turn: TurnContext, command: commands.SubmitOrders) -> None:
    state, nation = turn.state, turn.state.nation(command.nation)
    if command.turn != state.turn:
        raise Refusal("campaign-wrong-turn", given=command.turn, turn=state.turn)
    if state.phase is not Phase.ORDERS:
        raise Refusal("campaign-orders-closed", turn=state.turn)
    for fault in sailing.rehearse(nation, command.orders, state.rivals(nation.name), turn.catalogue).faults:
        raise fault.reason
    nation.orders, state.received[nation.name] = command.orders, command.received
    if command.ready is not None:
        nation.ready = command.ready


def _decide(
    turn: TurnContext,
    command: commands.WithdrawOrders
    | commands.Ready
    | commands.Answer
    | commands.Signalling
    | commands.Reporting
    | commands.Close,
) -> None:
    match command:
        case commands.Close():
            _close(turn, force=command.force)
        case commands.WithdrawOrders():
            _withdraw(turn.state, command.nation)
        case commands.Ready() if turn.state.phase is Phase.ORDERS:
            turn.state.nation(command.nation).ready = command.ready
        case commands.Ready():
            for _, side in _councils(turn.state, command.nation, command.encounter):
                side.ready = command.ready
        case commands.Answer():
            ((met, side),) = _councils(turn.state, command.nation, command.encounter)
            if turn.state.under_truce and command.answers.goes_ashore:
                raise Refusal("truce", turns=turn.state.settings.truce)
            side.answers = council.answered(turn.nations[side.nation], met, side, command.answers)
            side.ready |= command.ready
        case commands.CommandDivisions() | commands.MakeSignal():
            signals.handle(turn, command)
        case _:
            reports.handle(turn, command)


def _withdraw(state: Campaign, name: str) -> None:
    if state.phase is not Phase.ORDERS:
        raise Refusal("campaign-orders-closed", turn=state.turn)
    nation = state.nation(name)
    nation.orders, nation.ready = None, False
    state.received.pop(name, None)


def _close(turn: TurnContext, *, force: bool) -> None:
    match turn.state.phase:
        case Phase.ORDERS:
            steps.close_orders(turn)
        case Phase.COUNCIL:
            steps.close_councils(turn)
        case _:
            reports.close(turn, force=force)


def _councils(state: Campaign, nation: str, encounter: str | None) -> list[tuple[Encounter, Side]]:
    sides = [(met, met.side(nation)) for met in state.encounters if encounter in (None, met.id)]
    sitting = [(met, side) for met, side in sides if side and side.questions and state.phase is Phase.COUNCIL]
    if not sitting:
        raise Refusal("council-none")
    return sitting
