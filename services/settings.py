"""A server's language, time zone and quiet hours, and a person's own language."""

from collections.abc import AsyncIterator
from dataclasses import replace
from zoneinfo import ZoneInfo

from presentation import calendar
from presentation.messages import Message, Option
from presentation.text import Markup, Text, channel_mention, join
from rules.championship.planning import move_to_zone
from rules.languages import LANGUAGES, own_name
from rules.quiet import read_quiet_hours
from rules.zones import is_an_offset, read_zone, zone_name, zones_like
from services.callers import Caller
from services.campaign import loading as campaigns
from services.campaign.announcing import show_lobby
from services.campaign.saving import save_changes
from services.championship import loading as championships
from services.championship.saving import apply_and_save
from services.transaction import Transaction
from storage import games, people

AUTOMATIC = "auto"


async def settings(
    tx: Transaction, caller: Caller, language: str | None, timezone: str | None, quiet: str | None = None
) -> Message:
    t, old = caller.t, await tx.settings(caller.server)
    new = replace(old, language=language or old.language)
    effects = []
    if language or timezone or quiet:
        caller.require_admin()
        new = replace(new, zone=read_zone(timezone, tx.now) if timezone else old.zone)
        new = replace(new, quiet=read_quiet_hours(quiet) if quiet else old.quiet)
        await people.save_server(tx.sql, caller.server, new)
        if new.zone != old.zone:
            effects = [line async for line in _move_games(tx, caller, old.zone, new.zone)]
    summary = t(
        "settings",
        language=own_name((await tx.public_text(caller.server)).language),
        zone=zone_name(new.zone),
        clock=f"{tx.now.astimezone(ZoneInfo(new.zone)):%H:%M}",
    )
    night = t("settings-quiet", hours=new.quiet or t("settings-quiet-none"), changed=new.quiet != old.quiet)
    offset = t("settings-offset", zone=zone_name(new.zone)) if is_an_offset(new.zone) else ""
    return Message(text=join([summary, night, offset, *effects, t("settings-private")]))


async def suggest_zones(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return [Option(label=zone, value=zone) for zone in zones_like(typed)]


async def choose_language(tx: Transaction, caller: Caller, language: str | None) -> Message:
    """With none, says which is in use."""
    known = await people.user(tx.sql, caller.id)
    if language is not None:
        known = replace(known, chosen_language=language if language in LANGUAGES else None)
        await people.save_user(tx.sql, caller.id, known)
    t = await tx.private_text(caller.id, caller.server_id)
    return Message(text=t("language-in-use", language=own_name(t.language), chosen=bool(known.chosen_language)))


async def _move_games(tx: Transaction, caller: Caller, old: str, new: str) -> AsyncIterator[Markup]:
    """Their hours stay the same on the clock, since a zone is most often set after a date has come out wrong."""
    for game in await games.in_progress(tx.sql, caller.server, "championship"):
        championship = await championships.load(tx, game)
        if game.halted_at:
            yield caller.t("settings-season-halted", name=championship.season.name)
        else:
            championship.season.zone = old
            season = await apply_and_save(tx, championship, lambda season: move_to_zone(season, new, tx.now))
            yield caller.t("settings-season-moved", name=season.name, start=f"{season.regulations.start:%H:%M}")
    for game in await games.in_progress(tx.sql, caller.server, "campaign"):
        campaign = await campaigns.load(tx, game)
        plan = campaign.arrangements
        plan.schedule = plan.schedule.model_copy(update={"zone": new})
        await save_changes(tx, campaign)
        await show_lobby(tx, campaign)
        yield _campaign_moved(caller.t, campaign)


def _campaign_moved(t: Text, campaign: campaigns.LoadedCampaign) -> Markup:
    schedule = calendar.schedule(t, campaign.arrangements.schedule)
    moved = t("settings-campaign-moved", channel=channel_mention(campaign.game.channel_id), schedule=schedule)
    return join([moved, t("settings-deadline-stands", due=campaign.deadline) if campaign.deadline else ""], " ")
