"""Turns geometry into PDF operators, and caches whatever repeats.

A drawing's origin is its top left corner, so every y is negated on the way.
"""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from cardbook.graphics import geometry
from cardbook.graphics.art.drawings import built_in
from cardbook.graphics.credits import OUTLINES, Credit, font_credit, picture_credit
from cardbook.graphics.geometry import (
    Box,
    Drawing,
    Element,
    Figures,
    FilledGrid,
    Path,
    Picture,
    Placed,
    Rect,
    Text,
)
from cardbook.graphics.outlines import Outlines, Segment
from cardbook.graphics.shapes import reach, rounded
from cardbook.graphics.svg.vectors import read_vector, vector_name
from cardbook.graphics.text.typeface import Typeface
from cardbook.graphics.text.typesetter import EMOJI_DROP, EMOJI_SIDE, EmojiRun, GlyphRun, Line
from cardbook.model.colours import BLACK
from cardbook.model.items import EMOJI_PREFIX
from cardbook.pdf.art import ArtPainter
from cardbook.pdf.fonts import EmbeddedFont
from cardbook.pdf.images import ImageRequest, encoded
from cardbook.pdf.objects import PdfFile, Resources, number, numbers, paint, stream

# A form is clipped to its box, and strokes straddle a drawing's edge.
_FORM_SLACK = 36
# Outlines are stored this large, so that two decimals lose nothing.
_OUTLINE_SIDE = 100
_RUN_OF_TEXT = re.compile(r"BT (?P<style>[^<]* Tf )(?P<shown>.* ET)")


class _FaceOperators(dict[int, str]):
    """The operators for each cell's face, made at first use.

    Cells that are only text share one colour and font, set once for each card, so there is less to compress.
    """

    def __init__(self, faces: geometry.CellDrawings, operators: Callable[[Iterable[Element]], str]) -> None:
        self.faces = faces
        self.text_style = ""
        self._operators = operators

    def __missing__(self, cell: int) -> str:
        found = self._operators(self.faces[cell].elements)
        text = _RUN_OF_TEXT.fullmatch(found) if found.count("BT ") == 1 else None
        if text and self.text_style in ("", text["style"]):
            self.text_style = text["style"]
            self[cell] = f"BT {text['shown']}"
        else:
            self[cell] = found and f"q {found} Q"
        return self[cell]


