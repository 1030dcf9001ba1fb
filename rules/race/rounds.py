"""The start of the race, and one round after another until somebody has to be asked."""

from rules.events import PUBLIC
from rules.race.events import RaceStarted, RoundBegan, RoundEnded, Starter
from rules.race.finish import end_race
from rules.race.order import order_of_play, positions
from rules.race.pits import assign_boxes
from rules.race.referee import Referee
from rules.race.state import Ending, Phase
from rules.race.turn import begin_turn


def start_race(ref: Referee) -> None:
    race = ref.race
    race.phase = Phase.RACING
    assign_boxes(race, ref.track)
    race.grid = tuple(number for number in race.grid if race.cars[number].running)
    cars = [race.cars[number] for number in race.grid]
    starters = tuple(Starter(car.number, car.at, car.setup, car.tyres) for car in cars)
    ref.tell(RaceStarted(audience=PUBLIC, starters=starters))
    _begin_round(ref)


def play_on(ref: Referee) -> None:
    race = ref.race
    while race.phase is Phase.RACING and not race.waiting:
        if race.to_play:
            car, race.to_play = race.cars[race.to_play[0]], race.to_play[1:]
            if car.running:
                begin_turn(ref, car)
            continue
        end_round(ref)
        if not race.running:
            end_race(ref, Ending.FLAG)
        elif race.last_round:
            end_race(ref, Ending.STOPPED)
        else:
            _begin_round(ref)


def _begin_round(ref: Referee) -> None:
    race = ref.race
    race.round += 1
    race.to_play = race.grid if race.round == 1 else tuple(car.number for car in order_of_play(race, ref.track))
    ref.tell(RoundBegan(audience=PUBLIC, round=race.round, order=race.to_play))


def end_round(ref: Referee) -> None:
    order = tuple(car.number for car in positions(ref.race, ref.track) if not car.out)
    ref.tell(RoundEnded(audience=PUBLIC, round=ref.race.round, positions=order))
