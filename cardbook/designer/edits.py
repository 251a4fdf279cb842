"""Applies the form's edits, such as setting a value or moving a game, to a config's text."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

from cardbook.config import load_config
from cardbook.config.keys import GAME_KEYS, ITEM_KEYS
from cardbook.config.players import names_a_file
from cardbook.designer import items, puzzle_list
from cardbook.designer.config_files import Revision
from cardbook.designer.edit_record import GameNotes, realigned
from cardbook.designer.fitted_grids import items_of, note_choice
from cardbook.designer.outline import Outline, key_in
from cardbook.designer.tables import pasted_players
from cardbook.designer.yaml_edits import Data, Quoted, as_data, data_of, spliced
from cardbook.errors import CardbookError, error_at
from cardbook.keys.scalars import folded
from cardbook.keys.yaml_files import parse_document
from cardbook.kinds import LISTED_KINDS
from cardbook.limits import MAX_CARDS
from cardbook.starter import listed_kind

Edit = Mapping[str, Any]

# A game keeps these keys when its style changes.
_KEPT_WITH_NEW_STYLE = ("name", "colour", "plan", "instructions")
_TIED_TO_LIST = ("leave_out",)
# In these keys, a typed "none" is the word itself and must be quoted.
_FREE_TEXT = ("subtitle", "footer", "instructions", "notes")


class Editor:
    """Applies edits to an outline, and keeps each game's notes with it."""

    def __init__(self, outline: Outline, notes: list[GameNotes]) -> None:
        self.outline, self.notes = outline, notes
        self.relisted: set[int] = set()
        """The games whose items have changed, if their grids are the designer's to choose."""

    def apply(self, edits: Sequence[Edit]) -> None:
        for edit in edits:
            try:
                self._apply(edit)
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                raise _bad_edit() from error

    def _apply(self, edit: Edit) -> None:
        before, path = deepcopy(self.outline.games()), edit.get("path", ())
        if edit["op"] == "style":
            _style(self.outline, edit, self.notes[edit["game"]])
            return
        _OPERATIONS[edit["op"]](self.outline, edit)
        after = self.outline.games()
        if len(path) == 2 and path[0] == "games" and edit["op"] in ("move", "copy", "remove"):
            # By the edit, since two games may be alike in all but their notes.
            notes = self.notes.pop(path[1])
            if edit["op"] == "move":
                self.notes.insert(edit["to"], notes)
            elif edit["op"] == "copy":
                self.notes[path[1] : path[1]] = [notes, deepcopy(notes)]
        elif len(before) != len(after):
            self.notes = realigned(self.notes, before, after)
        else:
            for at, games in enumerate(zip(before, after, strict=True)):
                self._note(at, edit, *games)

    def _note(self, at: int, edit: Edit, before: dict[str, Data], after: dict[str, Data]) -> None:
        notes, relisted = self.notes[at], items_of(before) != items_of(after)
        regridded = before.get("grid") != after.get("grid")
        was_sample = "grid" not in before and any(
            kind.sample and before.get(key) == list(kind.sample) for key, kind in LISTED_KINDS.items()
        )
        if (edit.get("fit") and (regridded or relisted)) or (relisted and was_sample):
            note_choice(notes, before, after)
        elif regridded or list(edit.get("path", ())) == ["games", at, "grid"]:
            notes.grids, notes.unfitted = [], {}
        if relisted and notes.grids:
            self.relisted.add(at)


def editable(revision: Revision, text: str) -> Outline:
    """An outline to edit, of the revision's own text or another that its file has had."""
    if text == revision.text:
        return Outline.of_copy(revision.require_outline().own, revision.path)
    parse_document(text, str(revision.path))
    if not isinstance(data := data_of(text), dict):
        raise _bad_edit()
    return Outline.of_copy(data, revision.path)


def edited(revision: Revision, edits: Sequence[Edit]) -> str:
    """The config's text after all of `edits`."""
    with revision.restricting_paths():
        outline = editable(revision, revision.text)
        Editor(outline, [GameNotes() for _ in outline.written_games]).apply(edits)
    return spliced(revision.text, outline.own)


def new_game(style: str) -> dict[str, Data]:
    """A game of this style, with sample words if it needs them, so that it can be printed at once."""
    kind = listed_kind(style)
    return {"style": style} | ({kind.name: list(kind.sample)} if kind and kind.sample else {})


