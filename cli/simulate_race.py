"""`simulate race`: computer drivers play a whole race."""

import json
import secrets
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from cli.circuits import named_or_read
from cli.terminal import JsonOption, LanguageOption, OutOption, SeedOption, speaking
from presentation.race.commentary import commentary
from presentation.race.pictures import whole_race
from presentation.race.replay import final_pictures
from presentation.race.standings import classification
from presentation.race.start import announcements
from presentation.race.words import RaceView
from presentation.text import Text
from rules.dice import Dice
from rules.languages import DEFAULT_LANGUAGE
from rules.race import MAX_CARS, Command, Join, Race, Settings, Start, Strength, Track, apply, decide
from rules.race.events import RaceEvent
from services.race.lobby import COMPUTER_NAMES, DEFAULT_CIRCUIT


def simulate_race(
    circuit: Annotated[str, typer.Option(help="A name that `circuits` lists, or a circuit file.")] = DEFAULT_CIRCUIT,
    cars: Annotated[int, typer.Option(min=1, max=MAX_CARS)] = MAX_CARS,
    laps: Annotated[int, typer.Option(min=1, max=3)] = 2,
    seed: SeedOption = None,
    skill: Strength = Strength.REGULAR,
    out: OutOption = None,
    as_json: JsonOption = False,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Computer drivers play a whole race."""
    with speaking(language) as t:
        track, seed = named_or_read(circuit, t), secrets.token_hex(4) if seed is None else seed
        if out:
            out.mkdir(parents=True, exist_ok=True)
        began = time.perf_counter()
        rounds, events = _play(track, cars, laps, skill, Dice(seed))
        seconds, view = time.perf_counter() - began, RaceView(t, 0, rounds[-1], track)
        turns = sum(car.turns for car in view.race.cars.values())
        if out:
            _draw(out, t, track, rounds, events)
        if as_json:
            summary = {"circuit": circuit, "car_turns": turns, "seconds": round(seconds, 3)}
            typer.echo(json.dumps({**summary, "classification": _classification(view.race)}))
            return
        told = [view.format_line(), announcements(view, events), commentary(view, events), classification(view, None)]
        typer.echo("\n\n".join(told).replace("-# ", "").replace("`", ""))
        typer.echo(t("race-simulated", turns=turns, seconds=round(seconds, 2), seed=seed))
        if out:
            typer.echo(t("race-simulated-pictures", folder=str(out)))


def _play(track: Track, cars: int, laps: int, skill: Strength, dice: Dice) -> tuple[list[Race], list[RaceEvent]]:
    """The race as each round began and as it ended, and all that happened."""
    race, events = Race(settings=Settings(laps=laps)), list[RaceEvent]()
    rounds: dict[int, Race] = {}
    opening: list[Command] = [*(Join(name, computer=skill) for name in COMPUTER_NAMES[:cars]), Start()]
    while opening or race.waiting:
        command = opening.pop(0) if opening else decide(race, track, race.waiting[0].number)
        race, happened = apply(race, command, dice, track)
        events += happened
        if race.round:
            rounds.setdefault(race.round, race)
    return [*rounds.values(), race], events


def _draw(folder: Path, t: Text, track: Track, rounds: Sequence[Race], events: Sequence[RaceEvent]) -> None:
    for race in rounds[:-1]:
        (folder / f"round-{race.round:02}.png").write_bytes(whole_race(RaceView(t, 0, race, track)).render())
    for picture in final_pictures(RaceView(t, 0, rounds[-1], track), events):
        (folder / picture.filename).write_bytes(picture.render())


def _classification(race: Race) -> list[dict[str, str | int | None]]:
    return [
        {"driver": race.cars[r.car].name, "position": r.position, "points": r.points, "turns": r.turns}
        for r in race.results
    ]
