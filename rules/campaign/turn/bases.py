"""A base's turn at sea, as two tables: what the meeting comes to, and what each result leaves behind."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from rules.campaign.encounters import Action, Encounter
from rules.campaign.nations import Blockade, Nation
from rules.campaign.news import sea
from rules.campaign.turn import council, landings, transport
from rules.campaign.turn.context import TurnContext
from rules.campaign.turn.fleets import outnumbered

FOUGHT_AND_LOST = 10
DID_NOT_FIGHT = 20
"""The points of merchant capacity that a blockade costs."""


class Result(Enum):
    ATTACKER_WITHDREW = auto()
    UNOPPOSED = auto()
    DEFENDER_RAN = auto()
    ATTACKER_WON = auto()
    DEFENDER_WON = auto()
    UNDECIDED = auto()


@dataclass(frozen=True)
class Aftermath:
    blockade: bool | None
    """None: only if it already stood, or if there is no ship in port to dispute it."""
    penalty: int | None = None
    """None: as it was, or `DID_NOT_FIGHT` for a new blockade. To fight a standing one and lose never lessens it."""
    defenders_flee: bool = False
    relief_gets_in: bool = False


AFTERMATH = {
    Result.ATTACKER_WITHDREW: Aftermath(blockade=False, relief_gets_in=True),
    Result.UNOPPOSED: Aftermath(blockade=True),
    Result.DEFENDER_RAN: Aftermath(blockade=True, penalty=DID_NOT_FIGHT, defenders_flee=True),
    Result.ATTACKER_WON: Aftermath(blockade=True, penalty=FOUGHT_AND_LOST, defenders_flee=True),
    Result.DEFENDER_WON: Aftermath(blockade=False, relief_gets_in=True),
    Result.UNDECIDED: Aftermath(blockade=None),
}


def weigh_the_odds(turn: TurnContext, met: Encounter) -> None:
    """An attacker withdraws if it has half the ships that would fight it, or fewer. Those that decline do not count."""
    side = met.defender
    action, out = council.coming_out(met, council.decided(turn.nations[side.nation], met, side))
    if action is Action.BATTLE and outnumbered(met.attacker.ships, out):
        met.action = Action.WITHDRAWAL
        for side in met.sides:
            turn.tell(side.nation, sea.AttackerWithdrew, base=met.base, attacker=met.attacker.nation)


def decide(turn: TurnContext, met: Encounter) -> None:
    """After the councils. The defender's side is left with just the ships that come out."""
    weigh_the_odds(turn, met)  # ships that were to turn back may now fight
    if met.action:
        return
    side, defender = met.defender, turn.nations[met.defender.nation]
    met.action, out = council.coming_out(met, council.decided(defender, met, side))
    _turn_back(turn, defender, defender.name, [ship for ship in side.outside if ship not in out])
    side.leave([ship for ship in side.ships if ship not in out])


def _result(met: Encounter) -> Result:
    match met.action:
        case Action.WITHDRAWAL:
            return Result.ATTACKER_WITHDREW
        case Action.UNOPPOSED:
            return Result.UNOPPOSED
        case Action.RUN:
            return Result.DEFENDER_RAN
    if met.winner is None:
        return Result.UNDECIDED
    return Result.ATTACKER_WON if met.winner == met.attacker.nation else Result.DEFENDER_WON


def settle_bases(turn: TurnContext) -> None:
    """Blockades lapse, and are then set, kept or broken; every other fleet goes home with its troops."""
    for nation in turn.nations.values():
        if nation.blockade:
            turn.gazette.blockades_before.add((nation.blockade.base, nation.name))
            met = turn.state.encounter_at(nation.blockade.base)
            if not (met and met.standing and met.attacker.nation == nation.name):
                end_blockade(turn, nation, "lapsed")
    for met in turn.state.encounters:
        if met.base:
            _settle(turn, met, AFTERMATH[_result(met)])
    for nation in turn.nations.values():
        transport.bring_troops_home(nation, staying=nation.on_blockade)


def _settle(turn: TurnContext, met: Encounter, aftermath: Aftermath) -> None:
    attacker, defender = (turn.nations[side.nation] for side in met.sides)
    attackers = _afloat(attacker, met.attacker.ships + council.latecomers(attacker, met, met.attacker))
    relief = _afloat(defender, met.defender.outside + council.latecomers(defender, met, met.defender))
    defended = bool(defender.port)

    if aftermath.relief_gets_in:
        landings.enter_port(turn, defender, relief)
    else:
        _turn_back(turn, defender, defender.name, relief)
    # Whatever the result, a ship left with less than its minimum crew goes to the metropolis.
    undermanned = [ship.id for ship in defender.ships(met.defender.ships) if ship.crew < ship.design.minimum_crew]
    defender.leave_port(met.defender.ships if aftermath.defenders_flee else undermanned)
    defender.send_wrecks_home()

    blockade = (met.standing or not defended) if aftermath.blockade is None else aftermath.blockade
    keeping = [ship.id for ship in attacker.ships(attackers) if ship.can_defend]
    if blockade and keeping:
        attacker.blockade = Blockade(base=defender.name, ships=keeping)
        defender.blockade_penalty = max(aftermath.penalty or 0, defender.blockade_penalty) or DID_NOT_FIGHT
        held = {"base": met.base, "by": attacker.name, "new": not met.standing, "penalty": defender.blockade_penalty}
        turn.tell(attacker.name, sea.BlockadeHeld, ships=attacker.names(keeping), **held)
        turn.tell(defender.name, sea.BlockadeHeld, ships=defender.names(defender.port), **held)
    else:
        _turn_back(turn, attacker, defender.name, attackers)
        if met.standing:
            end_blockade(turn, attacker, "broken")


def end_blockade(turn: TurnContext, blockader: Nation, why: Literal["lapsed", "broken", "conquest"]) -> None:
    assert blockader.blockade
    base, blockader.blockade = blockader.blockade.base, None
    turn.nations[base].blockade_penalty = 0
    for side in (blockader.name, base):
        turn.tell(side, sea.BlockadeEnded, base=base, by=blockader.name, why=why)


def _afloat(nation: Nation, ships: list[int]) -> list[int]:
    return [ship for ship in ships if ship in nation.navy.ships]


def _turn_back(turn: TurnContext, nation: Nation, base: str, ships: list[int]) -> None:
    if ships:
        role, troops = nation.acting.role_of(ships[0]), nation.carried(ships)
        turn.tell(nation.name, sea.FleetTurnedBack, base=base, role=role, ships=nation.names(ships), troops=troops)
