"""The exact chance that one card has won by each call, by inclusion and exclusion over its masks."""

from collections import Counter
from collections.abc import Sequence
from math import comb, nextafter, perm

import numpy as np
from numpy.typing import NDArray

from cardbook.model.prizes import Prize

# Enough for the lines of a 15x15 grid: with the rows set apart, 15 columns and 2 diagonals are left.
_MOST_OVERLAPPING = 17
_MOST_MASKS = 40

Mask = frozenset[int]


def chance_by_call(cells: Sequence[int], prize: Prize, items: int) -> list[float] | None:
    """Entry k-1 is the chance of a win by call k. None where the masks overlap too much to count."""
    masks = [mask for cover in prize.masks if (mask := frozenset(at for at in cover if cells[at] >= 0))]
    apart, overlapping = _set_apart(masks)
    if len(overlapping) > _MOST_OVERLAPPING or len(masks) > _MOST_MASKS:
        return None
    families = _families(apart, overlapping).tolist()
    # P(at least r events) is the sum, over families of s >= r, of (-1)^(s-r) C(s-1, r-1) P(all of them).
    weights = [
        sum(
            (-1) ** (size - prize.need) * comb(size - 1, prize.need - 1) * families[size][union]
            for size in range(prize.need, len(families))
        )
        for union in range(len(families[0]))
    ]
    return _chances(weights, items)


def _set_apart(masks: list[Mask]) -> tuple[list[Mask], list[Mask]]:
    """Some masks that share no cell, and the others."""
    apart: list[Mask] = []
    others: list[Mask] = []
    for mask in masks:
        (apart if all(map(mask.isdisjoint, apart)) else others).append(mask)
    return apart, others


def _families(apart: list[Mask], overlapping: list[Mask]) -> NDArray[np.int64]:
    """`[s, u]` counts the families of s masks that cover u cells between them.

    Only the overlapping masks' families are listed. Each mask that is apart then adds its own
    uncovered cells, whichever of the others are taken with it.
    """
    cells = frozenset().union(*apart, *overlapping)
    chosen = np.arange(1 << len(overlapping), dtype=np.uint32)
    # For each family: its size, its cells, and the cells that each mask apart would add.
    traits = np.zeros((2 + len(apart), len(chosen)), np.uint8)
    traits[0] = np.bitwise_count(chosen)
    for cell in cells:
        covered = chosen & sum(1 << bit for bit, mask in enumerate(overlapping) if cell in mask) != 0
        traits[1] += covered
        for row, mask in enumerate(apart, 2):
            if cell in mask:
                traits[row] += ~covered
    traits[2:].sort(axis=0)
    total = np.zeros((len(apart) + len(overlapping) + 1, len(cells) + 1), np.int64)
    for (size, union, *additions), times in Counter(map(bytes, traits.T.copy())).items():
        counts = np.zeros_like(total)
        counts[size, union] = times
        for added in additions:
            counts[1:, added:] += counts[:-1, : len(cells) + 1 - added].copy()
        total += counts
    return total


def _chances(weights: list[int], items: int) -> list[float]:
    """The sum of `weights[u]` times the chance that u given items have all been called, for each call.

    The terms nearly cancel, so they are added as whole numbers over one denominator.
    """
    most = len(weights) - 1
    scaled = [weight * perm(items - union, most - union) for union, weight in enumerate(weights)]
    denominator = perm(items, most)
    chances = []
    for call in range(1, items + 1):
        numerator = 0
        for union in range(min(most, call), -1, -1):
            numerator = numerator * (call - union) + scaled[union]
        chance = numerator / denominator
        if 0 < numerator < denominator:
            # Rounding must not turn a long shot into "impossible", or a near thing into "certain".
            chance = min(max(chance, nextafter(0, 1)), nextafter(1, 0))
        chances.append(chance)
    return chances
