"""Configs put together directly from the model."""

import pytest

from cardbook.errors import CardbookError
from cardbook.generator import generate
from cardbook.model.game import GameSpec
from cardbook.model.items import Item
from cardbook.model.pack import Config
from cardbook.model.players import Players
from cardbook.model.prizes import named_prize
from cardbook.model.rules import AllOf, AnyOf, Count, Only, Sum
from tests.makers import UK_SHAPE, US_SHAPE, numbers, plain_shape

EVERY = range(10_001)
# Spades come first, and each suit runs from the ace down.
DECK = tuple(Item(card + 1, str(card), points=max(4 - card % 13, 0)) for card in range(52))


def spec(shape, items, prizes=("full-house",), **fields):
    return GameSpec(
        items=numbers(1, items) if isinstance(items, int) else items,
        shape=shape,
        prizes=tuple(named_prize(name, shape) for name in prizes),
        **{"style": "test", "kind": "numbers"} | fields,
    )


def ranges(width, count):
    return tuple((low + 1, low + width) for low in range(0, width * count, width))


def uk90(prizes=("line", "two-lines", "full-house"), **fields):
    return spec(UK_SHAPE, 90, prizes, **{"cards_per_player": 6} | fields)


def us75(prizes=("line",), **fields):
    return spec(US_SHAPE, 75, prizes, **fields)


def child(items=20, prizes=("full-house",), **fields):
    return spec(plain_shape(3, 3), items, prizes, **fields)


def config(*games, players=6, seed=1):
    players = Players(players) if isinstance(players, int) else Players(len(players), players)
    return Config(name="test", title="Test", players=players, seed=seed, games=games, look=None)


def dealt(game, players=6, seed=1):
    return generate(config(game, players=players, seed=seed)).games[0]


def refusal(game, players=6):
    """The one problem that stops the deal. Cards that fail validation are not a refusal."""
    with pytest.raises(CardbookError) as caught:
        dealt(game, players)
    assert type(caught.value) is CardbookError
    (problem,) = caught.value.problems
    assert problem.mend
    return problem


def held(game):
    """Each card's ids."""
    return [[item.id for item in card.items] for card in game.cards]


def count(of, min=None, max=None):
    return Count(frozenset(of), min, max, text=f"count {min}..{max}")


def total(min=None, max=None, of=EVERY):
    return Sum(frozenset(of), min, max, text=f"sum {min}..{max}")


def only(of):
    return Only(frozenset(of), text="only")


def any_of(*rules):
    return AnyOf(rules, text="any")


def all_of(*rules):
    return AllOf(rules, text="all")
