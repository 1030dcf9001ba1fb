"""A message's text as HTML. CommonMark, less what Discord lacks, plus its small print, mentions and timestamps."""

import re
from datetime import UTC, datetime
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline

from demo.stand_in.chat import Chat

_TAG = re.compile(r"<(@|#|t:)(\d{1,20})(?::([tTdDfFR]))?>")
_LAST_SECOND = int(datetime(9999, 1, 1, tzinfo=UTC).timestamp())


def as_html(text: str, chat: Chat) -> str:
    return str(_MARKDOWN.render(text, {"chat": chat}))


def _tag(state: StateInline, silent: bool) -> bool:
    match = _TAG.match(state.src, state.pos)
    html = match and _tag_as_html(state.env["chat"], match[1], int(match[2]), match[3] or "f")
    if not (match and html):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = html
    state.pos = match.end()
    return True


def _tag_as_html(chat: Chat, kind: str, number: int, style: str) -> str | None:
    """The page words a time for its reader's zone."""
    if kind == "@" and number in chat.members:
        return f'<span class="mention">@{escape(chat.members[number].name)}</span>'
    if kind == "#" and number in chat.channels:
        return f'<a class="mention" href="#" data-channel="{number}">#{escape(chat.channels[number].name)}</a>'
    if kind == "t:" and number < _LAST_SECOND:
        return f'<time datetime="{datetime.fromtimestamp(number, UTC).isoformat()}" data-style="{style}"></time>'
    return None


def _line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Each line is a paragraph: on Discord none runs on from the list or the quotation above it."""
    if silent:
        return True
    paragraph(state, start, start + 1, silent)
    opening, words = state.tokens[-3:-1]
    if words.content.startswith("-# "):
        words.content = words.content.removeprefix("-# ")
        opening.attrJoin("class", "small")
    if start and state.isEmpty(start - 1):
        opening.attrJoin("class", "apart")
    return True


_MARKDOWN = MarkdownIt("zero").enable(
    ["fence", "blockquote", "list", "heading", "escape", "backticks", "emphasis", "strikethrough"]
)
_MARKDOWN.inline.ruler.push("tag", _tag)
_MARKDOWN.block.ruler.before("paragraph", "line", _line, {"alt": ["paragraph", "blockquote"]})
