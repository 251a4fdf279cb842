"""What each config's folder holds, whoever built it, and whether Make would give the same."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from cardbook.designer import urls
from cardbook.designer.bundles import BundleChoices, bundle_path
from cardbook.designer.choices import presentation
from cardbook.designer.config_files import Revision
from cardbook.designer.messages import Json, reworded
from cardbook.designer.next_packs import NextPacks, Pause
from cardbook.designer.records import Additions, Records, contents
from cardbook.designer.workspace import Workspace
from cardbook.errors import CardbookError, error_at
from cardbook.file_names import CALLER_PAGE, CARD_DATA
from cardbook.importers.paths import change_stamp
from cardbook.layout.pages.ledger import LEDGER_TABLE
from cardbook.layout.paper_use import paper_advice
from cardbook.model.pack import Pack
from cardbook.model.result import Result
from cardbook.outputs import lay_out
from cardbook.store import load_pack
from cardbook.store.format.pack_json import card_data, look_data
from cardbook.store.manifest import read_manifest
from cardbook.store.paths import LOOK, MANIFEST, digest

_MAX_NAMES = 1000


class BuiltPacks:
    """If a record is missing, or is of other pages, it is worked out again from the pack's folder."""

    def __init__(self, workspace: Workspace) -> None:
        self.out, self.next_packs = workspace.out, NextPacks(workspace)
        self.additions = Additions(workspace)
        self._builds, self._bundles = Records(workspace, "built"), Records(workspace, "bundle")
        self._current: dict[Path, tuple[object, bool]] = {}

    def folder(self, revision: Revision) -> Path:
        """Raises if the pack has not been made."""
        self.require(revision)
        return self.next_packs.folder(revision)

    def stamp(self, revision: Revision, *, now: bool = False) -> str:
        """Changes with the files that the config names and with those built from it.

        The former are taken as the revision read them, or else as they are `now`.
        """
        sources = [change_stamp(path) if now else was for path, was in revision.sources.items()]
        records = (self._builds, self._bundles, self.additions.records)
        built = (*self._built_paths(revision), *(one.path(revision) for one in records))
        return digest(repr([*sources, *map(change_stamp, built)]).encode())[:16]

    # Recording.

    def record(self, revision: Revision, result: Result, archive: Path) -> None:
        record = _record(result.folder, result.pack, files_of(result), result.advice)
        self._builds.write(revision, record | {"zip": archive.name, "lists": list(result.lists)})
        if self._bundles.read(revision).get("stamp") != record["stamp"]:
            # Like the pack's own zip, it must not outlast the names and photos that it was made from.
            bundle_path(result.folder).unlink(missing_ok=True)

    def record_current(self, revision: Revision) -> None:
        """The folder has just been built from this revision, so nothing need be dealt to show that."""
        self._current[revision.path] = self._state(revision), True

    def record_reprint(self, revision: Revision, player: int, result: Result) -> None:
        reprint = {"for": result.pack.players[player - 1], "files": files_of(result)}
        self._builds.write(revision, self.require(revision) | {"reprint": reprint})

    def record_bundle(self, revision: Revision, choices: BundleChoices) -> None:
        self._bundles.write(revision, {"choices": asdict(choices), "stamp": self.require(revision)["stamp"]})

    # Reading.

    def summary(self, revision: Revision) -> Json | None:
        """It reads no cards, so it suits every edit. `current` is None until `details` has found out."""
        if not (self.out / revision.path.stem / CARD_DATA).is_file():
            return None
        state, current = self._current.get(revision.path, (None, None))
        return {"current": current if state == self._state(revision) else None}

    def details(self, revision: Revision, pause: Pause = lambda: None) -> Json | None:
        """All that the page shows of a built pack."""
        if not (record := self.found(revision)):
            return None
        folder, printing = self.next_packs.folder(revision), self.printing(revision, record)
        bundle, zipped = self._bundles.read(revision), bundle_path(folder)
        reprint = record["reprint"] and record["reprint"] | {"files": _present(folder, record["reprint"])}
        files = _present(folder, record)
        steps = presentation()["steps"].get(record["binding"], ())
        return {key: record[key] for key in ("code", "players", "void", "advice", "lists")} | {
            "version": revision.version,
            "current": files == record["files"] and self._is_current(revision, pause),
            "player_count": record["contents"]["players"],
            "folder": str(folder),
            "files": files,
            "added": [_addition(folder, record, one) for one in printing["added"] if counts(record, one)],
            "caller_changed": printing["caller"],
            "reprint": reprint if reprint and reprint["files"] else None,
            "zip": self._url(record["zip"]),
            "bundle": self._url(zipped.name) if bundle.get("stamp") == record["stamp"] else None,
            "bundle_choices": bundle.get("choices"),
            "call": next((file["url"] for file in files if file["name"] == CALLER_PAGE), None),
            "steps": [{"text": text, "picture": urls.diagram(name)} for name, text in steps],
        }

    def printing(self, revision: Revision, record: Json) -> Json:
        return self.additions.note(revision, record["code"], record["contents"])

    def require(self, revision: Revision) -> Json:
        if record := self.found(revision):
            return record
        raise error_at("This pack has not been made yet.", "Make it first.", None, code="not-made")

    def found(self, revision: Revision) -> Json | None:
        with suppress(CardbookError, OSError):
            folder, record = self.next_packs.folder(revision), self._builds.read(revision)
            if record.get("stamp") != _pages_stamp(folder):
                self._builds.write(revision, record := _record_from(folder))
            return record
        return None

    def _url(self, name: str | None) -> str | None:
        return urls.built_file(name) if name and (self.out / name).is_file() else None

    def _built_paths(self, revision: Revision) -> tuple[Path, ...]:
        folder = self.out / revision.path.stem
        return folder, folder / MANIFEST, folder / CARD_DATA

    def _state(self, revision: Revision) -> object:
        return revision.version, revision.sources, [*map(change_stamp, self._built_paths(revision))]

    def _is_current(self, revision: Revision, pause: Pause) -> bool:
        state = self._state(revision)
        known, current = self._current.get(revision.path, (None, False))
        if known != state:
            try:
                current = _holds(self.next_packs.folder(revision), self.next_packs.whole(revision, pause))
            except CardbookError:
                current = False
            self._current[revision.path] = state, current
        return current


