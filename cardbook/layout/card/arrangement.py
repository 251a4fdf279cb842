"""Cards arranged in an area with their headings. Several ways are measured, and the best is drawn."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from cardbook.graphics.context import MARGIN
from cardbook.graphics.geometry import Box, Element, Group, Matrix, Placed
from cardbook.graphics.paragraphs import NoRoomError
from cardbook.graphics.shapes import rule
from cardbook.graphics.stacks import shared
from cardbook.layout.badges import name_slots
from cardbook.layout.card import headings
from cardbook.layout.card.design import CardDesign, CardSize, card_size
from cardbook.layout.card.in_scene import MOST_FRAMED_TICKETS, in_scene
from cardbook.layout.context import PageContext
from cardbook.model.game import Game
from cardbook.model.look import MM
from cardbook.scenes.on_paper import has_scenery

_GUTTER = 8 * MM
_TICKET_GUTTER = 3.2 * MM
_SIDE_SHARES = (0.24, 0.34, 0.45)
# An arrangement that shows how to win and the theme's art scores as if its cells were this much larger.
_TRIMMINGS_BONUS = 1.7
# A panel beside a card shows them larger than a line above it can.
_PANEL_BONUS = 1.2
_TURNING_BONUS = 1.3
# With more cards than these on a page, or less room than A7 for each, there is none for a scene.
_MOST_IN_SCENES = 4
_SMALLEST_SCENE = 74 * 105 * MM**2


class Option(NamedTuple):
    size: CardSize
    score: float
    spots: list[tuple[float, float]]
    decorations: list[Element]
    repeats: list[tuple[float, float]]
    """Where the decorations are placed: once for the whole area, or once for each card."""
    guides: list[Element]
    front: Sequence[Element] = ()
    """Decorations that lie over the cards' edges."""
    turn: Matrix | None = None
    """Set if the cards were arranged with the area turned on its side."""


class CardLayout:
    def __init__(self, context: PageContext, game: Game, area: Box, option: Option) -> None:
        self.design = CardDesign(context, game, option.size)
        self.spots = option.spots
        self._context, self._repeats, self._turn = context, option.repeats, option.turn
        extent = (max(area.right, area.bottom),) * 2
        self._behind, self._front = shared(*extent, option.decorations), shared(*extent, option.front)
        self._guides = [Placed(shared(*extent, option.guides))] if option.guides else []
        self._names = list(name_slots(option.decorations))
        self._placed = cache(self._decorations)

    def _decorations(self, count: int) -> tuple[list[Element], list[Element]]:
        """The decorations behind `count` cards, and those in front of them."""
        repeats = self._repeats[:count]
        front: list[Element] = [Placed(self._front, x, y) for x, y in repeats if self._front.elements]
        return [Placed(self._behind, x, y) for x, y in repeats], front

    def filled(self, cards: Sequence[int]) -> list[Element]:
        """The page, holding the game's cards at these indexes."""
        behind, front = self._placed(len(cards))
        elements = behind + self.design.cards(cards, self.spots[: len(cards)]) + front
        for slot, left, top in self._names:
            for card, (x, y) in zip(cards, self._repeats, strict=False):
                name = self._context.player_name(self.design.game.holder(card) - 1)
                elements.append(Placed(slot.filled(self._context, name), x + left, y + top))
        elements += self._guides
        return [Group(elements, self._turn)] if self._turn else elements


def arranged(context: PageContext, game: Game, area: Box, count: int, *, cut_apart: bool) -> CardLayout:
    """The best layout of `count` cards. If `cut_apart`, they get guides, and a title each if it fits."""
    context = context.for_cards_of(game)
    if _suits_a_scene(context, game, area, count, cut_apart=cut_apart):
        # What does not fit in a scene may yet fit on a plain page.
        with suppress(NoRoomError):
            way = partial(_in_scenes, context, game, count=count, cut_apart=cut_apart)
            option = _turned_if_larger(way, area) if context.theme.background else way(area)
            return CardLayout(context, game, area, option)
    options, errors = _measured(context, game, area, count, cut_apart=cut_apart)
    for option in options:
        try:
            return CardLayout(context, game, area, option)
        except NoRoomError as error:
            errors.insert(0, error)
    # The best option's error names the fewest items.
    raise errors[len(options) - 1 if options else 0]


