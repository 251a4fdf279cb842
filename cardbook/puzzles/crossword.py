"""A crossword: one connected grid, with pictures or the list's own clues."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from cardbook.errors import CardbookError, Fix, error_at, removing
from cardbook.graphics.art.picture_sets import is_swatch
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Drawing, Element, Rect, Text
from cardbook.graphics.shapes import rule
from cardbook.graphics.stacks import backed, column, row, sized, wrapped
from cardbook.model.puzzles.crossword import Crossword
from cardbook.model.puzzles.puzzle import AUTO
from cardbook.model.puzzles.word_grid import LARGEST_SIDE, Cell, PlacedWord
from cardbook.puzzles.kind import PuzzleKind, Request, phrase
from cardbook.puzzles.word_lists import (
    Word,
    all_words,
    letters_of,
    require_enough,
    side_to_pick,
    stored,
    uses_all,
    words_to_pick,
)
from cardbook.puzzles.word_pages import grid_and_list, letter_in, table

_ACROSS, _DOWN = (0, 1), (1, 0)
# The best of a few grids is taken. The user's own list gets many more tries, until one holds all its words.
_FEW, _TRIES = 4, 150
# What a booklet's page holds.
_LARGE_PRINT_SIDE, _LARGE_PRINT_WORDS, _SHORT_CLUE = 9, 6, 50


class _Level(NamedTuple):
    side: int
    words: int
    longest: int
    first_letters: bool = False
    """Whether each answer's first letter is printed."""
    word_bank: bool = False
    """Whether the answers are listed, to be copied."""


_LEVELS = {
    1: _Level(7, 4, 5, first_letters=True, word_bank=True),
    2: _Level(8, 6, 6, first_letters=True),
    3: _Level(10, 8, 8),
    4: _Level(13, 12, 11),
    5: _Level(15, 16, 15),
}


class CrosswordKind(PuzzleKind[Crossword]):
    name = "crossword"
    aliases = ("crosswords",)
    sizes = range(5, LARGEST_SIDE + 1)
    needs_reading = True

    def make(self, request: Request) -> Crossword:
        grid = _with_all(request) if uses_all(request) else _with_some(request)
        high, wide = grid.bottom - grid.top + 1, grid.right - grid.left + 1
        height, width = request.spec.size or high, request.spec.size or wide
        top, left = grid.top - (height - high) // 2, grid.left - (width - wide) // 2
        leftwards = any(word.right_to_left for word in grid.runs)

        def moved(cell: Cell) -> Cell:
            return cell[0] - top, width - 1 - (cell[1] - left) if leftwards else cell[1] - left

        letters = {moved(cell): letter for cell, letter in grid.letters.items()}
        words, pictures = stored(
            (word, list(map(moved, run)), word.item.clue, _picture(word, request.language))
            for word, run in sorted(grid.runs.items(), key=lambda placed: placed[1])
        )
        rows = tuple(tuple(letters.get((y, x)) for x in range(width)) for y in range(height))
        return Crossword(rows=rows, words=words, pictures=pictures)

    def texts(self, puzzle: Crossword) -> Iterable[str]:
        return (text for word in puzzle.words for text in (word.label, word.clue) if text)

    def draw(self, context: DrawingContext, puzzle: Crossword, box: Box, name: str) -> list[Element]:
        palette, numbers, (high, wide) = context.palette(), _numbers(puzzle), _shape(puzzle)
        # Pictures shrink before a page is given up.
        lists = [partial(_clues, context, puzzle, tall) for tall in (3.5, 2.4, 1.6)[context.large :]]
        # A number in large print would fill its square, so it stands before it, and needs a margin.
        margin = int(context.large)
        room, clues = grid_and_list(
            context, box, (high + margin, wide + margin), lists, squares_a_size=(1.25, 2.1)
        )
        lead = margin * room.width / (wide + margin)
        grid = room.less(top=lead, right=lead) if _leftwards(puzzle) else room.less(top=lead, left=lead)
        squares = _squares(puzzle, grid)
        elements = _outlines(context, squares, numbers, 1.1 if context.decorated else 0.5)
        elements += (_numbers_before if context.large else _numbers_inside)(context, puzzle, squares)
        for cell in numbers if _LEVELS[puzzle.difficulty].first_letters else ():
            square = squares[cell]
            if not context.large:
                square = square.inset(square.width * 0.08)._replace(y=square.y + square.height * 0.18)
            elements.append(letter_in(context, puzzle.letters[cell], square, palette.text))
        return [*elements, *_breaks(context, puzzle, squares), clues]

    def draw_answer(self, context: DrawingContext, puzzle: Crossword, box: Box) -> list[Element]:
        squares, ink = _squares(puzzle, box), context.palette().text
        letters = (letter_in(context, letter, squares[cell], ink) for cell, letter in puzzle.letters.items())
        return [*_outlines(context, squares, _numbers(puzzle), 0.6), *letters]


