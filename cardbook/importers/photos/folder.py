"""The picture files in a folder."""

from pathlib import Path

from cardbook.errors import Place, Problem
from cardbook.importers.entries import listed
from cardbook.importers.paths import refuse_fenced_off
from cardbook.importers.photos.formats import FORMAT_NAMES, has_picture_ending
from cardbook.report import refusal

# What operating systems leave in folders, unasked and unseen.
_LITTER = (
    ".ds_store",
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "__macosx",
    ".localized",
    ".directory",
    "icon\r",
)


def picture_files(folder: Path, place: Place | None, warnings: list[Problem]) -> list[Path]:
    """The pictures directly in it. Everything else is named in a warning."""
    try:
        paths = sorted(path for path in folder.iterdir() if not _is_litter(path.name))
        pictures = [path for path in paths if _is_picture(path)]
        chosen = set(pictures)
        skipped = [path.name + ("/" if path.is_dir() else "") for path in paths if path not in chosen]
    except OSError as error:
        cause = f'The folder "{folder}" cannot be read ({error.strerror}).'
        raise refusal(
            cause, "Check that you are allowed to open it.", place, code="unreadable-file"
        ) from None
    for path in pictures:
        refuse_fenced_off(path, f"{folder.name}/{path.name}", folder)
    mend = f"Pictures are {FORMAT_NAMES} files, directly in the folder and not hidden."
    if not pictures:
        only = f", only {listed(skipped, 10)}" if skipped else ""
        raise refusal(f'The folder "{folder}" has no pictures{only}.', mend, place, code="no-items")
    if skipped:
        warnings.append(
            Problem(f'Skipped in "{folder}": {listed(skipped)}.', mend, place, code="skipped-files")
        )
    return pictures


def holds_pictures(folder: Path) -> bool:
    """Whether it is a folder of the user's pictures. A pack's folder may hold a preview."""
    try:
        return not (folder / "cards.json").exists() and any(map(_is_picture, folder.iterdir()))
    except OSError:
        return False


def _is_litter(name: str) -> bool:
    return name.startswith("._") or name.lower() in _LITTER


def _is_picture(path: Path) -> bool:
    # Phones keep deleted photos as hidden files: .trashed-1700000000-IMG_2041.jpg.
    return has_picture_ending(path.name) and not path.name.startswith(".") and not path.is_dir()
