"""What any finished text must be like."""

import io
import re

from PIL import Image

from presentation.messages import Message
from presentation.text import Markup, Text, escape
from tests.campaign.words.specimens import HOSTILE
from tests.limits import MAX_FILE

EN, ES = Text("en"), Text("es")

_LEFT_OVER = re.compile(r"[{}_]|\b(None|True|False|Decimal|Fraction)\b|\w=|\(\)|  |: *$| [.,]|,,|\.\.", re.MULTILINE)


def check_reads_well(text):
    """A name appears only as it is when made safe, and nothing of the code shows through."""
    assert isinstance(text, Markup)
    ours = text.replace(escape(HOSTILE), "Name")
    assert not re.search(r"everyone \\?\*|@|\\|`|https", ours), text
    assert not _LEFT_OVER.search(ours), text
    assert all(line.count("**") % 2 == 0 for line in ours.split("\n")), text


def check_fits(text):
    pages = [page.text for page in Message(text=text).pages()]
    assert all(len(page.encode("utf-16-le")) // 2 <= 2000 for page in pages)
    assert "".join("".join(pages).split()) == "".join(text.split()), "paging lost some words"
    return pages


def opened(attachment):
    """As it is after waiting in the outbox."""
    saved = Message(text="", attachments=[attachment]).model_dump_json()
    data = Message.model_validate_json(saved).attachments[0].render()
    assert len(data) < MAX_FILE
    return Image.open(io.BytesIO(data))
