"""Bingo played the slow, obvious way, and cards to play it with. It shares nothing with `cardbook.play`."""

from random import Random

from tests.makers import UK_SHAPE, US_SHAPE, game_of, numbers, plain_shape

UK_STRIP = """\
 7  . 21  .  . 50 68 70  .
 . 11  . 30 46  . 69  . 83
 . 17 28 32  . 58  . 75  .

 . 15  . 34 44  . 61  . 81
 6  . 23  .  . 56 62  . 88
 9  . 24  . 49  . 67 78  .

 5  . 22  . 48  .  . 72 80
 . 10 25  .  . 59 66  . 84
 . 16 29 37  .  .  . 74 89

 2  .  . 31 43  .  . 73 82
 4  . 27 38  .  . 60 79  .
 8 13  .  .  . 54 65  . 86

 . 18 26  . 40 52  .  . 90
 1  .  . 33 45  . 64 76  .
 . 19  . 35 47 57  . 77  .

 3  .  . 36 41 51  .  . 85
 . 12  . 39  . 53 63  . 87
 . 14 20  . 42 55  . 71  .
"""


def uk_game(tickets=6, prizes=("line", "two-lines", "full-house"), **fields):
    cards = [
        [[None if cell == "." else int(cell) for cell in row.split()] for row in ticket.splitlines()]
        for ticket in UK_STRIP.split("\n\n")
    ]
    return game_of(cards[:tickets], numbers(1, 90), UK_SHAPE, prizes, **fields)


def us_game(count, prizes=("line",), **fields):
    random = Random(1)
    cards = []
    for _ in range(count):
        columns = [random.sample(range(low, low + 15), 5) for low in range(1, 75, 15)]
        columns[2][2] = "FREE"
        cards.append(list(zip(*columns, strict=True)))
    return game_of(cards, numbers(1, 75), US_SHAPE, prizes, **fields)


def random_game(count, items, shape=None, prizes=("full-house",), seed=1, distinct=True, **fields):
    """Cards with any item anywhere. If `distinct`, they differ as sets where the pool allows."""
    random, shape = Random(seed), shape or plain_shape(3, 3)
    cards, used = [], set()
    for _ in range(count):
        for _ in range(50 if distinct else 1):
            held = random.sample(range(1, items + 1), shape.items_per_card)
            if frozenset(held) not in used:
                break
        used.add(frozenset(held))
        rows = [[None] * shape.columns for _ in range(shape.rows)]
        if shape.free:
            rows[shape.rows // 2][shape.columns // 2] = "FREE"
        for row in rows:
            empty = [column for column, cell in enumerate(row) if cell is None]
            for column in random.sample(empty, shape.filled_per_row - row.count("FREE")):
                row[column] = held.pop()
        cards.append(rows)
    return game_of(cards, numbers(1, items), shape, prizes, **fields)


def winning_call(rows, prize, calls):
    """The call on which a card, as rows of ids, wins; or None."""
    cells = [cell for row in rows for cell in row]
    wanted = [{cells[at] for at in mask} - {None, "FREE"} for mask in prize.masks]
    called = set()
    for call, item in enumerate(calls, 1):
        called.add(item)
        if sum(bool(items) and items <= called for items in wanted) >= prize.need:
            return call
    return None
