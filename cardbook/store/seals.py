"""A short hash beside each card, so that an edit which breaks no rule can still be traced to its card."""

from hashlib import shake_128

import numpy as np

from cardbook.model.game import FREE, Cells


def seals(game: int, start: int, cards: Cells) -> list[str]:
    """For a run of cards, the first of which is at index `start` of game number `game`.

    This is part of format 1: stored packs stop opening if it changes.
    """
    flat = (cards.reshape(len(cards), -1) - FREE).astype(np.uint64)
    keys = np.frombuffer(shake_128(b"cardbook seal").digest(8 * flat.shape[1]), dtype="<u8")
    mixed = flat @ keys + np.arange(start, start + len(cards), dtype=np.uint64) + np.uint64(game << 32)
    # SplitMix64's finaliser.
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    high_halves: bytes = (mixed >> np.uint64(32)).astype(">u4").tobytes()
    return high_halves.hex(" ", 4).split()
