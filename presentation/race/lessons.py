"""What a person's first race explains, a line each, when it first matters."""

from collections.abc import Iterable
from typing import Literal, get_args

from presentation.text import Markup, Text, join

Lesson = Literal["together", "destinations", "gears", "corners", "odds", "wear", "slipstream", "pits"]
LESSONS: tuple[Lesson, ...] = get_args(Lesson)
MOST_AT_ONCE = 2


def that_matter(**cases: object) -> tuple[Lesson, ...]:
    return tuple(lesson for lesson in LESSONS if cases.get(lesson))


def lesson_lines(t: Text, lessons: Iterable[str]) -> Markup:
    return join(t("race-lesson", text=t(f"race-lesson-{lesson}")) for lesson in lessons)
