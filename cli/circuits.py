"""`circuits` and `check circuit`."""

from pathlib import Path
from typing import Annotated

import typer

from presentation.board import Scene, whole_board
from presentation.circuits import circuit_line, circuit_summary
from presentation.text import Language, Text
from rules.race.circuits import MAX_BYTES, bundled, bundled_names, read_circuit

LanguageOption = Annotated[Language, typer.Option(help="The language of the answer.")]


def circuits(language: LanguageOption = "en") -> None:
    """List the circuits that come with the bot."""
    t = Text(language, markdown=False)
    width = max(map(len, bundled_names()))
    for name in bundled_names():
        typer.echo(f"{name:{width}}  {circuit_line(bundled(name), t)}")


def check_circuit(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A circuit file, in TOML.")],
    draw: Annotated[Path | None, typer.Option(metavar="PNG", help="Draw the board in this file.")] = None,
    language: LanguageOption = "en",
) -> None:
    """Say what a circuit file makes, or everything that is wrong with it."""
    t = Text(language, markdown=False)
    with file.open("rb") as opened:
        reading = read_circuit(opened.read(MAX_BYTES + 1))
    for problem in reading.problems:
        typer.echo(t.problem(problem))
    if reading.track is None:
        raise typer.Exit(1)
    typer.echo(circuit_summary(reading.track, t))
    if draw is None:
        return
    if draw.suffix.lower() != ".png":  # a slip such as `--draw circuit.toml` must not overwrite the circuit
        draw = Path(f"{draw}.png")
    try:
        draw.write_bytes(whole_board(reading.track, Scene(), t))
    except OSError:
        typer.echo(t("circuit-not-drawn", file=str(draw)))
        raise typer.Exit(1) from None
    typer.echo(t("circuit-drawn", file=str(draw)))
