"""Plans every PDF of a pack, or a few pages for a preview. Whatever does not fit raises an error here."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, product, takewhile
from typing import NamedTuple

from cardbook.errors import CardbookError, Problem, joined
from cardbook.graphics.text.typesetter import Typesetter
from cardbook.layout.bindings.binding import Binding, binding_for
from cardbook.layout.bindings.imposition import for_print_shop, volume_names
from cardbook.layout.context import PageContext
from cardbook.layout.fit_errors import check_characters, explain_no_room, unprinted
from cardbook.layout.page import Document, FileKind, Page, PageRole
from cardbook.layout.page_kind import FileRequest, PageKind
from cardbook.layout.pages import PAGE_KINDS
from cardbook.layout.pages.cards import Cards
from cardbook.layout.pages.instructions import Instructions
from cardbook.model.game import Game
from cardbook.model.look import PrintSettings
from cardbook.model.pack import Pack


@dataclass(frozen=True)
class PrintJob:
    context: PageContext
    binding: Binding
    players: range | None
    documents: list[Document]
    """The players' files come first."""
    warnings: list[Problem]
    advice: list[str]
    """Sentences that say how to print it."""
    game: int | None = None
    """The number of the game whose pages alone it has."""

    @property
    def whole(self) -> bool:
        return self.players is None and self.game is None

    @property
    def book_pages(self) -> int:
        """How many pages the players get, in reading order."""
        books = self.documents[0].kind
        return sum(document.page_count for document in self.documents if document.kind is books)


def context_for(pack: Pack) -> PageContext:
    if pack.look is None:
        cause = "This pack has no print settings, so its pages cannot be drawn."
        fix = "Keep cards.json in its folder, or render it with a theme."
        raise CardbookError(Problem(cause, fix, code="no-print-settings"))
    return PageContext(pack, pack.look, Typesetter(pack.files, pack.look.font, pack))


def check_pages(pack: Pack) -> list[Problem]:
    """Raises any error that printing would, and returns the warnings."""
    job = print_job(context_for(pack))
    # Every card of a game has one layout, but each puzzle has its own.
    for player in pack.puzzles_by_player:
        for leaf in job.binding.whole_books.of(player - 1):
            if PAGE_KINDS[leaf.role].each_player:
                leaf.draw(player - 1)
    return job.warnings


def print_job(context: PageContext, players: range | None = None) -> PrintJob:
    """Given `players`, who count from 1, it plans only their own pages."""
    check_characters(context)
    settings, binding = context.settings, binding_for(context)
    documents = player_documents(binding, players)
    longest, limit = max(document.page_count for document in documents), settings.max_pages
    if players is None:
        documents = _with_other_files(binding, documents, PAGE_KINDS.values())
    warnings = [*context.warnings.values(), *unprinted(context)]
    if longest > limit:
        cause = f"One book has more than {limit:,} pages, so a volume has {longest:,}."
        fix, place = "A book is never split: raise max_pages.", context.pack.place_of("print.max_pages")
        warnings.append(Problem(cause, fix, place, code="book-over-max-pages"))
    advice = binding.advice(_file_names(settings.binding, players)[1], _paper_and_scale(settings))
    if players is None and (uncalled := [game for game in context.pack.games if not game.has_caller]):
        advice = [*advice, _needs_no_caller(uncalled, len(context.pack.games))]
    return PrintJob(context, binding, players, documents, warnings, advice)


def game_job(context: PageContext, game: Game, players: range | None = None) -> PrintJob:
    """One game's cards and, unless they are only those of some `players`, its caller's files."""
    check_characters(context)
    binding = binding_for(context)
    documents = player_documents(binding, players, game.number)
    if players is None:
        kinds = (kind for kind in PAGE_KINDS.values() if kind.each_game)
        others = _with_other_files(binding, [], kinds, [game])
        documents += [replace(one, name=f"game-{game.number}-{one.name}") for one in others]
    advice = [f"Print {_paper_and_scale(context.settings)}, on one side."]
    return PrintJob(context, binding, players, documents, [*context.warnings.values()], advice, game.number)


def renamed_instructions(context: PageContext, named: Callable[[str], str]) -> Document:
    """The page of instructions, for a zip in which the files have other names."""
    job, kind = print_job(context), Instructions()
    others = [replace(one, name=named(one.name)) for one in job.documents if one.kind != kind.file]
    return _with_other_files(job.binding, others, [kind])[-1]


