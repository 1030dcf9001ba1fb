"""What the bot sends, as plain data that can wait in the outbox. Only the cogs turn it into Discord's own types."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, TypeVar, cast

from pydantic import AfterValidator, BaseModel, Field, field_serializer, field_validator

MAX_TEXT = 2000
_FENCE = "```"
_HEADING = re.compile(r"#+ .*|\*\*[^*]*\*\*")
_LONGEST_ENTRY = MAX_TEXT // 2 - 10
"""It fits a page even if every character is an emoji."""


def _clipped(limit: int) -> AfterValidator:
    return AfterValidator(lambda text: text if len(text) <= limit else f"{text[: limit - 1]}…")


ActionId = Annotated[str, Field(max_length=100)]


class Button(BaseModel, frozen=True):
    label: Annotated[str, _clipped(80)]
    action: ActionId
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False


class Option(BaseModel, frozen=True):
    label: Annotated[str, _clipped(100)]
    value: Annotated[str, Field(max_length=100)]
    description: Annotated[str, _clipped(100)] | None = None
    selected: bool = False


class Menu(BaseModel, frozen=True):
    placeholder: Annotated[str, _clipped(150)]
    action: ActionId
    options: Annotated[Sequence[Option], Field(min_length=1, max_length=25)]
    fewest: int = 1
    most: int = 1


Row = Annotated[Sequence[Button], Field(min_length=1, max_length=5)] | Menu


def in_rows(buttons: Sequence[Button], width: int = 5) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


class Attachment(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    """What to draw or write, not the result: rendering happens in another process, after the commit."""

    kinds: ClassVar[dict[str, type["Attachment"]]] = {}
    slow: ClassVar[bool] = False
    """Whether it takes so long to draw that other pictures must not queue behind it."""

    filename: str

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        assert Attachment.kinds.setdefault(cls.__name__, cls) is cls, "the outbox knows an attachment by its name"

    def render(self) -> bytes:
        raise TypeError("only a kind of attachment can be rendered")


class TextFile(Attachment, frozen=True):
    content: str

    def render(self) -> bytes:
        return self.content.encode()


class Packed(Attachment, frozen=True):
    """Another attachment, as its JSON. The event loop passes these on, and never spends time on what is inside."""

    kind: type[Attachment]
    content: str

    @classmethod
    def of(cls, attachment: Attachment) -> "Packed":
        if isinstance(attachment, Packed):
            return attachment
        return cls(filename=attachment.filename, kind=type(attachment), content=attachment.model_dump_json())

    def unpacked(self) -> Attachment:
        return self.kind.model_validate_json(self.content)


class Message(BaseModel, frozen=True):
    text: str
    rows: Annotated[Sequence[Row], Field(max_length=5)] = ()
    attachments: Annotated[Sequence[Attachment], Field(max_length=10)] = ()
    pings: Sequence[int] = ()
    """The only users whom a mention in the text notifies."""
    without_files: str = ""
    """What to say instead of `text`, in one message, if the attachments cannot be had."""

    def unattached(self) -> "Message":
        return self.model_copy(update={"text": self.without_files or self.text, "attachments": ()})

    def pages(self) -> list["Message"]:
        """As many messages as the text needs; the last has the buttons and the attachments."""
        *earlier, last = _paginate(self.text)
        return [*(Message(text=text, pings=self.pings) for text in earlier), self.model_copy(update={"text": last})]

    @classmethod
    def from_outbox(cls, stored: str) -> "Message":
        """With its attachments packed."""
        fields = json.loads(stored)
        fields["attachments"] = [
            Packed(filename=json.loads(content)["filename"], kind=Attachment.kinds[kind], content=content)
            for kind, content in fields["attachments"]
        ]
        return cls.model_validate(fields)

    @field_serializer("attachments", when_used="json")
    def _name_kinds(self, attachments: Sequence[Attachment]) -> list[tuple[str, str]]:
        return [(type(attachment).__name__, attachment.model_dump_json()) for attachment in attachments]

    @field_validator("attachments", mode="before")
    @classmethod
    def _revive_kinds(cls, attachments: Sequence[Any]) -> list[Attachment]:
        return [
            item if isinstance(item, Attachment) else Attachment.kinds[item[0]].model_validate_json(item[1])
            for item in attachments
        ]


@dataclass(frozen=True)
class Update:
    """A reply that takes the place of the private message whose button was pressed."""

    message: Message


class Blank(BaseModel, frozen=True):
    """One field of a form."""

    name: str
    label: Annotated[str, _clipped(45)]
    value: Annotated[str, Field(max_length=4000)] = ""
    hint: Annotated[str, _clipped(100)] = ""
    long: bool = False
    required: bool = True
    limit: int = 4000


class Form(BaseModel, frozen=True):
    title: Annotated[str, _clipped(45)]
    action: ActionId
    blanks: Annotated[Sequence[Blank], Field(min_length=1, max_length=5)]


Reply = Message | Sequence[Message] | Update | Form | None
"""What only the caller sees. Anything public goes through the outbox."""


R = TypeVar("R", bound=Reply)


def packed(reply: R) -> R:
    """The same reply, with its attachments packed."""
    if isinstance(reply, Update):
        return cast(R, Update(packed(reply.message)))
    if isinstance(reply, Message):
        files = list(map(Packed.of, reply.attachments))
        return cast(R, reply.model_copy(update={"attachments": files}) if files else reply)
    return cast(R, list(map(packed, reply)) if isinstance(reply, Sequence) else reply)


def fits(text: str) -> bool:
    """In one message."""
    return _length(text) <= MAX_TEXT


def _paginate(text: str) -> list[str]:
    """Break between entries, closing a code block at the foot of a page and opening it again on the next."""
    if fits(text):
        return [text]
    room = MAX_TEXT - len(_FENCE) - 1
    pages, page = [], ""
    for entry in _entries(text):
        if _length(page) + _length(entry) >= room:
            in_block = page.count(_FENCE) % 2 == 1
            pages.append(page + _FENCE if in_block else page)
            page = f"{_FENCE}\n" if in_block else ""
        page += f"{entry}\n"
    return [page.strip("\n") for page in (*pages, page) if page.strip()]


def _entries(text: str) -> list[str]:
    """Lines, but a heading stays with the line under it, and small print with the line that it explains."""
    entries: list[str] = []
    previous = ""
    for line in _lines(text):
        belongs = line.startswith("-# ") or _HEADING.fullmatch(previous)
        if belongs and entries and len(entries[-1]) + len(line) < _LONGEST_ENTRY:
            entries[-1] += f"\n{line}"
        else:
            entries.append(line)
        previous = line
    return entries


def _lines(text: str) -> Iterator[str]:
    """One that is too long is cut between the items of a list if it has any, and else between words."""
    for line in text.split("\n"):
        while len(line) > _LONGEST_ENTRY:
            cuts = (
                line.rfind(gap, 0, _LONGEST_ENTRY) + len(gap) for gap in (", ", " ") if gap in line[:_LONGEST_ENTRY]
            )
            cut = next(cuts, _LONGEST_ENTRY)
            yield line[:cut]
            line = line[cut:]
        yield line


def _length(text: str) -> int:
    """Counting an emoji as two, as the strictest reading of Discord's limit does."""
    return len(text.encode("utf-16-le", "replace")) // 2