def _bad_edit() -> CardbookError:
    cause = "That change does not fit the config as it now stands."
    return error_at(cause, "Reload the page, or make it in the YAML view.", None, code="cannot-edit")


def _container(outline: Outline, path: Sequence[Any], *, create: bool = True) -> tuple[Data, Any]:
    """The list or mapping in the file that holds the end of `path`, and the key or index in it."""
    container: Data = outline.own
    inherited: Data = outline.inherited if path[0] != "print" else {}
    if path[0] == "games" and len(path) == 2:
        return outline.own_games("style"), path[1]
    if path[0] == "games" and len(path) > 2:
        game = outline.games()[path[1]]
        inherited = outline.with_style(game) if len(path) > 3 else {}
        keys = (*ITEM_KEYS, *_TIED_TO_LIST) if path[2] in ITEM_KEYS else (path[2],)
        container, path = outline.own_game(path[1], *keys), path[2:]
    elif path[0] == "puzzles" and len(path) > 1 and isinstance(path[1], int):
        container["puzzles"] = puzzle_list.listed(outline)
    if len(path) > 1 and path[0] not in container and path[0] in inherited:
        container[path[0]] = deepcopy(inherited[path[0]])
    for step, following in pairwise(path):
        inner = container.get(step) if isinstance(container, dict) else container[step]
        if not isinstance(inner, list if isinstance(following, int) else dict):
            if inner is None and not create:
                return {}, path[-1]
            container[step] = inner = _expanded(inner, step, following, path)
        container = inner
    return container, key_in(container, path[-1])


def _expanded(short: Data, step: str | int, following: str | int, path: Sequence[Any]) -> Data:
    """Expands a short form, such as `plan: one`, into the list or mapping that it stands for."""
    if isinstance(short, dict):
        return [short]
    if not isinstance(short, str) or short.casefold() in ("", "none", "centre", "center", "true", "false"):
        return [] if isinstance(following, int) else {}
    if isinstance(following, int):
        return [part.strip() for part in short.split(",")]
    if isinstance(step, int):
        return {{"players": "name", "prizes": "pattern", "puzzles": "kind"}.get(path[0], "label"): short}
    return {{"plan": "winners", "cover": "picture"}.get(step, "file"): short}


def _set(outline: Outline, edit: Edit) -> None:
    value = edit.get("value")
    if not edit["path"]:
        outline.own = dict(as_data(value))
        return
    if value is None or value == "":
        _remove(outline, edit)
        return
    container, key = _container(outline, edit["path"])
    if key in _FREE_TEXT and isinstance(value, str) and re.fullmatch("(?i)none|false|null|~", value.strip()):
        value = Quoted(value)
    if key in ITEM_KEYS and len(edit["path"]) == 3 and container.get(key) != as_data(value):
        for other in {*ITEM_KEYS, *_TIED_TO_LIST} - {key}:
            container.pop(other, None)
    container[key] = as_data(value)


def _remove(outline: Outline, edit: Edit) -> None:
    path = edit["path"]
    container, key = _container(outline, path, create=False)
    if isinstance(container, dict):
        container.pop(key, None)
        if len(path) == 1 and key in (*_FREE_TEXT, "puzzles") and key in outline.inherited:
            container[key] = "none"
    elif path[0] == "games" and len(path) == 2 and len(container) == 1:
        if not puzzle_list.listed(outline):
            fix = "Add another first, or some puzzles."
            raise error_at("A pack needs at least one game.", fix, None, code="empty-value")
        outline.own["games"] = "none"
        outline.own.pop("plan", None)
    else:
        del container[key]
    is_game = path[0] == "games" and len(path) == 3
    if not container and len(path) > 1 and not is_game and path[-2] != "games":
        _remove(outline, {"path": path[:-1]})


def _insert(outline: Outline, edit: Edit) -> None:
    container, index = _container(outline, edit["path"])
    container.insert(len(container) if index == -1 else index, as_data(edit["value"]))


def _move(outline: Outline, edit: Edit) -> None:
    container, index = _container(outline, edit["path"])
    container.insert(edit["to"], container.pop(index))


def _copy(outline: Outline, edit: Edit) -> None:
    container, index = _container(outline, edit["path"])
    container.insert(index + 1, deepcopy(container[index]))


