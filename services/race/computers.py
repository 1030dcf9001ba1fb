"""The answers that nobody has to give: a computer driver's, the autopilot's, a queued gear, a one-tap destination."""

from rules.race import Car, ChooseGear, Command, Move, Phase, Question, decide, odds, shortlist
from rules.race.silence import pauses_for_silence
from services.race.loading import LoadedRace

ANSWERS_A_STEP = 50
"""Two rounds of nine computer drivers, the most that can come between two turns of a person."""


def may_answer_itself(loaded: LoadedRace) -> bool:
    """Cheap, and never wrongly false."""
    return any(car.computer or _has_help(loaded, car) for car in loaded.race.waiting)


def _has_help(loaded: LoadedRace, car: Car) -> bool:
    seat = loaded.seat(car)
    return seat.aid != "off" or seat.queued_gear is not None or loaded.is_away(car)


def play_a_step(loaded: LoadedRace) -> bool:
    """Answer until only people are awaited. False if the step ran out first."""
    for _ in range(ANSWERS_A_STEP):
        if pauses_for_silence(loaded.race, {car: seat.misses for car, seat in loaded.control.seats.items()}):
            loaded.control.pause = "silence"
            return True
        command = next(filter(None, (_answer(loaded, car) for car in loaded.race.waiting)), None)
        if command is None:
            return True
        loaded.do(command)
    return loaded.race.phase is Phase.OVER


def finish_turn(loaded: LoadedRace, car: Car) -> None:
    while (now := loaded.race.cars[car.number]).wait and now.turns == car.turns:
        loaded.do(decide(loaded.race, loaded.track, car.number))


def is_unattended(loaded: LoadedRace) -> bool:
    return all(_on_autopilot(loaded, car) for car in loaded.people_racing)


def _on_autopilot(loaded: LoadedRace, car: Car) -> bool:
    return loaded.seat(car).aid == "full" or loaded.is_away(car)


def _answer(loaded: LoadedRace, car: Car) -> Command | None:
    race, track = loaded.race, loaded.track
    assert car.wait is not None
    if car.wait.decision == loaded.control.undone_to:
        return None
    if car.computer or _on_autopilot(loaded, car):
        return decide(race, track, car.number)
    seat = loaded.seat(car)
    if car.wait.question is Question.MOVE and seat.aid == "one-tap":
        return Move(car.number, shortlist(race, track, car.number).best[0].id)
    if car.wait.question is Question.GEAR and seat.queued_gear is not None:
        # The road may have changed since it was queued: a gear that is now barred or certain death is asked again.
        gear, seat.queued_gear = seat.queued_gear, None
        chances = odds(race, track, car.number).get(gear)
        return ChooseGear(car.number, gear) if chances and chances.out < 1 else None
    return None
