"""A server's own settings, and its right to be forgotten."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from presentation.actions import Forget
from presentation.messages import Button, Message, Option, Update
from rules.reading import fold, nearest
from rules.refusals import Refusal, Term
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage import people


async def settings(tx: Transaction, caller: Caller, language: str | None, timezone: str | None) -> Message:
    chosen = await tx.settings(caller.server)
    if language or timezone:
        caller.require_admin()
        chosen = people.Server(language or chosen.language, _zone_named(timezone) if timezone else chosen.zone)
        await people.save_server(tx.sql, caller.server, chosen)
    clock = f"{tx.now.astimezone(ZoneInfo(chosen.zone)):%H:%M}"
    return Message(text=caller.t("settings", language=Term("language", chosen.language), zone=chosen.zone, clock=clock))


async def suggest_zones(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return [Option(label=zone, value=zone) for name, zone in _zones().items() if _key(typed or "europe/") in name]


async def ask_to_forget(tx: Transaction, caller: Caller) -> Message:
    caller.require_admin()
    button = Button(label=caller.t.plain("forget-button"), action=Forget(caller.server).id, style="danger")
    return Message(text=caller.t("forget-question"), rows=[[button]])


async def forget(tx: Transaction, caller: Caller, tap: Tap[Forget]) -> Update:
    caller.require_admin()
    await people.forget_server(tx.sql, caller.server)
    return Update(Message(text=caller.t("forget-done")))


def _zone_named(typed: str) -> str:
    """The full name, or the city alone if only one zone has it."""
    zones, key = _zones(), _key(typed)
    matches = [zones[key]] if key in zones else [zone for name, zone in zones.items() if name.endswith(f"/{key}")]
    if len(matches) != 1:
        raise Refusal("unknown-zone", typed=typed, example=nearest(typed, zones.values()) or "Europe/Madrid")
    return matches[0]


@cache
def _zones() -> dict[str, str]:
    return {_key(zone): zone for zone in sorted(available_timezones())}


def _key(zone: str) -> str:
    return fold(zone.replace("_", " "))
