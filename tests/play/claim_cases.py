"""The claims in claim_cases.json, which `check` and the calling app must judge alike.

Each case has the `game` being played, the `serial` as typed, the `prize` by name and the `calls` as ids.
`expect` holds the `card` that is found and the verdict, or else why the serial is `refused`.
"""

import json
from dataclasses import replace
from pathlib import Path

from cardbook.model.game import Level
from cardbook.model.items import Item
from cardbook.model.prizes import Prize
from tests.makers import game_of, pack_of, plain_shape

_DATA = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
CASES = _DATA["cases"]


def claim_pack(**fields):
    """The pack that the cases are about. `fields` are the pack's, such as `look`."""
    return pack_of(*map(_game, _DATA["games"]), code=_DATA["code"], **fields)


def _game(data):
    levels = tuple(_level(number, level) for number, level in enumerate(data.get("levels", ()), 1))
    shape, cards = plain_shape(**data["shape"]), [card["rows"] for card in data["cards"]]
    rows, columns = max(map(len, cards)), max(len(card[0]) for card in cards)
    game = game_of(
        [[[*row, *[None] * columns][:columns] for row in [*card, *[[]] * rows][:rows]] for card in cards],
        tuple(Item(**item) for item in data["items"]),
        shape,
        number=data["number"],
        kind=data["kind"],
        cards_per_player=data.get("cards_per_player", 1),
        levels=levels,
    )
    return replace(game, prizes=_prizes(data))


def _level(number, data):
    return Level(
        number=number,
        players=tuple(data["players"]),
        ids=tuple(data["ids"]),
        shape=plain_shape(**data["shape"]),
        prizes=_prizes(data),
        cards_per_player=data["cards_per_player"],
        show="numerals",
        captions=True,
    )


def _prizes(data):
    return tuple(Prize(**prize | {"masks": tuple(map(tuple, prize["masks"]))}) for prize in data["prizes"])
