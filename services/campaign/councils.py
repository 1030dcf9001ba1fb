"""The council of war: answers given by button or in words."""

from presentation.campaign.prompts import council as prompts
from presentation.campaign.prompts.brief import key
from presentation.messages import Form, Message, Reply, Update
from rules.campaign import NationView
from rules.campaign.commands import Answer, Ready
from rules.campaign.language import read_answers, write_answers
from rules.campaign.orders import Answers
from rules.campaign.views import Council
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import post, turns
from services.campaign.finding import tapped_seat
from services.campaign.war import Seat, shipmates
from services.transaction import Transaction


async def answer(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    seat = await tapped_seat(tx, caller, tap)
    council, question = _tapped(seat, tap), tap.arguments[3]
    (choice,) = tap.chosen or tap.arguments[4:]
    answers = Answers.model_validate({question: prompts.choices(council, question)[choice]})
    seat.war.step(Answer(seat.nation, seat.war.state.decision, council.encounter, answers))
    await _tell_shipmates(tx, seat, seat.war.state.decision)
    reply = Update(prompts.council(seat.brief, _tapped(seat, tap)))
    await turns.settle(tx, seat.war)
    return reply


async def declare_ready(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    seat = await tapped_seat(tx, caller, tap)
    before, council, ready = seat.brief, _tapped(seat, tap), tap.arguments[3] == "yes"
    if ready:
        seat.war.require_unpaused()
    seat.war.step(Ready(seat.nation, before.view.decision, ready, council.encounter))
    await _tell_shipmates(tx, seat, before.view.decision)
    await turns.settle(tx, seat.war)
    return Update(prompts.council(before, council.model_copy(update={"ready": ready})))


async def write(tx: Transaction, caller: Caller, tap: Tap) -> Reply:
    """Opens the form, and takes it when it comes back."""
    seat = await tapped_seat(tx, caller, tap)
    council = _tapped(seat, tap)
    view = seat.view.model_copy(update={"councils": (council,)})
    if not tap.filled:
        return _form(seat, council, view)
    reply = await take(tx, seat, "\n".join(tap.filled.values()), view)
    await turns.settle(tx, seat.war)
    return reply


async def take(tx: Transaction, seat: Seat, text: str, view: NationView) -> Message:
    """The text answers the councils in `view`."""
    war, reading = seat.war, read_answers(text, view)
    for encounter, answers in reading.answers.items():
        war.step(Answer(seat.nation, view.decision, encounter, answers))
    after = seat.brief
    ready = None if reading.ready and war.paused else reading.ready
    only_one = view.councils[0].encounter if len(view.councils) == 1 else None
    if ready is not None:
        war.step(Ready(seat.nation, view.decision, ready, only_one))
    if reading.answers or ready is not None:
        await _tell_shipmates(tx, seat, view.decision)
    return prompts.receipt(after, reading, [council.encounter for council in view.councils], ready=ready)


def _form(seat: Seat, council: Council, view: NationView) -> Form:
    return prompts.form(seat.brief, council, write_answers(council, view, seat.t.language))


def _tapped(seat: Seat, tap: Tap) -> Council:
    for council in seat.view.councils:
        if key(council.encounter) == tap.arguments[2]:
            return council
    raise Refusal("play-stale")


async def _tell_shipmates(tx: Transaction, seat: Seat, decision: str) -> None:
    if seat.war.state.decision == decision:
        for other in await shipmates(tx, seat):
            brief = other.brief
            for council in brief.view.councils:
                message = brief.changed_by(seat.user_id, prompts.council(brief, council))
                post.amend(tx, other, message, f"{decision}-{key(council.encounter)}")
