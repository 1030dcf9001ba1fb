"""The pages of `/help`, and the rules of both games in a few lines each."""

import re
from collections.abc import Sequence

from presentation.actions import HelpPage, RuleTopic
from presentation.manual_search import about, phrases
from presentation.messages import Button, Menu, Message, Option, Row
from presentation.race.lessons import LESSONS, lesson_lines
from presentation.text import Text, join
from rules.campaign.language.words import VERB
from rules.reading import fold

HELP_PAGES = ("race", "championship", "campaign")

# fmt: off
SHELVES = {
    "race": (
        "wear", "gears", "order", "lanes", "corners", "overshoot", "braking", "blocking", "collisions", "engine",
        "debris", "slipstream", "pits", "weather", "tyres", "grid", "start", "finish", "fairness", "autopilot",
        "steward",
    ),
    "sea": (
        "turn", "purchase", "fleets", "priority", "automatic", "storms", "scouts", "chases", "surprise", "council",
        "battles", "bulletin", "blockades", "relief", "winning", "campaign",
    ),
    "home": (
        "building", "repairs", "guns", "carronades", "navigability", "crews", "spies", "income", "troops", "transport",
        "assaults", "sallies", "conquest",
    ),
    "season": ("standings", "absences", "heats", "penalties"),
}
# fmt: on
TOPICS = tuple(topic for shelf in SHELVES.values() for topic in shelf)
_HELP_TOPICS = {f"help-{page}": page for page in ("start", *HELP_PAGES)}
_RACING = [*SHELVES["race"], *SHELVES["season"]]
_CAMPAIGN = [*SHELVES["sea"], *SHELVES["home"], "fairness", "help-campaign"]


def help_page(t: Text, page: str = "start") -> Message:
    tabs = [
        Button(label=t.plain(f"help-{tab}-button"), action=HelpPage(tab).id, disabled=tab == page) for tab in HELP_PAGES
    ]
    if page == "lessons":
        return Message(text=join([t("help-lessons"), lesson_lines(t, LESSONS)]), rows=[tabs])
    lessons = Button(label=t.plain("help-lessons-button"), action=HelpPage("lessons").id)
    return Message(text=t(f"help-{page}"), rows=[tabs, [lessons]] if page == "race" else [tabs])


def rule_page(t: Text, typed: str, *, at_a_race: bool = False) -> Message:
    """The rule or the help page that the words name best, or else the menus of them all."""
    of_racing = about(typed, _RACING) if at_a_race and typed not in TOPICS else []
    if found := of_racing or (topics_about(typed) if typed.strip() else []):
        return _page(t, found)
    return Message(text=t("rules-unknown", typed=typed) if typed.strip() else t("rules-index"), rows=_menus(t))


def answer_to(t: Text, dm: str) -> Message | None:
    """If a DM asks about the rules, as "how do I win?" and "help rules" do. Any other may be orders."""
    words = _words(dm)
    if "\n" in dm.strip() or ":" in words or _opens(words, "proposals"):
        return None
    if asks_how_to_play(dm):
        return Message(text=join([t("rule-campaign"), t("rules-index")], "\n\n"), rows=_menus(t))
    found = about(dm, _CAMPAIGN) or about(dm, _RACING) if _opens(words, "questions") else []
    return _page(t, found) if found else None


def asks_how_to_play(dm: str) -> bool:
    greeting = re.match(r"\W*[^\W\d]+( [^\W\d]+)?[,!]", dm)
    after_it = dm[greeting.end() :] if greeting and not VERB.pluck(greeting[0])[0] else dm
    return bool({_words(dm), _words(after_it)} & phrases("requests"))


def topics_about(typed: str) -> list[str]:
    """All of them until something is typed."""
    every = [*TOPICS, *_HELP_TOPICS]
    return [typed] if typed in every else about(typed, every) if typed.strip() else every


def title(t: Text, topic: str) -> str:
    return t.plain(f"topic-{topic}").partition(":")[0]


def _page(t: Text, found: Sequence[str]) -> Message:
    topic, *others = found
    if topic in _HELP_TOPICS:
        return help_page(t, _HELP_TOPICS[topic])
    see_also = t("rules-see-also", topics=[title(t, other) for other in others[:4]]) if others else ""
    return Message(text=f"**{title(t, topic)}**\n{join([t(f'rule-{topic}'), see_also])}", rows=_menus(t))


def _words(dm: str) -> str:
    return " ".join(re.findall(r"[\w:]+", fold(dm)))


def _opens(words: str, openings: str) -> bool:
    return any(words.startswith(f"{opening} ") for opening in phrases(openings))


def _menus(t: Text) -> list[Row]:
    return [
        Menu(
            placeholder=t.plain(f"rules-menu-{shelf}"),
            action=RuleTopic(shelf).id,
            options=[Option(label=title(t, topic), value=topic) for topic in topics],
        )
        for shelf, topics in SHELVES.items()
    ]
