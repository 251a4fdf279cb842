"""A game's card at one size: its frame, drawn once, and the cells and serial of each."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from cardbook.errors import Problem, set_keys
from cardbook.graphics.art.picture_sets import is_swatch
from cardbook.graphics.geometry import Box, Drawing, Element, Figures, FilledGrid, Grid, Placed, Text
from cardbook.graphics.paragraphs import ABOVE, BELOW, NoRoomError, centred, round_down, set_lines
from cardbook.graphics.stacks import clamp
from cardbook.graphics.text.fonts import SCRIPT_FAMILIES
from cardbook.kinds import face_of
from cardbook.kinds.cells import CellFaces
from cardbook.layout.card.frames import Parts, footer_colour, frame, gap_between_cells
from cardbook.layout.context import PageContext
from cardbook.model.game import Game

READABLE_SERIAL = 9.0
"""A serial of this size can be read out in a dim hall."""

_LINE = 1.32
_BASELINE = 1.0
_BETWEEN_PARTS = 1.0
_NAME_SHARE = 0.45
_SERIAL, _GAME, _PLAYER, _CODE = range(4)
# Which parts share a line, from the shallowest footer to the deepest.
_ARRANGEMENTS = (
    ((_SERIAL, _CODE, _GAME, _PLAYER),),
    ((_SERIAL, _CODE), (_GAME, _PLAYER)),
    ((_SERIAL, _CODE), (_GAME,), (_PLAYER,)),
    ((_SERIAL,), (_CODE, _GAME), (_PLAYER,)),
    ((_SERIAL,), (_CODE,), (_GAME,), (_PLAYER,)),
)


class Footer:
    """The small print at the foot of a card, which stays with it once it is cut out."""

    def __init__(
        self, context: PageContext, game: Game, width: float, wanted: float, colour: str, name_size: float = 0
    ) -> None:
        """With a `name_size`, the player's name stands large at the end, beside the rest."""
        self._context, self._colour = context, colour
        line = context.typesetter.line
        figures = context.figure_style(1, colour)
        digit = max(character.width for character in figures.characters.values())
        last = game.serial(len(game.cells) - 1)
        players = context.pack.players
        last_player = context.first_player + len(players) - 1
        texts = (
            context.phrase("serial") + " ",
            # The space keeps it apart from the serial when the text is copied.
            context.game_label(game) + " ",
            "" if players.names else context.phrase("player", number="").rstrip() + " ",
            context.pack.code,
        )
        self._lines = [line(text, context.small_print) for text in texts]
        self._widths = [one.width for one in self._lines]
        self._widths[_SERIAL] += digit * (len(last) - 2) + figures.width_of("--")
        self._widths[_PLAYER] += context.widest_name[0] if players.names else digit * len(str(last_player))
        self._name_size = self._name_width = 0.0
        if name_size and context.settings.serials:
            room = min(width * _NAME_SHARE, width - READABLE_SERIAL * (self._widths[_SERIAL] + 1))
            if (size := min(name_size, round_down(room / self._widths[_PLAYER]))) > context.size(wanted):
                self._name_size, self._name_width = size, size * self._widths[_PLAYER] + READABLE_SERIAL
        elif name_size:
            self._name_size = min(context.size(name_size), round_down(width / self._widths[_PLAYER]))
            if self._name_size < context.smallest:
                raise NoRoomError(context.widest_name[1])
        width -= self._name_width
        # Only a card that is narrower than a readable serial has a smaller one.
        self._least_serial = min(READABLE_SERIAL, round_down(width / self._widths[_SERIAL]))
        self._rows, self.size = (
            self._arranged(width, context.size(wanted)) if context.settings.serials else ((), wanted)
        )
        self.serial_size = max(self.size, self._least_serial)
        self._rows_height = _LINE * sum(self._size_of(row[0]) for row in self._rows)
        self.height = max(self._rows_height, _LINE * self._name_size) or 0.3 * wanted
        self._serial = context.figure_style(self.serial_size, colour, label=self._lines[_SERIAL])
        self._player = context.figure_style(self.size, colour, label=self._lines[_PLAYER])
        self._at: dict[int, tuple[float, float]] = {}
        self._name_align = 1.0
        self._name_font = context.bold if self._name_size else context.small_print

    def _arranged(self, width: float, wanted: float) -> tuple[tuple[tuple[int, ...], ...], float]:
        for whole in _ARRANGEMENTS:
            kept = (tuple(part for part in row if part != _PLAYER or not self._name_size) for row in whole)
            rows = tuple(filter(None, kept))
            size = min(wanted, *(self._largest(row, width) for row in rows))
            if size >= max(self._context.smallest, 0.75 * wanted if whole is not _ARRANGEMENTS[-1] else 0):
                return rows, size
        named = self._context.pack.players.names and self._widths[_PLAYER] == max(self._widths)
        raise NoRoomError(self._context.widest_name[1] if named else self._lines[_SERIAL].text)

    def _largest(self, row: tuple[int, ...], width: float) -> float:
        """The serial keeps its size while the rest of its line shrinks."""
        ems = sum(self._widths[part] + _BETWEEN_PARTS for part in row) - _BETWEEN_PARTS
        if _SERIAL in row[:1] and len(row) > 1 and width / ems < self._least_serial:
            width, ems = width - self._least_serial * self._widths[_SERIAL], ems - self._widths[_SERIAL]
        return round_down(width / ems)

    def _size_of(self, part: int) -> float:
        return self.serial_size if part == _SERIAL else self.size

    def fixed(self, box: Box) -> list[Element]:
        """Draws the parts that are the same on every card, and works out where the other parts go."""
        if self._name_size:
            baseline = box.centre[1] + self._name_size * (_BASELINE - _LINE / 2)
            self._at[_PLAYER] = box.right - self._name_size * self._widths[_PLAYER], baseline
            box = box.less(right=self._name_width)
        y = box.y + (self.height - self._rows_height) / 2
        for row in self._rows:
            spare = box.width - sum(self._size_of(part) * self._widths[part] for part in row)
            x, baseline = box.x + (spare / 2 if len(row) == 1 else 0), y + self._size_of(row[0]) * _BASELINE
            y += self._size_of(row[0]) * _LINE
            for part in row:
                self._at[part] = x, baseline
                x += self._size_of(part) * self._widths[part] + spare / max(1, len(row) - 1)
            if row == (_PLAYER,):
                self._name_align = 0.5
        parts = (_CODE, _GAME) if self._rows else ()
        return [Text(self._lines[part], *self._at[part], self.size, self._colour) for part in parts]

    def own(self, number: str, player: int, x: float, y: float) -> tuple[Element, ...]:
        """Draws one card's serial and player. `player` counts from 0."""
        size, players = self._name_size or self.size, self._context.pack.players
        parts: tuple[Element, ...] = ()
        if self._rows:
            serial_x, serial_y = self._at[_SERIAL]
            parts = (Figures(self._serial, (number,), x + serial_x, y + serial_y),)
        elif not self._name_size:
            return ()
        player_x, player_y = self._at[_PLAYER]
        if not players.names:
            figures = (str(player + self._context.first_player),)
            return *parts, Figures(self._player, figures, x + player_x, y + player_y)
        line = self._context.typesetter.line(players[player], self._name_font)
        x += player_x + (self._widths[_PLAYER] - line.width) * size * self._name_align
        return *parts, Text(line, x, y + player_y, size, self._colour)


