"""Paths as people type them."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from pathlib import Path

from cardbook.errors import CardbookError, Place, Problem, error_at, quoted, replacing


class AllowedPaths:
    """The folders and files that a config from a web page may read."""

    def __init__(self, *folders: Path, is_upload: Callable[[Path], bool]) -> None:
        """`is_upload` tells the folders of uploaded files. A path named in an upload is never admitted."""
        self.is_upload = is_upload
        self._folders = tuple(os.path.join(folder.resolve(), "") for folder in folders)  # noqa: PTH118
        self._admitted: set[str] = set()

    @contextmanager
    def standing(self, *, admitting: bool = False) -> Iterator[list[Problem]]:
        """Applies the limit in this thread, and yields its errors. `admitting` adds each path met."""
        refused: list[Problem] = []
        token = _enforced.set((self, admitting, refused))
        try:
            yield refused
        finally:
            _enforced.reset(token)

    def admit(self, path: Path) -> None:
        self._admitted.add(os.path.realpath(path))

    def allows(self, path: Path) -> bool:
        """Admitting a folder also allows the files directly in it."""
        try:
            real = os.path.realpath(path)
        except (OSError, ValueError):
            return True  # There can be no such file.
        if (real + os.sep).startswith(self._folders):
            return True
        return real in self._admitted or str(Path(real).parent) in self._admitted


_enforced: ContextVar[tuple[AllowedPaths, bool, list[Problem]] | None] = ContextVar(
    "allowed_paths", default=None
)


ChangeStamp = tuple[int, int] | None
_noted: ContextVar[dict[Path, ChangeStamp] | None] = ContextVar("noted_paths", default=None)


def change_stamp(path: Path) -> ChangeStamp:
    """It changes when a file is saved, or a folder gains or loses one. None if there is nothing there."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size


@contextmanager
def noting_paths() -> Iterator[dict[Path, ChangeStamp]]:
    """Collects the paths that a config names within the block, each as it was before it was read."""
    noted: dict[Path, ChangeStamp] = {}
    token = _noted.set(noted)
    try:
        yield noted
    finally:
        _noted.reset(token)


def _note(path: Path) -> None:
    if (noted := _noted.get()) is not None and path not in noted:
        noted[path] = change_stamp(path)


def require_allowed(path: Path, typed: str, base: Path) -> None:
    """`base` is the folder of the file that names `path`."""
    _note(path)
    if (enforced := _enforced.get()) is None:
        return
    allowed, admitting, refused = enforced
    if allowed.allows(path):
        return
    if admitting and not allowed.is_upload(base):
        allowed.admit(path)
    else:
        cause = f"{quoted(typed)} is outside the designer's folder."
        fix = "Drop the file on the page, or name it in the config with a text editor."
        refused.append(Problem(cause, fix, code="outside-folder"))
        raise CardbookError(refused[-1])


def find_path(typed: str, base: Path) -> Path | None:
    """For configs from other systems: `\\` separates folders, and accents may be composed or not."""
    if not typed.strip():
        return None
    for spelling in dict.fromkeys((typed, typed.replace("\\", "/"))):
        normalised = (unicodedata.normalize(form, spelling) for form in ("NFC", "NFD"))
        for form in dict.fromkeys((spelling, *normalised)):
            path = _joined(form, base)
            # Unlike Path.exists, this is false for a name that is too long or holds a zero byte.
            exists = os.path.exists(path)  # noqa: PTH110
            # A bare name may well be a built-in one.
            if exists or "/" in form or "\\" in form or form.startswith("~"):
                require_allowed(path, typed, base)
            if exists:
                return path
            _note(path)
    return None


def existing_path(typed: str, base: Path, place: Place | None, kind: str) -> Path:
    if path := find_path(typed, base):
        return path
    if typed.lower().startswith(("http://", "https://", "www.")):
        cause = f'"{typed}" is a web address, and cardbook never goes online.'
        raise error_at(cause, f"Download the {kind}, and give its path.", place, code="web-address")
    fix = f'Paths start from the folder "{base.absolute()}".'
    raise no_such_path(f'There is no {kind} "{typed}".', fix, typed, base, place)


def no_such_path(
    cause: str, fix: str, typed: str, base: Path, place: Place | None, *, code: str = "file-not-found"
) -> CardbookError:
    """An error that offers a similar file in place of `fix`, if there is one."""
    meant = near_name(typed, base)
    fix = f'Did you mean "{meant}"?' if meant else fix
    return error_at(cause, fix, place, code=code, fixes=replacing(place, meant))


def near_name(typed: str, base: Path) -> str | None:
    """The path of a similar file, if there is one."""
    path = _joined(typed.replace("\\", "/"), base)
    if (enforced := _enforced.get()) and not enforced[0].allows(path.parent):
        return None
    try:
        names = {entry.name.lower(): entry.name for entry in path.parent.iterdir()}
    except (OSError, ValueError):
        return None
    stem = path.stem.lower()
    # A shared ending alone would make any two short names look alike.
    alike = [name for name in names if get_close_matches(stem, [Path(name).stem])]
    close = [name for name in alike if Path(name).stem == stem] or get_close_matches(
        path.name.lower(), alike, n=1, cutoff=0.7
    )
    return typed.removesuffix(path.name) + names[close[0]] if close else None


def _joined(typed: str, base: Path) -> Path:
    try:
        return base / Path(typed).expanduser()
    except (RuntimeError, ValueError):
        return base / typed
