"""Choosing the starting fleet."""

from collections.abc import Sequence

from presentation.campaign import actions
from presentation.campaign.prompts import fleet as prompts
from presentation.messages import Form, Message, Update
from rules.campaign.commands import ChooseFleet
from rules.campaign.language import read_fleet, write_fleet
from rules.campaign.language.starting_fleet import corrections
from rules.campaign.ships import Purchase, propose_fleet
from services.callers import Caller, Tap
from services.campaign import announcing, recall, saving, teammates
from services.campaign.loading import Captain, tapped_captain
from services.transaction import Transaction
from storage.drafts import Draft

_DRAFT = "fleet"


async def use_proposal(tx: Transaction, caller: Caller, tap: Tap[actions.UseFleet]) -> Update:
    captain = await tapped_captain(tx, caller, tap)
    await save(tx, captain, propose_fleet(captain.campaign.catalogue, captain.nation))
    await saving.save_changes(tx, captain.campaign)
    return Update(prompts.offer(captain.brief))


async def form(tx: Transaction, captain: Captain) -> Form:
    """A list that was turned down comes back as it was typed."""
    brief = captain.brief
    draft = await Draft.of(captain.campaign.game, captain.user_id, _DRAFT).read(tx.sql)
    return prompts.form(brief, draft or write_fleet(captain.nation, prompts.purchases(brief), captain.t.language))


async def take(tx: Transaction, captain: Captain, text: str, *, from_form: bool) -> Message:
    """A list replaces the whole fleet, and a change alters it. Nothing is saved if any of it is wrong."""
    reading = read_fleet(text, captain.campaign.catalogue, captain.nation, prompts.purchases(captain.brief))
    faults = [problem for problem in reading.problems if problem.reason.rule != "purchase-empty"]
    if not reading.purchases and not faults:  # a greeting, or just "ready"
        if reading.ready:
            await save(tx, captain, prompts.purchases(captain.brief))
        return prompts.offer(captain.brief)
    if reading.purchases and not reading.problems:
        await save(tx, captain, reading.purchases)
    elif from_form:
        await Draft.of(captain.campaign.game, captain.user_id, _DRAFT).keep(tx.sql, text)
    likely = corrections(text, reading, captain.campaign.catalogue, prompts.purchases(captain.brief))
    await recall.keep_offers(tx, captain, likely)
    return prompts.receipt(captain.brief, reading, likely)


async def save(tx: Transaction, captain: Captain, purchases: Sequence[Purchase], *, quietly: bool = False) -> None:
    """So that it can be undone."""
    before = captain.brief.said
    await choose(tx, captain, purchases, quietly=quietly)
    await recall.keep_step(tx, captain, before)


async def choose(tx: Transaction, captain: Captain, purchases: Sequence[Purchase], *, quietly: bool = False) -> None:
    campaign, first_time = captain.campaign, not captain.view.nation.navy.ships
    campaign.step(ChooseFleet(captain.nation, tuple(purchases)))
    campaign.news.clear()  # the receipt tells of it, and a fleet that may yet change is no part of the war's story
    await Draft.of(campaign.game, captain.user_id, _DRAFT).drop(tx.sql)
    await teammates.tell_changes(tx, captain, quietly=quietly)
    if first_time:
        await announcing.show_lobby(tx, campaign)
