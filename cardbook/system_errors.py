"""Turns any exception, the operating system's included, into problems that a user can read."""

import errno

from cardbook.errors import CardbookError, Place, Problem

_IN_THE_WAY = "A file stands where a folder is needed: move it, or choose another folder."
FIXES = {
    errno.ENOSPC: "Free some space on the disk, and try again.",
    errno.EACCES: "Close any program that has it open, or choose a folder that you may use.",
    errno.EROFS: "Choose a folder that can be written to.",
    errno.ENAMETOOLONG: "Use a shorter name.",
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
}


def is_expected(error: Exception) -> bool:
    """Whether the input or the machine caused the error, rather than a bug in cardbook."""
    return isinstance(error, CardbookError | OSError | MemoryError)


def warnings_of(error: Exception) -> tuple[Problem, ...]:
    return error.warnings if isinstance(error, CardbookError) else ()


def problems_of(error: Exception) -> tuple[Problem, ...]:
    if isinstance(error, CardbookError):
        return error.problems
    if isinstance(error, OSError):
        place = Place(str(error.filename)) if error.filename else None
        fix = FIXES.get(error.errno or 0, "Check the path, and try again.")
        return (Problem(f"{error.strerror or error}.", fix, place, code="file-system"),)
    if isinstance(error, MemoryError):
        fix = "Close other programs, or ask for fewer cards or pictures at a time."
        return (Problem("The computer ran out of memory.", fix, code="out-of-memory"),)
    return (
        Problem(
            f"cardbook failed through a fault of its own ({type(error).__name__}: {error}).",
            "Please report it. Set CARDBOOK_TRACEBACK=1 to see where it happened.",
            code="bug",
        ),
    )
