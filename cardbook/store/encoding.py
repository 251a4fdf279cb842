"""A pack as the text of cards.json and look.json.

The text is ASCII, so that a script reads it rightly whatever its default encoding.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import MISSING, asdict, fields

import numpy as np

from cardbook.model.game import Cells, Game
from cardbook.model.items import Item
from cardbook.model.look import Look
from cardbook.model.pack import Pack
from cardbook.model.rules import AllOf, AnyOf, Count, Only, Rule, Sum
from cardbook.model.serials import serials
from cardbook.model.validator.faults import runs
from cardbook.store.documents import VERSION, Document, checksum, plain, pretty
from cardbook.store.files import digests, item_files, look_files
from cardbook.store.seals import seals

CARDS_FORMAT = "cardbook"
LOOK_FORMAT = "cardbook-look"
RULE_KINDS: dict[type[Rule], str] = {Count: "count", Sum: "sum", Only: "only", AllOf: "all", AnyOf: "any"}

# Stored under their own names, as they are.
PLAIN_GAME_FIELDS = (
    "number",
    "style",
    "kind",
    "name",
    "colour",
    "cards_per_player",
    "per_page",
    "style_per_page",
    "captions",
    "show",
    "deal",
)
_ITEM_DEFAULTS = {field.name: field.default for field in fields(Item) if field.name != "place"}


def card_data(pack: Pack) -> Iterator[bytes]:
    """cards.json, a piece at a time: a million cards are never in memory as text."""
    header = plain(_header(pack))
    total = cards_checksum(header, (game.cells for game in pack.games))
    games = header.pop("games")
    yield f'{{\n{_members(header, " ")} "checksum": "{total}",\n "games": ['.encode("ascii")
    for position, (game, described) in enumerate(zip(pack.games, games, strict=True)):
        items = ",\n".join(f"   {json.dumps(item)}" for item in described.pop("items"))
        opening = f"{',' if position else ''}\n {{\n{_members(described, '  ')}"
        yield f'{opening}  "items": [\n{items}\n  ],\n  "cards": ['.encode("ascii")
        yield from _card_lines(game)
        yield b"\n  ]\n }"
    yield b"\n ]\n}\n"


def cards_checksum(header: Document, cells: Iterable[Cells]) -> str:
    """`header` is all of cards.json but the games' `cards`."""
    return checksum(header, (game.astype("<i2").tobytes() for game in cells))


def look_data(pack: Pack, look: Look) -> bytes:
    files = digests(pack, look_files(look))
    document = plain({"format": LOOK_FORMAT, "version": VERSION, "look": asdict(look), "files": files})
    return pretty(document | {"checksum": checksum(document)})


def _members(document: Document, indent: str) -> str:
    return "".join(f'{indent}"{key}": {json.dumps(value)},\n' for key, value in document.items())


def _header(pack: Pack) -> Document:
    named = pack.players.names
    return {
        "format": CARDS_FORMAT,
        "version": VERSION,
        "code": pack.code,
        "seed": pack.seed,
        "title": pack.title,
        "players": named or [f"Player {number}" for number in range(1, len(pack.players) + 1)],
        "named": bool(named),
        "files": digests(pack, item_files(pack.games)),
        "games": [_game(game) for game in pack.games],
    }


def _game(game: Game) -> Document:
    by_player = sorted(game.player_rules.items())
    return {name: getattr(game, name) for name in PLAIN_GAME_FIELDS} | {
        "shape": asdict(game.shape),
        "prizes": [asdict(prize) for prize in game.prizes],
        "rules": [_rule(rule) for rule in game.rules],
        "player_rules": [{"player": who, "rules": list(map(_rule, rules))} for who, rules in by_player],
        "plan": asdict(game.plan),
        "calls": game.calls,
        "items": [_item(item) for item in game.items],
    }


def _item(item: Item) -> Document:
    return {
        name: getattr(item, name)
        for name, default in _ITEM_DEFAULTS.items()
        if default is MISSING or getattr(item, name) != default
    }


def _rule(rule: Rule) -> Document:
    written = {"kind": RULE_KINDS[type(rule)], "text": rule.text}
    if isinstance(rule, AllOf | AnyOf):
        return written | {"rules": [_rule(part) for part in rule.rules]}
    bounds = {} if isinstance(rule, Only) else {"min": rule.min, "max": rule.max}
    return written | bounds | {"of": sorted(rule.of)}


def _card_lines(game: Game) -> Iterator[bytes]:
    """A card a line. Each cell's text, with what follows it, is looked up rather than formatted."""
    values = [*(str(item.id) for item in game.items), '"FREE"', "null"]
    within_row, row_end, card_end = (
        np.array([value + ending for value in values], dtype=object) for ending in (",", "],[", ']],"seal":"')
    )
    columns, each = game.shape.columns, game.cards_per_player
    for start, run in runs(game.cells):
        flat = run.reshape(len(run), -1)
        pieces = np.empty((len(run), flat.shape[1] + 3), dtype=object)
        pieces[:, 0] = [
            f',\n   {{"serial":"{serial}","player":{index // each + 1},"rows":[['
            for index, serial in enumerate(serials(game.number, start, start + len(run)), start)
        ]
        cells = pieces[:, 1:-2]
        cells[:] = within_row[flat]
        cells[:, columns - 1 :: columns] = row_end[flat[:, columns - 1 :: columns]]
        cells[:, -1] = card_end[flat[:, -1]]
        pieces[:, -2] = seals(game.number, start, run)
        pieces[:, -1] = '"}'
        text = "".join(pieces.ravel().tolist())
        yield (text if start else text.removeprefix(",")).encode("ascii")
