"""`circuits` and `check circuit`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import LanguageOption, read_file, report, speaking
from presentation.board import Scene, whole_board
from presentation.circuits import circuit_line, circuit_summary
from presentation.text import Text
from rules.languages import DEFAULT_LANGUAGE
from rules.race.circuits import MAX_BYTES, bundled, bundled_names, read_circuit


def circuits(language: LanguageOption = DEFAULT_LANGUAGE) -> None:
    """List the circuits that come with the bot."""
    t = Text(language, markdown=False)
    width = max(map(len, bundled_names()))
    for name in bundled_names():
        typer.echo(f"{name:{width}}  {circuit_line(bundled(name), t)}")


def check_circuit(
    file: Annotated[Path, typer.Argument(help="A circuit file, in TOML.")],
    draw: Annotated[Path | None, typer.Option(metavar="PNG", help="Draw the board in this file.")] = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Say what a circuit file makes, or everything that is wrong with it."""
    with speaking(language) as t:
        reading = read_circuit(read_file(file, MAX_BYTES))
        report(t, reading.problems)
        assert reading.track is not None
        typer.echo(circuit_summary(reading.track, t))
        if draw is None:
            return
        if draw.suffix.lower() != ".png":  # a slip such as `--draw circuit.toml` must not overwrite the circuit
            draw = Path(f"{draw}.png")
        draw.write_bytes(whole_board(reading.track, Scene(), t))
        typer.echo(t("circuit-drawn", file=str(draw)))