def _paper_and_scale(settings: PrintSettings) -> str:
    if settings.crop_marks or settings.bleed:
        return f"at actual size (100%), on paper that is then trimmed to {settings.paper.name}"
    return f"on {settings.paper.name} at actual size (100%)"


def _needs_no_caller(games: list[Game], total: int) -> str:
    if len(games) == total:
        return "Nobody needs to call: the cards say how to play. Bring pencils."
    which = f"{'games' if games[1:] else 'game'} {joined([str(game.number) for game in games])}"
    return f"Nobody calls {which}, so the caller's files leave {'them' if games[1:] else 'it'} out."


# The players' files.


def player_documents(
    binding: Binding, players: range | None = None, only_game: int | None = None
) -> list[Document]:
    """The books in reading order, then the sheets as they are bound, then each game's own file."""
    settings, pack, limit = binding.settings, binding.context.pack, binding.settings.max_pages
    books, imposed = _file_names(settings.binding, players)
    chosen = binding.context.printed_players(players and range(players.start - 1, players.stop - 1))
    if only_game:
        name = f"game-{only_game}-{books}" if players else f"game-{only_game}"
        kind = _players_file("game", f"the cards of game {only_game}")
        cards = binding.game_to_print(pack.games[only_game - 1])
        return _for_the_printer(binding, cards.volumes(chosen, limit, name, kind))
    whose = "the players'" if players is None else "the"
    kind = _players_file("books", f"{whose} pages, in reading order")
    documents = binding.books().volumes(chosen, limit, books, kind)
    for imposition, purpose, suffix in binding.imposed():
        kind = replace(_players_file("imposed", purpose), imposed=True)
        documents += imposition.volumes(chosen, limit, imposed + suffix, kind)
    # Some players' pages are reprinted as whole books, never game by game.
    for game in pack.games if settings.per_game and players is None else ():
        colour = pack.colour_of(game) or "#"
        name = f"game-{game.number}" if colour.startswith("#") else f"game-{game.number}-{colour}"
        kind = _players_file("game", "one game, for coloured paper")
        documents += binding.game_to_print(game).volumes(chosen, limit, name, kind)
    return _for_the_printer(binding, documents)


def _for_the_printer(binding: Binding, documents: list[Document]) -> list[Document]:
    if binding.settings.crop_marks or binding.settings.bleed:
        return [replace(one, page=partial(_trimmed, binding, one.page)) for one in documents]
    return documents


def _players_file(name: str, purpose: str) -> FileKind:
    return FileKind(name, purpose, lambda context: context.sharing_phrase(name), "players")


def _file_names(binding: str, players: range | None) -> tuple[str, str]:
    """The names of the books' file and of the imposed file, without ".pdf"."""
    if players is None:
        return "cards", binding
    stem = f"player-{players[0]}" if len(players) == 1 else f"players-{players[0]}-{players[-1]}"
    return stem, f"{stem}-{binding}"


def _trimmed(binding: Binding, page: Callable[[int], Page], index: int) -> Page:
    return for_print_shop(page(index), binding.settings)


# The files that kinds of page ask for.


def _with_other_files(
    binding: Binding, documents: list[Document], kinds: Iterable[PageKind], games: Sequence[Game] = ()
) -> list[Document]:
    """For these `games`, or else for all."""
    context = binding.context
    files: dict[FileKind, list[PageKind]] = {}
    for kind in kinds:
        if (file := kind.file_for(context)) and not binding.holds(kind):
            files.setdefault(file, []).append(kind)
    for file, sharing in files.items():
        request = FileRequest(context, binding, games or context.pack.games, documents)
        sections = [section for kind in sharing for section in _sections(kind, request)]
        documents = [*documents, *_volumes(sections, binding.settings.max_pages, file)]
    return documents


def _sections(kind: PageKind, request: FileRequest) -> list[list[Page]]:
    games = [game for game in request.games if kind.wanted(request.context, game)]
    with explain_no_room(request.context, kind.where):
        sections = (
            kind.sections(request._replace(games=games)) if kind.wanted_by(request.context, games) else ()
        )
        return [[page._replace(role=kind.name) for page in section] for section in sections]


def _volumes(sections: Iterable[list[Page]], max_pages: int, file: FileKind) -> list[Document]:
    """A volume ends between two sections, unless one section is too long for a volume."""
    parts: list[list[Page]] = []
    for section in sections:
        for start in range(0, len(section), max_pages):
            pages = section[start : start + max_pages]
            if not parts or len(parts[-1]) + len(pages) > max_pages:
                parts.append([])
            parts[-1] += pages
    return [
        Document(name, len(pages), pages.__getitem__, file)
        for name, pages in zip(volume_names(file.name, len(parts)), parts, strict=True)
    ]


