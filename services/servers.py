"""A server's right to be forgotten."""

from presentation.actions import Forget
from presentation.messages import Button, Message, Update
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage import people


async def ask_to_forget(tx: Transaction, caller: Caller) -> Message:
    caller.require_admin()
    button = Button(label=caller.t.plain("forget-button"), action=Forget(caller.server).id, style="danger")
    return Message(text=caller.t("forget-question"), rows=[[button]])


async def forget(tx: Transaction, caller: Caller, tap: Tap[Forget]) -> Update:
    caller.require_admin()
    await people.forget_server(tx.sql, caller.server)
    return Update(Message(text=caller.t("forget-done")))
