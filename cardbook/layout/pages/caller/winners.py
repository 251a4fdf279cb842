"""A box on the caller's sheet for each prize: what wins it, its award, and room to write who did."""

import math
from functools import partial

from cardbook.drawing.arranging import row
from cardbook.drawing.geometry import Box, Drawing, Placed, Rect
from cardbook.drawing.paragraphs import NoRoomError
from cardbook.layout.context import PageContext
from cardbook.layout.decor import badges
from cardbook.model.game import Game
from cardbook.model.prizes import Prize

# In ems.
_NARROWEST, _PADDING, _GAP = 14, 0.45, 0.5


def winner_boxes(context: PageContext, game: Game, size: float, width: float) -> list[Drawing]:
    """Rows of them, in playing order."""
    count = len(game.prizes)
    across = math.ceil(count / math.ceil(count / max(1, int(width / (_NARROWEST * size)))))
    each, padding = (width - (across - 1) * _GAP * size) / across, _PADDING * size
    inner, weight = each - 2 * padding, 0.7 if context.decorated else 0.3
    # In a wide box, the lines stand beside the prize.
    beside = inner > 2.7 * _NARROWEST * size
    lines = _lines(context, size, inner * 0.6 if beside else inner)
    prizes = [_prize(context, game, one, size, inner * 0.38 if beside else inner) for one in game.prizes]
    rows = []
    for start in range(0, count, across):
        tallest = max(prize.height for prize in prizes[start : start + across])
        box = Box(0, 0, each, tallest + (0 if beside else lines.height + 0.6 * size) + 2 * padding)
        edge = Rect(box.inset(weight / 2), None, context.palette(game).line, weight, padding)
        boxes = (
            Drawing(*box[2:], [edge, Placed(prize, padding, padding), lines.within(box.inset(padding), 1, 1)])
            for prize in prizes[start : start + across]
        )
        rows.append(row(boxes, _GAP * size))
    return rows


def _prize(context: PageContext, game: Game, prize: Prize, size: float, width: float) -> Drawing:
    badge = partial(badges.prize_badge, context, game, prize, size * 1.6, size * 0.9, width)
    try:
        return badge(ways=3, beside=True)
    except NoRoomError:
        return badge(ways=1, beside=False)


def _lines(context: PageContext, size: float, width: float) -> Drawing:
    """For the winner's name, and for the serial where there is room."""
    small = context.size(size * 0.7)
    if width < 30 * small or not context.settings.serials:
        return badges.writing_line(context, context.phrase("winner"), small, width)
    name = badges.writing_line(context, context.phrase("winner"), small, width * 0.6)
    return row(
        (name, badges.writing_line(context, context.phrase("serial"), small, width * 0.4 - small)), small
    )
