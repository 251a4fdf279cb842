"""Words and pictures as the user typed them."""

from dataclasses import dataclass

from cardbook.errors import Place


@dataclass(frozen=True)
class Entry:
    """One entry of a `words` or `pictures` list, or one row of a file. Plain text has only a `label`."""

    label: str | None = None
    clue: str | None = None
    image: str | None = None
    """An emoji or a path."""
    tags: tuple[str, ...] = ()
    points: int | None = None
    place: Place | None = None


@dataclass(frozen=True)
class WordFile:
    """A file of words. `column` and `clue` are a heading, a letter or a number counted from 1."""

    file: str
    sheet: str | None = None
    column: str | None = None
    clue: str | None = None
    place: Place | None = None
    header: bool | None = None
    """Whether the first row holds headings. None leaves it to be worked out."""