# Pages for previews.


class Entry(NamedTuple):
    """One entry in a list of a pack's pages."""

    role: PageRole
    game: int
    """It is 1 for pages that belong to no one game."""
    label: str
    in_book: bool


def page_list(context: PageContext, player: int) -> list[Entry]:
    """The pages of a player, counted from 0, in the order of their book, and then the other files' pages.

    The cards need not have been dealt. If the book does not fit, only its cards are listed.
    """
    games = context.pack.games
    before: Sequence[PageRole] = ()
    after: Sequence[PageRole] = ()
    following: dict[Game | None, list[PageRole]] = {}
    others = [kind for kind in PAGE_KINDS.values() if kind.file and kind.previewed]
    with suppress(CardbookError):
        binding = binding_for(context)
        others = [kind for kind in others if not binding.holds(kind)]
        before, after = ([leaf.role for leaf in part] for part in binding.around_the_games(player))
        following = {
            game: [leaf.role for leaf in binding.leaves_after(game, player)] for game in games or [None]
        }

    def entry(role: PageRole, game: Game | None, *, in_book: bool) -> Entry:
        number, label = game.number if game else 1, PAGE_KINDS[role].label
        numbered = game and (in_book or len(games) > 1)
        return Entry(role, number, f"{label} {number}" if numbered else label, in_book)

    listed = [entry(role, None, in_book=True) for role in before]
    for game in games:
        listed += [entry(role, game, in_book=True) for role in (Cards.name, *following.get(game, ()))]
    listed += [entry(role, None, in_book=True) for role in (*following.get(None, ()), *after)]
    for by_game, run in groupby(others, lambda kind: kind.each_game):
        wanted = ((kind, game) for game, kind in product(games, run) if kind.wanted(context, game))
        listed += [entry(kind.name, game if by_game else None, in_book=False) for kind, game in wanted]
    if not games:
        listed += [entry(kind.name, None, in_book=False) for kind in others if kind.wanted_by(context, games)]
    return list(dict.fromkeys(listed))


def pages_with(binding: Binding, role: PageRole, game: Game | None, player: int) -> list[Page]:
    """The pages of one kind that a game, or a player counted from 0, has. No other game is laid out."""
    context, kind = binding.context, PAGE_KINDS.get(role)
    if kind is None:
        return []
    if kind.whole_pack:
        return whole_pack_pages(kind, binding, context)
    if kind.file and not binding.holds(kind):
        request = FileRequest(context, binding, [game] if game else [], preview=True)
        return [page for section in _sections(kind, request) for page in section]
    printed = context.printed_players()
    if player not in printed:
        return []
    imposition = binding.pages_of_kind(kind, game, player)
    first = printed.index(player) // imposition.together * imposition.together
    sharing = printed[first : first + imposition.together]
    pages = (imposition.page(sharing, index) for index in range(imposition.page_count(sharing)))
    return [for_print_shop(page, context.settings) for page in pages if player in page.players]


def whole_pack_pages(kind: PageKind, sample: Binding, whole: PageContext) -> list[Page]:
    """The pages of a `whole_pack` kind. They count what `whole` has, and list the files of the `sample`."""
    earlier = takewhile(lambda other: other is not kind, PAGE_KINDS.values())
    documents = _with_other_files(sample, player_documents(sample), earlier)
    request = FileRequest(whole, sample, whole.pack.games, documents)
    return [page for section in _sections(kind, request) for page in section]


def one_page_of_each_kind(context: PageContext) -> list[Page]:
    """It has a page for each design of card, and none of the `whole_pack` kinds."""
    binding, games = binding_for(context), context.pack.games
    # The list would pass over a book that does not fit.
    binding.around_the_games(0)
    shown: dict[Hashable, Page] = {}
    for role, number, _, _ in page_list(context, 0):
        game = games[number - 1] if games else None
        if game and PAGE_KINDS[role].place == "cards":
            # Every game is laid out, for its warnings.
            for part in game.parts:
                page = pages_with(binding, role, game, part.holder(0) - 1)[0]
                shown.setdefault((part.shape, part.kind, part.show, part.play, part.cards_per_player), page)
        elif role not in shown and not PAGE_KINDS[role].whole_pack:
            for page in pages_with(binding, role, game, 0)[:1]:
                shown[role] = page
    return list(shown.values())
