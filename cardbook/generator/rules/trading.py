"""A bounded local search: trade one item at a time until no card costs anything.

Cards come in groups that share no item: a strip, a whole `deal: once`, or one card alone.
An item is traded for one on the same card, on another of the group, or on none.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cardbook.generator.sampling.frame import Frame
from cardbook.generator.streams import Flags, Ints, Stream
from cardbook.model.game import BLANK, Cells

Cost = Callable[[Cells, Ints], Ints]
"""What each of these flat cards would cost in the place of the card with that index. 0 is perfect."""

_TRIES_AT_ONCE = 2_048
_FEWEST_TRIES, _MOST_TRIES = 8, 256
_TRIES_BEFORE_A_KICK = 2_000
_GROUPS_AT_ONCE = 1_024
_NO_TRADE = 2**62


@dataclass(frozen=True)
class _Trades:
    tried: Ints
    """Which of the tries gave these trades, in ascending order."""
    one: Ints
    one_after: Cells
    other: Ints
    """The same as `one` where no second card changes."""
    other_after: Cells


class Trader:
    """Changes `cards` in place. `wanted[card]` lists items that are worth offering to it."""

    def __init__(
        self, frame: Frame, cards: Cells, hands: int, cost: Cost, stream: Stream, wanted: Ints | None = None
    ) -> None:
        self._frame, self._hands, self._cost, self._stream, self._wanted = frame, hands, cost, stream, wanted
        self._cards = cards.reshape(len(cards), -1)
        self.costs = np.zeros(len(cards), np.int64)
        step = _GROUPS_AT_ONCE * _FEWEST_TRIES
        for start in range(0, len(cards), step):
            run = np.arange(start, min(start + step, len(cards)))
            self.costs[run] = cost(self._cards[run], run)
        self.tries = 0

    def improve(self, patience: int) -> None:
        """A group is left as it is after `patience` tries without a new best."""
        by_group = self.costs.reshape(-1, self._hands)
        costly = np.flatnonzero(by_group.any(axis=1))
        for start in range(0, len(costly), _GROUPS_AT_ONCE):
            groups = costly[start : start + _GROUPS_AT_ONCE]
            # The first few show whether the many are worth the work.
            for some in (groups[:16], groups[16:]) if len(groups) > 64 else (groups,):
                self._descend(some, patience)
                if by_group[some].any(axis=1).mean() > 0.5:
                    return

    def stir(self, steps: int) -> None:
        """Make random trades that cost nothing, so that cards do not stay where they first fitted."""
        firsts = np.arange(0, len(self._cards), self._hands)
        for _ in range(steps):
            trades = self._propose(firsts + self._stream.below(self._hands, len(firsts)))
            one, other, change = self._price(trades)
            self._make(trades, np.flatnonzero(change == 0), one, other)

    def _descend(self, groups: Ints, patience: int) -> None:
        by_group = self.costs.reshape(-1, self._hands)
        best = by_group[groups].sum(axis=1)
        since_best, since_gain = np.zeros((2, len(groups)), np.int64)
        while len(groups):
            tries = min(max(_TRIES_AT_ONCE // len(groups), _FEWEST_TRIES), _MOST_TRIES)
            gained = self._step(groups, tries, since_gain >= _TRIES_BEFORE_A_KICK)
            since_gain = np.where(gained | (since_gain >= _TRIES_BEFORE_A_KICK), 0, since_gain + tries)
            now = by_group[groups].sum(axis=1)
            since_best = np.where(now < best, 0, since_best + tries)
            going = (now > 0) & (since_best < patience)
            groups, best = groups[going], np.minimum(best, now)[going]
            since_best, since_gain = since_best[going], since_gain[going]

    def _step(self, groups: Ints, tries: int, kicked: Flags) -> Flags:
        """Make each group's best trade unless it is for the worse; for a kicked group, any trade."""
        self.tries += len(groups) * tries
        row, hand = np.nonzero(self.costs.reshape(-1, self._hands)[groups])
        counts = np.bincount(row)[:, None]
        picked = counts.cumsum()[:, None] - counts + self._stream.below(counts, len(groups), tries)
        trades = self._propose((groups[:, None] * self._hands + hand[picked]).ravel())
        one, other, change = self._price(trades)
        changes = np.full((len(groups), tries), _NO_TRADE)
        changes.ravel()[trades.tried] = np.where(kicked[trades.tried // tries], 0, change)
        chosen, least = changes.argmin(axis=1) + np.arange(len(groups)) * tries, changes.min(axis=1)
        self._make(trades, trades.tried.searchsorted(chosen[least <= 0]), one, other)
        return np.asarray(least < 0)

    def _price(self, trades: _Trades) -> tuple[Ints, Ints, Ints]:
        """The new cost of each card, and the change in all."""
        if not len(trades.one):
            return trades.one, trades.one, trades.one
        one = self._cost(trades.one_after, trades.one)
        other, change = one.copy(), one - self.costs[trades.one]
        if (two := trades.other != trades.one).any():
            other[two] = self._cost(trades.other_after[two], trades.other[two])
            change[two] += other[two] - self.costs[trades.other[two]]
        return one, other, change

    def _make(self, trades: _Trades, chosen: Ints, one: Ints, other: Ints) -> None:
        for cards, after, costs in (
            (trades.other, trades.other_after, other),
            (trades.one, trades.one_after, one),
        ):
            self._cards[cards[chosen]] = after[chosen]
            self.costs[cards[chosen]] = costs[chosen]

    def _propose(self, one: Ints) -> _Trades:
        frame, cell_count = self._frame, self._cards.shape[1]
        cell = self._stream.below(cell_count, len(one))
        given = self._cards[one, cell]
        taken = self._offer(one, given)
        possible = (given >= 0) & (taken != given) & (frame.pool_of[taken] >= 0)
        if not frame.shape.has_blanks:
            possible &= frame.pool_of[taken] == frame.pool_of[given.clip(0)]
        tried = np.flatnonzero(possible)
        one, cell, given, taken = one[tried], cell[tried], given[tried], taken[tried].astype(np.int16)

        group = one // self._hands
        holds = self._cards.reshape(-1, self._hands * cell_count)[group] == taken[:, None]
        hand, other_cell = np.divmod(holds.argmax(axis=1), cell_count)
        held = np.asarray(holds.any(axis=1))
        other = np.where(held, group * self._hands + hand, one)

        one_after, other_after = self._cards[one], self._cards[other]
        same, two = np.flatnonzero(held & (other == one)), np.flatnonzero(other != one)
        one_after[same, other_cell[same]] = given[same]
        valid = self._put(one_after, np.arange(len(one)), cell, taken)
        valid[same] &= frame.pool_of[taken[same]] == frame.pool_of[given[same]]
        valid[two] &= self._put(other_after, two, other_cell[two], given[two])
        other_after[two] = frame.tidy(other_after[two])
        return _Trades(
            tried[valid], one[valid], frame.tidy(one_after[valid]), other[valid], other_after[valid]
        )

    def _offer(self, one: Ints, given: Cells) -> Ints:
        """Mostly an item of the same pool; else a near neighbour, a wanted item, or one of any pool."""
        frame, stream, count = self._frame, self._stream, len(one)
        sort, pool = stream.below(8, count), frame.pool_of[given.clip(0)]
        starts = frame.pool_sizes.cumsum() - frame.pool_sizes
        offer = frame.usable.take(starts[pool] + stream.below(frame.pool_sizes[pool], count), mode="clip")
        reach = 1 << stream.below(len(frame.items).bit_length(), count)
        near = (given + stream.below(2 * reach + 1, count) - reach).clip(0, len(frame.items) - 1)
        offer = np.where(sort == 0, near, offer)
        if self._wanted is not None:
            offer = np.where(sort == 1, self._wanted[one, stream.below(self._wanted.shape[1], count)], offer)
        if frame.shape.has_blanks:
            offer = np.where(sort >= 5, frame.usable[stream.below(len(frame.usable), count)], offer)
        return offer

    def _put(self, cards: Cells, which: Ints, cell: Ints, item: Cells) -> Flags:
        """Replace what is in `cell`. An item of another column needs a blank in that row, and room."""
        frame, shape = self._frame, self._frame.shape
        if not (frame.ranged and shape.has_blanks):
            cards[which, cell] = item
            return np.ones(len(which), np.bool_)
        old, new = cell % shape.columns, frame.pool_of[item]
        grid = cards.reshape(len(cards), shape.rows, shape.columns)
        moves = cards[which, cell - old + new] == BLANK
        moves &= (grid[which, :, old] >= 0).sum(axis=1) > frame.fewest[old]
        moves &= (grid[which, :, new] >= 0).sum(axis=1) < frame.most[new]
        cards[which, cell] = BLANK
        cards[which, cell - old + new] = item
        return np.asarray(moves | (old == new))
