"""Before the start: who is racing, for which team, and how each car's wear points are shared out."""

from rules.events import PUBLIC, only
from rules.race.car import MOST_POINTS, RECOMMENDED, WEAR_POINTS, Car, Part, Wear
from rules.race.commands import Join
from rules.race.context import RaceContext
from rules.race.driver.garage import choose_setup
from rules.race.events import CarSetUp, Joined, Left, TeamChosen
from rules.race.state import MAX_CARS, Race
from rules.reading import fold
from rules.refusals import Refusal, Term

TEAM_SIZE = 2
MAX_TEAM_NAME = 40


def join(ctx: RaceContext, entry: Join) -> None:
    race = ctx.race
    if entry.user is not None and race.car_of(entry.user):
        raise Refusal("race-already-joined")
    places = min(MAX_CARS, len(ctx.track.grid))
    if len(race.cars) >= places:
        raise Refusal("race-grid-full", places=places)
    number = min(set(range(1, places + 1)) - set(race.cars))
    car = Car(number, entry.name, entry.user, entry.computer)
    race.cars = dict(sorted({**race.cars, number: car}.items()))
    ctx.tell(Joined(audience=PUBLIC, car=number, name=car.name))
    if entry.team:
        choose_team(ctx, car, entry.team)


def leave(ctx: RaceContext, car: Car) -> None:
    del ctx.race.cars[car.number]
    ctx.tell(Left(audience=PUBLIC, car=car.number, name=car.name))


def choose_team(ctx: RaceContext, car: Car, typed: str | None) -> None:
    name = " ".join((typed or "").split())
    if len(name) > MAX_TEAM_NAME:
        raise Refusal("race-team-name-too-long", limit=MAX_TEAM_NAME)
    others = [other.team for other in ctx.race.cars.values() if other is not car and other.team]
    same = [team for team in others if fold(team) == fold(name)]
    if len(same) >= TEAM_SIZE:
        raise Refusal("race-team-full", team=same[0])
    car.team = same[0] if same else name or None
    ctx.tell(TeamChosen(audience=PUBLIC, car=car.number, team=car.team))


def lone_team_members(race: Race) -> list[Car]:
    """Outside a championship they race for no team, or a name alone would double a driver's pit points."""
    teams = [car.team for car in race.cars.values()]
    return [car for car in race.cars.values() if car.team and teams.count(car.team) == 1]


def set_up(ctx: RaceContext, car: Car, wear: Wear) -> None:
    check_setup(wear)
    car.setup = {part: wear[part] for part in Part}
    car.wear = car.setup.copy()
    ctx.tell(CarSetUp(audience=only(car.number), car=car.number, wear=car.setup))


def set_up_computers(ctx: RaceContext) -> None:
    """As the lobby closes, when the field is known and the weather is not. A set-up given to one is kept."""
    for car in ctx.race.cars.values():
        if car.computer and car.setup == RECOMMENDED:
            car.setup = choose_setup(ctx.race, ctx.track, car.computer)
            car.wear = car.setup.copy()


def check_setup(wear: Wear) -> None:
    for part in Part:
        if not 1 <= wear.get(part, 0) <= MOST_POINTS[part]:
            raise Refusal("race-set-up-range", part=Term("part", part), most=MOST_POINTS[part])
    if sum(wear.values()) != WEAR_POINTS:
        raise Refusal("race-set-up-total", total=sum(wear.values()), needed=WEAR_POINTS)
