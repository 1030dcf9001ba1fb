"""Schedules and lengths of time, in words that can be typed back in."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_datetime, get_day_names

from presentation.text import Markup, Text
from rules.calendar import Schedule
from rules.languages import conventions


def schedule(t: Text, plan: Schedule) -> Markup:
    """Such as "every Monday and Thursday at 21:30". The zone is left to the caller."""
    if plan.every is not None:
        if plan.at is None:
            return t("schedule-interval", length=duration(t, plan.every))
        return t("schedule-interval-at", length=duration(t, plan.every), time=f"{plan.at:%H:%M}")
    days_at: dict[time, list[int]] = {}
    for day, at in plan.weekly:
        days_at.setdefault(at, []).append(day)
    return t.listed([_days(t, days, at) for at, days in days_at.items()])


def duration(t: Text, length: timedelta) -> Markup:
    hours, minutes = divmod(length.seconds // 60, 60)
    parts = {"duration-days": length.days, "duration-hours": hours, "duration-minutes": minutes}
    return t.listed(
        [t(unit, count=count) for unit, count in parts.items() if count] or [t("duration-minutes", count=0)]
    )


def as_typed(t: Text, moment: datetime, zone: ZoneInfo) -> str:
    """For a form, where Discord shows no timestamps: "9 Jan 2027 18:00"."""
    return format_datetime(moment, "d MMM y HH:mm", zone, conventions(t.language))


def _days(t: Text, days: list[int], at: time) -> Markup:
    if len(days) == 7:
        return t("schedule-daily", time=f"{at:%H:%M}")
    names = get_day_names("wide", locale=conventions(t.language))
    return t("schedule-weekly", days=[names[day] for day in days], time=f"{at:%H:%M}")
