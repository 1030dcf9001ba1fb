"""Driving one leg to its destination: debris on the way, then blocking, overshooting and the line."""

from dataclasses import replace

from rules.events import PUBLIC
from rules.race.car import Car, Cause, Leg, Pit
from rules.race.context import RaceContext
from rules.race.damage import check_suspension, eliminate, pay, roll_for_debris
from rules.race.destinations import Destination
from rules.race.events import CornerStopMade, LapCompleted, Moved, Overshot, PitLaneEntered, Spun, StopsMissed
from rules.race.finish import take_flag
from rules.race.track import PIT_LANE


def travel(ctx: RaceContext, car: Car, destination: Destination) -> None:
    rolls, breakdown = roll_for_debris(ctx, car, destination.debris)
    if breakdown is not None:
        destination = replace(destination, path=destination.path[: destination.path.index(breakdown) + 1], blocked=0)
    assert car.turn is not None
    if not destination.path and car.turn.leg is Leg.SLIPSTREAM:
        return
    lap = car.lap
    follow_path(ctx, car, destination)
    car.turn = replace(car.turn, slid=car.turn.slid or destination.slide > 0, overshot=bool(destination.overshoots))
    _charge(ctx, car, destination, Cause.BRAKING)
    check_suspension(ctx, car, rolls)
    if car.running:
        _arrive(ctx, car, destination)
    if destination.finish and car.running:
        take_flag(ctx, car)
    elif car.lap > lap > 0 and car.running:
        ctx.tell(LapCompleted(audience=PUBLIC, car=car.number, lap=lap))


def follow_path(ctx: RaceContext, car: Car, destination: Destination) -> None:
    assert car.turn is not None
    ctx.tell(
        Moved(
            audience=ctx.watching(car),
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
    here = ctx.track.spaces[car.at]
    for there in (ctx.track.spaces[space] for space in destination.path):
        car.lap += there.progress < here.progress
        if there.corner != here.corner:
            car.stops = 0
        if there.lane != PIT_LANE:
            car.pit = None
        elif car.pit is None:
            car.pit = Pit.INBOUND
            ctx.tell(PitLaneEntered(audience=PUBLIC, car=car.number))
        elif car.pit is Pit.BOX:
            car.pit = Pit.OUTBOUND
        here = there
    car.space = here.id


def count_stop(ctx: RaceContext, car: Car) -> None:
    corner = ctx.track.spaces[car.at].corner
    if corner is not None and car.stops < (required := ctx.track.corners[corner].stops):
        car.stops += 1
        audience = ctx.watching(car)
        ctx.tell(CornerStopMade(audience=audience, car=car.number, corner=corner, made=car.stops, required=required))


def _arrive(ctx: RaceContext, car: Car, destination: Destination) -> None:
    _charge(ctx, car, destination, Cause.BLOCKED)
    if destination.missed is not None:
        ctx.tell(StopsMissed(audience=PUBLIC, car=car.number, corner=destination.missed))
    elif destination.out is not Cause.BLOCKED:
        for corner, spaces in destination.overshoots:
            ctx.tell(Overshot(audience=PUBLIC, car=car.number, corner=corner, spaces=spaces, tyres=car.tyres))
    _charge(ctx, car, destination, Cause.OVERSHOOT)
    _charge(ctx, car, destination, Cause.SLIPSTREAM)
    if destination.out:
        eliminate(ctx, car, destination.out)
    elif destination.spin:
        car.spun, car.gear, car.gear_limit = True, 1, 1
        ctx.tell(Spun(audience=PUBLIC, car=car.number))


def _charge(ctx: RaceContext, car: Car, destination: Destination, cause: Cause) -> None:
    pay(ctx, car, [charge for charge in destination.charges if charge.cause is cause])
