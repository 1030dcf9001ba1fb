"""The council of war: answers given by button or in words."""

from presentation.campaign import actions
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
from services.campaign import recall, saving, teammates
from services.campaign.loading import Captain, tapped_captain
from services.transaction import Transaction


async def show(tx: Transaction, caller: Caller, tap: Tap[actions.ShowCouncil]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    return Update(prompts.council(captain.brief, sitting(captain, tap.action.encounter)))


async def answer(tx: Transaction, caller: Caller, tap: Tap[actions.Answer]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    council, question = sitting(captain, tap.action.encounter), tap.action.question
    choice = tap.action.choice or tap.chosen[0]
    answers = Answers.model_validate({question: prompts.choices(council, question)[choice]})
    captain.campaign.step(Answer(captain.nation, captain.campaign.state.decision, council.encounter, answers))
    await teammates.tell_changes(tx, captain, quietly=True)
    reply = Update(prompts.council(captain.brief, sitting(captain, tap.action.encounter)))
    await saving.save_changes(tx, captain.campaign)
    return reply


async def declare_ready(tx: Transaction, caller: Caller, tap: Tap[actions.CouncilReady]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    before, council, ready = captain.brief, sitting(captain, tap.action.encounter), tap.action.ready
    if ready:
        captain.campaign.require_unpaused()
    captain.campaign.step(Ready(captain.nation, before.view.decision, ready, council.encounter))
    await teammates.tell_changes(tx, captain, quietly=True)
    await saving.save_changes(tx, captain.campaign)
    return Update(prompts.council(before, council.model_copy(update={"ready": ready})))


async def write(tx: Transaction, caller: Caller, tap: Tap[actions.CouncilForm]) -> Reply:
    """Opens the form, and takes it when it comes back."""
    captain = await tapped_captain(tx, caller, tap)
    council = sitting(captain, tap.action.encounter)
    view = captain.view.model_copy(update={"councils": (council,)})
    if not tap.filled:
        return _form(captain, council, view)
    reply = await take(tx, captain, "\n".join(tap.filled.values()), view)
    await saving.save_changes(tx, captain.campaign)
    return reply


async def take(tx: Transaction, captain: Captain, text: str, view: NationView) -> Message:
    """The text answers the councils in `view`."""
    campaign, reading = captain.campaign, read_answers(text, view, prompts.labels(view.councils))
    before = captain.brief.said
    for encounter, answers in reading.answers.items():
        campaign.step(Answer(captain.nation, view.decision, encounter, answers))
    await recall.keep_step(tx, captain, before)
    after = captain.brief
    ready = None if reading.ready and campaign.paused else reading.ready
    if ready and await recall.note_ready(tx, captain, alone=not reading.answers):
        return Message(text=captain.t("play-ready-twice"))
    only_one = view.councils[0].encounter if len(view.councils) == 1 else None
    if ready is not None:
        campaign.step(Ready(captain.nation, view.decision, ready, only_one))
    if reading.answers or ready is not None:
        await teammates.tell_changes(tx, captain, quietly=True)
    return prompts.receipt(after, reading, [council.encounter for council in view.councils], ready=ready)


def _form(captain: Captain, council: Council, view: NationView) -> Form:
    return prompts.form(captain.brief, council, write_answers(council, view, captain.t.language))


def sitting(captain: Captain, encounter: str) -> Council:
    for council in captain.view.councils:
        if key(council.encounter) == encounter:
            return council
    raise Refusal("play-stale")
