"""Trying a config without building it: sample pages, a dry run, a forecast and listing pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import zip_longest
from pathlib import Path

import numpy as np

from cardbook.errors import Problem, error_at, warning_of
from cardbook.file_names import folder_in, picture_path
from cardbook.generator import derive_seed, generate
from cardbook.layout.bindings.binding import Binding, binding_for
from cardbook.layout.context import PageContext
from cardbook.layout.documents import check_pages, context_for, pages_with, whole_pack_pages
from cardbook.layout.fit_errors import check_characters, explain_no_room
from cardbook.layout.listing import ListingPictures, Shown
from cardbook.layout.page import Page, PageRole
from cardbook.layout.page_kind import PageKind
from cardbook.layout.pages import PAGE_KINDS, with_shared_pages
from cardbook.model.game import BLANK, Game, GameSpec, Plan
from cardbook.model.pack import Config, Pack
from cardbook.model.players import Players
from cardbook.model.puzzles.puzzle import PuzzleSpec
from cardbook.model.result import Progress
from cardbook.model.serials import serials
from cardbook.pdf.preview import PAGE_HEIGHT, Format, Preview, each_kind, one_page, page_bytes, require
from cardbook.puzzle_books import with_puzzles
from cardbook.store.history import History
from cardbook.store.rebuilding.changes import compare
from cardbook.store.rebuilding.deals import deal, deal_after, with_notices

# Enough to fill a page of each kind.
SAMPLE_PLAYERS = 24
_SAMPLE_CARDS_PER_PLAYER = 36
_SAMPLE_GAMES = 12
_WIDE_CODE = "W8WW"


def sample_pack(config: Config, specs: Sequence[GameSpec], first: int) -> Pack:
    """These games for a few players from number `first`, dealt in the same short time for any pack."""
    numbers = range(first, len(config.players) + 1)[:SAMPLE_PLAYERS]
    players = replace(config.players.among(numbers), void=frozenset())
    small = tuple(_small(spec, numbers) for spec in specs)
    pack = generate(replace(config, players=players, games=small, puzzle_specs=_among(config, numbers)))
    # The caller sheet of a planned game says so, and the preview should show that.
    games = (replace(game, plan=spec.plan) for game, spec in zip(pack.games, specs, strict=True))
    return replace(pack, games=tuple(games))


def _among(config: Config, players: range) -> tuple[PuzzleSpec, ...]:
    """The config's puzzles, with these players numbered from 1."""
    return tuple(
        replace(
            spec,
            players=spec.players
            and frozenset(players.index(one) + 1 for one in spec.players if one in players),
        )
        for spec in config.puzzle_specs
    )


def with_one_players_puzzles(pack: Pack, player: int) -> Pack:
    """Enough puzzles to list or draw the pages of this player, who counts from 1."""
    theirs = (spec for spec in pack.puzzle_specs if spec.players is None or player in spec.players)
    only = tuple(replace(spec, players=frozenset([player])) for spec in theirs)
    return replace(with_puzzles(replace(pack, puzzle_specs=only)), puzzle_specs=pack.puzzle_specs)


def undealt_game(spec: GameSpec, number: int, players: range) -> Game:
    """A game with blank cards. It is not drawn, but it affects colours, cuts and the score table."""
    return _blank(replace(_small(spec, players), plan=spec.plan), number, len(players))


def _blank(spec: GameSpec, number: int, players: int) -> Game:
    shape = (spec.card_count(players), *spec.largest_grid)
    given = {field.name: getattr(spec, field.name) for field in fields(GameSpec)}
    return Game(**given, number=number, cells=np.broadcast_to(np.int16(BLANK), shape), calls=())


def _whole_pack_pages(config: Config, kind: PageKind) -> list[Page]:
    """Pages that count the config's own cards and players, and list the files that a sample of it has."""
    whole = context_for(undealt_pack(config))
    if not kind.wanted_by(whole, whole.pack.games):
        return []
    sample = context_for(
        with_one_players_puzzles(sample_pack(replace(config, seed=0), some_games(config.games), 1), 1)
    )
    check_characters(sample)
    return whole_pack_pages(kind, binding_for(sample), whole)


def undealt_pack(config: Config) -> Pack:
    """It has all the config's players and games, to count and measure by, but every cell is blank."""
    games = tuple(_blank(spec, number, len(config.players)) for number, spec in enumerate(config.games, 1))
    given = {field.name: getattr(config, field.name) for field in fields(Config)}
    given |= {"seed": 0, "games": games}
    return Pack(**given, code=_WIDE_CODE)


def some_games(games: Sequence[GameSpec]) -> list[GameSpec]:
    """The first few games, and later ones whose cards look different from those."""
    chosen = list(games[:_SAMPLE_GAMES])
    for game in games[_SAMPLE_GAMES:]:
        if all(
            (game.kind, game.shape, game.play) != (other.kind, other.shape, other.play) for other in chosen
        ):
            chosen.append(game)
            if len(chosen) == 2 * _SAMPLE_GAMES:
                break
    return chosen


