"""Fair draws for simulations: always the same ones, so that odds are reproducible."""

from collections.abc import Iterator

import numpy as np

from cardbook.play.wins import Calls

WORD = 64
"""Draws come in multiples of this, so that a bit for each fills whole machine words."""

_SEED = 0x0DD5
_DRAWS_AT_ONCE = 2048
_CALLS_AT_ONCE = 1 << 20


def draws(items: int, runs: int) -> Iterator[Calls]:
    """At least `runs` draws, in blocks of bounded size.

    `block[item, run]` is the call, counted from 1, on which that draw gives that item. Two rows of
    zeros follow the items, for FREE and BLANK.
    """
    stream = np.random.PCG64(_SEED)
    most = min(_DRAWS_AT_ONCE, max(WORD, _CALLS_AT_ONCE // items // WORD * WORD))
    runs = -(-runs // WORD) * WORD
    for start in range(0, runs, most):
        yield _shuffled(stream, items, min(most, runs - start))


def _shuffled(stream: "np.random.PCG64", items: int, runs: int) -> Calls:
    # Only a bit generator's raw words are stable across NumPy's versions. Each call rides in the
    # low 16 bits of a random key, so that sorting the keys shuffles the calls.
    keys = stream.random_raw((runs, items))
    keys <<= np.uint64(16)
    keys |= np.arange(1, items + 1, dtype=np.uint64)
    keys.sort(axis=1)
    block = np.zeros((items + 2, runs), np.min_scalar_type(items))
    block[:items] = keys.astype(block.dtype).T
    return block
