"""One sheet that tells which switches a printer needs when it is fed by hand.

A printer takes the top sheet of its tray, and the last sheet that it printed is the top of its output.
So the backs come in reverse order unless the pile is turned over on its way back.
"""

from cardbook.layout.arranging import column
from cardbook.layout.books import booklet_sheet
from cardbook.layout.geometry import Drawing, Page, Path
from cardbook.layout.paragraphs import NoRoomError
from cardbook.layout.pastimes import numbered_steps
from cardbook.layout.shapes import polygon
from cardbook.layout.studio import MARGIN, Studio


def printer_test(studio: Studio) -> list[Page]:
    sheet = booklet_sheet(studio)
    area = sheet.inset(MARGIN)
    size = studio.size(area.height / 28)
    width = min(area.width, 44 * size) - 3 * size
    steps = [
        studio.text(studio.say(f"test_{n}"), size, width, font=studio.regular, align=0) for n in range(1, 5)
    ]
    answers = (("test_yes", "false"), ("test_no", "true"))
    lines = [studio.text(f"{studio.say(key)}: reverse_backs: {value}", size, width) for key, value in answers]
    steps[2] = column((steps[2], *lines), size * 0.2, 0)
    title = studio.text(studio.say("test_title"), size * 1.8, width, font=studio.title_font)
    front = column(
        (_arrow(studio, size), title, column(numbered_steps(studio, steps, size), size * 0.7, 0)), size * 0.7
    )
    if front.height > area.height:
        raise NoRoomError(studio.say("test_title"))
    upright, turned = (
        column((_arrow(studio, size), studio.text(f"rotate_backs: {value}", size * 1.8, width)), size)
        for value in ("false", "true")
    )
    back = [upright.within(area, down=0), turned.within(area, down=1)._replace(upside_down=True)]
    marks = ((0, studio.say("test_title")),)
    return [
        Page(sheet.width, sheet.height, [front.within(area, down=0)], marks),
        Page(sheet.width, sheet.height, back),
    ]


def _arrow(studio: Studio, size: float) -> Drawing:
    head = Path(polygon(((0, size), (size, 0), (2 * size, size))), studio.palette().line)
    return column((Drawing(2 * size, size, [head]), studio.text(studio.say("test_top"), size)), 2)