def _small(spec: GameSpec, players: range) -> GameSpec:
    """The game for only these players. Its plan is left out, since with fewer it may be impossible."""
    return replace(
        spec,
        cards_per_player=min(spec.cards_per_player, _SAMPLE_CARDS_PER_PLAYER),
        player_rules={
            at: spec.player_rules[one] for at, one in enumerate(players, 1) if one in spec.player_rules
        },
        plan=Plan(),
        levels=tuple(
            replace(
                level, players=own, cards_per_player=min(level.cards_per_player, _SAMPLE_CARDS_PER_PLAYER)
            )
            for level in spec.levels
            if (own := tuple(players.index(one) + 1 for one in level.players if one in players))
        ),
    )


# The `validate` and `preview` commands.

# For a config with no seed, so that two trials of it can be compared.
_TRIAL_SEED = 1


def dry_run(config: Config, progress: Progress | None = None) -> Pack:
    """Raise what a build would, and return its pack with every warning. Nothing is written."""
    pack = with_puzzles(deal(_seeded(config), progress))
    with warning_of(pack.warnings):
        return replace(pack, warnings=(*pack.warnings, *check_pages(pack)))


def write_preview(config: Config, out: Path, variant: str | None = None) -> tuple[Path, tuple[Problem, ...]]:
    """Write a PNG of one page of each kind to `out`, or into it if it does not end in .png.

    A `variant` is added to its name. Returns its path, and the warnings of the config and of the layout.
    """
    with warning_of(config.warnings):
        kinds = (kind for kind in PAGE_KINDS.values() if kind.whole_pack and kind.previewed)
        more = [page for kind in kinds for page in _whole_pack_pages(config, kind)[:1]]
        sample = sample_pack(_seeded(config), some_games(config.games), 1)
        shown = each_kind(with_one_players_puzzles(sample, 1), more)
    path = picture_path(out, config.name, variant, "preview")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(shown.data)
    return path, (*config.warnings, *shown.warnings)


def preview_page(
    config: Config,
    role: PageRole = "cards",
    *,
    game: int = 1,
    player: int = 1,
    page: int = 1,
    format: Format = "png",
    height: int = PAGE_HEIGHT,
) -> Preview:
    """As `one_page`, with sample cards: only this game is dealt, for a few players round this one."""
    require("game", game, len(config.games) or 1)
    require("player", player, len(config.players))
    if (kind := PAGE_KINDS.get(role)) and kind.whole_pack:
        pages = _whole_pack_pages(config, kind)
        require(f'"{role}" page', page, len(pages))
        context = context_for(undealt_pack(config))
        return Preview(page_bytes(context, pages[page - 1], format, height), (), len(pages))
    at = (player - 1) % SAMPLE_PLAYERS
    # These are not the pack's cards, so they get a code of their own.
    seed = derive_seed(_TRIAL_SEED if config.seed is None else config.seed, f"sample {game} {player - at}")
    pack = sample_pack(replace(config, seed=seed), config.games[game - 1 : game], player - at)
    numbers = range(player - at, player - at + len(pack.players))
    games = [undealt_game(spec, number, numbers) for number, spec in enumerate(config.games, 1)]
    games[game - 1 : game] = [replace(one, number=game) for one in pack.games]
    pack = replace(pack, games=tuple(games))
    if not games and kind and kind.stand_in:
        role = kind.stand_in
    if not (games and kind and kind.place == "cards"):
        pack = with_one_players_puzzles(pack, at + 1)
    return one_page(
        pack,
        role,
        game=game,
        player=at + 1,
        page=page,
        format=format,
        height=height,
        first_player=player - at,
    )


def _seeded(config: Config) -> Config:
    return replace(config, seed=_TRIAL_SEED) if config.seed is None else config


# What a build would do to the cards that were already made, found without writing anything.


@dataclass(frozen=True, kw_only=True)
class Forecast:
    replaced: Mapping[int, tuple[str, ...]]
    """By game number, the serials that would be gone or void, or have another code, holder or items."""
    old_code: str | None
    """None if nothing has been made."""
    code: str | None
    """None if the build will draw a fresh seed."""
    warnings: tuple[Problem, ...]
    """Those that the build will give about it."""

    @property
    def replaces(self) -> bool:
        return bool(self.replaced)


