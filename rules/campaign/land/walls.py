"""Storming a base."""

from fractions import Fraction

from rules.campaign.land.assaults import Assault, Clash, Side, settle
from rules.campaign.land.plans import Plan
from rules.campaign.land.results import LandBattle, Outcome
from rules.campaign.land.units import Army
from rules.dice import Dice

UNSUPPORTED = Fraction(3, 4)


def storm(
    garrison: Army, invader: Army, plan: Plan, camp: int, supported: bool, dice: Dice, *key: str | int
) -> LandBattle:
    """Wave after wave, until one gets in or none is left. The garrison must have some strength."""
    factor = Fraction(1) if supported else UNSUPPORTED
    waves = plan.within(invader.strength * factor // garrison.strength)
    attacker, defender = Side("invader", invader, waves, camp), Side("garrison", garrison)

    assaults: list[Assault] = []
    taken = False
    while not taken and (wave := attacker.next_wave(factor)):
        clash = Clash(wave, defender.defence(), dice.roll(100, *key, "assault", len(assaults)))
        assaults.append(settle(clash, attacker, defender))
        taken = clash.carried

    if not assaults:
        return LandBattle(
            ground="walls", outcome=Outcome.NO_BATTLE, garrison=garrison, invader=invader, assault_too_weak=True
        )
    return LandBattle(
        ground="walls",
        outcome=Outcome.BASE_TAKEN if taken else Outcome.BASE_HELD,
        garrison=Army() if taken else defender.army.trained(),
        invader=attacker.army.trained(),
        assaults=tuple(assaults),
        garrison_killed=defender.killed,
        garrison_captured=defender.field if taken else 0,
        invader_killed=attacker.killed,
    )
