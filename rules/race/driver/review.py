"""What a driver's decisions cost them, as an ace reckons it from what could be seen at the time. No die enters it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from rules.race.car import Car, Strength, Tyre, Wear
from rules.race.commands import ChooseGear, Move, PitStop
from rules.race.destinations import Destination, destinations
from rules.race.driver.ace import AceJudge, judge_for
from rules.race.driver.ace_garage import tyre_worths
from rules.race.driver.ace_plan import OUT
from rules.race.driver.garage import choose_tyres
from rules.race.driver.gearbox import gear_worths
from rules.race.driver.shortlist import worths
from rules.race.driver.styles import STYLES
from rules.race.state import Race
from rules.race.track import Track

_NOTICEABLE = 0.1  # turns
_GRAVE = 6.0  # no slow move costs so many turns: only a chance of going out does
_ACE = STYLES[Strength.ACE]


@dataclass(frozen=True, slots=True)
class Stop:
    tyres: Tyre
    repairs: Wear


Option = int | Destination | Stop | Tyre
"""A gear, where to go, what to have done in the box, or the tyres to start on."""


class Decision(BaseModel, frozen=True):
    """An answer, with the race as its driver saw it."""

    race: Race
    car: int
    gear: int | None = None
    move: tuple[tuple[int, ...], int] | None = None
    """Its path and the spaces braked, which outlast a change in how destinations are numbered."""
    stop: Stop | None = None

    @classmethod
    def of(cls, race: Race, track: Track, answer: ChooseGear | Move | PitStop) -> "Decision":
        match answer:
            case ChooseGear():
                return cls(race=race, car=answer.car, gear=answer.gear)
            case Move():
                end = destinations(race, track, answer.car)[answer.destination]
                return cls(race=race, car=answer.car, move=(end.path, end.braked))
            case PitStop():
                return cls(race=race, car=answer.car, stop=Stop(answer.tyres, answer.repairs))

    @property
    def step(self) -> str:
        """Its part of the turn. An answer given again takes the place of the one for the same step."""
        turn = self.race.cars[self.car].turn
        return "stop" if self.stop else turn.leg if self.move and turn else "gear"


@dataclass(frozen=True, slots=True)
class Mistake:
    race: Race
    car: int
    taken: Option
    better: Option
    turns: float

    @property
    def risked_going_out(self) -> bool:
        return self.turns > _GRAVE


def mistakes(track: Track, decisions: Sequence[Decision]) -> list[Mistake]:
    """Dearest first. `decisions` are one driver's, in order."""
    found = [mistake for decision in decisions for mistake in _judged(track, decision)]
    found += [mistake for decision in decisions[:1] for mistake in _starting_tyres(track, decision)]
    return sorted((mistake for mistake in found if mistake.turns >= _NOTICEABLE), key=lambda mistake: -mistake.turns)


def _as_an_ace(decision: Decision) -> Car:
    return replace(decision.race.cars[decision.car], computer=Strength.ACE)


def _judged(track: Track, decision: Decision) -> Iterator[Mistake]:
    race, car = decision.race, _as_an_ace(decision)
    options: list[tuple[Option, float]]
    taken: Option | None = decision.gear or decision.stop
    if decision.stop:
        options = _stops(race, track, car, decision.stop)
    elif decision.move:
        ends = worths(race, track, car, _ACE)
        taken = next((end for end, _ in ends if (end.path, end.braked) == decision.move), None)
        options = [(end, OUT if end.out else worth) for end, worth in ends]
    else:
        options = [*gear_worths(race, track, car, _ACE).items()]
    for option, worth in options:
        if option == taken:
            better, least = min(options, key=lambda option: option[1])
            yield Mistake(race, car.number, option, better, worth - least)
            return


def _stops(race: Race, track: Track, car: Car, taken: Stop) -> list[tuple[Option, float]]:
    judge = judge_for(race, track, car, _ACE, car.gear, car.wear)
    if not isinstance(judge, AceJudge):
        return []
    least, repairs = judge.best_stop(car.at, car.wear)
    (worth,) = judge.stop_worths(car.at, car.wear, taken.tyres, [taken.repairs])
    return [(taken, worth), (Stop(choose_tyres(race, track, car), repairs), least)]


def _starting_tyres(track: Track, first: Decision) -> Iterator[Mistake]:
    """They may have been chosen in the lobby, so they are judged as the car pulls away, if there was a choice."""
    race, car = first.race, _as_an_ace(first)
    if race.round <= 3 and (race.settings.asks_for_tyres or car.lobby_tyres):
        turns = tyre_worths(race, track, car, race.settings.laps, list(Tyre))
        better = min(turns, key=turns.__getitem__)
        yield Mistake(race, car.number, car.tyres, better, min(turns[car.tyres] - turns[better], _GRAVE))
