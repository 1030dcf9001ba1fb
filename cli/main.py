"""The table of commands."""

from typing import Annotated

import typer

from cli import hosting
from cli.check_campaign import check_fleet, check_orders, check_ships
from cli.check_results import check_results
from cli.circuits import check_circuit, circuits
from cli.demo import demo
from cli.simulate_battle import simulate_battle
from cli.simulate_campaign import simulate_campaign
from cli.simulate_race import simulate_race
from cli.terminal import ConfigOption, LanguageOption
from demo.scenarios import Game
from rules.languages import DEFAULT_LANGUAGE


def command_line(create_bot: hosting.BotFactory) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    simulate = typer.Typer(help="Let the computer play a whole game.", no_args_is_help=True)
    check = typer.Typer(help="Read a file as the bot would, and name each problem.", no_args_is_help=True)

    @app.callback(invoke_without_command=True)
    def comisario(context: typer.Context) -> None:
        """Referee of Formula D races and game master of a naval campaign. With no command, runs the bot."""
        if context.invoked_subcommand is None:
            run()

    @app.command()
    def run(config: ConfigOption = None) -> None:
        """Connect to Discord, with the token from DISCORD_TOKEN or the settings file."""
        hosting.run(create_bot, config)

    @app.command("demo")
    def play(
        game: Annotated[Game, typer.Argument()] = "race",
        language: LanguageOption = DEFAULT_LANGUAGE,
        port: Annotated[int, typer.Option(min=0, max=65535, help="Where to listen.", show_default="any free one")] = 0,
    ) -> None:
        """Play in a browser, with no token and no network."""
        demo(create_bot, game, language, port)

    app.command()(hosting.backup)
    app.command()(hosting.forget)
    app.command()(hosting.verify)
    app.command()(circuits)
    simulate.command("race")(simulate_race)
    simulate.command("campaign")(simulate_campaign)
    simulate.command("battle")(simulate_battle)
    check.command("circuit")(check_circuit)
    check.command("ships")(check_ships)
    check.command("fleet")(check_fleet)
    check.command("orders")(check_orders)
    check.command("results")(check_results)
    app.add_typer(simulate, name="simulate")
    app.add_typer(check, name="check")
    return app
