"""`/battle new`: a battle in a channel, with ready-made fleets and no campaign."""

from datetime import timedelta

from presentation.actions import GameAction
from presentation.campaign.battle import actions, messages
from presentation.campaign.battle import practice as words
from presentation.messages import Message, Reply
from presentation.text import mention
from rules.campaign.battle import engine
from rules.campaign.battle.practice import Fleets, practice_battle
from rules.campaign.battle.state import Engagement
from rules.campaign.battle.views import scene
from rules.pauses import Stoppage
from rules.refusals import Refusal
from services.app import DeadlineHandlers
from services.battle import commanding
from services.battle.commanding import PlayedBattle
from services.callers import Caller, Tap, tapped_game
from services.transaction import Transaction
from storage import drafts, games, practices
from storage.deadlines import Deadline
from storage.games import Game
from storage.practices import Practice

PACES = {"live": timedelta(minutes=2), "slow": timedelta(hours=12)}
TIME_TO_LEARN = timedelta(minutes=3)
"""Added to the first signal, whose message has the rules."""
LOBBY_TIME = timedelta(days=1)
LARGEST_TEAM = 6
_DEADLINE, _SLOT = "signal", "battle-"


async def new(tx: Transaction, caller: Caller, against: str, fleets: Fleets, pace: str) -> Message:
    await _open(tx, caller, Practice(fleets=fleets, signal_time=PACES[pace]), at_once=against == "computer")
    return Message(text=caller.t("practice-opened"))


async def rematch(tx: Transaction, caller: Caller, tap: Tap[actions.Rematch]) -> None:
    _, last = await _tapped(tx, caller, tap)
    await _open(tx, caller, Practice(fleets=last.fleets, signal_time=last.signal_time), at_once=last.solo)


async def take_side(tx: Transaction, caller: Caller, tap: Tap[actions.TakeSide]) -> None:
    game, practice = await _tapped_lobby(tx, caller, tap)
    team = practice.teams[bool(tap.action.side)]
    joining = caller.id not in team
    if joining and len(team) >= LARGEST_TEAM:
        raise Refusal("practice-side-full", limit=LARGEST_TEAM)
    for members in practice.teams:
        members[:] = [user for user in members if user != caller.id] + [caller.id] * (joining and members is team)
    await _show_lobby(tx, game, practice)


async def begin(tx: Transaction, caller: Caller, tap: Tap[actions.Begin]) -> None:
    game, practice = await _tapped_lobby(tx, caller, tap)
    if caller.id != game.host_id and not caller.is_admin:
        raise Refusal("practice-only-host", host=mention(game.host_id))
    if not any(practice.teams):
        raise Refusal("practice-nobody")
    await _begin(tx, game, practice)


async def own_orders(tx: Transaction, caller: Caller, tap: Tap[actions.OwnOrders]) -> Message:
    """For a commander who takes no DMs."""
    return await commanding.orders_message(tx, _played(*await _tapped(tx, caller, tap)), caller.id, caller.t)


async def command(tx: Transaction, caller: Caller, tap: Tap[actions.Command]) -> Reply:
    game, practice = await _tapped(tx, caller, tap)
    battle = _played(game, practice)
    if not (given := commanding.read_tap(battle, caller, tap)):
        return await commanding.answer_tap(tx, battle, caller, tap)
    engagement = engine.advance(engine.order(battle.engagement, tap.action.signal, given), tx.dice(game))
    after = await _go_on(tx, practice, battle, engagement, caller.id)
    return await commanding.after_order(tx, after or battle, caller, over=after is None)


async def on_deadline(tx: Transaction, game: Game, _deadline: Deadline) -> None:
    practice = await practices.load(tx.sql, game.id)
    if practice.engagement is None:
        await games.finish(tx.sql, game.id, tx.now)
        tx.edit(game, Message(text=(await tx.public_text(game.server_id))("practice-called-off")), slot=_SLOT)
        return
    battle, dice = _played(game, practice), tx.dice(game)
    await _go_on(tx, practice, battle, engine.advance(engine.make_signal(battle.engagement, dice), dice))


async def after_downtime(tx: Transaction, game: Game, _stoppage: Stoppage) -> None:
    """The signal's time starts again."""
    practice = await practices.load(tx.sql, game.id)
    if practice.engagement and not practice.engagement.report:
        battle = await _ask(tx, game, practice)
        await commanding.show(tx, battle, battle.users())


DEADLINE_HANDLERS = DeadlineHandlers(on_deadline, after_downtime)


