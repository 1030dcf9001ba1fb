"""The orders that a captain is given to copy, change and send back."""

from rules.campaign import carried_over
from rules.campaign.language.entries import assemble
from rules.campaign.language.merging import still_legal
from rules.campaign.language.verbs import VERBS, Verb
from rules.campaign.language.vocabulary import Language
from rules.campaign.language.words import NO_SHIPS, NOBODY
from rules.campaign.language.writing import Writer
from rules.campaign.money import NOTHING
from rules.campaign.ships import Catalogue
from rules.campaign.views import NationView


def template(view: NationView, catalogue: Catalogue, language: Language) -> str:
    """The saved orders, else a proposal. The common orders that it lacks are there as blanks that do nothing.

    A blank names no nation, or a captain who filled in only the ships or the funds would act against it.
    """
    orders = assemble(still_legal(view, catalogue)[0]) if view.nation.orders else carried_over(view, catalogue)
    writer = Writer(view, language)
    turn, nation, *lines = writer.orders(orders)
    nobody = writer.say(NOBODY, True)
    if not orders.target:
        lines.insert(0, f"{writer.say(VERBS, Verb.ATTACK)} {nobody}: {writer.say(NO_SHIPS, True)}")
    if not orders.spies:
        lines.append(f"{writer.say(VERBS, Verb.SPIES)} {nobody} 0")
    if not orders.counterspy:
        lines.append(writer.line(("counterspy",), NOTHING))
    if not orders.recruit:
        lines.append(writer.line(("recruit",), 0))
    return "\n".join([turn, nation, *lines])
