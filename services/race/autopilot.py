"""The answers that nobody has to give: a computer driver's, the autopilot's, a queued gear, a one-tap destination."""

from rules.race import Car, ChooseGear, Command, Move, Phase, Question, decide, odds, shortlist
from services.race.meeting import Meeting

ANSWERS_A_STEP = 50
"""Two rounds of nine computer drivers, the most that can come between two turns of a person."""


def may_answer_itself(meeting: Meeting) -> bool:
    """Cheap, and never wrongly false."""
    return any(car.computer or _has_help(meeting, car) for car in meeting.race.waiting)


def _has_help(meeting: Meeting, car: Car) -> bool:
    seat = meeting.seat(car)
    return seat.aid != "off" or seat.queued_gear is not None or meeting.is_away(car)


def play_a_step(meeting: Meeting) -> bool:
    """Answer until only people are awaited. False if the step ran out first."""
    for _ in range(ANSWERS_A_STEP):
        if _everyone_is_silent(meeting):
            meeting.control.pause = "silence"
            return True
        command = next(filter(None, (_answer(meeting, car) for car in meeting.race.waiting)), None)
        if command is None:
            return True
        meeting.do(command)
    return meeting.race.phase is Phase.OVER


def finish_turn(meeting: Meeting, car: Car) -> None:
    while (now := meeting.race.cars[car.number]).wait and now.turns == car.turns:
        meeting.do(decide(meeting.race, meeting.track, car.number))


def is_unattended(meeting: Meeting) -> bool:
    return all(_on_autopilot(meeting, car) for car in meeting.people_racing)


def _on_autopilot(meeting: Meeting, car: Car) -> bool:
    return meeting.seat(car).aid == "full" or meeting.is_away(car)


def _everyone_is_silent(meeting: Meeting) -> bool:
    """Noticed when one of them is on turn. After the bell there is no time to wait for them."""
    race = meeting.race
    if race.phase is not Phase.RACING or race.last_round or race.waiting[0].computer:
        return False
    return all(meeting.is_away(car) for car in meeting.people_racing)


def _answer(meeting: Meeting, car: Car) -> Command | None:
    race, track = meeting.race, meeting.track
    assert car.wait is not None
    if car.wait.decision == meeting.control.undone_to:
        return None
    if car.computer or _on_autopilot(meeting, car):
        return decide(race, track, car.number)
    seat = meeting.seat(car)
    if car.wait.question is Question.MOVE and seat.aid == "one-tap":
        return Move(car.number, shortlist(race, track, car.number).best[0].id)
    if car.wait.question is Question.GEAR and seat.queued_gear is not None:
        # The road may have changed since it was queued: a gear that is now barred or certain death is asked again.
        gear, seat.queued_gear = seat.queued_gear, None
        chances = odds(race, track, car.number).get(gear)
        return ChooseGear(car.number, gear) if chances and chances.out < 1 else None
    return None
