"""The pages of `/help`, and the rules of both games in a few lines each."""

from functools import cache

from presentation.actions import HelpPage, RuleTopic
from presentation.messages import Button, Menu, Message, Option, Row
from presentation.text import Text, join
from rules.languages import LANGUAGES
from rules.reading import fold, nearest

HELP_PAGES = ("race", "championship", "campaign")

# fmt: off
SHELVES = {
    "race": (
        "wear", "gears", "order", "lanes", "corners", "overshoot", "braking", "blocking", "collisions", "engine",
        "debris", "slipstream", "pits", "weather", "tyres", "grid", "start", "finish", "standings", "absences",
        "fairness",
    ),
    "sea": (
        "turn", "purchase", "fleets", "priority", "automatic", "storms", "scouts", "chases", "surprise", "council",
        "battles", "bulletin", "blockades", "relief",
    ),
    "home": (
        "building", "repairs", "guns", "carronades", "navigability", "crews", "spies", "income", "troops", "transport",
        "assaults", "sallies", "conquest",
    ),
}
# fmt: on
TOPICS = tuple(topic for shelf in SHELVES.values() for topic in shelf)


def help_page(t: Text, page: str = "start") -> Message:
    tabs = [
        Button(label=t.plain(f"help-{tab}-button"), action=HelpPage(tab).id, disabled=tab == page) for tab in HELP_PAGES
    ]
    return Message(text=t(f"help-{page}"), rows=[tabs])


def rule_page(t: Text, typed: str) -> Message:
    """The rule that the words name best, or else the menus of them all."""
    found = topics_about(typed) if typed.strip() else []
    if not found:
        return Message(text=t("rules-unknown", typed=typed) if typed.strip() else t("rules-index"), rows=_menus(t))
    topic, *others = found
    see_also = t("rules-see-also", topics=[title(t, other) for other in others[:4]]) if others else ""
    return Message(text=f"**{title(t, topic)}**\n{join([t(f'rule-{topic}'), see_also])}", rows=_menus(t))


def topics_about(typed: str) -> list[str]:
    """In any language: those with exactly that name, then with a word that starts so, else the nearest spelling."""
    if typed in TOPICS:
        return [typed]
    wanted, names = fold(typed), _names()
    exact = [topic for name, topic in names if name == wanted]
    begun = [topic for name, topic in names if f" {wanted}" in f" {name}"]
    meant = None if begun else nearest(wanted, dict(names))
    return list(dict.fromkeys([*exact, *begun] or [topic for name, topic in names if name == meant]))


def title(t: Text, topic: str) -> str:
    return t.plain(f"topic-{topic}").partition(":")[0]


@cache
def _names() -> list[tuple[str, str]]:
    """Every name of every topic, titles first."""
    listed = [
        (place, fold(name), topic)
        for topic in TOPICS
        for language in LANGUAGES
        for place, name in enumerate(Text(language)(f"topic-{topic}").replace(":", ",").split(","))
    ]
    return [(name, topic) for _, name, topic in sorted(listed, key=lambda entry: entry[0] > 0)]


def _menus(t: Text) -> list[Row]:
    return [
        Menu(
            placeholder=t.plain(f"rules-menu-{shelf}"),
            action=RuleTopic(shelf).id,
            options=[Option(label=title(t, topic), value=topic) for topic in topics],
        )
        for shelf, topics in SHELVES.items()
    ]
