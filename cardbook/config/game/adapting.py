"""Fits a level to whatever game it is in, so that a child has a fair chance and so has everyone else.

A card is judged by its chance of being first against three players with the game's own cards, where a tie
counts as half. That needs no deal, and does not depend on who plays, so a top-up changes no level.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import log

import numpy as np
from numpy.typing import NDArray

from cardbook.errors import CardbookError
from cardbook.model.game import BLANK, FREE, GameSpec
from cardbook.model.items import Item
from cardbook.model.prizes import Prize, named_prize
from cardbook.model.rules import AllOf, Count, Only, Rule, fits
from cardbook.model.shape import Shape
from cardbook.play.exact import chance_by_call

_RIVALS = 3
# An even chance is a quarter. Children may do better, while that leaves the adults enough.
_LEAST, _AIM, _MOST = 0.17, 0.33, 0.48
# A small card matters more to a child than balance, so it grows only if it wins outright so often.
_MOST_FOR_A_GRID = 0.57
# Rows and columns in all: any more, and it would no longer be a child's card.
_MOST_GROWTH = 2
# The plainest first, since of two with the same cells the first is kept.
_PATTERNS = ("full-house", "line", "row", "two-lines", "corners", "stamp", "x")


def grid_for(game: GameSpec, grid: tuple[int, int] | None, each: int, *, free: bool) -> Shape:
    """This grid; a larger one where even its full house comes too soon; never more than the game's."""
    rows, columns = grid or (game.shape.rows, game.shape.columns)
    for step in range(_MOST_GROWTH + 1 if grid else 0):
        if rows * columns >= game.shape.items_per_card:
            break
        shape = _plain(rows, columns, free=free)
        house = named_prize("full-house", shape)
        soonest = max(_chance(game, prize, shape, house, each, tie=0) for prize in game.prizes)
        if soonest <= _MOST_FOR_A_GRID or step == _MOST_GROWTH:
            return shape
        rows, columns = (rows + 1, columns) if rows <= columns else (rows, columns + 1)
    if game.shape.has_blanks and grid and rows * columns < len(game.items):
        return _plain(rows, columns, free=free)
    return replace(game.shape, column_ranges=(), sorted=False, strip=None, headers=(), column_colours=())


def items_for(game: GameSpec, wanted: Sequence[Item], shape: Shape) -> Sequence[Item]:
    """Those wanted that the rules allow; or where they are too few for cards to differ well, the lowest."""
    bans = list(_bans(game.rules))
    size, allowed = shape.items_per_card, [one for one in game.items if all(fits(ban, [one]) for ban in bans)]
    wanted = sorted(set(wanted) & set(allowed), key=lambda item: item.id)
    # Rules that allow no card at all are explained by the deal.
    lowest = allowed if len(allowed) >= size else game.items
    return wanted if len(wanted) >= size + max(3, size // 3) else lowest[: 2 * size + 2]


def rules_for(game: GameSpec, shape: Shape, items: Sequence[Item]) -> tuple[Rule, ...]:
    """What the game's rules demand was meant for its own card. What they forbid holds for any."""
    if shape.items_per_card == game.shape.items_per_card and len(items) == len(game.items):
        return game.rules
    return tuple(_bans(game.rules))


def prizes_for(game: GameSpec, shape: Shape, each: int) -> list[Prize]:
    """For each of the game's prizes: its own pattern where that is fair, else the fairest."""
    chosen = {}
    for prize in game.prizes:
        own = _fitted(game, prize, shape)
        if own and (
            _is_alike(game, shape, each) or _LEAST <= _chance(game, prize, shape, own, each) <= _MOST
        ):
            chosen[prize] = own
    for prize in reversed(game.prizes):
        if prize not in chosen:
            chosen[prize] = _fairest(game, prize, shape, each, list(chosen.values()))
    return [chosen[prize] for prize in game.prizes]


def same_prize(game: GameSpec, prize: Prize, shape: Shape, each: int) -> Prize:
    """The prize's own pattern, unless this grid cannot have it."""
    return _fitted(game, prize, shape) or _fairest(game, prize, shape, each)


def _plain(rows: int, columns: int, *, free: bool) -> Shape:
    free = free and rows * columns % 2 == 1 and rows * columns > 1
    return Shape(rows=rows, columns=columns, filled_per_row=columns, filled_per_column=(0, rows), free=free)


def _is_alike(game: GameSpec, shape: Shape, each: int) -> bool:
    own = game.shape
    return (shape.rows, shape.columns, shape.items_per_card, each) == (
        own.rows,
        own.columns,
        own.items_per_card,
        game.cards_per_player,
    )


def _bans(rules: Sequence[Rule]) -> Iterator[Rule]:
    for rule in rules:
        if isinstance(rule, AllOf):
            yield from _bans(rule.rules)
        elif isinstance(rule, Only) or (isinstance(rule, Count) and not rule.min):
            yield rule


def _fitted(game: GameSpec, prize: Prize, shape: Shape) -> Prize | None:
    if prize.custom:
        same = (shape.rows, shape.columns) == (game.shape.rows, game.shape.columns)
        return prize if same and prize.masks != ((shape.free_cell,),) else None
    with suppress(CardbookError):
        own, house = named_prize(prize.name, shape), named_prize("full-house", shape)
        # The four corners of a 2x2 card are better called what they are.
        return house if own.masks == house.masks and shape.cell_count < game.shape.cell_count else own
    return None


def _fairest(game: GameSpec, prize: Prize, shape: Shape, each: int, taken: Sequence[Prize] = ()) -> Prize:
    """One that is `taken` for another prize is chosen only if it is much fairer."""
    patterns: dict[object, Prize] = {}
    for name in _PATTERNS:
        with suppress(CardbookError):
            pattern = named_prize(name, shape)
            patterns.setdefault((pattern.masks, pattern.need), pattern)

    def unfairness(pattern: Prize) -> float:
        again = any((pattern.masks, pattern.need) == (one.masks, one.need) for one in taken)
        return abs(_log_odds(_chance(game, prize, shape, pattern, each)) - _log_odds(_AIM)) + again * log(3)

    return min(patterns.values(), key=unfairness)


def _log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))


def _chance(game: GameSpec, prize: Prize, shape: Shape, pattern: Prize, each: int, tie: float = 0.5) -> float:
    """Of `each` cards with this pattern, against rivals who play for `prize`. Cards count as independent."""
    own = _still_waiting(shape, pattern, len(game.items))
    rivals = _still_waiting(game.shape, prize, len(game.items))
    if own is None or rivals is None:
        return _AIM
    rivals = rivals ** (_RIVALS * game.cards_per_player)
    return float(-np.diff(own**each) @ (tie * rivals[:-1] + (1 - tie) * rivals[1:]))


@lru_cache(maxsize=256)
def _still_waiting(shape: Shape, prize: Prize, items: int) -> NDArray[np.float64] | None:
    """Entry k is the chance that a typical card has not won by call k. None where that cannot be counted."""
    filled = shape.filled_per_row
    cells = [
        0 if (cell + cell // shape.columns) * filled % shape.columns < filled else BLANK
        for cell in range(shape.cell_count)
    ]
    if shape.free_cell is not None:
        cells[shape.free_cell] = FREE
    chances = chance_by_call(cells, prize, items)
    return None if chances is None else 1 - np.array([0, *chances])
