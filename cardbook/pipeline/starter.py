"""A short, commented config from a few answers."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from cardbook.config import load_config
from cardbook.errors import CardbookError, Place, Problem
from cardbook.pipeline.trials import check_sample

Answer = str | int | Sequence[str]
Answers = Mapping[str, Answer]

# An answer that equals its default is left out, so that it does not pin what a theme or style sets.
DEFAULTS: Answers = {"players": 6, "games": 1, "theme": "classic", "language": "en", "binding": "loose", "paper": "A4"}

_COMMENTS = {
    "title": "",
    "theme": "others: cardbook list themes",
    "language": "of the printed wording",
    "players": "a count, or a list of names",
    "games": "a count, or a list of different games",
    "style": "others: cardbook list styles",
    "pictures": "a built-in set, a folder of photos, or a list of emoji",
    "words": "a list, or a txt, csv, xlsx or ods file",
    "grid": "rows x columns",
    "free": "no free cell",
}
_PRINT_COMMENTS = {"binding": "loose, booklet or stack", "paper": "the sheet in the printer"}
_PATH_KEYS = ("theme", "style", "pictures", "words")
_COMMENT_COLUMN = 30

SAMPLE_WORDS = (
    "apple balloon boat book bridge candle castle cloud dragon drum feather flower forest garden island kite "
    "ladder lemon moon ocean pencil pirate rabbit rainbow river rocket star tiger train window"
).split()


def starter_text(answers: Answers, path: Path) -> str:
    """The config to be saved at `path`. Paths in the answers are relative to the working folder."""
    given = {key: value for key, value in answers.items() if not _is_default(key, value)}
    for key in _PATH_KEYS:
        if isinstance(value := given.get(key), str):
            given[key] = _seen_from(path.parent, value)
    lines = ["# A cardbook config. Look at it with `cardbook preview`, and print it with `cardbook build`."]
    lines += [_line(key, given[key], comment) for key, comment in _COMMENTS.items() if key in given]
    if printing := [_line(f"  {key}", given[key], about) for key, about in _PRINT_COMMENTS.items() if key in given]:
        lines += ["print:", *printing]
    return "\n".join(lines) + "\n"


def try_answers(answers: Answers) -> None:
    """Raise the problems of the config that these answers make, each placed at its flag."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "starter.yaml"
        path.write_text(starter_text(answers, path), encoding="utf-8", errors="replace")
        try:
            check_sample(load_config(path))
        except CardbookError as error:
            raise CardbookError(*(_at_flag(problem, path, answers) for problem in error.problems)) from None


def write_starter(answers: Answers, path: Path) -> None:
    data = starter_text(answers, path).encode("utf-8")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)


def _is_default(key: str, value: Answer) -> bool:
    return key in DEFAULTS and str(value).casefold() == str(DEFAULTS[key]).casefold()


def _seen_from(folder: Path, typed: str) -> str:
    """A path as a config in `folder` must write it. A built-in name stays as it is."""
    path = Path(typed).expanduser()
    if not path.exists():
        return typed
    try:
        relative = Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return path.resolve().as_posix()
    if path.is_absolute() and relative.startswith("../"):
        return path.as_posix()
    return relative if relative.startswith("../") else f"./{relative}"


def _line(key: str, value: Answer, comment: str) -> str:
    items = [value] if isinstance(value, str | int) else list(value)
    # What is quoted rightly inside brackets is also right outside them.
    text = yaml.safe_dump(items, default_flow_style=True, allow_unicode=True, width=float("inf")).strip()
    line = f"{key}: {text[1:-1] if isinstance(value, str | int) else text}"
    if not comment:
        return line
    return f"{line:<{_COMMENT_COLUMN}}  # {comment}"


def _at_flag(problem: Problem, path: Path, answers: Answers) -> Problem:
    """The trial file is gone by the time the message is read."""
    if problem.place is None or Path(problem.place.file).name != path.name:
        return problem
    key = (problem.place.key or "").removeprefix("print.").partition("[")[0]
    return replace(problem, place=Place(f"--{key}") if key in answers else None)
