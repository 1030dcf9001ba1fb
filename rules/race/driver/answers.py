"""The answer to whatever a car is asked: a computer driver's, or the autopilot's for a person."""

from rules.race.car import Question, Strength
from rules.race.commands import ChooseGear, ChooseTyres, Command, Move, PitStop
from rules.race.driver.ace import AceJudge, judge_for
from rules.race.driver.garage import choose_repairs, choose_tyres
from rules.race.driver.gearbox import choose_gear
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
            judge = judge_for(race, track, car, style_of(car), car.gear, car.wear)
            repairs = judge.best_stop(car.at, car.wear)[1] if isinstance(judge, AceJudge) else choose_repairs(race, car)
            return PitStop(number, choose_tyres(race, track, car), repairs)


def prepare(race: Race, track: Track) -> None:
    """Work out ahead of time the plans that these cars will want first. It is safe to call from another thread."""
    for car in race.running:
        if car.space is not None:
            for style in {style_of(car), STYLES[car.computer or Strength.REGULAR]}:
                judge_for(race, track, car, style, 1, car.wear).gear_worth(1)