_SMALLEST_CELL = 10.0


class CardSize(NamedTuple):
    width: float
    height: float
    cell_width: float
    cell_height: float
    header: float
    border: float
    footer: Footer

    @property
    def cell_area(self) -> float:
        return self.cell_width * self.cell_height


def card_size(
    context: PageContext, game: Game, width: float, height: float, *, named: bool = False
) -> CardSize:
    """The largest card that fits. If `named`, its footer has the player's name in large type."""
    shape = game.shape
    narrowest, widest = face_of(context, game).proportions()
    border = min(max(0.012 * min(width, height) + 1.6, 2.5), 7)
    colour = footer_colour(context, context.palette(game))
    lettered = max(map(len, shape.headers), default=0) <= 2
    header_share = (0.68 if lettered else 0.42) * bool(shape.headers)
    for narrowed in (False, True):
        if min(width, height) < _SMALLEST_CELL:
            raise NoRoomError(context.game_label(game))
        small = clamp(min(width / 46, height / 17), 6, 10)
        name = clamp(min(width / 14, height / 8), 12, 20) if named and context.pack.players.names else 0
        footer = Footer(context, game, width - 4 * border, small, colour, name)
        room = height - border - footer.height - border * 0.6
        cell_width = (width - 2 * border) / shape.columns
        cell_height = min(room / (shape.rows + header_share), cell_width / narrowest)
        header = max(header_share * cell_height, context.smallest * 1.5) if shape.headers else 0
        cell_height = min(cell_height, (room - header) / shape.rows)
        if narrowed or cell_width <= cell_height * widest:
            break
        # A narrower card may need a deeper footer, so it is measured again.
        width = cell_height * widest * shape.columns + 2 * border
    if min(cell_width, cell_height) < _SMALLEST_CELL:
        raise NoRoomError(game.items[-1].label)
    height += header + cell_height * shape.rows - room
    return CardSize(width, height, cell_width, cell_height, header, border, footer)


