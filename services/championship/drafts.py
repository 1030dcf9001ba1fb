"""Discord closes a form whatever the answer, so one that is turned down is kept for a second try."""

from collections.abc import Sequence

from presentation.actions import Action
from presentation.championship import actions
from presentation.championship.forms import turned_down
from presentation.messages import Form, Message, Update
from rules.refusals import Problem, Refusal
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage.drafts import Draft


def last_form(caller: Caller) -> Draft:
    return Draft(caller.server, None, caller.id, "form")


async def turn_down(
    tx: Transaction, caller: Caller, form: Form, tap: Tap[Action], problems: Sequence[Problem]
) -> Message:
    blanks = [blank.model_copy(update={"value": tap.filled.get(blank.name, "")}) for blank in form.blanks]
    typed = form.model_copy(update={"blanks": blanks})
    await last_form(caller).keep(tx.sql, typed.model_dump_json())
    return turned_down(caller.t, problems, can_fix=True)


async def cancel(tx: Transaction, caller: Caller, tap: Tap[actions.Cancel]) -> Update:
    return Update(Message(text=caller.t("championship-nothing-changed")))


async def fix(tx: Transaction, caller: Caller, tap: Tap[actions.Fix]) -> Form:
    draft = await last_form(caller).read(tx.sql)
    if draft is None:
        raise Refusal("championship-nothing-to-fix")
    return Form.model_validate_json(draft)
