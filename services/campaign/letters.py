"""What captains type, by DM or in a form: a fleet, orders, a council's answers or a battle report."""

from collections.abc import Mapping
from dataclasses import dataclass

from presentation.campaign.prompts import waits
from presentation.campaign.receipt import order_guide
from presentation.messages import Message, Update
from presentation.text import Text
from rules.campaign import Phase
from rules.campaign.language import MAX_CHARACTERS, addressee, asks_for_help, asks_to_see
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import battles, councils, fleets, orders, papers, post, turns
from services.campaign.finding import tapped_seat, tapped_war
from services.campaign.war import Seat, load
from services.transaction import Transaction
from storage import captains
from storage.captains import Post

Waits = Mapping[int, tuple[int, str]]
"""The turn and the phase of each campaign, at some moment."""


@dataclass(frozen=True)
class Letter:
    id: int
    author: int
    text: str = ""
    written_during: Waits | None = None
    """For one that was sent while the bot was down, and so in ignorance of what has happened since."""


async def language(tx: Transaction, user_id: int) -> Text:
    posts = await captains.posts(tx.sql, user_id)
    return await tx.private_text(user_id, posts[-1].game.server_id if posts else None)


async def receive(tx: Transaction, letter: Letter) -> Message | None:
    """The answer goes by the outbox. It is returned instead if there is no campaign to send it from."""
    t, posts = await language(tx, letter.author), await _in_play(tx, letter.author)
    if (topic := asks_for_help(letter.text)) is not None:
        return await answer(tx, letter, Message(text=order_guide(t, topic)))
    if not posts:
        raise Refusal("play-not-captain")
    if not letter.text.strip():
        raise Refusal("play-empty-letter")
    if letter.written_during is not None:
        now = await captains.open_waits(tx.sql)
        posts = [own for own in posts if own.game.id in letter.written_during]
        if not posts or any(letter.written_during[own.game.id] != now[own.game.id] for own in posts):
            raise Refusal("play-letter-too-late")
    named, _ = addressee(letter.text, [own.nation for own in posts]) if len(posts) > 1 else (None, None)
    if len(addressed := [own for own in posts if own.nation == named]) == 1:
        posts = addressed
    if len(posts) > 1:
        return await _ask_which(tx, letter, t, posts)
    await captains.move_bookmark(tx.sql, letter.author, letter.id)
    seat = (await load(tx, posts[0].game)).seat(letter.author, t)
    await _reply_by_dm(tx, seat, letter.text)
    return None


async def answer(tx: Transaction, letter: Letter, message: Message | None) -> Message | None:
    """Be done with a letter that changes nothing. The message is returned if the outbox cannot take it."""
    posts = await _in_play(tx, letter.author)
    if not posts:
        return message
    await captains.move_bookmark(tx.sql, letter.author, letter.id)
    if message:
        tx.send(posts[0].game, message, to=letter.author)
    return None


async def forward(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    """The author says which campaign a DM was for."""
    seat = (await tapped_war(tx, caller, tap)).seat(caller.id, caller.t)
    subject = f"dm-{tap.arguments[1]}"
    text = await captains.draft(tx.sql, seat.war.game.id, caller.id, subject)
    if text is None:
        raise Refusal("play-letter-gone")
    for own in await captains.posts(tx.sql, caller.id):
        await captains.drop_draft(tx.sql, own.game.id, caller.id, subject)
    await _reply_by_dm(tx, seat, text)
    return Update(waits.forwarded(caller.t, seat.war.arrangements.name, seat.nation))


async def take_form(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    seat = await tapped_seat(tx, caller, tap)
    reply = await _read(tx, seat, "\n".join(tap.filled.values()), from_form=True)
    await turns.settle(tx, seat.war)
    return reply


async def _reply_by_dm(tx: Transaction, seat: Seat, text: str) -> None:
    if paper := asks_to_see(text):
        post.send_to(tx, seat, await papers.as_messages(tx, seat, paper))
    else:
        post.send_to(tx, seat, [await _read(tx, seat, text, from_form=False)])
        await turns.settle(tx, seat.war)


async def _read(tx: Transaction, seat: Seat, text: str, *, from_form: bool) -> Message:
    view = seat.view
    if view.phase is Phase.SETUP:
        return await fleets.take(tx, seat, text, from_form=from_form)
    if view.phase is Phase.ORDERS:
        return await orders.take(tx, seat, text, from_form=from_form)
    if view.councils:
        return await councils.take(tx, seat, text, view)
    if view.battles:
        return await battles.take(tx, battles.Witness(seat.war, seat.user_id, seat.t), text)
    raise Refusal("play-resolving", turn=view.turn)


async def _ask_which(tx: Transaction, letter: Letter, t: Text, posts: list[Post]) -> Message | None:
    """Asked every time: a remembered answer would one day send orders to the wrong war."""
    if len(letter.text) > MAX_CHARACTERS:
        raise Refusal("play-letter-too-long", limit=MAX_CHARACTERS)
    for own in posts:
        await captains.keep_draft(tx.sql, own.game.id, letter.author, f"dm-{letter.id}", letter.text)
    choices = [(own.game.id, own.campaign, own.nation) for own in posts]
    return await answer(tx, letter, waits.which_campaign(t, choices, "campaign-forward", letter.id))


async def _in_play(tx: Transaction, user_id: int) -> list[Post]:
    return [own for own in await captains.posts(tx.sql, user_id) if own.game.finished_at is None]
