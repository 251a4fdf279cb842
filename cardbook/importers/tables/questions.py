"""Joins all the doubts about how to read a list into one question for the user."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cardbook.errors import CardbookError, Problem, quoted
from cardbook.importers.entries import Entry, Pupil, WordFile
from cardbook.importers.tables.rows import ListFile

T = TypeVar("T", Entry, Pupil)
_MOST_TRIED = 12


def read_or_ask(read: Callable[[ListFile], list[T]], file: ListFile) -> list[T]:
    """Tries every reading first, so that one question settles all doubts and shows each result."""
    waiting: list[tuple[str, Any]] = [("", file.source.with_keys())]
    asked: list[Problem] = []
    readings: dict[str, Any] = {}
    results: list[list[T]] = []
    errors: list[CardbookError] = []
    while waiting:
        text, keys = waiting.pop(0)
        tried = replace(file, source=WordFile(**keys, place=file.source.place), warnings=[])
        try:
            result = read(tried if asked else file)
        except CardbookError as error:
            problem = error.problems[0]
            more = [(f"{text}. {fix.text}" if text else fix.text, fix.value) for fix in problem.fixes]
            if asked and file.of_people and problem.code == "bad-cell":
                # One mistyped age must not hide the right reading.
                readings[text] = keys
            elif problem.code != "ambiguous-list":
                errors.append(error)
            elif len(readings) + len(waiting) + len(more) <= _MOST_TRIED and keys not in dict(more).values():
                asked.append(problem)
                waiting[:0] = more
            elif asked:
                readings[text] = keys
            else:
                raise
        else:
            readings |= {} if result in results else {f"{text} ({_sample(result)})": keys}
            results.append(result)
    if not readings:
        raise errors[0]
    if results and len(readings) == 1 and not errors:
        return results[0]
    lines = dict.fromkeys(line for problem in asked for line in problem.cause.split("\n"))
    raise file.question("\n".join(lines), readings, (asked[0].place and asked[0].place.line) or 0)


def _sample(result: Sequence[Entry | Pupil]) -> str:
    """Such as "24: cat, dog … yak"."""
    shown = [quoted(str(one))[1:-1] for one in (*result[:2], *result[2:][-1:])]
    return f"{len(result):,}: {' … '.join([', '.join(shown[:2]), *shown[2:]])}"
