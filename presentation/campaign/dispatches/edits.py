"""What the game master changed by hand."""

from fractions import Fraction

from presentation.campaign.layout import Passage, captioned, sentence
from presentation.campaign.names import country, label, number, place
from presentation.text import Markup, Text, join
from rules.campaign.news import home
from rules.refusals import Term


def edited(t: Text, event: home.Edited) -> Passage:
    subject = [
        label(t, event.ship) if event.ship else "",
        t("edit-troops", place=place(t, event.place)) if event.place else "",
        t("edit-transfer", nation=country(t, event.other)) if event.other else "",
    ]
    changes = join((_change(t, change) for change in event.changes), "; ")
    about = join(subject, ", ")
    what = captioned(about, changes) if about else sentence(changes)
    return Passage(t("report-edits"), [t("edit-made", what=what or about, reason=event.reason)])


def _change(t: Text, change: home.Change) -> Markup:
    what = t.term(Term("edit-field", change.what))
    return t("edit-change", what=what, before=_value(t, change.before), after=_value(t, change.after))


def _value(t: Text, value: str) -> Markup:
    if value in ("True", "False", "None", ""):
        return t("edit-value", value=value)
    try:
        return number(t, Fraction(value), 3)
    except (ValueError, ZeroDivisionError):
        return t.name(value)
