"""Interventions in words: as the public is told of them, and as the log keeps them."""

from collections.abc import Iterator, Sequence
from datetime import UTC, tzinfo

from presentation import calendar
from presentation.campaign import actions, notices
from presentation.campaign.dispatches import edits
from presentation.campaign.layout import bullets, paragraphs, small, when
from presentation.campaign.names import country, flagged
from presentation.messages import Button, Message
from presentation.text import Markup, Text, join, mention, timestamp
from rules.campaign.interventions import Act, Intervention, Rearrangement
from rules.campaign.news.home import Edited
from rules.zones import zone_name

ENTRIES_A_PAGE = 8

_EDITS = (Act.SHIP, Act.ADD_SHIP, Act.REMOVE_SHIP, Act.TROOPS, Act.TREASURY, Act.TRANSFER)


def announcement(t: Text, entry: Intervention) -> Markup:
    """It says that a nation was edited and why, but not how: the figures are that nation's."""
    return Markup(f"📣 {_told(t, entry, secrets=False)}")


def rolled_back(t: Text, entry: Intervention, *, orders_kept: bool) -> Markup:
    return join([announcement(t, entry), t("gm-rollback-means", kept=orders_kept)])


def edit_made(t: Text, edit: Edited, *, announced: bool) -> Message:
    made = Markup(f"✅ {flagged(t, edit.nation)}: {edits.changes(t, edit)}")
    return Message(text=join([made, small(t, t("gm-edit-told", announced=announced))]))


def page(t: Text, game: int, entries: Sequence[Intervention], number: int, *, secrets: bool) -> Message:
    """Page 0 has the latest."""
    latest_first, first = entries[::-1], number * ENTRIES_A_PAGE
    shown = [_dated(t, entry, secrets=secrets) for entry in latest_first[first : first + ENTRIES_A_PAGE]]
    labels = {number - 1: "gm-button-newer", number + 1: "gm-button-older"}
    row = [
        Button(label=t.plain(label), action=actions.Log(game, other).id)
        for other, label in labels.items()
        if 0 <= other * ENTRIES_A_PAGE < len(entries)
    ]
    return Message(text=paragraphs([t("gm-log-title", count=len(entries)), *shown]), rows=[row] if row else [])


def _dated(t: Text, entry: Intervention, *, secrets: bool) -> Markup:
    date = t("gm-log-date", turn=entry.turn, at=timestamp(entry.at), announced=entry.announced)
    return join([small(t, date), _told(t, entry, secrets=secrets)])


def _told(t: Text, entry: Intervention, *, secrets: bool) -> Markup:
    reason = when(entry.reason, t("gm-reason", reason=entry.reason))
    words = join([mention(entry.by), deed(t, entry), reason], " ")
    return join([words, bullets(details(t, entry, secrets=secrets))])


def deed(t: Text, entry: Intervention, zone: tzinfo = UTC) -> Markup:
    """A sentence that lacks only its subject."""
    nation, other, *_ = *(country(t, name) for name in entry.nations), "", ""
    until = (entry.until or entry.at).astimezone(zone)
    facts = {"nation": nation, "other": other, "user": mention(entry.user or 0)}
    return t(f"gm-did-{entry.act}", until=until, turn=entry.back_to or entry.turn, **facts)


def details(t: Text, entry: Intervention, *, secrets: bool) -> Iterator[Markup]:
    if entry.rearranged:
        yield from rearrangements(t, entry.rearranged)
    if entry.settings:
        yield from notices.changed_settings(t, entry.settings)
    if secrets and entry.act in _EDITS:
        yield edits.changes(t, entry.edits[0]) if entry.edits else t("gm-log-failed")


def rearrangements(t: Text, plan: Rearrangement) -> Iterator[Markup]:
    if plan.name:
        yield t("gm-setting-name", name=plan.name)
    if plan.schedule:
        yield t("gm-setting-schedule", schedule=calendar.schedule(t, plan.schedule), zone=zone_name(plan.schedule.zone))
    if plan.council_time:
        yield t("gm-setting-council-time", length=calendar.duration(t, plan.council_time))
    if plan.battle_time:
        yield t("gm-setting-battle-time", length=calendar.duration(t, plan.battle_time))
    if plan.blind is not None:
        yield t("gm-setting-blind", blind=plan.blind)
