"""The file system's errors in plain words, and retries where Windows is only briefly busy."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardbook.errors import CardbookError, Place, error_at
from cardbook.store.paths import REPLACED, STAGING
from cardbook.system_errors import FIXES

_DENIED = "Close any program that has one of the pack's files open, or choose a folder that you may use."
DISK_FIXES = FIXES | {
    errno.EDQUOT: FIXES[errno.ENOSPC],
    errno.EFBIG: "Make a smaller pack, or use a disk that takes larger files.",
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: "Use a folder that can be written to.",
}


def disk_error(error: OSError, what: str, where: Path, outcome: str = "") -> CardbookError:
    file = _file_within(where, error)
    cause = f"{what}: {error.strerror or error}{f' ({file})' if file else ''}. {outcome}".strip()
    fix = DISK_FIXES.get(error.errno or 0, "Check the path and the disk, and try again.")
    return error_at(cause, fix, Place(str(where)), code="file-system")


def _file_within(folder: Path, error: OSError) -> str:
    """The file that caused the error, by the name that it has in the finished pack."""
    if isinstance(error.filename, str | Path):
        path = Path(error.filename).absolute()
        for parent in (folder / STAGING, folder / REPLACED, folder):
            if parent.absolute() in path.parents:
                return path.relative_to(parent.absolute()).as_posix()
    return ""


# In seconds. Antivirus programs and indexers hold a new file for a moment.
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.4)


def with_retries(action: Callable[[], object]) -> None:
    for pause in PAUSES:
        try:
            action()
            return
        except PermissionError:
            time.sleep(pause)
    action()


def make_writable(path: Path) -> None:
    """OneDrive marks synced folders read-only, and what is read-only cannot be deleted."""
    with suppress(OSError):
        mode = path.lstat().st_mode
        if not stat.S_ISLNK(mode) and not mode & stat.S_IWUSR:
            path.chmod(mode | stat.S_IWUSR)


def remove_tree(folder: Path) -> None:
    def remove() -> None:
        if not folder.is_symlink():
            make_writable(folder)
            for parent, folders, files in os.walk(folder):
                for name in (*folders, *files):
                    make_writable(Path(parent, name))
        shutil.rmtree(folder)

    if folder.exists():
        with_retries(remove)
