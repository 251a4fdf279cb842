"""Problems: what went wrong, where, and how to fix it; and the report that collects them."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

from cardbook.limits import MAX_EXPANDED_VALUES

MOST_PROBLEMS = 100
_LONGEST_QUOTE = 80
# Invisible, but part of the spelling of emoji and of Persian words.
_JOINERS = "\u200c\u200d"

Field = tuple[str | int, ...]


@dataclass(frozen=True)
class Place:
    """Where something was written. Lines count from 1."""

    file: str
    line: int | None = None
    key: str | None = None
    field: Field = dataclasses.field(default=(), compare=False, repr=False)
    """The path to the value in its config, such as `("games", 2, "grid")`. Indexes count from 0."""
    name_key: str | None = dataclasses.field(default=None, compare=False, repr=False)
    """If the value is a mapping that stands for a name, the key which holds it: `file` in `{file: a.csv}`."""

    def named_by(self, key: "Place") -> "Place":
        """A place in a word list or a picture takes the field of the key that names that file."""
        return self if self.field else Place(self.file, self.line, self.key, key.field)

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return where if self.key is None else f"{where}: {self.key}"


@dataclass(frozen=True)
class Fix:
    """A change to the config that would solve a problem."""

    text: str
    """A few words for a button, such as "Use a 3x3 grid"."""
    field: Field
    value: object
    """Plain data, as YAML would give it. None removes the key."""


@dataclass(frozen=True)
class Problem:
    """An error or a warning. `cause` and `mend` are whole sentences of plain text, never markup."""

    cause: str
    mend: str = ""
    place: Place | None = None
    code: str = dataclasses.field(default="invalid", compare=False, kw_only=True)
    """The kind of problem, such as `unknown-key`. It stays the same when the wording changes."""
    fixes: tuple[Fix, ...] = dataclasses.field(default=(), compare=False, kw_only=True)

    @property
    def field(self) -> Field:
        return field_of(self.place)

    def arising_at(self, key: Place | None) -> "Problem":
        """A copy that takes the place or the field that it lacks from the key that was being read."""
        if key is None:
            return self
        return dataclasses.replace(self, place=self.place.named_by(key) if self.place else key)

    def with_fixes(self, *fixes: Fix) -> "Problem":
        """A copy with these fixes in place of its own."""
        return dataclasses.replace(self, fixes=fixes)

    def __str__(self) -> str:
        text = f"{self.cause} {self.mend}".strip()
        return text if self.place is None else f"{self.place}: {text}"


class CardbookError(Exception):
    """An error in the input or the call. `problems` holds everything that was found.

    `warnings` may explain them: a game has too few pictures because some files were skipped.
    """

    def __init__(self, *problems: Problem, warnings: Iterable[Problem] = ()) -> None:
        super().__init__(*problems)
        self.problems, self.warnings = problems, tuple(warnings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InvalidCardsError(CardbookError):
    """Card data that could be read, but breaks a rule of its game or has been edited."""


def counted(count: int, noun: str) -> str:
    """Such as "1 card" or "1,000 cards". The noun may be given in the plural."""
    return f"{count:,} {noun.removesuffix('s')}{'' if count == 1 else 's'}"


def joined(parts: Sequence[str], most: int | None = None) -> str:
    """Such as "a, b and c", or past `most` of them "a, b and 7 more"."""
    if most is not None and len(parts) > most:
        parts = [*parts[:most], f"{len(parts) - most:,} more"]
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that was probably meant."""
    by_folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(typed.casefold(), by_folded, n=1)
    return by_folded[close[0]] if close else None


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """The advice for an unknown name: the nearest choice, or else the choices."""
    names = list({choice.casefold(): choice for choice in choices}.values())
    if meant := nearest(typed, names):
        return f'Did you mean "{meant}"?'
    return f"Choose from: {', '.join(names[:40])}{', ...' if len(names) > 40 else '.'}"


def replacing(place: Place | None, value: str | int | None) -> tuple[Fix, ...]:
    """The fix that writes `value` at this place, if there is a value and the place is in a config."""
    if not (place and place.field) or value is None:
        return ()
    return (Fix(f"Use “{value}”", (*place.field, place.name_key) if place.name_key else place.field, value),)


