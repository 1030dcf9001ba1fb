"""What a division may be ordered to do. Buttons, validation and the computer all ask here."""

from rules.campaign.battle.signals import Fire, Helm, Order
from rules.campaign.battle.state import Engagement, in_the_red


def helm_orders(engagement: Engagement, side: int) -> list[Helm]:
    """A surprised fleet opens on the course that it was steering. None withdraws before it has a ship in the red.

    Otherwise a beaten defender could make every attack a skirmish, which blockades nothing and pays nobody.
    """
    line = engagement.line(side)
    if line.surprised and engagement.signal == 1:
        return [Helm(line.attitude)]
    hurt = any(map(in_the_red, line.present, (engagement.now.ships[place] for place in engagement.places(side))))
    return [helm for helm in Helm if hurt or helm is not Helm.WITHDRAW]


def fire_orders(engagement: Engagement) -> list[Fire]:
    """The lines start too far apart for boarding at the first signal."""
    return [fire for fire in Fire if engagement.signal > 1 or fire is not Fire.BOARD]


def standing_order(engagement: Engagement, number: int) -> Order:
    """What a division does if nothing more is said: what has been chosen, and for the rest as before."""
    station, choice = engagement.now.stations[number], engagement.choices.get(number)
    return Order((choice and choice.helm) or station.helm, (choice and choice.fire) or station.fire)


def is_deserted(engagement: Engagement, side: int) -> bool:
    """Nobody on the side has given an order for this signal or the last, so the computer will."""
    heard = engagement.last_heard[side]
    return heard is None or heard < engagement.signal - 1