def _picture(word: Word, language: str) -> str | None:
    """A word with a clue is given no picture but its own, which would give the answer away."""
    return word.item.image if word.item.clue else word.picture(language)


def _has_clue(word: Word, language: str) -> bool:
    return bool(word.item.clue or word.picture(language))


def _with_some(request: Request) -> "_Grid":
    level = _LEVELS[request.difficulty]
    usual = min(level.side, _LARGE_PRINT_SIDE if request.large else LARGEST_SIDE)
    side = side_to_pick(request, usual)
    count = max(3, round(level.words * (request.spec.size or usual) / level.side))
    if request.large and not request.spec.size:
        count = min(count, _LARGE_PRINT_WORDS)
    # Nobody asked `auto` for a clue that might not fit the page.
    longest_clue = math.inf if request.spec.kind != AUTO else 0 if request.large else _SHORT_CLUE
    # One picture cannot be the clue for two answers.
    clued: dict[object, Word] = {}
    for word in words_to_pick(request, level.longest, side):
        if (
            len(clued) < 3 * count
            and len(word.item.clue or "") <= longest_clue
            and _has_clue(word, request.language)
        ):
            clued.setdefault(word.item.clue or word.picture(request.language), word)
    words = list(clued.values())
    require_enough(request, words, side, "words with a clue or a picture")
    # The clues go under the grid, so it is better wide than high.
    high = side if request.spec.size or side > usual else side - side // 6
    grids = (
        _Grid(side, high).woven([*words[at:], *words[:at]], count) for at in range(min(_FEW, len(words)))
    )
    best = max(grids, key=_Grid.merit)
    require_enough(request, list(best.runs), side, "crossing words")
    return best


