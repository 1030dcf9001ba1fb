"""The commanders' messages and taps, which are the same in a campaign and in practice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from presentation.campaign.battle import actions, messages
from presentation.campaign.battle.messages import Commander
from presentation.campaign.layout import small
from presentation.campaign.prompts.brief import headed
from presentation.campaign.typed import BattleOrder
from presentation.messages import Message, Reply, Update
from presentation.text import Markup, Text, join
from rules.campaign.battle.signals import Fire, Helm
from rules.campaign.battle.state import Choice, Engagement
from rules.campaign.battle.views import Scene, division_names, side_view
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage.drafts import Draft
from storage.games import Game

STILL_WATCHING = timedelta(minutes=5)
"""An edit rings no phone, so after a longer signal than this the next is announced by a line of its own."""
_CONFIRMED: dict[str, Helm | actions.Step] = {"ask-to-withdraw": Helm.WITHDRAW, "ask-computer": "computer"}


@dataclass(frozen=True)
class PlayedBattle:
    game: Game
    engagement: Engagement
    commanders: Mapping[int, Sequence[int]]
    """The members who may order each division."""
    sides: Mapping[int, int]
    """Of each member who has a message, whether or not they command."""
    due: datetime | None
    key: str = ""
    campaign: str = ""
    base: str | None = None
    """Those three are for a campaign's battle: which it is, the campaign's name, and where it is fought."""
    in_channel: bool = False
    """With only the computer to keep secrets from, a lone commander's message is the channel's."""

    @property
    def slot(self) -> str:
        return f"battle-{self.key}"

    @property
    def nudge_slot(self) -> str:
        return f"{self.slot}-nudge"

    def title(self, t: Text) -> Markup:
        return messages.battle_title(t, self.base) if self.key else t("practice-title")

    def users(self, side: int | None = None) -> list[int]:
        return [user for user, own in self.sides.items() if side in (None, own)]

    def side_of(self, user_id: int) -> int:
        """Every way into a side's secret orders starts here."""
        if user_id not in self.sides:
            raise Refusal("battle-not-yours")
        return self.sides[user_id]

    def divisions_of(self, user_id: int) -> list[int]:
        """Those still in action that they may order."""
        return [n for n in self.engagement.in_action(self.side_of(user_id)) if user_id in self.commanders.get(n, ())]

    def seen_by(self, user_id: int) -> tuple[int, dict[int, str]]:
        """Their side, and what it calls its divisions."""
        side = self.side_of(user_id)
        return side, division_names(self.engagement, side)

    def address(self, user_id: int) -> int | None:
        return None if self.in_channel else user_id

    def headed(self, message: Message) -> Message:
        return headed(self.campaign, message) if self.campaign else message


Given = dict[int, Choice | None]
"""What a tap orders, by division. None leaves one to the computer."""


def read_tap(battle: PlayedBattle, caller: Caller, tap: Tap[actions.Command]) -> Given:
    """Nothing for a tap that only changes the commander's own message, or that is late and can be put right there."""
    engagement, order = battle.engagement, tap.action.order
    own = battle.divisions_of(caller.id)
    if order == "show":
        return {}
    if tap.action.signal != engagement.signal:
        if _is_ephemeral(battle, caller):
            return {}
        raise Refusal("battle-signal-past", signal=engagement.signal)
    if not (addressed := [number for number in own if tap.action.division in (None, number)]):
        raise Refusal("battle-division-gone")
    return _given(engagement, addressed, order)


async def read_typed(tx: Transaction, battle: PlayedBattle, user_id: int, t: Text, orders: list[BattleOrder]) -> Given:
    """Typed orders do what their buttons would, and bring the commander's message down to where they were typed."""
    commander = await _commander(tx, battle, user_id, t)
    asking = _CONFIRMED.get(orders[0])
    if asking is Helm.WITHDRAW and asking not in commander.view.helms:
        raise Refusal("battle-too-soon-to-withdraw")
    if orders == ["again"] and battle.engagement.signal == 1:
        raise Refusal("battle-order-unavailable")
    await retire(tx, battle, user_id, battle.slot, battle.nudge_slot)
    tx.send(battle.game, battle.headed(messages.orders_message(commander, asking)), slot=battle.slot, to=user_id)
    addressed = [division.number for division in commander.addressed]
    if len(orders) == 1:
        return _given(battle.engagement, addressed, orders[0])
    helm, fire = next(one for one in orders if isinstance(one, Helm)), next(o for o in orders if isinstance(o, Fire))
    return dict.fromkeys(addressed, Choice(helm, fire))


def _given(engagement: Engagement, addressed: list[int], order: BattleOrder) -> Given:
    match order:
        case Helm():
            return dict.fromkeys(addressed, Choice(helm=order))
        case Fire():
            return dict.fromkeys(addressed, Choice(fire=order))
        case "again":
            stations = engagement.now.stations
            return {number: Choice(stations[number].helm, stations[number].fire) for number in addressed}
        case "computer":
            return dict.fromkeys(addressed)
        case _:
            return {}


