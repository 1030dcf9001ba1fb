"""What the commands share: their options, reading a file, and reporting faults."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from presentation.text import Text
from rules.languages import DEFAULT_LANGUAGE, Language
from rules.reading import check_size
from rules.refusals import Problem, Refusal

LanguageOption = Annotated[Language, typer.Option("--language", help="The language of the output.")]
SeedOption = Annotated[str | None, typer.Option(help="The same seed gives the same game.", show_default="random")]
OutOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Write the pictures and any reports here.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only the result, as JSON.")]
ConfigOption = Annotated[Path | None, typer.Option("--config", help="The settings file.", show_default="config.toml")]


@contextmanager
def speaking(language: Language = DEFAULT_LANGUAGE) -> Iterator[Text]:
    """Words for the terminal. A refusal, or a file that cannot be opened, ends the command with one line and exit 1."""
    t = Text(language, markdown=False)
    try:
        yield t
    except Refusal as refusal:
        typer.echo(t.refusal(refusal), err=True)
        raise typer.Exit(1) from None
    except OSError as error:
        if error.filename is None:
            raise
        typer.echo(t("file-unusable", path=str(error.filename), cause=str(error.strerror)), err=True)
        raise typer.Exit(1) from None


def read_file(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    check_size(len(data), limit)
    return data


def report(t: Text, problems: Sequence[Problem]) -> None:
    """Print each problem, and exit 1 if there is any."""
    for problem in problems:
        typer.echo(t.problem(problem))
    if problems:
        raise typer.Exit(1)
