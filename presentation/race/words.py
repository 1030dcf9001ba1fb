"""How every message names a driver, a gear, a corner and a charge."""

from collections.abc import Iterable
from dataclasses import dataclass

from presentation.board import car_emoji
from presentation.text import DOT, Markup, Text, join, mention
from rules.race import Car, Charge, Grid, Part, Phase, Race, Track, Tyre, Wear, positions
from rules.refusals import Term


@dataclass(frozen=True)
class RaceView:
    """A race at one moment, for readers of one language."""

    t: Text
    id: int
    race: Race
    track: Track
    stored_as: str = ""
    """The digest under which storage keeps the track, if it does."""

    def driver(self, number: int, *, ping: bool = False) -> Markup:
        """With the colour and number that the car has in pictures."""
        car = self.race.cars[number]
        if ping and car.user is not None:
            return self.t("race-driver-called", emoji=car_emoji(number), number=number, name=mention(car.user))
        return self.t("race-driver", emoji=car_emoji(number), number=number, name=car.name)

    def corner(self, index: int) -> str:
        return self.track.corners[index].name

    def place(self, car: Car) -> int:
        return [other.number for other in positions(self.race, self.track)].index(car.number) + 1

    def lap(self, car: Car) -> int:
        return min(max(car.lap, 1), self.race.settings.laps)

    def on_last_lap(self, car: Car) -> bool:
        return car.lap == (1 if self.race.phase is Phase.QUALIFYING else self.race.settings.laps)

    def format_line(self) -> Markup:
        settings = self.race.settings
        return self.t("race-format", circuit=self.track.name, laps=settings.laps, timed=settings.grid is Grid.TIMED)


def gear_name(t: Text, gear: int) -> Markup:
    return t("race-gear", gear=gear)


def tyres_name(tyres: Tyre) -> Term:
    return Term("tyres", tyres)


def setup_line(t: Text, wear: Wear) -> Markup:
    return join((t("race-points-in", part=Term("race-part", part), points=wear[part]) for part in Part), DOT)


def bill(t: Text, charges: Iterable[Charge]) -> Markup:
    """What each part loses in all."""
    totals: Wear = {}
    for charge in charges:
        totals[charge.part] = totals.get(charge.part, 0) + charge.points
    return join((t("race-loss", part=Term("part", part), points=points) for part, points in totals.items()), ", ")


def repairs_line(t: Text, repairs: Wear) -> Markup:
    return join((t("race-gain", part=Term("part", part), points=points) for part, points in repairs.items()), ", ")
