"""A config's players: the `players` and `void` keys, and finding a player by name or number."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardbook.errors import (
    CardbookError,
    Fix,
    Report,
    arising_at,
    did_you_mean,
    error_at,
    nearest,
    quoted,
    replacing,
)
from cardbook.importers import Sources, WordFile, is_list_file
from cardbook.importers.paths import find_path
from cardbook.keys.nodes import Node, Pairs, Scalar, Setting, Settings
from cardbook.keys.python_data import data_node
from cardbook.keys.readers import Reader, Record, either, list_of, unexpected
from cardbook.keys.scalars import (
    PATH,
    TEXT,
    folded,
    in_digits,
    or_none,
    typed_text,
    whole,
)
from cardbook.kinds.lists import WORD_FILE, as_list, summary_line, word_file
from cardbook.limits import MAX_AGE, MAX_CARDS
from cardbook.model.players import Players

# Text with one of these endings is a file, not a player's name, even if cardbook cannot read that format.
_OTHER_ENDINGS = re.compile(r"\.(xls[bx]?|docx?|odt|pdf|numbers|rtf|ya?ml)$", re.IGNORECASE)


def names_a_file(typed: str, base: Path = Path()) -> bool:
    """Whether text that might be names is a class list. "Dr. Who" and "J.Smith" are names."""
    path = find_path(typed, base)
    if path and path.is_file() and re.search(r"[./\\]", typed):
        return True
    return "," not in typed and (is_list_file(typed) or bool(_OTHER_ENDINGS.search(typed)))


_PLAYER_COUNT = whole(1, MAX_CARDS)


def _count_or_class_list(node: Node) -> Players | WordFile:
    text = typed_text(node, "a count, a list of names, or a file")
    if names_a_file(text, Path(node.place.file).parent):
        return WordFile(PATH.read(node), place=node.place)
    if any(char.isalpha() for char in text):
        fix = "Give a count in digits, a file such as class.xlsx, or names in [ ]: [Mum, Dad, Ella]."
        fixes = replacing(node.place, in_digits(text, 1, MAX_CARDS)) or as_list(text, "names", node)
        raise error_at(
            f"{quoted(text)} is neither a count nor a list.", fix, node.place, code="bad-value", fixes=fixes
        )
    return Players(_PLAYER_COUNT.read(node))


def _read_age(node: Node) -> int:
    """A child of 3.5 is 3."""
    if isinstance(node, Scalar) and (years := re.fullmatch(r"([0-9]+)(\.[0-9]+| ?½)", node.text)):
        node = replace(node, text=years[1])
    return whole(0, MAX_AGE).read(node)


PLAYER = Record(
    "a player",
    {
        "name": TEXT.about("Printed on the player's pages."),
        "age": or_none(Reader(_read_age, {"type": "number", "minimum": 0, "maximum": MAX_AGE})).about(
            "In years. It picks the player's level."
        ),
    },
    required=("name",),
)


def _read_player(node: Node) -> tuple[str, int | None]:
    if not isinstance(node, Pairs):
        return TEXT.read(node), None
    if len(node.pairs) == 1 and node.pairs[0][0].text not in PLAYER.keys:
        raise unexpected(node, "a name, or {name: Ella, age: 5}")
    keys = PLAYER.strict.read(node)
    return keys.get("name"), keys.get("age")


def _named(listed: Sequence[tuple[str, int | None]]) -> Players:
    return Players.named([name for name, _ in listed], [age for _, age in listed])


_NAMES_AND_AGES = list_of(
    Reader(_read_player, {"anyOf": [TEXT.schema, PLAYER.strict.schema]}), "names", most=MAX_CARDS
)
_PLAYER_LIST = _NAMES_AND_AGES.then(lambda listed, _: _named(listed))
# Kept as plain data, because a fix to the class list writes all its keys again.
_ADDED = _NAMES_AND_AGES.then(
    lambda listed, _: tuple(name if age is None else {"name": name, "age": age} for name, age in listed)
)
CLASS_LIST = Record(
    "a class list",
    {key: WORD_FILE.keys[key] for key in ("file", "sheet", "separator", "skip", "header")}
    | {"column": WORD_FILE.keys["column"].about("The column of names: a heading, a letter or a number.")}
    | {"last_name": TEXT.about("The column of last names."), "age": TEXT.about("The column of ages.")}
    | {"add": _ADDED.about("More players, who come after those in the file.")},
    required=("file",),
)
PLAYERS = either(
    "a count, a list of names, or a file",
    scalar=Reader(
        _count_or_class_list, {"anyOf": [_PLAYER_COUNT.schema, {"type": "string", "pattern": "[./]"}]}
    ),
    listing=_PLAYER_LIST,
    pairs=CLASS_LIST.strict.then(word_file),
)


def with_class_list(pack: Settings, sources: Sources, report: Report) -> Settings:
    """The pack's keys, with a class list in `players` replaced by the players that it holds."""
    if "players" not in pack or not isinstance((named := pack["players"]).parsed, WordFile):
        return pack
    try:
        pupils = sources.class_list(named.parsed, named.folder)
        listed = [(one.name, one.age) for one in pupils]
        listed += (_read_player(data_node(one, named.place)) for one in named.parsed.add or ())
        read = Setting(named.place, _named(listed))
    except CardbookError as error:
        read = Setting(named.place, problems=tuple(one.arising_at(named.place) for one in error.problems))
        report.add(*read.problems)
    return Settings(pack.place, pack.by_key | {"players": read}, pack.problems)


