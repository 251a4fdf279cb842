"""The system's refusals, in plain words."""

import errno
from pathlib import Path

from cardbook.errors import CardbookError, Place
from cardbook.report import refusal
from cardbook.store.paths import REPLACED, STAGING

_FULL = "Free some space on the disk, and try again."
_DENIED = "Close any program that has one of the pack's files open, or choose a folder that you may use."
_IN_THE_WAY = "A file stands where a folder is needed: move it, or choose another folder."
MENDS = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: "Make a smaller pack, or use a disk that takes larger files.",
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: "Use a folder that can be written to.",
    errno.ENAMETOOLONG: "Use a shorter name.",
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EEXIST: _IN_THE_WAY,
}


def failure(error: OSError, what: str, where: Path, outcome: str = "") -> CardbookError:
    file = _file_within(where, error)
    cause = f"{what}: {error.strerror or error}{f' ({file})' if file else ''}. {outcome}".strip()
    mend = MENDS.get(error.errno or 0, "Check the path and the disk, and try again.")
    return refusal(cause, mend, Place(str(where)), code="file-system")


def _file_within(folder: Path, error: OSError) -> str:
    """The refused file, by the name that it has in the finished pack."""
    if isinstance(error.filename, str | Path):
        path = Path(error.filename).absolute()
        for parent in (folder / STAGING, folder / REPLACED, folder):
            if parent.absolute() in path.parents:
                return path.relative_to(parent.absolute()).as_posix()
    return ""
