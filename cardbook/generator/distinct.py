"""Keeps a game's cards different: as sets of items while there are enough, and then by arrangement.

Cards are the first different draws of their supply, so more players never change an earlier card.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from cardbook.generator.sampling.frame import Frame
from cardbook.generator.streams import Stream, Words
from cardbook.generator.supply import Supply
from cardbook.model.game import Cells

# Misses in a row after which a supply of unknown size counts as used up.
_PATIENCE = 4_000
# Where the size is known, counting ends the search. This many misses for each card only bounds it.
_PATIENCE_EACH = 200
_CARDS_AT_ONCE = 4_096


class UsedUpError(Exception):
    def __init__(self, supply: Supply, draw: int) -> None:
        self.supply, self.draw = supply, draw


class Fingerprints:
    """A word for each card. If two ever matched by chance, a good card would be passed over: no more."""

    def __init__(self, frame: Frame) -> None:
        stream = Stream("fingerprints")
        self._items = (stream / "items").words(len(frame.items) + 2)
        self._cells = (stream / "cells").words(frame.shape.cell_count) | 1

    def of_sets(self, cards: Cells) -> Words:
        return self._weighted(cards, np.ones_like(self._cells))

    def of_arrangements(self, cards: Cells) -> Words:
        return self._weighted(cards, self._cells)

    def _weighted(self, cards: Cells, weights: Words) -> Words:
        cells = cards.reshape(-1, len(weights))
        prints = np.empty(len(cells), np.uint64)
        for start in range(0, len(cells), _CARDS_AT_ONCE):
            run = slice(start, start + _CARDS_AT_ONCE)
            prints[run] = self._items.take(cells[run]) @ weights
        return prints


def any_repeat(prints: Words) -> bool:
    ordered = np.sort(prints)
    return bool((ordered[1:] == ordered[:-1]).any())


def different_draws(
    runs: Sequence[tuple[Supply, int]], prints: Fingerprints, progress: Callable[[int], None]
) -> tuple[Cells, bool]:
    """So many draws from each supply in turn, and whether any cards had to hold the same items."""
    taken = [supply.take(count, progress) for supply, count in runs]
    draws = taken[0] if len(taken) == 1 else np.concatenate(taken)
    if not any_repeat(prints.of_sets(draws)):
        return draws, False
    for (supply, _), run in zip(reversed(runs), reversed(taken), strict=True):
        supply.put_back(run)
    sieve = _Sieve(prints)
    return np.concatenate([sieve.take(supply, count) for supply, count in runs]), sieve.shared


@dataclass
class _Search:
    """How far the hunt through one supply has got."""

    by_arrangement: bool = False
    misses: int = 0
    sets: set[int] = field(default_factory=set)
    arrangements: set[int] = field(default_factory=set)
    """Like `sets`: those of the supply's own that are known to be dealt."""


class _Sieve:
    def __init__(self, prints: Fingerprints) -> None:
        self._prints = prints
        self._sets: set[int] = set()
        self._arrangements: set[int] = set()
        self._searches: dict[Supply, _Search] = {}
        self._dealt = 0
        self.shared = False

    def take(self, supply: Supply, count: int) -> Cells:
        search, found = self._searches.setdefault(supply, _Search()), []
        while count:
            draws = supply.take(min(count + search.misses + 16, supply.batch))
            kept, seen = self._sift(supply, search, draws, count)
            supply.put_back(draws[seen:])
            found.append(draws[kept])
            count -= len(kept)
        return np.concatenate(found)

    def _sift(self, supply: Supply, search: _Search, draws: Cells, count: int) -> tuple[list[int], int]:
        """Which draws to keep, and how many were looked at."""
        kept, counted = [], supply.counted
        all_sets = self._prints.of_sets(draws).reshape(len(draws), -1).tolist()
        all_arrangements = self._prints.of_arrangements(draws).reshape(len(draws), -1).tolist()
        for at, (sets, arrangements) in enumerate(zip(all_sets, all_arrangements, strict=True)):
            if self._used_up(supply, search):
                if search.by_arrangement:
                    raise UsedUpError(supply, self._dealt)
                search.by_arrangement, search.misses = True, 0
            new = self._sets.isdisjoint(sets)
            if new or (search.by_arrangement and self._arrangements.isdisjoint(arrangements)):
                self._sets.update(sets)
                self._arrangements.update(arrangements)
                self.shared |= not new
                self._dealt += 1
                search.misses = 0
                kept.append(at)
            else:
                search.misses += 1
            if counted and search.by_arrangement:
                search.arrangements.update(arrangements)
            elif counted:
                search.sets.update(sets)
            if len(kept) == count:
                return kept, at + 1
        return kept, len(draws)

    @staticmethod
    def _used_up(supply: Supply, search: _Search) -> bool:
        if supply.counted is None:
            return search.misses > _PATIENCE
        if search.by_arrangement:
            seen, size = len(search.arrangements), supply.counted.cards
        else:
            seen, size = len(search.sets), supply.counted.sets
        return seen >= size or search.misses > _PATIENCE + _PATIENCE_EACH * seen
