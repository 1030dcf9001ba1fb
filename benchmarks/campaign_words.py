"""What it costs to word and draw an eight-nation turn: `python -m benchmarks.campaign_words`."""

import time
from collections.abc import Callable
from statistics import median

from cli.simulate_campaign import play
from presentation.campaign.chronicle import chronicle
from presentation.campaign.gazette import gazette
from presentation.campaign.reports import report
from presentation.campaign.war_chart import WarChart
from presentation.messages import Message
from presentation.text import Text
from rules.campaign.events import CampaignEvent, Dispatch
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.ships import bundled_catalogue
from rules.dice import Dice
from rules.languages import LANGUAGES

TURNS = 20


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def word_turn(t: Text, events: list[CampaignEvent]) -> list[str]:
    """Its bulletin, and then each nation's report."""
    dispatches = [event for event in events if isinstance(event, Dispatch)]
    nations = sorted({dispatch.nation for dispatch in dispatches})
    reports = [report(t, [dispatch for dispatch in dispatches if dispatch.nation == name]) for name in nations]
    return [*(gazette(t, event) for event in events if isinstance(event, Bulletin)), *reports]


def main() -> None:
    catalogue = bundled_catalogue()
    # Played in plain text, so that none of the phrases timed below has been met before.
    played, events = play(Text("en").plain, catalogue.nations, TURNS, catalogue, Dice("words"))
    turns = [[event for event in events if event.turn == turn] for turn in range(1, TURNS + 1)]
    for t in map(Text, LANGUAGES):
        times = [milliseconds(word_turn, t, turn) for turn in turns]
        pages = [[len(Message(text=text).pages()) for text in word_turn(t, turn)] for turn in turns]
        bulletins, reports = [turn[0] for turn in pages], [count for turn in pages for count in turn[1:]]
        chart = WarChart.of(t, catalogue.nations, [turn.bulletin for turn in played])
        print(f"{t.language}: eight reports and the bulletin, median {median(times):.0f} ms, worst {max(times):.0f} ms")
        print("    (target 30 ms)")
        print(f"    bulletins that fit one message: {bulletins.count(1)} of {TURNS}")
        print(f"    messages in a report: median {median(reports):.0f}, most {max(reports)}")
        print(f"    the chart of the war {milliseconds(chart.render):.0f} ms, in a thread")
        print(f"    the chronicle of {TURNS} turns {milliseconds(chronicle, t, events):.0f} ms, once")


if __name__ == "__main__":
    main()
