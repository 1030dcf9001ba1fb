"""What every picture shares: the typeface and the file format."""

import struct
import unicodedata
from functools import lru_cache

import font_source_sans_pro
from anyascii import anyascii
from isal import isal_zlib
from PIL import Image, ImageFont

from rules.reading import printable

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PALETTE_COLOUR = 3


@lru_cache(maxsize=128)
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no á, ñ or ç."""
    name = "SourceSansProBold" if bold else "SourceSansPro"
    return ImageFont.truetype(font_source_sans_pro.font_files_ttf[name], size)


@lru_cache(maxsize=1024)
def legible(text: str) -> str:
    """A user's words in what the typeface can draw: other scripts in Latin letters, and emoji left out.

    Emoji with no letter beside them are given by their names, so that no label is blank.
    """
    words = unicodedata.normalize("NFC", printable(text))
    has_letters = any(map(str.isalpha, words))
    return " ".join("".join(_drawable(letter, names_emoji=not has_letters) for letter in words).split())


def _drawable(letter: str, *, names_emoji: bool) -> str:
    if letter.isspace() or _has_glyph(letter):
        return letter
    if unicodedata.category(letter) in ("Cf", "Sk"):  # invisible, or an emoji's skin tone
        return ""
    spelt = anyascii(letter)
    if spelt.startswith(":"):
        return f" {spelt.strip(':').replace('_', ' ')} " if names_emoji else " "
    return spelt


@lru_cache(maxsize=1024)
def _has_glyph(letter: str) -> bool:
    is_invisible = unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
    return not is_invisible and bytes(font(16).getmask(letter)) != bytes(font(16).getmask("\uffff"))


def png(image: Image.Image) -> bytes:
    """A palette PNG, put together here because ISA-L compresses it several times faster than Pillow's writer can."""
    if image.mode != "P":
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    rows = image.crop((-1, 0, *image.size)).tobytes()  # each starts with a 0, which says that it is not filtered
    chunks = (
        (b"IHDR", struct.pack("!IIBBBBB", *image.size, 8, _PALETTE_COLOUR, 0, 0, 0)),
        (b"PLTE", bytes(image.getpalette() or ())),
        (b"IDAT", isal_zlib.compress(rows)),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(
        struct.pack("!I", len(data)) + kind + data + struct.pack("!I", isal_zlib.crc32(kind + data))
        for kind, data in chunks
    )
