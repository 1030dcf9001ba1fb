"""`/race review`: a driver's dearest decisions in their last race."""

from presentation.messages import Message
from presentation.race.review import review_messages
from presentation.race.words import RaceView
from rules.race import ChooseGear, Move, PitStop, Race
from rules.race.driver.review import Decision, mistakes
from rules.refusals import Refusal
from services.callers import Caller
from services.race.loading import LoadedRace
from services.transaction import Transaction
from storage import decisions, races


async def keep_decision(loaded: LoadedRace, user_id: int, seen: Race, answer: ChooseGear | Move | PitStop) -> None:
    """For an answer that the rules have accepted."""
    await decisions.keep(loaded.tx.sql, loaded.game.id, user_id, Decision.of(seen, loaded.track, answer))


async def review(tx: Transaction, caller: Caller) -> list[Message]:
    """Never of a race under way, where it would be advice."""
    game_id = await decisions.last_race(tx.sql, caller.server, caller.id)
    if game_id is None:
        raise Refusal("race-nothing-to-review")
    race, _, track, _ = await races.load(tx.sql, game_id)
    made = await decisions.of_driver(tx.sql, game_id, caller.id)
    return review_messages(RaceView(caller.t, game_id, race, track), len(made), mistakes(track, made))
