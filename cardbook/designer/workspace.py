"""The designer's folder: its configs, their uploads, and the packs built from them."""

import filecmp
import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO

from cardbook.bundled import CONFIGS, STYLES, THEMES
from cardbook.config import locate_config
from cardbook.config.keys import CONFIG, ITEM_KEYS
from cardbook.config.search_path import YAML_ENDINGS, yaml_files
from cardbook.designer import urls
from cardbook.designer.config_files import ConfigFile, Revision
from cardbook.designer.edits import new_game
from cardbook.designer.messages import Json
from cardbook.designer.outline import file_data, path_from
from cardbook.designer.tables import check_readable
from cardbook.designer.yaml_edits import Data, data_of, spliced
from cardbook.errors import CardbookError, Problem, did_you_mean, error_at, quoted
from cardbook.file_names import CARD_DATA, folded, slug
from cardbook.imaging.formats import FORMAT_NAMES, PictureError, has_picture_ending
from cardbook.importers import is_list_file
from cardbook.importers.formats.readers import MAX_WORKBOOK_BYTES
from cardbook.importers.paths import AllowedPaths
from cardbook.importers.photos.folder import picture_files
from cardbook.importers.photos.pack_pictures import import_pictures
from cardbook.importers.photos.photo import is_zip
from cardbook.inputs import require_config
from cardbook.limits import MAX_FONT_BYTES, MAX_PICTURE_BYTES
from cardbook.store.disk import with_retries

UPLOAD_LIMITS = {"picture": MAX_PICTURE_BYTES, "list": MAX_WORKBOOK_BYTES, "font": MAX_FONT_BYTES}
_FONT_ENDINGS = (".ttf", ".otf", ".ttc")
UPLOADS_SUFFIX = "-files"
_LONGEST_NAME_BYTES = 150
_BLANK = {"title": "My Bingo", "players": "6", "style": "picture"}
# A YAML file needs one of these keys to be listed as a pack, and is otherwise taken for a style or theme.
_PACK_KEYS = {"title", "players", "games", "theme", "print", "style", "extends", *ITEM_KEYS}


class NoSuchPackError(CardbookError):
    """The folder has no config of that name."""


