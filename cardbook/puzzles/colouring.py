"""Colouring: large line art, in the theme's scene or alone, under the child's name in outline."""

import math
from collections.abc import Sequence
from typing import ClassVar

from cardbook.graphics.art.drawings import built_in_lines
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import ArtPath, Box, Element, Group, Matrix, Rect, Stroke, translate
from cardbook.graphics.outlines import Segment, glyph_outline
from cardbook.graphics.shapes import tight_box
from cardbook.graphics.text.typesetter import Font, GlyphRun
from cardbook.keys.scalars import SWITCH
from cardbook.model.colours import BLACK, WHITE
from cardbook.model.items import BUILT_IN_PREFIXES
from cardbook.model.puzzles.colouring import MOST_PICTURES, Colouring
from cardbook.puzzles.kind import PuzzleKind, Request
from cardbook.puzzles.pictures import is_swatch, listed, pictures_of, unsuitable
from cardbook.scenes.layers import Layer, theme_layers
from cardbook.scenes.placement import cut_to, placed, prop_spot

# In points on a whole page: young hands need bold lines.
_LINE = (4.0, 3.2, 2.4, 1.9, 1.5)
_PAGE_WIDTH = 480
_NAME_FONT = Font("Baloo 2")
_SPACING, _AFTER_LATIN = 0.04, 0x250


class ColouringKind(PuzzleKind[Colouring]):
    name = "colouring"
    aliases = ("coloring",)
    keys: ClassVar = {
        "scene": SWITCH.about(
            "Whether a colouring page has the theme's scene. Default: at difficulty 2 and 3."
        )
    }
    has_answer = False
    wordless_title = "🖍️ 🎨 🖍️"
    auto_ages = range(9)

    def make(self, request: Request) -> Colouring:
        sources = [
            one for one in pictures_of(request) if one.startswith(BUILT_IN_PREFIXES) and not is_swatch(one)
        ]
        if not sources:
            cause = "Only built-in pictures of things can be coloured in, and this list has none."
            raise unsuitable(request, cause, "Name some, as in `pictures: [cat, rocket]`")
        scene, count = request.spec.options.get("scene"), MOST_PICTURES[request.difficulty]
        in_scene = request.difficulty in (2, 3) if scene is None else scene
        if not request.spec.own_items:
            # A picture that is worth joining up is worth colouring: a stone or a glass of milk is neither.
            sources.sort(key=lambda one: (one not in listed("outlines"), in_scene and one in listed("aloft")))
        if scene is None and not set(listed("aloft")).isdisjoint(sources[:count]):
            in_scene = False
        return Colouring(pictures=tuple(sources[:count]), scene=in_scene)

    def draw(self, context: DrawingContext, puzzle: Colouring, box: Box, name: str) -> list[Element]:
        line = _LINE[puzzle.difficulty - 1] * math.sqrt(min(box[2:]) / _PAGE_WIDTH)
        elements: list[Element] = []
        if letters := _letters(context, name):
            band = box._replace(height=box.height * 0.15)
            elements += _outlined(letters, band.inset(2 * line, line), line)
            box = box.less(top=band.height * 1.15)
        layers = _scene_layers(context, box) if puzzle.scene else []
        inside = box.inset(box.width * 0.04, 0).less(top=box.height * 0.16, bottom=box.height * 0.04)
        spots = _spots(len(puzzle.pictures), inside if layers else box.inset(line))
        if layers:
            elements += _scene(layers, box, line, spots)
        for source, spot in zip(puzzle.pictures, spots, strict=True):
            elements.append(built_in_lines(source, round(line * 128 / spot.width, 1)).stretched(spot))
        return elements


def _spots(count: int, box: Box) -> list[Box]:
    """Squares, in rows. Three pictures are a large one with two in front, unless the box is very wide."""
    if count == 3 and box.width < 2 * box.height:
        small = min(box.width * 0.35, box.height * 0.45)
        corners = [Box(x, box.bottom - small, small, small) for x in (box.x, box.right - small)]
        return [_square_in(box.less(bottom=small * 0.5)), *corners]
    columns = max(range(1, count + 1), key=lambda n: min(box.width / n, box.height / -(-count // n)))
    gap, spots = min(box[2:]) * 0.02, list[Box]()
    for row in box.grid(-(-count // columns), 1, gap):
        own = min(columns, count - len(spots))
        spots += map(_square_in, row.inset(row.width * (1 - own / columns) / 2, 0).grid(1, own, gap))
    return spots


def _square_in(box: Box) -> Box:
    side = min(box[2:])
    return box.inset((box.width - side) / 2, (box.height - side) / 2)


def _scene_layers(context: DrawingContext, box: Box) -> list[Layer]:
    """The theme's scene as `ink: mono` draws it. Some themes have none."""
    holds = ("cover", "light", "mono", "wide" if box.width > box.height * 1.4 else "tall")
    return [one for one in theme_layers(context.theme, holds) if one.on == "page" and not one.hero]


def _scene(layers: Sequence[Layer], box: Box, line: float, taken: Sequence[Box]) -> list[Element]:
    """In a frame that closes its areas. Its props keep clear of what is `taken`."""
    frame, radius, unit = box.inset(line / 2), box.width * 0.04, min(box[2:]) / 400
    parts: list[Element] = []
    taken = [one.inset(one.width * 0.1) for one in taken]
    for layer in layers:
        if not layer.prop:
            parts += placed(layer, frame, unit)
        elif spot := prop_spot(layer, frame, unit, taken):
            taken.append(spot)
            parts.append(layer.drawing(0, 0).stretched(spot))
    return [cut_to(frame, radius, parts), Rect(frame, None, BLACK, line, radius)]


def _letters(context: DrawingContext, name: str) -> list[Segment]:
    """The outlines of a name's letters, in ems, spaced so that they do not touch."""
    glyphs = [
        (run, glyph)
        for run in context.typesetter.line(name, _NAME_FONT).runs
        if isinstance(run, GlyphRun)
        for glyph in run.glyphs
    ]
    # Other scripts join their letters, or stack marks on them.
    spacing = _SPACING * all(ord(letter) < _AFTER_LATIN for letter in name)
    return [
        (verb, tuple((x + run.x + glyph.x + at * spacing, y - glyph.y) for x, y in points))
        for at, (run, glyph) in enumerate(glyphs)
        for verb, points in glyph_outline(run.typeface, glyph.id)
    ]


def _outlined(letters: Sequence[Segment], box: Box, line: float) -> list[Element]:
    """The outlines go under the fills, so that strokes which overlap make one area."""
    ink = tight_box(letters)
    size = min(box.width / ink.width, box.height / ink.height)
    place = Matrix(size, 0, 0, size, *box.centre) @ translate(-ink.centre[0], -ink.centre[1])
    pen = Stroke(BLACK, min(2 * line / size, 0.07), join="round")
    return [Group([ArtPath(letters, None, pen), ArtPath(letters, WHITE)], place)]


KIND = ColouringKind()
