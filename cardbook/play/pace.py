"""How long calling takes."""

from cardbook.model.game import GameSpec

# Guesses for an unhurried caller: pictures are held up to small children, and clues need thought.
_SECONDS_A_CALL = {"numbers": 10, "words": 12, "pictures": 15, "sums": 20}
_SECONDS_A_CLUE = 20


def seconds_a_call(game: GameSpec) -> int:
    return _SECONDS_A_CLUE if any(item.clue for item in game.items) else _SECONDS_A_CALL[game.kind]


def minutes_for(game: GameSpec, calls: float) -> int:
    return max(1, round(calls * seconds_a_call(game) / 60))
