"""Matches a pack's games with those that its folder held before, so that saved games outlast a rebuild.

A printing is one version of a game. A deal is the printings in which the cards have the same places:
they share one log in the browser. No word, name or picture of an older printing goes into the page.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cardbook.model.game import BLANK, FREE, Cells, Game
from cardbook.model.pack import Pack
from cardbook.store.printings import Printing, item_digests, printings_of
from cardbook.store.rebuilding.changes import on_grid

Json = dict[str, object]

_GONE = -3


class _Deal:
    def __init__(self, latest: Printing) -> None:
        self.latest = latest
        self._items, self._first_card = set(latest.items), _first_card(latest)
        self._printings: dict[str, Json] = {}
        self._former_keys: dict[str, dict[str, Sequence[str]]] = {}
        self._add(latest, None)

    def admits(self, printing: Printing, first_card: Sequence[str]) -> bool:
        """Adds the printing to this deal if its cards are laid out alike, and returns whether they are."""
        if printing.key in self._printings:
            self._add(printing, None)
        # One card rules out most other deals, far sooner than all the cards would.
        elif any(
            was != now and was in self._items for was, now in zip(first_card, self._first_card, strict=False)
        ):
            return False
        elif (places := _places(printing, self.latest)) is not None:
            self._add(printing, None if places == list(range(len(places))) else places)
        return printing.key in self._printings

    def _add(self, printing: Printing, places: list[int] | None) -> None:
        key, former = printing.key, printing.former_keys
        self._printings.setdefault(key, {"key": key, "itemCount": len(printing.items), "places": places})
        self._former_keys.setdefault(key, {}).setdefault(former[0], former)

    def as_json(self) -> Json:
        printings = [
            one | {"formerKeys": [*reversed(self._former_keys[key].values())]}
            for key, one in self._printings.items()
        ]
        return {"code": self.latest.code, "number": self.latest.number, "printings": printings}


def deals_of(pack: Pack, earlier: Sequence[Printing]) -> list[Json]:
    """A deal for each called game, then those no longer played. `earlier` has the latest first."""
    ordered = pack.look is not None and pack.look.print.call_order
    deals: list[_Deal] = []
    by_game = defaultdict[int, list[_Deal]](list)
    for printing in (*printings_of(pack, gives_order=ordered), *earlier):
        first_card = _first_card(printing)
        if printing.called and not any(one.admits(printing, first_card) for one in by_game[printing.number]):
            deals.append(_Deal(printing))
            by_game[printing.number].append(deals[-1])
    return [deal.as_json() for deal in deals]


def other_cards(game: Game, earlier: Sequence[Printing]) -> dict[str, str]:
    """For each earlier code, a base64 bitmap of the serials that meant a different card under that code."""
    changed: dict[str, NDArray[np.bool_]] = {}
    items = item_digests(game) if earlier else []
    for old in earlier:
        if old.number == game.number:
            before, now = _alongside(old.cells, game.cells)
            differs = (_equal_items(old, items)[before] != now).any(axis=1)
            changed.setdefault(old.code, np.zeros(len(game.cells), bool))[: len(differs)] |= differs
    return {
        code: b64encode(np.packbits(cards, bitorder="little").tobytes()).decode()
        for code, cards in changed.items()
        if cards.any()
    }


def _first_card(printing: Printing) -> list[str]:
    return [printing.items[cell] for cell in printing.cells[0].ravel().tolist() if cell >= 0]


def _equal_items(old: Printing, items: Sequence[str]) -> Cells:
    """For each value that an old cell can hold, the value of an equal cell in a game with these items."""
    place = {item: at for at, item in enumerate(items)}
    return np.array([*(place.get(item, _GONE) for item in old.items), FREE, BLANK], np.int16)


def _alongside(old: Cells, new: Cells) -> tuple[Cells, Cells]:
    """The cards whose serials are in both games, padded to the same grid and flattened to a row each."""
    count, grid = min(len(old), len(new)), tuple(map(max, old.shape[1:], new.shape[1:]))
    return on_grid(old[:count], grid).reshape(count, -1), on_grid(new[:count], grid).reshape(count, -1)


def _places(old: Printing, new: Printing) -> list[int] | None:
    """Each old item's new place, or -1. None unless every item, or what replaced it, has the same cells."""
    before, now = _alongside(old.cells, new.cells)
    equal = _equal_items(old, new.items)
    places = np.full_like(equal, _GONE)
    places[before] = now
    places = np.where(equal == _GONE, places, equal)
    kept = places[: len(old.items)][places[: len(old.items)] != _GONE]
    if (places[before] != now).any() or (kept < 0).any() or len(set(kept.tolist())) < len(kept):
        return None
    # An item that is on no card, and was changed, is known by its id.
    found, taken = places[: len(old.items)].tolist(), set(kept.tolist())
    spare = {item: at for at, item in enumerate(new.ids) if at not in taken}
    return [spare.get(item, -1) if at == _GONE else at for item, at in zip(old.ids, found, strict=True)]
