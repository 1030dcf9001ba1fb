"""What captains type, by DM or in a form: a fleet, orders, a council's answers or a battle report."""

from collections.abc import Mapping
from dataclasses import dataclass

from presentation.campaign import actions
from presentation.campaign.guide import order_guide
from presentation.campaign.prompts import waits
from presentation.manual import answer_to
from presentation.messages import Message, Update
from presentation.text import Text
from rules.campaign import Phase
from rules.campaign.language import MAX_CHARACTERS, addressee, asks_for_help, asks_to_see
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import announcing, battles, councils, fleets, orders, private_views, saving
from services.campaign.loading import Captain, load, tapped_campaign, tapped_captain
from services.transaction import Transaction
from storage import captains
from storage.captains import Captaincy
from storage.drafts import Draft

Waits = Mapping[int, tuple[int, str]]
"""The turn and the phase of each campaign, at some moment."""


@dataclass(frozen=True)
class IncomingDm:
    id: int
    author: int
    text: str = ""
    written_during: Waits | None = None
    """For one that was sent while the bot was down, and so in ignorance of what has happened since."""


async def language(tx: Transaction, user_id: int) -> Text:
    captaincies = await captains.captaincies(tx.sql, user_id)
    return await tx.private_text(user_id, captaincies[-1].game.server_id if captaincies else None)


async def receive(tx: Transaction, dm: IncomingDm) -> Message | None:
    """The answer goes by the outbox. It is returned instead if there is no campaign to send it from."""
    t, captaincies = await language(tx, dm.author), await _in_play(tx, dm.author)
    if (topic := asks_for_help(dm.text)) is not None:
        return await answer(tx, dm, await _guide(tx, t, topic, dm.author, captaincies))
    if page := answer_to(t, dm.text):
        return await answer(tx, dm, page)
    if not captaincies:
        raise Refusal("play-not-captain")
    if not dm.text.strip():
        raise Refusal("play-empty-letter")
    if dm.written_during is not None:
        now = await captains.open_waits(tx.sql)
        captaincies = [own for own in captaincies if own.game.id in dm.written_during]
        if not captaincies or any(dm.written_during[own.game.id] != now[own.game.id] for own in captaincies):
            raise Refusal("play-letter-too-late")
    named, _ = addressee(dm.text, [own.nation for own in captaincies]) if len(captaincies) > 1 else (None, None)
    if len(addressed := [own for own in captaincies if own.nation == named]) == 1:
        captaincies = addressed
    if len(captaincies) > 1:
        return await _ask_which(tx, dm, t, captaincies)
    await captains.move_bookmark(tx.sql, dm.author, dm.id)
    captain = (await load(tx, captaincies[0].game)).captain(dm.author, t)
    await _reply_by_dm(tx, captain, dm.text)
    return None


async def answer(tx: Transaction, dm: IncomingDm, message: Message | None) -> Message | None:
    """Be done with a DM that changes nothing. The message is returned if the outbox cannot take it."""
    captaincies = await _in_play(tx, dm.author)
    if not captaincies:
        return message
    await captains.move_bookmark(tx.sql, dm.author, dm.id)
    if message:
        tx.send(captaincies[0].game, message, to=dm.author)
    return None


async def forward(tx: Transaction, caller: Caller, tap: Tap[actions.Forward]) -> Update:
    """The author says which campaign a DM was for."""
    captain = (await tapped_campaign(tx, caller, tap)).captain(caller.id, caller.t)
    subject = f"dm-{tap.action.dm}"
    text = await Draft.of(captain.campaign.game, caller.id, subject).read(tx.sql)
    if text is None:
        raise Refusal("play-letter-gone")
    for own in await captains.captaincies(tx.sql, caller.id):
        await Draft.of(own.game, caller.id, subject).drop(tx.sql)
    await _reply_by_dm(tx, captain, text)
    return Update(waits.forwarded(caller.t, captain.campaign.arrangements.name, captain.nation))


async def take_form(tx: Transaction, caller: Caller, tap: Tap[actions.TextForm]) -> Message:
    captain = await tapped_captain(tx, caller, tap)
    reply = await _read(tx, captain, "\n".join(tap.filled.values()), from_form=True)
    await saving.save_changes(tx, captain.campaign)
    return reply


async def _guide(tx: Transaction, t: Text, topic: str, user_id: int, captaincies: list[Captaincy]) -> Message:
    """A captain of two navies gets patterns, which suit both."""
    if len(captaincies) != 1:
        return Message(text=order_guide(t, topic))
    campaign = await load(tx, captaincies[0].game)
    return Message(text=order_guide(t, topic, campaign.captain(user_id, t).view, campaign.catalogue))


async def _reply_by_dm(tx: Transaction, captain: Captain, text: str) -> None:
    if name := asks_to_see(text):
        announcing.send_to(tx, captain, await private_views.as_messages(tx, captain, name))
    else:
        announcing.send_to(tx, captain, [await _read(tx, captain, text, from_form=False)])
        await saving.save_changes(tx, captain.campaign)


async def _read(tx: Transaction, captain: Captain, text: str, *, from_form: bool) -> Message:
    view = captain.view
    if view.phase is Phase.SETUP:
        return await fleets.take(tx, captain, text, from_form=from_form)
    if view.phase is Phase.ORDERS:
        return await orders.take(tx, captain, text, from_form=from_form)
    if view.councils:
        return await councils.take(tx, captain, text, view)
    if view.battles:
        return await battles.take(tx, battles.Reporter(captain.campaign, captain.user_id, captain.t), text)
    raise Refusal("play-resolving", turn=view.turn)


async def _ask_which(tx: Transaction, dm: IncomingDm, t: Text, captaincies: list[Captaincy]) -> Message | None:
    """Asked every time: a remembered answer would one day send orders to the wrong campaign."""
    if len(dm.text) > MAX_CHARACTERS:
        raise Refusal("play-letter-too-long", limit=MAX_CHARACTERS)
    for own in captaincies:
        await Draft.of(own.game, dm.author, f"dm-{dm.id}").keep(tx.sql, dm.text)
    choices = [(own.game.id, own.campaign, own.nation) for own in captaincies]
    return await answer(tx, dm, waits.which_campaign(t, choices, lambda game: actions.Forward(game, dm.id)))


async def _in_play(tx: Transaction, user_id: int) -> list[Captaincy]:
    """Those of servers that they have left count only if there are no others, so that they are told why not."""
    in_play = [own for own in await captains.captaincies(tx.sql, user_id) if own.game.finished_at is None]
    return [own for own in in_play if own.game.server_id not in tx.servers_left] or in_play
