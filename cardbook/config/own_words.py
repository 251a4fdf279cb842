"""Readers of the user's own words and pictures: notes, and the free cell."""

import re
from dataclasses import replace

from cardbook.config.yaml.nodes import Node, Scalar, Settings
from cardbook.config.yaml.readers import Reader, Record, either, list_of
from cardbook.config.yaml.scalars import LINES, PATH, TEXT, choice
from cardbook.errors import CardbookError
from cardbook.report import refusal


def _read_paragraphs(node: Node) -> tuple[str, ...]:
    """A blank line parts them."""
    LINES.read(node)
    assert isinstance(node, Scalar)
    parts = re.split(r"\n\s*\n", node.text.strip())
    return tuple(LINES.read(Scalar(node.place, part)) for part in parts)


PARAGRAPHS = either(
    "text, or a list of paragraphs",
    scalar=Reader(_read_paragraphs, TEXT.schema),
    listing=list_of(LINES, "paragraphs"),
)

FREE_CELL = Record(
    "`free`",
    {
        "text": LINES.about('In place of "Free".'),
        "picture": PATH.about("An emoji, or a picture file."),
    },
    synonyms={"image": "picture", "label": "text", "photo": "picture"},
)


def _not_empty(keys: Settings, node: Node) -> Settings:
    if not keys.by_key:
        mend = "Give it a `text` or a `picture`, or write `free: centre`."
        raise refusal("The free cell has nothing to show.", mend, node.place, code="missing-key")
    return keys


FREE_PLACE = choice(
    ("centre", "none"),
    dict.fromkeys(("center", "true", "yes"), "centre") | dict.fromkeys(("false", "no"), "none"),
)


def _read_place(node: Node) -> str:
    try:
        return FREE_PLACE.read(node)
    except CardbookError as error:
        own = "For your own words or picture, write `free: {text: ..., picture: ...}`."
        raise CardbookError(*(replace(one, mend=f"{one.mend} {own}") for one in error.problems)) from None


FREE = either(
    "centre, none, or {text: ..., picture: ...}",
    scalar=Reader(_read_place, FREE_PLACE.schema),
    pairs=FREE_CELL.strict.then(_not_empty),
)
