"""A set of orders as the rules will carry it out, with what it costs."""

from collections.abc import Iterator

from presentation.campaign import names
from presentation.campaign.dockyard import jobs
from presentation.campaign.layout import bold, bullets, captioned, dotted, paragraphs, section, sentence, when
from presentation.text import Markup, Text, join
from rules.campaign import NationView, Orders, Review, review
from rules.campaign.dockyard import MINOR_SLOTS, SERIOUS_SLOTS
from rules.campaign.language.writing import Writer
from rules.campaign.orders import ROLES, Role
from rules.campaign.ships import Catalogue, Ship

_TROOPS = ("enlist", "disband", "convert", "wages", "invasions", "sally", "recall_sailors", "disband_after_conquest")


def understood(t: Text, view: NationView, orders: Orders, catalogue: Catalogue) -> Markup:
    reviewed, writer = review(view, orders, catalogue), Writer(view, t.language)

    def in_order_words(*fields: str) -> list[Markup]:
        return [sentence(t.name(line)) for line in writer.details(reviewed.accepted, *fields)]

    recruits = when(reviewed.orders.recruit, t("receipt-recruit", men=names.number(t, reviewed.orders.recruit)))
    warnings = [t.refusal(reason) for reason in (*(fault.reason for fault in reviewed.faults), *reviewed.warnings)]
    return paragraphs(
        [
            *(_fleet(t, reviewed, role) for role in ROLES),
            captioned(bold(t, t("receipt-metropolis")), _ships(t, reviewed, reviewed.in_metropolis)),
            section(t, t("receipt-dockyard"), jobs(t, reviewed.jobs)),
            section(t, t("receipt-troops"), [recruits, *in_order_words(*_TROOPS)]),
            section(t, t("receipt-spies"), _spies(t, reviewed.orders)),
            section(
                t, t("receipt-in-advance"), in_order_words("sortie", "abroad", "home", "players", "scuttle_prizes")
            ),
            _accounts(t, reviewed),
            section(t, Markup("⚠️ " * t.markdown + t("receipt-warnings")), warnings),
        ]
    )


def _fleet(t: Text, reviewed: Review, role: Role) -> Markup:
    fleet = reviewed.orders.fleet(role)
    if not fleet.ships:
        return Markup()

    def listed(numbers: tuple[int, ...]) -> Markup:
        return _ships(t, reviewed, reviewed.nation.ships(numbers))

    target = names.country(t, reviewed.orders.target or "") if role == "attack" else ""
    heading = dotted([bold(t, t(f"receipt-{role}", target=target)), t("word-ships", count=len(fleet.ships))])
    aboard = (Markup(f"{listed((ship,))} {names.number(t, men)}") for ship, men in fleet.troops.items() if men)
    details = [
        captioned(t("receipt-scouts"), listed(fleet.scouts)),
        *(captioned(t("receipt-division", name=name), listed(ships)) for name, ships in fleet.divisions.items()),
        t("receipt-attitudes", windward=t(f"attitude-{fleet.windward}"), leeward=t(f"attitude-{fleet.leeward}")),
        captioned(t("receipt-aboard", men=names.number(t, sum(fleet.troops.values()))), join(aboard, ", ")),
        when(not fleet.sail_short, t("receipt-whole-or-not-at-all")),
    ]
    return join([heading, listed(fleet.ships), bullets(details)])


def _ships(t: Text, reviewed: Review, ships: list[Ship]) -> Markup:
    """A ship's number is shown only where its name is not enough."""
    called = [ship.name for ship in reviewed.nation.navy.ships.values()]
    return join(((names.numbered if called.count(ship.name) > 1 else names.label)(t, ship) for ship in ships), ", ")


def _spies(t: Text, orders: Orders) -> Iterator[Markup]:
    for target, funds in orders.spies.items():
        yield captioned(t.term(names.nation(target)), names.points(t, funds))
    if orders.counterspy:
        yield captioned(t("receipt-counterspy"), names.points(t, orders.counterspy))


def _accounts(t: Text, reviewed: Review) -> Markup:
    money = [
        t("receipt-cost", points=names.points(t, reviewed.cost)),
        t("receipt-left", points=names.points(t, reviewed.treasury_left)),
        when(reviewed.wages, t("receipt-wages", points=names.points(t, reviewed.wages))),
    ]
    slots = t("receipt-slots", serious=reviewed.serious, of=SERIOUS_SLOTS, minor=reviewed.minor, among=MINOR_SLOTS)
    return join([dotted(money), slots])
