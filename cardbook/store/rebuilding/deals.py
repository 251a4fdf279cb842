"""Chooses a build's seed and cards, given what its folder has held."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cardbook.errors import Problem
from cardbook.file_names import folded
from cardbook.generator import fresh_seed, generate
from cardbook.model.look import PAPERS
from cardbook.model.pack import Config, Pack
from cardbook.model.result import Progress, SeedSource
from cardbook.play.estimate import tie_warnings
from cardbook.play.odds import share_warnings
from cardbook.store.format.records import with_assets_renamed
from cardbook.store.history import History
from cardbook.store.manifest import Fingerprint
from cardbook.store.paths import CARDS, MANIFEST
from cardbook.store.rebuilding.next_pack import with_free_code, with_kept_cards
from cardbook.store.rebuilding.notices import additions, notices, reprints


@dataclass(frozen=True, eq=False)
class Dealt:
    pack: Pack
    seed_source: SeedSource
    notices: tuple[Problem, ...] = ()
    """What becomes of the cards that were made before."""
    advice: tuple[str, ...] = ()
    reprints: tuple[str, ...] = ()
    """What to print, where most of the pack may be on paper already."""
    irreplaceable: bool = False
    """The config and seed alone would not deal these cards again."""


def deal(config: Config, progress: Progress | None = None) -> Pack:
    """The config's cards, with a warning for each game that will nearly always tie, or is unfair."""
    return _with_odds_warnings(_generate(config, progress))


def deal_after(
    histories: Sequence[History],
    config: Config,
    *,
    afresh: bool = False,
    first_seed: int | None = None,
    progress: Progress | None = None,
) -> Dealt:
    """Like `deal`, but keeps the first folder's cards, under a code that is free in all the folders.

    `first_seed` is the fresh seed to use if neither the config nor that folder has one.
    """
    history = histories[0]
    seed, source = _choose_seed(config, history, afresh, first_seed)
    config = _with_stored_pictures(replace(config, seed=seed), history)
    pack = plain = _generate(config, progress)
    if (last := history.fingerprint) and last.seed == seed:
        pack = replace(plain, code=last.code)
    if all(_affects_nothing(pack, one) or _tops_up(pack, one) for one in histories):
        return Dealt(_with_odds_warnings(pack), source)
    if source == "stored" and history.current:
        pack = with_kept_cards(config, history.current.pack, histories)
    else:
        pack = with_free_code(pack, histories, plain.code)
    irreplaceable = not Fingerprint.of(replace(plain, code=pack.code)).is_part_of(pack)
    return Dealt(_with_odds_warnings(pack), source, irreplaceable=irreplaceable)


def with_notices(dealt: Dealt, history: History) -> Dealt:
    """Adds the warnings and advice about what has changed in this folder."""
    if _affects_nothing(dealt.pack, history):
        return dealt
    if (last := history.fingerprint) and _tops_up(dealt.pack, history):
        players = dealt.pack.games[0].holder(last.games[0][0] - 1)
        return replace(dealt, reprints=tuple(additions(dealt.pack, history.folder, players, len(last.games))))
    return replace(
        dealt, notices=tuple(notices(dealt.pack, history)), reprints=tuple(reprints(dealt.pack, history))
    )


def moved_into(pack: Pack, history: History) -> Dealt:
    """Cards that are already dealt, for another folder. If their code has had others there, it changes."""
    if not _affects_nothing(pack, history):
        pack = with_free_code(pack, [history])
    return with_notices(Dealt(pack, "stored"), history)


def _choose_seed(config: Config, history: History, afresh: bool, first: int | None) -> tuple[int, SeedSource]:
    if not afresh and config.seed is not None:
        return config.seed, "config"
    if not afresh and history.seed is not None:
        return history.seed, "stored"
    return fresh_seed() if afresh or first is None else first, "fresh"


def _with_stored_pictures(config: Config, history: History) -> Config:
    """Where the folder's pack has a picture from the same file as one of the config's, that one is used.

    A stored picture is named by its bytes, which differ a little between browsers and versions of Pillow.
    Without this, the same photo would become another item.
    """
    # The first test saves reading cards.json when nothing has changed.
    if all((history.folder / name).is_file() for name in config.origins.values()) or not history.current:
        return config
    made = history.current.pack
    names = {
        name: stored
        for origin, name in config.origins.items()
        if (stored := made.origins.get(origin)) and stored in made.files
    }
    return replace(
        config,
        games=with_assets_renamed(config.games, names),
        puzzle_specs=with_assets_renamed(config.puzzle_specs, names),
        files={**config.files, **made.files},
        origins={origin: names.get(name, name) for origin, name in config.origins.items()},
    )


