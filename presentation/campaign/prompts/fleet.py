"""The starting fleet, proposed, edited and chosen, and the navy as /fleet shows it."""

from collections.abc import Mapping

from presentation.campaign import actions, fleet
from presentation.campaign.fleet_chart import FleetChart
from presentation.campaign.names import nation
from presentation.campaign.prompts.brief import Brief, blanks
from presentation.campaign.prompts.orders import offered
from presentation.campaign.receipt import fleet_receipt, fleet_summary
from presentation.messages import Button, Form, Message
from presentation.text import join
from rules.campaign.language import FleetReading
from rules.campaign.ships import STARTING_POINTS, Purchase, Quality, fleet_cost, propose_fleet
from rules.campaign.ships.purchase import SHIPS_PER_VETERAN_CREW


def at_a_glance(brief: Brief) -> Message:
    t, view = brief.t, brief.view
    if not view.nation.navy.ships:
        return Message(text=fleet.fleet(t, view))
    return Message(
        text=fleet.caption(t, view),
        rows=[[brief.opener("fleet-view-button-text", "fleet-text")]],
        attachments=[FleetChart.of(t, view)],
        without_files=fleet.roll_call(t, view),
    )


def purchases(brief: Brief) -> tuple[Purchase, ...]:
    """The fleet that was chosen, else the one that is proposed."""
    ships = brief.view.nation.navy.ships.values()
    chosen = tuple(Purchase(name=s.name, code=s.design.code, veteran=s.quality is Quality.VETERAN) for s in ships)
    return chosen or propose_fleet(brief.catalogue, brief.nation)


def offer(brief: Brief) -> Message:
    t, summary = brief.t, fleet_summary(brief.nation, purchases(brief), brief.catalogue, brief.t)
    if brief.view.nation.navy.ships:
        return Message(text=join([summary, t("play-fleet-chosen")], "\n\n"), rows=[_changes(brief), _tools(brief)])
    use = brief.button("play-button-use-fleet", actions.UseFleet(*brief.wait), style="success")
    text = join([t("play-fleet-offer"), summary, t("play-fleet-own-list")], "\n\n")
    return Message(text=text, rows=[[use, *_tools(brief)], _changes(brief)])


def receipt(brief: Brief, reading: FleetReading, corrections: Mapping[str, str]) -> Message:
    question, offers = offered(brief, [list(corrections)] if corrections else [], corrections)
    saved = reading.purchases and not reading.problems
    verdict = brief.t("play-fleet-chosen") if saved else brief.t("play-fleet-not-saved")
    if (
        saved
        and not reading.edited
        and fleet_cost(brief.catalogue, brief.nation, reading.purchases) < STARTING_POINTS / 2
    ):
        verdict = join([verdict, brief.t("play-fleet-small")])
    return Message(
        text=join([fleet_receipt(reading, brief.catalogue, brief.t), verdict, question], "\n\n"),
        rows=[*offers, _changes(brief), _tools(brief)],
    )


def form(brief: Brief, text: str) -> Form:
    t = brief.t.plain
    title = t("play-fleet-form", nation=nation(brief.nation))
    return Form(
        title=title, action=actions.TextForm(*brief.wait).id, blanks=blanks(t, t("play-fleet-form-label"), text)
    )


def _changes(brief: Brief) -> list[Button]:
    names = ["add", "remove", *["veterans"] * (len(purchases(brief)) >= SHIPS_PER_VETERAN_CREW)]
    return [brief.button(f"menu-{name}", actions.Step(*brief.wait, "", 0, (name,))) for name in names]


def _tools(brief: Brief) -> list[Button]:
    undo = [brief.undo_button()] if brief.view.nation.navy.ships else []
    return [*undo, brief.opener("play-button-edit", "orders"), brief.opener("play-button-shipyard", "shipyard")]
