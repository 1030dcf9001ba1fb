"""Boxes, pit points and the two kinds of stop."""

from rules.events import PUBLIC
from rules.race.car import Car, Part, Pit, Tyre, Wear
from rules.race.context import RaceContext
from rules.race.events import PitStopMade
from rules.race.state import Phase, Race
from rules.race.track import Track
from rules.refusals import Refusal, Term

PIT_POINTS = 2
TEAM_PIT_POINTS = 4
SLOWEST_QUICK_STOP = 10
PIT_GEAR = 4


def team_mate(race: Race, car: Car) -> Car | None:
    return next((mate for mate in race.cars.values() if car.team and mate.team == car.team and mate is not car), None)


def assign_boxes(race: Race, track: Track) -> None:
    """One box a driver, from the entry in order of number. Team-mates get neighbouring boxes and share them."""
    boxes = iter(track.boxes)
    for _, car in sorted(race.cars.items()):
        if not car.boxes:
            crew = [car, mate] if (mate := team_mate(race, car)) else [car]
            shared = tuple(box for _, box in zip(crew, boxes, strict=False))
            for member in crew:
                member.boxes = shared


def free_boxes(race: Race, car: Car) -> tuple[int, ...]:
    """Where this car could stop on this move: nowhere from the grid, on the last lap, or on its way out."""
    may_enter = car.pit is None and race.phase is Phase.RACING and 0 < car.lap < race.settings.laps
    if not may_enter and car.pit is not Pit.INBOUND:
        return ()
    mate = team_mate(race, car)
    taken = mate.space if mate and mate.running and mate.pit is Pit.BOX else None
    return tuple(box for box in car.boxes if box != taken)


def pit_points(race: Race, car: Car) -> int:
    """What is left of the driver's own points, or of the team's."""
    mate = team_mate(race, car)
    allowance = TEAM_PIT_POINTS if car.team else PIT_POINTS
    return allowance - car.pit_points_spent - (mate.pit_points_spent if mate else 0)


def repairable(car: Car) -> Wear:
    """The points lost that pit points could bring back. Tyres are restored for nothing."""
    return {part: lost for part in Part if part is not Part.TYRES and (lost := car.setup[part] - car.wear[part])}


def pit_stop(ctx: RaceContext, car: Car, tyres: Tyre, repairs: Wear) -> int:
    """Fit new tyres, repair, and roll for the mechanics. Gives the spaces that the car may move at once."""
    repairs = {part: points for part, points in repairs.items() if points}
    _check_repairs(ctx.race, car, repairs)
    restored = car.setup[Part.TYRES] - car.wear[Part.TYRES]
    for part, points in {**repairs, Part.TYRES: restored}.items():
        car.wear[part] += points
    car.pit_points_spent += sum(repairs.values())
    car.tyres, car.tyres_from_lap = tyres, lap_of_new_tyres(ctx.track, car)
    roll = ctx.black_die(car, "pit-stop")
    spaces = (roll + 1) // 2 if roll <= SLOWEST_QUICK_STOP else 0
    car.gear = PIT_GEAR
    car.gear_limit = PIT_GEAR if repairs or not spaces else None
    mate = team_mate(ctx.race, car)
    ctx.tell(
        PitStopMade(
            audience=PUBLIC,
            car=car.number,
            tyres=tyres,
            restored=restored,
            repairs=repairs,
            pit_points_left=pit_points(ctx.race, car),
            team_mate=mate.number if mate else None,
            roll=roll,
            spaces=spaces,
        )
    )
    return spaces


def _check_repairs(race: Race, car: Car, repairs: Wear) -> None:
    lost = repairable(car)
    for part, points in repairs.items():
        if not 0 < points <= lost.get(part, 0):
            raise Refusal("race-repair-beyond-set-up", part=Term("part", part), most=lost.get(part, 0))
    if sum(repairs.values()) > pit_points(race, car):
        raise Refusal("race-too-few-pit-points", asked=sum(repairs.values()), left=pit_points(race, car))


def lap_of_new_tyres(track: Track, car: Car) -> int:
    """The lap that a stop begins, for a car that is near the line on either side of it."""
    return car.lap + (track.spaces[car.at].progress > track.spaces[track.qualifying_start].progress / 2)


def alongside_pits(track: Track, space: int) -> bool:
    """Whether a space of the track lies between the pit lane's entry and its exit."""
    entry, exit_ = (track.spaces[track.pit_lane[end]].progress for end in (0, -1))
    progress = track.spaces[space].progress
    return entry <= progress <= exit_ if entry <= exit_ else progress >= entry or progress <= exit_
