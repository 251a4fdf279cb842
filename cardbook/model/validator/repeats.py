"""Items that come twice where they may come once: on a card, in a strip, or in a whole deal."""

from collections.abc import Iterator

import numpy as np

from cardbook.errors import Problem
from cardbook.model.game import Cells, GameSpec
from cardbook.model.validator.violations import Namer, flagged, listing, runs, shown, violation


def repeat_problems(spec: GameSpec, cells: Cells, name: Namer) -> Iterator[Problem]:
    strip = spec.shape.strip or 1
    for start, stop in _groups_with_repeats(cells, strip):
        for item, cards in _holders_of_repeats(cells, start, stop):
            for card in dict.fromkeys(card for card in cards if cards.count(card) > 1):
                yield violation(f"{name(card)} has {shown(spec, item)} more than once.", code="repeated-item")
            if len(set(cards)) > 1:
                yield violation(
                    f"{_shared(spec, item, cards, name)}, but a strip holds each item once.", code="bad-strip"
                )
        if stop - start == spec.shape.strip:
            yield from _missing_from_strip(spec, cells[start:stop], f"{name(start)} to {name(stop - 1)}")


def deal_problems(spec: GameSpec, cells: Cells, name: Namer) -> Iterator[Problem]:
    if spec.deal == "once":
        # If any item is dealt twice, one is within this many cards.
        for item, cards in _holders_of_repeats(cells, 0, len(spec.items) + 1):
            if len(set(cards)) > 1:
                yield violation(
                    f"{_shared(spec, item, cards, name)}, but this game deals each item once.",
                    code="repeated-item",
                )


def _groups_with_repeats(cells: Cells, size: int) -> Iterator[tuple[int, int]]:
    whole = len(cells) - len(cells) % size
    for start, run in runs(cells[:whole], size):
        # NumPy's vectorised sort covers 32 bits on far more processors than 16.
        groups = run.reshape(len(run) // size, -1).astype(np.int32)
        groups.sort()
        repeated = (groups[:, 1:] == groups[:, :-1]) & (groups[:, 1:] >= 0)
        if repeated.any():
            for (group,) in flagged(np.asarray(repeated.any(axis=1))):
                yield start + group * size, start + (group + 1) * size
    if whole < len(cells):
        yield whole, len(cells)


def _holders_of_repeats(cells: Cells, start: int, stop: int) -> Iterator[tuple[int, list[int]]]:
    """Each item that these cards hold more than once, with the card of each time."""
    group = cells[start:stop]
    for (item,) in flagged(np.bincount(group[group >= 0]) > 1):
        yield item, [start + card for card, _, _ in flagged(group == item)]


def _shared(spec: GameSpec, item: int, cards: list[int], name: Namer) -> str:
    return f"{listing([name(card) for card in dict.fromkeys(cards)])} each have {shown(spec, item)}"


def _missing_from_strip(spec: GameSpec, strip: Cells, span: str) -> Iterator[Problem]:
    missing = flagged(np.bincount(strip[strip >= 0], minlength=len(spec.items)) == 0)
    if missing:
        yield violation(
            f"The strip from {span} lacks {listing([shown(spec, item) for (item,) in missing])}.",
            code="bad-strip",
        )