class CardDesign:
    def __init__(self, context: PageContext, game: Game, size: CardSize) -> None:
        self.game, self.width, self.height = game, size.width, size.height
        shape, border = game.shape, size.border
        gap = gap_between_cells(context, min(size.cell_width, size.cell_height))
        outer = Box(0, 0, size.width, size.height)
        head = Box(border, border, size.cell_width * shape.columns, size.header)
        grid = Box(border, head.bottom, head.width, size.cell_height * shape.rows)
        cells = [box.inset(gap / 2) for box in grid.grid(shape.rows, shape.columns)]
        headers = [box.inset(gap / 2) for box in head.grid(1, shape.columns)] if shape.headers else []
        drawn = frame(context, game, Parts(outer, grid, cells, headers, border, gap))
        footer = Box(2 * border, grid.bottom + border * 0.15, size.width - 4 * border, size.footer.height)
        lettering = [*_headings(context, game, headers, drawn.header_colours), *size.footer.fixed(footer)]
        fixed = Drawing(size.width, size.height, [*drawn.elements, *lettering], shared=True)
        self._frame_at = cache(partial(Placed, fixed))
        self.faces = CellFaces(face_of(context, game), cells[0].width, cells[0].height, drawn.blank)
        if context.settings.ink == "mono" and any(is_swatch(item.image) for item in game.items):
            cause = "With `ink: mono`, colours print as outlines with their names."
            fix = "Colour them in before playing, or use `ink: low`, which keeps them in colour."
            place = game.place_of(game.kind)
            fixes = (set_keys("Keep them in colour", ("print",), ink="low"),)
            context.warnings.setdefault(
                cause, Problem(cause, fix, place, code="colours-in-mono", fixes=fixes)
            )
        self._grid, self._held = Grid(cells), game.cells.reshape(len(game.cells), -1)
        self._footer = size.footer
        self.cell_side, self.serial_size = min(cells[0][2:]), size.footer.serial_size

    def cards(self, indexes: Sequence[int], spots: Sequence[tuple[float, float]]) -> list[Element]:
        """The game's cards with these indexes, one at each spot."""
        game = self.game
        elements: list[Element] = []
        for index, (x, y) in zip(indexes, spots, strict=True):
            cells = self._held[index].tolist()
            elements += (
                self._frame_at(x, y),
                FilledGrid(self._grid, self.faces.for_card(cells), cells, x, y),
                *self._footer.own(game.serial(index), game.holder(index) - 1, x, y),
            )
        return elements


def _headings(context: PageContext, game: Game, boxes: list[Box], colours: list[str]) -> list[Element]:
    if not boxes:
        return []
    headers = game.shape.headers
    lettered = max(map(len, headers)) <= 2
    font = (
        context.title_font if lettered and context.title_font.family not in SCRIPT_FAMILIES else context.bold
    )
    width, height = boxes[0].width * 0.9, boxes[0].height
    room = height * (0.92 if lettered else 0.85)
    sizes = {text: context.paragraphs.largest(text, font, width, room) for text in headers}
    size = min(*sizes.values(), context.size(height / (ABOVE + BELOW) * (1 if lettered else 0.66)))
    if size < context.smallest:
        raise NoRoomError(min(sizes, key=sizes.__getitem__))
    elements: list[Element] = []
    for text, box, colour in zip(headers, boxes, colours, strict=True):
        lines = context.paragraphs.lines_at(text, font, size, width)
        alone = lettered and text.isupper()
        elements.append(
            centred(lines[0], box, size, colour) if alone else set_lines(lines, size, colour).within(box)
        )
    return elements
