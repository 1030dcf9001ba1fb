"""Which campaign a command or a tap is about, and whether the caller runs it. Between two, nothing is guessed."""

from presentation.text import channel_mention
from rules.refusals import Refusal
from services.callers import Caller, Tap, tapped_game
from services.campaign.war import Seat, War, load
from services.transaction import Transaction
from storage import captains, games
from storage.captains import Post


async def war_here(tx: Transaction, caller: Caller) -> War:
    """This channel's campaign, else the server's only one; in a DM, the caller's only one."""
    if caller.server_id is None:
        found = [post.game for post in await own_posts(tx, caller)]
        hosted = await captains.hosted(tx.sql, caller.id)
        found = [game for game in found if game not in hosted and not (hosted and game.finished_at)] + hosted
    elif here := await games.latest_in(tx.sql, caller.channel_id, "campaign"):
        found = [here]
    else:
        found = await games.in_progress(tx.sql, caller.server_id, "campaign")
    if not found:
        raise Refusal("play-no-campaign")
    if len(found) > 1:
        raise Refusal("play-several-campaigns", channels=[channel_mention(game.channel_id) for game in found[:10]])
    return await load(tx, found[0])


async def own_posts(tx: Transaction, caller: Caller) -> list[Post]:
    """The nations that the caller may mean from where they are: those in play or, failing any, their last."""
    posts = [
        post for post in await captains.posts(tx.sql, caller.id) if caller.server_id in (None, post.game.server_id)
    ]
    in_play = [post for post in posts if post.game.finished_at is None]
    return [post for post in in_play if post.game.channel_id == caller.channel_id] or in_play or posts[-1:]


async def tapped_war(tx: Transaction, caller: Caller, tap: Tap) -> War:
    return await load(tx, await tapped_game(tx, caller, tap, "campaign"))


async def war_to_run(tx: Transaction, caller: Caller, tap: Tap | None = None) -> War:
    """The tap's campaign, or else the one here, if the caller is its game master and it has not ended."""
    war = await (war_here(tx, caller) if tap is None else tapped_war(tx, caller, tap))
    war.require_game_master(caller.id)
    war.require_unfinished()
    return war


async def started_war_to_run(tx: Transaction, caller: Caller, tap: Tap | None = None) -> War:
    war = await war_to_run(tx, caller, tap)
    war.require_under_way()
    return war


async def tapped_seat(tx: Transaction, caller: Caller, tap: Tap) -> Seat:
    """For a button that answers one wait, which its second argument names."""
    seat = (await tapped_war(tx, caller, tap)).seat(caller.id, caller.t)
    require_current(seat.war, tap)
    return seat


def require_current(war: War, tap: Tap) -> None:
    war.require_unfinished()
    if tap.arguments[1] != war.state.decision:
        raise Refusal("play-stale")
