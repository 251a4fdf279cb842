"""The rows of one sheet of an xlsx or ods workbook."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.parsers.expat import ExpatError

from cardbook.errors import Place
from cardbook.importers.formats.refused import archive_refusal
from cardbook.importers.quiet import quietly
from cardbook.importers.tables.rows import ListFile, Row, Sheet, chosen_rows
from cardbook.report import refusal

MAX_UNPACKED_BYTES = 20_000_000
# What the zip and XML readers and openpyxl raise for damaged files. RuntimeError means a password.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ExpatError, SyntaxError, EOFError, OSError, RuntimeError),
    *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError),
)


def workbook_rows(data: bytes, file: ListFile, language: str) -> list[Row]:
    with _opened(data, file, language) as sheets:
        return chosen_rows(sheets, file)[1]


def sheet_names(data: bytes, file: ListFile, language: str) -> list[str]:
    with _opened(data, file, language) as sheets:
        return [sheet.name for sheet in sheets if not sheet.hidden]


@contextmanager
def _opened(data: bytes, file: ListFile, language: str) -> Iterator[list[Sheet]]:
    """A sheet is read only when its rows are asked for, so damage may show itself inside."""
    try:
        parts = _xml_parts(data, file.name)
        if "content.xml" in parts:
            from cardbook.importers.formats.ods import ods_sheets

            yield ods_sheets(parts["content.xml"], file.name)
            return
        if not any(name.startswith("xl/") for name in parts):
            raise archive_refusal(file, zipfile.ZipFile(BytesIO(data)).namelist())
        from cardbook.importers.formats.xlsx import xlsx_sheets

        # openpyxl warns of every feature that it would lose if it saved the file.
        with quietly():
            yield xlsx_sheets(parts, file.name, language)
    except _DAMAGE:
        cause = "The workbook is damaged, or has a password."
        mend = "Open it in a spreadsheet program and save it again, without a password."
        raise file.refusal(cause, mend, code="damaged-workbook") from None


def _xml_parts(data: bytes, file: str) -> dict[str, bytes]:
    """Pictures and macros are never unpacked, and no part is read past the size that it declares."""
    parts = {}
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = [member for member in archive.infolist() if member.filename.endswith((".xml", ".rels"))]
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            cause = f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB."
            raise refusal(
                cause, "Copy the words that you need into a new file.", Place(file), code="over-limit"
            )
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(member) as part:
                parts[member.filename] = content = part.read(member.file_size)
            # No spreadsheet program declares entities, and a few can stand for gigabytes.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise zipfile.BadZipFile
    return parts
