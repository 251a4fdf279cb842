"""A word search: each word once and only once, and nothing rude by chance."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, product
from typing import NamedTuple

from cardbook import wording
from cardbook.bundled import rude_words
from cardbook.errors import CardbookError, error_at, joined, quoted, removing
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Drawing, Element, Group, Rect, rotate
from cardbook.graphics.stacks import row, sized
from cardbook.graphics.text.direction import starts_right_to_left
from cardbook.graphics.text.typesetter import Font
from cardbook.model.puzzles.word_grid import LARGEST_SIDE, Cell, PlacedWord
from cardbook.model.puzzles.word_search import WordSearch
from cardbook.puzzles.kind import PuzzleKind, Request, phrase
from cardbook.puzzles.word_lists import (
    Letters,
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
from cardbook.streams import Stream

# Rows down and columns onwards, in the order in which they are added as the difficulty rises.
_WAYS = ((0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (1, -1), (-1, -1))
# Besides the words' own letters. Cyrillic has only those that all its languages share.
_ALPHABETS = {
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзклмнопрстуфхцчш",
    "HEBREW": "אבגדהוזחטיכלמנסעפצקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقلمنهو",
    "DEVANAGARI": "कखगघचछजझटठडतथदधनपफबभमयरलवशसह",
    "THAI": "กขคงจฉชซดตถทนบปผพฟมยรลวสหอ",
    "CJK": "人大小日月山水火木土天口手中上下",
    "HIRAGANA": "あいうえおかきくけこさしすせそたてとなにのはまみやゆらりわ",
    "KATAKANA": "アイウエオカキクケコサシスセソタテトナニノハマミヤユラリワ",
    "HANGUL": "가나다라마바사아자차카타파하",
    "DIGIT": "0123456789",
}
# The most of a grid that its words take up, unless its size is given.
_FULLEST = 0.55
_TRIES, _REFILLS = 60, 40
# What a booklet's page holds.
_LARGE_PRINT_SIDE, _LARGE_PRINT_WORDS = 10, 8
_FILLER_GREY = "#b4b4b4"


class _Level(NamedTuple):
    side: int
    words: int
    longest: int
    ways: tuple[Cell, ...]
    capitals: bool
    """Children learn the small letters first."""
    crossing: bool


_LEVELS = {
    1: _Level(6, 4, 5, _WAYS[:1], capitals=False, crossing=False),
    2: _Level(8, 6, 6, _WAYS[:2], capitals=False, crossing=False),
    3: _Level(10, 9, 8, _WAYS[:3], capitals=True, crossing=True),
    4: _Level(12, 12, 11, _WAYS[:6], capitals=True, crossing=True),
    5: _Level(15, 18, 15, _WAYS, capitals=True, crossing=True),
}

_Inside = dict[Word, tuple[Word, list[int]]]
"""For a word that lies inside another: that other, and which of its letters."""


class WordSearchKind(PuzzleKind[WordSearch]):
    name = "word-search"
    aliases = ("wordsearch", "word-searches")
    sizes = range(4, LARGEST_SIDE + 1)
    needs_reading = True

    def make(self, request: Request) -> WordSearch:
        level, size = _LEVELS[request.difficulty], request.spec.size
        if request.large and not size and level.side >= _LARGE_PRINT_SIDE:
            level = level._replace(side=_LARGE_PRINT_SIDE, words=_LARGE_PRINT_WORDS)
        if whole := uses_all(request):
            words = all_words(request, capitals=level.capitals)
        else:
            words = _picked(request, level)
        inside = _inside_others(request, words, level)
        hidden = sorted((word for word in words if word not in inside), key=lambda word: -len(word.letters))
        squares = sum(len(word.letters) for word in hidden)
        least = max(level.side, len(hidden[0].letters), math.ceil(math.sqrt(squares / _FULLEST)) * whole)
        for attempt in range(_TRIES):
            side = size or min(least + attempt // 6, LARGEST_SIDE)
            grid = _Grid(side, level, request.stream / attempt)
            # A selection that will not fit gives up its longest words.
            placed = hidden if whole else hidden[min(attempt // 6, len(hidden) - 3) if size else 0 :]
            if grid.hide(placed, inside) and grid.fill(request.language):
                cells = {word: [divmod(at, side) for at in run] for word, run in grid.runs.items()}
                listed = words if whole else sorted(words, key=lambda word: _plain(word.label))
                found, pictures = stored(
                    (word, cells[word], None, word.picture(request.language))
                    for word in listed
                    if word in cells
                )
                rows = tuple(tuple(grid.letters[at : at + side]) for at in range(0, side * side, side))
                return WordSearch(rows=rows, words=found, pictures=pictures, language=request.language)
        cause = (
            f"The {len(words)} words do not fit a word search of {side}x{side}, with each found only once."
        )
        place, larger = request.spec.place_of("size", "words", "pictures"), size and size < LARGEST_SIDE
        fix = "Leave out `size`, and the grid grows to fit." if larger else "Use fewer words, or other ones."
        fixes = removing(place, "Let the grid grow") if larger else ()
        raise error_at(cause, fix, place, code="grid-too-small", fixes=fixes)

    def instruction(self, context: DrawingContext, puzzle: WordSearch) -> str:
        ways = phrase(context, f"word-search_ways_{puzzle.difficulty}")
        return ways if context.large else f"{super().instruction(context, puzzle)}\n{ways}"

    def texts(self, puzzle: WordSearch) -> Iterable[str]:
        return (word.label for word in puzzle.words)

    def draw(self, context: DrawingContext, puzzle: WordSearch, box: Box, name: str) -> list[Element]:
        side, palette, font = len(puzzle.rows), context.palette(), _font(context, puzzle)
        # Pictures shrink to the height of the text before a page is given up.
        lists = [
            partial(_word_list, context, puzzle, tall)
            for tall in (2.1 if side < 12 and not context.large else 1.6, 1.1)
        ]
        room, listed = grid_and_list(
            context, box, (side + 0.5, side + 0.5), lists, squares_a_size=(1.15, 1.7)
        )
        margin, weight = room.width / (side + 0.5) / 4, 2 if context.decorated else 0.5
        squares = room.inset(margin).grid(side, side)
        return [
            Rect(room.inset(weight / 2), None, palette.line, weight, min(2.5 * margin, 14)),
            *(
                letter_in(context, letter, squares[at * side + column], palette.text, font)
                for (at, column), letter in puzzle.letters.items()
            ),
            listed,
        ]

    def draw_answer(self, context: DrawingContext, puzzle: WordSearch, box: Box) -> list[Element]:
        side, palette, font = len(puzzle.rows), context.palette(), _font(context, puzzle)
        grid = box.inset(box.width * 0.02).grid(side, side)
        squares = {cell: grid[cell[0] * side + cell[1]] for cell in puzzle.letters}
        used = {cell for word in puzzle.words for cell in word.cells}
        ends = [(squares[word.cells[0]], squares[word.cells[-1]]) for word in puzzle.words]
        return [
            Rect(box.inset(0.5), None, palette.line, 0.8, 5),
            *(_ring(*pair, palette.tint, None) for pair in ends if context.fills),
            *(_ring(*pair, None, palette.line) for pair in ends),
            *(
                letter_in(
                    context, letter, squares[cell], palette.text if cell in used else _FILLER_GREY, font
                )
                for cell, letter in puzzle.letters.items()
            ),
        ]


def _picked(request: Request, level: _Level) -> list[Word]:
    """As many as suit the grid, and none inside another."""
    side = side_to_pick(request, level.side)
    count = max(3, round(level.words * (request.spec.size or level.side) / level.side))
    words: list[Word] = []
    texts: list[str] = []
    for word in words_to_pick(request, level.longest, side, capitals=level.capitals):
        text = "".join(word.letters)
        if not any(one in other or other in one for other in texts for one in (text, text[::-1])):
            words.append(word)
            texts.append(text)
        if len(words) == count:
            break
    require_enough(request, words, side)
    return words


def _inside_others(request: Request, words: Sequence[Word], level: _Level) -> _Inside:
    """To be found only once, "sun" must be found in "sunflower". If two words hold it, it cannot be."""
    steps = (1, -1) if (0, -1) in level.ways else (1,)
    inside: _Inside = {}
    outer: list[Word] = []
    problems = []
    for word in sorted(words, key=lambda word: -len(word.letters)):
        found = [(other, span) for other in outer for span in _spans(word.letters, other.letters, steps)]
        others = joined([quoted(other.label) for other in dict(found)], 4)
        backwards = any(span[0] > span[1] for _, span in found)
        where = f"is spelt inside {others}{', counting backwards' * backwards}"
        if not found:
            outer.append(word)
        elif len(found) == 1:
            inside[word] = found[0]
            fix = "Leave one of them out, if that is too tricky."
            request.warn(
                word.problem(request, f"{where}, so that is where it is found.", fix, "word-inside-word")
            )
        else:
            cause = f"{where}, so it would be found {len(found)} times."
            fix = "Leave it out, or put it in another word search."
            problems.append(word.problem(request, cause, fix, "word-inside-word"))
    if problems:
        raise CardbookError(*problems)
    return inside


def _spans(part: Letters, whole: Letters, steps: Sequence[int]) -> Iterator[list[int]]:
    for at, letter in enumerate(whole[: len(whole) - len(part) + 1]):
        if letter in (part[0], part[-1]):
            matching = [step for step in steps if whole[at : at + len(part)] == part[::step]]
            # A palindrome is found once, though it reads both ways.
            yield from (list(range(at, at + len(part)))[::step] for step in matching[:1])


class _Grid:
    """One try at a word search. Its squares are numbered row by row."""

    def __init__(self, side: int, level: _Level, stream: Stream) -> None:
        self._side, self._level, self._stream = side, level, stream
        self.letters = [""] * (side * side)
        self.runs: dict[Word, Sequence[int]] = {}
        self._squares_of: dict[str, list[int]] = {}

    def hide(self, words: Sequence[Word], inside: _Inside) -> bool:
        """Each word takes the least used way that has room, so that all the level's ways are used."""
        ways = [self._level.ways[at] for at in self._stream.shuffle(len(self._level.ways)).tolist()]
        used = Counter[Cell]()
        read_backwards = {outer for outer, span in inside.values() if span[0] > span[1]}
        starts = self._stream.shuffles(len(words), len(self.letters))
        for at, word in enumerate(words):
            for way in sorted(ways, key=used.__getitem__):
                if word in read_backwards and (-way[0], -way[1]) not in ways:
                    continue
                if self._place(word, way, starts[at].tolist(), cross=self._level.crossing and at % 2 == 1):
                    used[way] += 1
                    break
            else:
                return False
        self.runs |= {word: [self.runs[outer][at] for at in span] for word, (outer, span) in inside.items()}
        return True

    def _place(self, word: Word, way: Cell, starts: list[int], *, cross: bool) -> bool:
        side, letters, length = self._side, self.letters, len(word.letters)
        down, across = way[0], -way[1] if word.right_to_left else way[1]
        step = down * side + across
        crossings = (
            square - at * step
            for at, letter in enumerate(word.letters)
            for square in self._squares_of.get(letter, ())
        )
        rows, columns = (
            range(max(0, -by * (length - 1)), side - max(0, by * (length - 1))) for by in (down, across)
        )
        for start in chain(crossings if cross else (), starts):
            if start // side not in rows or start % side not in columns:
                continue
            run = range(start, start + length * step, step)
            for square, letter in zip(run, word.letters, strict=True):
                if letters[square] and letters[square] != letter:
                    break
            else:
                shared = {square for square in run if letters[square]}
                # Words may cross, but not run into each other.
                if shared and (
                    len(shared) == length
                    or any(
                        other[1] - other[0] in (step, -step) and not shared.isdisjoint(other)
                        for other in self.runs.values()
                    )
                ):
                    continue
                for square, letter in zip(run, word.letters, strict=True):
                    letters[square] = letter
                    self._squares_of.setdefault(letter, []).append(square)
                self.runs[word] = run
                return True
        return False

    def fill(self, language: str) -> bool:
        """Fills the other squares, and draws again those that spell a word twice or spell a rude one."""
        filler = self._filler(language)
        free = wrong = {square for square, letter in enumerate(self.letters) if not letter}
        # A letter with its accents may be several characters, so each is searched for as one.
        codes = {letter: chr(0x100 + at) for at, letter in enumerate(dict.fromkeys(filler))}
        plain = {ord(code): _plain(letter)[0] for letter, code in codes.items()}
        spellings = ["".join([codes[letter] for letter in word.letters]) for word in self.runs]
        usable = set(plain.values())
        rude = [word for word in _rude(language, self._side) if usable.issuperset(word)]
        own, order = [set(run) for run in self.runs.values()], _reading_order(self._side)
        for _ in range(_REFILLS):
            for square, at in zip(
                sorted(wrong), self._stream.below(len(filler), len(wrong)).tolist(), strict=True
            ):
                self.letters[square] = filler[at]
            coded = [*(codes[letter] for letter in self.letters), " "]
            text = "".join([coded[square] for square in order])
            runs = (*_found(spellings, text, order), *_found(rude, text.translate(plain), order))
            strays = [run & free for run in runs if not any(run <= squares for squares in own)]
            if not strays or not all(strays):
                return not strays
            wrong = set().union(*strays)
        return False

    def _filler(self, language: str) -> list[str]:
        """The words' own letters, so that none stands out, and the alphabet of each of their scripts."""
        own = [letter for word in self.runs for letter in word.letters]
        latin = "".join(
            one for one in wording.table(language, "letters")["alphabet"].split() if len(one) == 1
        )
        scripts = dict.fromkeys(unicodedata.name(letter[0], "").partition(" ")[0] for letter in own)
        if len(scripts) > 1:
            scripts.pop("DIGIT", None)
        alphabets = "".join((_ALPHABETS | {"LATIN": latin}).get(script, "") for script in scripts)
        return [*own, *letters_of(alphabets, capitals=self._level.capitals)]