def _suits_a_scene(context: PageContext, game: Game, area: Box, count: int, *, cut_apart: bool) -> bool:
    """Hall books and loose strips of tickets stay plain, to be played fast."""
    if not has_scenery(context) or context.settings.traits.coloured_games:
        return False
    if game.shape.is_ticket and context.settings.traits.folded and count <= (game.shape.strip or 0):
        return True
    if game.shape.is_ticket and count > (1 if cut_apart else MOST_FRAMED_TICKETS):
        return False
    return count <= _MOST_IN_SCENES and area.width * area.height >= _SMALLEST_SCENE * count**cut_apart


def _in_scenes(context: PageContext, game: Game, area: Box, count: int, *, cut_apart: bool) -> Option:
    """A scene for each card that is to be cut out; otherwise one for them all."""
    paper = math.prod(area.inset(-MARGIN)[2:]) if count == 1 else 0
    stagings = {}
    for grid in _grids(game, area, count):
        with suppress(NoRoomError):
            part, inside = (area.grid(*grid, _GUTTER)[0], (1, 1)) if cut_apart else (area, grid)
            stagings[grid] = in_scene(context, game, part, inside, paper)
    if not stagings:
        raise NoRoomError(context.game_label(game))
    grid = max(stagings, key=lambda grid: stagings[grid].size.cell_area)
    size, scenery, foreground, tickets = stagings[grid]
    behind, front = scenery.draw(foreground)
    option = Option(
        size, size.cell_area, [card[:2] for card in tickets or foreground.cards], behind, [(0, 0)], [], front
    )
    return _repeated(context, lambda: option, area, *grid) if cut_apart else option


def _turned_if_larger(way: Callable[[Box], Option], area: Box) -> Option:
    """A background has one shape, so two upright designs lie on their sides to fill an upright sheet."""
    turned = way(Box(area.y, area.x, area.height, area.width))
    with suppress(NoRoomError):
        if (upright := way(area)).score * _TURNING_BONUS > turned.score:
            return upright
    return turned._replace(turn=Matrix(0, 1, -1, 0, area.x + area.right, 0))


def cell_area(context: PageContext, game: Game, area: Box, count: int) -> float:
    options, _ = _measured(context, game, area, count, cut_apart=False)
    return options[0].score if options else 0


def _measured(
    context: PageContext, game: Game, area: Box, count: int, *, cut_apart: bool
) -> tuple[list[Option], list[NoRoomError]]:
    options, errors = [], []
    for measure in _ways(context, game, area, count, cut_apart=cut_apart):
        try:
            options.append(measure())
        except NoRoomError as error:
            errors.append(error)
    return sorted(options, key=lambda option: -option.score), errors


def _grids(game: Game, area: Box, count: int) -> list[tuple[int, int]]:
    """The two grids of cards that best suit the card's shape. The rest are not worth measuring."""
    grids = {(math.ceil(count / columns), columns) for columns in range(1, count + 1)}
    grids = {(rows, columns) for rows, columns in grids if rows * (columns - 1) < count}
    shape = game.shape
    return sorted(
        grids, key=lambda g: (-min(area.height / g[0] / shape.rows, area.width / g[1] / shape.columns), g)
    )[:2]


def _ways(
    context: PageContext, game: Game, area: Box, count: int, *, cut_apart: bool
) -> Iterator[Callable[[], Option]]:
    owned = not cut_apart or game.cards_per_player % count == 0
    masthead = partial(headings.masthead, owned=owned)
    for full in (True,) if context.settings.traits.folded else (True, False):
        for rows, columns in _grids(game, area, count):
            if count == 1 or (cut_apart and not game.shape.is_ticket):
                cell = area.grid(rows, columns, _GUTTER)[0]
                alone = [partial(_under, context, game, cell, (1, 1), headings.banner, full=full)]
                alone += [partial(_beside, context, game, cell, share, full=full) for share in _SIDE_SHARES]
                yield from (partial(_repeated, context, way, area, rows, columns) for way in alone)
            if count > 1 or area.height < area.width:
                share = 0.62 if cut_apart and count > 1 and not game.shape.is_ticket else 1
                way = partial(_under, context, game, area, (rows, columns), masthead, full=full)
                yield partial(_discounted, partial(way, guided=cut_apart, named=not owned), share)


