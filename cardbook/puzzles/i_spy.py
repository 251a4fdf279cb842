"""I-spy: a scatter of pictures to count, with a box for each answer."""

import math
from collections.abc import Sequence

import numpy as np

from cardbook.errors import counted
from cardbook.graphics.art.picture_sets import unlike
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Element, Group, Rect, rotate
from cardbook.graphics.outlines import Outlines
from cardbook.model.colours import WHITE
from cardbook.model.items import BUILT_IN_PREFIXES, EMOJI_PREFIX, Item
from cardbook.model.puzzles.i_spy import HEIGHT, HIGHEST_COUNT, WIDTH, ISpy
from cardbook.puzzles.kind import PuzzleKind, Request
from cardbook.puzzles.pictures import is_swatch, listed, shuffled, unsuitable
from cardbook.streams import Stream

_KINDS = (3, 4, 6, 8, 10)
_LOWEST_COUNT = (1, 3, 4, 6, 7)
_TILT = (0, 8, 12, 14, 14)
_FEWEST_KINDS = 2
_ROUNDS = 40
# A photo fills its square to the edge, so two that stand close would look like one.
_PHOTO_SHARE = 0.85


class ISpyKind(PuzzleKind[ISpy]):
    name = "i-spy"
    aliases = ("ispy",)
    auto_ages = range(11)

    def make(self, request: Request) -> ISpy:
        level, stream = request.difficulty - 1, request.stream
        pictures = _distinct(request, _KINDS[level])
        # No answer is repeated until each has been used, so that one count gives no other away.
        answers = range(_LOWEST_COUNT[level], HIGHEST_COUNT[request.difficulty] + 1)
        counts = (shuffled(answers, stream / "counts") * 2)[: len(pictures)]
        which = shuffled([at for at, count in enumerate(counts) for _ in range(count)], stream / "order")
        tilts = ((stream / "tilts").below(2 * _TILT[level] + 1, len(which)) - _TILT[level]).tolist()
        squares = _scattered(len(which), stream / "places")
        spots = tuple(
            (one, x, y, side, tilt) for one, (x, y, side), tilt in zip(which, squares, tilts, strict=True)
        )
        return ISpy(pictures=tuple(pictures), counts=tuple(counts), spots=spots)

    def draw(self, context: DrawingContext, puzzle: ISpy, box: Box, name: str) -> list[Element]:
        return _drawn(context, puzzle, box, solved=False)

    def draw_answer(self, context: DrawingContext, puzzle: ISpy, box: Box) -> list[Element]:
        return _drawn(context, puzzle, box, solved=True)


def _distinct(request: Request, wanted: int) -> list[str]:
    """Pictures that cannot be taken for each other, even without colour. A pair of socks comes last."""
    items = [item for item in request.shuffled_items() if item.image and not is_swatch(item.image)]
    items.sort(key=lambda item: item.image in listed("several"))
    chosen: list[Item] = []
    lookalikes: list[Item] = []
    for item in items:
        sources = [str(one.image) for one in chosen]
        if item.image not in sources and not _same_lines(str(item.image), sources):
            (chosen if unlike([item.image], chosen) else lookalikes).append(item)
        if len(chosen) == wanted:
            break
    sources = [str(one.image) for one in chosen]
    # A set such as the coins shares a word throughout, and is still meant to be told apart.
    for source in (str(one.image) for one in lookalikes if request.spec.own_items):
        if len(sources) < wanted and source not in sources and not _same_lines(source, sources):
            sources.append(source)
    if len(sources) < _FEWEST_KINDS:
        cause = (
            f"I-spy needs {_FEWEST_KINDS} or more pictures that differ in more than colour, "
            f"and this list has {counted(len(sources), 'picture')} of that kind."
        )
        raise unsuitable(request, cause, "Add more, as in `pictures: [cat, dog, fish]`")
    return sources


def _same_lines(source: str, others: Sequence[str]) -> bool:
    """Whether `ink: mono` would draw it as it draws one of the others."""

    def lines(one: str) -> object:
        return one.startswith(EMOJI_PREFIX) and Outlines(()).of(one.removeprefix(EMOJI_PREFIX))

    return bool(own := lines(source)) and own in map(lines, others)


