"""The answers that nobody has to give: a computer driver's, the autopilot's, a queued gear, a one-tap destination."""

from rules.race import Car, ChooseGear, Command, Move, Phase, Question, decide, odds, shortlist
from rules.race.gears import gear_option
from rules.race.silence import pauses_for_silence
from rules.race.together import choosing, on_a_clear_road
from services.race.loading import LoadedRace
from storage.races import Seat

ANSWERS_A_STEP = 50
"""Two rounds of nine computer drivers, the most that can come between two turns of a person."""


def may_answer_itself(loaded: LoadedRace) -> bool:
    """Cheap, and never wrongly false."""
    return any(car.computer or _has_help(loaded, car) for car in choosing(loaded.race))


def _has_help(loaded: LoadedRace, car: Car) -> bool:
    seat = loaded.seat(car)
    return seat.aid != "off" or seat.queued_gear is not None or seat.misses > 0


def play_a_step(loaded: LoadedRace) -> bool:
    """Answer until only people are awaited. False if the step ran out first."""
    for _ in range(ANSWERS_A_STEP):
        if pauses_for_silence(loaded.race, {car: seat.misses for car, seat in loaded.control.seats.items()}):
            loaded.control.pause = "silence"
            return True
        command = next(filter(None, (_answer(loaded, car) for car in choosing(loaded.race))), None)
        if command is None:
            return True
        loaded.do(command)
    return loaded.race.phase is Phase.OVER


def finish_turn(loaded: LoadedRace, car: Car) -> None:
    while (now := loaded.race.cars[car.number]).wait and now.turns == car.turns:
        loaded.do(decide(loaded.race, loaded.track, car.number))


def _answer(loaded: LoadedRace, car: Car) -> Command | None:
    """Only a queued gear is given early. The rest waits for the car's turn, when the road is known."""
    race, track, seat = loaded.race, loaded.track, loaded.seat(car) if car.user else Seat()
    if car.wait and car.wait.decision == loaded.control.undone_to:
        return None
    if car.computer or loaded.is_on_autopilot(car) or seat.late_in == race.round:
        return decide(race, track, car.number) if car.wait else None
    if car.wait and car.wait.question is Question.MOVE and seat.aid == "one-tap":
        return Move(car.number, shortlist(race, track, car.number).best[0].id)
    if seat.queued_gear is not None and loaded.is_asked(car, Question.GEAR):
        gear, seat.queued_gear = seat.queued_gear, None
        return ChooseGear(car.number, gear) if _is_as_queued(loaded, car, gear) else None
    return None


def _is_as_queued(loaded: LoadedRace, car: Car, gear: int) -> bool:
    """Not barred or newly charged for, not certain to put the car out, and no likelier to than on a clear road."""
    race = loaded.as_seen_by(car)[0].race
    chances = odds(race, loaded.track, car.number).get(gear)
    if chances is None or chances.out == 1:
        return False
    if loaded.seat(car).queued_free and gear_option(race, car, gear).charges:
        return False
    return not chances.out or chances.out <= odds(on_a_clear_road(race, car.number), loaded.track, car.number)[gear].out
