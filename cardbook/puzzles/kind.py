"""The interface that each kind of puzzle fills in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cardbook import wording
from cardbook.errors import Problem
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Element
from cardbook.keys.readers import Reader
from cardbook.model.items import Item
from cardbook.model.look import Theme
from cardbook.model.puzzles.puzzle import Puzzle, PuzzleSpec
from cardbook.streams import Stream

P = TypeVar("P", bound=Puzzle)


class Request(NamedTuple):
    """Asks a kind for one puzzle."""

    spec: PuzzleSpec
    """The config's entry, for its `items`, `own_items`, `size`, `options` and `place_of`."""
    stream: Stream
    """This puzzle's own. A seed is a promise, so there is no other source of chance."""
    difficulty: int
    age: int | None
    reads: bool
    """False for a child who is too young to read."""
    turn: int
    """How many puzzles of this kind the player already has."""
    language: str
    theme: Theme
    warn: Callable[[Problem], None]
    """Equal warnings are given once."""
    large: bool = False
    """The pack is in large print, so a page holds less."""

    def shuffled_items(self) -> list[Item]:
        items = self.spec.items
        return [items[at] for at in (self.stream / "items").shuffle(len(items)).tolist()]


class PuzzleKind(ABC, Generic[P]):
    """A kind of puzzle. `P` is what it stores: its class in `cardbook.model.puzzles`."""

    name: ClassVar[str]
    """Its `kind` in a config and in cards.json, and the key of its title in `puzzles.yaml`."""
    aliases: ClassVar[tuple[str, ...]] = ()
    """Other ways to write its name in a config."""
    sizes: ClassVar[Sequence[int]] = ()
    """The values that `size` may have, in ascending order. With none, it has no such key."""
    keys: ClassVar[Mapping[str, Reader[Any]]] = {}
    """Keys that only this kind has. Their values are in the spec's `options`."""
    takes_items: ClassVar[bool] = True
    """Whether it has the keys `words` and `pictures`."""
    needs_reading: ClassVar[bool] = False
    """`auto` never gives it to a child who cannot read."""
    auto_ages: ClassVar[range] = range(200)
    """Whom `auto` gives it to. Someone with no age counts as an adult."""
    has_answer: ClassVar[bool] = True
    wordless_title: ClassVar[str | None] = None
    """Emoji to head the page of a child who cannot read, if the puzzle itself shows their name."""
    daily: ClassVar[bool] = False
    """It ends a day: one follows each game's other puzzles, and every player's may be alike."""

    @abstractmethod
    def make(self, request: Request) -> P:
        """Raises `CardbookError`, quickly and with a fix, if it cannot. Then `auto` tries another kind."""

    @abstractmethod
    def draw(self, context: DrawingContext, puzzle: P, box: Box, name: str) -> list[Element]:
        """The puzzle on white, inside `box`, which may be tall or wide. It may raise `NoRoomError`.

        `name` is the player's, or empty. The page already has it, with the title and the instruction.
        """

    def draw_answer(self, context: DrawingContext, puzzle: P, box: Box) -> list[Element]:
        """The solved puzzle, inside a square of 55 mm or more. After a `NoRoomError` it gets a larger one."""
        raise NotImplementedError

    def title(self, context: DrawingContext, puzzle: P) -> str:
        return phrase(context, self.name)

    def instruction(self, context: DrawingContext, puzzle: P) -> str:
        """One line, or nothing."""
        return phrase(context, f"{self.name}_hint")

    def texts(self, puzzle: P) -> Iterable[str]:
        """The user's own text that it prints, so that a missing character is reported with its place."""
        return ()


def phrase(context: DrawingContext, key: str, **values: object) -> str:
    """Wording from `themes/languages/LANGUAGE/puzzles.yaml`."""
    return str(wording.table(context.look.language, "puzzles")[key]).format(**values)
