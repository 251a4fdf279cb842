"""The packs that a folder has held, any of which may be on paper, and keeping them under `earlier/`."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from cardbook.errors import CardbookError
from cardbook.model.pack import Pack
from cardbook.store.files import read_files
from cardbook.store.manifest import Fingerprint, Manifest, read_manifest
from cardbook.store.paths import CARDS, EARLIER, LOOK, STAGING, UNREADABLE, digest_of, inside, occupied
from cardbook.store.printings import Printing, printings_of, read_printings, write_printings

_HEAD_BYTES = 4096
_SEED = rb'"seed"\s*:\s*(-?[0-9]{1,400})\s*[,}]'
_CODE = "[0-9A-Za-z]{1,32}"


@dataclass(frozen=True)
class Previous:
    digest: str
    """The digest of its cards.json."""
    fingerprint: Fingerprint | None
    """None if that cannot be read."""
    seed: int | None


def find_previous(folder: Path, manifest: Manifest) -> Previous | None:
    path = folder / CARDS
    found = digest_of(path)
    if found is None:
        return None
    if manifest.fingerprint and manifest.fingerprint.holders and manifest.lists(CARDS, found):
        return Previous(found, manifest.fingerprint, manifest.fingerprint.seed)
    from cardbook.store.format.pack_json import read_cards

    try:
        fingerprint = Fingerprint.of(read_cards(path)[0])
    except CardbookError:
        # With its seed, building again repairs a damaged pack rather than dealing another.
        seed = written_seed(path)
        return Previous(
            found, None, manifest.fingerprint.seed if seed is None and manifest.fingerprint else seed
        )
    return Previous(found, fingerprint, fingerprint.seed)


def written_seed(cards: Path) -> int | None:
    """The seed at the head of a cards.json, whatever state the rest is in."""
    with cards.open("rb") as file:
        written = re.search(_SEED, file.read(_HEAD_BYTES))
    return int(written[1]) if written else None


def stage_earlier(folder: Path, previous: Previous, spare: bytes | None = None) -> str:
    """Stage what judging a claim needs, unless it is there already, and return its folder's name.

    The look has the language of the calls. A `spare` stands in for its cards.json.
    """
    code = (
        previous.fingerprint.code
        if previous.fingerprint and re.fullmatch(_CODE, previous.fingerprint.code)
        else UNREADABLE
    )
    for attempt in count(1):
        name = f"{EARLIER}/{code}" if attempt == 1 else f"{EARLIER}/{code}-{attempt}"
        if not occupied(inside(folder, name)):
            break
        if not (folder / name).is_symlink() and digest_of(folder / name / CARDS) == previous.digest:
            return name
    for part in (CARDS, LOOK):
        source, target = inside(folder, part), folder / STAGING / name / part
        if source.is_file() and not source.is_symlink():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    if spare is not None:
        (folder / STAGING / name).mkdir(parents=True, exist_ok=True)
        (folder / STAGING / name / CARDS).write_bytes(spare)
    return name


@dataclass(frozen=True, eq=False)
class StoredPack:
    path: Path
    pack: Pack
    """With its look and its items' pictures, where those are sound."""


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self._read: dict[Path, StoredPack | None] = {}
        self._printings: dict[Path, list[Printing]] = {}
        self._unsaved: list[Path] = []

    @cached_property
    def previous(self) -> Previous | None:
        """The cards.json that is there."""
        return find_previous(self.folder, self.manifest)

    @property
    def seed(self) -> int | None:
        """The latest pack's seed, even if its cards.json is damaged or deleted."""
        if self.previous:
            return self.previous.seed
        return self.fingerprint.seed if self.fingerprint else None

    @property
    def fingerprint(self) -> Fingerprint | None:
        """The latest pack's fingerprint, even if its cards.json is damaged or deleted."""
        if self.previous and self.previous.fingerprint:
            return self.previous.fingerprint
        listed = self.manifest.fingerprint
        return listed if listed and (not self.previous or self.previous.seed == listed.seed) else None

    @cached_property
    def current(self) -> StoredPack | None:
        """The latest pack. The manifest's spare copy stands in for a cards.json that cannot be read."""
        if self.previous and self.previous.fingerprint:
            return self._open(self.folder, self.folder / CARDS)
        if not self.fingerprint or (spare := self.manifest.spare_cards()) is None:
            return None
        with TemporaryDirectory() as scratch:
            Path(scratch, CARDS).write_bytes(spare)
            return self._open(self.folder, Path(scratch, CARDS))

    @cached_property
    def earlier_paths(self) -> list[Path]:
        """The most recently replaced first."""
        found = [path for path in self.folder.glob(f"{EARLIER}/*/{CARDS}") if path.is_file()]
        return [path.parent for path in sorted(found, key=lambda one: (-one.stat().st_mtime_ns, one))]

    @property
    def codes(self) -> set[str]:
        """Every code that has been used in this folder."""
        latest = (one.code for one in (self.fingerprint, self.manifest.fingerprint) if one)
        return {*map(code_at, self.earlier_paths), *self.manifest.codes, *latest}

    def earlier(self, *, code: str) -> Iterator[StoredPack]:
        """The earlier packs with this code that can be read."""
        for path in self.earlier_paths:
            if code == code_at(path) and (made := self._open(path, path / CARDS)):
                yield made

    def earlier_like(self, seed: int, matches: Callable[[Sequence[Printing]], bool]) -> Iterator[StoredPack]:
        """The earlier packs with this seed whose printings match. Only they are read whole."""
        for path in self.earlier_paths:
            wanted = seed == written_seed(path / CARDS) and matches(self._printings_at(path))
            if wanted and (made := self._open(path, path / CARDS)):
                yield made

    def printings_before(self, pack: Pack) -> list[Printing]:
        """What the folder has held before `pack`, the latest first. A browser may have saved games of any."""
        # Reading cards.json is slow, and needless if nothing changed. A fingerprint omits a planned order.
        unchanged = not pack.planned and self.fingerprint == Fingerprint.of(pack)
        latest = [] if unchanged or not self.current else printings_of(self.current.pack)
        return [*latest, *(one for path in self.earlier_paths for one in self._printings_at(path))]

    def save_printings(self) -> None:
        """Spares later builds from reading again the earlier packs that this one had to read."""
        for path in self._unsaved:
            write_printings(path, self._printings[path])

    def _printings_at(self, path: Path) -> list[Printing]:
        if path not in self._printings:
            printings = read_printings(path)
            if printings is None and (made := self._open(path, path / CARDS)):
                printings = printings_of(made.pack)
                self._unsaved.append(path)
            self._printings[path] = printings or []
        return self._printings[path]

    def _open(self, folder: Path, data: Path) -> StoredPack | None:
        # Imported here, so that a build which changes nothing does not wait for the schema.
        from cardbook.store.format.pack_json import read_cards, read_look

        if folder not in self._read:
            self._read[folder] = None
            with suppress(CardbookError):
                pack, listed = read_cards(data)
                with suppress(CardbookError, OSError):
                    pack = replace(pack, files=read_files(folder, listed))
                with suppress(CardbookError):
                    pack = replace(pack, look=read_look(folder / LOOK)[0])
                self._read[folder] = StoredPack(folder, pack)
        return self._read[folder]


def code_at(earlier: Path) -> str:
    """Its folder is named CODE, or CODE-2 and so on."""
    return earlier.name.partition("-")[0]
