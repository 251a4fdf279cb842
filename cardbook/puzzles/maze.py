"""Mazes with one way through, from a picture to a picture: square, round, or in a picture's outline."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import ClassVar, NamedTuple, get_args

import numpy as np

from cardbook.errors import error_at, replacing
from cardbook.graphics.art.drawings import built_in, built_in_lines
from cardbook.graphics.art.silhouettes import SIDE, placing
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import ArtPath, Box, Element, Group, Matrix, Path, Placed, Stroke
from cardbook.graphics.outlines import Point, Segment
from cardbook.graphics.shapes import around, polygon, polyline
from cardbook.keys.scalars import choice
from cardbook.model.puzzles.maze import LARGEST, SMALLEST, Maze, MazeShape
from cardbook.puzzles.kind import PuzzleKind, Request
from cardbook.puzzles.pictures import figure_of, listed, pick_listed, pictures_of, shuffled
from cardbook.streams import Stream

Neighbours = Mapping[int, Sequence[int]]

_SIZES: dict[MazeShape, tuple[int, ...]] = {
    "square": (5, 8, 13, 20, 32),
    "round": (6, 10, 16, 26, 38),
    "picture": (9, 12, 19, 28, 42),
}
_SMALLEST_OUTLINE = 9
# Of 256 steps, how many leave the passage that is being dug to branch off an earlier one.
_BRANCHING = (40, 28, 20, 14, 10)
_SMALL, _DRAFTS, _MOST_DRAFTS = 200, 3, 8
# A theme's set with fewer pairs than this would repeat them, so their ends may come from outside it.
_ENOUGH_PAIRS = 4
# The size of the pictures at its ends, as a share of the maze's.
_END_SHARE = (0.21, 0.18, 0.15, 0.12, 0.11)
_ANSWER = "#d92b2b"


class MazeKind(PuzzleKind[Maze]):
    name = "maze"
    aliases = ("mazes",)
    sizes = range(SMALLEST, LARGEST + 1)
    keys: ClassVar = {
        "shape": choice(get_args(MazeShape), {"circle": "round", "outline": "picture"}).about(
            "A maze's shape. Default: each in turn."
        )
    }

    def make(self, request: Request) -> Maze:
        shape, stream = _shape(request), request.stream
        size = request.spec.size or _SIZES[shape][request.difficulty - 1]
        pictures, rings = _ends(request), _rings(size) if shape == "round" else ()
        if shape == "picture":
            pictures += (_outlined(request, size),)
        if rings:
            neighbours, root = _ring_neighbours(rings), 0
            top = range(-(rings[-1] // 8), rings[-1] // 8 + 1)
            exits = [sum(rings[:-1]) + step % rings[-1] for step in top]
        else:
            neighbours = _grid_neighbours(size, *pictures[2:])
            first, last = (
                [cell for cell in neighbours if cell // size == row // size]
                for row in (min(neighbours), max(neighbours))
            )
            root, exits = first[stream.between(0, len(first) // 3)], last[len(last) // 2 :]
        parents, way = _hard_enough(
            partial(_dug, neighbours, root, exits, _BRANCHING[request.difficulty - 1], stream)
        )
        # A round maze is dug from its middle, and walked from its edge.
        way = way if rings else way[::-1]
        links = sorted([(a, b) if a < b else (b, a) for a, b in parents.items() if a != b])
        return Maze(
            pictures=pictures,
            shape=shape,
            size=size,
            rings=rings,
            links=tuple(links),
            start=way[0],
            end=way[-1],
            solution=tuple(way),
        )

    def draw(self, context: DrawingContext, puzzle: Maze, box: Box, name: str) -> list[Element]:
        return _drawn(context, puzzle, box, solved=False)

    def draw_answer(self, context: DrawingContext, puzzle: Maze, box: Box) -> list[Element]:
        return _drawn(context, puzzle, box, solved=True)


def _shape(request: Request) -> MazeShape:
    """The shapes take turns by default. An outline needs small cells, and a picture that suits."""
    spec = request.spec
    if "shape" in spec.options:
        asked: MazeShape = spec.options["shape"]
        return asked
    shapes: list[MazeShape] = ["square", "round"]
    if spec.size:
        return "square"
    if request.difficulty > 2 and any(item.image in listed("mazes") for item in spec.items):
        shapes.append("picture")
    return shapes[request.turn % len(shapes)]


def _outlined(request: Request, size: int) -> str:
    if size < _SMALLEST_OUTLINE:
        cause, place = f"A maze of size {size} is too small to fill a picture.", request.spec.place_of("size")
        fix = f"Give a size of {_SMALLEST_OUTLINE} or more, or another `shape`."
        raise error_at(cause, fix, place, code="out-of-range", fixes=replacing(place, _SMALLEST_OUTLINE))
    return pick_listed(request, "mazes", "None of these pictures is plump enough to hold a maze.")


def _ends(request: Request) -> tuple[str, ...]:
    """Two pictures that belong together, from among the entry's as far as they can be."""
    given = tuple(dict.fromkeys(item.image for item in request.spec.items if item.image))
    own = request.spec.own_items
    if own and len(given) == 2:
        return given
    known, have = listed("pairs"), set(given)
    pairs = shuffled(list(zip(known[::2], known[1::2], strict=True)), request.stream / "pairs")
    both = [pair for pair in pairs if have.issuperset(pair)]
    if len(both) >= (1 if own else _ENOUGH_PAIRS):
        return both[0]
    if started := [pair for pair in pairs if pair[0] in have]:
        return started[0]
    if own and len(given) == 1:
        return given[0], pairs[0][1] if given[0] == listed("home")[0] else listed("home")[0]
    return tuple(pictures_of(request)[:2]) if own and given else pairs[0]


