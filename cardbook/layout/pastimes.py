"""The pages of a booklet that are not games: the score table, and those that make up its last sheet."""

from collections.abc import Callable

from cardbook.layout.arranging import column, row, shared, sized
from cardbook.layout.faces import centred
from cardbook.layout.flow import Flow
from cardbook.layout.geometry import Box, Drawing, Element, Placed, Rect
from cardbook.layout.headings import clamp
from cardbook.layout.scenery import vignette
from cardbook.layout.shapes import disc, rule
from cardbook.layout.studio import DOT, Studio

_MOST_NAMED_COLUMNS = 6


def _text_size(studio: Studio, area: Box) -> float:
    return studio.size(clamp(area.width / 30, 8, 20))


def _heading(studio: Studio, key: str, area: Box, note: str | None = None) -> Drawing:
    size = _text_size(studio, area)
    large = area.width / (12 if studio.ornate else 18)
    title = studio.text(
        studio.say(key), large, area.width, large * 2.4, font=studio.title_font, colour=studio.palette().title
    )
    under = studio.text(note, size, area.width, font=studio.regular) if note else None
    return sized(column((title, under), size * 0.3), area.width)


def _finished(studio: Studio, area: Box, flow: Flow) -> list[Placed]:
    if studio.ornate and flow.room > 60:
        scene = vignette(studio, None, area.width, min(flow.room, area.width * 0.4))
        flow.pages[-1].append(scene.within(area, down=1))
    return [Placed(shared(area.right, area.bottom, page)) for page in flow.pages]


def score_pages(studio: Studio, area: Box) -> list[Placed]:
    pack, palette, size = studio.pack, studio.palette(), _text_size(studio, area)
    flow = Flow(
        area, _heading(studio, "scores", area, pack.title + DOT + pack.code), size, studio.say("scores")
    )
    names = list(pack.players.names) if 1 < len(pack.players.names) <= _MOST_NAMED_COLUMNS else []
    first = area.width * 0.4
    if names and studio.widest_name[0] * studio.size(size * 0.7) > (area.width - first) / len(names) - 6:
        names = []
    heads = names or [studio.say("winner"), studio.say("points")]
    width = (area.width - first) / len(heads)
    least = clamp(flow.whole_room * 0.72 / (len(pack.games) + 2), size * 1.7, size * 3)
    weight = 0.7 if studio.ornate else 0.3

    def line(label: str, cells: list[str], *, strong: bool) -> Drawing:
        colour = palette.on_main if strong and studio.solid else palette.text
        font = studio.bold if strong else studio.regular
        texts = [
            studio.text(
                label, size * 0.9, first - size, max(least, size * 5), font=font, colour=colour, align=0
            )
        ]
        texts += [studio.text(cell, size * 0.9, width - 5, size * 2.4, colour=colour) for cell in cells]
        height = max(least, *(text.height + 4 for text in texts))
        boxes = [Box(0, 0, first, height), *Box(first, 0, area.width - first, height).grid(1, len(heads))]
        fill = palette.main if strong and studio.solid else None
        elements: list[Element] = [Rect(box, fill, palette.line, weight) for box in boxes]
        elements.append(texts[0].within(boxes[0].inset(size / 2, 0), 0))
        elements += [text.within(box) for text, box in zip(texts[1:], boxes[1:], strict=False)]
        return Drawing(area.width, height, elements)

    header = line(studio.say("game_heading"), heads, strong=True)
    labels = [f"{game.number}. {game.name}" if game.name else studio.game_label(game) for game in pack.games]
    for at, label in enumerate([*labels, studio.say("total")]):
        entry = line(label, [], strong=False)
        if not at or entry.height > flow.room:
            flow.keep(header.height + entry.height)
            flow.add(header, 0)
        flow.add(entry, size if at == len(labels) else 0)
    return _finished(studio, area, flow)


def numbered_steps(studio: Studio, steps: list[Drawing], size: float) -> list[Drawing]:
    """Each after its number in a disc; with the gap, that is 2.6 times `size` wide."""
    palette, box = studio.palette(), Box(0, 0, 1.8 * size, 1.8 * size)
    fill, ink = (palette.main, palette.on_main) if studio.solid else (None, palette.line)
    rows = []
    for number, step in enumerate(steps, 1):
        figure = centred(studio.typesetter.line(str(number), studio.numerals), box, size, ink)
        ball = Drawing(box.width, box.height, [disc(box.centre, 0.88 * size, fill, palette.line), figure])
        rows.append(row((ball, step), 0.8 * size))
    return rows


def _how_to_play(studio: Studio, area: Box) -> Placed:
    flow = Flow(area, _heading(studio, "how_to_play", area), area.height * 0.035, studio.say("how_to_play"))
    size = studio.size(_text_size(studio, area) * (1 if studio.large else 1.45))
    height = flow.whole_room / 4 - area.height * 0.045
    steps = [
        studio.text(
            studio.say(f"step_{number}"), size, area.width - 3.6 * size, height, font=studio.regular, align=0
        )
        for number in range(1, 5)
    ]
    flow.add(column(numbered_steps(studio, steps, size), area.height * 0.045, 0), across=0.5)
    return _finished(studio, area, flow)[0]


def _own_card(studio: Studio, area: Box) -> Placed:
    heading = _heading(studio, "own_card", area, studio.say("own_card_hint"))
    room, palette = area.less(top=heading.height + 12).inset(1), studio.palette()
    radius = 8 * (studio.theme.frame in ("rounded", "bubbles"))
    cells = [
        Rect(box, None, palette.line, 1.4 if studio.ornate else 0.3, radius) for box in room.grid(4, 3, 6)
    ]
    return Placed(shared(area.right, area.bottom, [heading.within(area, down=0), *cells]))


def _dots_and_boxes(studio: Studio, area: Box) -> Placed:
    heading = _heading(studio, "boxes", area, studio.say("boxes_hint"))
    room, pitch = area.less(top=heading.height + 8), area.width / 10
    rows = max(2, int(room.height / pitch))
    spots = room.inset(0, max(0, room.height - rows * pitch) / 2).grid(rows, 10)
    dots = [rule(spot.centre, spot.centre, studio.palette().line, 4.5) for spot in spots]
    return Placed(shared(area.right, area.bottom, [heading.within(area, down=0), *dots]))


# A book is at most three pages short of a whole sheet. The first goes inside the cover.
PADDING: tuple[tuple[str, Callable[[Studio, Box], Placed]], ...] = (
    ("how_to_play", _how_to_play),
    ("own_card", _own_card),
    ("boxes", _dots_and_boxes),
)
