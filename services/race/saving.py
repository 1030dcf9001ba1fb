"""What follows every change to a race: the computers answer, the clock restarts, the channel is told, all is saved."""

from presentation.messages import Message
from presentation.race import replay
from presentation.race.standings import classification
from presentation.text import Markup, join
from rules.race import Car, Phase
from rules.race.commands import LookAgain
from rules.race.events import Moved
from services import fairness
from services.race import announcing, clock, computers
from services.race.loading import LoadedRace
from storage import decisions, games, races


async def save_changes(loaded: LoadedRace, *, looking: Car | None = None, why_over: Markup | None = None) -> None:
    """`looking` is a driver who is about to be shown their question, if they still have one."""
    settled, paused = True, loaded.control.pause
    if not paused and computers.may_answer_itself(loaded):
        settled = computers.play_a_step(loaded)
    if not settled:
        await loaded.tx.set_deadline(loaded.game, clock.COMPUTERS, loaded.tx.now)
    if looking and (plan := loaded.race.plans.get(looking.number)) and plan.pick is None:
        loaded.do(LookAgain(looking.number))
    new_clock = await clock.follow(loaded)
    if looking and loaded.is_together:
        await clock.has_noticed(loaded, looking)
    await announcing.tell_the_channel(loaded, settled=settled, new_clock=new_clock)
    if loaded.control.pause and not paused:
        announcing.call_back(loaded, "race-all-silent", loaded.people_racing)
    await loaded.save()
    if loaded.race.phase is Phase.OVER:
        await _finish_race(loaded, why_over)


RACE_ENDED = "race-ended"
"""The kind of deadline, due at once, by which the game that holds a race hears that it is over."""


async def _finish_race(loaded: LoadedRace, why: Markup | None) -> None:
    tx, game, view = loaded.tx, loaded.game, loaded.view()
    events = await races.events_of_kinds(tx.sql, game.id, replay.KINDS)
    result = classification(view, loaded.control.title)
    if loaded.race.results:
        proof, rolls = await fairness.proof(tx, view.t, game)
        hint = view.t("race-review-hint") if any(car.user for car in loaded.race.cars.values()) else ""
        pictures = replay.final_pictures(view, events)
        loaded.announce(Message(text=join([why or "", hint, proof]), attachments=[*pictures, rolls]))
        # Last, and alone: Discord puts pictures under their text, where they would push it off a phone's screen.
        loaded.announce(Message(text=result))
    elif any(isinstance(event, Moved) for event in events) or any(map(_drove_a_lap, loaded.race.cars.values())):
        proof, rolls = await fairness.proof(tx, view.t, game)
        loaded.announce(Message(text=join([why or "", result, proof]), attachments=[rolls]))
    else:
        loaded.announce(Message(text=join([why or "", result])))
    await races.drop_undo_points(tx.sql, game.id)
    await decisions.drop_earlier(tx.sql, game.server_id, game.id)
    await games.finish(tx.sql, game.id, tx.now)
    parent = loaded.control.parent_id and await games.find(tx.sql, loaded.control.parent_id)
    if parent and not parent.finished_at:
        await tx.set_deadline(parent, RACE_ENDED, tx.now, str(game.id))


def _drove_a_lap(car: Car) -> bool:
    """Or part of one, in qualifying. A computer's is driven as soon as the race opens."""
    return bool(car.user and car.qualifying and car.qualifying.rolls)
