"""The sheets of an Excel workbook, with each cell as Excel shows it."""

import zipfile
from collections.abc import Iterator
from datetime import date
from functools import partial
from io import BytesIO
from itertools import repeat
from typing import Any
from xml.etree.ElementTree import fromstring, tostring

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from cardbook.importers.entries import tidy_lines
from cardbook.importers.formats.cell_formats import shown
from cardbook.importers.formats.superscripts import lowered, raised
from cardbook.importers.tables.rows import Row, Sheet, column_letter, formula_error, too_large

# Counts the empty cells and rows that lie before filled or formatted ones.
_MAX_VISITS = 5_000_000
# "Strict Open XML" differs from the usual kind in its namespaces.
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/relationships": (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}


def xlsx_sheets(parts: dict[str, bytes], file: str, language: str) -> list[Sheet]:
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            archive.writestr(name, _with_superscripts(content) if b"vertAlign" in content else content)
    values = load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    calculates = any(b"</f>" in content or b":f>" in content for content in parts.values())
    formulas = load_workbook(packed, read_only=True, keep_links=False) if calculates else None
    return [
        Sheet(
            sheet.title,
            sheet.sheet_state != "visible",
            partial(_rows, sheet, formulas[sheet.title] if formulas else None, file, language),
        )
        for sheet in values.worksheets
    ]


def _with_superscripts(part: bytes) -> bytes:
    """openpyxl joins a cell's runs of text, and loses which of them were raised or lowered."""
    root = fromstring(part)
    for run in root.iterfind(".//{*}r"):
        align, text = run.find("{*}rPr/{*}vertAlign"), run.find("{*}t")
        if align is not None and text is not None and align.get("val") in ("superscript", "subscript"):
            text.text = (raised if align.get("val") == "superscript" else lowered)(text.text or "")
    written: bytes = tostring(root)
    return written


def _rows(sheet: Any, formulas: Any, file: str, language: str) -> Iterator[Row]:
    visits = 0
    sources = _cells(formulas) if formulas else repeat(())
    for line, (cells, written) in enumerate(zip(_cells(sheet), sources, strict=False), 1):
        visits += 1 + len(cells)
        if visits > _MAX_VISITS:
            raise too_large(file)
        if cells:
            yield _row(line, cells, written, language)


def _cells(sheet: Any) -> Any:
    # Some programs declare a wrong size, and openpyxl would cut the sheet to it.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _row(line: int, cells: tuple[Any, ...], written: tuple[Any, ...], language: str) -> Row:
    texts: dict[int, str] = {}
    unreadable = {}
    for column, cell in enumerate(cells):
        value = cell.value
        if value is None:
            # A formula whose result is empty text has the type "str".
            if written and written[column].data_type == "f" and cell.data_type == "n":
                texts[column] = "="
                unreadable[column] = (
                    f"Cell {column_letter(column)}{line} has a formula that was never calculated.",
                    "Open the workbook in a spreadsheet program, and save it again.",
                )
        elif text := tidy_lines(
            unescape(value) if isinstance(value, str) else shown(value, cell.number_format, language)
        ):
            texts[column] = text
            if cell.data_type == "e":
                unreadable[column] = formula_error(column, line, text)
    dates = frozenset(column for column in texts if isinstance(cells[column].value, date))
    return Row(
        line, texts, bold=all(_is_bold(cells[column]) for column in texts), unreadable=unreadable, dates=dates
    )


def _is_bold(cell: Any) -> bool:
    try:
        return bool(cell.font.b)
    except IndexError:
        # A workbook that a program wrote may list no fonts.
        return False
