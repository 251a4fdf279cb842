"""Games of times, shown on dials, in figures or in words.

An item's label is the time in figures, such as "3:30", and its nickname is what the caller says.
"""

from functools import cache

from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import ArtPath, Box, Drawing, Element, Placed, Rect, Stroke, Text
from cardbook.graphics.paragraphs import round_down
from cardbook.graphics.shapes import around, disc, polyline
from cardbook.keys.nodes import Setting
from cardbook.keys.scalars import choice
from cardbook.kinds.face import SCHOOL_FONT, Face, Fit, Prompt, padded, set_in, text_size
from cardbook.kinds.kind import Kind, Pool, Reading
from cardbook.model.colours import WHITE
from cardbook.model.game import Game
from cardbook.model.items import Item
from cardbook.wording import time_in_words

_MINUTES_APART = {"hours": 60, "halves": 30, "quarters": 15, "fives": 5}
_TAGS = {0: "hour", 15: "quarter", 30: "half", 45: "quarter"}
# As shares of the dial's radius.
_NUMERAL, _LARGEST_NUMERAL = 0.25, 0.27
_HOUR_HAND, _MINUTE_HAND = 0.4, 0.6
# In large print, a dial with no room for twelve numerals has 3, 6, 9 and 12.
_LARGEST_OF_FOUR = 0.46
_HOUR_COLOUR = "#d9264a"


class ClockFace(Face):
    """Whatever the cards show, the players may be shown a dial and told the time."""

    ordered = True
    fixes = ("use a smaller grid",)

    def __init__(self, context: DrawingContext, game: Game) -> None:
        super().__init__(context, game)
        self._blank = cache(self._blank_dial)

    def token_size(self, *, large: bool) -> tuple[float, float]:
        return (90, 84) if large else (46, 60)

    def call(self, item: Item) -> tuple[str, str | None]:
        return item.nickname or item.label, item.label

    def spoken(self, item: Item) -> str | None:
        return item.nickname

    def prompt(self, item: Item, width: float, height: float) -> Prompt:
        dial = self.dial(item, min(width, height)) if self.game.prompt != "word" else None
        return Prompt(dial, item.nickname if self.game.prompt != "picture" else None)

    def dial(self, item: Item, side: float) -> Drawing:
        """The hour hand moves on with the minutes: at half past three it is between 3 and 4."""
        hour, minute = map(int, item.label.split(":"))
        radius, ink = side / 2, self.palette.text
        centre = radius, radius
        red = ink if self.context.mono else _HOUR_COLOUR

        # Four large numerals leave the hands less room.
        reach = radius * (1 if self.numeral_size(side) <= _LARGEST_NUMERAL * radius else 0.82)

        def hand(turn: float, length: float, weight: float, colour: str) -> ArtPath:
            line = polyline((centre, around(centre, reach * length, turn)))
            return ArtPath(line, stroke=Stroke(colour, radius * weight, cap="round"))

        hands = (
            hand((hour + minute / 60) / 12, _HOUR_HAND, 0.1, red),
            hand(minute / 60, _MINUTE_HAND, 0.05, ink),
        )
        return Drawing(side, side, [Placed(self._blank(side)), *hands, disc(centre, radius * 0.07, ink)])

    def numeral_size(self, side: float) -> float:
        """Under the smallest size of text, the dial has no room for numerals."""
        radius, largest = side / 2, _LARGEST_OF_FOUR if self.context.large else _LARGEST_NUMERAL
        return round_down(max(_NUMERAL * radius, min(self.context.smallest, largest * radius)))

    def _blank_dial(self, side: float) -> Drawing:
        radius, ink, size = side / 2, self.palette.text, self.numeral_size(side)
        centre, rim = (radius, radius), radius * (0.06 if self.context.fills else 0.025)
        elements: list[Element] = [disc(centre, radius - rim / 2, WHITE, self.palette.line, rim)]
        numbered = size >= self.context.smallest
        for minutes, inner, weight in ((range(60 * numbered), 0.89, 0.01), (range(0, 60, 5), 0.86, 0.028)):
            ends = (inner if numbered else 0.74, 1 - rim / radius)
            ticks = (polyline(around(centre, radius * end, at / 60) for end in ends) for at in minutes)
            if segments := [segment for tick in ticks for segment in tick]:
                elements.append(ArtPath(segments, stroke=Stroke(ink, max(0.25, radius * weight))))
        step = 1 if size <= _LARGEST_NUMERAL * radius else 3
        for hour in range(step, 13, step) if numbered else ():
            line = self.context.typesetter.line(str(hour), SCHOOL_FONT)
            x, y = around(centre, radius * 0.83 - size * (0.55 if hour in (10, 11) else 0.44), hour / 12)
            elements.append(Text(line, x - line.width * size / 2, y + size * 0.36, size, ink))
        return Drawing(side, side, elements, shared=True)


