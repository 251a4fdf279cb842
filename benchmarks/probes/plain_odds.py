"""plain_odds.py CARDS.JSON GAMES: a plain loop marks and checks each US card until one has a line."""

import json
import random
import sys
import time
from pathlib import Path

LINES = [
    *({5 * row + column for column in range(5)} for row in range(5)),
    *({5 * row + column for row in range(5)} for column in range(5)),
    {0, 6, 12, 18, 24},
    {4, 8, 12, 16, 20},
]
FREE_CELL = 12


def cells_of(rows: list[list[int]]) -> dict[int, int]:
    return {number: cell for cell, number in enumerate(number for row in rows for number in row)}


def calls_to_win(cards: list[dict[int, int]], draw: list[int]) -> int:
    """A card is checked only when it has just been marked."""
    marks = [{FREE_CELL} for _ in cards]
    for call, number in enumerate(draw, 1):
        winners = 0
        for card, marked in zip(cards, marks, strict=True):
            if number in card:
                marked.add(card[number])
                winners += any(line <= marked for line in LINES)
        if winners:
            return call
    raise ValueError("The draw ended with no winner.")


if __name__ == "__main__":
    dealt = json.loads(Path(sys.argv[1]).read_bytes())["games"][0]["cards"]
    cards = [cells_of(card["rows"]) for card in dealt]
    chance = random.Random(2027)
    started = time.perf_counter()
    lengths = [calls_to_win(cards, chance.sample(range(1, 76), 75)) for _ in range(int(sys.argv[2]))]
    print(json.dumps({"seconds": time.perf_counter() - started, "lengths": lengths}))
