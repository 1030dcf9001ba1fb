"""The organiser uploads the club's spreadsheet. One that does more than add results waits to be confirmed."""

from base64 import b64decode, b64encode
from zlib import crc32

from presentation.championship import actions, forms, import_preview
from presentation.messages import Message, Update
from rules.championship import apply, read_results
from rules.championship.importing import match_races, take_sheet
from rules.championship.sheet_layout import Holds
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.championship.loading import LoadedChampionship, organised, tapped
from services.championship.saving import apply_and_save
from services.transaction import Transaction
from storage.drafts import Draft


async def upload(tx: Transaction, caller: Caller, data: bytes) -> Message:
    return await _import(tx, caller, await organised(tx, caller), data)


async def answer(tx: Transaction, caller: Caller, tap: Tap[actions.Import]) -> Update:
    championship = (await tapped(tx, caller, tap)).organised_by(caller)
    waiting = await _waiting(championship, caller).read(tx.sql)
    if waiting is None or crc32(data := b64decode(waiting)) != tap.action.file:
        raise Refusal("championship-question-over")
    return Update(await _import(tx, caller, championship, data, tap.action.holds, tap.action.seen))


async def _import(
    tx: Transaction,
    caller: Caller,
    championship: LoadedChampionship,
    data: bytes,
    holds: Holds | None = None,
    seen: int | None = None,
) -> Message:
    """`seen` names the preview that was confirmed. If the season has changed what it says, it is shown again."""
    t, season = caller.t, championship.season
    sheet = read_results(data, season, holds)
    if sheet.problems:
        return forms.turned_down(t, sheet.problems)
    after, happened = apply(season, lambda new: take_sheet(new, sheet), tx.now)
    preview = import_preview.Preview(season, after, sheet, match_races(season, sheet.races), happened)
    if (holds or preview.needs_confirming) and seen != preview.fingerprint:
        await _waiting(championship, caller).keep(tx.sql, b64encode(data).decode())
        return preview.question(t, championship.game.id, crc32(data))
    await _waiting(championship, caller).drop(tx.sql)
    await apply_and_save(tx, championship, lambda new: take_sheet(new, sheet))
    return Message(text=import_preview.receipt(t, sheet))


def _waiting(championship: LoadedChampionship, caller: Caller) -> Draft:
    return Draft.of(championship.game, caller.id, "sheet")