def removing(place: Place | None, text: str = "Remove it") -> tuple[Fix, ...]:
    """The fix that takes out what is at this place, if it is in a config."""
    return (Fix(text, place.field, None),) if place and place.field else ()


def field_of(place: Place | None) -> Field:
    return place.field if place else ()


def set_keys(text: str, mapping: Field, **setting: object) -> Fix:
    """The fix that gives one key of a mapping, such as a game, a value."""
    ((key, value),) = setting.items()
    return Fix(text, (*mapping, key), value)


def error_at(
    cause: str, fix: str, place: Place | None, *, code: str, fixes: Iterable[Fix] = ()
) -> CardbookError:
    """An error with one problem."""
    return CardbookError(Problem(cause, fix, place, code=code, fixes=tuple(fixes)))


def unknown_name(
    cause: str, typed: str, choices: Iterable[str], place: Place | None, *, code: str = "unknown-name"
) -> CardbookError:
    """The error for a value that is none of the choices, with the nearest as its fix."""
    names = list(choices)
    fixes = replacing(place, nearest(typed, names))
    return error_at(cause, did_you_mean(typed, names), place, code=code, fixes=fixes)


@contextmanager
def arising_at(key: Place | None) -> Iterator[None]:
    """Errors in a file that is read inside are given the field of the key that names it."""
    try:
        yield
    except CardbookError as error:
        raise CardbookError(*(one.arising_at(key) for one in error.problems)) from None


@contextmanager
def warning_of(warnings: Sequence[Problem]) -> Iterator[None]:
    """Attach the warnings so far to an error raised inside, since they may explain it."""
    try:
        yield
    except CardbookError as error:
        error.warnings = tuple(dict.fromkeys((*warnings, *error.warnings)))
        raise


def quoted(text: str) -> str:
    """The user's text for a message: short, and with no character that a terminal would act on."""
    short = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
    shown = (char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in short)
    return f'"{"".join(shown)}"'


class Report:
    """Errors and warnings, each kept once: games that share a wrong key share its message."""

    def __init__(self) -> None:
        self._errors: dict[Problem, Problem] = {}
        self._warnings: dict[Problem, Problem] = {}
        self._spent = 0
        self.lists: list[str] = []
        """What each list gave, for the summary."""

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(self._errors.values())

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(self._warnings.values())

    @property
    def full(self) -> bool:
        """So much is wrong that looking further would only waste time."""
        return len(self._errors) > MOST_PROBLEMS or self._spent > MAX_EXPANDED_VALUES

    def add(self, *problems: Problem) -> None:
        _note(self._errors, problems)

    def warn(self, *problems: Problem) -> None:
        _note(self._warnings, problems)

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Collect the errors raised inside, and carry on. Those with no place are given this one."""
        try:
            yield
        except CardbookError as error:
            self.add(*(one.arising_at(place) for one in error.problems))

    def spend(self, values: int, place: Place) -> None:
        """Count what a config expands to: a few lines can ask for any number of ranges and sums."""
        self._spent += values
        if self._spent > MAX_EXPANDED_VALUES:
            cause = (
                f"The games' items, sums and rules pass the limit of {MAX_EXPANDED_VALUES:,} values in all."
            )
            raise error_at(cause, "Use fewer games or rules, or shorter ranges.", place, code="over-limit")

    def raise_errors(self) -> None:
        """Raise what was noted, if anything, file by file and line by line."""
        if not self._errors:
            return
        files: dict[str, int] = {}

        def position(problem: Problem) -> tuple[float, int]:
            if problem.place is None:
                return float("inf"), 0
            return files.setdefault(problem.place.file, len(files)), problem.place.line or 0

        problems = sorted(self._errors.values(), key=position)[:MOST_PROBLEMS]
        if len(self._errors) > MOST_PROBLEMS:
            problems.append(
                Problem("There are more errors.", "Fix these, and try again.", code="more-problems")
            )
        raise CardbookError(*problems, warnings=self.warnings)


def _note(noted: dict[Problem, Problem], problems: Iterable[Problem]) -> None:
    """A problem that several games share keeps only the fixes that solve it for them all."""
    for problem in problems:
        first = noted.setdefault(problem, problem)
        if first.fixes and problem.fixes:
            noted[problem] = first.with_fixes(*(fix for fix in first.fixes if fix in problem.fixes))
