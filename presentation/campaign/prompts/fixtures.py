"""Finding a time for a battle that is played elsewhere."""

from collections.abc import Sequence
from datetime import datetime

from presentation.campaign import actions
from presentation.campaign.names import country
from presentation.campaign.prompts.brief import Brief, key
from presentation.messages import Blank, Button, Form, Message
from presentation.text import Markup, Text, date_and_countdown, join, mention
from rules.campaign.fixtures import Fixture


def standing(brief: Brief, encounter: str, enemy: str) -> tuple[Markup, list[Button]]:
    """Whom to contact, how the time stands, and what can be done about it."""
    t, about, fixture = brief.t, (*brief.wait, key(encounter)), brief.fixtures.get(encounter)
    contacts = [mention(user) for user, own in brief.captains.items() if own == enemy]
    row = [brief.button("fixture-button-set-up", actions.SetUpSheet(*about))]
    if not contacts:
        return Markup(), row
    row.insert(
        0, brief.button("fixture-button-another" if fixture else "fixture-button-propose", actions.ProposeTime(*about))
    )
    if fixture and not fixture.agreed and fixture.by == enemy:
        accept = actions.AcceptTime(*about, int(fixture.at.timestamp()))
        row.insert(0, brief.button("fixture-button-accept", accept, "success"))
    contact = t("fixture-contact", enemy=country(t, enemy), people=t.listed(contacts, "or"))
    return join([_time(t, fixture, brief.nation, enemy), contact]), row


def news(brief: Brief, encounter: str, enemy: str) -> Message:
    text, row = standing(brief, encounter, enemy)
    return Message(text=text, rows=[row])


def for_officer(t: Text, fixture: Fixture, own: str, enemy: str) -> Message:
    return Message(text=_time(t, fixture, own, enemy))


def reminder(t: Text, at: datetime, enemy: str, contacts: Sequence[int]) -> Message:
    people = t.listed([mention(user) for user in contacts], "or")
    contact = t("fixture-contact", enemy=country(t, enemy), people=people) if contacts else ""
    return Message(text=join([t("fixture-reminder", enemy=country(t, enemy), at=date_and_countdown(at)), contact]))


def form(t: Text, action: actions.ProposeTime, zone: str) -> Form:
    t = t.plain
    blank = Blank(name="text", label=t("fixture-form-label", zone=zone), hint=t("fixture-form-hint"), limit=100)
    return Form(title=t("fixture-button-propose"), action=action.id, blanks=[blank])


def _time(t: Text, fixture: Fixture | None, own: str, enemy: str) -> Markup:
    if fixture is None:
        return Markup()
    stage = "agreed" if fixture.agreed else "ours" if fixture.by == own else "theirs"
    return t(f"fixture-{stage}", enemy=country(t, enemy), at=date_and_countdown(fixture.at))
