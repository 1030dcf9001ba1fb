"""What a teammate has changed: the lines that are new, and those that are gone."""

from collections.abc import Sequence

from presentation.campaign.names import with_mentions
from presentation.campaign.prompts.brief import Brief
from presentation.messages import Message
from presentation.text import Markup, join, mention

MOST_LINES = 12


def changes(brief: Brief, author: int, before: Sequence[str], after: Sequence[str]) -> Message:
    """A line that a new one on the same subject replaces is not shown as gone."""
    t, new = brief.t, [line for line in after if line not in before]
    subjects = {line.partition(":")[0] for line in new}
    gone = [line for line in before if line not in after and line.partition(":")[0] not in subjects]
    lines = [Markup(f"- {with_mentions(t, line)}") for line in new if line]
    lines += [Markup(f"- ~~{with_mentions(t, line)}~~") for line in gone if line]
    heading = t("changes-by" if lines else "changes-none", user=mention(author), phase=brief.view.phase)
    more = t("changes-more", count=len(lines) - MOST_LINES) if len(lines) > MOST_LINES else ""
    return Message(
        text=join([heading, *lines[:MOST_LINES], more]), rows=[[brief.opener("changes-button-all", "asked")]]
    )