class Workspace:
    def __init__(self, folder: str | Path, config: str | None = None) -> None:
        """`config` is opened first: a file, which may be elsewhere, or a ready config or style to copy."""
        self.folder = Path(folder).expanduser().absolute()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.out = self.folder / "output"
        self.records = self.out / ".designer"
        self.allowed_paths = AllowedPaths(self.folder, CONFIGS, THEMES, is_upload=self._is_upload)
        self._open_files: dict[str, ConfigFile] = {}
        self._created: dict[str, str] = {}
        self.opened = None if config is None else self._open_first(config).path.name

    def _open_first(self, typed: str) -> ConfigFile:
        require_config(typed)
        beside = not Path(typed).is_file() and (self.folder / typed).is_file()
        path = locate_config(typed, self.folder if beside else Path())
        if path.parent in (CONFIGS, STYLES) and not Path(typed).is_file():
            return self.start_from(path.stem)
        self._open_files[path.name] = ConfigFile(path.absolute(), self.allowed_paths)
        return self._open_files[path.name]

    def config_file(self, name: str) -> ConfigFile:
        """Opens the pack's config if need be. Any thread may call this."""
        if name not in self._open_files:
            self._open_files.setdefault(name, ConfigFile(self._named(name), self.allowed_paths))
        return self._open_files[name]

    def latest(self, name: str) -> Revision | None:
        """The pack's latest revision, if it is open. Any thread may call this."""
        return self._open_files[name].latest if name in self._open_files else None

    def peek(self, name: str) -> Revision:
        """Reads a pack from disk without opening it for editing. Any thread may call this."""
        opened = self.latest(name)
        return ConfigFile(opened.path if opened else self._named(name), self.allowed_paths).latest

    def _named(self, name: str) -> Path:
        if path := next((one for one in self.configs() if one.name == name), None):
            return path
        cause = f"There is no pack {quoted(name)} here."
        raise NoSuchPackError(Problem(cause, "Choose another.", code="file-not-found"))

    def own_packs(self) -> list[Json]:
        """The user's packs, newest first. One with broken YAML is listed too, so that it can be fixed."""
        paths = {path.name: path for path in self.configs()}
        paths |= {name: one.path for name, one in list(self._open_files.items()) if one.path.is_file()}
        packs = []
        for path in sorted(paths.values(), key=lambda one: -one.stat().st_mtime):
            data: dict[str, Data] = {}
            with suppress(CardbookError):
                data = file_data(path)
                if not data.keys() & _PACK_KEYS or 2 * len(data.keys() & CONFIG.keys) < len(data):
                    continue
            texts = {key: value for key, value in data.items() if isinstance(value, str)}
            packs.append(
                {
                    "id": path.name,
                    "title": texts.get("title") or path.stem,
                    "description": texts.get("description", ""),
                    "modified": path.stat().st_mtime,
                    "made": (self.out / path.stem / CARD_DATA).is_file(),
                    "picture": urls.in_pack(path, "thumbnail", changed=path.stat().st_mtime_ns),
                }
            )
        return packs

    def start_from(self, ready: str | None, title: str = "") -> ConfigFile:
        """Creates a config from a ready config or a style, or a blank one if `ready` is None."""
        configs, styles = yaml_files(CONFIGS), yaml_files(STYLES)
        if ready in configs:
            path = self._free_path(ready)
            text = configs[ready].read_text(encoding="utf-8")
            data = self._with_own_files(data_of(text), path)
            # The description would stop being true as soon as the user edited the pack.
            data.pop("description", None)
            return self._create(path, spliced(text, data))
        if ready is not None and ready not in styles:
            cause = f"There is no ready pack called {quoted(ready)}."
            raise error_at(cause, did_you_mean(ready, configs), None, code="unknown-name")
        data = _BLANK | {"title": self._free_title(title or _BLANK["title"])} | new_game(ready or "picture")
        return self._create(self._free_path(ready or "my-bingo"), spliced("", data))

    def _free_title(self, title: str) -> str:
        taken = {pack["title"] for pack in self.own_packs()}
        titles = (title if number == 1 else f"{title} {number}" for number in count(1))
        return next(one for one in titles if one not in taken)

    def discard(self, name: str) -> None:
        """Deletes a pack that has just been created, unless anything has changed it."""
        file = self.config_file(name)
        if self._created.pop(name, None) == file.read().version:
            del self._open_files[name]
            file.path.unlink()
            with suppress(OSError):
                self._uploads(file.path).rmdir()

    def forget(self, name: str) -> None:
        """Forgets a deleted pack's steps for Undo, and frees its name."""
        self._open_files.pop(name, None)

    def edit_record(self, config: Path) -> Path:
        return self.require_inside(self.records / f"{config.name}.edits.json")

    def _uploads(self, config: Path) -> Path:
        return self.require_inside(self.folder / uploads_name(config))

    def copy(self, name: str) -> ConfigFile:
        revision = self.config_file(name).read()
        if revision.path.parent.resolve() != self.folder.resolve():
            cause = "This config is outside the designer's folder, and its paths would not suit a copy."
            raise error_at(cause, "Copy it in its own folder.", None, code="outside-folder")
        return self._create(self._free_path(revision.path.stem), revision.text)

    @contextmanager
    def _scratch_copy(self, source: IO[bytes]) -> Iterator[Path]:
        """A copy in the designer's folder, which is deleted afterwards unless it has been moved."""
        # Not from `tempfile`, whose files stay readable only by their owner even after a move.
        path = self.folder / f".receiving-{secrets.token_hex(8)}"
        try:
            with path.open("xb") as file:
                shutil.copyfileobj(source, file)
            yield path
        finally:
            path.unlink(missing_ok=True)

    def add_upload(self, config: Path, name: str, content: IO[bytes]) -> Json:
        """Stores an upload beside its config. No file is replaced, and an identical one is reused."""
        with self._scratch_copy(content) as received:
            return self._keep(config, name, received)

    def _keep(self, config: Path, name: str, received: Path) -> Json:
        kind = upload_kind(name)
        target = self._place(config, _safe_name(name), received)
        kept: Json = {"path": path_from(config.parent, target), "kind": kind}
        try:
            if kind == "list":
                check_readable(target)
            elif is_zip(name):
                kept["count"] = len(picture_files(target, None, []))
            elif kind == "picture":
                # Besides checking the picture, this caches it for the preview.
                if isinstance(result := import_pictures([target])[0], PictureError):
                    raise error_at(f"{quoted(name)} {result.cause}", result.fix, None, code=result.code)
                kept["picture"] = urls.photo(config, kept["path"], target)
        except CardbookError:
            if not received.exists():
                target.unlink()
            raise
        return kept

    def built_file(self, relative: str) -> Path | None:
        path = self.out / relative
        with suppress(OSError, ValueError):
            inside = path.resolve().is_relative_to(self.folder.resolve() / self.out.name)
            return path if inside and path.is_file() else None
        return None

    def require_inside(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.folder.resolve()):
            cause = f"{quoted(path.name)} is a link to a place outside the designer's folder."
            raise error_at(cause, "Remove the link.", None, code="outside-folder")
        return path

    def _is_upload(self, folder: Path) -> bool:
        home, real = self.folder.resolve(), folder.resolve()
        return any(one.parent == home and one.name.endswith(UPLOADS_SUFFIX) for one in (real, *real.parents))

    def configs(self) -> Iterator[Path]:
        for path in self.folder.iterdir():
            is_yaml = path.suffix.lower() in YAML_ENDINGS and not path.name.startswith(".")
            if is_yaml and path.is_file() and path.resolve().is_relative_to(self.folder.resolve()):
                yield path

    def _free_path(self, stem: str) -> Path:
        """A path for a new config. A name is taken while its pack or uploads remain, even with no config."""
        folders = (self.folder, *([self.out] if self.out.is_dir() else []))
        taken = {folded(path.stem) for folder in folders for path in folder.iterdir()}
        taken |= {folded(Path(name).stem) for name in self._open_files}
        # `extends: bridge` and `cardbook build family` mean the built-in one, so a copy is named apart.
        base = (
            f"my-{stem}" if stem in yaml_files(CONFIGS) | yaml_files(STYLES) else re.sub(r"-\d+$", "", stem)
        )
        names = (base if number == 1 else f"{base}-{number}" for number in count(1))
        paths = (self.folder / f"{name}.yaml" for name in names)
        return next(one for one in paths if taken.isdisjoint(map(folded, (one.stem, uploads_name(one)))))

    def _create(self, path: Path, text: str) -> ConfigFile:
        with path.open("xb") as file:
            file.write(text.encode())
        # A deleted config may have had this name.
        self.edit_record(path).unlink(missing_ok=True)
        self._created[path.name] = self.config_file(path.name).latest.version
        return self.config_file(path.name)

    def _with_own_files(self, data: Data, config: Path) -> Data:
        """Copies the files that a ready config names into the user's folder, and points `data` at them."""
        if isinstance(data, dict):
            return {key: self._with_own_files(value, config) for key, value in data.items()}
        if isinstance(data, list):
            return [self._with_own_files(one, config) for one in data]
        if not re.fullmatch(r"[\w./-]+\.\w+", data) or not (CONFIGS / data).is_file():
            return data
        with (CONFIGS / data).open("rb") as source, self._scratch_copy(source) as scratch:
            return path_from(config.parent, self._place(config, Path(data).name, scratch))

    def _place(self, config: Path, name: str, received: Path) -> Path:
        folder = self._uploads(config)
        # A file's name is its caption, so a second file of that name goes in a numbered subfolder.
        for number in count(1):
            target = self.require_inside(folder if number == 1 else folder / str(number)) / name
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                target.touch(exist_ok=False)
            except FileExistsError:
                if not target.is_symlink() and filecmp.cmp(target, received, shallow=False):
                    break
            else:
                with_retries(partial(received.replace, target))
                break
        return target


def uploads_name(config: Path) -> str:
    """The name of the folder that holds a config's uploads."""
    return slug(config.stem) + UPLOADS_SUFFIX


def upload_kind(name: str) -> str:
    if has_picture_ending(name) or is_zip(name):
        return "picture"
    if is_list_file(name):
        return "list"
    if name.lower().endswith(_FONT_ENDINGS):
        return "font"
    fix = f"Give a picture ({FORMAT_NAMES}), a zip of them, a list (xlsx, docx, txt) or a font (ttf, otf)."
    raise error_at(
        f"{quoted(name)} is not a kind of file that cardbook reads.", fix, None, code="unsupported-format"
    )


def _safe_name(typed: str) -> str:
    """The file's name without its folders, or anything that Windows, macOS or Linux forbids."""
    name = Path(re.sub(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]', " ", re.split(r"[/\\]", typed)[-1]))
    stem = unicodedata.normalize("NFC", name.stem).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")
    stem = stem.strip(". ~") or "file"
    is_device = re.fullmatch(r"(?i)(con|prn|aux|nul|(com|lpt)\d)(\..*)?", stem)
    return f"{'_' if is_device else ''}{stem}{name.suffix}"
