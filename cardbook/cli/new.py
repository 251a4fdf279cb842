"""`new`: a starter config, from flags or from a few questions."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from cardbook.cli.flags import (
    Games,
    Paper,
    Players,
    Theme,
    parse_players,
)
from cardbook.cli.terminal.errors import DONE
from cardbook.cli.terminal.output import aligned, as_argument, complain, say, styled, warn
from cardbook.errors import CardbookError, Problem
from cardbook.model.look import binding_choices

if TYPE_CHECKING:
    from cardbook.starter import Answer


def command(
    file: Annotated[
        str | None, Argument(metavar="FILE", help="Where to write it. Default: named after the title.")
    ] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="Printed on every page.")] = None,
    style: Annotated[str | None, Option(metavar="NAME", help="The kind of card. Default: uk90.")] = None,
    words: Annotated[str | None, Option(metavar="FILE", help="A list or spreadsheet of words.")] = None,
    pictures: Annotated[
        str | None, Option(metavar="SET|DIR", help="A built-in set, or a folder of photos.")
    ] = None,
    players: Players = None,
    games: Games = None,
    theme: Theme = None,
    language: Annotated[str | None, Option(metavar="CODE", help="Of the printed wording.")] = None,
    binding: Annotated[str | None, Option(metavar="KIND", help=f"{binding_choices()}.")] = None,
    paper: Paper = None,
) -> int:
    """Write a starter config. With no flags, it asks a few questions."""
    from cardbook.starter import check_answers, starter_path, write_starter

    flags = {
        "title": title,
        "style": style,
        "words": words,
        "pictures": pictures,
        "players": players,
        "games": games,
        "theme": theme,
        "language": language,
        "binding": binding,
        "paper": paper,
    }
    given = {
        key: _parsed(key, str(value)) for key, value in flags.items() if value is not None
    } or _interview(file)
    path = starter_path(file, str(given.get("title", "")))
    answers, warnings = check_answers(given)
    warn(warnings)
    write_starter(answers, path)
    name = as_argument(path)
    steps = [("See it:", f"cardbook preview {name}"), ("Print it:", f"cardbook build {name}")]
    say(f"Wrote {styled(str(path), bold=True)}.", *aligned(steps, indent="  "))
    return DONE


def _parsed(key: str, text: str) -> "Answer":
    if key == "players":
        players = parse_players(text)
        return text if players is None else players
    return int(text) if key == "games" and text.isascii() and text.isdecimal() and len(text) < 10 else text


def _interview(file: str | None) -> dict[str, "Answer"]:
    from cardbook.catalogue import CATALOGUE
    from cardbook.starter import listed_kind, starter_path

    answers: dict[str, Answer] = {}
    say("Press Enter to take the answer in brackets.")
    _ask(answers, "title", "Title")
    # A name that is taken is refused now, and not after the last question.
    starter_path(file, str(answers["title"]))
    _offer(CATALOGUE["styles"].entries())
    _ask(answers, "style", "Style of card")
    kind = listed_kind(str(answers["style"]))
    if kind and kind.lists_pictures:
        _offer_names(CATALOGUE["pictures"].entries())
        _ask(answers, kind.name, "Pictures: a set, a folder of photos, or emoji")
    elif kind:
        _ask(answers, kind.name, "Words: a file, or words with commas between (Enter for samples)")
    _ask(answers, "players", "Players: a count, or names with commas between")
    _ask(answers, "games", "Games")
    _offer_names(CATALOGUE["themes"].entries())
    _ask(answers, "theme", "Theme")
    _ask(answers, "binding", f"Binding: {binding_choices(hints=True)}")
    _ask(answers, "paper", "Paper: A4, A5, A3, Letter or Legal")
    return answers


def _ask(answers: dict[str, "Answer"], key: str, question: str) -> None:
    """Ask until the answer makes a config that builds, together with those before it."""
    from cardbook.starter import DEFAULTS, FIRST_ANSWERS, check_answers

    default = str({**DEFAULTS, **FIRST_ANSWERS}.get(key, ""))
    while text := _read(question, default) or FIRST_ANSWERS.get(key):
        try:
            answer = _parsed(key, text)
            # A folder of photos is slow to read, so it is not tried again with each later answer.
            check_answers(
                {name: value for name, value in answers.items() if name != "pictures"} | {key: answer}
            )
        except CardbookError as error:
            # Piped answers would slip by one question from here on.
            if not sys.stdin.isatty():
                raise
            warn(error.warnings)
            complain(replace(problem, place=None) for problem in error.problems)
        else:
            answers[key] = answer
            return


def _read(question: str, default: str) -> str:
    typer.echo(f"{styled(question, bold=True)}{f' [{default}]' if default else ''}: ", nl=False, err=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not (sys.stdin and sys.stdin.isatty() and line):
        say("")
    if not line:
        fix = "Answer every question, or give flags instead: cardbook new --title Bingo --style us75"
        raise CardbookError(
            Problem("The answers ended early, so nothing was written.", fix, code="answers-ended")
        )
    return line.strip()


def _offer(choices: Mapping[str, str]) -> None:
    say(
        "",
        *aligned([(styled(name), styled(about, dim=True)) for name, about in choices.items()], indent="  "),
    )


def _offer_names(names: Iterable[str]) -> None:
    say("", f"  {styled(', '.join(names), dim=True)}")
