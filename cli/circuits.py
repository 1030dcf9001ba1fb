"""`circuits` and `check circuit`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import LanguageOption, read_file, report, speaking
from presentation.circuits import circuit_line, circuit_problems, circuit_summary, sketch_pictures
from presentation.race import board_picture
from presentation.text import Text
from rules.languages import DEFAULT_LANGUAGE
from rules.race import Track
from rules.race.circuits import MAX_BYTES, bundled, bundled_names, read_circuit
from rules.reading import fold


def circuits(language: LanguageOption = DEFAULT_LANGUAGE) -> None:
    """List the circuits that come with the bot."""
    t = Text(language, markdown=False)
    width = max(map(len, bundled_names()))
    for name in bundled_names():
        typer.echo(f"{name:{width}}  {circuit_line(bundled(name), t)}")


def check_circuit(
    file: Annotated[Path, typer.Argument(help="A circuit file in TOML, or a board file in the .dat format.")],
    draw: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Draw the board in this file, with any faults marked.")
    ] = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Say what a circuit file makes, or everything that is wrong with it."""
    with speaking(language) as t:
        reading = read_circuit(read_file(file, MAX_BYTES))
        track = reading.track
        typer.echo(circuit_summary(track, t) if track else circuit_problems(reading, t))
        pictures = [board_picture(track, t)] if track else sketch_pictures(reading)
        if draw and pictures:
            if draw.suffix.lower() != ".png":  # a slip such as `--draw circuit.toml` must not overwrite the circuit
                draw = Path(f"{draw}.png")
            draw.write_bytes(pictures[0].render())
            typer.echo(t("circuit-drawn", file=str(draw)))
        if track is None:
            raise typer.Exit(1)


def named_or_read(circuit: str, t: Text) -> Track:
    """A bundled circuit, or the one in that file."""
    path = Path(circuit)
    if fold(circuit) in bundled_names() or not (path.suffix or len(path.parts) > 1 or path.is_file()):
        return bundled(circuit)
    reading = read_circuit(read_file(path, MAX_BYTES))
    report(t, reading.problems)
    assert reading.track is not None
    return reading.track
