"""Every event has its words in both languages, and the largest race fits Discord's limits."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from presentation.messages import Menu
from presentation.race import start
from presentation.race.commentary import commentary
from presentation.race.destinations import Offer
from presentation.race.prompts import choice_for
from presentation.race.questions import Asked, turn_message
from presentation.race.standings import classification, live_board
from presentation.race.words import RaceView
from presentation.text import Text
from rules.dice import Dice
from rules.events import PUBLIC
from rules.languages import LANGUAGES
from rules.race import (
    Cause,
    Charge,
    ChooseGear,
    ChooseTyres,
    Forecast,
    Join,
    Leg,
    Move,
    Part,
    PitStop,
    Question,
    Race,
    Settings,
    Start,
    Tyre,
    Weather,
    apply,
    decide,
    destinations,
    gears,
)
from rules.race import events as e
from rules.race.circuits import bundled

# Shown by the lobby, the garage, the qualifying board, the lap chart or the classification; or only a boundary.
TOLD_ELSEWHERE = {
    *(e.Joined, e.Left, e.TeamChosen, e.CarSetUp, e.TyresChosen, e.QualifyingLapEnded, e.RoundEnded, e.RaceEnded),
    *(e.TurnBegan, e.TurnEnded),
}
WORST_NAME = "*" * 32


def examples():
    """Of each event, every variant that is worded differently."""
    one = {"audience": PUBLIC, "car": 1}
    rolled = e.GearRolled(**one, previous=3, gear=4, roll=9)
    yield [e.RoundBegan(audience=PUBLIC, round=2, order=(1,)), rolled]
    yield [rolled]
    yield from ([e.StartRolled(**one, roll=1, start=kind)] for kind in ("stalled", "great"))
    yield from ([e.Moved(**one, leg=leg, start=0, path=(1,) * n)] for n, leg in enumerate(Leg))
    yield from ([e.Overshot(**one, corner=0, spaces=1, tyres=Tyre.HARD, penalty=penalty)] for penalty in (0, 1, 2))
    yield from ([e.CornerStopMade(**one, corner=0, made=1, required=required)] for required in (1, 2))
    yield from ([event(**one)] for event in (e.Doomed, e.Spun, e.PitLaneEntered))
    yield [e.StopsMissed(**one, corner=0)]
    for cause in (Cause.COLLISION, Cause.ENGINE, Cause.DEBRIS):
        yield [e.DamageRolled(**one, cause=cause, roll=9, limit=4)]
    for cause in set(Cause) - {Cause.MISSED_STOPS, Cause.RETIRED, Cause.REMOVED}:
        yield [e.Worn(**one, charge=Charge(Part.TYRES, 2, cause, 2, 0), left=1)]
    for cause in set(Cause) - {Cause.DOWNSHIFT, Cause.BRAKING, Cause.SLIPSTREAM}:
        yield [e.WentOut(**one, cause=cause)]
    yield [e.WentOut(**one, cause=Cause.ENGINE), e.DebrisLeft(**one, space=0)]
    stop = {"tyres": Tyre.WET, "restored": 2, "pit_points_left": 1, "team_mate": None, "roll": 7}
    yield from ([e.PitStopMade(**one, **stop, repairs={Part.BRAKES: 1}, spaces=spaces)] for spaces in (0, 4))
    yield from ([e.WeatherRolled(audience=PUBLIC, roll=1, before=Weather.SHOWERS, weather=now)] for now in Weather)
    yield from ([e.WeatherSet(audience=PUBLIC, qualifying=False, weather=now, roll=None)] for now in Weather)
    yield from ([e.LapCompleted(**one, lap=lap)] for lap in (1, 2))
    yield from ([e.Finished(**one, place=place)] for place in (1, 2))
    yield [e.LastRoundCalled(audience=PUBLIC, round=2)]
    yield [e.GridSet(audience=PUBLIC, order=(1,), rolls={1: (7,)})]
    yield [e.RaceStarted(audience=PUBLIC, starters=())]


@cache
def reckless_race():
    """Ten people with the longest names, three laps, and one choice in eight made at random."""
    track, dice, chance = bundled("vendimia"), Dice("wording"), random.Random(1)
    race, steps = Race(settings=Settings(laps=3, weather=Forecast.VARIABLE)), []
    opening = [*(Join(WORST_NAME, 10**18 + n, team=f"{n // 2}{'_' * 39}") for n in range(10)), Start()]
    while opening or race.waiting:
        command = opening.pop(0) if opening else choose(race, track, chance)
        race, events = apply(race, command, dice, track)
        steps.append((race, events))
    return track, steps


def choose(race, track, chance):
    car = race.waiting[0]
    match car.wait.question:
        case Question.TYRES:
            return ChooseTyres(car.number, chance.choice(list(Tyre)))
        case Question.PIT:
            return PitStop(car.number, Tyre.SOFT)
        case Question.GEAR if chance.random() < 0.125:
            return ChooseGear(car.number, chance.choice(gears(race, car.number)).gear)
        case Question.MOVE if chance.random() < 0.125:
            return Move(car.number, chance.choice(destinations(race, track, car.number)).id)
    return decide(race, track, car.number)


def test_the_examples_cover_every_kind_of_event():
    assert {type(event) for events in examples() for event in events} | TOLD_ELSEWHERE == set(e.RaceEvent.family())


def test_each_event_reads_differently_from_every_other_and_in_each_language():
    track, steps = reckless_race()
    told = {}
    for language in LANGUAGES:
        view = RaceView(Text(language), 1, steps[-1][0], track)
        told[language] = [commentary(view, events) or start.announcements(view, events) for events in examples()]
        assert all(told[language])
        assert len(set(told[language])) == len(told[language])
    assert set(told["en"]) & set(told["es"]) == set()


def fits(text):
    return len(text.encode("utf-16-le")) // 2 <= 2000


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_the_largest_race_whatever_is_edited_in_place_fits_one_message(language):
    track, steps = reckless_race()
    t, story = Text(language), []
    assert fits(start.lobby(RaceView(t, 10**9, steps[9][0], track), 10**18, timedelta(hours=12), 0).text)
    assert fits(start.private_step(RaceView(t, 10**9, steps[10][0], track), datetime.now(UTC)).text)
    for index, (race, events) in enumerate(steps):
        story += events
        story = story[max((n for n, event in enumerate(story) if isinstance(event, e.TurnBegan)), default=0) :]
        if race.round and race.waiting and (index % 19 == 0 or race.waiting[0].wait.question is Question.PIT):
            view, (car,) = RaceView(t, 10**9, race, track), race.waiting
            message = turn_message(view, car, story, choice_for(view, car, "public"), datetime.now(UTC))
            assert fits(message.text)
            assert all(len(button.label) < 20 for row in message.rows if isinstance(row, list) for button in row)
            assert fits(live_board(view).text)
    assert fits(classification(RaceView(t, 1, steps[-1][0], track), "_" * 60))


def test_no_two_destinations_read_alike_and_every_free_one_is_marked():
    track, steps = reckless_race()
    asked = [race for race, _ in steps if race.round and race.waiting and race.waiting[0].wait.question == "move"]
    for race in asked[::3]:
        view, (car,) = RaceView(Text("en"), 1, race, track), race.waiting
        offer = Offer(view, car)
        choice = offer.choice(Asked.of(view, car, "public"))
        options = [option for row in choice.rows if isinstance(row, Menu) for option in row.options]
        for lines in (
            [line.partition(" · ")[2] for line in choice.text.splitlines() if " · " in line],
            [(option.label.partition(" · ")[2], option.description) for option in options],
            list(offer.lines(view.t, offer.lettered).values()),
        ):
            assert len(set(lines)) == len(lines)
        ends = destinations(race, track, car.number)
        free = {end.space for end in ends if not (end.charges or end.out or end.spin or end.debris or end.pit_entry)}
        assert free <= {mark.space for mark in choice.marks}
