"""What captains type, by DM or in a form: a fleet, orders, a council's answers or a battle report."""

from collections.abc import Mapping
from dataclasses import dataclass

from presentation.campaign import actions, typed
from presentation.campaign.guide import order_guide
from presentation.campaign.prompts import waits
from presentation.campaign.prompts.team import welcome
from presentation.manual import answer_to, asks_how_to_play
from presentation.messages import Message, Reply, Update
from presentation.text import Markup, Text, join
from rules.campaign import Phase
from rules.campaign.language import MAX_CHARACTERS, addressee, asks_for_help, asks_to_see, read_answers
from rules.campaign.language.goods import split_terms
from rules.campaign.language.letters import Letter, proposed_time, split_letters
from rules.campaign.language.preamble import asks_to_undo
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import (
    announcing,
    arranging,
    battles,
    commanders,
    councils,
    fleets,
    letters,
    officers,
    orders,
    private_views,
    public_views,
    recall,
    saving,
    signals,
    team,
    trading,
    undoing,
)
from services.campaign.loading import Captain, LoadedCampaign, load, tapped_campaign, tapped_captain
from services.transaction import Transaction
from storage import captains
from storage.captains import Captaincy
from storage.drafts import Draft

MOST_LETTERS = 8
"""In one message."""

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
    captaincies = await captains.captaincies(tx.sql, user_id, or_officer=True)
    return await tx.private_text(user_id, captaincies[-1].game.server_id if captaincies else None)


async def receive(tx: Transaction, dm: IncomingDm) -> Message | None:
    """The answer goes by the outbox. It is returned instead if there is no campaign to send it from."""
    t, captaincies = await language(tx, dm.author), await _in_play(tx, dm.author)
    if (topic := asks_for_help(dm.text)) is not None:
        return await answer(tx, dm, await _guide(tx, t, topic, dm.author, captaincies))
    if asks_how_to_play(dm.text) and len(captaincies) == 1:
        campaign = await load(tx, captaincies[0].game)
        if dm.author in campaign.officers:
            return await answer(tx, dm, welcome(t, campaign.officers[dm.author]))
    if not (captaincies and asks_to_see(dm.text)) and (page := answer_to(t, dm.text)):
        return await answer(tx, dm, page)
    if not captaincies:
        return await _from_game_master(tx, dm, t)
    if not dm.text.strip():
        raise Refusal("play-dm-empty")
    if dm.written_during is not None:
        now = await captains.open_waits(tx.sql)
        captaincies = [own for own in captaincies if own.game.id in dm.written_during]
        if not captaincies or any(dm.written_during[own.game.id] != now[own.game.id] for own in captaincies):
            raise Refusal("play-dm-too-late")
    named, _ = addressee(dm.text, [own.nation for own in captaincies]) if len(captaincies) > 1 else (None, None)
    if len(addressed := [own for own in captaincies if own.nation == named]) == 1:
        captaincies = addressed
    if len(captaincies) > 1:
        return await _ask_which(tx, dm, t, captaincies)
    await captains.move_bookmark(tx.sql, dm.author, dm.id)
    await _reply_by_dm(tx, await load(tx, captaincies[0].game), dm.author, t, dm.text)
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
    campaign = await tapped_campaign(tx, caller, tap)
    nation, subject = campaign.require_member(caller.id), f"dm-{tap.action.dm}"
    text = await Draft.of(campaign.game, caller.id, subject).read(tx.sql)
    if text is None:
        raise Refusal("play-dm-gone")
    for own in await captains.captaincies(tx.sql, caller.id, or_officer=True):
        await Draft.of(own.game, caller.id, subject).drop(tx.sql)
    await _reply_by_dm(tx, campaign, caller.id, caller.t, text)
    return Update(waits.forwarded(caller.t, campaign.arrangements.name, nation))


async def take_form(tx: Transaction, caller: Caller, tap: Tap[actions.TextForm]) -> Message:
    captain = await tapped_captain(tx, caller, tap)
    reply = await _read(tx, captain, "\n".join(tap.filled.values()), from_form=True)
    await saving.save_changes(tx, captain.campaign)
    return reply


async def take_offer(tx: Transaction, caller: Caller, tap: Tap[actions.TakeOffer]) -> Reply:
    """The receipt that asked stays as it is while it has other questions."""
    captain = await tapped_captain(tx, caller, tap)
    text = await recall.offer(tx, captain, tap.action.offer)
    if text is None:
        raise Refusal("play-offer-gone")
    receipt = await _read(tx, captain, text, from_form=False)
    await saving.save_changes(tx, captain.campaign)
    return Update(receipt) if tap.action.settles else receipt


async def _guide(tx: Transaction, t: Text, topic: str, user_id: int, captaincies: list[Captaincy]) -> Message:
    """A captain of two navies gets patterns, which suit both."""
    if len(captaincies) != 1:
        return Message(text=order_guide(t, topic))
    campaign = await load(tx, captaincies[0].game)
    if user_id in campaign.officers:
        return welcome(t, campaign.officers[user_id])
    return Message(text=order_guide(t, topic, campaign.captain(user_id, t).view, campaign.catalogue))


