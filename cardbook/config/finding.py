"""Finding configs, styles and themes, by a built-in name or a path."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from pathlib import Path

from cardbook.bundled import CONFIGS, STYLES, THEMES
from cardbook.config.document import read_document
from cardbook.config.nodes import Pairs, Scalar
from cardbook.config.report import fault, quoted
from cardbook.config.scalars import folded
from cardbook.errors import Place, did_you_mean

_ENDINGS = (".yaml", ".yml")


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


def locate_config(typed: str | Path) -> Path:
    """The file that a command's CONFIG means: a path, a ready config's name or a style's name."""
    return Path(typed) if is_file(Path(typed)) else find_config(str(typed), Path(), None)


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
    """A built-in name comes first, so `holiday.yaml` can extend `holiday`. A path may omit its ending."""
    if folded(typed) in built_in:
        return built_in[folded(typed)]
    path = path_from(folder, typed)
    candidates = (
        path,
        *(Path(f"{path}{end}") for end in _ENDINGS),
        *(path / f"{noun}{end}" for end in _ENDINGS),
    )
    if found := next(filter(is_file, candidates), None):
        return found
    if typed.strip() and _holds(path.is_dir):
        raise fault(f"{quoted(typed)} is a folder, with no {noun}.yaml.", f"Name the {noun}'s file.", place)
    if any(sign in typed for sign in "./\\"):
        raise fault(f"There is no {noun} file {quoted(str(path))}.", missing_file_mend(path, place), place)
    raise fault(f"There is no {noun} called {quoted(typed)}.", did_you_mean(typed, built_in), place)


def path_from(folder: Path, typed: str) -> Path:
    """A path as a config writes it: with `~`, or with Windows's separators, on any system."""
    path = folder / typed
    if _holds(path.exists):
        return path
    path = Path(typed.replace("\\", "/"))
    try:
        return folder / path.expanduser()
    except (RuntimeError, ValueError):
        return folder / path


def is_file(path: Path) -> bool:
    return _holds(path.is_file)


def missing_file_mend(path: Path, place: Place | None) -> str:
    try:
        neighbours: Iterable[str] = [one.name for one in path.parent.iterdir()]
    except (OSError, ValueError):
        neighbours = ()
    if close := get_close_matches(path.name, set(neighbours) - {path.name}, n=1, cutoff=0.8):
        return f"Did you mean {quoted(close[0])}?"
    return "Paths are relative to the file that holds them." if place and place.line else "Check the path."


def _holds(test: Callable[[], bool]) -> bool:
    """A name that the system refuses, as too long for instance, is not there."""
    try:
        return test()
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
