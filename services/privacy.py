"""What is stored, and a server's or a person's right to be forgotten."""

import secrets

from presentation.actions import Erase, Forget
from presentation.messages import Button, Message, Update
from presentation.text import channel_mention
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage import erasing

_STAND_IN_IDS = 10**6
"""Far smaller than any that Discord gives out."""


async def explain(tx: Transaction, caller: Caller) -> Message:
    button = Button(label=caller.t.plain("privacy-button"), action=Erase(sure=False).id)
    return Message(text=caller.t("privacy", backups=tx.config.backups_kept), rows=[[button]])


async def erase(tx: Transaction, caller: Caller, tap: Tap[Erase]) -> Update:
    """A game in progress needs to know who is playing it."""
    if playing := [game for game in await erasing.games_of(tx.sql, caller.id) if not game.finished_at]:
        channels = list(dict.fromkeys(channel_mention(game.channel_id) for game in playing))
        raise Refusal("privacy-still-playing", channels=channels[:10])
    if not tap.action.sure:
        button = Button(label=caller.t.plain("privacy-sure-button"), action=Erase(sure=True).id, style="danger")
        return Update(Message(text=caller.t("privacy-question"), rows=[[button]]))
    number = _STAND_IN_IDS + secrets.randbelow(_STAND_IN_IDS)
    await erasing.erase_person(tx.sql, caller.id, number, f"#{number}")
    tx.effects.erased = True
    return Update(Message(text=caller.t("privacy-erased")))


async def ask_to_forget(tx: Transaction, caller: Caller) -> Message:
    caller.require_admin()
    button = Button(label=caller.t.plain("forget-button"), action=Forget(caller.server).id, style="danger")
    return Message(text=caller.t("forget-question"), rows=[[button]])


async def forget(tx: Transaction, caller: Caller, tap: Tap[Forget]) -> Update:
    caller.require_admin()
    await forget_server(caller.server, tx)
    return Update(Message(text=caller.t("forget-done")))


async def forget_server(server_id: int, tx: Transaction) -> None:
    await erasing.forget_server(tx.sql, server_id)
    tx.effects.erased = True
