"""A user's font file, checked and named for the pack's folder."""

import hashlib
from pathlib import Path

from cardbook.errors import Place
from cardbook.importers.paths import existing_path
from cardbook.importers.text import read_bytes
from cardbook.limits import MAX_FONT_BYTES
from cardbook.report import quoted, refusal

_ENDINGS = {b"\0\1\0\0": "ttf", b"true": "ttf", b"OTTO": "otf", b"ttcf": "ttc"}
_MEND = "Give a TrueType or OpenType file: .ttf, .otf or .ttc."


def read_font(typed: str, folder: Path, place: Place) -> tuple[str, bytes]:
    """The font's name among the pack's files, and its bytes."""
    name = quoted(typed)
    data = read_bytes(existing_path(typed, folder, place, "font file"), MAX_FONT_BYTES)
    if data[:4] in (b"wOFF", b"wOF2"):
        raise refusal(f"{name} is a web font (WOFF), which cannot be printed.", _MEND, place, code="bad-font")
    if data[:4] not in _ENDINGS:
        raise refusal(f"{name} is not a font.", _MEND, place, code="bad-font")
    if not _is_whole(data):
        cause = f"The font {name} is damaged, or has no outlines."
        raise refusal(cause, "Copy it again, or use another.", place, code="bad-font")
    return f"fonts/{hashlib.sha256(data).hexdigest()[:16]}.{_ENDINGS[data[:4]]}", data


def _is_whole(data: bytes) -> bool:
    import uharfbuzz

    # HarfBuzz reads a table that is cut short as an empty one, so the directory is checked here.
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    tables = int.from_bytes(data[start + 4 : start + 6])
    records = [data[at : at + 16] for at in range(start + 12, start + 12 + 16 * tables, 16)]
    if any(int.from_bytes(one[8:12]) + int.from_bytes(one[12:]) > len(data) for one in records):
        return False
    has_outlines = any(one[:4] in (b"glyf", b"CFF ", b"CFF2") for one in records)
    return has_outlines and len(uharfbuzz.Face(data).unicodes) > 0
