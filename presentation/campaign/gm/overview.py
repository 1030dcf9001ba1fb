"""What the turn waits for, a nation's state, a turn foreseen, and the settings."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from presentation.campaign import actions, chronicle, council, notices
from presentation.campaign.fleet import fleet
from presentation.campaign.gazette import gazette
from presentation.campaign.gm.log import rearrangements
from presentation.campaign.layout import bullets, captioned, dotted, paragraphs, section, small, title, when
from presentation.campaign.names import country, flagged, on_button, where
from presentation.campaign.prompts import status as public
from presentation.campaign.prompts.brief import Brief
from presentation.campaign.receipt import orders_receipt
from presentation.messages import Button, Message, in_rows
from presentation.text import Markup, Text, date_and_countdown, join, mention
from rules.campaign import Campaign, Phase, Settings, public_view
from rules.campaign.encounters import Encounter, ReportStatus
from rules.campaign.events import CampaignEvent
from rules.campaign.interventions import Rearrangement
from rules.campaign.language import write_orders
from rules.campaign.nations import Nation
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.ships import Catalogue
from rules.campaign.views import PublicView

_CAPTAINS_SHOWN = 2


def status(
    t: Text, game: int, state: Campaign, catalogue: Catalogue, captains: Mapping[int, str], due: datetime | None
) -> Message:
    playing = [(index, name) for index, name in enumerate(catalogue.nations) if name in state.nations]
    if state.resolving:
        waits = [_encounter(t, state.phase, met) for met in state.encounters]
    else:
        waits = [join(_standing(t, state, state.nations[name], captains) for _, name in playing)]
    looks = [Button(label=on_button(t, name), action=actions.Look(game, index).id) for index, name in playing]
    tools = [_log_button(t, game)]
    if state.phase is not Phase.SETUP:
        tools.insert(0, Button(label=t.plain("gm-button-preview"), action=actions.Preview(game).id, style="primary"))
    text = paragraphs(
        [public.stage(t, public_view(state), due), *waits, small(t, t("gm-status-key", phase=state.phase))]
    )
    return Message(text=text, rows=[*in_rows(looks, max(2, -(-len(looks) // 4))), tools])


def blind_status(t: Text, game: int, view: PublicView, due: datetime | None) -> Message:
    return Message(text=paragraphs([public.stage(t, view, due), t("gm-status-blind")]), rows=[[_log_button(t, game)]])


def _log_button(t: Text, game: int) -> Button:
    return Button(label=t.plain("gm-button-log"), action=actions.Log(game, 0).id)


def _standing(t: Text, state: Campaign, own: Nation, captains: Mapping[int, str]) -> Markup:
    serving = [mention(user) for user, name in captains.items() if name == own.name]
    more = len(serving) - _CAPTAINS_SHOWN
    if not serving:
        how = "computer"
    elif state.phase is Phase.SETUP:
        how = "fleet" if own.navy.ships else "no-fleet"
    else:
        how = "ready" if own.ready else "sent" if own.orders else "silent"
    who = join([*serving[:_CAPTAINS_SHOWN], f"+{more}" if more > 0 else ""], " ")
    return dotted([t("gm-standing", nation=flagged(t, own.name), how=how), who])


def _encounter(t: Text, phase: Phase, met: Encounter) -> Markup:
    heading = t("gm-encounter", storm=len(met.sides) == 1, where=where(t, met.base))
    sides = [t("sea-fleet", fleet=flagged(t, side.nation), count=len(side.ships)) for side in met.sides]
    if phase is Phase.COUNCIL:
        councils = (t("gm-council", ready=side.ready) for side in met.sides)
        return section(t, heading, map(captioned, sides, councils))
    state = met.status if met.battle else ReportStatus.SETTLED
    awaited = [country(t, name) for name in met.awaited]
    if met.engagement and awaited:
        return section(t, heading, [*sides, t("battle-awaited", signal=met.engagement.signal, nations=awaited)])
    return section(t, heading, [*sides, t("gm-battle", status=state, nations=awaited)])


def nation(brief: Brief) -> Message:
    """What its own captains see."""
    t, view = brief.t, brief.view
    councils = (council.council(t, each, blockaded=view.nation.blockaded) for each in view.councils)
    return Message(text=paragraphs([fleet(t, view), *_papers(brief), *councils]))


def _papers(brief: Brief) -> Iterator[Markup]:
    t, view = brief.t, brief.view
    if view.phase is Phase.ORDERS:
        yield orders_receipt(view, brief.catalogue, t) if view.nation.orders else t("gm-no-orders", turn=view.turn)
    elif view.nation.orders:
        lines = write_orders(view.nation.orders, view, t.language).splitlines()[2:]
        yield section(t, t("gm-orders-under-way"), map(t.name, lines))


def preview(t: Text, view: PublicView, events: Sequence[CampaignEvent]) -> Message:
    caveat = t("gm-preview-caveat", reported=view.settings.battles != "auto")
    printed = [gazette(t, event) for event in events if isinstance(event, Bulletin)]
    opening = join([title(t, t("gm-preview-title", turn=view.turn)), small(t, caveat)])
    return Message(text=paragraphs([opening, chronicle.truth(t, events), *printed]))


def settings(t: Text, plan: Rearrangement, rules: Settings, due: datetime | None, *, changed: bool) -> Message:
    lines = [
        t("gm-settings", changed=changed),
        bullets(rearrangements(t, plan)),
        notices.settings(t, rules, in_full=True),
    ]
    stands = t("gm-deadline-stands", deadline=date_and_countdown(due)) if due else Markup()
    return Message(text=paragraphs([join(lines), when(changed, stands), when(not changed, t("gm-settings-hint"))]))
