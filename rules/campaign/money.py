"""Points, the campaign's money: exact thousandths, never a float."""

from decimal import Decimal
from fractions import Fraction

Amount = int | Fraction | Decimal

NOTHING = Decimal("0.000")


def half_up(amount: Amount) -> int:
    """The nearest whole number; 22.5 is 23."""
    numerator, denominator = amount.as_integer_ratio()
    return (2 * numerator + denominator) // (2 * denominator)


def points(amount: Amount, places: int = 3) -> Decimal:
    """`amount` rounded half up to thousandths, or to hundredths for the price of a ship."""
    return Decimal(half_up(amount * 10**places)).scaleb(-places)
