"""`simulate campaign`: computer nations play a whole war."""

import json
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import JsonOption, LanguageOption, OutOption, SeedOption, speaking
from presentation.campaign.chronicle import chronicle
from presentation.campaign.gazette import gazette
from presentation.campaign.notices import notice
from presentation.campaign.reports import report
from presentation.campaign.strength_chart import StrengthChart
from presentation.campaign.war_chart import WarChart
from presentation.text import Text
from rules.campaign import Campaign, Phase, Settings, apply, commands, nation_view
from rules.campaign.computer import answer_council, plan_orders
from rules.campaign.events import CampaignEvent, Dispatch
from rules.campaign.news.bulletin import Bulletin, CampaignEnded, CampaignStarted
from rules.campaign.ships import Catalogue, bundled_catalogue, find_nation
from rules.dice import Dice
from rules.languages import DEFAULT_LANGUAGE
from rules.reading import fold
from rules.refusals import Refusal

MOST_TURNS = 500


@dataclass(frozen=True)
class PlayedTurn:
    bulletin: Bulletin
    printed: str
    reports: dict[str, str]
    seconds: float
    """To choose every nation's orders, resolve the turn, and word its reports and its bulletin."""


def simulate_campaign(
    nations: Annotated[str, typer.Option(help="How many, or which: Spain,Britain,France.")] = "4",
    turns: Annotated[int, typer.Option(min=1, max=MOST_TURNS)] = 10,
    seed: SeedOption = None,
    out: OutOption = None,
    as_json: JsonOption = False,
    language: LanguageOption = DEFAULT_LANGUAGE,
) -> None:
    """Computer nations play a whole campaign."""
    with speaking(language) as t:
        catalogue, seed = bundled_catalogue(), secrets.token_hex(4) if seed is None else seed
        names = _chosen(nations, catalogue)
        if out:
            out.mkdir(parents=True, exist_ok=True)
        played, events = play(t, names, turns, catalogue, Dice(seed))
        if out:
            _write(out, t, names, played, events)
        if as_json:
            told = [{"bulletin": turn.printed, "seconds": round(turn.seconds, 4)} for turn in played]
            kinds = Counter(event.kind for event in events)
            (ending,) = (event for event in events if isinstance(event, CampaignEnded))
            standings = [dict(standing) | {"treasury": float(standing.treasury)} for standing in ending.standings]
            typer.echo(json.dumps({"turns": told, "events": dict(sorted(kinds.items())), "standings": standings}))
            return
        start, end = (notice(t, event) for event in events if isinstance(event, CampaignStarted | CampaignEnded))
        typer.echo("\n\n\n".join([start, *(turn.printed for turn in played), end]))
        typer.echo(t("simulation-played", seconds=round(sum(turn.seconds for turn in played), 2), seed=seed))
        if out:
            typer.echo(t("simulation-written", folder=str(out)))


def _chosen(typed: str, catalogue: Catalogue) -> Sequence[str]:
    known = catalogue.nations
    if any(character.isalpha() for character in typed):
        names = tuple(dict.fromkeys(find_nation(name.strip(), known) for name in typed.split(",") if name.strip()))
    else:
        names = {str(count): known[:count] for count in range(len(known) + 1)}.get(typed.strip(), ())
    if len(names) < 2:
        raise Refusal("simulation-nations", most=len(known))
    return names


def play(
    t: Text, names: Sequence[str], turns: int, catalogue: Catalogue, dice: Dice
) -> tuple[list[PlayedTurn], list[CampaignEvent]]:
    state, events, played = Campaign(settings=Settings(turn_limit=turns)), list[CampaignEvent](), list[PlayedTurn]()
    opening: list[commands.Command] = [*map(commands.EnterNation, names), commands.Start()]
    began, told = time.perf_counter(), 0
    while state.phase is not Phase.ENDED:
        command = opening.pop(0) if opening else _decide(state, catalogue, dice)
        state, happened = apply(state, command, dice, catalogue)
        events += happened
        if bulletin := next((event for event in happened if isinstance(event, Bulletin)), None):
            dispatches = [event for event in events[told:] if isinstance(event, Dispatch)]
            reports = {name: str(report(t, [each for each in dispatches if each.nation == name])) for name in names}
            played.append(PlayedTurn(bulletin, gazette(t, bulletin), reports, time.perf_counter() - began))
            began, told = time.perf_counter(), len(events)
    return played, events


def _decide(state: Campaign, catalogue: Catalogue, dice: Dice) -> commands.Command:
    """Order of receipt settles some ties, so who goes first changes from turn to turn."""
    name = state.awaited[state.turn % len(state.awaited)]
    view = nation_view(state, name)
    if state.phase is Phase.ORDERS:
        orders = plan_orders(view, catalogue, dice.stream(view.turn, name, "computer"))
        return commands.SubmitOrders(name, view.turn, orders, received=len(state.received), ready=True)
    council = next(council for council in view.councils if not council.ready)
    return commands.Answer(name, state.decision, council.encounter, answer_council(view, council), ready=True)


def _write(
    folder: Path, t: Text, names: Sequence[str], played: Sequence[PlayedTurn], events: list[CampaignEvent]
) -> None:
    bulletins = []
    for turn in played:
        bulletins.append(turn.bulletin)
        prefix = f"turn-{turn.bulletin.turn:02}"
        for name, text in {"bulletin": turn.printed, **turn.reports}.items():
            (folder / f"{prefix}-{fold(name)}.txt").write_text(f"{text}\n", encoding="utf-8")
        conquests = [news for bulletin in bulletins for news in bulletin.conquests]
        (folder / f"{prefix}-war.png").write_bytes(WarChart.of(t, names, bulletins, conquests).render())
    for souvenir in (chronicle(t, events), StrengthChart.of(t, events)):
        (folder / souvenir.filename).write_bytes(souvenir.render())
