"""The orders that a captain is given to copy, change and send back."""

from rules.campaign import carried_over
from rules.campaign.language.entries import assemble
from rules.campaign.language.merging import still_legal
from rules.campaign.language.vocabulary import Language
from rules.campaign.language.writing import Writer
from rules.campaign.money import NOTHING
from rules.campaign.orders import Fleet
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView


def template(view: NationView, catalogue: Catalogue, language: Language) -> str:
    """The saved orders, else a proposal. The common orders that it lacks are there as blanks that do nothing."""
    orders = assemble(still_legal(view, catalogue)[0]) if view.nation.orders else carried_over(view, catalogue)
    writer = Writer(view, language)
    turn, nation, *lines = writer.orders(orders)
    previous = view.nation.previous.target if view.nation.previous else None
    rival = previous if previous in view.rivals else next(iter(view.rivals), None)
    if not orders.target:
        lines.insert(0, writer.fleet("attack", Fleet(), rival))
    if not orders.spies and rival:
        lines.append(writer.line(("spies", rival), NOTHING))
    if not orders.counterspy:
        lines.append(writer.line(("counterspy",), NOTHING))
    if not orders.recruit:
        lines.append(writer.line(("recruit",), 0))
    return "\n".join([turn, nation, *lines])
