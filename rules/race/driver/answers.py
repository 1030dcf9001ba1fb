"""The answer to whatever a car is asked: a computer driver's, or the autopilot's for a person."""

from rules.race.car import Question, Strength
from rules.race.commands import ChooseGear, ChooseTyres, Command, Move, PitStop
from rules.race.driver.garage import choose_repairs, choose_tyres
from rules.race.driver.gearbox import choose_gear
from rules.race.driver.judgement import Judge
from rules.race.driver.shortlist import ranked
from rules.race.driver.styles import STYLES, style_of
from rules.race.state import Race
from rules.race.track import Track


def decide(race: Race, track: Track, number: int) -> Command:
    car = race.cars[number]
    assert car.wait is not None
    match car.wait.question:
        case Question.TYRES:
            return ChooseTyres(number, choose_tyres(race, track, car))
        case Question.GEAR:
            return ChooseGear(number, choose_gear(race, track, car))
        case Question.MOVE:
            return Move(number, ranked(race, track, car, style_of(car))[0].id)
        case Question.PIT:
            return PitStop(number, choose_tyres(race, track, car), choose_repairs(race, car))


def prepare(race: Race, track: Track) -> None:
    """Work out ahead of time the plans that these cars will want first. It is safe to call from another thread."""
    for car in race.running:
        if car.space is not None:
            for style in {style_of(car), STYLES[car.computer or Strength.REGULAR]}:
                Judge(race, track, car, style, 1, car.wear).gear_worth(1)
