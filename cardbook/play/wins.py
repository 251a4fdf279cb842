"""The call on which each card completes a prize, for whole arrays of cards."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardbook.errors import CardbookError
from cardbook.model.game import Game
from cardbook.model.prizes import Prize, named_prize

NEVER = 2**31 - 1
"""Later than any call, so the minimum of an array of winning calls is the first win."""

Calls = NDArray[np.unsignedinteger[Any]]

_CELLS_AT_ONCE = 1 << 18


def pattern_for(game: Game, part: Game, prize: Prize) -> Prize | None:
    """What the cards of one of the game's parts must cover to win a prize. None if they cannot."""
    if not game.levels:
        return prize
    if prize in game.prizes:
        return part.prizes[game.prizes.index(prize)]
    # A pattern that is not being played for means the same on every grid that can have it.
    with suppress(CardbookError):
        return None if prize.custom else named_prize(prize.name, part.shape)
    return None


def winning_calls(game: Game, prize: Prize, calls: Sequence[int] | None = None) -> NDArray[np.int32]:
    """For each card, the call (counted from 1) that completes its pattern for the prize, or NEVER.

    `calls` are item ids, each at most once; left out, they are the printed order.
    """
    won_on = np.full(len(game.cells), NEVER, np.int32)
    for part in game.parts:
        if pattern := pattern_for(game, part, prize):
            own = _completing_calls(part, pattern, game.calls if calls is None else calls)
            won_on[part.indexes if game.levels else slice(None)] = own
    return won_on


def _completing_calls(game: Game, prize: Prize, called: Sequence[int]) -> NDArray[np.int32]:
    call_number = {item_id: call for call, item_id in enumerate(called, 1)}
    call_of = np.array([*(call_number.get(item.id, len(called) + 1) for item in game.items), 0, 0], np.uint16)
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
    players = game.holders[calls == first]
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
