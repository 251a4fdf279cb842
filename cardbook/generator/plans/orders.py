"""Bends a call order to the cards, by swapping two calls at a time."""

import numpy as np

from cardbook.generator.plans.windows import NEVER, Windows
from cardbook.generator.streams import Ints, Stream
from cardbook.model.game import Cells
from cardbook.play.wins import Calls

_CARDS_AT_ONCE = 1_024
_FEWEST_SWAPS, _MOST_SWAPS = 16, 128
_PATIENCE = 1_000


def bend(order: Calls, cards: Cells, places: Ints, windows: Windows, stream: Stream) -> int:
    """Change `order` in place, so that the cards at `places` miss less. Returns the cards judged."""
    items = len(order) - 2
    marked_on = order.take(cards[places])
    misses = windows.misses(marked_on, places)
    swaps = min(max(_CARDS_AT_ONCE // len(places), _FEWEST_SWAPS), _MOST_SWAPS)
    all_places, idle, work = np.tile(places, swaps), 0, 0
    while misses.any() and idle < _PATIENCE:
        missing = np.flatnonzero(misses)
        card = missing[stream.below(len(missing), swaps)]
        one = marked_on[card, stream.below(cards.shape[1], swaps)]
        prize = stream.below(len(windows.opens), swaps)
        helpful = windows.helpful_calls(places[card], prize, stream, items)
        other = np.where(stream.below(4, swaps), helpful, 1 + stream.below(items, swaps))
        other = np.where(one > 0, other, 0).astype(order.dtype)
        swapped = _swapped(marked_on, one[:, None, None], other[:, None, None])
        after = windows.misses(swapped.reshape(len(all_places), -1), all_places).reshape(swaps, -1)
        totals = np.where(one == other, NEVER * len(places), after.sum(axis=1))
        best = totals.argmin()
        idle = 0 if totals[best] < misses.sum() else idle + swaps
        work += len(all_places)
        if totals[best] <= misses.sum():
            marked_on, misses = swapped[best], after[best]
            order[:] = _swapped(order, one[best], other[best])
    return work


def _swapped(calls: Calls, one: Calls, other: Calls) -> Calls:
    return np.where(calls == one, other, np.where(calls == other, one, calls))
