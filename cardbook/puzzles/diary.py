"""A day's page: weather and a mood to circle, a frame to draw in, and lines to suit the age."""

from collections.abc import Sequence

from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Element, Rect
from cardbook.graphics.shapes import rule
from cardbook.model.items import EMOJI_PREFIX
from cardbook.model.puzzles.diary import Diary
from cardbook.puzzles.kind import PuzzleKind, Request, phrase

_WEATHER, _MOODS = ("☀️", "⛅", "☁️", "🌧️", "❄️"), ("😄", "🙂", "😴")
_LINES = {1: 1, 2: 2, 3: 4, 4: 7, 5: 9}
# The share of the page's height that a line takes: young hands write large.
_PITCH = {1: 0.12, 2: 0.105, 3: 0.08, 4: 0.064, 5: 0.056}


class DiaryKind(PuzzleKind[Diary]):
    name = "diary"
    aliases = ("journal",)
    takes_items = has_answer = False
    auto_ages = range(0)
    daily = True

    def make(self, request: Request) -> Diary:
        pictures = tuple(EMOJI_PREFIX + one for one in (*_WEATHER, *_MOODS))
        lines = _LINES[request.difficulty] if request.reads else 0
        return Diary(day=request.turn + 1, lines=lines, pictures=pictures)

    def title(self, context: DrawingContext, puzzle: Diary) -> str:
        return phrase(context, "diary", day=puzzle.day)

    def draw(self, context: DrawingContext, puzzle: Diary, box: Box, name: str) -> list[Element]:
        palette = context.palette()
        height = min(box.width / len(puzzle.pictures) * 1.1, box.height * 0.16)
        gap, pitch = height * 0.25, box.height * _PITCH[puzzle.difficulty]
        weight = 1.6 if context.decorated else 0.5
        strip = box._replace(height=height).less(right=gap)
        left = strip._replace(width=strip.width * len(_WEATHER) / len(puzzle.pictures))
        right = Box(left.right + gap, box.y, strip.width - left.width, height)
        frame = box.less(top=height + gap, bottom=puzzle.lines * pitch).inset(weight / 2)
        ys = (frame.bottom + pitch * line for line in range(1, puzzle.lines + 1))
        return [
            *_to_circle(context, puzzle.pictures[: len(_WEATHER)], left),
            *_to_circle(context, puzzle.pictures[len(_WEATHER) :], right),
            Rect(frame, None, palette.line, weight, gap),
            context.picture(f"{EMOJI_PREFIX}🖍️", height * 0.6, height * 0.6).within(
                frame.inset(gap / 2), 1, 1
            ),
            *(rule((box.x + 1, y), (box.right - 1, y), palette.guide, 0.6) for y in ys),
        ]


def _to_circle(context: DrawingContext, pictures: Sequence[str], box: Box) -> list[Element]:
    palette = context.palette()
    cells = box.inset(box.height * 0.12, 0).grid(1, len(pictures))
    side = 0.8 * min(cells[0].width, box.height)
    return [
        # On white, because a tint would hide the clouds.
        Rect(box.inset(0.5), None, palette.second if context.fills else palette.guide, 0.8, box.height / 2),
        *(context.picture(one, side, side).within(cell) for one, cell in zip(pictures, cells, strict=True)),
    ]


KIND = DiaryKind()
