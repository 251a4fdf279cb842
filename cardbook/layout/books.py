"""A player's own pages in reading order, for booklets, hall books and loose pages with a cover."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardbook.errors import Problem
from cardbook.layout.cover import Cover
from cardbook.layout.geometry import Box, Element, Placed
from cardbook.layout.paragraphs import NoRoomError
from cardbook.layout.pastimes import PADDING, score_pages
from cardbook.layout.pieces import Piece, arranged
from cardbook.layout.refusals import refusing
from cardbook.layout.studio import MARGIN, Studio
from cardbook.model.game import Game
from cardbook.model.look import MM

PAGES_A_SHEET = 4
_MOST_WARNINGS = 5
STAPLE_MARGIN = 9 * MM


class Leaf(NamedTuple):
    draw: Callable[[int], list[Element]]
    """Given the player, counted from 0."""
    title: str | None
    wash: str
    game: Game | None = None


def per_page(studio: Studio, game: Game) -> int:
    """What the user asked for is never changed, but a style's default gives way to large print."""
    if asked := game.per_page or studio.settings.per_page:
        return asked
    usual = game.style_per_page or 1
    if not studio.large:
        return usual
    paper, binding = studio.settings.paper, studio.settings.binding
    area = Box(0, 0, paper.width, paper.height).inset(MARGIN)
    if binding == "booklet":
        area, usual = booklet_sheet(studio).grid(1, 2)[0].inset(MARGIN), min(usual, game.cards_per_player)
    for count in range(usual, 1, -1):
        # A hall book's leaves each lose room to a staple and a heading.
        room = area.less(left=2 * STAPLE_MARGIN * (binding == "stack"))
        with suppress(NoRoomError):
            if usual % count == 0 and arranged(studio, game, room, count, cut_apart=binding != "booklet"):
                return count
    return 1


def booklet_sheet(studio: Studio) -> Box:
    short, long = sorted((studio.settings.paper.width, studio.settings.paper.height))
    return Box(0, 0, long, short)


def cards_a_leaf(studio: Studio, game: Game, leaves_a_page: int = 1) -> int:
    return max(1, min(game.cards_per_player, per_page(studio, game) // leaves_a_page))


def game_piece(studio: Studio, game: Game, area: Box, count: int, *, cut_apart: bool) -> Piece:
    with refusing(studio, f"on the cards of game {game.number}", game):
        piece = arranged(studio, game, area, count, cut_apart=cut_apart)
    for item, size in piece.design.faces.shrinkers[:_MOST_WARNINGS]:
        cause = f'"{item.label}" shrinks all the words to {size:g} pt on each card that has it.'
        mend = "Shorten it, or put in a space or a hyphen where it may break."
        studio.warnings.setdefault(item.label, Problem(cause, mend, item.place or game.place_of(game.kind)))
    return piece


def book(studio: Studio, area: Box, leaves_a_page: int = 1) -> list[Leaf]:
    sky = studio.theme.colours.sky
    leaves = []
    if studio.settings.cover:
        with refusing(studio, "on the cover"):
            leaves.append(Leaf(Cover(studio, area).of, None, sky))
    for game in studio.pack.games:
        count = cards_a_leaf(studio, game, leaves_a_page)
        piece = game_piece(studio, game, area, count, cut_apart=studio.settings.binding == "loose")
        for start in range(0, game.cards_per_player, count):
            draw = partial(_cards, piece, start, min(count, game.cards_per_player - start))
            title = None if start else studio.game_label(game, named=True)
            leaves.append(Leaf(draw, title, studio.palette(game).tint, game))
    if studio.settings.binding != "booklet":
        return leaves
    with refusing(studio, "on the last pages of the booklet"):
        scores = score_pages(studio, area)
        back = [
            Leaf(partial(_same, page), None if at else studio.say("scores"), sky)
            for at, page in enumerate(scores)
        ]
        short = -(len(leaves) + len(back)) % PAGES_A_SHEET
        padding = [
            Leaf(partial(_same, draw(studio, area)), studio.say(key), sky) for key, draw in PADDING[:short]
        ]
    front = int(studio.settings.cover)
    return [*leaves[:front], *padding[:1], *leaves[front:], *padding[1:], *back]


def _cards(piece: Piece, start: int, count: int, player: int) -> list[Element]:
    return piece.filled(player * piece.design.game.cards_per_player + start, count)


def _same(page: Placed, player: int) -> list[Element]:
    return [page]
