"""What every picture shares: the typeface and the file format."""

import io
from functools import lru_cache

import font_source_sans_pro
from PIL import Image, ImageFont


@lru_cache(maxsize=128)
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no á, ñ or ç."""
    name = "SourceSansProBold" if bold else "SourceSansPro"
    return ImageFont.truetype(font_source_sans_pro.font_files_ttf[name], size)


def png(image: Image.Image) -> bytes:
    """A palette PNG: several times quicker to encode and to send than full colour."""
    if image.mode != "P":
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
