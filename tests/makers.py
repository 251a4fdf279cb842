"""Small packs put together directly from the model, for tests of one stage."""

import numpy as np

from cardbook.model.game import BLANK, FREE, Game
from cardbook.model.items import Item
from cardbook.model.pack import Pack
from cardbook.model.players import Players
from cardbook.model.prizes import named_prize
from cardbook.model.shape import Shape

UK_SHAPE = Shape(
    rows=3,
    columns=9,
    filled_per_row=5,
    filled_per_column=(1, 3),
    column_ranges=((1, 9), *((low, low + 9) for low in range(10, 80, 10)), (80, 90)),
    sorted=True,
    strip=6,
)
US_SHAPE = Shape(
    rows=5,
    columns=5,
    filled_per_row=5,
    filled_per_column=(0, 5),
    free=True,
    column_ranges=tuple((low, low + 14) for low in range(1, 75, 15)),
    headers=tuple("BINGO"),
)


def plain_shape(rows, columns, **fields):
    return Shape(
        rows=rows, columns=columns, **{"filled_per_row": columns, "filled_per_column": (0, rows)} | fields
    )


def numbers(low, high):
    return tuple(Item(n, str(n), points=n) for n in range(low, high + 1))


def game_of(cards, items, shape, prizes=("full-house",), **fields):
    """A game from cards written as in cards.json: rows of ids, None and "FREE"."""
    index = {item.id: at for at, item in enumerate(items)} | {None: BLANK, "FREE": FREE}
    defaults = {"number": 1, "style": "test", "kind": "numbers", "calls": tuple(item.id for item in items)}
    return Game(
        items=items,
        shape=shape,
        prizes=tuple(named_prize(name, shape) for name in prizes),
        cells=np.array([[[index[cell] for cell in row] for row in card] for card in cards], dtype=np.int16),
        **defaults | fields,
    )


def pack_of(*games, **fields):
    players = Players(len(games[0].cells) // games[0].cards_per_player)
    defaults = {"name": "test", "title": "Test", "players": players, "seed": 1, "code": "K7QD", "look": None}
    return Pack(games=games, **defaults | fields)
