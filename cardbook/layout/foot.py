"""The small print at the foot of a card, which stays with it once it is cut out."""

from cardbook.layout.geometry import Box, Element, Figures, Text
from cardbook.layout.paragraphs import NoRoomError
from cardbook.layout.studio import DOT, Studio
from cardbook.model.game import Game
from cardbook.model.serials import serial

_LINE = 1.32
_BASELINE = 1.0
_BETWEEN_PARTS = 1.0
# Which parts share a line: 0 is the serial, 1 the game, 2 the player and 3 the pack's code.
_ARRANGEMENTS = (
    ((0, 3, 1, 2),),
    ((0, 3), (1, 2)),
    ((0, 3), (1,), (2,)),
    ((0,), (3, 1), (2,)),
    ((0,), (3,), (1,), (2,)),
)


class Foot:
    def __init__(self, studio: Studio, game: Game, width: float, wanted: float, colour: str) -> None:
        self._studio, self._colour = studio, colour
        line = studio.typesetter.line
        figures = studio.figure_style(1, colour)
        digit = max(character.width for character in figures.characters.values())
        last = serial(game.number, len(game.cells) - 1)
        players = studio.pack.players
        texts = (
            studio.say("serial") + "\xa0",
            studio.game_label(game),
            "" if players.names else studio.say("player", number="").rstrip() + "\xa0",
            studio.pack.code,
        )
        self._lines = [line(text, studio.bold) for text in texts]
        self._widths = [one.width for one in self._lines]
        self._widths[0] += digit * (len(last) - 2) + figures.width_of("--")
        self._widths[2] += studio.widest_name[0] if players.names else digit * len(str(len(players)))
        self._rows, self.size = self._arranged(width, studio.size(wanted))
        self.height = self.size * _LINE * len(self._rows)
        self._figures = studio.figure_style(self.size, colour)
        self._at: dict[int, tuple[float, float]] = {}
        self._name_align = 1.0

    def _arranged(self, width: float, wanted: float) -> tuple[tuple[tuple[int, ...], ...], float]:
        for rows in _ARRANGEMENTS:
            ems = (
                max(sum(self._widths[part] + _BETWEEN_PARTS for part in row) for row in rows) - _BETWEEN_PARTS
            )
            size = min(wanted, int(4 * width / ems) / 4)
            if size >= max(self._studio.smallest, 0.75 * wanted if rows is not _ARRANGEMENTS[-1] else 0):
                return rows, size
        named = self._studio.pack.players.names and self._widths[2] == max(self._widths)
        raise NoRoomError(
            self._studio.widest_name[1] if named else DOT.join(one.text for one in self._lines[::3])
        )

    def fixed(self, box: Box) -> list[Element]:
        """What is the same on every card. It also settles where the rest goes."""
        for at, row in enumerate(self._rows):
            spare = box.width - self.size * sum(self._widths[part] for part in row)
            x, baseline = (
                box.x + (spare / 2 if len(row) == 1 else 0),
                box.y + self.size * (at * _LINE + _BASELINE),
            )
            for part in row:
                self._at[part] = x, baseline
                x += self.size * self._widths[part] + spare / max(1, len(row) - 1)
            if row == (2,):
                self._name_align = 0.5
        return [Text(line, *self._at[part], self.size, self._colour) for part, line in enumerate(self._lines)]

    def own(self, number: str, player: int, x: float, y: float) -> tuple[Element, Element]:
        """A card's serial and player, who counts from 0."""
        size, names = self.size, self._studio.pack.players.names
        (serial_x, serial_y), (player_x, player_y) = self._at[0], self._at[2]
        printed = Figures(self._figures, (number,), x + serial_x + self._lines[0].width * size, y + serial_y)
        if not names:
            x += player_x + self._lines[2].width * size
            return printed, Figures(self._figures, (str(player + 1),), x, y + player_y)
        line = self._studio.typesetter.line(names[player], self._studio.bold)
        x += player_x + (self._widths[2] - line.width) * size * self._name_align
        return printed, Text(line, x, y + player_y, size, self._colour)
