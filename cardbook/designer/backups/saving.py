"""Writes a backup. In the zip, every file that its config names is in its uploads folder."""

import json
import os
import zipfile
from collections.abc import Collection
from contextlib import nullcontext
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from cardbook.bundled import CONFIGS, THEMES
from cardbook.config.search_path import YAML_ENDINGS
from cardbook.designer.backups import contents
from cardbook.designer.backups.opening import load_alone, unpack
from cardbook.designer.config_files import ConfigFile, Revision
from cardbook.designer.outline import with_paths_changed
from cardbook.designer.workspace import Workspace, uploads_name
from cardbook.designer.yaml_edits import data_of, spliced
from cardbook.errors import CardbookError, error_at, quoted
from cardbook.importers.paths import find_path
from cardbook.kinds import LISTED_KINDS
from cardbook.model.pack import Config
from cardbook.store.lock import locked
from cardbook.store.paths import CARDS, is_plain

# Under these keys, a name with no folder and no ending may be a file's or a folder's.
_BARE_NAME_KEYS = {"extends", "style", "theme", "wording", *LISTED_KINDS, "players", "file"}
_COMPRESSED = {".jpg", ".jpeg", ".png", ".heic", ".webp", ".zip", ".pdf"}


def backup_of(workspace: Workspace, name: str) -> bytes:
    revision = ConfigFile(workspace.config_file(name).path, workspace.allowed_paths).latest
    revision.require_outline()
    text, files = _with_own_files(revision, workspace)
    folder = workspace.require_inside(workspace.out / revision.path.stem)
    with locked(folder) if folder.is_dir() else nullcontext():
        for path in _files_in(folder):
            if contents.is_kept(within := path.relative_to(folder).as_posix()):
                files[f"{contents.pack_folder(folder.name)}/{within}"] = path
        if (record := workspace.folder / contents.printed_record(name)).is_file():
            files[contents.printed_record(name)] = record
        zipped = _zipped(name, text, files)
    if text != revision.text and revision.config:
        _check_moved(zipped, revision.config)
    return zipped


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _plain(path: Path) -> Path:
    """Without `..`, but with its links, whose names are the captions."""
    return Path(os.path.normpath(path))


def _with_own_files(revision: Revision, workspace: Workspace) -> tuple[str, dict[str, Path]]:
    """The config's text as it is to be in the zip, and the files that it names, by their names there."""
    uploads = uploads_name(revision.path)
    named = {_plain(path) for path in revision.sources if os.path.exists(path)}  # noqa: PTH110
    named = {path for path in named if not (path.is_relative_to(CONFIGS) or path.is_relative_to(THEMES))}
    named -= {_plain(revision.path)}
    if revision.config is None:
        # Reading may have stopped before it came to them.
        named |= {*_files_in(workspace.folder / uploads)}
    if not (named := {path for path in named if workspace.allowed_paths.allows(path)}):
        return revision.text, {}
    root = _common_folder(named, workspace.folder / uploads)
    places = {path: PurePosixPath(uploads, path.relative_to(root).as_posix()) for path in named}
    data = with_paths_changed(data_of(revision.text), partial(_moved, revision.path.parent, places))
    files = {str(place): path for path, place in sorted(places.items()) if path.is_file()}
    return spliced(revision.text, data), files


def _common_folder(paths: Collection[Path], uploads: Path) -> Path:
    """The files keep their places below it, because a list may name the photos beside it."""
    if all(path.is_relative_to(uploads) for path in paths):
        return uploads
    try:
        return Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    except ValueError:
        cause = "This pack's files are on more than one drive."
        raise error_at(cause, "Move them to one, and try again.", None, code="outside-folder") from None


def _moved(base: Path, places: dict[Path, PurePosixPath], key: str, text: str) -> str:
    """If the text is a path, its file's place in the zip."""
    typed = PurePosixPath(text.replace("\\", "/"))
    if key not in _BARE_NAME_KEYS and len(typed.parts) < 2 and not typed.suffix:
        return text
    for ending in ("", *YAML_ENDINGS):
        if (found := find_path(text + ending, base)) and _plain(found) in places:
            return str(places[_plain(found)])
    for archive in (one for one in typed.parents if one.suffix.lower() == ".zip"):
        if (found := find_path(str(archive), base)) and _plain(found) in places:
            return str(places[_plain(found)] / typed.relative_to(archive))
    return text


def _zipped(config_name: str, text: str, files: dict[str, Path]) -> bytes:
    contents.check_size([len(text.encode()), 0, *(path.stat().st_size for path in files.values())])
    if odd := next((name for name in (config_name, *files) if not is_plain(name)), None):
        cause = f"{quoted(odd.rpartition('/')[2])} has a name or a folder that some computers do not allow."
        raise error_at(cause, "Rename it, and try again.", None, code="bad-file-name")
    times = {name: path.stat().st_mtime for name, path in files.items() if path.name == CARDS}
    index = {"format": contents.FORMAT, "version": contents.VERSION, "config": config_name, "times": times}
    with zipfile.ZipFile(out := BytesIO(), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(contents.INDEX, json.dumps(index, indent=1))
        archive.writestr(config_name, text)
        for name, path in files.items():
            archive.write(path, name, zipfile.ZIP_STORED if path.suffix.lower() in _COMPRESSED else None)
    return out.getvalue()


def _check_moved(zipped: bytes, config: Config) -> None:
    """Only the config's paths were changed. One in a list or a theme may still lead to the old place."""
    with TemporaryDirectory() as scratch:
        try:
            moved = load_alone(unpack(BytesIO(zipped), Path(scratch)))
            if moved and _words_of(moved) == _words_of(config):
                return
        except CardbookError:
            pass
    cause = "A list or theme of this pack names a file by its full path, which another device would not have."
    raise error_at(cause, "Give that path from the list's or theme's folder.", None, code="outside-folder")


def _words_of(config: Config) -> object:
    return config.players, [[item.label for item in game.items] for game in config.games]
