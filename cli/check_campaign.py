"""`check ships`, `check fleet` and `check orders`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import LanguageOption, read_file, report, speaking
from presentation.campaign.receipt import fleet_receipt, orders_receipt
from presentation.campaign.shipyard import shipyard
from presentation.text import Text
from rules.campaign import Campaign, apply, commands, nation_view
from rules.campaign.choices import standing_fleets
from rules.campaign.language import MAX_BYTES, FleetReading, read_fleet, read_orders
from rules.campaign.ships import Catalogue, bundled_catalogue, read_catalogue
from rules.dice import Dice
from rules.languages import DEFAULT_LANGUAGE
from rules.reading import decode
from rules.refusals import Refusal
from rules.sheets import MAX_BYTES as MAX_SHEET_BYTES

ShipsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A catalogue to use instead of the bundled one.")
]


def check_ships(
    file: Annotated[Path, typer.Argument(help="A catalogue of ships, as CSV or xlsx.")],
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """List a catalogue's designs and prices, or everything that is wrong with it."""
    with speaking(language) as t:
        catalogue = _catalogue(t, file)
        typer.echo("\n\n".join(shipyard(t, catalogue, nation) for nation in catalogue.nations))


def check_fleet(
    file: Annotated[Path, typer.Argument(help="A starting fleet, as text.")],
    ships: ShipsOption = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Price a starting fleet and check it against the purchase rules."""
    with speaking(language) as t:
        catalogue = _catalogue(t, ships)
        reading = read_fleet(_text(file), catalogue)
        typer.echo(fleet_receipt(reading, catalogue, t))
        _owner(reading)


def check_orders(
    file: Annotated[Path, typer.Argument(help="A turn's orders, as text.")],
    fleet: Annotated[Path, typer.Option(metavar="FILE", help="The starting fleet that they are for.")],
    ships: ShipsOption = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Print the receipt that orders would get in turn 1, against the catalogue's other nations."""
    with speaking(language) as t:
        catalogue = _catalogue(t, ships)
        bought = read_fleet(_text(fleet), catalogue)
        if bought.problems:
            typer.echo(t("receipt-faulty-file", file=str(fleet)))
            report(t, bought.problems)
        nation = _owner(bought)
        state = Campaign()
        set_up: list[commands.SetUp] = [commands.EnterNation(name) for name in catalogue.nations]
        set_up += [commands.ChooseFleet(nation, bought.purchases), commands.Start()]
        for command in set_up:
            state, _ = apply(state, command, Dice(""), catalogue)
        view = nation_view(state, nation)
        reading = read_orders(_text(file), view, catalogue, start=standing_fleets(view, catalogue))
        typer.echo(orders_receipt(view, catalogue, t, reading) or t("receipt-no-orders", turn=view.turn))
        if reading.ready:
            typer.echo(t("receipt-ready"))
        if reading.problems or not (reading.save or reading.ready):
            raise typer.Exit(1)


def _text(file: Path) -> str:
    return decode(read_file(file, MAX_BYTES), MAX_BYTES)


def _catalogue(t: Text, file: Path | None) -> Catalogue:
    if file is None:
        return bundled_catalogue()
    catalogue, problems = read_catalogue(read_file(file, MAX_SHEET_BYTES))
    if catalogue is None:
        typer.echo(t("receipt-faulty-file", file=str(file)))
        report(t, problems)
    assert catalogue is not None
    return catalogue


def _owner(reading: FleetReading) -> str:
    """The nation of a fleet that may be bought."""
    if reading.problems:
        raise typer.Exit(1)
    if not (reading.nation and reading.purchases):
        raise Refusal("purchase-empty")
    return reading.nation
