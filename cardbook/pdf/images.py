"""Pictures as PDF images: each once, at the resolution of its largest use."""

import io
import math
import zlib
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from cardbook.art import emoji
from cardbook.model.items import EMOJI_PREFIX
from cardbook.pdf.objects import PdfFile, packed_stream

_JPEG_QUALITY = 85
# Drawing an emoji is slow, so it comes in few sizes, which a pack's PDFs share.
_EMOJI_SIDES = (96, 192, 384, 768, 1_280)


class Encoded(NamedTuple):
    entries: str
    content: bytes
    opacity: "Encoded | None" = None

    def body(self, file: PdfFile) -> bytes:
        mask = f"/SMask {file.add(self.opacity.body(file)).ref}" if self.opacity else ""
        return packed_stream(self.content, f"/Subtype/Image/BitsPerComponent 8{self.entries}{mask}")


def pixels_for(source: str, points: float, dots_per_inch: float) -> int:
    pixels = math.ceil(points / 72 * dots_per_inch) + 1
    if source.startswith(EMOJI_PREFIX):
        return next((side for side in _EMOJI_SIDES if side >= pixels), _EMOJI_SIDES[-1])
    return pixels


@lru_cache(maxsize=256)
def encoded(source: str, stored: bytes | None, pixels: int, grey: bool) -> Encoded:
    """The picture with at most `pixels` along its longer side."""
    if stored is None:
        import resvg_py

        svg = emoji.svg(source.removeprefix(EMOJI_PREFIX))
        stored = bytes(
            resvg_py.svg_to_bytes(svg_string=svg, width=pixels, height=pixels, skip_system_fonts=True)
        )
    with Image.open(io.BytesIO(stored)) as image:
        if image.format == "JPEG":
            return _photo(image, stored, pixels, grey)
        drawing = image.convert("RGBA")
    drawing.thumbnail((pixels, pixels), Image.Resampling.LANCZOS)
    alpha = drawing.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return _lossless(drawing.convert("L" if grey else "RGB"))
    # Readers blend the hidden colour into the edges as they scale: white leaves no dark fringe.
    drawing.paste((255, 255, 255, 0), mask=alpha.point([255] + [0] * 255))
    return _lossless(drawing.convert("L" if grey else "RGB"))._replace(opacity=_lossless(alpha))


def _photo(image: Image.Image, stored: bytes, pixels: int, grey: bool) -> Encoded:
    if max(image.size) > pixels or (grey and image.mode != "L"):
        image.thumbnail((pixels, pixels), Image.Resampling.BICUBIC, reducing_gap=1.0)
        image = image.convert("L") if grey else image
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=_JPEG_QUALITY, optimize=True)
        stored = buffer.getvalue()
    return Encoded(f"{_described(image)}/Filter/DCTDecode", stored)


def _lossless(image: Image.Image) -> Encoded:
    return Encoded(f"{_described(image)}/Filter/FlateDecode", zlib.compress(image.tobytes(), 5))


def _described(image: Image.Image) -> str:
    space = {"L": "Gray", "RGB": "RGB", "CMYK": "CMYK"}[image.mode]
    return f"/Width {image.width}/Height {image.height}/ColorSpace/Device{space}"