def _holds(folder: Path, pack: Pack) -> bool:
    """Whether the folder has the pages of this very pack, whose stored cards and look decide them all."""
    manifest = read_manifest(folder)
    pages = [name for name, (role, _) in manifest.files.items() if role == "page"]
    if not (pages and all((folder / name).is_file() for name in pages)):
        return False
    if not (pack.look and manifest.lists(LOOK, digest(look_data(pack, pack.look)))):
        return False
    cards = hashlib.sha256()
    for piece in card_data(pack):
        cards.update(piece)
    return manifest.lists(CARD_DATA, cards.hexdigest())


def _pages_stamp(folder: Path) -> str:
    """It changes with the pack's cards or pages, and not with a reprint or a site."""
    files = read_manifest(folder).files
    listed = sorted(
        (name, found) for name, (role, found) in files.items() if role in ("data", "look", "page")
    )
    return digest(repr([listed, (folder / CARD_DATA).stat().st_size]).encode())


def _record(folder: Path, pack: Pack, files: list[Json], advice: Sequence[str]) -> Json:
    return {
        "stamp": _pages_stamp(folder),
        "code": pack.code,
        "contents": contents(pack),
        "binding": pack.look.print.binding if pack.look else None,
        "players": pack.players[:_MAX_NAMES],
        "void": sorted(pack.players.void),
        "files": files,
        "advice": [reworded(line) for line in advice],
        "lists": [],
        "zip": None,
        "reprint": None,
    }


def _record_from(folder: Path) -> Json:
    """For a pack that was built outside the designer, or by an earlier release."""
    pack = load_pack(folder / CARD_DATA)
    listed = read_manifest(folder).files
    patterns = ("*.pdf", CALLER_PAGE, LEDGER_TABLE)
    names = sorted(path.name for pattern in patterns for path in folder.glob(pattern))
    pages = [name for name in names if name not in listed or listed[name][0] == "page"]
    files: dict[str, Json] = {}
    advice: list[str] = []
    with suppress(CardbookError):
        job = lay_out(pack)
        advice = [*job.advice, *paper_advice(job.binding)]
        files = {one.name: _file(folder, one.name, one.purpose, one.page_count) for one in job.documents}
    files |= {name: _file(folder, name, "", None) for name in pages if name not in files}
    return _record(folder, pack, [file for name, file in files.items() if name in pages], advice)


def counts(record: Json, addition: Json) -> bool:
    """False for newcomers who have all left again."""
    return "game" in addition or bool(_playing(record, addition))


def _playing(record: Json, addition: Json) -> list[int]:
    first, last = addition["player"]
    return sorted(set(range(first, last + 1)).difference(record["void"]))


def _addition(folder: Path, record: Json, addition: Json) -> Json:
    """Its files are left out if they are of an older build, such as after `cardbook build`."""
    files = _present(folder, addition) if addition.get("stamp") == record["stamp"] else []
    if "game" in addition:
        first, last = addition["game"]
        return {"games": list(range(first, last + 1)), "players": [], "files": files}
    return {"games": [], "players": _playing(record, addition), "files": files}


def _present(folder: Path, listing: Json) -> list[Json]:
    return [file for file in listing["files"] if (folder / file["name"]).is_file()]


def files_of(result: Result) -> list[Json]:
    return [
        _file(result.folder, name, result.purposes.get(name, ""), pages)
        for name, pages in result.files.items()
        if name != CARD_DATA
    ]


def _file(folder: Path, name: str, purpose: str, pages: int | None) -> Json:
    return {"name": name, "purpose": purpose, "pages": pages, "url": urls.built_file(folder.name, name)}
