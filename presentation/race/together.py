"""When everyone chooses at once: the round's public message, and what a driver who is ready sees."""

from collections.abc import Collection, Sequence
from datetime import datetime

from presentation.messages import Button, Message, Row, fits, in_rows
from presentation.race import actions
from presentation.race.commentary import commentary
from presentation.race.destinations import Offer
from presentation.race.gears import gear_label
from presentation.race.pictures import the_field
from presentation.race.questions import road_ahead
from presentation.race.words import RaceView, gear_name
from presentation.text import DOT, Markup, join, small_print, timestamp
from rules.race import GEAR_DICE, Car, Cause, Question
from rules.race import events as e
from rules.refusals import Term


def round_message(
    view: RaceView, story: Sequence[e.RaceEvent], awaited: Collection[int], again: Collection[int], due: datetime
) -> Message:
    """The moves so far, then each car still to move. It says who is ready, and nothing of what they have chosen."""
    t, race = view.t, view.race
    heading = t("race-round", round=race.round, weather=Term("race-weather", race.weather), last=race.last_round)
    to_move = [car for car in [*race.waiting, *(race.cars[number] for number in race.to_play)] if car.running]
    lines = [_status(view, car, awaited, again) for car in to_move]
    over = max((n + 1 for n, event in enumerate(story) if isinstance(event, e.TurnEnded)), default=0)
    retirements = [event for event in story[over:] if isinstance(event, e.WentOut) and event.cause is Cause.RETIRED]
    footer = small_print(t("race-round-clock", first=race.round == 1, when=timestamp(due, "R")))
    return Message(
        text=_with_moves(view, heading, [*story[:over], *retirements], join([*lines, footer])),
        rows=[*_gear_buttons(view, to_move), [my_turn_button(view)]],
        attachments=[the_field(view)],
        pings=[car.user for car in to_move if car.user and car.number in awaited],
    )


def my_turn_button(view: RaceView) -> Button:
    return Button(label=view.t.plain("race-button-my-turn"), action=actions.MyTurn(view.id).id, style="primary")


def finished_round(view: RaceView, round_: int, story: Sequence[e.RaceEvent], late: Sequence[int]) -> Message:
    note = view.t("race-round-late", drivers=join(map(view.driver, late), ", ")) if late else Markup()
    return Message(text=_with_moves(view, view.t("race-round-over", round=round_), story, note))


def _with_moves(view: RaceView, heading: Markup, story: Sequence[e.RaceEvent], rest: Markup) -> Markup:
    """As many as fit, because a message that is edited in place cannot run on into a second."""
    told = commentary(view, [event for event in story if not isinstance(event, e.RoundBegan)])
    moves, note = [Markup(line) for line in told.splitlines()], Markup()
    while not fits(text := join([heading, note, *moves, rest])) and moves:
        moves, note = moves[1:], small_print(view.t("race-round-cut"))
    return text


def _status(view: RaceView, car: Car, awaited: Collection[int], again: Collection[int]) -> Markup:
    t, number = view.t, car.number
    if number not in awaited:
        return t("race-round-ready", driver=view.driver(number))
    driver = view.driver(number, ping=True)
    if number in again:
        in_box = car.wait is not None and car.wait.question is Question.PIT
        return t("race-round-again", driver=driver, what="box" if in_box else car.turn.leg if car.turn else "")
    facts = [driver, gear_name(t, car.gear), road_ahead(view, car)] if car.gear and not car.turn else [driver]
    return t("race-round-awaited", facts=join(facts, DOT))


def _gear_buttons(view: RaceView, to_move: Sequence[Car]) -> list[Row]:
    race = view.race
    highest = max((car.gear + 1 for car in to_move if not car.turn), default=0) if race.round > 1 else 0
    buttons = [
        Button(label=gear_label(view.t, gear), action=actions.RoundGear(view.id, race.round, gear).id)
        for gear in GEAR_DICE
        if gear <= highest
    ]
    return in_rows(buttons, 3)


def ready_message(seen: RaceView, car: Car, story: Sequence[e.RaceEvent], pick: int | None) -> Message:
    """With no pick, the bot is to take the best destination."""
    t, offer = seen.t, Offer(seen, car)
    ends = [t("race-ready-pick", words=offer.words(t, end)) for end in offer.lettered.values() if end.id == pick]
    state = "none" if not ends else "sidesteps" if seen.race.settings.sidesteps else "picked"
    change = Button(label=t.plain("race-button-change"), action=actions.MyTurn(seen.id).id)
    return Message(text=join([commentary(seen, story), *ends, t("race-ready", state=state)]), rows=[[change]])