# The cells, and which are neighbours.


@lru_cache(maxsize=64)
def _grid_neighbours(size: int, picture: str | None = None) -> Neighbours:
    cells = _cells_inside(picture, size) if picture else set(range(size * size))
    neighbours = {
        cell: [
            other
            for other in (cell - size, cell - 1, cell + 1, cell + size)
            if other in cells and (other % size == cell % size or other // size == cell // size)
        ]
        for cell in sorted(cells)
    }
    pieces = []
    while cells:
        piece = [min(cells)]
        cells.remove(piece[0])
        for cell in piece:
            piece += (found := [other for other in neighbours[cell] if other in cells])
            cells.difference_update(found)
        pieces.append(piece)
    pieces.sort(key=len, reverse=True)
    return {cell: neighbours[cell] for cell in sorted(pieces[0])}


def _square_round(picture: str) -> tuple[int, int, int]:
    """The left, top and side of the square that the grid divides, in a mask's pixels."""
    rows, columns = np.nonzero(figure_of(picture).body)
    left, top = int(columns.min()), int(rows.min())
    return left, top, max(int(columns.max()) - left, int(rows.max()) - top) + 1


def _cells_inside(picture: str, size: int) -> set[int]:
    """Those of which the picture covers most, by 25 points in each."""
    left, top, side = _square_round(picture)
    points = (2 * np.arange(5 * size) + 1) * side // (10 * size)
    covered = np.pad(figure_of(picture).body, (0, SIDE))[np.ix_(top + points, left + points)]
    return set(np.flatnonzero(covered.reshape(size, 5, size, 5).sum((1, 3)) >= 16).tolist())


def _hub(size: int) -> int:
    """The radius of a round maze's middle, in cells. It holds a picture."""
    return max(1, (size + 2) // 8)


def _rings(size: int) -> tuple[int, ...]:
    """A ring has twice the cells of the last as soon as they would be wide enough."""
    rings = [1, 6 * _hub(size)]
    for radius in range(_hub(size) + 1, (size + 1) // 2):
        rings.append(rings[-1] * (2 if 7 * radius >= 2 * rings[-1] else 1))
    return tuple(rings)


@lru_cache(maxsize=16)
def _ring_neighbours(rings: tuple[int, ...]) -> Neighbours:
    firsts = [0, *accumulate(rings)]
    neighbours: dict[int, list[int]] = {cell: [] for cell in range(firsts[-1])}
    for ring, count in enumerate(rings[1:], 1):
        for step in range(count):
            cell = firsts[ring] + step
            inner = firsts[ring - 1] + step // (count // rings[ring - 1])
            for other in (inner, firsts[ring] + (step + 1) % count):
                neighbours[cell].append(other)
                neighbours[other].append(cell)
    return neighbours


# Digging.


class _Draft(NamedTuple):
    parents: dict[int, int]
    """The cell from which each was dug."""
    way: list[int]
    """From the furthest exit back to the root."""


def _dug(neighbours: Neighbours, root: int, exits: Sequence[int], branching: int, stream: Stream) -> _Draft:
    """Digs only into solid cells, so no passage meets another."""
    parents, depths = {root: root}, {root: 0}
    growing, dice = [root], iter(stream.below(1 << 22, 2 * len(neighbours)).tolist())
    while growing:
        die = next(dice)
        if die & 255 < branching:
            growing.append(growing.pop((die >> 8) % len(growing)))
        cell = growing[-1]
        if not (solid := [other for other in neighbours[cell] if other not in parents]):
            growing.pop()
            continue
        if cell == root and len(solid) > 4:
            # The middle of a round maze has a single door.
            growing.pop()
        onward = solid[(die >> 12) % len(solid)]
        parents[onward], depths[onward] = cell, depths[cell] + 1
        growing.append(onward)
    way = [max(exits, key=depths.__getitem__)]
    while way[-1] != root:
        way.append(parents[way[-1]])
    return _Draft(parents, way)


def _hard_enough(dig: Callable[[], _Draft]) -> _Draft:
    """A small maze is the hardest of a few. A large one is dug again only if its way came out short."""
    drafts = [dig()]
    cells = len(drafts[0].parents)
    if cells < _SMALL:
        return max(drafts + [dig() for _ in range(_DRAFTS - 1)], key=_hardness)
    while len(drafts[-1].way) < 7 * math.isqrt(cells) // 2 and len(drafts) < _MOST_DRAFTS:
        drafts.append(dig())
    return max(drafts, key=lambda draft: len(draft.way))


def _hardness(draft: _Draft) -> int:
    """A maze is hard if its way is long, and has many wrong turnings that go deep."""
    parents, way = draft
    astray, on_the_way = dict.fromkeys(parents, 1), set(way)
    for cell in reversed(parents):
        if cell not in on_the_way:
            astray[parents[cell]] += astray[cell]
    return len(way) * sum(math.isqrt(astray[cell] - 1) for cell in way)


# Drawing. Lengths are in cells until the whole is scaled to its box.


class _Plan(NamedTuple):
    walls: list[Segment]
    way: list[Point]
    """From just outside the entrance, to just outside the exit or to the middle."""
    bounds: Box
    """What the maze covers."""


def _grid_plan(maze: Maze) -> _Plan:
    size, cells = maze.size, {cell for link in maze.links for cell in link}
    doors = {*maze.links, (maze.start - size, maze.start), (maze.end, maze.end + size)}
    lines: set[tuple[Point, Point]] = set()
    for cell in cells:
        y, x = divmod(cell, size)
        sides = {
            (cell - size, cell): ((x, y), (x + 1, y)),
            (cell, cell + size): ((x, y + 1), (x + 1, y + 1)),
            (cell - 1, cell): ((x, y), (x, y + 1)),
            (cell, cell + 1): ((x + 1, y), (x + 1, y + 1)),
        }
        lines.update(line for link, line in sides.items() if link not in doors)
    way = [(cell % size + 0.5, cell // size + 0.5) for cell in maze.solution]
    way = [(way[0][0], way[0][1] - 0.5), *way, (way[-1][0], way[-1][1] + 0.5)]
    bounds = Box(0, 0, size, size)
    if maze.shape == "picture":
        left, top, side = _square_round(maze.pictures[2])
        rows, columns = np.nonzero(figure_of(maze.pictures[2]).ink)
        x0, y0, x1, y1 = (
            float(value) * size / side
            for value in (columns.min() - left, rows.min() - top, columns.max() - left, rows.max() - top)
        )
        bounds = Box(x0, y0, x1 - x0, y1 - y0).inset(-0.4)
    return _Plan([segment for line in sorted(lines) for segment in polyline(line)], way, bounds)


def _arc(radius: float, start: float, end: float) -> Iterator[Point]:
    steps = math.ceil(abs(end - start) * 120) or 1
    return (around((0, 0), radius, start + (end - start) * step / steps) for step in range(steps + 1))


def _round_plan(maze: Maze) -> _Plan:
    rings, links, hub = maze.rings, set(maze.links), _hub(maze.size)
    rim, neighbours = hub + len(rings) - 1, _ring_neighbours(rings)
    walls: list[Segment] = []
    middles = {0: (0.0, 0.0)}
    for ring, count in enumerate(rings[1:], 1):
        first, radius = sum(rings[:ring]), hub + ring - 1
        for step in range(count):
            cell, start, end = first + step, step / count, (step + 1) / count
            middles[cell] = radius + 0.5, (start + end) / 2
            if (min(neighbours[cell]), cell) not in links:
                walls += polyline(_arc(radius, start, end))
            if tuple(sorted((cell, first + (step + 1) % count))) not in links:
                walls += polyline(around((0, 0), radius + out, end) for out in (0, 1))
            if radius + 1 == rim and cell != maze.start:
                walls += polyline(_arc(rim, start, end))
    turn = middles[maze.start][1]
    way = [around((0, 0), rim, turn)]
    for cell, onward in pairwise(maze.solution):
        # Each ring is entered and left through the middle of the narrower cell.
        beside = middles[cell][0] == middles[onward][0]
        door = _nearest(middles[onward if beside else max(cell, onward)][1], turn)
        way += _arc(middles[cell][0], turn, door)
        turn = door
    return _Plan(walls, [*way, around((0, 0), hub * 0.8, turn)], Box(-rim, -rim, 2 * rim, 2 * rim))


def _nearest(turn: float, to: float) -> float:
    """The same direction, by the shorter way round."""
    return turn + round(to - turn)


def _drawn(context: DrawingContext, maze: Maze, box: Box, *, solved: bool) -> list[Element]:
    palette, is_round = context.palette(), maze.shape == "round"
    plan = _round_plan(maze) if is_round else _grid_plan(maze)
    bounds = plan.bounds.inset(-0.1)
    side = max(bounds[2:]) * (_END_SHARE[-1] if solved else _END_SHARE[maze.difficulty - 1])
    arrow = side * 0.22
    (x0, y0), (x1, y1) = plan.way[0], plan.way[-1]
    # The way in runs down the page, or towards the middle.
    across, down = (-x0 / math.hypot(x0, y0), -y0 / math.hypot(x0, y0)) if is_round else (0, 1)
    away = arrow * 1.3 + side / 2 / max(abs(across), down)
    ends = [_square(x0 - across * away, y0 - down * away, side)]
    ends.append(_square(0, 0, _hub(maze.size) * 1.36) if is_round else _square(x1, y1 + away, side))
    if maze.shape == "square":
        ends = [one._replace(x=min(max(one.x, 0), maze.size - side)) for one in ends]
    left, top = min(one.x for one in (bounds, *ends)), min(one.y for one in (bounds, *ends))
    width = max(one.right for one in (bounds, *ends)) - left
    height = max(one.bottom for one in (bounds, *ends)) - top
    # In a wide box, a maze that has no right way up lies on its side.
    turned = maze.shape != "picture" and box.width > box.height * 1.1
    cell = min(box.width / (height if turned else width), box.height / (width if turned else height))
    place = Matrix(e=box.centre[0], f=box.centre[1]) @ (
        Matrix(0, cell, cell, 0) if turned else Matrix(cell, 0, 0, cell)
    )
    place @= Matrix(e=-left - width / 2, f=-top - height / 2)
    weight = min(cell * 0.15, 5 if context.decorated and not solved else 1.5) / cell
    # An answer's walls are pale, so that its way stands out.
    parts = [] if solved else _floor(context, maze)
    wall = palette.guide if solved else palette.line
    parts.append(ArtPath(plan.walls, None, Stroke(wall, weight, cap="round", join="round")))
    ink = palette.text if context.mono else _ANSWER
    if solved:
        parts.append(
            ArtPath(polyline(plan.way), None, Stroke(ink, min(0.5, 4 / cell), cap="round", join="round"))
        )
    tips = [(x0, y0), *([] if is_round else [(x1, y1 + arrow * 1.15)])]
    for x, y in tips:
        back, wing = (x - across * arrow, y - down * arrow), (down * arrow * 0.6, -across * arrow * 0.6)
        corners = (x, y), (back[0] + wing[0], back[1] + wing[1]), (back[0] - wing[0], back[1] - wing[1])
        parts.append(ArtPath(polygon(corners), ink))
    pictures = (
        context.picture(source, end.width * cell, end.width * cell).within(
            _square(*place.apply(end.centre), 0)
        )
        for source, end in zip(maze.pictures, ends, strict=False)
    )
    return [Group(parts, place), *pictures]


def _square(x: float, y: float, side: float) -> Box:
    return Box(x - side / 2, y - side / 2, side, side)


def _floor(context: DrawingContext, maze: Maze) -> list[Element]:
    """What lies under the walls: a round maze's tinted middle, or the picture, faint enough to draw on."""
    palette = context.palette()
    if maze.shape == "round" and context.fills:
        return [Path(polygon(_arc(_hub(maze.size), 0, 1)), palette.tint)]
    if maze.shape != "picture" or not context.decorated:
        return []
    source, size = maze.pictures[2], maze.size
    left, top, side = _square_round(source)
    place = Matrix(size / side, 0, 0, size / side, -left * size / side, -top * size / side)
    art = built_in(source) if context.fills else built_in_lines(source, 0.6)
    faint = Group([Placed(art)], place @ placing(art), opacity=0.3 if context.fills else 0.16)
    if context.fills:
        return [faint]
    edge = polygon(place.apply((x / 4, y / 4)) for x, y in figure_of(source).edge[::3].tolist())
    return [faint, ArtPath(edge, palette.text, fill_opacity=0.07)]


KIND = MazeKind()
