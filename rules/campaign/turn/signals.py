"""Battles played here: their commanders' orders, and each signal's deadline."""

from rules.campaign.battle import engine
from rules.campaign.commands import CommandDivisions, MakeSignal
from rules.campaign.turn import battles
from rules.campaign.turn.context import TurnContext
from rules.refusals import Refusal


def handle(turn: TurnContext, command: CommandDivisions | MakeSignal) -> None:
    met = next((met for met in turn.state.encounters if met.id == command.encounter), None)
    nation = command.nation if isinstance(command, CommandDivisions) else None
    # One refusal for all, or trying ids would show where the others are fighting.
    if met is None or met.engagement is None or met.report or (nation and not met.side(nation)):
        raise Refusal("battle-over")
    engagement, key = met.engagement, (turn.number, met.id)
    if isinstance(command, CommandDivisions):
        if not set(command.given) <= set(engagement.in_action(engagement.side_of(command.nation))):
            raise Refusal("battle-division-gone")
        engagement = engine.order(engagement, command.signal, command.given)
    elif command.signal == engagement.signal:
        engagement = engine.make_signal(engagement, turn.dice, *key)
    battles.advance_battle(turn, met, engine.advance(engagement, turn.dice, *key))
