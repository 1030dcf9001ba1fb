"""`simulate battle`: computer commanders fight a practice battle."""

import json
import secrets
from pathlib import Path

import typer

from cli.terminal import JsonOption, LanguageOption, OutOption, SeedOption, speaking
from presentation.campaign.battle.chart import BattleChart, BattleReplay
from presentation.campaign.battle.story import ending, signal_lines
from presentation.campaign.layout import paragraphs, sentence
from presentation.text import Text, join
from rules.campaign.battle.engine import fight_out
from rules.campaign.battle.practice import Fleets, practice_battle
from rules.campaign.battle.signals import SIGNALS
from rules.campaign.battle.views import Scene, scene
from rules.dice import Dice
from rules.languages import DEFAULT_LANGUAGE


def simulate_battle(
    fleets: Fleets = Fleets.SQUADRONS,
    seed: SeedOption = None,
    out: OutOption = None,
    as_json: JsonOption = False,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Computer commanders fight a sea battle."""
    with speaking(language) as t:
        dice = Dice(seed := secrets.token_hex(4) if seed is None else seed)
        seen = scene(fight_out(practice_battle(fleets, t("practice-divisions").split(", "), dice), dice))
        signals = len(seen.frames) - 1
        if out:
            _draw(out, t, seen)
        if as_json:
            typer.echo(json.dumps({"winner": seen.winner, "signals": signals, "skirmish": seen.skirmish, "seed": seed}))
            return
        told = (
            join([sentence(t("battle-signal", signal=signal, signals=SIGNALS)), signal_lines(t, seen, signal)])
            for signal in range(1, signals + 1)
        )
        typer.echo(paragraphs([*told, ending(t, seen), t("practice-simulated", seed=seed)]))


def _draw(folder: Path, t: Text, seen: Scene) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for signal in range(len(seen.frames)):
        so_far = seen.model_copy(update={"frames": seen.frames[: signal + 1], "account": None})
        chart = BattleChart.of(t, seen if so_far.frames == seen.frames else so_far)
        (folder / f"signal-{signal}.png").write_bytes(chart.render())
    replay = BattleReplay.of(t, seen)
    (folder / replay.filename).write_bytes(replay.render())
