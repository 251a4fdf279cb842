"""An item: the number, word or picture that a cell holds."""

from dataclasses import dataclass, field

from cardbook.errors import Place, Problem
from cardbook.model.field_marks import Asset, Unstored

EMOJI_PREFIX = "emoji:"
DRAWN_PREFIX = "drawn:"
BUILT_IN_PREFIXES = (EMOJI_PREFIX, DRAWN_PREFIX)


@dataclass(frozen=True)
class Track:
    """What a playlist says of a song, beyond its title and artist."""

    location: str = ""
    """A sound file's full path, or a link such as `spotify:track:...`. Empty if the playlist gave none."""


@dataclass(frozen=True)
class Item:
    """A number, word or picture. A number's id is the number; other ids count from 1."""

    id: int
    label: str
    """It may hold line breaks, where they were typed."""
    clue: str | None = None
    """Read out instead of the label: a sum, or a question."""
    nickname: str | None = None
    """Said with the label: "Two little ducks"."""
    image: Asset | None = None
    captioned: bool = True
    """False when the label only stands in for a missing name ("picture 3"): cards leave it out."""
    tags: tuple[str, ...] = ()
    points: int = 0
    place: Unstored[Place | None] = field(default=None, compare=False, repr=False)
    """Where the entry was written, for messages."""
    detail: str | None = None
    """A smaller second line, such as a song's artist. Items with different details may share a label."""
    unread_points: Unstored[Problem | None] = field(default=None, compare=False, repr=False)
    """For a cell such as "n/a": the error to give if a rule adds this item's points up."""
    number: int | None = None
    """Printed with a word or picture, as in loteria. Unlike the id, it stays when others are left out."""
    illustration: Asset | None = None
    """The built-in picture of a word that was given no `image`, for cards that have `show: pictures`."""
    track: Track | None = None
    """Set for an item that came from a playlist."""

    @property
    def own_image(self) -> str | None:
        """The picture that is part of the item. An illustration is not: the word alone says what it is."""
        return None if self.illustration else self.image

    @property
    def has_photo(self) -> bool:
        """Whether its picture is from a file of the user's."""
        return bool(self.image and not self.image.startswith(BUILT_IN_PREFIXES))

    @property
    def numbered_label(self) -> str:
        """The label with any number: "El Gallo (1)"."""
        return self.full_label if self.number is None else f"{self.full_label} ({self.number})"

    @property
    def full_label(self) -> str:
        """On one line, and unlike any other item's: "Hello – Adele"."""
        label = self.label.replace("\n", " ")
        return f"{label} – {self.detail}" if self.detail else label
