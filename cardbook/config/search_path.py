"""Finding configs, styles and themes, by a built-in name or a path."""

from functools import cache
from pathlib import Path

from cardbook.bundled import CONFIGS, STYLES, THEMES
from cardbook.errors import Place, error_at, quoted, unknown_name
from cardbook.importers.paths import find_path, no_such_path
from cardbook.keys.nodes import Pairs, Scalar
from cardbook.keys.scalars import folded
from cardbook.keys.yaml_files import read_document
from cardbook.kinds import KINDS

YAML_ENDINGS = (".yaml", ".yml")
_TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_PACK_KEYS = {"title", "subtitle", "players", "games", "theme", "print", "seed", "language"}
_GAME_KEYS = {"style", "grid", "prizes", *KINDS}
_THEME_KEYS = {"colours", "colors", "fonts", "frame", "scene"}
# A file with one of these keys is not of that kind, so it does not hide a built-in one of its name.
_FOREIGN_KEYS = {
    "config": _THEME_KEYS,
    "style": _THEME_KEYS | _PACK_KEYS | {"style"},
    "theme": _PACK_KEYS | _GAME_KEYS,
    "wording": {"extends", "style", "games", "players", "colours"},
}


@cache
def yaml_files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem)}


def built_in_themes() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(THEMES.glob("*/theme.yaml"))}


def style_names() -> dict[str, str]:
    """Each built-in style's name and description."""
    return _described(yaml_files(STYLES))


def theme_names() -> dict[str, str]:
    """Each built-in theme's name and description."""
    return _described(built_in_themes())


def config_names() -> dict[str, str]:
    """Each ready config's name and description."""
    return _described(yaml_files(CONFIGS))


def locate_config(typed: str | Path, base: Path = Path()) -> Path:
    """The file that a command's CONFIG means: a path, a ready config's name or a style's name."""
    path = base / typed
    if not is_file(path):
        return find_config(str(typed), base, None)
    if path.suffix.lower() in _TABLE_ENDINGS:
        fix = f'Write a config for it: cardbook new --words "{path}"'
        raise error_at("This is a spreadsheet, not a config.", fix, Place(str(path)), code="not-a-config")
    return path


def config_name(typed: str | Path) -> str:
    """The name of the config's pack folder."""
    return locate_config(typed).stem


def find_config(typed: str, folder: Path, place: Place | None) -> Path:
    return find("config", typed, yaml_files(STYLES) | yaml_files(CONFIGS), folder, place)


def find_style(typed: str, folder: Path, place: Place | None) -> Path:
    return find("style", typed, yaml_files(STYLES), folder, place)


def find_theme(typed: str, folder: Path, place: Place | None) -> Path:
    return find("theme", typed, built_in_themes(), folder, place)


def find(noun: str, typed: str, built_in: dict[str, Path], folder: Path, place: Place | None) -> Path:
    """The user's own file if there is one (its ending may be left off), and else the built-in one."""
    ours = built_in.get(folded(typed))
    # In a built-in file, a name always means the built-in one.
    if ours and (folder.is_relative_to(CONFIGS) or folder.is_relative_to(THEMES)):
        return ours
    holder = Path(place.file) if place else None
    if (path := find_path(typed, folder)) and is_file(path):
        return path
    # Only a folder that exists is looked in: the designer refuses even a missing path outside its own.
    inside = [f"/{noun}{end}" for end in YAML_ENDINGS] if path else []
    for ending in (*YAML_ENDINGS, *inside) if typed.strip() else ():
        # `theme: party` in party.yaml does not mean that file.
        found = find_path(typed + ending, folder)
        if found and found != holder and is_file(found) and not (ours and _is_another_kind(found, noun)):
            return found
    if ours:
        return ours
    if path:
        what = f"a folder with no {noun}.yaml" if path.is_dir() else "not an ordinary file"
        raise error_at(f"{quoted(typed)} is {what}.", f"Name the {noun}'s file.", place, code="not-a-file")
    # A name with a stray full stop after it is still a name.
    if looks_like_path(typed.rstrip(".")):
        relative = "Paths are relative to the file that holds them."
        fix = relative if place and place.line else "Check the path."
        raise no_such_path(f"There is no {noun} file {quoted(typed)}.", fix, typed, folder, place)
    cause = f"There is no {noun} called {quoted(typed)}."
    raise unknown_name(cause, typed, built_in, place)


def _is_another_kind(path: Path, noun: str) -> bool:
    """A config that happens to be called farm.yaml is no theme."""
    root = read_document(path)
    return isinstance(root, Pairs) and any(key.text in _FOREIGN_KEYS[noun] for key, _ in root.pairs)


def looks_like_path(typed: str) -> bool:
    return any(sign in typed for sign in "./\\")


def is_file(path: Path) -> bool:
    """False too for a name that the system refuses, such as one that is too long."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def _described(files: dict[str, Path]) -> dict[str, str]:
    described = dict.fromkeys(files, "")
    for name, path in files.items():
        root = read_document(path)
        for key, value in root.pairs if isinstance(root, Pairs) else ():
            if key.text == "description" and isinstance(value, Scalar):
                described[name] = value.text
    return described