def _style(outline: Outline, edit: Edit, notes: GameNotes) -> None:
    """The old style's keys are put by, and come back with it."""
    old, style = outline.games()[edit["game"]], str(edit["style"])
    if old.get("style") == style:
        return
    styled = GAME_KEYS.keys() - {"style", *_KEPT_WITH_NEW_STYLE}
    left = folded(outline.with_style(old)["style"])
    notes.earlier[left] = {key: deepcopy(value) for key, value in old.items() if key in styled}
    game = outline.own_game(edit["game"], *GAME_KEYS.keys() - {"plan"})
    for key in styled:
        game.pop(str(key_in(game, key)), None)
    earlier = notes.earlier.get(folded(style))
    game |= new_game(style) if earlier is None else {"style": style} | deepcopy(earlier)
    game |= outline.reset_keys(game)


def _add_game(outline: Outline, edit: Edit) -> None:
    game = new_game(str(edit.get("style") or "picture"))
    outline.own_games("style").append(game | outline.reset_keys(game))


def _players(outline: Outline, edit: Edit) -> None:
    if players := pasted_players(edit["text"], items.language_of(outline), edit.get("reading")):
        outline.own["players"] = players
    else:
        outline.own.pop("players", None)


def _add_players(outline: Outline, edit: Edit) -> None:
    """Adds the names in `text`, or `more` players. A class list stays linked, and they follow its rows."""
    added = pasted_players(edit.get("text", ""), items.language_of(outline), edit.get("reading"))
    more, added = (int(added), []) if isinstance(added, str) else (edit.get("more", 0), added)
    if not added and not 0 < more <= MAX_CARDS:
        fix = f"Give their names, or a number from 1 to {MAX_CARDS:,}."
        raise error_at("Who is joining?", fix, None, code="out-of-range")
    players = deepcopy(outline.top.get("players", ""))
    if isinstance(players, str) and not (players and names_a_file(players, outline.folder)):
        if added and "at" not in edit:
            cause = "This pack's players have numbers, not names."
            raise error_at(cause, "Say how many more there are.", None, code="bad-players")
        outline.own["players"] = added or str(_player_count(outline) + more)
        return
    if not added:
        count = _player_count(outline)
        added = [f"Player {count + number}" for number in range(1, more + 1)]
    players = {"file": players} if isinstance(players, str) else players
    listed = players.setdefault("add", []) if isinstance(players, dict) else players
    # Names that are pasted in a row go `at` that row, and may `replace` it.
    at = edit.get("at", len(listed))
    listed[at : at + bool(edit.get("replace"))] = added
    outline.own["players"] = players


def _player_count(outline: Outline) -> int:
    keys = {"style": "us75", "language": items.language_of(outline)}
    keys |= {key: value for key, value in outline.top.items() if key == "players"}
    return len(load_config(keys, base=outline.folder).players)


def _use_file(outline: Outline, edit: Edit) -> None:
    """A newer copy of a list keeps its chosen sheet and columns, and what was left out of it."""
    path, file = edit["path"], str(edit["value"])
    holder = outline.games()[path[1]] if path[0] == "games" else outline.top
    old, left_out = holder.get(path[-1]), holder.get("leave_out")
    keys = old if isinstance(old, dict) else {}
    is_newer = _list_name(items.source_name(old) or "") == _list_name(file)
    kept = {key: value for key, value in keys.items() if is_newer or key == "add"}
    _set(outline, {"path": path, "value": kept | {"file": file} if kept else file})
    if is_newer and left_out and path[0] == "games":
        _set(outline, {"path": [*path[:2], "leave_out"], "value": left_out})


def _list_name(path: str) -> str:
    """A browser saves a second download as "class (1).csv"."""
    return re.sub(r" ?\(\d+\)(?=\.\w+$)", "", PurePosixPath(path).name).casefold()


_OPERATIONS: dict[str, Callable[[Outline, Edit], None]] = {
    "set": _set,
    "remove": _remove,
    "insert": _insert,
    "move": _move,
    "copy": _copy,
    "add_game": _add_game,
    "players": _players,
    "add_players": _add_players,
    "use_file": _use_file,
    "add_items": lambda outline, edit: items.add(
        outline,
        edit["game"],
        edit.get("text", ""),
        edit.get("values", ()),
        edit.get("replace", False),
        edit.get("reading"),
    ),
    "caption": lambda outline, edit: items.caption(outline, edit["game"], edit["item"], edit["label"]),
    "remove_item": lambda outline, edit: items.remove(outline, edit["game"], edit["item"]),
    "leave_out": lambda outline, edit: items.leave_out(
        outline, edit["game"], edit["item"], edit.get("out", True)
    ),
}