@cache
def _reading_order(side: int) -> list[int]:
    """The squares of every line, in all eight ways, with -1 between lines."""
    order, inside = [], range(side)
    for (down, across), at, column in product(_WAYS, inside, inside):
        if at - down not in inside or column - across not in inside:
            cells = ((at + step * down, column + step * across) for step in inside)
            order += [*(y * side + x for y, x in cells if y in inside and x in inside), -1]
    return order


def _found(words: Iterable[str], text: str, order: Sequence[int]) -> Iterator[set[int]]:
    for word in words:
        at = text.find(word)
        while at >= 0:
            yield set(order[at : at + len(word)])
            at = text.find(word, at + 1)


def _plain(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text.lower())
    return "".join(character for character in decomposed if not unicodedata.combining(character))


@cache
def _rude(language: str, longest: int) -> set[str]:
    words = {_plain(word) for word in rude_words(language)}
    words |= {word.replace(*pair) for word in words for pair in (("ß", "ss"), ("ss", "ß"))}
    return {word for word in words if len(word) <= longest}


def _font(context: DrawingContext, puzzle: WordSearch) -> Font:
    """Andika's small letters are the ones that children learn to write."""
    return context.bold if _LEVELS[puzzle.difficulty].capitals else Font("Andika")


def _word_list(
    context: DrawingContext, puzzle: WordSearch, tall: float, size: float, width: float
) -> Drawing:
    """Each word has its picture, `tall` times the text's size, or else a box to tick."""
    leftwards = starts_right_to_left(puzzle.words[0].label)
    side = size * (tall if puzzle.pictures else 1)

    def entry(word: PlacedWord) -> Drawing:
        if word.picture is None:
            tick = Box(0, 0, size * 0.75, size * 0.75)
            mark = Drawing(*tick[2:], [Rect(tick, None, context.palette().line, 0.7, size * 0.18)])
        else:
            mark = context.picture(puzzle.pictures[word.picture], side, side)
        label = context.text(word.label, size, width - side - size, font=_font(context, puzzle), align=0)
        return row([sized(mark, side, side), label][:: -1 if leftwards else 1], size * 0.35)

    return table([entry(word) for word in puzzle.words], width, size * 0.8, leftwards=leftwards)


def _ring(first: Box, last: Box, fill: str | None, stroke: str | None) -> Group:
    (x, y), (end_x, end_y), radius = first.centre, last.centre, first.width * 0.4
    box = Box(x - radius, y - radius, math.hypot(end_x - x, end_y - y) + 2 * radius, 2 * radius)
    turn = rotate(math.degrees(math.atan2(end_y - y, end_x - x)), x, y)
    return Group([Rect(box, fill, stroke, 0.6, radius)], turn)


KIND = WordSearchKind()
