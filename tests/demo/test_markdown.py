from datetime import UTC, datetime

import pytest

from demo.markdown import as_html
from demo.stand_in.chat import Chat
from demo.stand_in.records import Member
from presentation.text import escape
from tests.demo.visitor import text_of


def rendered(text):
    chat = Chat(lambda: datetime.now(UTC))
    chat.members[7] = Member(7, "<b>Ana")
    return as_html(text, chat).replace("\n", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**a** *b* ~~c~~ `<@7>`", "<p><strong>a</strong> <em>b</em> <s>c</s> <code>&lt;@7&gt;</code></p>"),
        ("a\nb\n\nc", '<p>a</p><p>b</p><p class="apart">c</p>'),
        ("-# small", '<p class="small">small</p>'),
        ("- a\nafter", "<ul><li>a</li></ul><p>after</p>"),
        ("> a\nafter", "<blockquote><p>a</p></blockquote><p>after</p>"),
        ("a\n---", "<p>a</p><p>---</p>"),
        ("#12 Diana", "<p>#12 Diana</p>"),
        ("```\n1  <Ana>\n```", "<pre><code>1  &lt;Ana&gt;</code></pre>"),
        ("<@7> <@8>", '<p><span class="mention">@&lt;b&gt;Ana</span> &lt;@8&gt;</p>'),
        ("<t:60:R>", '<p><time datetime="1970-01-01T00:01:00+00:00" data-style="R"></time></p>'),
        ("<t:99999999999999999999>", "<p>&lt;t:99999999999999999999&gt;</p>"),
    ],
)
def test_markdown_is_read_as_discord_reads_it(text, expected):
    assert rendered(text) == expected


@pytest.mark.parametrize(
    "text", ["<script>x</script>", "<img src=x onerror=x>", "![a](http://b/c.png)", "[a](javascript:b)", "&lt;"]
)
def test_what_people_write_makes_no_element_of_its_own(text):
    assert rendered(text).count("<") == 2
    assert text_of({"html": rendered(text)}) == text


@pytest.mark.parametrize("name", ["**Ana**", "# Ana", "> Ana", "`Ana`", "<@7>", "_Ana_"])
def test_a_name_that_the_bot_has_escaped_is_shown_as_it_is(name):
    assert text_of({"html": rendered(escape(name))}).replace("\u200b", "") == name
