"""A short, commented config from a few answers."""

import os
import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from cardbook.config import load_config, style_names, theme_names
from cardbook.config.search_path import YAML_ENDINGS
from cardbook.errors import CardbookError, Place, Problem
from cardbook.file_names import slug
from cardbook.graphics.art import emoji
from cardbook.graphics.art.picture_sets import find_set
from cardbook.kinds import LISTED_KINDS
from cardbook.kinds.kind import Kind
from cardbook.model.look import binding_choices
from cardbook.previews import dry_run

Answer = str | int | Sequence[str]
Answers = Mapping[str, Answer]

# An answer that equals its default is left out, so that it does not pin what a theme or style sets.
DEFAULTS: Answers = {
    "players": 6,
    "games": 1,
    "theme": "classic",
    "language": "en",
    "binding": "loose",
    "paper": "A4",
}
_DEFAULT_STYLE = "uk90"
# Offered like defaults, but always written down.
FIRST_ANSWERS = {"title": "Bingo", "style": _DEFAULT_STYLE}

_COMMENTS = {
    "title": "",
    "theme": "others: cardbook list themes",
    "language": "of the printed wording",
    "players": "a count, or a list of names",
    "games": "a count, or a list of different games",
    "style": "others: cardbook list styles",
    **{name: kind.hint for name, kind in LISTED_KINDS.items()},
    "grid": "rows x columns",
    "free": "no free cell",
}
_PRINT_COMMENTS = {"binding": binding_choices(), "paper": "the sheet in the printer"}
_COMMENT_COLUMN = 30

# For each key that may hold a path: whether a value is a built-in name instead.
_IS_BUILT_IN: dict[str, Callable[[str], object]] = {
    "theme": lambda typed: typed.casefold() in theme_names(),
    "style": lambda typed: typed.casefold() in style_names(),
    "players": lambda typed: False,
    **{name: find_set if kind.lists_pictures else lambda typed: False for name, kind in LISTED_KINDS.items()},
}
_SMALLER_GRIDS = ("4x4", "3x3", "2x2")


def starter_path(typed: str | None, title: str) -> Path:
    """Where a new config goes. A file that is there already is never replaced."""
    path = Path(typed or ".")
    with suppress(RuntimeError):  # "~x" may be nobody's home.
        path = path.expanduser()
    if path.is_dir() or (typed or "").endswith(("/", os.sep)):
        path /= slug(title)
    if path.suffix.lower() not in YAML_ENDINGS:
        path = path.with_name(f"{path.name}.yaml")
    if os.path.lexists(path):
        fix = "Give another name: cardbook new NAME.yaml"
        raise CardbookError(Problem("This file is already there.", fix, Place(str(path)), code="file-exists"))
    return path


def listed_kind(style: str) -> Kind | None:
    """The style's kind, if its items are the user's to choose."""
    return next((kind for kind in LISTED_KINDS.values() if kind.style == style.casefold()), None)


def check_answers(answers: Answers) -> tuple[Answers, tuple[Problem, ...]]:
    """The answers with what they imply, and their warnings. Raises unless they make a pack."""
    for key, answer in answers.items():
        if re.search("[\ud800-\udfff]", "".join(answer) if not isinstance(answer, int) else ""):
            cause, fix = "This is not text in the terminal's encoding.", "Set the terminal to UTF-8."
            raise CardbookError(Problem(cause, fix, Place(f"--{key}"), code="bad-encoding"))
    whole = _completed(answers)
    try:
        return whole, _try(whole)
    except CardbookError:
        # The user was never asked for a grid, so a short list gets a smaller one.
        for grid in _SMALLER_GRIDS if LISTED_KINDS.keys() & answers.keys() else ():
            smaller = {**whole, "grid": grid, "free": "none"}
            with suppress(CardbookError):
                return smaller, _try(smaller)
        raise


def write_starter(answers: Answers, path: Path) -> None:
    data = _text(answers, path.parent).encode("utf-8")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)


