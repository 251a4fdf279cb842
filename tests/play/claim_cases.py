"""The claims in claim_cases.json, which `check` and the calling app must judge alike.

Each case has the `game` being played, the `serial` as typed, the `prize` by name and the `calls` as ids.
`expect` holds the `card` that is found and the verdict, or else why the serial is `refused`.
"""

import json
from dataclasses import replace
from pathlib import Path

from cardbook.model.items import Item
from cardbook.model.prize import Prize
from tests.makers import game_of, pack_of, plain_shape

_DATA = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
CASES = _DATA["cases"]


def claim_pack(**fields):
    """The pack that the cases are about. `fields` are the pack's, such as `look`."""
    return pack_of(*map(_game, _DATA["games"]), code=_DATA["code"], **fields)


def _game(data):
    game = game_of(
        [card["rows"] for card in data["cards"]],
        tuple(Item(**item) for item in data["items"]),
        plain_shape(**data["shape"]),
        number=data["number"],
        kind=data["kind"],
    )
    prizes = (Prize(**prize | {"masks": tuple(map(tuple, prize["masks"]))}) for prize in data["prizes"])
    return replace(game, prizes=tuple(prizes))
