"""Discord closes a form whatever the answer, so one that is turned down is kept for a second try."""

from collections.abc import Sequence

from presentation.championship.forms import turned_down
from presentation.messages import Form, Message
from rules.refusals import Problem, Refusal
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage import championships


async def turn_down(tx: Transaction, caller: Caller, form: Form, tap: Tap, problems: Sequence[Problem]) -> Message:
    blanks = [blank.model_copy(update={"value": tap.filled.get(blank.name, "")}) for blank in form.blanks]
    typed = form.model_copy(update={"blanks": blanks})
    await championships.keep_draft(tx.sql, caller.server, caller.id, typed.model_dump_json())
    return turned_down(caller.t, problems, can_fix=True)


async def fix(tx: Transaction, caller: Caller, tap: Tap) -> Form:
    draft = await championships.draft(tx.sql, caller.server, caller.id)
    if draft is None:
        raise Refusal("championship-nothing-to-fix")
    return Form.model_validate_json(draft)
