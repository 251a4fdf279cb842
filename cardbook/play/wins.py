"""The call on which each card completes a prize, for whole arrays of cards."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardbook.model.game import Game
from cardbook.model.prize import Prize

NEVER = 2**31 - 1
"""Later than any call, so the minimum of an array of winning calls is the first win."""

Calls = NDArray[np.unsignedinteger[Any]]

_CELLS_AT_ONCE = 1 << 18


def winning_calls(game: Game, prize: Prize, calls: Sequence[int] | None = None) -> NDArray[np.int32]:
    """For each card, the call (counted from 1) that completes the prize, or NEVER.

    `calls` are item ids, each at most once; left out, they are the printed order.
    """
    called = [game.index_of[item_id] for item_id in (game.calls if calls is None else calls)]
    call_of = np.zeros(len(game.items) + 2, np.uint16)
    call_of[:-2] = len(called) + 1
    call_of[called] = np.arange(1, len(called) + 1)
    cards = game.cells.reshape(len(game.cells), game.shape.cell_count)
    before = np.empty(len(cards), np.int32)
    step = _CELLS_AT_ONCE // game.shape.cell_count
    for start in range(0, len(cards), step):
        before[start : start + step] = calls_before_win(call_of.take(cards[start : start + step].T), prize)
    return np.where(before < len(called), before + 1, NEVER).astype(np.int32)


def first_winners(game: Game, prize: Prize) -> tuple[int | None, list[int]]:
    """The call of the printed order that first wins the prize, and the numbers of the players who win."""
    calls = winning_calls(game, prize)
    first = int(calls.min())
    if first == NEVER:
        return None, []
    players = np.flatnonzero(calls == first) // game.cards_per_player + 1
    return first, list(dict.fromkeys(players.tolist()))


def calls_before_win(marked_on: Calls, prize: Prize) -> Calls:
    """How many calls pass before the one that wins; the type's largest value where none can.

    `marked_on[cell]` is an array, over cards or draws or both, of the call that marks that cell,
    or 0 where the cell holds no item.
    """
    never = np.iinfo(marked_on.dtype).max
    soonest: list[Calls] = [np.full_like(marked_on[0], never) for _ in range(prize.need)]
    for mask in prize.masks:
        # A mask with no item has 0 here, which wraps round to the largest value: it never counts.
        covered = reduce(np.maximum, (marked_on[cell] for cell in mask)) - 1
        for place in range(prize.need - 1, 0, -1):
            np.minimum(soonest[place], np.maximum(soonest[place - 1], covered), out=soonest[place])
        np.minimum(soonest[0], covered, out=soonest[0])
    return soonest[-1]
