"""Slow, plain answers for small cases, and a test of fit."""

from collections import Counter
from itertools import combinations, permutations, product
from math import sqrt

from cardbook.model.game import BLANK, FREE
from cardbook.model.rules import fits


def every_card(spec):
    """Each valid card as a flat tuple of cells."""
    shape, found = spec.shape, []
    for rows in product(combinations(range(shape.columns), shape.filled_per_row), repeat=shape.rows):
        filled = [row * shape.columns + column for row, columns in enumerate(rows) for column in columns]
        counts = [sum(column in columns for columns in rows) for column in range(shape.columns)]
        fewest, most = shape.filled_per_column
        if min(counts) < fewest or max(counts) > most or (shape.free and shape.free_cell not in filled):
            continue
        cells = [
            [cell for cell in filled if cell % shape.columns == column and cell != shape.free_cell]
            for column in range(shape.columns)
        ]
        for picks in _fillings(spec, cells, frozenset()):
            if all(fits(rule, [spec.items[item] for item in picks.values()]) for rule in spec.rules):
                free = {shape.free_cell: FREE}
                found.append(tuple((picks | free).get(cell, BLANK) for cell in range(shape.cell_count)))
    return found


def _fillings(spec, cells, used, column=0):
    if column == len(cells):
        yield {}
        return
    pool = [
        at
        for at, item in enumerate(spec.items)
        if at not in used and (not spec.shape.column_ranges or spec.column_of(item) == column)
    ]
    for picks in (combinations if spec.shape.sorted else permutations)(pool, len(cells[column])):
        for rest in _fillings(spec, cells, used | set(picks), column + 1):
            yield dict(zip(cells[column], picks, strict=True)) | rest


def items_of(card):
    return frozenset(cell for cell in card if cell >= 0)


def every_strip(spec):
    strips, cards = [()], [(card, items_of(card)) for card in every_card(spec)]
    for _ in range(spec.shape.strip):
        used = map(items_of, strips)
        strips = [
            strip + card
            for strip, held in zip(strips, used, strict=True)
            for card, items in cards
            if held.isdisjoint(items)
        ]
    return strips


def assert_even(draws, outcomes):
    """Exactly these outcomes occur, and chi-squared is within 4.5 standard deviations of its mean."""
    seen = Counter(map(tuple, draws.reshape(len(draws), -1).tolist()))
    assert seen.keys() == set(outcomes)
    expected, freedom = len(draws) / len(seen), len(seen) - 1
    chi_squared = sum((times - expected) ** 2 for times in seen.values()) / expected
    assert abs(chi_squared - freedom) < 4.5 * sqrt(2 * freedom)


def assert_share(flags, chance):
    """Along the first axis, the flags are set as often as `chance` says, to within 4.5 standard errors."""
    error = (chance * (1 - chance) / len(flags)) ** 0.5
    assert (abs(flags.mean(axis=0) - chance) < 4.5 * error).all()
