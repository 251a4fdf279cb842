"""What the caller's sheets and the answers have in common."""

from cardbook.layout import badges
from cardbook.layout.arranging import column, row, shared, spread
from cardbook.layout.flow import Flow
from cardbook.layout.geometry import Box, Drawing, Page, Placed
from cardbook.layout.headings import clamp
from cardbook.layout.paragraphs import NoRoomError
from cardbook.layout.shapes import rule
from cardbook.layout.studio import DOT, MARGIN, Studio
from cardbook.model.game import Game
from cardbook.model.items import Item


class Sheets:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio.for_lists()
        self._paper = studio.settings.paper
        self.area = Box(0, 0, self._paper.width, self._paper.height).inset(MARGIN)
        self.size = studio.size(clamp(min(self.area[2:]) / 46, 8, 16))
        """Of ordinary text."""

    def flow(self, game: Game | None, purpose: str, label: str | None = None) -> Flow:
        """Pages headed by the title, what they are for, the game and the pack's code."""
        studio, size, width = self.studio, self.size, self.area.width
        palette, side = studio.palette(game), clamp(width / 14, 22, 56)
        art = [studio.picture(source, side, side) for source in studio.mascots(game)[:1]]
        stacked = width < 28 * size
        lead = Drawing(0, 0)
        if game:
            label = label or studio.game_label(game, named=True)
            lead = badges.pill(studio, game, label, size, width * (1 if stacked else 0.42))
        room = width - (0 if stacked else lead.width + size) - (side + size) * len(art)
        height = max(side * 0.8, size * 2.4) * (1 + len(studio.pack.title) // 40)
        title = studio.text(
            studio.pack.title,
            side * 0.58,
            room,
            height,
            font=studio.title_font,
            colour=palette.title,
            align=0,
        )
        code = studio.say("pack", code=studio.pack.code)
        under = studio.text(purpose + DOT + code, size * 0.9, room, font=studio.regular, align=0)
        left = row((*art, column((title, under), 0, 0)), size * 0.7)
        top = column((left, lead), size / 3, 0) if stacked else spread(left, lead, width)
        if title.height > self.area.height / 3:
            raise NoRoomError(studio.pack.title)
        y = top.height + size * 0.45
        line = rule((1, y), (width - 1, y), palette.line, 1.2 if studio.ornate else 0.4)
        return Flow(self.area, shared(width, y, [Placed(top), line]), size * 0.65, purpose)

    def subheading(self, game: Game, text: str) -> Drawing:
        return self.studio.text(
            text, self.size, self.area.width, colour=self.studio.palette(game).line, align=0
        )

    def note(self, text: str, width: float | None = None) -> Drawing:
        return self.studio.text(
            text, self.size * 0.92, width or self.area.width, font=self.studio.regular, align=0
        )

    def pages(self, flow: Flow) -> list[Page]:
        marks = {at: tuple((0, title) for title in titles) for at, titles in flow.bookmarks.items()}
        return [
            Page(self._paper.width, self._paper.height, page, marks.get(at, ()))
            for at, page in enumerate(flow.pages)
        ]


def spoken(game: Game, item: Item) -> tuple[str, str | None]:
    """What the caller reads out, and what follows it: the answer to a clue, or a nickname."""
    name = game.call_name(item)
    if item.clue is None:
        return name, item.nickname
    return item.clue, f"= {name}" if game.kind == "sums" else name
