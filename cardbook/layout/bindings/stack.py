"""Hall books: sheets that are cut into equal leaves, stacked and stapled."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from cardbook.graphics.context import MARGIN
from cardbook.graphics.geometry import Box, Drawing, Element, Figures, Placed, Text
from cardbook.graphics.paragraphs import NoRoomError
from cardbook.graphics.shapes import rule
from cardbook.graphics.stacks import clamp, shared
from cardbook.layout.bindings.binding import Binding, Imposed
from cardbook.layout.bindings.imposition import Books, Imposition, bookmarks
from cardbook.layout.card.arrangement import arranged, cell_area, cut_guides
from cardbook.layout.context import PageContext
from cardbook.layout.page import Leaf, Page
from cardbook.layout.page_kind import BookRequest
from cardbook.layout.pages.cover import CoverPage
from cardbook.model.colours import BLACK
from cardbook.model.game import Game, Part
from cardbook.model.look import MM

# The clear space between a cut and anything printed.
_LEEWAY = 3 * MM
_STAPLE = 12 * MM
_STAPLE_MARGIN = 9 * MM
_STAPLE_HEAD = 5 * MM
_TICKETS_IN_A_STRIP = 6
# A puzzle needs half a sheet, or all of it in large print.
_PUZZLES_A_PAGE = 2
# The least and greatest size of a book's number, in points.
_NUMBER_SIZES = 14, 26


def _is_shallow(leaf: Box) -> bool:
    return leaf.height < 0.6 * leaf.width


def _padded(runs: Iterable[list[Leaf]], run_of: Callable[[int], list[Leaf]]) -> list[Leaf]:
    """As many leaves as the longest run has. Each player gets their own run, and then empty leaves."""

    def draw(at: int, player: int) -> list[Element]:
        own = run_of(player)
        return own[at].draw(player) if at < len(own) else []

    longest: list[Leaf] = max(runs, key=len)
    return [leaf._replace(draw=partial(draw, at)) for at, leaf in enumerate(longest)]


class Stack(Binding):
    def __init__(self, context: PageContext) -> None:
        super().__init__(context)
        # One number for the whole pack, so that the cuts are the same on every sheet.
        fitting = [max(1, self.per_page(game) // game.cards_per_player) for game in context.pack.games]
        puzzles = 1 if context.large else _PUZZLES_A_PAGE
        self.leaves_a_page = min([*fitting, puzzles] if context.pack.has_puzzles else fitting)
        self._tall_strips = self.leaves_a_page > 1 and any(map(self._has_a_strip, context.pack.games))
        """Strips stand side by side, as in bought books, and are stapled at the top."""
        context.prominent = True
        if not self._has_room():
            context.prominent = False
            del self._parts

    def _has_room(self) -> bool:
        """Whether the cover and every design of card fit on a leaf."""
        context, area = self.context, self.area
        parts = (part for game in context.pack.games for part in game.parts)
        unlike = {(one.shape, one.items, one.prizes, self.cards_a_leaf(one)): one for one in parts}
        try:
            for (*_, cards), game in unlike.items():
                arranged(context, game, area, cards, cut_apart=False)
            if self.settings.cover:
                CoverPage().leaves(BookRequest(context, area))
        except NoRoomError:
            return False
        return True

    @property
    def area(self) -> Box:
        return self._area_of(self._parts[0])

    def usual_cards(self, game: Game) -> tuple[int, Box]:
        # The leaves each lose room to a staple and a heading.
        return game.style_per_page or 1, self.sheet.inset(MARGIN).less(left=2 * _STAPLE_MARGIN)

    def in_order(self, books: Books) -> Imposition:
        return self._sheets(books.of(0), in_piles=False)

    def leaves_of(self, game: Game, player: int) -> list[Leaf]:
        """Books cut from one pile are equally long: a level with fewer cards has empty leaves."""
        leaves_of = super().leaves_of
        by_part = {part: leaves_of(game, part.holder(0) - 1) for part in game.parts}
        return _padded(by_part.values(), lambda player: by_part[game.part_of(player + 1)])

    def leaves_after(self, game: Game | None, player: int) -> list[Leaf]:
        """Likewise, a player with fewer puzzles has empty leaves."""
        pack, leaves_after = self.context.pack, super().leaves_after
        if not pack.puzzles:
            return leaves_after(game, 0)
        by_player = [leaves_after(game, one) for one in range(len(pack.players))]
        return _padded(by_player, by_player.__getitem__)

    def cards_a_leaf(self, game: Game) -> int:
        if isinstance(game, Part) and game.level:
            return min(game.cards_per_player, super().cards_a_leaf(game.whole))
        return super().cards_a_leaf(game)

    def game_to_print(self, game: Game) -> Imposition:
        return self._sheets(self.leaves_of(game, 0), in_piles=True)

    def imposed(self) -> list[Imposed]:
        return [
            Imposed(self._sheets(self.whole_books.of(0), in_piles=True), "sheets to cut, stack and staple")
        ]

    def advice(self, file: str, paper: str) -> list[str]:
        finish = f"Staple each book at the mark {'at its top' if self._tall_strips else 'on its left'}."
        if self.leaves_a_page > 1:
            finish = f"Cut the whole pile along the dashes, then stack the parts, the first on top. {finish}"
        return [f"Print {file}.pdf {paper}, on one side.", finish]

    def steps(self) -> list[str]:
        return ["cut_pile", "staple"] if self.leaves_a_page > 1 else ["staple"]

    def _has_a_strip(self, game: Game) -> bool:
        return game.shape.is_ticket and self.cards_a_leaf(game) >= _TICKETS_IN_A_STRIP

    def _area_of(self, part: Box) -> Box:
        area = Box(0, 0, part.width, part.height).inset(_LEEWAY)
        number = self._number_box(part)
        if self._tall_strips:
            return area.less(top=max(_STAPLE_HEAD, number.height))
        if _is_shallow(part):
            return area.less(left=_STAPLE_MARGIN, right=number.width and number.width + _LEEWAY)
        return area.less(left=_STAPLE_MARGIN, top=number.height)

    def _number_size(self, part: Box) -> float:
        return self.context.size(clamp(min(part[2:]) / 6, *_NUMBER_SIZES))

    def _number_box(self, part: Box) -> Box:
        """Room for the book's number: at the top right, above the cards or beside them."""
        area, size = Box(0, 0, part.width, part.height).inset(_LEEWAY), self._number_size(part)
        if not (self.settings.serials and self.context.prominent):
            return Box(0, 0, 0, 0)
        if self._tall_strips or not _is_shallow(part):
            return area._replace(height=size * 1.1)
        last = str(self.context.first_player + len(self.context.pack.players) - 1)
        style = self.context.figure_style(size, BLACK)
        width = max(style.width_of(digit * len(last)) for digit in "0123456789")
        return Box(area.right - width, area.y, width, size * 1.1)

    def _book_number(self) -> Callable[[int], list[Element]]:
        """Draws a player's number. It is set from single figures, because every book's is different."""
        context, part = self.context, self._parts[0]
        box, size, colour = self._number_box(part), self._number_size(part), context.palette().text
        style, baseline = context.figure_style(size, colour), box.y + size * 0.82
        word, small = (
            context.typesetter.line(context.sharing_phrase("book_heading"), context.bold),
            context.size(size * 0.45),
        )
        # The word keeps clear of a staple in the middle.
        free = (box.width - _STAPLE) / 2 - small if self._tall_strips else box.width - _STAPLE_MARGIN

        def draw(player: int) -> list[Element]:
            if not box.width:
                return []
            number = str(player + context.first_player)
            width, lead = style.width_of(number), small * (word.width + 0.4)
            figures = Figures(style, (number,), box.right - width, baseline)
            if width + lead > free:
                return [figures]
            return [Text(word, figures.x - lead, baseline, small, colour), figures]

        return draw

    def _staple(self) -> Element:
        width, height = self._parts[0][2:]
        edge, reach = _LEEWAY + 1, min(_STAPLE, height / 3) / 2
        if self._tall_strips:
            ends = (width / 2 - reach, edge), (width / 2 + reach, edge)
        else:
            ends = (edge, height / 2 - reach), (edge, height / 2 + reach)
        return rule(*ends, self.context.palette().guide, 1)

    @cached_property
    def _parts(self) -> list[Box]:
        """The division of the sheet that gives the largest cells."""
        count, inner = self.leaves_a_page, self.sheet.inset(MARGIN - _LEEWAY)
        games = (part for game in self.context.pack.games for part in game.parts)
        unlike = {(game.shape, game.kind, self.cards_a_leaf(game)): game for game in games}
        divisions = [
            inner.grid(count // columns, columns) for columns in range(1, count + 1) if count % columns == 0
        ]
        if self._tall_strips:
            divisions = [parts for parts in divisions if parts[0].height > parts[0].width] or divisions

        def score(parts: list[Box]) -> float:
            area = self._area_of(parts[0])
            cells = (cell_area(self.context, game, area, cards) for (*_, cards), game in unlike.items())
            return min(area.width, area.height) if self.context.pack.has_puzzles else min(cells)

        return max(divisions, key=score) if count > 1 else divisions[0]

    def _sheets(self, leaves: Sequence[Leaf], *, in_piles: bool) -> Imposition:
        """If `in_piles`, cutting the sheets gives piles of whole books, with the players in order."""
        context, sheet, parts, piles = self.context, self.sheet, self._parts, self.leaves_a_page
        xs, ys = (sorted({part[axis] for part in parts})[1:] for axis in (0, 1))
        guides = Placed(shared(sheet.width, sheet.height, cut_guides(context, sheet.inset(MARGIN), xs, ys)))
        staple, number = self._staple(), self._book_number()

        def page(players: Sequence[int], index: int) -> Page:
            position, at = divmod(index, len(leaves))
            leaf, sets = leaves[at], math.ceil(len(players) / piles)
            sharing = players[position::sets] if in_piles else players[position * piles :][:piles]
            elements: list[Element] = [guides]
            for part, player in zip(parts, sharing, strict=False):
                elements.append(
                    Placed(Drawing(*part[2:], [staple, *number(player), *leaf.draw(player)]), part.x, part.y)
                )
            named = sharing[:1] if in_piles and sets > 1 else sharing
            marks = bookmarks(context, named, position, sets, opens=at == 0, title=leaf.title)
            drawn = Page(*sheet[2:], elements, marks, ((sheet, leaf.background),), (tuple(xs), tuple(ys)))
            return drawn._replace(role=leaf.role, game=leaf.game, players=sharing)

        return Imposition(lambda players: math.ceil(len(players) / piles) * len(leaves), page, piles)