def _completed(answers: Answers) -> Answers:
    whole = dict(answers)
    styles = (kind.style for key, kind in LISTED_KINDS.items() if key in whole)
    whole.setdefault("style", next(styles, _DEFAULT_STYLE))
    if (kind := listed_kind(str(whole["style"]))) and kind.sample:
        whole.setdefault(kind.name, list(kind.sample))
    for key, kind in LISTED_KINDS.items():
        if isinstance(typed := whole.get(key), str) and not _existing(typed):
            whole[key] = _listed(typed, pictures=kind.lists_pictures) or typed
    return whole


def _listed(typed: str, *, pictures: bool) -> list[str] | None:
    """The entries of a list typed on one line. Emoji need nothing between them."""
    runs = emoji.split(re.sub(r"[\s,]", "", typed)) if pictures else []
    if runs and all(is_emoji for _, is_emoji in runs):
        return [run for run, _ in runs]
    return [entry.strip() for entry in typed.split(",") if entry.strip()] if "," in typed else None


def _try(answers: Answers) -> tuple[Problem, ...]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "starter.yaml"
        path.write_text(_text(answers, None), encoding="utf-8")
        try:
            warnings = dry_run(load_config(path)).warnings
        except CardbookError as error:
            raise CardbookError(
                *(_at_flag(problem, path, answers) for problem in error.problems),
                warnings=(_at_flag(problem, path, answers) for problem in error.warnings),
            ) from None
    return tuple(_at_flag(problem, path, answers) for problem in warnings)


def _text(answers: Answers, folder: Path | None) -> str:
    """The config to be saved in `folder`. Paths in the answers are relative to the working folder."""
    given = {key: value for key, value in answers.items() if not _is_default(key, value)}
    for key, is_built_in in _IS_BUILT_IN.items():
        if isinstance(value := given.get(key), str) and not is_built_in(value):
            given[key] = _seen_from(folder, value)
    lines = ["# A cardbook config. Look at it with `cardbook preview`, and print it with `cardbook build`."]
    lines += [_line(key, given[key], comment) for key, comment in _COMMENTS.items() if key in given]
    printing = [
        _line(f"  {key}", given[key], about) for key, about in _PRINT_COMMENTS.items() if key in given
    ]
    if printing:
        lines += ["print:", *printing]
    return "\n".join(lines) + "\n"


def _is_default(key: str, value: Answer) -> bool:
    return key in DEFAULTS and str(value).casefold() == str(DEFAULTS[key]).casefold()


def _seen_from(folder: Path | None, typed: str) -> str:
    """A path as a config in `folder` must write it; with no folder, as any config may."""
    path = _existing(typed)
    if path is None:
        # In full, a misspelt file is looked for among its real neighbours.
        return str(Path(typed).absolute()) if folder is None and Path(typed).suffix else typed
    if folder is not None:
        with suppress(ValueError):  # On another drive.
            relative = Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
            if relative.partition("/")[0] != "..":
                return f"./{relative}"
            if not path.is_absolute():
                return relative
    return path.resolve().as_posix()


def _existing(typed: str) -> Path | None:
    # A long list of words is too long for a path, and "~x" may be nobody's home.
    with suppress(OSError, RuntimeError):
        path = Path(typed).expanduser()
        return path if typed and path.exists() else None
    return None


def _line(key: str, value: Answer, comment: str) -> str:
    items = [value] if isinstance(value, str | int) else list(value)
    # What is quoted rightly inside brackets is also right outside them.
    text = yaml.safe_dump(items, default_flow_style=True, allow_unicode=True, width=float("inf")).strip()
    line = f"{key}: {text[1:-1] if isinstance(value, str | int) else text}"
    if not comment:
        return line
    return f"{line:<{_COMMENT_COLUMN}}  # {comment}"


def _at_flag(problem: Problem, path: Path, answers: Answers) -> Problem:
    """Points the problem at a flag, since the trial file is gone by the time it is read."""
    if problem.place is None or Path(problem.place.file).name != path.name:
        return problem
    key = (problem.place.key or "").removeprefix("print.").partition("[")[0]
    fix = problem.mend.replace(str(path.parent), str(Path.cwd()))
    return replace(problem, mend=fix, place=Place(f"--{key}") if key in answers else None)
