"""What it costs to word and draw an eight-nation turn, and to read it: `python -m benchmarks.campaign_words`."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from itertools import dropwhile
from statistics import median
from typing import NamedTuple

from benchmarks.campaign_turn import started
from benchmarks.campaign_turns import MASTER, campaign, play_turn
from cli.simulate_campaign import play
from presentation.campaign.chronicle import chronicle
from presentation.campaign.fleet_chart import FleetChart
from presentation.campaign.gazette import gazette
from presentation.campaign.prompts.news import ROOM_AT_THE_CLOSE
from presentation.campaign.reports import report
from presentation.campaign.summary import summary
from presentation.campaign.war_chart import WarChart
from presentation.messages import Message
from presentation.text import Text
from rules.campaign import Settings, nation_view
from rules.campaign.events import CampaignEvent, Dispatch
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.news.sea import BattleFought
from rules.campaign.ships import bundled_catalogue
from rules.dice import Dice
from rules.languages import LANGUAGES
from services.app import App
from services.campaign.loading import all_captains, campaign_here
from storage import journal

TURNS = 20
WARS, TURNS_READ = 4, 6
MOST_MESSAGES, MOST_CHARACTERS = 4, 2500


class Reading(NamedTuple):
    """What one battle turn sent one captain, from the close of orders to the call for the next."""

    language: str
    messages: int
    characters: int
    """A message that is edited in place counts once, as it is left."""
    at_their_longest: int


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def word_turn(t: Text, events: list[CampaignEvent], word: Callable[[Text, list[Dispatch]], str]) -> list[str]:
    """Its bulletin, and then each nation's news."""
    dispatches = [event for event in events if isinstance(event, Dispatch)]
    nations = sorted({dispatch.nation for dispatch in dispatches})
    reports = [word(t, [dispatch for dispatch in dispatches if dispatch.nation == name]) for name in nations]
    return [*(gazette(t, event) for event in events if isinstance(event, Bulletin)), *reports]


async def read_turn(app: App) -> list[Reading]:
    """Plays a turn in which no captain answers a council or gives a signal. Those who fought no battle are left out."""
    await play_turn(app)
    async with app.transaction() as tx:
        war = await campaign_here(tx, MASTER)
        captains, turn = await all_captains(tx, war), war.state.turn - 1
        fought = {
            event.nation for event in await journal.of_kind(tx.sql, war.game.id, BattleFought) if event.turn == turn
        }
        rows = await tx.sql.rows("SELECT * FROM outbox WHERE errand != 'disarm' ORDER BY id")
    # Receipts for orders come before anything that the channel is told.
    sent = list(dropwhile(lambda row: row["private"], rows))
    readings = []
    for captain in (captain for captain in captains if captain.nation in fought):
        versions: dict[object, list[int]] = {}
        for row in (row for row in sent if row["private"] and row["target_id"] == captain.user_id):
            versions.setdefault(row["slot"] or row["id"], []).append(len(Message.from_outbox(row["message"]).text))
        lengths = versions.values()
        readings.append(Reading(captain.t.language, len(lengths), sum(v[-1] for v in lengths), sum(map(max, lengths))))
    return readings


async def read_wars() -> None:
    for battles in ("auto", "played"):
        readings = []
        for seed in range(WARS):
            async with campaign(seed, battles=battles) as app:
                for _ in range(TURNS_READ):
                    readings += await read_turn(app)
        for language in sorted({reading.language for reading in readings}):
            _, *figures = zip(*(reading for reading in readings if reading.language == language), strict=True)
            messages, characters, longest = (f"median {median(each):.0f}, most {max(each)}" for each in figures)
            print(
                f"{battles}, {language}, {len(figures[0])} battle turns: messages {messages}; characters {characters}"
            )
            print(f"    with each commander's message at its longest: {longest}")
    print(f"(target {MOST_MESSAGES} messages and {MOST_CHARACTERS} characters)")


def main() -> None:
    catalogue = bundled_catalogue()
    # Played in plain text, so that none of the phrases timed below has been met before.
    played, events = play(Text("en").plain, catalogue.nations, TURNS, catalogue, Dice("words"))
    turns = [[event for event in events if event.turn == turn] for turn in range(1, TURNS + 1)]
    for t in map(Text, LANGUAGES):
        times = [milliseconds(word_turn, t, turn, partial(summary, room=ROOM_AT_THE_CLOSE)) for turn in turns]
        pages = [[len(Message(text=text).pages()) for text in word_turn(t, turn, report)] for turn in turns]
        bulletins, reports = [turn[0] for turn in pages], [count for turn in pages for count in turn[1:]]
        chart = WarChart.of(t, catalogue.nations, [turn.bulletin for turn in played])
        print(
            f"{t.language}: eight summaries and the gazette, median {median(times):.0f} ms, worst {max(times):.0f} ms"
        )
        print("    (target 30 ms)")
        print(f"    bulletins that fit one message: {bulletins.count(1)} of {TURNS}")
        print(f"    messages in a full report: median {median(reports):.0f}, most {max(reports)}")
        print(f"    the chart of the war {milliseconds(chart.render):.0f} ms, in a thread")
        navy = FleetChart.of(t, nation_view(started(Settings()), catalogue.nations[0]))
        print(f"    the picture of a starting navy {milliseconds(navy.render):.0f} ms, when it is asked for")
        print(f"    the chronicle of {TURNS} turns {milliseconds(chronicle, t, events):.0f} ms, once")


if __name__ == "__main__":
    main()
    asyncio.run(read_wars())
