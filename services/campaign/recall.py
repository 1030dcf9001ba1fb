"""What is kept so that what comes next can be understood: earlier states for Undo, offered orders, the last "ready"."""

import json
from collections.abc import Iterable
from datetime import datetime, timedelta

from presentation.campaign.prompts.brief import key
from rules.campaign import Phase
from services.campaign.loading import Captain
from services.transaction import Transaction
from storage.drafts import Draft

MOST_KEPT = 20
TWICE_WITHIN = timedelta(minutes=2)


async def keep_step(tx: Transaction, captain: Captain, before: str) -> None:
    """`before` is `Brief.said` as it was. Any of the nation's captains may undo the change."""
    if (after := captain.brief.said) != before:
        for user in captain.campaign.captains_of(captain.nation):
            await _keep(tx, Draft.of(captain.campaign.game, user, "undo"), {key(after): before})


async def step_before(tx: Transaction, captain: Captain, state: str) -> str | None:
    return (await _kept(tx, Draft.of(captain.campaign.game, captain.user_id, "undo"))).get(state)


async def keep_offers(tx: Transaction, captain: Captain, texts: Iterable[str]) -> None:
    if offers := {key(text): text for text in texts}:
        await _keep(tx, Draft.of(captain.campaign.game, captain.user_id, "offers"), offers)


async def offer(tx: Transaction, captain: Captain, name: str) -> str | None:
    return (await _kept(tx, Draft.of(captain.campaign.game, captain.user_id, "offers"))).get(name)


async def note_ready(tx: Transaction, captain: Captain, *, alone: bool) -> bool:
    """True if it probably repeats one that has just ended the wait before. `alone` says that it is the whole message.

    A council follows the orders at once and is often passed at once, so there only the same message counts as a repeat.
    """
    view, game = captain.view, captain.campaign.game
    last = Draft(game.server_id, None, captain.user_id, "ready")  # a game's own drafts go when its wait ends
    earlier = await last.read(tx.sql)
    await last.keep(tx.sql, json.dumps([game.id, view.decision, tx.now.isoformat(), alone]))
    if earlier is None or not alone:
        return False
    game_id, decision, at, was_alone = json.loads(earlier)
    just_now = game_id == game.id and decision != view.decision and tx.now - datetime.fromisoformat(at) < TWICE_WITHIN
    return bool(just_now and (view.nation.orders is None if view.phase is Phase.ORDERS else was_alone))


async def _kept(tx: Transaction, draft: Draft) -> dict[str, str]:
    kept: dict[str, str] = json.loads(await draft.read(tx.sql) or "{}")
    return kept


async def _keep(tx: Transaction, draft: Draft, more: dict[str, str]) -> None:
    earlier = [(name, text) for name, text in (await _kept(tx, draft)).items() if name not in more]
    await draft.keep(tx.sql, json.dumps(dict([*earlier, *more.items()][-MOST_KEPT:])))
