"""Telling a nation's other captains what one of them has changed, and nothing else."""

import json

from presentation.campaign.prompts import changes as prompts
from presentation.text import Text
from rules.campaign import NationView, Phase, nation_view
from rules.campaign.language import write_answers, write_fleet
from rules.campaign.language.template import order_lines
from rules.campaign.ships import Purchase, Quality
from services.campaign import announcing
from services.campaign.loading import Captain, co_captains
from services.transaction import Transaction
from storage.drafts import Draft


async def tell_changes(tx: Transaction, captain: Captain, *, quietly: bool = False) -> None:
    """Call it before saving. A run of quiet changes by one captain keeps to one message, which sums them up."""
    campaign = captain.campaign
    if campaign.state.decision != campaign.stored.decision:  # the change ended the wait, and the news says the rest
        return
    for other in await co_captains(tx, captain):
        before, after = _lines(nation_view(campaign.stored, captain.nation), other.t), _lines(other.view, other.t)
        if before == after:
            continue
        told = Draft.of(campaign.game, other.user_id, "changes")
        author, began, ended = json.loads(await told.read(tx.sql) or "[null, null, null]")
        running = quietly and (author, ended) == (captain.user_id, before)
        before = began if running else before
        await told.keep(tx.sql, json.dumps([captain.user_id, before, after]))
        message, slot = (
            prompts.changes(other.brief, captain.user_id, before, after),
            f"{campaign.state.decision}-changes",
        )
        if running:
            announcing.edit_for(tx, other, message, slot)
        else:
            announcing.send_to(tx, other, [message], slot)


def _lines(view: NationView, t: Text) -> list[str]:
    """All that the nation has said for the present wait, an order a line."""
    nation, ready = view.nation, str(t.plain("changes-ready"))
    if view.phase is Phase.SETUP:
        ships = nation.navy.ships.values()
        bought = [Purchase(name=s.name, code=s.design.code, veteran=s.quality is Quality.VETERAN) for s in ships]
        return write_fleet(nation.name, bought, t.language).splitlines()
    if view.phase is Phase.ORDERS:
        return [*order_lines(nation.acting, view, t.language), *[ready] * nation.ready]
    answers = [line for council in view.councils for line in write_answers(council, view, t.language).splitlines()]
    return [*answers, *[ready] * all(council.ready for council in view.councils)]
