"""The rules of a single card's grid.

A run of cards is turned to rows × columns × cards, so that each test is a few operations on long vectors.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from heapq import merge

import numpy as np

from cardbook.errors import Problem, counted
from cardbook.model.game import BLANK, FREE, Cells, GameSpec
from cardbook.model.validator.violations import Namer, flagged, runs, shown, violation

# A card's index in its run, and the rest of a sentence about it.
Flaws = Iterator[tuple[int, str]]


def value_problems(spec: GameSpec, cells: Cells, name: Namer) -> Iterator[Problem]:
    """Cells that stand for nothing. The other checks assume that there are none."""
    for start, run in runs(cells):
        for card, row, column in flagged((run < FREE) | (run >= len(spec.items))):
            yield violation(
                f"{name(start + card)} has no item of its game in {_cell(row, column)}.", code="unknown-item"
            )


def grid_problems(spec: GameSpec, cells: Cells, name: Namer) -> Iterator[Problem]:
    bounds = column_bounds(spec)
    for start, run in runs(cells):
        grid = np.ascontiguousarray(run.transpose(1, 2, 0))
        flaws = (
            _free_flaws(spec, grid),
            _row_flaws(spec, grid),
            _column_flaws(spec, grid),
            _range_flaws(spec, grid, bounds),
            _order_flaws(spec, grid),
        )
        for card, flaw in merge(*flaws, key=lambda found: found[0]):
            yield violation(f"{name(start + card)} {flaw}.", code="bad-card")


def unfilled_problems(spec: GameSpec, cells: Cells, name: Namer) -> Iterator[Problem]:
    """For cards that the players fill in, which hold nothing but a free cell."""
    for start, run in runs(cells):
        for card, flaw in _free_flaws(spec, run.transpose(1, 2, 0)):
            yield violation(f"{name(start + card)} {flaw}.", code="bad-card")
        for card, row, column in flagged(run >= 0):
            cause = f"{name(start + card)} has an item in {_cell(row, column)}, which must be empty."
            yield violation(cause, code="bad-card")


def column_bounds(spec: GameSpec) -> list[range]:
    """For each column with a range, the indexes of the items that may stand in it."""
    ids = [item.id for item in spec.items]
    return [range(bisect_left(ids, low), bisect_right(ids, high)) for low, high in spec.shape.column_ranges]


def _cell(row: int, column: int) -> str:
    return f"row {row + 1}, column {column + 1}"


def _free_flaws(spec: GameSpec, grid: Cells) -> Flaws:
    wrong = grid == FREE
    if spec.shape.free:
        wrong[spec.shape.rows // 2, spec.shape.columns // 2] ^= True
    for card, row, column in flagged(wrong.transpose(2, 0, 1)):
        if grid[row, column, card] == FREE:
            yield card, f"has a free cell in {_cell(row, column)}, where none belongs"
        else:
            yield card, "has no free cell in its centre"


def _row_flaws(spec: GameSpec, grid: Cells) -> Flaws:
    due = spec.shape.filled_per_row
    filled = (grid != BLANK).view(np.uint8).sum(axis=1, dtype=np.uint8)
    for card, row in flagged((filled != due).T):
        found = counted(int(filled[row, card]), "filled cell")
        yield card, f"has {found} in row {row + 1}, but a row must have {due}"


def _column_flaws(spec: GameSpec, grid: Cells) -> Flaws:
    fewest, most = spec.shape.filled_per_column
    due = str(most) if fewest == most else f"{fewest} to {most}"
    filled = (grid != BLANK).view(np.uint8).sum(axis=0, dtype=np.uint8)
    for card, column in flagged(((filled < fewest) | (filled > most)).T):
        found = counted(int(filled[column, card]), "filled cell")
        yield card, f"has {found} in column {column + 1}, but a column must have {due}"


def _range_flaws(spec: GameSpec, grid: Cells, bounds: list[range]) -> Flaws:
    if not bounds:
        return
    starts = np.array([[bound.start] for bound in bounds], dtype=np.int16)
    stops = np.array([[bound.stop] for bound in bounds], dtype=np.int16)
    outside = (grid >= 0) & ((grid < starts) | (grid >= stops))
    for card, row, column in flagged(outside.transpose(2, 0, 1)):
        low, high = spec.shape.column_ranges[column]
        item = shown(spec, grid[row, column, card])
        yield card, f"has {item} in column {column + 1}, whose range is {low} to {high}"


def _order_flaws(spec: GameSpec, grid: Cells) -> Flaws:
    if not spec.shape.sorted:
        return
    highest = grid[0]
    descends = np.zeros(highest.shape, dtype=np.bool_)
    for row in grid[1:]:
        descends |= (row >= 0) & (row < highest)
        highest = np.maximum(highest, row)
    for card, column in flagged(descends.T):
        items = ", ".join(shown(spec, cell) for cell in grid[:, column, card] if cell >= 0)
        yield card, f"has {items} down column {column + 1}, but a column must be in ascending order"