class Painter:
    def __init__(self, file: PdfFile, files: Mapping[str, bytes], outlines: Outlines | None) -> None:
        """With `outlines`, nothing is drawn in colour."""
        self._file, self._files, self._outlines = file, files, outlines
        self._resources = Resources(file)
        shapes = ArtPainter(self._resources, self.operators, grey=outlines is not None)
        self._fonts: dict[Typeface, EmbeddedFont] = {}
        self._credits: set[Credit] = set()
        self._largest: dict[str, float] = {}
        self._faces: dict[int, _FaceOperators] = {}
        self._form = cache(self._new_form)
        self._vector = cache(self._new_vector)
        self._glyph_operators = lru_cache(maxsize=1 << 12)(self._new_glyph_operators)
        self._image = cache(self._new_image)
        self._outline = cache(self._new_outline)
        self._figure_style = cache(self._new_figure_style)
        # Every page has its serials in the same few places.
        self._figures_at = lru_cache(maxsize=1 << 8)(self._new_figures_at)
        self._grid = cache(_grid_template)
        self._painters: dict[type, Callable[[Any], str]] = {
            Rect: _rect,
            Path: _path,
            geometry.ArtPath: shapes.shape,
            geometry.Group: shapes.group,
            Text: self._text,
            Picture: self._picture,
            # Every page places the same few forms.
            Placed: lru_cache(maxsize=1 << 8)(self._placed),
            FilledGrid: self._cells,
            Figures: self._figures,
        }

    def operators(self, elements: Iterable[Element]) -> str:
        painters = self._painters
        return "\n".join([painters[type(element)](element) for element in elements])

    def credits(self) -> set[Credit]:
        """For the pictures and fonts that have been drawn."""
        return self._credits | {font_credit(typeface) for typeface, font in self._fonts.items() if font.used}

    def finish(self, dots_per_inch: float) -> str:
        """Embeds the fonts and photos that were used, and gives the pages' resources."""
        fonts = "".join(
            f"/{font.name} {font.embed(self._file)}" for font in self._fonts.values() if font.used
        )
        self._file.fill(self._resources.fonts, f"<<{fonts}>>")
        if self._largest:
            grey = self._outlines is not None
            wanted = [
                ImageRequest(self._files[source], math.ceil(points / 72 * dots_per_inch) + 1, grey)
                for source, points in self._largest.items()
            ]
            for source, image in zip(self._largest, encoded(wanted), strict=True):
                self._file.fill(self._resources.objects[self._image(source)], image.body(self._file))
        return self._resources.listed(self._resources.objects)

    def _new_form(self, drawing: Drawing) -> str:
        box = Box(0, 0, drawing.width, drawing.height).inset(-_FORM_SLACK)
        # Art that is not clipped may reach further.
        if art := [one for one in drawing.elements if isinstance(one, geometry.ArtPath | geometry.Group)]:
            box = reach([Rect(box, weight=0), *art])
        return self._resources.name(self._resources.form(self.operators(drawing.elements), box))

    def _new_vector(self, source: str) -> tuple[Drawing, str] | None:
        """A picture's drawing and the name of its form. None for one that is only pixels."""
        self._credits.add(picture_credit(source))
        if source.startswith(EMOJI_PREFIX):
            drawing = built_in(source)
        elif (file := vector_name(source)) in self._files:
            drawing = read_vector(self._files[file], file)
        else:
            return None
        return drawing, self._new_form(drawing)

    def _new_image(self, source: str) -> str:
        return self._resources.name(self._file.add())

    def _new_outline(self, source: str) -> str | None:
        emoji = source.removeprefix(EMOJI_PREFIX)
        segments = self._outlines.of(emoji) if self._outlines and emoji != source else None
        if segments is None:
            return None
        self._credits.add(OUTLINES)
        side = _OUTLINE_SIDE
        scaled = [(verb, tuple((x * side, y * side) for x, y in points)) for verb, points in segments]
        # It has no colour of its own, so that it can take that of the text round it.
        entries = f"/Subtype/Form/BBox[0 -{side} {side} 0]/Resources<<>>"
        starts = [at for at, (verb, _) in enumerate(scaled) if verb == "m"]
        # Each loop is first filled white, or scenery would show through the picture.
        paper = " ".join(f"{_traced(scaled[start:end])} f" for start, end in pairwise([*starts, None]))
        content = f"q 1 g {paper} Q {_traced(scaled)} f"
        return self._resources.name(self._file.add(stream(content.encode("ascii"), entries)))

    def _placed(self, placed: Placed) -> str:
        drawing, x, y, upside_down = placed
        if upside_down:
            move = f"-1 0 0 -1 {number(x + drawing.width)} {number(-y - drawing.height)}"
        else:
            move = _moved_to(x, y)
        content = f"/{self._form(drawing)} Do" if drawing.shared else self.operators(drawing.elements)
        return f"q {move} cm {content} Q"

    def _cells(self, cells: FilledGrid) -> str:
        grid, faces, held, x, y = cells
        if (operators := self._faces.get(id(faces))) is None:
            operators = self._faces[id(faces)] = _FaceOperators(faces, self.operators)
        parts = self._grid(grid).copy()
        parts[1::2] = map(operators.__getitem__, held)
        return f"q {_moved_to(x, y)} cm {operators.text_style}{''.join(parts)} Q"

    def _picture(self, picture: Picture, colour: str = BLACK) -> str:
        source, box = picture
        if name := self._outline(source):
            scale = f"{box.width / _OUTLINE_SIDE:.4f}"
            return f"q {paint(colour)} {scale} 0 0 {scale} {numbers(box.x, -box.y)} cm/{name} Do Q"
        if vector := self._vector(source):
            drawing, name = vector
            scale = f"{box.width / drawing.width:.4f} 0 0 {box.height / drawing.height:.4f}"
            return f"q {scale} {numbers(box.x, -box.y)} cm/{name} Do Q"
        self._largest[source] = max(self._largest.get(source, 0), box.width, box.height)
        return f"q {numbers(box.width, 0, 0, box.height, box.x, -box.bottom)} cm/{self._image(source)} Do Q"

    def _font(self, typeface: Typeface) -> EmbeddedFont:
        if typeface not in self._fonts:
            self._fonts[typeface] = EmbeddedFont(typeface, f"F{len(self._fonts)}")
        return self._fonts[typeface]

    def _text(self, text: Text) -> str:
        line, x, baseline, size, colour = text
        parts = []
        for at, run in enumerate(line.runs):
            left = x + run.x * size
            if isinstance(run, EmojiRun):
                side = EMOJI_SIDE * size
                box = Box(left, baseline + EMOJI_DROP * size - side, side, side)
                parts.append(self._picture(Picture(EMOJI_PREFIX + run.emoji, box), colour))
            elif shown := self._glyph_operators(line, at, size):
                font = self._font(run.typeface)
                start = f"{paint(colour)}/{font.name} {number(size)} Tf {number(left)} {number(-baseline)} Td"
                parts.append(f"BT {start}{shown} ET")
        return " ".join(parts)

    def _new_glyph_operators(self, line: Line, at: int, size: float) -> str:
        run = line.runs[at]
        return self._font(run.typeface).show(run, size) if isinstance(run, GlyphRun) else ""

    def _new_figure_style(self, style: geometry.FigureStyle) -> tuple[str, dict[int, str]]:
        runs = [run for line in style.characters.values() for run in line.runs if isinstance(run, GlyphRun)]
        font = self._font(runs[0].typeface)
        codes = {run.text: font.code(run.glyphs[0].id, run.text) for run in runs}
        leading = f" {number(style.leading)} TL" if style.leading else ""
        label = Text(style.label, 0, 0, style.size, style.colour) if style.label else None
        indent = number(label.line.width * style.size if label else 0)
        start = f"BT {paint(style.colour)}/{font.name} {number(style.size)} Tf{leading} {indent} 0 Td<"
        start = f"{self._text(label)} {start}" if label else start
        return start, str.maketrans(codes | {"\n": ">Tj T*<"})

    def _new_figures_at(self, style: geometry.FigureStyle, x: float, y: float) -> tuple[str, dict[int, str]]:
        start, codes = self._figure_style(style)
        return f"q {_moved_to(x, y)} cm {start}", codes

    def _figures(self, figures: Figures) -> str:
        style, lines, x, baseline = figures
        start, codes = self._figures_at(style, x, baseline)
        shown = "\n".join(lines).translate(codes)
        return f"{start}{shown}>Tj ET Q"


