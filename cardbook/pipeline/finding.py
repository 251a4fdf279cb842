"""The configs that a command's arguments stand for."""

from collections.abc import Sequence
from pathlib import Path

from cardbook.bundled import CONFIGS
from cardbook.config import config_names, style_names
from cardbook.errors import CardbookError, Place, Problem
from cardbook.store import is_pack

_ENDINGS = (".yaml", ".yml")


def find_configs(typed: Sequence[str]) -> tuple[list[str | Path], list[str]]:
    """Each argument, with a folder replaced by its configs; and a note for each file passed over."""
    configs: list[str | Path] = []
    notes = []
    for one in typed:
        folder = _folder_meant(one)
        if folder is None:
            configs.append(one)
            continue
        files = _yaml_files(folder)
        parts = _parts_among(files)
        notes += [f"Passed over {file}: it is {parts[file]}." for file in files if file in parts]
        found = [file for file in files if file not in parts]
        if not found:
            raise CardbookError(_no_configs(folder))
        configs += found
    return configs, notes


def _folder_meant(typed: str) -> Path | None:
    path = Path(typed)
    if not typed or not path.is_dir():
        # Outside a checkout too, `configs` is every ready config.
        return CONFIGS if typed == CONFIGS.name and not path.exists() else None
    # A folder of photos called "christmas" must not hide the ready config.
    if not _yaml_files(path) and typed.casefold() in (*config_names(), *style_names()):
        return None
    return path


def _yaml_files(folder: Path) -> list[Path]:
    """Hidden files are an editor's or macOS's own (`._party.yaml`)."""
    files = (path for path in folder.iterdir() if path.suffix.lower() in _ENDINGS and not path.is_dir())
    return sorted((path for path in files if not path.name.startswith(".")), key=lambda path: path.name)


def _parts_among(files: Sequence[Path]) -> dict[Path, str]:
    return {}


def _no_configs(folder: Path) -> Problem:
    if is_pack(folder):
        mend = f'To print it again: cardbook render "{folder}"'
        return Problem("This is a pack that has been built, not a config.", mend, Place(str(folder)))
    mend = "Name a .yaml file, or write one with `cardbook new`."
    return Problem("There are no configs directly in this folder.", mend, Place(str(folder)))