async def answer_tap(tx: Transaction, battle: PlayedBattle, caller: Caller, tap: Tap[actions.Command]) -> Reply:
    """For a tap that ordered nothing."""
    if tap.action.order == "show":
        if _is_ephemeral(battle, caller):
            return await orders_message(tx, battle, caller.id, caller.t)
        await show(tx, battle, [caller.id], anew=True)
        return None
    late = tap.action.signal != battle.engagement.signal
    if tap.action.order == "division" and tap.chosen and not late:
        await _selection(battle, caller.id).keep(tx.sql, tap.chosen[0])
    asking = None if late else _CONFIRMED.get(tap.action.order)
    message = await orders_message(tx, battle, caller.id, caller.t, asking)
    if late:
        message = message.model_copy(update={"text": join([caller.t("battle-signal-missed"), Markup(message.text)])})
    if _is_ephemeral(battle, caller):
        return Update(message)
    tx.edit(battle.game, message, slot=battle.slot, to=battle.address(caller.id))
    return None


async def after_order(tx: Transaction, battle: PlayedBattle, caller: Caller, *, over: bool) -> Reply:
    """A message that only its reader sees in a server cannot be edited later, so the tap's reply renews it."""
    if not _is_ephemeral(battle, caller):
        return None
    if over:
        return Update(Message(text=caller.t("refusal-battle-over")))
    return Update(await orders_message(tx, battle, caller.id, caller.t))


async def orders_message(
    tx: Transaction, battle: PlayedBattle, user_id: int, t: Text, asking: Helm | actions.Step | None = None
) -> Message:
    return battle.headed(messages.orders_message(await _commander(tx, battle, user_id, t), asking))


async def nudge_message(tx: Transaction, battle: PlayedBattle, user_id: int, t: Text) -> Message:
    return messages.nudge_message(await _commander(tx, battle, user_id, t))


async def _commander(tx: Transaction, battle: PlayedBattle, user_id: int, t: Text) -> Commander:
    view = side_view(battle.engagement, battle.side_of(user_id))
    commanders = {number: battle.commanders.get(number, ()) for number in view.names}
    chosen = await _selection(battle, user_id).read(tx.sql)
    own = (one.number for one in view.divisions if user_id in commanders[one.number])
    selected = next((number for number in own if str(number) == chosen), None)
    return Commander(t, battle.game.id, battle.key, battle.title(t), view, user_id, commanders, battle.due, selected)


async def show(tx: Transaction, battle: PlayedBattle, users: Iterable[int], *, anew: bool = False) -> None:
    for user_id in users:
        message = await orders_message(tx, battle, user_id, await _text(tx, battle, user_id))
        if anew:
            await retire(tx, battle, user_id, battle.slot, battle.nudge_slot)
        (tx.send if anew else tx.edit)(battle.game, message, slot=battle.slot, to=battle.address(user_id))


async def show_changes(tx: Transaction, battle: PlayedBattle, before: PlayedBattle) -> None:
    """Only to those for whom something has changed: even an idle edit would tell the enemy when a side gave orders."""
    for side in (0, 1):
        was, now = (
            (side_view(one.engagement, side), one.due, [one.commanders.get(n) for n in one.engagement.in_action(side)])
            for one in (before, battle)
        )
        for user_id in set(before.users(side)) - set(battle.users(side)):
            await retire(tx, battle, user_id, battle.slot, battle.nudge_slot)
        await show(tx, battle, [user for user in battle.users(side) if was != now or user not in before.sides])


async def nudge(tx: Transaction, battle: PlayedBattle, began: datetime | None, but: int | None = None) -> None:
    """`began` is when the signal that has just been made was first asked for."""
    for user_id in () if battle.in_channel else battle.users():
        await retire(tx, battle, user_id, battle.nudge_slot)
    if began is None or tx.now - began <= STILL_WATCHING:
        return
    engagement = battle.engagement
    waited_for = (n for side in (0, 1) for n in engagement.in_action(side) if n not in engagement.delegated)
    for user_id in dict.fromkeys(user for n in waited_for for user in battle.commanders.get(n, ()) if user != but):
        if not battle.in_channel:
            message = await nudge_message(tx, battle, user_id, await _text(tx, battle, user_id))
            tx.send(battle.game, battle.headed(message), slot=battle.nudge_slot, to=user_id)


async def show_end(tx: Transaction, battle: PlayedBattle, scene: Scene) -> None:
    for user_id in () if battle.in_channel else battle.users():
        t = await _text(tx, battle, user_id)
        message = messages.final_message(t, battle.title(t), scene, *battle.seen_by(user_id))
        await retire(tx, battle, user_id, battle.nudge_slot)
        tx.edit(battle.game, battle.headed(message), slot=battle.slot, to=user_id)


async def retire(tx: Transaction, battle: PlayedBattle, user_id: int, *slots: str) -> None:
    """A message that is no longer kept up would go on asking for orders, by a deadline long past."""
    t = await _text(tx, battle, user_id)
    line = small(t, t("battle-out-of-date", battle=battle.title(t)))
    for slot in slots:
        tx.remove_buttons(battle.game, slot=slot, to=battle.address(user_id), leaving=line)


async def _text(tx: Transaction, battle: PlayedBattle, user_id: int) -> Text:
    return await tx.private_text(user_id, battle.game.server_id)


def _selection(battle: PlayedBattle, user_id: int) -> Draft:
    """It lapses with the signal, so that two taps always order everything."""
    return Draft.of(battle.game, user_id, f"{battle.slot}-{battle.engagement.signal}")


def _is_ephemeral(battle: PlayedBattle, caller: Caller) -> bool:
    return caller.server_id is not None and not battle.in_channel
