"""Recruiting, wages, desertion and the test of morale."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Literal

from pydantic import BaseModel

from rules.campaign.land.units import FULL_MORALE, Army, Unit, half_up, share_out
from rules.dice import Dice

PRICE_OF_A_SOLDIER = Decimal("0.001")
"""To recruit him, and again for each turn's wages: 0.1 for a hundred."""
PRICE_OF_ENLISTING = Decimal("0.004")
"""To make a sailor of him: 0.1 for twenty-five."""


class Situation(StrEnum):
    FREE = "free"
    BESIEGED = "besieged"
    """A garrison with an enemy ashore but its port open: its wages still arrive."""
    CUT_OFF = "cut-off"
    """Invaders with no blockade behind them, or a garrison both besieged and blockaded."""


class PayDay(BaseModel, frozen=True, extra="forbid"):
    army: Army
    """What is left: nobody, after a mutiny or a surrender."""
    due: Decimal
    paid: Decimal
    deserted: int
    morale: Fraction
    """After any arrears; the die is rolled against this."""
    roll: int | None
    fate: Literal["stands", "mutinied", "surrendered"]
    lost: int
    """The men who mutinied or surrendered."""


def recruiting_cost(men: int) -> Decimal:
    return men * PRICE_OF_A_SOLDIER


def enlisting_cost(men: int) -> Decimal:
    return men * PRICE_OF_ENLISTING


def wages_due(army: Army) -> Decimal:
    """Sailors draw none."""
    return army.soldiers.men * PRICE_OF_A_SOLDIER


def share_wages(dues: Sequence[Decimal], money: Decimal) -> list[Decimal]:
    """What each army is paid when `money` is all there is for them."""
    if money >= sum(dues):
        return list(dues)
    shares = share_out(int(money / PRICE_OF_A_SOLDIER), [int(due / PRICE_OF_A_SOLDIER) for due in dues])
    return [share * PRICE_OF_A_SOLDIER for share in shares]


def pay_day(army: Army, offered: Decimal, situation: Situation, dice: Dice, *key: str | int) -> PayDay:
    """Pay what can be paid, count the deserters, and test the morale of those who stay."""
    due = wages_due(army)
    if situation is Situation.CUT_OFF:
        paid = Decimal(0)
        left = army.less(half_up(Fraction(army.men, 10))).disheartened(10)
    else:
        paid = min(offered, due)
        unpaid = Fraction(due - paid) / Fraction(due) if due else Fraction(0)
        left = Army(soldiers=_after_arrears(army.soldiers, unpaid), sailors=army.sailors)

    morale = left.as_one.morale
    roll = dice.roll(10, *key, "morale") if morale < FULL_MORALE else None  # no face can beat full morale
    broke = roll is not None and roll * 10 > morale
    return PayDay(
        army=Army() if broke else left,
        due=due,
        paid=paid,
        deserted=army.men - left.men,
        morale=morale,
        roll=roll,
        fate="stands" if not broke else "mutinied" if situation is Situation.FREE else "surrendered",
        lost=left.men if broke else 0,
    )


def _after_arrears(soldiers: Unit, unpaid: Fraction) -> Unit:
    percent = unpaid * 100 / 10
    return soldiers.with_men(soldiers.men - half_up(soldiers.men * percent / 100)).disheartened(percent)
