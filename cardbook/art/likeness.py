"""Keeps decorations apart from the pictures that are played with."""

import re
from collections.abc import Iterable
from functools import cache

from cardbook.art import emoji
from cardbook.model.items import BUILT_IN_PREFIXES, DRAWN_PREFIX, EMOJI_PREFIX, Item

# These look nothing like their words: a fire engine is no fire.
_COMPOUNDS = (
    "fire (engine|truck|extinguisher)|hot dog|ice cream|traffic light|light (bulb|rail)|sea horse|guinea pig"
    "|water (pistol|buffalo)|fish cake|moon cake|(rice|crystal|mirror|confetti) ball|sport utility|hot air"
)
_LINKS = frozenset(("with", "of", "and", "in", "face"))


def unlike(art: Iterable[str | None], items: Iterable[Item]) -> list[str]:
    """The art that a child could not take for one of the items."""
    taken: set[str] = set()
    for item in items:
        if item.image:
            # All that is known of a photo is its caption.
            taken |= _likeness(item.image) | (
                _words(item.label) if _is_photo(item.image) and item.captioned else set()
            )
    return [source for source in art if source and (not taken or taken.isdisjoint(_likeness(source)))]


def _is_photo(source: str) -> bool:
    return not source.startswith(BUILT_IN_PREFIXES)


@cache
def _likeness(source: str) -> frozenset[str]:
    """Pictures that share a word of their names look alike to a child: "fish" and "tropical fish"."""
    if source.startswith(EMOJI_PREFIX):
        return _words(emoji.name(source.removeprefix(EMOJI_PREFIX), "en"))
    return frozenset((source,)) if _is_photo(source) else _words(source.removeprefix(DRAWN_PREFIX))


def _words(name: str) -> frozenset[str]:
    joined = re.sub(_COMPOUNDS, lambda match: match[0].replace(" ", ""), name.casefold())
    return frozenset(word.removesuffix("s") for word in joined.split()) - _LINKS