@lru_cache(maxsize=1 << 12)
def _moved_to(x: float, y: float) -> str:
    return f"1 0 0 1 {number(x)} {number(-y)}"


def _grid_template(grid: geometry.Grid) -> list[str]:
    """A step to each cell from the last, then a gap for its face. Steps repeat, and so compress well."""
    steps: list[tuple[float, float]] = []
    x = y = 0.0
    for box in grid.boxes:
        across, down = round(box.x - x, 2), round(box.y - y, 2)
        if steps and abs(across - steps[-1][0]) < 0.05 and abs(down - steps[-1][1]) < 0.05:
            across, down = steps[-1]
        steps.append((across, down))
        x, y = x + across, y + down
    return [part for across, down in steps for part in (f"\n{_moved_to(across, down)} cm ", "")]


def _traced(segments: Sequence[Segment]) -> str:
    """One format for the whole path: lettering has thousands of points, no two alike."""
    template = " ".join(["%.2f %.2f " * len(points) + verb for verb, points in segments])
    return template % tuple([value for _, points in segments for x, y in points for value in (x, -y)])


def _inked(traced: str, fill: str | None, stroke: str | None, weight: float) -> str:
    if stroke is None:
        return "" if fill is None else f"{paint(fill)} {traced} f"
    pen = f"{paint(stroke, stroke=True)} {number(weight)} w"
    return f"{pen} {traced} S" if fill is None else f"{paint(fill)} {pen} {traced} B"


@lru_cache(maxsize=1 << 12)
def _rect(rect: Rect) -> str:
    box, fill, stroke, weight, radius = rect
    traced = _traced(rounded(box, radius)) if radius else f"{numbers(box.x, -box.bottom, *box[2:])} re"
    return _inked(traced, fill, stroke, weight)


def _path(path: Path) -> str:
    pen = f"[{number(path.dash)}]0 d" if path.dash else "1 J 1 j"
    return f"q {pen} {_inked(_traced(path.segments), path.fill, path.stroke, path.weight)} Q"