def _scattered(count: int, stream: Stream) -> list[list[int]]:
    """The left, top and side of squares that do not touch.

    They start in a grid with a few spare cells. Then each takes random steps that keep it clear of the rest.
    """
    places = count * 8 // 7 + 1
    across, down = max(
        ((n, -(-places // n)) for n in range(1, places + 1)),
        key=lambda grid: min(WIDTH // grid[0], HEIGHT // grid[1]),
    )
    pitch = min(WIDTH // across, HEIGHT // down, HEIGHT // 3)
    cells = stream.shuffle(across * down)[:count]
    sides = pitch * (78 + stream.below(21, count)) // 100
    lefts = cells % across * WIDTH // across + (WIDTH // across - sides) // 2
    tops = cells // across * HEIGHT // down + (HEIGHT // down - sides) // 2
    squares = np.array([lefts, tops, lefts + sides, tops + sides])
    # Long steps find the empty cells, and short ones break up the rows.
    for turn in range(_ROUNDS):
        reach = pitch >> turn % 4
        steps = stream.below(2 * reach + 1, 2, count) - reach
        moved = squares + np.vstack((steps, steps))
        clear = (moved.min(0) >= 0) & (moved[2] <= WIDTH) & (moved[3] <= HEIGHT)
        clear &= ~_touching(moved, squares).any(1)
        clear &= ~(_touching(moved, moved) & clear).any(1)
        squares = np.where(clear, moved, squares)
    placed: list[list[int]] = np.array([squares[0], squares[1], sides]).T.tolist()
    return placed


def _touching(ones: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For each pair of different squares."""
    left, top, right, bottom = ones[:, :, None]
    touching: np.ndarray = (
        (left <= others[2]) & (others[0] <= right) & (top <= others[3]) & (others[1] <= bottom)
    )
    np.fill_diagonal(touching, False)
    return touching


def _drawn(context: DrawingContext, puzzle: ISpy, box: Box, *, solved: bool) -> list[Element]:
    palette, kinds = context.palette(), len(puzzle.pictures)
    gap = min(box[2:]) * 0.025
    if box.width > box.height * 1.15:
        columns = 1 if kinds <= 5 else 2
        rows = -(-kinds // columns)
        tall = min(box.height / rows, box.width * 0.2 / columns**0.5 / 1.3)
        key = Box(
            box.right - 2 * tall * columns, box.centre[1] - tall * rows / 2, 2 * tall * columns, tall * rows
        )
        field = box.less(right=key.width + gap)
    else:
        rows = 1 if kinds <= 4 else 2
        columns = -(-kinds // rows)
        tall = min(box.width / columns / 2, box.height * 0.24 / rows, box.height * 0.16)
        key = box.less(top=box.height - tall * rows)
        field = box.less(bottom=key.height + gap)
    elements: list[Element] = [Rect(field.inset(0.5), None, palette.guide, 0.6, 2 * gap)]
    elements += _scatter(context, puzzle, field.inset(gap * 0.8))
    for source, count, cell in zip(
        puzzle.pictures, puzzle.counts, key.grid(rows, columns, gap * 0.6), strict=False
    ):
        side = min(cell.height, cell.width / 2) * 0.82
        pair = cell.inset((cell.width - 2.15 * side) / 2, (cell.height - side) / 2)
        answer = pair.less(left=pair.width - side)
        if context.fills:
            elements.append(Rect(cell, palette.tint, radius=side * 0.22))
        elements.append(context.picture(source, side, side).within(pair._replace(width=side)))
        elements.append(
            Rect(answer, WHITE, palette.line, 1.2 if context.decorated and not solved else 0.5, side * 0.16)
        )
        if solved:
            elements.append(
                context.text(str(count), context.size(side * 0.62), font=context.numerals).within(answer)
            )
    return elements


def _scatter(context: DrawingContext, puzzle: ISpy, field: Box) -> list[Element]:
    """The field is stretched to its box, which only moves the pictures further apart."""
    elements: list[Element] = []
    for which, left, top, side, tilt in puzzle.spots:
        x, y = (
            field.x + (left + side / 2) * field.width / WIDTH,
            field.y + (top + side / 2) * field.height / HEIGHT,
        )
        # Its corners stay inside its square as it turns.
        fitting = (
            side
            * min(field.width / WIDTH, field.height / HEIGHT)
            / (math.cos(math.radians(tilt)) + math.sin(math.radians(abs(tilt))))
        )
        source = puzzle.pictures[which]
        fitting *= 1 if source.startswith(BUILT_IN_PREFIXES) else _PHOTO_SHARE
        picture = context.picture(source, fitting, fitting).within(Box(x, y, 0, 0))
        elements.append(Group([picture], rotate(tilt, x, y)) if tilt else picture)
    return elements


KIND = ISpyKind()
