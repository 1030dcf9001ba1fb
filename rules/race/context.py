"""What every rule needs while one command is applied: the copy being changed, the track, the dice and the record."""

from dataclasses import dataclass, field

from rules.dice import Dice
from rules.events import PUBLIC, Audience, only
from rules.race.car import Car, Question, Wait
from rules.race.events import RaceEvent
from rules.race.state import Phase, Race
from rules.race.track import Track

BLACK_DIE = 20


@dataclass(slots=True)
class RaceContext:
    race: Race
    track: Track
    dice: Dice
    events: list[RaceEvent] = field(default_factory=list)

    def tell(self, event: RaceEvent) -> None:
        self.events.append(event)

    def watching(self, car: Car) -> Audience:
        """Who sees this car move."""
        return only(car.number) if self.race.phase is Phase.QUALIFYING else PUBLIC

    def black_die(self, mover: Car, *purpose: str | int) -> int:
        """Any black die of a car's turn, whoever it is rolled for."""
        return self.dice.roll(BLACK_DIE, "round", self.race.round, "car", mover.number, *purpose)

    def ask(self, car: Car, question: Question) -> None:
        car.wait = Wait(self.race.next_decision(), question)
