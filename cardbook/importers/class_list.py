"""The players' names, and perhaps their ages, from a list or table in any format."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardbook.errors import CardbookError
from cardbook.importers.entries import UNPRINTABLE, Pupil, listed, tidy
from cardbook.importers.formats.choosing import read_table
from cardbook.importers.tables.columns import counts_rows, filled_columns, holds_ids, named_column
from cardbook.importers.tables.headings import heading_key
from cardbook.importers.tables.remarks import warn_left_out, without_headings
from cardbook.importers.tables.rows import MOST_TITLES, ListFile, Row, Table, column_letter
from cardbook.report import quoted

_HEADINGS = {
    "first": "firstname first forename forenames givenname preferredname christianname"
    " prénom vorname voornaam imię primeironome",
    "last": "lastname last surname familyname apellido apellidos nomdefamille nachname familienname"
    " cognome apelido sobrenome achternaam nazwisko",
    "name": "name names fullname displayname player players pupil pupils student students child children"
    " guest guests participant attendee nombre nom nome naam alumno élève schüler leerling uczeń",
    "age": "age ages ageyears years edad âge alter età idade leeftijd wiek",
}
_PARTS = {heading: part for part, headings in _HEADINGS.items() for heading in headings.split()}
_WHOSE = re.compile("^(?:legal|preferred|pupil|student|child|player|guest)(?:['’]?s)?(?=.)")
# Schools write four years and six months as 4;6.
_AGE = re.compile(
    r"(\d{1,3})(?:[.,;]\d+| ?½| 1/2)?"
    r"(?: ?(?:y|yrs?|years?|años|ans?|anos|anni|jahre|jaar|lata?)\b.*|y ?\d+m)?",
    re.IGNORECASE,
)
_MONTHS = re.compile(r"(\d{1,2}) ?(?:months?|mths?|mos?)\b.*", re.IGNORECASE)
_NAME_AND_AGE = re.compile(r"(.*\w\.?)(?: ?[,;] ?(\d{1,3})| \((\d{1,2})\))")
_TOTAL = re.compile(r"(?:totals?|average|count)\b", re.IGNORECASE)
_OLDEST = 120


def read_class_list(file: ListFile, language: str) -> list[Pupil]:
    return read_register(file, language).pupils


class Register(NamedTuple):
    """A class list, and how it was read."""

    pupils: list[Pupil]
    table: Table
    columns: dict[str, int]
    """By part: `first`, `last`, `name` or `age`. Empty where every cell is a name."""


def read_register(file: ListFile, language: str) -> Register:
    table = _under_headings(file, language) or read_table(file, language)
    if len(table.body) == 1 and table.body[0].first.count(",") > 1 and not file.source.column:
        # To the reader of word lists, three names on one line are a phrase.
        _drop_guesses(file)
        return read_register(replace(file, source=replace(file.source, column="all")), language)
    if not table.body:
        raise file.no_entries()
    columns = _headed_columns(table.header) if table.header else {}
    if file.source.column and file.source.column != "all":
        chosen = named_column(file.source.column, table, file)
        columns = {"name": chosen} | ({"age": columns["age"]} if "age" in columns else {})
    if file.source.column == "all":
        pupils = [
            _pupil(Row(row.line, {0: text}), {"name": 0}, file)
            for row in table.body
            for text in row.cells.values()
        ]
        return Register(pupils, table, {})
    if not columns.keys() - {"age"}:
        table = _with_ages_parted(table)
        columns = _guessed_columns(table, file)
    elif table.header and not any(len(row.cells) > 1 for row in (table.header, *table.body)):
        warn_left_out([table.header], file)
    warn_left_out(table.titles, file, at_top=True)
    names = {column for part, column in columns.items() if part != "age"}
    if table.body and len(table.body[-1].cells) > 1 and _TOTAL.match(table.body[-1].first):
        warn_left_out(table.body[-1:], file, "")
        table = replace(table, body=table.body[:-1])
    warn_left_out([row for row in table.body if not names & row.cells.keys()], file, "Give each row a name.")
    if pupils := [_pupil(row, columns, file) for row in table.body if names & row.cells.keys()]:
        return Register(pupils, table, columns)
    raise file.no_entries()


def _under_headings(file: ListFile, language: str) -> Table | None:
    """A register's headings are not a word list's, so they are looked for among the bare rows."""
    if file.source.header is False or file.source.column == "all":
        return None
    bare = replace(file, source=replace(file.source, column="all", header=None), warnings=[])
    with suppress(CardbookError):
        table = read_table(bare, language)
        rows = [table.header, *table.body] if table.header else table.body
        for at, row in enumerate(rows[: MOST_TITLES + 1]):
            # Further down, a lone "Child" is someone's name.
            if _headed_columns(row).keys() - {"age"} and (at < 3 or len(row.cells) > 1):
                file.warnings.extend(bare.warnings)
                body = without_headings([each for each in rows[at + 1 :] if each.cells != row.cells], file)
                return Table(row, body, titles=rows[:at])
    return None


def _headed_columns(header: Row) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, text in header.cells.items():
        key = re.sub("[()]", "", heading_key(text))
        if part := _PARTS.get(key) or _PARTS.get(_WHOSE.sub("", key)):
            columns.setdefault(part, column)
    if "name" in columns and "first" in columns:
        # Beside "Prénom" or "Vorname", "Nom" or "Name" is the last name.
        columns.setdefault("last", columns.pop("name"))
    return columns


def _with_ages_parted(table: Table) -> Table:
    """A text file's lines were kept whole: "Ann, 5" or "Ann (5)"."""
    rows = []
    for row in table.body:
        match = _NAME_AND_AGE.fullmatch(row.first) if len(row.cells) == 1 and len(row.first) < 200 else None
        rows.append(Row(row.line, {0: match[1], 1: match[2] or match[3]}) if match else row)
    return replace(table, body=rows)


