"""A config's `puzzles`: their keys, and from those to a `PuzzleSpec` for each entry."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardbook.config.players import player_numbers
from cardbook.errors import CardbookError, Place, Problem, Report, counted, error_at, removing, replacing
from cardbook.graphics.art.picture_sets import picture_set
from cardbook.keys.nodes import Listing, Node, Pairs, Scalar, Setting, Settings
from cardbook.keys.python_data import data_node
from cardbook.keys.readers import Reader, Record, list_of, one_or_more
from cardbook.keys.scalars import TEXT, choice, folded, or_none, span, whole
from cardbook.kinds import LISTED_KINDS
from cardbook.kinds.kind import Reading
from cardbook.limits import MAX_AGE, MAX_CARDS, MAX_PUZZLE_COUNT, MAX_PUZZLE_ENTRIES, MAX_PUZZLES
from cardbook.model.items import Item
from cardbook.model.look import Theme
from cardbook.model.players import Players
from cardbook.model.puzzles.puzzle import AUTO, EASIEST, HARDEST, PuzzleSpec
from cardbook.puzzles import PUZZLE_KINDS

_ITEM_KEYS = tuple(LISTED_KINDS)
_OWN_KEYS = {key: reader for kind in PUZZLE_KINDS.values() for key, reader in kind.keys.items()}
_KIND = choice(
    (*PUZZLE_KINDS, AUTO), {typed: name for name, kind in PUZZLE_KINDS.items() for typed in kind.aliases}
)
# How many puzzles `auto` gives each player of a pack with no games.
_WITH_NO_GAMES = 6
_CALLERS_WARNINGS = ("missing-clue", "same-clue")

PUZZLE = Record(
    "a puzzle",
    {
        "kind": _KIND.about("The kind of puzzle, or auto for kinds that suit each player."),
        **{key: LISTED_KINDS[key].reader for key in _ITEM_KEYS},
        "difficulty": whole(EASIEST, HARDEST).about("1 to 5. Default: by each player's age, or else 4."),
        "size": whole(1, 1000).about("Cells along a side. Default: by difficulty."),
        "count": whole(1, MAX_PUZZLE_COUNT).about("How many each player gets. Default: 1."),
        "players": one_or_more(TEXT, "players", most=MAX_CARDS).about("Who gets it, by name or number."),
        "ages": span(0, MAX_AGE).about("Who gets it, by age: 4-6."),
        **_OWN_KEYS,
    },
    required=("kind",),
    synonyms={"type": "kind", "style": "kind", "level": "difficulty", "grid": "size", "number": "count"},
    example="{kind: maze, count: 3}",
)


def _read_entry(node: Node) -> Settings:
    """A kind's bare name stands for `{kind: NAME}`."""
    if isinstance(node, Scalar):
        return Settings(node.place, {"kind": Setting(node.place, _KIND.read(node))})
    return PUZZLE.strict.read(node)


_ENTRY = Reader(_read_entry, {"anyOf": [_KIND.schema, PUZZLE.strict.schema]})
_ENTRIES = one_or_more(_ENTRY, "puzzles", most=MAX_PUZZLE_ENTRIES)


def _read_puzzles(node: Node) -> str | tuple[Settings, ...]:
    if isinstance(node, Scalar) and folded(node.text) in (AUTO, "true", "yes", "on"):
        return AUTO
    if isinstance(node, Scalar) and node.text.isdecimal():
        count = Setting(node.place, PUZZLE.keys["count"].read(node))
        return (Settings(node.place, {"kind": Setting(node.place, AUTO), "count": count}),)
    return _ENTRIES.read(Listing(node.place, [node]) if isinstance(node, Pairs) else node)


PUZZLES = or_none(
    Reader(_read_puzzles, {"anyOf": [list_of(_ENTRY, "puzzles").schema, _ENTRY.schema, {"type": "integer"}]}),
    (),
    even_quoted=True,
)


def auto_count(games: int) -> int:
    """How many puzzles `puzzles: auto` gives each player."""
    return games or _WITH_NO_GAMES


def kind_named(typed: str) -> str:
    """The kind's own name, or what was typed if it names no kind."""
    with suppress(CardbookError):
        return str(_KIND.read(data_node(typed, Place(""))))
    return typed


