"""Whether a destination that was picked early is still the driver's choice, once the cars ahead have moved."""

import math

from rules.race.car import Car, Part
from rules.race.destinations import Destination
from rules.race.track import Track


def what_stands(
    track: Track, car: Car, pick: Destination, seen: list[Destination], options: list[Destination], *, sidesteps: bool
) -> Destination | None:
    """Among the `options` that there are now, given those `seen` then. None if the choice has changed."""
    if all(end.out for end in seen):  # nothing was really picked
        return options[0] if all(end.out for end in options) else None
    affordable = [end for end in options if _no_dearer(end, pick)]
    same = next((end for end in affordable if end.space == pick.space or (end.finish and pick.finish)), None)
    if pick.out or pick.finish or (same and same.slipstream_gains):
        return same
    alike = [end for end in affordable if (end.stop, end.pit_entry) == (pick.stop, pick.pit_entry)]
    declined = {end.space for end in seen if end.slipstream_gains}
    if any(end.slipstream_gains and end.space not in declined for end in alike):
        return None
    if same and len(same.neighbours) <= len(pick.neighbours):
        return same

    def remoteness(end: Destination) -> tuple[int, float]:
        return len(end.neighbours), math.dist(track.spaces[end.space].centre, track.spaces[pick.space].centre)

    # With another stop to make in a corner, the lane decides the next gear, and so no other is as good.
    as_good = [end for end in alike if len(end.path) == len(pick.path) and not (sidesteps and end.stops_owed)]
    best = min([same, *as_good] if same else as_good, key=remoteness, default=None)
    if best is None or not (sidesteps or best is same):
        return None
    contacts = len(best.neighbours)
    deadly = contacts >= car.wear[Part.CHASSIS]
    return None if deadly and any(not end.out and len(end.neighbours) < contacts for end in options) else best


def _no_dearer(end: Destination, pick: Destination) -> bool:
    return (
        all(end.cost(part) <= pick.cost(part) for part in (Part.BRAKES, Part.TYRES))
        and end.spin <= pick.spin
        and len(end.debris) <= len(pick.debris)
        and end.out in (None, pick.out)
    )
