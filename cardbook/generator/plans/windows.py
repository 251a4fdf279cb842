"""When cards win, and how far that is from when they should.

An order is held as `call_of`: each item's call, counted from 1, and then zeros for FREE and BLANK.
"""

from collections.abc import Sequence

import numpy as np

from cardbook.generator.streams import Ints, Stream
from cardbook.model.game import Cells
from cardbook.model.prize import Prize
from cardbook.play.wins import Calls, calls_before_win

NEVER = 2**16

_CELLS_AT_ONCE = 1 << 18


def random_orders(stream: Stream, count: int, items: int) -> Calls:
    orders = np.zeros((count, items + 2), np.uint16)
    orders[:, :items] = stream.shuffles(count, items) + 1
    return orders


def finishes(cards: Cells, orders: Calls, prizes: Sequence[Prize]) -> Ints:
    """Prizes × cards × orders: the call that wins, or NEVER."""
    calls = np.empty((len(prizes), len(cards), len(orders)), np.int32)
    step = max(_CELLS_AT_ONCE // (cards.shape[1] * len(orders)), 1)
    for start in range(0, len(cards), step):
        marked_on = orders.T.take(cards[start : start + step].T, axis=0)
        for by_card, prize in zip(calls, prizes, strict=True):
            by_card[start : start + step] = calls_before_win(marked_on, prize)
    return calls + 1


class Windows:
    """For each prize and card: the first call on which it may win, and any on which it must."""

    def __init__(self, prizes: Sequence[Prize], cards: int, cell_count: int) -> None:
        self.opens = np.zeros((len(prizes), cards), np.int32)
        self.closes = np.full((len(prizes), cards), NEVER, np.int32)
        self._needs = [prize.need for prize in prizes]
        self._masks = [np.zeros((len(prize.masks), cell_count), np.float32) for prize in prizes]
        for matrix, prize in zip(self._masks, prizes, strict=True):
            for row, mask in zip(matrix, prize.masks, strict=True):
                row[list(mask)] = 1

    def fix(self, prize: int, cards: Ints | int, calls: Ints | int) -> None:
        self.opens[prize, cards] = self.closes[prize, cards] = calls

    def helpful_calls(self, places: Ints, stream: Stream, items: int) -> Ints:
        """For each card, a call that may help it: the one to win on, an earlier one, or a later one."""
        prize, count = stream.below(len(self.opens), len(places)), len(places)
        edge = self.opens[prize, places].clip(1, items)
        earlier, later = 1 + stream.below(edge, count), edge + stream.below(items - edge + 1, count)
        due = np.choose(stream.below(4, count), (edge, earlier, earlier, later))
        return np.where(self.closes[prize, places] < NEVER, due, later)

    def misses(self, marked_on: Calls, places: Ints) -> Ints:
        """Patterns that are covered too soon, plus cells that are called too late. Takes cards × cells."""
        marked_on = np.ascontiguousarray(marked_on.T)
        holds = (marked_on > 0).astype(np.float32)
        misses = np.zeros(len(places), np.int64)
        for masks, need, opens, closes in zip(
            self._masks, self._needs, self.opens[:, places], self.closes[:, places], strict=True
        ):
            # These floats are small whole numbers, so every machine adds them alike.
            counts = masks @ holds > 0
            early = (masks @ (marked_on >= opens).astype(np.float32) == 0) & counts
            misses += np.maximum(early.sum(axis=0) - need + 1, 0)
            if (due := closes < NEVER).any():
                late = np.where(counts, masks @ (marked_on > closes).astype(np.float32), len(marked_on))
                nearest = late.min(axis=0) if need == 1 else np.sort(late, axis=0)[:need].sum(axis=0)
                lacks_the_call = ~(marked_on[masks.any(axis=0)] == closes).any(axis=0)
                misses += (nearest.astype(np.int64) + lacks_the_call) * due
        return misses
