"""Deals between nations, as each side reads them."""

from collections.abc import Mapping, Sequence

from presentation.campaign import actions
from presentation.campaign.dispatches.deals import terms
from presentation.campaign.layout import bullets, captioned, dotted, small
from presentation.campaign.names import flagged, label
from presentation.campaign.prompts.brief import Brief, key
from presentation.campaign.ships import damage, particulars
from presentation.messages import Message
from presentation.text import Markup, Text, join
from rules.campaign.deals import Deal
from rules.campaign.nations import Prisoners
from rules.campaign.ships import Ship


def standing(brief: Brief, deal: Deal, offered: Sequence[Ship] = (), lead: str = "") -> Message:
    """`offered` are the ships that the nation would get, which it may inspect."""
    t, own, other = brief.t, brief.nation, deal.other(brief.nation)
    stage = "agreed" if deal.accepted else "made" if deal.by == own else "received"
    inspected = (small(t, dotted([label(t, ship), particulars(t, ship), damage(t, ship)])) for ship in offered)
    lines = [t(f"trade-{stage}", nation=flagged(t, other)), bullets(terms(t, deal, own)), *inspected]
    row = [brief.button(f"trade-button-undo-{stage}", actions.Deal(*brief.wait, key(deal), False))]
    if stage == "received":
        row.insert(0, brief.button("trade-button-accept", actions.Deal(*brief.wait, key(deal), True), "success"))
    return Message(text=join([lead, *lines, small(t, t("trade-when"))]), rows=[row])


def called_off(t: Text, deal: Deal, own: str, by: str) -> Message:
    heading = t("trade-called-off", nation=flagged(t, deal.other(own)), ours=by == own)
    return Message(text=join([heading, bullets(terms(t, deal, own))]))


def overview(t: Text, prisoners: Mapping[str, Prisoners]) -> Message:
    held = (Markup(f"{flagged(t, name)} {t('word-men', count=men.men)}") for name, men in sorted(prisoners.items()))
    return Message(
        text=join([captioned(t("trade-prisoners-held"), join(held, ", ") or t("trade-none")), t("trade-how")])
    )