def _discounted(way: Callable[[], Option], share: float) -> Option:
    """Lowers the score of an arrangement whose cards would be cut out without their title."""
    option = way()
    return option._replace(score=option.score * share)


def _score(size: CardSize, *, full: bool) -> float:
    return size.cell_area * (_TRIMMINGS_BONUS if full else 1)


def _under(
    context: PageContext,
    game: Game,
    area: Box,
    grid: tuple[int, int],
    heading: Callable[..., headings.Surround],
    *,
    full: bool,
    guided: bool = False,
    named: bool = False,
) -> Option:
    rows, columns = grid
    above, below, gap = heading(context, game, area, full=full)
    room = area.less(top=above.height + gap, bottom=below.height + gap if below else 0)
    gutter = _TICKET_GUTTER if game.shape.is_ticket or not guided else _GUTTER * 0.7
    size = card_size(context, game, *room.grid(rows, columns, gutter)[0][2:], named=named)
    spare = room.height - rows * (size.height + gutter) + gutter
    # Spare height is shared between the gaps, and the rest goes above and below the whole.
    air = min(spare / (rows + 2), 2.5 * gap)
    top = area.y + (spare - air * (rows + 1)) / 2
    decorations: list[Element] = [above.within(area._replace(y=top), down=0)]
    top += above.height + gap + air
    block = Box(area.x, top, area.width, rows * (size.height + gutter + air) - gutter - air)
    slots = [
        box.inset(gutter / 2, (gutter + air) / 2)
        for box in block.inset(-gutter / 2, -(gutter + air) / 2).grid(*grid)
    ]
    if below:
        decorations.append(below.within(area._replace(y=block.bottom + gap + air), down=0))
    spots = [(slot.centre[0] - size.width / 2, slot.y) for slot in slots]
    guides = _guides(context, block, slots, columns) if guided else []
    return Option(size, _score(size, full=full), spots, decorations, [(0, 0)], guides)


def _beside(context: PageContext, game: Game, area: Box, share: float, *, full: bool) -> Option:
    gap = area.width * 0.025
    size = card_size(context, game, area.width * (1 - share) - gap, area.height)
    width = min(area.width - size.width - gap, max(area.width * share, area.height * 0.7))
    height = min(area.height, max(size.height, width * 1.3))
    panel = headings.side_panel(context, game, width, height, full=full)
    left = area.x + (area.width - size.width - gap - width) / 2
    decorations: list[Element] = [Placed(panel, left + size.width + gap, area.y + (area.height - height) / 2)]
    spots = [(left, area.y + (area.height - size.height) / 2)]
    return Option(size, _score(size, full=full) * _PANEL_BONUS, spots, decorations, [(0, 0)], [])


def _repeated(context: PageContext, way: Callable[[], Option], area: Box, rows: int, columns: int) -> Option:
    """One card with its own heading, in each part of the area."""
    option = way()
    slots = area.grid(rows, columns, _GUTTER)
    repeats = [(slot.x - area.x, slot.y - area.y) for slot in slots]
    spots = [(x + option.spots[0][0], y + option.spots[0][1]) for x, y in repeats]
    return option._replace(spots=spots, repeats=repeats, guides=_guides(context, area, slots, columns))


def _guides(context: PageContext, block: Box, slots: list[Box], columns: int) -> list[Element]:
    xs = [(one.right + other.x) / 2 for one, other in pairwise(slots[:columns])]
    ys = [(one.bottom + other.y) / 2 for one, other in pairwise(slots[::columns])]
    return cut_guides(context, block, xs, ys)


def cut_guides(context: PageContext, block: Box, xs: list[float], ys: list[float]) -> list[Element]:
    ends = [((x, block.y), (x, block.bottom)) for x in xs] + [((block.x, y), (block.right, y)) for y in ys]
    return [rule(start, end, context.palette().guide, 0.5, dash=3) for start, end in ends]
