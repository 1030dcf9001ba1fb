"""Which battle, if any, is fought ashore at a base this turn."""

from dataclasses import dataclass
from typing import Literal

from rules.campaign.land.plans import Plan
from rules.campaign.land.results import Ground, LandBattle, Outcome
from rules.campaign.land.sallies import Sally
from rules.campaign.land.units import Army
from rules.campaign.land.walls import storm
from rules.dice import Dice

FEWEST_TO_OCCUPY = 100
"""The men that it takes to hold a base that nobody defends."""


@dataclass(frozen=True, slots=True)
class Siege:
    """Two armies at one base, and what each has been told to do."""

    garrison: Army
    invader: Army
    assault: Plan | None = None
    sally: Plan | None = None
    camp: int = 0
    supported: bool = True
    """Whether the invaders' fleet is blockading, and was not drawn off by a skirmish."""
    earlier: Literal["assault", "sally"] | None = None
    """The plan that came with the turn's orders, when the other came only at the council."""


def fight(siege: Siege, dice: Dice, *key: str | int) -> LandBattle | None:
    """The one land battle of the turn, or None when nobody moves."""
    garrison, invader = siege.garrison, siege.invader
    if not garrison.strength:
        if not invader.strength:
            return None
        if invader.men < FEWEST_TO_OCCUPY:
            return LandBattle(
                ground="walls", outcome=Outcome.NO_BATTLE, garrison=garrison, invader=invader, assault_too_weak=True
            )
        return LandBattle(
            ground="walls", outcome=Outcome.BASE_TAKEN, garrison=Army(), invader=invader, garrison_captured=garrison.men
        )
    if not invader.men:
        return None

    # An attack that is too weak to be made leaves the turn's battle to the other side.
    if siege.assault and siege.earlier == "assault":
        stormed = _storm(siege, dice, key)
        if not stormed.assault_too_weak or not siege.sally:
            return stormed
        sallied = _sally(siege, "defensive", dice, key)
        return (sallied or stormed).model_copy(update={"assault_too_weak": True, "sally_too_weak": not sallied})
    if not siege.sally:
        return _storm(siege, dice, key) if siege.assault else None
    surprised = siege.assault and siege.earlier is None
    sallied = _sally(siege, "neutral" if surprised else "defensive", dice, key)
    return sallied or _storm(siege, dice, key).model_copy(update={"sally_too_weak": True})


def _storm(siege: Siege, dice: Dice, key: tuple[str | int, ...]) -> LandBattle:
    if not siege.assault:
        return LandBattle(ground="walls", outcome=Outcome.NO_BATTLE, garrison=siege.garrison, invader=siege.invader)
    return storm(siege.garrison, siege.invader, siege.assault, siege.camp, siege.supported, dice, *key)


def _sally(siege: Siege, ground: Ground, dice: Dice, key: tuple[str | int, ...]) -> LandBattle | None:
    def roll(index: int) -> int:
        return dice.roll(100, *key, "sally", index)

    assert siege.sally
    return Sally(siege.garrison, siege.sally, siege.invader, siege.assault or Plan(), siege.camp, ground, roll).fight()
