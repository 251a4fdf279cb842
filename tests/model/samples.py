"""Cards written out in full, which owe nothing to the generator."""

from dataclasses import replace

from cardbook.model.validator import pack_problems
from tests.makers import UK_SHAPE, US_SHAPE, game_of, numbers, pack_of, plain_shape

_STRIP = """
 1  . 20  . 40  . 60  . 80
 2 10  . 30  . 50  . 70  .
 . 11 21  . 41  . 61  . 81

 . 12  . 31  . 51  . 71 82
 3  . 22  . 42  . 62  . 83
 4 13  . 32  . 52  . 72  .

 . 14 23  . 43  . 63  . 84
 5  . 24 33  . 53  . 73  .
 . 15  . 34 44  . 64  . 85

 6  . 25  . 45 54  . 74  .
 . 16  . 35  . 55 65  . 86
 7  . 26  . 46  . 66 75  .

 . 17  . 36  . 56  . 76 87
 8  . 27  . 47  . 67  . 88
 . 18  . 37 48 57  . 77  .

 9  . 28  . 49  . 68  . 89
 . 19  . 38  . 58  . 78 90
 .  . 29 39  . 59 69 79  .
"""


def strip():
    return [
        [[None if cell == "." else int(cell) for cell in row.split()] for row in ticket.splitlines()]
        for ticket in _STRIP.strip().split("\n\n")
    ]


def us_card(shift=0):
    card = [[15 * column + (row + shift) % 15 + 1 for column in range(5)] for row in range(5)]
    card[2][2] = "FREE"
    return card


def uk_game(cards=None, **fields):
    cards = cards or strip()
    return game_of(cards, numbers(1, 90), UK_SHAPE, **{"cards_per_player": len(cards)} | fields)


def us_game(cards=None, **fields):
    return game_of(cards or [us_card(0), us_card(1)], numbers(1, 75), US_SHAPE, **fields)


def row_game(*rows, pool=9, **fields):
    """Cards of one row, called in the order 1, 2, 3..."""
    return game_of([[list(row)] for row in rows], numbers(1, pool), plain_shape(1, len(rows[0])), **fields)


def numbered(*games):
    return [replace(game, number=number) for number, game in enumerate(games, 1)]


def faults(*games, **fields):
    return [problem.cause for problem in pack_problems(pack_of(*games, **fields))]
