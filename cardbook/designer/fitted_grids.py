"""Grids that the designer chose to suit a short list. Each is chosen again when its list changes."""

from contextlib import suppress

from cardbook.config import load_config
from cardbook.config.keys import ITEM_KEYS
from cardbook.designer.edit_record import GameNotes
from cardbook.designer.items import language_of
from cardbook.designer.outline import Outline, key_in
from cardbook.designer.yaml_edits import Data
from cardbook.errors import CardbookError

_GRID_KEYS = ("grid", "headers", "column_colours", "free")


def items_of(game: dict[str, Data]) -> list[Data]:
    return [game.get(key) for key in (*ITEM_KEYS, "leave_out")]


def note_choice(notes: GameNotes, before: dict[str, Data], after: dict[str, Data]) -> None:
    """Notes that the designer chose the grid of `after`, which is what the game `before` became."""
    if before.get("grid") not in notes.grids:
        notes.grids, notes.unfitted = [], {}
    changed = {key: before.get(key) for key in _GRID_KEYS if before.get(key) != after.get(key)}
    notes.unfitted = changed | notes.unfitted
    notes.grids = list(dict.fromkeys([*notes.grids, before.get("grid"), after.get("grid")]))


def refit(outline: Outline, index: int, notes: GameNotes) -> None:
    """Gives the game the grid that it first had, or the largest that its items fill."""
    game = outline.games()[index]
    if game.get("grid") not in notes.grids:
        return
    usual = {key: value for key, value in (game | notes.unfitted).items() if value is not None}
    fitted = usual | _smaller_grid(outline, usual)
    if changed := [key for key in _GRID_KEYS if fitted.get(key) != game.get(key)]:
        own = outline.own_game(index, *changed)
        for key in changed:
            if key in fitted:
                own[str(key_in(own, key))] = fitted[key]
            else:
                own.pop(str(key_in(own, key)), None)
    note_choice(notes, game, fitted)


def _smaller_grid(outline: Outline, game: dict[str, Data]) -> dict[str, Data]:
    """The keys to set if the game has too few items for its grid."""
    alone = {key: value for key, value in game.items() if key not in ("levels", "player_rules")}
    alone |= {key: outline.top[key] for key in ("theme",) if key in outline.top}
    try:
        load_config(alone | {"language": language_of(outline), "players": 1}, base=outline.folder)
    except CardbookError as error:
        fixes = (fix for one in error.problems if one.code == "too-few-items" for fix in one.fixes)
        with suppress(StopIteration):
            fix = next(fixes)
            keys: Data = {fix.field[-1]: fix.value} if fix.field else fix.value
            return {key: keys[key] for key in _GRID_KEYS if key in keys}
    return {}