async def _from_game_master(tx: Transaction, dm: IncomingDm, t: Text) -> Message:
    """One who plays no nation may still write letters."""
    hosted = await captains.hosted(tx.sql, dm.author)
    if len(hosted) == 1:
        campaign = await load(tx, hosted[0])
        written, rest = split_letters(dm.text, sorted(campaign.state.nations))
        if [letter.verb for letter in written] == ["tell"] and not rest.strip():
            return await letters.take(tx, campaign, dm.author, t, written[0].to, written[0].words)
    raise Refusal("play-dm-from-game-master" if hosted else "play-not-captain")


async def _reply_by_dm(tx: Transaction, campaign: LoadedCampaign, author: int, t: Text, text: str) -> None:
    nations = sorted(campaign.state.nations)
    written, rest = ([sale], "") if (sale := typed.sale(text, nations)) else split_letters(text, nations)
    if len(written) > MOST_LETTERS:
        raise Refusal("letter-too-many", limit=MOST_LETTERS)
    for letter in written:
        try:
            answers = await _carry(tx, campaign, author, t, letter)
        except Refusal as refusal:  # which must not take the message's other letters, or its orders, with it
            answers = [Message(text=t.refusal(refusal))]
        officers.send_to(tx, campaign, author, answers)
    if not rest.strip() or await commanders.write(tx, campaign, author, t, rest):
        return
    if asks_to_see(rest) == "campaign-status":
        officers.send_to(tx, campaign, author, [Message(text=await public_views.standing(tx, campaign, t))])
    elif author not in campaign.officers and (page := await team.take_gift(tx, campaign.captain(author, t), rest)):
        officers.send_to(tx, campaign, author, [page])
    elif asked := await _asked_in_battle(tx, campaign, author, t, rest):
        officers.send_to(tx, campaign, author, asked)
    elif author in campaign.officers:
        answer = Message(text=t("letter-not-an-order"))
        officers.send_to(tx, campaign, author, [await letters.offered_as_letter(tx, campaign, author, t, rest, answer)])
    else:
        captain = campaign.captain(author, t)
        announcing.send_to(tx, captain, await _answer_captain(tx, captain, rest))
        await saving.save_changes(tx, campaign)


async def _asked_in_battle(tx: Transaction, campaign: LoadedCampaign, author: int, t: Text, text: str) -> list[Message]:
    """For a commander whose words were no orders, unless they asked to see something."""
    asked = [] if asks_to_see(text) else await signals.asked_of(tx, campaign, author, t)
    if not asked:
        return []
    hint = join([t("battle-not-read", count=len(asked)), Markup(asked[0].text)])
    first = asked[0].model_copy(update={"text": hint})
    return [await letters.offered_as_letter(tx, campaign, author, t, text, first), *asked[1:]]


async def _carry(tx: Transaction, campaign: LoadedCampaign, author: int, t: Text, letter: Letter) -> list[Message]:
    if letter.verb == "tell":
        return [await letters.take(tx, campaign, author, t, letter.to, letter.words)]
    if letter.verb == "offer":
        return [await trading.offer(tx, campaign.captain(author, t), letter.to, *split_terms(letter.words))]
    return trading.overview(campaign.captain(author, t))  # a deal is answered by its button, which names its terms


async def _answer_captain(tx: Transaction, captain: Captain, text: str) -> list[Message]:
    """What changes nothing may have been chat, and is offered as a letter."""
    campaign, view = captain.campaign, captain.view
    if name := asks_to_see(text):
        return await private_views.as_messages(tx, captain, name)
    if view.battles:
        if (when := proposed_time(text)) is not None:
            return [await arranging.take(tx, captain, when)]
        if battles.is_report(battles.Reporter(campaign, captain.user_id, captain.t), text):
            return [await _read(tx, captain, text, from_form=False)]
        answer = Message(text=captain.t("letter-not-a-report"))
    elif campaign.state.resolving and not view.councils:
        answer = Message(text=captain.t.refusal(Refusal("play-resolving", turn=view.turn)))
    else:
        before = campaign.state
        answer = await _read(tx, captain, text, from_form=False)
        if campaign.state is not before:
            return [answer]
    if read_answers(text, view).ready:  # it was for the bot, though it came twice or late
        return [answer]
    return [await letters.offered_as_letter(tx, campaign, captain.user_id, captain.t, text, answer)]


async def _read(tx: Transaction, captain: Captain, text: str, *, from_form: bool) -> Message:
    view = captain.view
    if asks_to_undo(text) and not from_form:
        return await undoing.go_back(tx, captain)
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
        raise Refusal("play-dm-too-long", limit=MAX_CHARACTERS)
    for own in captaincies:
        await Draft.of(own.game, dm.author, f"dm-{dm.id}").keep(tx.sql, dm.text)
    choices = [(own.game.id, own.campaign, own.nation) for own in captaincies]
    return await answer(tx, dm, waits.which_campaign(t, choices, lambda game: actions.Forward(game, dm.id)))


async def _in_play(tx: Transaction, user_id: int) -> list[Captaincy]:
    """Those of servers that they have left count only if there are no others, so that they are told why not."""
    in_play = [
        own for own in await captains.captaincies(tx.sql, user_id, or_officer=True) if own.game.finished_at is None
    ]
    return [own for own in in_play if own.game.server_id not in tx.servers_left] or in_play
