"""Driving one leg to its destination: debris on the way, then blocking, overshooting and the line."""

from dataclasses import replace

from rules.events import PUBLIC
from rules.race.car import Car, Cause, Leg, Pit
from rules.race.damage import check_suspension, eliminate, pay, roll_for_debris
from rules.race.destinations import Destination
from rules.race.events import CornerStopMade, LapCompleted, Moved, Overshot, PitLaneEntered, Spun, StopsMissed
from rules.race.finish import take_flag
from rules.race.referee import Referee
from rules.race.track import PIT_LANE


def travel(ref: Referee, car: Car, destination: Destination) -> None:
    rolls, breakdown = roll_for_debris(ref, car, destination.debris)
    if breakdown is not None:
        destination = replace(destination, path=destination.path[: destination.path.index(breakdown) + 1], blocked=0)
    assert car.turn is not None
    if not destination.path and car.turn.leg is Leg.SLIPSTREAM:
        return
    lap = car.lap
    follow_path(ref, car, destination)
    car.turn = replace(car.turn, slid=car.turn.slid or destination.slide > 0, overshot=bool(destination.overshoots))
    _charge(ref, car, destination, Cause.BRAKING)
    check_suspension(ref, car, rolls)
    if car.running:
        _arrive(ref, car, destination)
    if destination.finish and car.running:
        take_flag(ref, car)
    elif car.lap > lap > 0 and car.running:
        ref.tell(LapCompleted(audience=PUBLIC, car=car.number, lap=lap))


def follow_path(ref: Referee, car: Car, destination: Destination) -> None:
    assert car.turn is not None
    ref.tell(
        Moved(
            audience=ref.watching(car),
            car=car.number,
            leg=car.turn.leg,
            start=car.at,
            path=destination.path,
            braked=destination.braked,
            bonus=destination.bonus,
            slide=destination.slide,
            blocked=destination.blocked,
        )
    )
    here = ref.track.spaces[car.at]
    for there in (ref.track.spaces[space] for space in destination.path):
        car.lap += there.progress < here.progress
        if there.corner != here.corner:
            car.stops = 0
        if there.lane != PIT_LANE:
            car.pit = None
        elif car.pit is None:
            car.pit = Pit.INBOUND
            ref.tell(PitLaneEntered(audience=PUBLIC, car=car.number))
        elif car.pit is Pit.BOX:
            car.pit = Pit.OUTBOUND
        here = there
    car.space = here.id


def count_stop(ref: Referee, car: Car) -> None:
    corner = ref.track.spaces[car.at].corner
    if corner is not None and car.stops < (required := ref.track.corners[corner].stops):
        car.stops += 1
        audience = ref.watching(car)
        ref.tell(CornerStopMade(audience=audience, car=car.number, corner=corner, made=car.stops, required=required))


def _arrive(ref: Referee, car: Car, destination: Destination) -> None:
    _charge(ref, car, destination, Cause.BLOCKED)
    if destination.missed is not None:
        ref.tell(StopsMissed(audience=PUBLIC, car=car.number, corner=destination.missed))
    elif destination.out is not Cause.BLOCKED:
        for corner, spaces in destination.overshoots:
            ref.tell(Overshot(audience=PUBLIC, car=car.number, corner=corner, spaces=spaces, tyres=car.tyres))
    _charge(ref, car, destination, Cause.OVERSHOOT)
    _charge(ref, car, destination, Cause.SLIPSTREAM)
    if destination.out:
        eliminate(ref, car, destination.out)
    elif destination.spin:
        car.spun, car.gear, car.gear_limit = True, 1, 1
        ref.tell(Spun(audience=PUBLIC, car=car.number))


def _charge(ref: Referee, car: Car, destination: Destination, cause: Cause) -> None:
    pay(ref, car, [charge for charge in destination.charges if charge.cause is cause])
