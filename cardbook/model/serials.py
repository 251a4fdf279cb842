"""Serials such as `3-0013-4`: game, card and a Damm check digit.

Damm's digit catches every single wrong digit and every swap of two neighbours.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

DAMM_TABLE = (
    (0, 3, 1, 7, 5, 9, 8, 6, 4, 2),
    (7, 0, 9, 2, 1, 5, 4, 8, 6, 3),
    (4, 2, 0, 6, 8, 7, 1, 3, 5, 9),
    (1, 7, 5, 0, 9, 8, 3, 4, 2, 6),
    (6, 1, 2, 3, 0, 4, 5, 9, 7, 8),
    (3, 6, 7, 4, 2, 0, 9, 5, 8, 1),
    (5, 8, 6, 9, 7, 2, 0, 1, 3, 4),
    (8, 9, 4, 5, 3, 6, 2, 0, 1, 7),
    (9, 4, 3, 8, 6, 1, 7, 2, 0, 5),
    (2, 5, 8, 1, 4, 3, 6, 7, 9, 0),
)


def check_digit(digits: str) -> int:
    interim = 0
    for digit in digits:
        interim = DAMM_TABLE[interim][int(digit)]
    return interim


def serial(game: int, index: int) -> str:
    """The serial of the card at `index`, counted from 0, in game number `game`."""
    hundred, rest = divmod(index + 1, 100)
    head, tails = _hundred(game, hundred)
    return head + tails[rest]


def serials(game: int, start: int, stop: int) -> Iterator[str]:
    """The serials of a run of cards. Each hundred shares a prefix, whose check is worked out once."""
    for hundred in range((start + 1) // 100, stop // 100 + 1):
        head, tails = _hundred(game, hundred)
        yield from map(head.__add__, tails[max(start + 1 - 100 * hundred, 0) : stop + 1 - 100 * hundred])


@lru_cache(maxsize=64)
def _hundred(game: int, hundred: int) -> tuple[str, tuple[str, ...]]:
    head = f"{game}-{hundred:02d}"
    return head, _tails(check_digit(head.replace("-", "")))


@cache
def _tails(interim: int) -> tuple[str, ...]:
    return tuple(f"{n:02d}-{DAMM_TABLE[DAMM_TABLE[interim][n // 10]][n % 10]}" for n in range(100))
