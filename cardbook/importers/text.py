"""Text files in the encodings that people save them in."""

import codecs
import re
from pathlib import Path

from cardbook.errors import CardbookError, Place, Problem
from cardbook.limits import MAX_CONFIG_BYTES
from cardbook.report import refusal

# UTF-32's marks come first: the little-endian one starts as UTF-16's does.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_OLD_ENCODINGS = {
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "mac_roman": "Mac Roman",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp874": "Windows-874 (Thai)",
    "cp932": "Shift JIS",
    "gb18030": "GB 18030",
    "cp950": "Big5",
    "cp949": "Windows-949 (Korean)",
}
# What another encoding's letters turn into when they are read as a Latin one.
_GARBLED = (
    r"[\x80-\x9f\ufffd]|[^\x00-\x7f]{5}|[À-ÖØ-öø-ž]{4}|[a-z][À-ÖØ-ÞŠŒŽŸ]"
    r"|[¤¦¨¯¸ˆ˜ƒ†‡‰‚][a-z]|[a-z][¿¡¹³¾¼¥£¯ˆ˜ƒ†‡‰‹›][a-z]"
)
_TWICE_ENCODED = "Ã[\xa1-\xbfŸ]|â€[™œ“”˜]"
_SAVE_AS_UTF8 = 'Save it again as UTF-8 (in Excel, as "CSV UTF-8").'


def read_text(path: Path, warnings: list[Problem] | None = None) -> str:
    """A file's text, with `\\n` between lines. `warnings` is told when the encoding was a guess."""
    return decode(read_bytes(path, MAX_CONFIG_BYTES), str(path), [] if warnings is None else warnings)


def read_bytes(path: Path, limit: int) -> bytes:
    place = Place(str(path))
    try:
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not an ordinary file"
            raise refusal(f"This is {kind}.", "Name a file.", place, code="not-a-file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        mend = "Check its name, and that no other program has it open."
        raise refusal(
            f"The file cannot be read ({error.strerror}).", mend, place, code="unreadable-file"
        ) from None
    if len(data) > limit:
        cause = f"The file is larger than {limit // 1_000_000} MB, the most that cardbook reads."
        raise refusal(cause, "Keep only what the game needs.", place, code="over-limit")
    return data


def decode(data: bytes, file: str, warnings: list[Problem]) -> str:
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise refusal(
                f"The file is {kind}, not plain text.", _SAVE_AS_UTF8, Place(file), code="unsupported-format"
            )
    encoding = _wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            cause = "The file starts as Unicode text, but is damaged or cut short."
            raise refusal(cause, _SAVE_AS_UTF8, Place(file), code="bad-encoding") from None
        text = _decode_old(data.removeprefix(codecs.BOM_UTF8), file, warnings)
    # Old Windows programs end a file with Ctrl-Z.
    text = re.sub("\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
    if "\0" in text:
        raise _not_text(file)
    if not text.isascii() and (garbled := re.search(_TWICE_ENCODED, text)):
        line, sample = _around(text, garbled.start())
        cause = f'"{sample}" looks garbled by an earlier change of encoding.'
        warnings.append(
            Problem(cause, "Type it again if it is wrong.", Place(file, line), code="garbled-text")
        )
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte of each space, line end and Latin letter.
    head = data.rstrip(b"\0")[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(head) // 50, 3):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_old(data: bytes, file: str, warnings: list[Problem]) -> str:
    if b"\0" in data.rstrip(b"\0"):
        raise _not_text(file)
    # Lines are tried one by one, since a file that two programs have added to can hold two encodings.
    lines = [_western(line) for line in data.splitlines()]
    text, encoding = "\n".join(line for line, _ in lines), "cp1252"
    old = "\n".join(line if guessed else "" for line, guessed in lines)
    if re.search(_GARBLED, old) and (encoding := _likeliest(data, file)) != "cp1252":
        text = old = re.sub("\r\n?", "\n", data.decode(encoding))
    if "\ufffd" in old:
        raise _not_text(file)
    line, sample = _around(old, next((at for at, letter in enumerate(old) if not letter.isascii()), 0))
    cause = f'The file is not UTF-8, so it was read as {_OLD_ENCODINGS[encoding]}: "{sample}".'
    warnings.append(
        Problem(
            cause,
            "If that looks wrong, save the file again as UTF-8.",
            Place(file, line),
            code="guessed-encoding",
        )
    )
    return text


def _western(line: bytes) -> tuple[str, bool]:
    """The line's text, and whether it had to be read as Windows-1252."""
    try:
        return line.decode("utf-8"), False
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace"), True


def _likeliest(data: bytes, file: str) -> str:
    """The Latin encodings differ in too few letters for statistics: take the first that spells sanely."""
    for encoding in ("cp1250", "mac_roman"):
        text = data.decode(encoding, "replace")
        strange = re.search(r"[^\x00-\x7f]{4}|[^\w\s!-~‘’“”„–—…«»€£°¿¡]", text)
        capital_inside = any(pair[0].islower() and pair[1].isupper() for pair in _accented_pairs(text))
        if not strange and not capital_inside and not re.search(_GARBLED, text):
            return encoding
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=list(_OLD_ENCODINGS), preemptive_behaviour=False).best()
    if best is None:
        raise _not_text(file)
    return best.encoding


def _accented_pairs(text: str) -> list[str]:
    return re.findall(r"(?=(\w[^\x00-\x7f]))", text)


def _around(text: str, at: int) -> tuple[int, str]:
    """The line's number, and a few words of it."""
    start = max(text.rfind("\n", 0, at) + 1, at - 20)
    sample = text[start : at + 20].partition("\n")[0]
    return text.count("\n", 0, at) + 1, "".join(filter(str.isprintable, " ".join(sample.split())))


def _not_text(file: str) -> CardbookError:
    cause = "The file is not text, or is in an encoding that cannot be recognised."
    return refusal(cause, _SAVE_AS_UTF8, Place(file), code="bad-encoding")