def _with_all(request: Request) -> "_Grid":
    words, size = all_words(request), request.spec.size
    _check_words(request, words)
    lengths = [len(word.letters) for word in words]
    least = max(*lengths, math.ceil(math.sqrt(2 * sum(lengths))))
    best = _Grid(0, 0)
    for attempt in range(_TRIES):
        # Long words go in first, more or less, and those that the best try left out go before them.
        luck = request.stream.below(4 + attempt // 10, len(words)).tolist()
        ranks = [
            length + more + 20 * (word not in best.runs) * (attempt % 2)
            for word, length, more in zip(words, lengths, luck, strict=True)
        ]
        order = [words[at] for at in sorted(range(len(words)), key=lambda at: -ranks[at])]
        side = size or min(least + attempt // _FEW, LARGEST_SIDE)
        grid = _Grid(side, side).woven(order, len(words))
        best = max(best, grid, key=_Grid.merit)
        if len(best.runs) == len(words) and attempt >= _FEW - 1:
            return best
    fix = "Leave it out, or add words that share its letters."
    fixes: tuple[Fix, ...] = ()
    if size:
        fix = "Leave out `size` so that the grid can grow, or leave the word out."
        fixes = removing(request.spec.place_of("size"), "Let the grid grow")
    cause, left_out = (
        "could not be fitted into the crossword.",
        (one for one in words if one not in best.runs),
    )
    raise CardbookError(*(word.problem(request, cause, fix, "word-not-placed", *fixes) for word in left_out))


def _check_words(request: Request, words: Sequence[Word]) -> None:
    """Raises, naming each word that no try could help."""
    if len(words) < 2:
        place = request.spec.place_of("words", "pictures")
        raise error_at("A crossword needs two words or more.", "Add some.", place, code="too-few-items")
    problems = []
    for word in words:
        if not _has_clue(word, request.language):
            fix = "Give it one, as in `{label: cat, clue: It purrs}` or a `clue` column, or leave it out."
            problems.append(word.problem(request, "has no clue and no picture.", fix, "no-clue"))
        elif not any(set(word.letters) & set(other.letters) for other in words if other is not word):
            cause = "shares no letter with another word, so it cannot join the crossword."
            fix = "Leave it out, or add a word that shares a letter with it."
            problems.append(word.problem(request, cause, fix, "word-not-placed"))
    if problems:
        raise CardbookError(*problems)


class _Grid:
    """Words that cross, grown from the first in any direction, up to `side` squares wide and `high` high."""

    def __init__(self, side: int, high: int) -> None:
        self._wide, self._high = side, high
        self.letters: dict[Cell, str] = {}
        self.runs: dict[Word, list[Cell]] = {}
        self.top = self.left = self.bottom = self.right = 0
        # For each letter, the squares that only one word uses, with the way that another could cross there.
        self._open: dict[str, dict[Cell, Cell]] = {}
        # The square before each word. Large print puts the word's number there, so no two words share one.
        self._leads: set[Cell] = set()

    def merit(self) -> tuple[int, int]:
        """More words, then more crossings and less height, which is what a page lacks."""
        crossings = sum(map(len, self.runs.values())) - len(self.letters)
        return len(self.runs), crossings + self.top - self.bottom

    def woven(self, words: Sequence[Word], count: int) -> "_Grid":
        """Adds words in order, up to `count`, and comes back to those that had no place."""
        self._add(words[0], (0, 0), _ACROSS)
        waiting, before = list(words[1:]), 0
        while before < len(self.runs):
            before = len(self.runs)
            for word in waiting:
                if len(self.runs) < count and (best := max(self._places(word), default=None)):
                    self._add(word, *best[1:])
            waiting = [word for word in waiting if word not in self.runs]
        return self

    def _places(self, word: Word) -> Iterator[tuple[int, Cell, Cell]]:
        """Each place's score, first square and way."""
        last = len(word.letters) - 1
        for at, letter in enumerate(word.letters):
            for (y, x), (down, across) in self._open.get(letter, {}).items():
                top, left = y - at * down, x - at * across
                high = max(self.bottom, top + last * down) - min(self.top, top) + 1
                wide = max(self.right, left + last * across) - min(self.left, left) + 1
                if (
                    high <= self._high
                    and wide <= self._wide
                    and (crossings := self._crossings(word, top, left, down, across))
                ):
                    yield 20 * crossings - 2 * high - wide, (top, left), (down, across)

    def _crossings(self, word: Word, y: int, x: int, down: int, across: int) -> int:
        """How many words it would cross, or 0 if it would clash with a letter or touch one."""
        letters, count = self.letters, 0
        if (lead := (y - down, x - across)) in letters or lead in self._leads:
            return 0
        for letter in word.letters:
            if (y, x) in letters:
                if self._open.get(letter, {}).get((y, x)) != (down, across):
                    return 0
                count += 1
            elif (y + across, x + down) in letters or (y - across, x - down) in letters:
                return 0
            y, x = y + down, x + across
        return 0 if (y, x) in letters else count

    def _add(self, word: Word, start: Cell, way: Cell) -> None:
        run = self.runs[word] = [
            (start[0] + at * way[0], start[1] + at * way[1]) for at in range(len(word.letters))
        ]
        for cell, letter in zip(run, word.letters, strict=True):
            if cell in self.letters:
                del self._open[letter][cell]
            else:
                self.letters[cell] = letter
                self._open.setdefault(letter, {})[cell] = _DOWN if way == _ACROSS else _ACROSS
        self._leads.add((start[0] - way[0], start[1] - way[1]))
        self.top, self.left = min(self.top, start[0]), min(self.left, start[1])
        self.bottom, self.right = max(self.bottom, run[-1][0]), max(self.right, run[-1][1])


def _leftwards(puzzle: Crossword) -> bool:
    return any(word.way[1] < 0 for word in puzzle.words)


def _numbers(puzzle: Crossword) -> dict[Cell, int]:
    onwards = -1 if _leftwards(puzzle) else 1
    starts = sorted({word.cells[0] for word in puzzle.words}, key=lambda cell: (cell[0], cell[1] * onwards))
    return {cell: number for number, cell in enumerate(starts, 1)}


def _shape(puzzle: Crossword) -> tuple[int, int]:
    """How many rows and columns have letters."""
    rows, columns = zip(*puzzle.letters, strict=True)
    return len(set(rows)), len(set(columns))


def _squares(puzzle: Crossword, box: Box) -> dict[Cell, Box]:
    (high, wide), (top, left) = _shape(puzzle), map(min, zip(*puzzle.letters, strict=True))
    side = min((box.width - 2) / wide, (box.height - 2) / high)
    x, y = box.centre[0] - side * (wide / 2 + left), box.centre[1] - side * (high / 2 + top)
    return {cell: Box(x + cell[1] * side, y + cell[0] * side, side, side) for cell in puzzle.letters}


def _outlines(
    context: DrawingContext, squares: dict[Cell, Box], firsts: dict[Cell, int], weight: float
) -> list[Element]:
    """A word's first square is tinted."""
    palette = context.palette()
    return [
        Rect(square, palette.tint if context.fills and cell in firsts else None, palette.line, weight)
        for cell, square in squares.items()
    ]


def _numbers_inside(
    context: DrawingContext, puzzle: Crossword, squares: dict[Cell, Box]
) -> Iterator[Element]:
    for cell, number in _numbers(puzzle).items():
        square, line = squares[cell], context.typesetter.line(str(number), context.bold)
        size = context.size(min(square.width * 0.3, 11))
        x = square.right - 1.5 - line.width * size if _leftwards(puzzle) else square.x + 1.5
        yield Text(line, x, square.y + 1.2 + size * 0.75, size, context.palette().line)


def _numbers_before(
    context: DrawingContext, puzzle: Crossword, squares: dict[Cell, Box]
) -> Iterator[Element]:
    numbers = _numbers(puzzle)
    for word in puzzle.words:
        first, (down, across) = squares[word.cells[0]], word.way
        before = first._replace(x=first.x - across * first.width, y=first.y - down * first.height)
        number = context.text(str(numbers[word.cells[0]]), context.smallest, colour=context.palette().line)
        yield number.within(before.inset(1), 0.5 + across * 0.4, 0.5 + down * 0.5)


def _breaks(context: DrawingContext, puzzle: Crossword, squares: dict[Cell, Box]) -> Iterator[Element]:
    """A thick bar shows where one word of an answer ends and the next begins."""
    for word in puzzle.words:
        counts = [int(count) for count in re.findall(r"\d+", _lengths(word.label))]
        for at in accumulate(counts[:-1]):
            before, after = squares[word.cells[at - 1]], squares[word.cells[at]]
            x, y = max(before.x, after.x), max(before.y, after.y)
            end = (x + after.width, y) if word.way[0] else (x, y + after.height)
            yield rule((x, y), end, context.palette().text, after.width * 0.13)


def _clues(context: DrawingContext, puzzle: Crossword, tall: float, size: float, width: float) -> Drawing:
    """Across and down, side by side where there is room. Pictures are `tall` times the text's size."""
    step, start = (-1, 1) if _leftwards(puzzle) else (1, 0)
    written = any(word.clue or _is_named(context, puzzle, word) for word in puzzle.words)
    across = [word for word in puzzle.words if not word.way[0]]
    ways = {"across": across, "down": [word for word in puzzle.words if word not in across]}
    headings = [_heading(context, key, size, width) for key, words in ways.items() if words]
    half, numbers = (width - size * 1.5) / 2, _numbers(puzzle)
    side_by_side = max(10 * size * written, *(heading.width for heading in headings)) <= half
    room = half if side_by_side else width
    draw, extent = (_line, room) if written else (_tile, size * tall)
    clues = [
        [draw(context, puzzle, word, numbers[word.cells[0]], size, extent) for word in words]
        for words in ways.values()
        if words
    ]
    # As few rows of pictures as fit, with the width shared out between across and down.
    for rows in range(1, len(puzzle.words) + 1):
        sections = [
            sized(
                column([heading, *_in_columns(own, room, size, step)], size * 0.3, start), room, across=start
            )
            if written
            else column([heading, *_in_rows(own, rows, size * 0.3, step)], size * 0.3)
            for heading, own in zip(headings, clues, strict=True)
        ]
        widths = [section.width for section in sections]
        if written or (sum(widths) + size * 1.5 if side_by_side else max(widths)) <= width:
            break
    listed = row(sections[::step], size * 1.5, 0) if side_by_side else column(sections, size * 0.5)
    if not _LEVELS[puzzle.difficulty].word_bank:
        return listed
    labels, inner = sorted((word.label for word in puzzle.words), key=str.casefold), width - 2 * size
    bank = wrapped((context.text(label, size, inner) for label in labels), inner, size * 1.3)
    frame = Rect(Box(0, 0, 0, 0), None, context.palette().guide, 0.6, size * 0.5)
    return column((listed, backed(bank, size * 0.9, size * 0.3, frame)), size * 0.6)


def _heading(context: DrawingContext, key: str, size: float, width: float) -> Drawing:
    palette = context.palette()
    fill, ink = context.plate_colours(palette)
    title = context.text(phrase(context, key), size, width - size, colour=ink, lines=1)
    return backed(title, size * 0.5, size * 0.1, Rect(Box(0, 0, 0, 0), fill, palette.line, 0.6, size * 0.4))


def _in_columns(clues: list[Drawing], width: float, size: float, step: int) -> list[Drawing]:
    """Many clues of one line each take as many columns as fit."""
    if len(clues) > 8 and max(clue.height for clue in clues) < 1.5 * size:
        return [table(clues, width, size, leftwards=step < 0)]
    return clues


def _in_rows(tiles: list[Drawing], rows: int, gap: float, step: int) -> list[Drawing]:
    each = math.ceil(len(tiles) / rows)
    return [row(tiles[at : at + each][::step], gap) for at in range(0, len(tiles), each)]


def _is_named(context: DrawingContext, puzzle: Crossword, word: PlacedWord) -> bool:
    """In black and white, a colour can only be named."""
    return context.mono and word.picture is not None and is_swatch(puzzle.pictures[word.picture])


def _line(
    context: DrawingContext, puzzle: Crossword, word: PlacedWord, number: int, size: float, width: float
) -> Drawing:
    """A clue in a list: its number, its picture if it has one, and its words."""
    step, start = (-1, 1) if _leftwards(puzzle) else (1, 0)
    parts = [
        sized(context.text(str(number), size, colour=context.palette().line), size * 1.3, across=1 - start)
    ]
    if word.picture is not None:
        parts.append(context.picture(puzzle.pictures[word.picture], size * 2.6, size * 2.6))
    clue = word.clue or (word.label if _is_named(context, puzzle, word) else "")
    room = width - sum(part.width + size * 0.4 for part in parts)
    text = f"{clue} ({_lengths(word.label)})".strip()
    parts.append(context.text(text, size, room, font=context.regular, align=start))
    return row(parts[::step], size * 0.4, 0 if word.picture is None else 0.5)


def _tile(
    context: DrawingContext, puzzle: Crossword, word: PlacedWord, number: int, size: float, side: float
) -> Drawing:
    """A picture in a frame with its number, so that no number can be taken for the next picture's."""
    assert word.picture is not None
    figures = context.text(str(number), size * 0.85, colour=context.palette().line)
    margin, beside = size * 0.2, context.size(size * 0.85) * (1.25 if len(_numbers(puzzle)) > 9 else 0.7)
    frame = Box(0, 0, beside + side + 2 * margin, side + 2 * margin)
    inner = frame.inset(margin)
    picture = context.picture(puzzle.pictures[word.picture], side, side).within(inner.less(left=beside))
    outline = Rect(frame, None, context.palette().guide, 0.5, size * 0.4)
    return Drawing(frame.width, frame.height, [outline, picture, figures.within(inner, 0, 0)])


def _lengths(label: str) -> str:
    """As in a newspaper: "3,5" for "ice cream", and "2-2" for "yo-yo"."""
    parts = ([len(letters_of(part)) for part in word.split("-")] for word in label.split())
    return ",".join(filter(None, ("-".join(str(count) for count in word if count) for word in parts)))


KIND = CrosswordKind()
