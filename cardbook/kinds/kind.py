"""What a kind of game declares, and what the rest of cardbook may ask of it."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from cardbook.errors import Place, Report
from cardbook.importers import Entry, Sources
from cardbook.keys.nodes import Setting
from cardbook.keys.readers import Reader
from cardbook.kinds.face import Face
from cardbook.model.game import GameSpec
from cardbook.model.items import Item


class Reading(NamedTuple):
    """What a kind may need while it makes a game's items."""

    language: str
    sources: Sources
    """Reads the user's lists and pictures."""
    report: Report
    leave_out: tuple[Entry, ...] = ()


class Pool(NamedTuple):
    """The items of a game, in ascending order of id."""

    items: tuple[Item, ...]
    clue_choices: Mapping[int, tuple[str, ...]] = {}
    """By item id. The generator picks one as the item's clue."""


class Field(NamedTuple):
    """The designer's control for one key, in a kind whose value is a mapping."""

    key: str
    label: str = ""
    example: str = ""
    ticks: tuple[str, ...] = ()
    """The values that can be ticked. With none, the control is a box for text."""
    usual: tuple[str, ...] = ()
    """Those that are ticked while the key is not written."""
    used_by: tuple[str, ...] = ()
    """If there are any, an empty box is shown only while one of these is ticked."""


class Kind(ABC):
    """A kind of game. A subclass gives `name`, `reader`, `style`, `noun`, `faces` and `items`."""

    name: ClassVar[str]
    """The config key that gives a game these items. Packs store it, so it never changes."""
    reader: ClassVar[Reader[Any]]
    """Reads that key's value, and gives its help text and JSON Schema."""
    style: ClassVar[str]
    """The built-in style of a game that names none."""
    noun: ClassVar[str]
    """One item, in messages: "A 3x3 card needs 9 times"."""
    faces: ClassVar[Mapping[str, type[Face]]]
    """By the value of `show`. The first is the default."""

    numbered: ClassVar[bool] = False
    """An item's id is the number that it shows. Otherwise ids count from 1."""
    listed: ClassVar[bool] = False
    """The user lists the items, in the config or in a file, and can edit them in the designer."""
    lists_pictures: ClassVar[bool] = False
    """Plain text in that list names a picture, not a word."""
    illustrated: ClassVar[bool] = False
    """`show: pictures` adds the built-in picture that each item's label names."""
    has_questions: ClassVar[bool] = False
    """The items are the answers to questions that the kind makes up, and that a caller must read."""
    unused_keys: ClassVar[tuple[str, ...]] = ("leave_out", "fit", "captions")
    """Game keys that do nothing for this kind."""
    defaults: ClassVar[Mapping[str, object]] = {}
    """Game keys whose default differs for this kind."""
    highest_shown: ClassVar[Mapping[str, int]] = {}
    """By the value of `show`: the highest id that it can show."""
    drawn_shows: ClassVar[tuple[str, ...]] = ()
    """The values of `show` under which `prompt: picture` has a drawing to show."""
    seconds_a_call: ClassVar[int] = 15
    """A guess for an unhurried caller."""
    app_layout: ClassVar[Literal["numbers", "sums", "words"] | None] = None
    """The calling app's layout. None means pictures if the prompt has them, and otherwise words."""
    labels: ClassVar[Mapping[str, str]] = {}
    """The designer's words for values of its key and of `show`, where the value itself will not do."""
    sample: ClassVar[tuple[str, ...]] = ()
    """The list with which a new game starts, if its style has none."""
    hint: ClassVar[str] = ""
    """The comment beside its key in a starter config."""

    @abstractmethod
    def items(self, source: Setting, reading: Reading) -> Pool:
        """The items that the key's value stands for. Raises `CardbookError` if it cannot be used."""

    def count(self, value: Any) -> int | None:
        """How many items the key's value gives, if the value alone settles what they are."""
        return None

    def fields(self, written: Container[str]) -> tuple[Field, ...]:
        """The designer's controls, given which keys are written. With none, its key has one plain control."""
        return ()

    def as_shown(
        self, items: tuple[Item, ...], source: Setting, show: str, asked_at: Place, reading: Reading
    ) -> tuple[Item, ...]:
        """The items, with anything that this value of `show` needs."""
        return items

    @property
    def plural(self) -> str:
        """What messages call a game's items."""
        return self.name

    @property
    def shows(self) -> tuple[str, ...]:
        """The values that a game's `show` may have."""
        return tuple(self.faces)

    def level_shows(self, games_show: str) -> tuple[str, ...]:
        """The values that a level's `show` may have."""
        return self.shows

    def face(self, game: GameSpec) -> type[Face]:
        return self.faces.get(game.show) or self.faces[self.shows[0]]

    def lasting_image(self, item: Item) -> str | None:
        """The picture by which a rebuild knows the item."""
        return item.own_image

    def more_items(self, missing: int) -> str:
        """How to give a game that has too few items some more."""
        return f"Add at least {missing}"

    def reworded(self, clue: str) -> str | None:
        """Another way in which a caller may have read this clue."""
        return None
