"""Rows of text in columns. Unlike a rich table, nothing is ever cut short to fit."""

import re
from collections.abc import Container, Sequence

_STYLE = re.compile(r"\x1b\[[0-9;]*m")


def aligned(rows: Sequence[Sequence[str]], *, right: Container[int] = (), indent: str = "") -> list[str]:
    """A line for each row of `styled` cells. The columns numbered in `right` line up on the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - _width(cell))
            cells.append(padding + cell if column in right else cell + padding)
        lines.append((indent + "  ".join(cells)).rstrip())
    return lines


def _width(cell: str) -> int:
    text = _STYLE.sub("", cell)
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
