"""What each column of a table is for."""

import re

from cardbook.errors import Place, did_you_mean
from cardbook.importers.entries import tidy
from cardbook.importers.tables.headings import ColumnRole, heading_key, role_of
from cardbook.importers.tables.rows import ListFile, Table, column_letter
from cardbook.report import quoted, refusal

# Links and URIs, or codes without spaces that have a digit: 4aB9xQ2m, W-0001, 100234.
_ID = re.compile(r"[a-z]+:\S{6,}|(?=\S*\d)[\w!#$%&*+?@^~-]{5,}|[A-Za-z]{1,3}[-_]?\d{2,}")
_ID_HEADING = re.compile(r"(?i:(?:^|[ _-])(?:id|uuid|guid|uri|url))$|[a-z]I[dD]$")


def column_roles(table: Table, file: ListFile) -> dict[ColumnRole, int]:
    """The config comes first, then the file's format, then the headings."""
    source = file.source
    asked: dict[ColumnRole, str | None] = {
        "label": source.column,
        "clue": source.clue,
        "detail": source.detail,
    }
    columns = {role: named_column(name, table, file) for role, name in asked.items() if name}
    if len(set(columns.values())) < len(columns):
        cause = "Two of `column`, `clue` and `detail` name the same column."
        mend = "Cards show `column`, with `detail` below it; the caller reads `clue`."
        raise refusal(cause, mend, source.place, code="conflicting-keys")
    filled = filled_columns(table)
    headed = [(role_of(heading), column) for column, heading in table.headings.items()]
    for role, column in (*table.roles.items(), *headed):
        if role and role != "other" and column in filled and column not in columns.values():
            columns.setdefault(role, column)
    if "label" in columns:
        return columns
    free = [column for column in filled if column not in columns.values()]
    if words := [column for column in free if not counts_rows(table, column)]:
        plain = [at for at in words if not holds_ids(table, at) and _has_words(table, at)]
        if plain or "image" not in columns or not holds_ids(table, words[0]):
            columns["label"] = plain[0] if plain and holds_ids(table, words[0]) else words[0]
    elif free and "image" not in columns:
        columns["label"] = free[0]
    elif "image" not in columns:
        cause = "The file has no column left for the words that go on the cards."
        raise refusal(cause, "Add one, or choose one with `column`.", Place(file.name), code="unknown-column")
    return columns


def named_column(name: str, table: Table, file: ListFile) -> int:
    name, headings, filled = tidy(name), table.headings, filled_columns(table)
    found = [column for column, text in headings.items() if heading_key(text) == heading_key(name)]
    choices = [headings.get(column, column_letter(column)) for column in filled]
    if len(found) > 1:
        cause = f"{len(found)} columns of {file.name} are headed {quoted(name)}."
        mend = f"Give a letter instead: {' or '.join(map(column_letter, found))}."
    elif found := found + [at for at in filled if name.upper() in (column_letter(at), str(at + 1))]:
        if found[0] in filled:
            return found[0]
        cause, mend = f"The column {quoted(name)} of {file.name} is empty.", did_you_mean("", choices)
    else:
        cause = f"{file.name} has no column {quoted(name)}."
        mend = did_you_mean(name, choices if headings else [*table.body[0].cells.values(), *choices])
    raise refusal(cause, mend, file.source.place, code="unknown-column")


def filled_columns(table: Table) -> list[int]:
    return sorted({column for row in table.body for column in row.cells})


def counts_rows(table: Table, column: int) -> bool:
    """Whether the column only numbers the rows: 1, 2, 3, or from 0 as pandas does."""
    start = 0 if table.body[0].cells.get(column) == "0" else 1
    return all(row.cells.get(column, "").rstrip(".)") == str(n) for n, row in enumerate(table.body, start))


def holds_ids(table: Table, column: int) -> bool:
    if _ID_HEADING.search(table.headings.get(column, "")):
        return True
    cells = [row.cells.get(column, "") for row in table.body]
    # Sums such as 10+12 have no letter, and codes are alike in length.
    alike = max(map(len, cells)) - min(map(len, cells)) <= 1 or ":" in cells[0]
    is_id = (_ID.fullmatch(text) and re.search(r"[A-Za-z]|^\d+$", text) for text in cells)
    return len(set(cells)) == len(cells) > 2 and alike and all(is_id)


def _has_words(table: Table, column: int) -> bool:
    return any(letter.isalpha() for row in table.body for letter in row.cells.get(column, ""))


def described(table: Table, column: int) -> str:
    samples = (row.cells[column] for row in table.body if column in row.cells)
    return f"{column_letter(column)} ({quoted(table.headings.get(column) or next(samples))})"