def forecast(config: Config, out: str | Path, *, afresh: bool = False) -> Forecast:
    """For a build of `config` into `out/NAME/`. `afresh` stands for `--seed new`."""
    history = History(folder_in(Path(out), config.name))
    last = history.fingerprint
    if config.seed is None and history.seed is None:
        return Forecast(replaced={}, old_code=None, code=None, warnings=())
    dealt = None if afresh else with_notices(deal_after([history], config), history)
    replaced = {}
    if last and not (dealt and not dealt.pack.players.void and last.is_part_of(dealt.pack)):
        counts = enumerate((count for count, _ in last.games), 1)
        replaced = {game: tuple(serials(game, 0, count)) for game, count in counts}
        if dealt and history.current and dealt.pack.code == last.code:
            for change in compare(history.current.pack, dealt.pack).games:
                every, marks = replaced.pop(change.old.number), change.gone | change.voided
                if marks.any():
                    replaced[change.old.number] = tuple(every[at] for at in marks.nonzero()[0].tolist())
    return Forecast(
        replaced=replaced,
        old_code=last.code if last else None,
        code=dealt.pack.code if dealt else None,
        warnings=dealt.notices if dealt else (),
    )


# `preview --listing`: pictures for showing a pack in public, which give nothing away.

SIDE = 2000
"""In pixels."""
_IN_A_FAN, _IN_A_GRID = 5, 6


def write_listing(
    config: Config, out: Path, variant: str | None = None, papers: Sequence[str] = ()
) -> tuple[list[Path], tuple[Problem, ...]]:
    """As `write_preview`, with a PNG for each of `listing_pages`."""
    paths = []
    with warning_of(config.warnings):
        context, pages = listing_pages(config, papers)
    for number, (name, page) in enumerate(pages.items(), 1):
        path = picture_path(out, config.name, variant, "listing")
        paths.append(path.with_stem(f"{path.stem}-{number}-{name}"))
        path.parent.mkdir(parents=True, exist_ok=True)
        paths[-1].write_bytes(page_bytes(context, page, "png", SIDE))
    return paths, (*config.warnings, *context.warnings.values())


def listing_pages(config: Config, papers: Sequence[str] = ()) -> tuple[PageContext, dict[str, Page]]:
    """Each picture by its name, and the context to paint them with. `papers` names the sizes on offer."""
    if not config.games:
        cause, fix = "A listing shows cards, and this pack has none.", "Leave out --listing."
        raise error_at(cause, fix, config.place_of("games"), code="no-games")
    config = replace(config, players=Players(len(config.players)))
    context, whole = context_for(_public_sample(config)), context_for(undealt_pack(config))
    check_characters(context)
    binding = binding_for(context)
    cards = _card_pages(binding)
    shown = {kind: one for kind in PAGE_KINDS.values() if (one := _public_page(config, binding, kind))}
    in_books = [kind for kind in shown if binding.holds(kind)]
    in_files = [kind for kind in shown if kind not in in_books]
    for_caller = [shown[kind] for kind in in_files if kind.file and kind.file.reader == "caller"]
    with explain_no_room(context, "on the listing's pictures"):
        listing = ListingPictures(whole, papers)
        included = [Shown(context.sharing_phrase("cards"), cards[0])]
        # The grid drops the last ones, and the fan already shows the front of the book.
        included += [shown[kind] for kind in (*in_files, *reversed(in_books))]
        fanned = [cards[0], *(shown[kind].page for kind in in_books if kind.place == "front"), *cards[1:]]
        pages = {
            "cards": listing.fan(fanned[: 3 if len(fanned) == 4 else _IN_A_FAN]),
            "close-up": listing.close_up(cards[0]),
        }
        if included[1:]:
            pages["included"] = listing.grid(context.sharing_phrase("included"), included[:_IN_A_GRID])
        if for_caller:
            pages["caller"] = listing.grid(context.sharing_phrase("caller_kit"), for_caller)
    return context, pages


def _public_sample(config: Config) -> Pack:
    """Cards from another seed, with no order of calls: a planned game's tokens would show it."""
    settings = replace(config.look.print, call_order=False, orders=1, crop_marks=False, bleed=0)
    seed = derive_seed(config.seed or 0, "listing")
    config = replace(config, seed=seed, look=replace(config.look, print=settings))
    return sample_pack(config, [replace(game, plan=Plan()) for game in some_games(config.games)], 1)


def _card_pages(binding: Binding) -> list[Page]:
    """Pages of cards: first one from each game, then further players' pages."""
    players = range(len(binding.context.pack.players))
    by_game = []
    for game in binding.context.pack.games[:_IN_A_FAN]:
        pages = binding.game_in_order(game)
        by_game.append([pages.page(players, at) for at in range(min(_IN_A_FAN, pages.page_count(players)))])
    return [page for pages in zip_longest(*by_game) for page in pages if page]


def _public_page(config: Config, binding: Binding, kind: PageKind) -> Shown | None:
    """The first page of this kind that has a caption for a listing. Pages that a zip would add count too."""
    context = binding.context
    for game in context.pack.games if kind.each_game else context.pack.games[:1]:
        if caption := kind.caption(context, game):
            if kind.whole_pack:
                pages = _whole_pack_pages(with_shared_pages(config), kind)
            else:
                pages = pages_with(binding, kind.name, game, 0)
            if pages:
                return Shown(caption, pages[0])
    return None
