"""Getting past the refusals that Windows makes of sound requests."""

import os
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# In seconds. Antivirus programs and indexers hold a new file for a moment.
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.4)


def patiently(action: Callable[[], object]) -> None:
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
        patiently(remove)
