"""Which cells of a card with blanks are filled, given how many each column has."""

from functools import lru_cache
from math import comb

import numpy as np

from cardbook.generator.sampling.graph import Budget, Floats
from cardbook.generator.sampling.splits import ExactSplits, rough_splits, vectors
from cardbook.generator.streams import Flags, Ints, Stream
from cardbook.model.shape import Shape

_MOST_EDGES = 1_000_000

TALLY = np.array([0, *(16**filled for filled in range(15))], np.int64)
"""Summed over a card's columns, it says how many are how full: all that the count of layouts depends on."""


class Layouts:
    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        rows, columns, filled = shape.rows, shape.columns, shape.filled_per_row
        self.exact = comb(rows + columns, rows) * comb(columns, filled) // filled <= _MOST_EDGES
        if self.exact:
            fewest, most = shape.filled_per_column
            starts = vectors(columns, rows * filled, fewest, min(most, rows), Budget(), rising=True)
            starts = starts[:, TALLY[starts].sum(axis=0).argsort()]
            self._tallies = TALLY[starts].sum(axis=0)
            row_kinds = vectors(columns, filled, 0, 1, Budget())
            self._splits = ExactSplits(starts, row_kinds, np.ones(row_kinds.shape[1]), rows, Budget())

    @property
    def counts(self) -> Floats:
        """The number of layouts of each kind. Only where `exact`."""
        return np.asarray(np.ldexp(*self._splits.graph.ways))

    def kinds(self, tallies: Ints) -> Ints:
        return np.asarray(self._tallies.searchsorted(tallies))

    def draw(self, stream: Stream, filled: Ints) -> Flags:
        """Rows × columns × cards, from columns × cards."""
        shape = self._shape
        if self.exact:
            rows = self._splits.draw(stream / "rows", filled, self.kinds(TALLY.take(filled).sum(axis=0)))
        else:
            rows = rough_splits(stream / "rows", filled, shape.rows, 0, 1)
        if shape.free:
            # Rows are interchangeable, so any that is filled in the middle can become the centre row.
            middle, cards = shape.columns // 2, np.arange(filled.shape[1])
            nth = (stream / "centre").below(filled[middle], len(cards))
            chosen = (rows[:, middle].cumsum(axis=0, dtype=np.int64) > nth).argmax(axis=0)
            centre = rows[chosen, :, cards]
            rows[chosen, :, cards] = rows[shape.rows // 2].T.copy()
            rows[shape.rows // 2] = centre.T
        return rows.view(np.bool_)


@lru_cache(maxsize=8)
def layouts_of(shape: Shape) -> Layouts:
    return Layouts(shape)