class DialFace(ClockFace):
    pictured = True

    def proportions(self) -> tuple[float, float]:
        return 0.9, 1.15

    def smallest(self) -> float:
        return self.context.smallest

    def fit(self, box: Box) -> Fit:
        side = min(padded(box)[2:])
        sizes = [self.numeral_size(side)] * len(self.game.items)
        return Fit(sizes, lambda item, _: [self.dial(item, side).within(box)])

    def picture(self, item: Item, width: float, height: float) -> Drawing:
        return self.dial(item, min(width, height))


class DigitalFace(ClockFace):
    def proportions(self) -> tuple[float, float]:
        return 0.95, 1.9

    def fit(self, box: Box) -> Fit:
        context, inner, palette = self.context, padded(box), self.palette
        lines = {item.id: context.typesetter.line(item.label, SCHOOL_FONT) for item in self.game.items}
        widest = max(line.width for line in lines.values())
        size = round_down(min(0.84 * inner.width / widest, inner.height / 1.5))
        display = inner.inset(0, (inner.height - size * 1.5) / 2)
        case = Rect(display, palette.tint if context.fills else None, palette.line, size * 0.05, size * 0.25)
        x, y = box.centre

        def draw(item: Item, size: float) -> list[Element]:
            line = lines[item.id]
            return [case, Text(line, x - line.width * size / 2, y + size * 0.36, size, palette.text)]

        return Fit([size] * len(lines), draw)


class TimeInWordsFace(ClockFace):
    def proportions(self) -> tuple[float, float]:
        return 0.8, 1.9

    def fit(self, box: Box) -> Fit:
        inner = padded(box)
        words = {item.id: self.call(item)[0] for item in self.game.items}
        sizes = [text_size(self, said, inner, 0.2 * box.width) for said in words.values()]
        return Fit(sizes, lambda item, size: [set_in(self, words[item.id], inner, size, self.palette.text)])


class Clocks(Kind):
    name = "clocks"
    reader = choice(
        _MINUTES_APART, {"hour": "hours", "half": "halves", "half-hours": "halves", "quarter": "quarters"}
    ).about("Which times a clocks game has.")
    style = "clocks"
    noun = "time"
    faces = {"dials": DialFace, "digital": DigitalFace, "words": TimeInWordsFace}
    drawn_shows = tuple(faces)
    seconds_a_call = 20
    labels = {"halves": "Half hours", "fives": "5 minutes"}

    def items(self, source: Setting, reading: Reading) -> Pool:
        """From 1:00."""
        minutes = range(0, 60, _MINUTES_APART[source.value])
        times = [(hour, minute) for hour in range(1, 13) for minute in minutes]
        items = (
            Item(
                number,
                f"{hour}:{minute:02}",
                nickname=time_in_words(reading.language, hour, minute),
                tags=(_TAGS[minute],) if minute in _TAGS else (),
            )
            for number, (hour, minute) in enumerate(times, 1)
        )
        return Pool(tuple(items))


KIND = Clocks()