async def _open(tx: Transaction, caller: Caller, practice: Practice, *, at_once: bool) -> None:
    server = caller.server
    caller.require_permissions()
    game = await tx.new_game("battle", server, caller.channel_id, caller.id)
    practice.teams[1].append(caller.id)
    if at_once:
        await _begin(tx, game, practice)
    else:
        await tx.set_deadline(game, _DEADLINE, tx.now + LOBBY_TIME)
        await _show_lobby(tx, game, practice)


async def _show_lobby(tx: Transaction, game: Game, practice: Practice) -> None:
    await practices.save(tx.sql, game.id, practice)
    t = await tx.public_text(game.server_id)
    tx.edit(game, words.lobby(t, game.id, game.host_id, practice.fleets, practice.teams), slot=_SLOT)


async def _begin(tx: Transaction, game: Game, practice: Practice) -> None:
    t = (await tx.public_text(game.server_id)).plain
    engagement = practice_battle(practice.fleets, t("practice-divisions").split(", "), tx.dice(game))
    unmanned = [number for number, one in enumerate(engagement.divisions) if not practice.teams[one.side]]
    practice.engagement = engine.order(engagement, 1, dict.fromkeys(unmanned))
    battle = await _ask(tx, game, practice)
    await commanding.show(tx, battle, battle.users())


async def _ask(tx: Transaction, game: Game, practice: Practice) -> PlayedBattle:
    """Start the clock for the present signal."""
    assert practice.engagement
    quiet = (await tx.settings(game.server_id)).quiet_hours
    length = practice.signal_time + TIME_TO_LEARN * (practice.engagement.signal == 1)
    practice.asked_at = tx.now
    practice.due = tx.now + length if practice.signal_time == PACES["live"] else quiet.after(tx.now, length)
    await tx.set_deadline(game, _DEADLINE, practice.due)
    await practices.save(tx.sql, game.id, practice)
    if not practice.solo:
        t, seen = await tx.public_text(game.server_id), scene(practice.engagement)
        tx.edit(game, words.for_onlookers(t, game.id, seen, practice.teams, practice.due), slot=_SLOT)
    return _played(game, practice)


async def _go_on(
    tx: Transaction, practice: Practice, before: PlayedBattle, engagement: Engagement, by: int | None = None
) -> PlayedBattle | None:
    """None once it is over."""
    game, began, practice.engagement = before.game, practice.asked_at, engagement
    if engagement.report:
        await _finish(tx, practice, before, engagement)
        return None
    if engagement.signal == before.engagement.signal:
        await practices.save(tx.sql, game.id, practice)
        await commanding.show_changes(tx, battle := _played(game, practice), before)
        return battle
    await commanding.show_changes(tx, battle := await _ask(tx, game, practice), before)
    if practice.signal_time > PACES["live"]:
        await commanding.nudge(tx, battle, began, but=by)
    return battle


async def _finish(tx: Transaction, practice: Practice, battle: PlayedBattle, engagement: Engagement) -> None:
    game, seen, t = battle.game, scene(engagement), await tx.public_text(battle.game.server_id)
    await practices.save(tx.sql, game.id, practice)
    await drafts.drop_all(tx.sql, game.id)
    await games.finish(tx.sql, game.id, tx.now)
    await commanding.show_end(tx, battle, seen)
    left, names = battle.seen_by(battle.users()[0]) if battle.in_channel else (0, {})
    tx.edit(game, messages.final_message(t, battle.title(t), seen, left, names), slot=_SLOT)
    replay = messages.replay_message(t, battle.title(t), seen, left, names)
    tx.send(game, replay.model_copy(update={"rows": [words.rematch_row(t, game.id)]}))


def _played(game: Game, practice: Practice) -> PlayedBattle:
    """A side's divisions are dealt out among its members, who share them if they are the more."""
    engagement = practice.engagement
    if engagement is None or engagement.report:
        raise Refusal("battle-over")
    commanders = {}
    for side, team in enumerate(practice.teams):
        own = [number for number, division in enumerate(engagement.divisions) if division.side == side]
        for place, number in enumerate(own if team else ()):
            commanders[number] = team[place :: len(own)] or [team[place % len(team)]]
    sides = {user: side for side, team in enumerate(practice.teams) for user in team}
    return PlayedBattle(game, engagement, commanders, sides, practice.due, in_channel=practice.solo)


async def _tapped(tx: Transaction, caller: Caller, tap: Tap[GameAction]) -> tuple[Game, Practice]:
    game = await tapped_game(tx, caller, tap, "battle")
    tx.require_not_restored(game)
    return game, await practices.load(tx.sql, game.id)


async def _tapped_lobby(tx: Transaction, caller: Caller, tap: Tap[GameAction]) -> tuple[Game, Practice]:
    game, practice = await _tapped(tx, caller, tap)
    if practice.engagement or game.finished_at:
        raise Refusal("practice-begun")
    return game, practice
