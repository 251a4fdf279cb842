"""When cards win, and how far that is from when they should.

An order is held as `call_of`: each item's call, counted from 1, and then zeros for FREE and BLANK.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from cardbook.generator.streams import Flags, Ints, Stream
from cardbook.model.game import Cells
from cardbook.model.prizes import Prize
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
        self._masks = [np.array(list(zip_longest(*prize.masks, fillvalue=cell_count))).T for prize in prizes]
        """Masks × cells. Short ones are filled out with a cell that holds no item."""

    def fix(self, prize: int, cards: Ints | int, calls: Ints | int) -> None:
        self.opens[prize, cards] = self.closes[prize, cards] = calls

    def helpful_calls(self, places: Ints, prize: Ints, stream: Stream, items: int) -> Ints:
        """For each card, a call that may help it: the one to win on, an earlier one, or a later one."""
        count = len(places)
        edge = self.opens[prize, places].clip(1, items)
        earlier, later = 1 + stream.below(edge, count), edge + stream.below(items - edge + 1, count)
        due = np.choose(stream.below(4, count), (edge, earlier, earlier, later))
        return np.where(self.closes[prize, places] < NEVER, due, later)

    def helpful_cells(self, marked_on: Calls, places: Ints, stream: Stream) -> Ints:
        """Cards × prizes: the last cell to be called of a pattern that is nearest to winning."""
        cards, cells = np.arange(len(places)), []
        for (masks, calls), need, opens in zip(
            self._by_mask(marked_on), self._needs, self.opens[:, places], strict=True
        ):
            ranking = _count(calls >= opens.astype(calls.dtype)).argsort(axis=0, kind="stable")
            nearest = ranking[stream.below(need, len(places)), cards]
            cells.append(masks[nearest, calls[nearest, :, cards].argmax(axis=1)] % marked_on.shape[1])
        return np.array(cells).T

    def misses(self, marked_on: Calls, places: Ints) -> Ints:
        """Patterns that are covered too soon, plus cells that are called too late. Takes cards × cells."""
        misses = np.zeros(len(places), np.int64)
        for (_, calls), need, opens, closes in zip(
            self._by_mask(marked_on), self._needs, self.opens[:, places], self.closes[:, places], strict=True
        ):
            covered_on = calls.max(axis=1)
            counts = covered_on > 0
            misses += np.maximum((counts & (covered_on < opens)).sum(axis=0) - need + 1, 0)
            if (due := closes < NEVER).any():
                closes = closes.astype(calls.dtype)
                late = np.where(counts, _count(calls > closes), marked_on.shape[1])
                nearest = late.min(axis=0) if need == 1 else np.sort(late, axis=0)[:need].sum(axis=0)
                lacks_the_call = ~(calls == closes).any(axis=(0, 1))
                misses += (nearest.astype(np.int64) + lacks_the_call) * due
        return misses

    def _by_mask(self, marked_on: Calls) -> Iterator[tuple[Ints, Calls]]:
        """For each prize: its masks, and the calls that mark them, as masks × cells × cards.

        Not a product of matrices: BLAS's threads made that many times slower on a busy machine.
        """
        by_cell = np.zeros((marked_on.shape[1] + 1, len(marked_on)), marked_on.dtype)
        by_cell[:-1] = marked_on.T
        return ((masks, by_cell.take(masks, axis=0)) for masks in self._masks)


def _count(flags: Flags) -> Ints:
    """By mask and card. No mask has more cells than a byte can count."""
    return np.asarray(flags.view(np.uint8).sum(axis=1, dtype=np.uint8))
