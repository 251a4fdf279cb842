"""Wording that the generator's messages share."""

from collections.abc import Sequence

from cardbook.errors import Place
from cardbook.model.game import GameSpec


def noun(spec: GameSpec) -> str:
    """What the game's items are called."""
    return "answers" if spec.kind == "sums" else spec.kind


def items_place(spec: GameSpec) -> Place | None:
    return spec.place_of(spec.kind, "grid", "style")


def listing(words: Sequence[str], most: int = 8) -> str:
    if len(words) > most:
        return f"{', '.join(words[:most])} and {len(words) - most:,} more"
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]