def _guessed_columns(table: Table, file: ListFile) -> dict[str, int]:
    filled = [at for at in filled_columns(table) if not counts_rows(table, at) and not holds_ids(table, at)]
    ages = [at for at in filled if all(_age(text) is not None for text in _cells(table, at))]
    names = [at for at in filled if not any(re.search(r"[\d@]", text) for text in _cells(table, at))]
    names = names or [at for at in filled if at not in ages][:1] or filled_columns(table)[:1]
    # A second column of last names has few repeats, unlike one of classes.
    second = [
        at for at in names[1:2] if 2 * len(set(_cells(table, at))) > len(table.body) and not table.header
    ]
    columns = dict(zip(("first", "last"), (names[0], *second), strict=False))
    if ages and ages[0] != names[0] and not table.header:
        columns["age"] = ages[0]
    if len(filled_columns(table)) > 1 or table.header:
        parts = {"first": "names", "last": "last names", "age": "ages"}
        taken = ", ".join(f"{parts[part]} from column {column_letter(at)}" for part, at in columns.items())
        under = f", under {listed(list(table.header.cells.values()), 4)}" if table.header else ""
        _drop_guesses(file)
        mend = 'To be sure, head the columns "First name", "Last name" and "Age".'
        file.warn(f"The list was read as {taken}{under}.", mend, table.body[0].line, code="guessed-headings")
    return columns


def _drop_guesses(file: ListFile) -> None:
    """Takes back what was said of the file as a word list."""
    guesses = ("lines-taken-whole", "guessed-clues")
    file.warnings[:] = [
        one
        for one in file.warnings
        if not (one.code in guesses and one.place and one.place.file == file.name)
    ]


def _cells(table: Table, column: int) -> Sequence[str]:
    return [row.cells[column] for row in table.body if column in row.cells]


def _age(text: str) -> int | None:
    if months := _MONTHS.fullmatch(text):
        return int(months[1]) // 12
    match = _AGE.fullmatch(text)
    return int(match[1]) if match and int(match[1]) <= _OLDEST else None


def _pupil(row: Row, columns: dict[str, int], file: ListFile) -> Pupil:
    cells = {part: row.cells.get(column, "") for part, column in columns.items()}
    for column in row.unreadable.keys() & columns.values():
        raise file.refusal(*row.unreadable[column], row.line, code="bad-cell")
    name = tidy(" ".join(cells.get(part, "") for part in ("first", "name", "last")))
    if re.search(UNPRINTABLE, name):
        cause = f"{quoted(name)} has a character that cannot be printed."
        raise file.refusal(cause, "Type it again.", row.line, code="control-character")
    age = _age(cells.get("age", ""))
    if cells.get("age") and age is None:
        cause = f"The age of {quoted(name)} is {quoted(cells['age'])}, and was left out."
        file.warn(cause, "Give it in whole years.", row.line, code="bad-cell")
    return Pupil(name, age, file.place(row.line))
