"""The interface that each kind of page fills in. The kinds are in `cardbook.layout.pages`."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, NamedTuple, Protocol

from cardbook.graphics.geometry import Box, Element
from cardbook.layout.context import PageContext
from cardbook.layout.page import Document, DrawLeaf, FileKind, Page
from cardbook.model.game import Game

BookPlace = Literal["front", "cards", "game", "spare", "back"]
"""`game` is after each game's cards. `spare` is the leaves that a booklet's last sheet would leave blank."""


class BindingFacts(Protocol):
    """What a page may ask about the way that the players' pages are printed."""

    sheet: Box
    """A sheet as it goes through the printer."""

    def steps(self) -> list[str]: ...

    def smallest_cell(self, games: Sequence[Game]) -> float: ...


class BookRequest(NamedTuple):
    """Asks a kind of page for its leaves."""

    context: PageContext
    area: Box
    """The part of a leaf that is printed on."""
    game: Game | None = None
    """For the place `game`: the game that the leaves follow."""
    spare: int = 0
    """For the place `spare`: how many leaves are still blank. Any more than that are dropped."""
    player: int = 0
    """For a kind with `each_player`: whose leaves they are, counted from 0."""


class FileRequest(NamedTuple):
    """Asks a kind of page for its part of a file. Those pages are whole sheets."""

    context: PageContext
    binding: BindingFacts
    games: Sequence[Game]
    """The games that it is wanted for. A preview asks for one."""
    documents: Sequence[Document] = ()
    """The pack's files that are planned before this one."""
    preview: bool = False
    """Whether it is for a preview, which needs only one of many identical pages."""


class PageKind:
    """Give it a `place` and `leaves`, or a `file` and `sections`.

    A kind with both goes in the players' books if they have books, and otherwise in its file.
    """

    name: ClassVar[str]
    """Its pages' `role`, by which previews and the designer ask for them."""
    label: ClassVar[str]
    """Its name in the designer, in English."""
    where: ClassVar[str]
    """Ends the error "There is no room ...", as in "on the cover"."""
    place: ClassVar[BookPlace | None] = None
    file: ClassVar[FileKind | None] = None
    each_game: ClassVar[bool] = False
    """Whether each game has its own pages in the file, so that the designer lists them game by game."""
    each_player: ClassVar[bool] = False
    """Whether the number of its leaves follows the player's puzzles. Its place must be `game`."""
    whole_pack: ClassVar[bool] = False
    """Whether it counts the pack's cards, players or files. A preview then draws it from a pack that has
    every game and player but blank cards, in place of a sample of one game."""
    in_builds: ClassVar[bool] = True
    """False if its file needs more than the pack. The code that writes the file then asks the kind for it."""
    previewed: ClassVar[bool] = True
    stand_in: ClassVar[str | None] = None
    """The kind that a preview shows in its place when the pack has no games."""
    on_when_shared: ClassVar[str | None] = None
    """A `print` switch that is turned on for a pack that goes in a zip, unless the config sets it."""

    def wanted(self, context: PageContext, game: Game) -> bool:
        """Whether this game calls for the pages. It may be asked before the cards are dealt.

        Pages that belong to no one game are made if any game calls for them.
        """
        return self.in_builds

    def wanted_with_no_games(self, context: PageContext) -> bool:
        """Whether a pack of puzzles alone has the pages."""
        return False

    def wanted_by(self, context: PageContext, games: Sequence[Game]) -> bool:
        if not context.pack.games:
            return self.wanted_with_no_games(context)
        return any(self.wanted(context, game) for game in games)

    def leaves(self, request: BookRequest) -> list[DrawLeaf]:
        """Each leaf is drawn for one player. Without `each_player`, all get the same number of leaves."""
        raise NotImplementedError

    def sections(self, request: FileRequest) -> Iterable[list[Page]]:
        """Runs of pages. A long file is divided into volumes between them where possible."""
        raise NotImplementedError

    def file_for(self, context: PageContext) -> FileKind | None:
        """Override it if the file depends on the pack."""
        return self.file

    def bookmark(self, context: PageContext) -> str | None:
        """The bookmark of its first leaf in a book, in the pack's language."""
        return None

    def caption(self, context: PageContext, game: Game) -> str | None:
        """Its caption in a shop's listing. The listing is public, so it shows no page without one."""
        return None


def same_for_all(drawn: Element) -> DrawLeaf:
    """A leaf that is the same in every book."""
    return lambda _player: [drawn]