def _affects_nothing(pack: Pack, history: History) -> bool:
    """Whether digests alone show that no card which was made can be affected."""
    last = history.fingerprint
    if last is None or last.seed != pack.seed:
        return pack.code not in history.codes
    return bool(pack.games) and not pack.players.void and last == Fingerprint.of(pack)


def _tops_up(pack: Pack, history: History) -> bool:
    """Whether digests alone show that the pack only adds cards. It saves reading a large cards.json."""
    if pack.players.void or pack.planned or history.earlier_paths:
        return False
    # With no games, the digests say nothing of who is who.
    last = history.fingerprint
    return last is not None and bool(last.games) and last.is_part_of(pack)


def _generate(config: Config, progress: Progress | None) -> Pack:
    total = sum(game.card_count(len(config.players)) for game in config.games)
    done = 0

    def advance(cards: int) -> None:
        nonlocal done
        done += cards
        if progress:
            progress("cards", done, total)

    advance(0)
    return generate(config, advance)


def _with_odds_warnings(pack: Pack) -> Pack:
    warnings = [*pack.warnings, *tie_warnings(pack)]
    if any(game.levels for game in pack.games):
        warnings += share_warnings(pack)
    return replace(pack, warnings=tuple(warnings))


# Editions: packs that differ only in paper or cards a page, and so hold the same cards.

_PAPER = "|".join(PAPERS).lower() + "|[0-9.,]+[a-z]*x[0-9.,]+[a-z]+"
_EDITION = f"(-({_PAPER}))?(-[0-9]+up)?"


def edition_name(paper: str | None, per_page: int | None) -> str:
    """What a folder's name ends with, for those of the two that vary: "-a4-2up"."""
    return (f"-{paper.lower()}" if paper else "") + (f"-{per_page}up" if per_page else "")


class SharedDeal:
    """A config's cards, dealt once for all the `folders` of its editions."""

    def __init__(
        self, config: Config, folders: Sequence[Path], *, afresh: bool, first_seed: int | None = None
    ) -> None:
        self._config, self._folders, self._afresh = config, folders, afresh
        self._first_seed = first_seed
        self._dealt: Dealt | None = None
        self._followed: Path | None = None

    def into(self, history: History, progress: Progress | None = None) -> Dealt:
        """The cards, with what they mean for the folder that has this history."""
        if self._dealt is None:
            asked = [history if folder == history.folder else History(folder) for folder in self._folders]
            followed = self._history_to_follow(asked)
            histories = [followed, *(one for one in asked if one is not followed)]
            self._dealt = deal_after(
                histories, self._config, afresh=self._afresh, first_seed=self._first_seed, progress=progress
            )
            self._followed = followed.folder
        dealt = self._dealt
        if dealt.seed_source == "stored" and history.seed != dealt.pack.seed:
            dealt = replace(
                dealt, advice=(f"These are the cards of {self._followed}. For others, use --seed new.",)
            )
        return with_notices(dealt, history)

    def _history_to_follow(self, asked: Sequence[History]) -> History:
        """The history with the latest cards: among these editions or, if all are new, the config's others."""
        stored = not self._afresh and self._config.seed is None
        for histories in (asked, map(History, self._other_editions() if stored else ())):
            if dealt := [history for history in histories if history.seed is not None]:
                latest = max(dealt, key=_last_dealt)
                # The longest history knows of the most codes that are on paper.
                alike = (history for history in dealt if history.fingerprint == latest.fingerprint)
                return max(alike, key=lambda history: len(history.earlier_paths))
        return asked[0]

    def _other_editions(self) -> Iterator[Path]:
        name, place = folded(self._config.name), self._config.place_of()
        source = Path(place.file if place else "")
        with suppress(OSError):
            for folder in sorted(self._folders[0].parent.iterdir()):
                found = folded(folder.name)
                if not (found.startswith(name) and re.fullmatch(_EDITION, found[len(name) :])):
                    continue
                # party-a4.yaml is another config, and its pack is no edition of party.yaml's.
                namesakes = (source.parent / f"{folder.name}.{ending}" for ending in ("yaml", "yml"))
                if folder.is_dir() and (found == name or not any(map(Path.is_file, namesakes))):
                    yield folder


def _last_dealt(history: History) -> int:
    """A build leaves cards.json untouched unless the cards have changed."""
    cards = history.folder / CARDS
    return (cards if cards.exists() else history.folder / MANIFEST).stat().st_mtime_ns
