"""What the game master changed by hand."""

import re
from decimal import Decimal

from presentation.campaign.layout import Passage, captioned, sentence
from presentation.campaign.names import country, label, number, place
from presentation.text import Markup, Text, join
from rules.campaign.news import home
from rules.refusals import Term

_NUMBER = re.compile(r"\d+(\.\d+)?")


def edited(t: Text, event: home.Edited) -> Passage:
    return Passage(t("report-edits"), [t("edit-made", what=changes(t, event), reason=event.reason)])


def changes(t: Text, event: home.Edited) -> Markup:
    subject = [
        label(t, event.ship) if event.ship and event.changes[0].what != "ship" else "",
        t("edit-troops", place=place(t, event.place)) if event.place else "",
        t("edit-transfer", nation=country(t, event.other)) if event.other else "",
    ]
    listed = join((_change(t, change) for change in event.changes), "; ")
    about = join(subject, ", ")
    return captioned(about, listed) if about else sentence(listed)


def _change(t: Text, change: home.Change) -> Markup:
    what = t.term(Term("edit-field", change.what))
    before, after = _value(t, change.before), _value(t, change.after)
    if not before or not after:
        return t("edit-gained" if after else "edit-lost", what=what, which=after or before)
    return t("edit-change", what=what, before=before, after=after)


def _value(t: Text, value: str) -> Markup:
    if value in ("True", "False"):
        return t("edit-value", yes=value == "True")
    return number(t, Decimal(value), 3) if _NUMBER.fullmatch(value) else t.name(value)
