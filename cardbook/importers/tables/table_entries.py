"""Entries from a table. Whatever had to be guessed is said in a warning."""

import re
from dataclasses import replace

from cardbook.errors import CardbookError, Problem
from cardbook.importers.entries import Entry, listed
from cardbook.importers.tables.columns import column_roles, counts_rows, described, filled_columns, holds_ids
from cardbook.importers.tables.headings import ColumnRole, heading_key, role_of
from cardbook.importers.tables.rows import ListFile, Row, Table, column_letter
from cardbook.report import quoted, refusal

_POINTS = re.compile(r"[-+]?(?:\d{1,9}(?:[.,]0{1,2})?|\d(?:\.\d{1,20})?[Ee]\+?0*[0-8])")
_MOST_PROBLEMS = 20


class TableReader:
    def __init__(self, table: Table, file: ListFile) -> None:
        self._table = table
        self._file = file
        self._source = file.source

    def entries(self) -> list[Entry]:
        self._warn_of_titles()
        if self._source.column == "all":
            return self._every_cell()
        self._drop_total()
        table = self._table
        columns = column_roles(table, self._file)
        self._refuse([(row, each) for row in table.body for each in _unreadable(row, columns, table.header)])
        named = {columns[role] for role in ("label", "image") if role in columns}
        self._warn_of_first_row()
        unused = self._warn_of_unused(columns)
        wordless = [row for row in table.body if not named & row.cells.keys()]
        if wordless and not self._source.column and (table.roles or not unused):
            cause = f"Rows without a word were left out: {len(wordless)}, of which this is the first."
            self._file.warn(cause, "Fill them in, or delete them.", wordless[0].line, code="rows-left-out")
        self._warn_of_dates(set(columns.values()))
        if len(wordless) == len(table.body):
            raise self._file.no_entries()
        return [self._entry(row, columns) for row in table.body if named & row.cells.keys()]

    def _every_cell(self) -> list[Entry]:
        if self._source.clue or self._source.detail:
            cause = "With `column: all`, no column is left for clues or details."
            raise refusal(cause, "Name the column of words.", self._source.place, code="conflicting-keys")
        rows = self._table.body
        self._refuse([(row, each) for row in rows for each in row.unreadable.values()])
        self._warn_of_dates(set(filled_columns(self._table)))
        return [Entry(text, place=self._file.place(row.line)) for row in rows for text in row.cells.values()]

    def _drop_total(self) -> None:
        """A last row such as `Total,,20`, if its number is indeed the sum of the column."""
        *above, last = self._table.body
        if len(above) < 2 or len(last.cells) < 2 or heading_key(last.first) not in ("total", "totals", "sum"):
            return
        for column, text in list(last.cells.items())[1:]:
            if _points(text) != sum(_points(row.cells.get(column, "")) or 0 for row in above):
                return
        cause = f"The row {quoted(last.first)} adds up the others, and was left out."
        self._file.warn(cause, "", last.line, code="rows-left-out")
        self._table = replace(self._table, body=above)

    def _refuse(self, unreadable: list[tuple[Row, tuple[str, str]]]) -> None:
        if problems := [self._bad_cell(row, *each) for row, each in unreadable[:_MOST_PROBLEMS]]:
            raise CardbookError(*problems)

    def _bad_cell(self, row: Row, cause: str, mend: str) -> Problem:
        return Problem(cause, mend, self._file.place(row.line), code="bad-cell")

    def _warn_of_titles(self) -> None:
        table = self._table
        sure_of_titles = table.header and table.sure and all(len(row.cells) == 1 for row in table.titles)
        if table.titles and not sure_of_titles:
            titles = listed([row.first for row in table.titles], 3)
            cause = f"{titles} at the top was taken for a title, and left out."
            mend = (
                f"If it belongs on the cards, give the file as {self._source.written_with(header='false')}."
            )
            self._file.warn(cause, mend, table.titles[0].line, code="title-left-out")

    def _warn_of_first_row(self) -> None:
        table = self._table
        if not table.sure:
            first = table.header or table.body[0]
            taken, other = ("headings", "an entry") if table.header else ("an entry", "headings")
            written = self._source.written_with(header="false" if table.header else "true")
            cause = f"The row with {listed(list(first.cells.values()), 4)} was taken for {taken}."
            mend = f"If it is {other}, give the file as {written}."
            self._file.warn(cause, mend, first.line, code="guessed-headings")

    def _warn_of_unused(self, columns: dict[ColumnRole, int]) -> bool:
        """Says whether any of them might have been words."""
        table = self._table
        unused = [
            column
            for column in filled_columns(table)
            if column not in columns.values() and (holds_ids(table, column) or not counts_rows(table, column))
        ]
        if unused and not self._source.column and "label" in columns:
            others = ", ".join(described(table, column) for column in unused[:6])
            others += f" and {len(unused) - 6} more" if len(unused) > 6 else ""
            cause = f"The words come from column {described(table, columns['label'])}. Not used: {others}."
            written = self._source.written_with(column=column_letter(columns["label"]))
            mend = f"Choose by giving the file as {written}, perhaps with a `clue`, or with `column: all`."
            self._file.warn(cause, mend, (table.header or table.body[0]).line, code="unused-columns")
        return any(role_of(table.headings.get(column, "")) != "other" for column in unused)

    def _warn_of_dates(self, used: set[int]) -> None:
        dated = [(row, row.cells[at]) for row in self._table.body for at in sorted(row.dates & used)]
        if dated:
            cause = (
                f"The spreadsheet holds dates, which will print as {listed([text for _, text in dated], 3)}."
            )
            mend = "If you typed something else, such as 1/2, format the column as text and type it again."
            self._file.warn(cause, mend, dated[0][0].line, code="dates-as-words")

    def _entry(self, row: Row, columns: dict[ColumnRole, int]) -> Entry:
        cells: dict[str, str] = {role: row.cells[at] for role, at in columns.items() if at in row.cells}
        tags = tuple(tag for part in re.split("[,;|\n]", cells.get("tags", "")) if (tag := part.strip()))
        points = _points(cells.get("points", ""))
        unread = None
        if "points" in cells and points is None:
            cause = f"The points are {quoted(cells['points'])}."
            unread = self._bad_cell(row, cause, "Give a whole number of up to 9 digits.")
        label, clue, image, detail = map(cells.get, ("label", "clue", "image", "detail"))
        return Entry(label, clue, image, tags, points, self._file.place(row.line), detail, unread)


def _unreadable(row: Row, columns: dict[ColumnRole, int], header: Row | None) -> list[tuple[str, str]]:
    unreadable = [
        row.unreadable[at] for role, at in columns.items() if at in row.unreadable and role != "points"
    ]
    cells = {role: row.cells[column] for role, column in columns.items() if column in row.cells}
    if header and header.width and max(row.cells) >= header.width:
        cause = f"This row has more cells than headings: {quoted(row.cells[max(row.cells)])} is left over."
        unreadable.append((cause, 'Put quotes round a cell that has the separator in it: "small, furry".'))
    if "clue" in cells and not {"label", "image"} & cells.keys():
        cause = f"The clue {quoted(cells['clue'])} has no answer."
        unreadable.append((cause, "Add the answer, or delete the row."))
    return unreadable


def _points(text: str) -> int | None:
    match = _POINTS.fullmatch(text.replace("−", "-"))
    number = float(match[0].replace(",", ".")) if match else None
    return int(number) if number is not None and number.is_integer() else None