def build_puzzles(
    pack: Settings, games: int, players: Players, theme: Theme, reading: Reading
) -> tuple[PuzzleSpec, ...]:
    """Reports as many errors as it can. The result is valid only if none was reported."""
    written, report = pack.sound("puzzles", ()), reading.report
    if not written:
        return ()
    place, themed = pack["puzzles"].place, picture_set(theme.pictures, reading.language)
    if written == AUTO:
        specs = [PuzzleSpec(kind=AUTO, items=themed, count=auto_count(games), places={"": place})]
    else:
        specs, warnings = [], reading.sources.warnings
        of_games = len(warnings)
        for entry in written:
            with report.catching(entry.place):
                specs.append(_spec(entry, players, themed, reading))
        # These are about what a caller reads out.
        warnings[of_games:] = [one for one in warnings[of_games:] if one.code not in _CALLERS_WARNINGS]
    total = sum(one.count * len(players.playing if one.players is None else one.players) for one in specs)
    if total > MAX_PUZZLES:
        cause = f"That makes {total:,} puzzles, and the limit for a pack is {MAX_PUZZLES:,}."
        fix = "Use fewer players or a smaller `count`, or make several packs."
        report.add(Problem(cause, fix, place, code="over-limit"))
    return tuple(specs)


def _spec(entry: Settings, players: Players, themed: tuple[Item, ...], reading: Reading) -> PuzzleSpec:
    reading.report.add(*_misfits(entry))
    source = next((key for key in _ITEM_KEYS if key in entry), None)
    return PuzzleSpec(
        kind=entry.get("kind"),
        items=LISTED_KINDS[source].items(entry[source], reading).items if source else themed,
        own_items=source is not None,
        difficulty=entry.get("difficulty"),
        size=entry.get("size"),
        count=entry.get("count", 1),
        players=_picked(entry, players, reading.report),
        options={key: entry.get(key) for key in _OWN_KEYS if key in entry},
        places={key: one.place for key, one in entry.by_key.items()} | {"": entry.place},
    )


def _misfits(entry: Settings) -> Iterator[Problem]:
    """Keys and sizes that the entry's kind does not have."""
    name = entry.get("kind")
    kind = PUZZLE_KINDS.get(name)
    has: dict[str, Any] = {key: kind and key in kind.keys for key in _OWN_KEYS} | {
        "size": kind and kind.sizes
    }
    has |= dict.fromkeys(_ITEM_KEYS, not kind or kind.takes_items)
    for key, setting in entry.by_key.items():
        if not has.get(key, True):
            cause, place = f"`kind: {name}` has no `{key}`.", setting.place
            yield Problem(cause, "Leave it out.", place, code="unused-key", fixes=removing(place))
    if all(key in entry for key in _ITEM_KEYS):
        cause, place = "A puzzle has `words` or `pictures`, not both.", entry[_ITEM_KEYS[-1]].place
        yield Problem(cause, "Keep one of them.", place, code="conflicting-keys", fixes=removing(place))
    if kind and kind.sizes and (size := entry.get("size", kind.sizes[0])) not in kind.sizes:
        *others, last = sizes = kind.sizes
        allowed = f"from {sizes[0]} to {last}"
        if len(sizes) <= last - sizes[0]:
            allowed = f"of {', '.join(map(str, others))} or {last}"
        place, near = entry["size"].place, min(sizes, key=lambda one: abs(one - size))
        cause, fix = f"`kind: {name}` cannot have size {size}.", f"Give a size {allowed}."
        yield Problem(cause, fix, place, code="out-of-range", fixes=replacing(place, near))


def _picked(entry: Settings, players: Players, report: Report) -> frozenset[int] | None:
    if "players" not in entry and "ages" not in entry:
        return None
    picked = set(player_numbers(entry["players"], players)) if "players" in entry else set()
    youngest, oldest = entry.get("ages", (0, -1))
    picked |= {at for at, age in enumerate(players.ages, 1) if age is not None and youngest <= age <= oldest}
    if not picked and not players.ages:
        cause = "Nobody gets this puzzle: it goes by age, and no player has one."
        fix, place = "Give ages in `players`: [Mum, {name: Ella, age: 5}].", entry["ages"].place
        report.warn(
            Problem(cause, fix, place, code="unused-key", fixes=removing(place, "Give it to everyone"))
        )
    return frozenset(picked)


def check_nobody_is_left_out(specs: tuple[PuzzleSpec, ...], players: Players, pack: Settings) -> None:
    """For a pack with no games, where a player with no puzzle would have no page."""
    if not specs:
        cause = "With `games: none` and no puzzles, there is nothing to print."
        fix = "Add `puzzles: auto`, or some games."
        raise error_at(cause, fix, pack["games"].place, code="nothing-to-print")
    if all(one.players is not None for one in specs):
        served = {number for one in specs for number in one.players or ()}
        if without := [players[number - 1] for number in players.playing if number not in served]:
            cause = f"There is nothing to print for {counted(len(without), 'player')}, such as {without[0]}."
            fix = "Add a puzzle that is for everyone, or take them out of `players`."
            raise error_at(cause, fix, pack["puzzles"].place, code="nothing-to-print")
