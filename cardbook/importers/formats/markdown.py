"""The lists in a Markdown file, or its tables, as they would be shown."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardbook.importers.entries import tidy_lines
from cardbook.importers.formats.text_list import TICK_BOX, text_rows
from cardbook.importers.tables.remarks import warn_left_out
from cardbook.importers.tables.rows import ListFile, Row, Table, filled_rows, too_large
from cardbook.limits import MAX_ROWS

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?=[\w-]+ ?[:=])(?:.*\n){1,200}?(?:\1|\.\.\.) *$", re.MULTILINE
)
_TABLE_RULE = re.compile(r"^ *\|? *:?-{3,}:? *\|[-:| ]*$", re.MULTILINE)
_HIDDEN = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]")


def recognises(text: str, file: ListFile) -> bool:
    return file.ending in (".md", ".markdown") or bool(_FRONT_MATTER.match(text) or _TABLE_RULE.search(text))


def read(text: str, file: ListFile) -> Table | list[Row]:
    from markdown_it import MarkdownIt

    if text.count("\n") > 4 * MAX_ROWS:
        raise too_large(file.name)
    text = _blanked(_HIDDEN, _blanked(_FRONT_MATTER, text, file), file)
    tokens = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).parse(text)
    items, table, headings, paragraphs = _blocks(tokens)
    if items or table:
        # A table has the columns that lists lack, so it wins unless the lists are longer.
        rows, unused = (items, table) if len(items) > len(table) else (table, items)
        warn_left_out(sorted(headings + paragraphs + unused, key=lambda row: row.line), file, "")
        rows = filled_rows(rows, file.name)
        if unused is table:
            return Table(None, rows)
        # Tables under several headings repeat their first row.
        return [rows[0], *(row for row in rows[1:] if row.cells != rows[0].cells)] if rows else []
    warn_left_out(headings, file, "")
    lines = [""] * (text.count("\n") + 1)
    for row in paragraphs:
        parts = row.first.split("\n")
        lines[row.line - 1 : row.line - 1 + len(parts)] = parts
    return text_rows("\n".join(lines), file)


def _blanked(pattern: re.Pattern[str], text: str, file: ListFile) -> str:
    """Without the matches, but with their line ends, so that lines keep their numbers."""
    if first := pattern.search(text):
        what = "The front matter was" if pattern is _FRONT_MATTER else "Comments were"
        file.warn(f"{what} left out.", "", text.count("\n", 0, first.start()) + 1, code="remarks-left-out")
    return pattern.sub(lambda match: "\n" * match[0].count("\n"), text)


def _blocks(tokens: Sequence["Token"]) -> tuple[list[Row], list[Row], list[Row], list[Row]]:
    """The lists' items, the tables' rows, the headings, and all other text."""
    items: list[Row] = []
    table: list[Row] = []
    headings: list[Row] = []
    paragraphs: list[Row] = []
    column = 0
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "tr_open":
            table.append(Row(line, {}, bold=tokens[at - 1].type == "thead_open"))
            column = 0
        elif token.type in ("fence", "code_block") and token.content.strip():
            paragraphs.append(Row(line + (token.type == "fence"), {0: token.content.strip()}))
        elif token.type == "inline":
            opener, in_item = tokens[at - 1].type, at > 1 and tokens[at - 2].type == "list_item_open"
            text = _shown(token, " " if in_item else "\n")
            if opener in ("th_open", "td_open"):
                table[-1].cells.update({column: text} if text else {})
                column += 1
            elif in_item and not tokens[at + 2].type.endswith("list_open"):
                text = TICK_BOX.sub("", text)
                items.append(Row(line, {0: text} if text else {}))
            elif text:
                # An item with a list of its own heads that list.
                (headings if in_item or opener == "heading_open" else paragraphs).append(Row(line, {0: text}))
    return [row for row in items if row.cells], [row for row in table if row.cells], headings, paragraphs


def _shown(inline: "Token", soft_break: str) -> str:
    # To Markdown, 2*3*4 has a 3 in italics.
    stars_are_signs = re.search(r"\w\*+\w", inline.content)
    parts = []
    for part in inline.children or ():
        if part.type.endswith("break"):
            parts.append(soft_break if part.type == "softbreak" else "\n")
        else:
            parts.append(part.markup if stars_are_signs and part.tag in ("em", "strong") else part.content)
    return tidy_lines(re.sub(r"<br ?/?>", "\n", _WIKI_LINK.sub(r"\1", "".join(parts))))