def players_read(source: object, players: Players | None) -> list[str]:
    """A line on what a class list gave, so that a misreading shows before printing."""
    if not (isinstance(source, WordFile) and players):
        return []
    line = summary_line("players", source.file, players.playing_names)
    if ages := sorted(age for age in players.ages if age is not None):
        whose = "" if len(ages) == len(players) else f"{len(ages):,} "
        line += f" ({whose}aged {' to '.join(map(str, dict.fromkeys((ages[0], ages[-1]))))})"
    return [line + (f", counting {len(source.add):,} added in the config" if source.add else "")]


def with_void(players: Players, pack: Settings, report: Report) -> Players:
    if not pack.sound("void", ()):
        return players
    listed = pack["void"]
    with report.catching():
        numbers = player_numbers(listed, players)
        if len(set(numbers)) == len(players):
            cause = "Every player is void, so there would be nothing to print."
            raise error_at(
                cause, "Take someone out of `void`, or add players.", listed.place, code="all-void"
            )
        typed = zip(listed.value, numbers, strict=True)
        by_number = frozenset(number for text, number in typed if folded(text) != folded(players[number - 1]))
        return replace(players.with_void(numbers), void_by_number=by_number if players.names else frozenset())
    return players


def player_numbers(listed: Setting, players: Players) -> list[int]:
    """The numbers, from 1, of the players whom a key lists by name or by number."""
    numbers = numbers_by_name(players)
    with arising_at(listed.place):
        return [player_number(name, numbers.get(folded(name), []), players, listed) for name in listed.value]


def numbers_by_name(players: Players) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, name in enumerate(players if players.names else (), 1):
        numbers[folded(name)].append(number)
    return numbers


def player_number(name: str, named: list[int], players: Players, listed: Setting | None = None) -> int:
    if len(named) == 1:
        return named[0]
    if named:
        fix = f"Give the player's number instead: {' or '.join(map(str, named[:5]))}."
        raise error_at(f"{len(named)} players are called {quoted(name)}.", fix, None, code="duplicate-player")
    digits = folded(name).removeprefix("player-")
    if digits.isdecimal() and len(digits) < 30 and 1 <= int(digits) <= len(players):
        return int(digits)
    fix = f"Give a number from 1 to {len(players):,}, or a name from `players`."
    fixes: tuple[Fix, ...] = ()
    if players.names and not digits.isdecimal():
        fix = did_you_mean(name, players[:1000])
        fixes = respelling(listed, name, players[:1000]) if listed else ()
    raise error_at(f"There is no player {quoted(name)}.", fix, None, code="unknown-player", fixes=fixes)


def respelling(listed: Setting, typed: str, known: Sequence[str]) -> tuple[Fix, ...]:
    """The fix for a misspelt name, which may be one of a list."""
    if (meant := nearest(typed, known)) is None:
        return ()
    names = listed.value
    value = meant if isinstance(names, str) else [meant if name == typed else name for name in names]
    return (Fix(f"Use “{meant}”", listed.place.field, value),)
