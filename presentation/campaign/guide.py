"""`help` by DM. Its examples are made for the navy that asks, and each is tried as an order before it is shown."""

from collections.abc import Callable, Iterable, Iterator

from presentation.text import Markup, Text, join, small_print
from rules.campaign import NationView, Phase
from rules.campaign.language import read_orders
from rules.campaign.language.writing import Writer
from rules.campaign.ships import Catalogue, Ship, fresh_name

_EXAMPLE = "> "
_BLANKS = {
    "nation": ("rival", "other", "invaded"),
    "ships": ("home", "division"),
    "ship": ("ship", "scout", "damaged", "fouled", "uncoppered", "useless", "short", "manned"),
    "name": ("name",),
    "code": ("code",),
}
"""The facts that the pages name, by the word that stands in for one when the navy has none."""


def order_guide(t: Text, topic: str = "", view: NationView | None = None, catalogue: Catalogue | None = None) -> Markup:
    """The common orders, or those of a topic that `asks_for_help` gave. One that cannot be given now is a pattern."""
    page = f"order-guide-{topic or 'common'}"
    blanks = {fact: t(f"order-guide-blank-{word}") for word, facts in _BLANKS.items() for fact in facts}
    patterns = t(page, **blanks).splitlines()
    if view is None or catalogue is None or view.phase is not Phase.ORDERS:
        return join(map(Markup, patterns))
    examples = t(page, **blanks | _facts(Writer(view, t.language), catalogue)).splitlines()
    lines = list(_legal_or_pattern(examples, patterns, view, catalogue))
    return join([*lines, small_print(t("order-guide-not-now")) if lines != examples else ""])


def _legal_or_pattern(
    examples: list[str], patterns: list[str], view: NationView, catalogue: Catalogue
) -> Iterator[Markup]:
    """Each example is tried after those above it, so that all of a page can be sent together."""
    accepted: list[str] = []
    for example, pattern in zip(examples, patterns, strict=True):
        order = example.removeprefix(_EXAMPLE)
        if order == example:
            yield Markup(example)
        elif "‹" in order or read_orders("\n".join([*accepted, order]), view, catalogue).problems:
            yield small_print(Markup(pattern.removeprefix(_EXAMPLE)))
        else:
            accepted.append(order)
            yield Markup(example)


def _facts(writer: Writer, catalogue: Catalogue) -> dict[str, str]:
    view = writer.view
    ships = [ship for ship in view.nation.navy.ships.values() if not ship.building]
    fit = [ship for ship in ships if ship.can_attack]
    # The largest stay at home, since they need escorts, and enough sail that no equal navy can outnumber them twice.
    home = sorted(fit, key=lambda ship: ship.design.rate)[: len(fit) // 4]
    sailing = [ship for ship in fit if ship not in home]

    def named(chosen: Iterable[Ship]) -> str:
        return ", ".join(writer.ship(ship.id) for ship in chosen)

    def first(suits: Callable[[Ship], object]) -> str:
        return named([ship for ship in ships if suits(ship)][:1])

    cheapest = min(catalogue.of(view.nation.name), key=lambda design: (design.rate != 5, design.price))
    facts = {
        "rival": writer.place(view.rivals[0]),
        "other": writer.place(view.rivals[-1]),
        "invaded": "".join(writer.place(base) for base in list(view.nation.invaded)[:1]),
        "home": named(home),
        "division": named(sailing[:4]),
        "ship": named(sailing[:1]),
        "scout": named(sorted(sailing, key=lambda ship: -ship.modified_navigability)[:1]),
        "damaged": first(lambda ship: ship.hull < ship.design.hull or ship.needs_rigging),
        "fouled": first(lambda ship: ship.speed_lost or ship.turning_lost),
        "uncoppered": first(lambda ship: not ship.coppered and ship.design.rate >= 5),
        "useless": first(lambda ship: ship.useless),
        "short": first(lambda ship: ship.crew + 25 <= ship.design.crew),
        "manned": first(lambda ship: ship.crew >= ship.design.crew),
        "name": fresh_name(catalogue, cheapest, [ship.name for ship in view.nation.navy.ships.values()]),
        "code": cheapest.code,
    }
    return {name: fact for name, fact in facts.items() if fact}
