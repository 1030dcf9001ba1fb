"""What every picture shares: the typeface and the file format."""

import io
import unicodedata
import zlib
from functools import lru_cache

import font_source_sans_pro
from anyascii import anyascii
from PIL import Image, ImageFont

from rules.reading import printable


@lru_cache(maxsize=128)
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no á, ñ or ç."""
    name = "SourceSansProBold" if bold else "SourceSansPro"
    return ImageFont.truetype(font_source_sans_pro.font_files_ttf[name], size)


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
    """A palette PNG: several times quicker to encode and to send than full colour."""
    if image.mode != "P":
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    file = io.BytesIO()
    image.save(file, "PNG", compress_type=zlib.Z_RLE)
    return file.getvalue()
