"""A slow reading of the rulebook that shares no code with the move search: list every whole path, and judge each."""

from itertools import pairwise

from rules.race import Part, Pit, Tyre
from rules.race.track import PIT_LANE


class Walker:
    """For car 1, on a set of tyres that is on its first lap."""

    def __init__(self, race, track):
        self.track, self.spaces, self.car = track, track.spaces, race.cars[1]
        self.cars = {car.space for car in race.cars.values() if car.number != 1 and car.pit is not Pit.BOX}
        self.debris = race.debris
        self.last_lap = self.car.lap == race.settings.laps
        self.may_pit = self.car.pit is Pit.INBOUND or (self.car.pit is None and not self.last_lap)
        wet, tyres = race.weather.wet, self.car.tyres
        self.slide = 0 if not wet else 1 if tyres is Tyre.WET else 3
        self.bonus = tyres is Tyre.SOFT and not wet and self.car.pit is not Pit.OUTBOUND
        self.penalty = 2 if tyres is not Tyre.HARD and not wet else 1

    def results(self, roll):
        """Each (space, brakes, tyres, debris, spin) that survives and has no cheaper twin. None is the finish."""
        paths = list(self.walk([self.spaces[self.car.space]], roll + self.bonus + self.slide))
        found = set()
        for meant in range(max(0, roll - self.car.wear[Part.BRAKES]), roll + self.bonus + 1):
            for path, blocked in self.playing(paths, meant):
                if not (meant > roll and blocked) and not (meant < roll and path[-1].lane == PIT_LANE):
                    found.add(self.bill(path, max(0, roll - meant), blocked))
        found.discard(None)
        return {one for one in found if not any(self.cheaper(other, one) for other in found)}

    @staticmethod
    def cheaper(one, other):
        return one != other and one[0] == other[0] and all(a <= b for a, b in zip(one[1:], other[1:], strict=True))

    def walk(self, path, steps):
        if self.ends_within_two_lanes(path):
            yield path
        if steps and not self.halts(path):
            for step in path[-1].exits:
                if self.allowed(longer := [*path, self.spaces[step]]):
                    yield from self.walk(longer, steps - 1)

    def playing(self, paths, meant):
        def left(path):
            slides = any(space.corner is not None for space in path[1 : meant + 1])
            return meant + self.slide * slides - (len(path) - 1)

        def pits(path):
            return path[0].lane != PIT_LANE == path[-1].lane

        whole = [(path, 0) for path in paths if left(path) == 0 or (left(path) > 0 and self.halts(path))]
        if any(not pits(path) for path, _ in whole):
            return whole
        short = [path for path in paths if left(path) > 0 and not pits(path)]
        return whole + [(path, left(path)) for path in short if len(path) == max(map(len, short))]

    def bill(self, path, braked, blocked):
        short = self.corners_left_short(path)
        brakes, tyres = braked + min(blocked, 3), max(0, blocked - 3)
        left = self.car.wear[Part.TYRES] - tyres
        if blocked > 6 or brakes > self.car.wear[Part.BRAKES] or left < 0 or any(owed > 1 for _, owed in short):
            return None
        finish = self.finishes(path)
        counted = path[:-1] if finish else path
        past = sum(len(counted) - index for index, _ in short)
        if past > 1 if left == 0 else past * self.penalty > left:
            return None
        spin = past > 0 and past * self.penalty >= left and not finish
        debris = sum(space.id in self.debris for space in counted[1:])
        return None if finish else path[-1].id, brakes, tyres + min(left, past * self.penalty), debris, spin

    def corners_left_short(self, path):
        """The index of the first space past each, and the stops that were missing."""
        short, made = [], self.car.stops
        for index, (here, there) in enumerate(pairwise(path), start=1):
            if here.corner is not None and there.corner != here.corner:
                if (owed := self.track.corners[here.corner].stops - made) > 0:
                    short.append((index, owed))
                made = 0
        return short

    def finishes(self, path):
        return self.last_lap and len(path) > 1 and path[-1].progress < path[-2].progress

    def halts(self, path):
        end = path[-1]
        in_box = self.may_pit and len(path) > 1 and end.id in self.car.boxes
        queues = end.lane == PIT_LANE and end.ahead in self.cars
        return in_box or queues or self.finishes(path) or any(owed > 1 for _, owed in self.corners_left_short(path))

    def allowed(self, path):
        *before, there = path
        here, overshooting = before[-1], bool(self.corners_left_short(path))
        if there.id in self.cars and not self.finishes(path):
            return False
        if overshooting and there.id != here.ahead and here.ahead in here.exits:
            return False
        if there.lane == PIT_LANE != here.lane:
            return self.may_pit and not overshooting
        if here.arrows:
            return self.ends_within_two_lanes(before)
        return there.lane == here.lane or self.may_enter_lane(self.on_this_straight(path))

    @staticmethod
    def on_this_straight(path):
        breaks = [index for index, space in enumerate(path[:-1]) if space.arrows or space.lane == PIT_LANE]
        return path[breaks[-1] + 1 :] if breaks else path

    def ends_within_two_lanes(self, path):
        return path[-1].lane == PIT_LANE or abs(path[-1].lane - self.on_this_straight(path)[0].lane) <= 2

    def may_enter_lane(self, straight):
        """A lane used before: only after passing something in it, and from two lanes out only round two abreast."""
        *before, back = straight
        used = [index for index, space in enumerate(before) if space.lane == back.lane]
        if not used:
            return True
        passed, space = [], self.spaces[before[used[-1]].ahead]
        while space.id != back.id:
            passed.append(space)
            space = self.spaces[space.ahead]
        obstacles = self.cars | self.debris
        wide = any(abs(space.lane - back.lane) > 1 for space in before[used[-1] :])
        return any(
            space.id in obstacles
            and (not wide or any(n in obstacles and self.spaces[n].lane == before[-1].lane for n in space.beside))
            for space in passed
        )
