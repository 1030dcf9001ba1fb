"""What a captain is sent as a turn goes by: a few lines and the next question, with the detail behind buttons."""

from collections.abc import Sequence

from presentation.campaign import actions, reports
from presentation.campaign.layout import paragraphs, when
from presentation.campaign.names import adjective, country
from presentation.campaign.prompts import council, orders, waits
from presentation.campaign.prompts.brief import Brief
from presentation.campaign.summary import accounts, summary
from presentation.messages import Attachment, Button, Message
from presentation.text import Markup, Text, join
from rules.campaign import Phase
from rules.campaign.events import Dispatch
from rules.campaign.news import home, sea
from rules.campaign.news.bulletin import Bulletin

ROOM_AT_THE_CLOSE, ROOM_MEANWHILE = 650, 250
"""Characters for the summaries, which keeps a battle turn's reading within 2,500."""
_TOLD_IN_FULL = (home.FleetBought, home.Edited, sea.ReportAnswered, *reports.STAND_ALONE)
"""These come between the stages of a turn, and are short."""


def closing(brief: Brief, dispatches: Sequence[Dispatch], bulletin: Bulletin, chart: Attachment) -> Message:
    """How the turn ended and, unless the war has too, the call for the next one's orders."""
    t, turn = brief.t, bulletin.turn
    spied = [one.target for one in dispatches if isinstance(one, home.SpiesReported)]
    text = join(
        [
            reports.heading(t, brief.nation, turn, closed=True),
            summary(t, dispatches, ROOM_AT_THE_CLOSE) or t("summary-quiet"),
            *(accounts(t, one) for one in dispatches if isinstance(one, home.AccountsClosed)),
            _elsewhere(t, bulletin, brief.nation),
        ]
    )
    details = [_detail(brief, view, turn) for view in ("report", *["spies"] * bool(spied), "gazette")]
    if brief.view.phase is not Phase.ORDERS:
        return Message(text=text, rows=[details], attachments=[chart])
    call = orders.short_call(brief)
    return Message(text=paragraphs([text, Markup(call.text)]), rows=[details, *call.rows], attachments=[chart])


def meanwhile(brief: Brief, dispatches: Sequence[Dispatch], *, new_wait: bool) -> tuple[list[Message], list[Message]]:
    """The news of a turn that has not ended, and then what the nation is asked."""
    t, view = brief.t, brief.view
    if all(isinstance(one, _TOLD_IN_FULL) for one in dispatches):
        news = Message(text=reports.report(t, dispatches))
    else:
        lines = summary(t, dispatches, ROOM_MEANWHILE)
        heading = when(lines and not (new_wait and view.councils), reports.heading(t, brief.nation, view.turn))
        news = Message(text=join([heading, lines]), rows=[[_detail(brief, "report", view.turn)]])
    if new_wait and view.councils:
        # The one that may lose the base comes first. It names any other, and has a button for it.
        first = council.council(brief, max(view.councils, key=lambda one: one.home))
        return [], [first.model_copy(update={"text": join([Markup(news.text), Markup(first.text)])})]
    return [news] if news.text else [], waits.prompts(brief) if new_wait else []


def _elsewhere(t: Text, bulletin: Bulletin, own: str) -> Markup:
    taken = [
        t("summary-conquest", by=country(t, news.by), base=adjective(t, news.base))
        for news in bulletin.conquests
        if own not in (news.by, news.base)
    ]
    return t("summary-elsewhere", news=taken) if taken else Markup()


def _detail(brief: Brief, view: str, turn: int) -> Button:
    return brief.button(f"summary-button-{view}", actions.Open(brief.game, view, turn))
