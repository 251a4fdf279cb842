"""A config as the form sees it: always a list of games, however the file is written."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import chain, cycle, islice
from pathlib import Path

from cardbook.bundled import STYLES
from cardbook.config.keys import GAME_KEYS, ITEM_KEYS, item_key
from cardbook.config.layers import TIED_TO_ITEMS
from cardbook.config.search_path import find_config, find_style
from cardbook.designer.yaml_edits import Data, data_of
from cardbook.errors import CardbookError, Field, Place, field_of
from cardbook.importers.entries import EACH_COLUMN
from cardbook.importers.paths import find_path
from cardbook.keys.scalars import NOTHING, folded
from cardbook.keys.yaml_files import parse_document
from cardbook.kinds import DEFAULT_KIND, KINDS, LISTED_KINDS, lists_pictures
from cardbook.limits import MAX_GAMES, MAX_NESTING
from cardbook.model.pack import Config
from cardbook.text_files import read_text

_PATH_KEYS = {"style", *LISTED_KINDS, "wording", "players", "file", "image", "picture"}
_PATH_KEYS |= {"theme", "font", "logo", "cover"}
_NEUTRAL_VALUES: dict[str, Data] = {"play": "called", "free": "none", "instructions": "none", "rules": []}


class Outline:
    """`own` is the file's data, which edits change in place. `inherited` comes from files it extends."""

    def __init__(self, own: dict[str, Data], path: Path) -> None:
        self.own, self.folder, self._path = own, path.parent, path
        self.inherited = _extended(own, path, self.folder)

    @classmethod
    def of_copy(cls, own: dict[str, Data], path: Path) -> "Outline":
        return cls(_unshared(own), path)

    @property
    def top(self) -> dict[str, Data]:
        """The top-level keys, own and inherited."""
        return _merged(self.own, self.inherited)

    @property
    def is_one_game(self) -> bool:
        """Whether the config has a single game, written at the top level."""
        return not self._listed and len(self.written_games) == 1

    @property
    def _listed(self) -> list[Data]:
        lists = (layer.get("games") for layer in (self.own, self.inherited))
        return next((one for one in lists if isinstance(one, list)), [])

    @property
    def written_games(self) -> list[dict[str, Data]]:
        games = [game if isinstance(game, dict) else {} for game in self._listed] or [{}]
        count = self.top.get("games")
        if count == [] or (isinstance(count, str) and folded(count) in NOTHING):
            return []
        if isinstance(count, str) and count.isascii() and count.isdecimal() and len(count) < 6:
            return list(islice(cycle(games), max(1, min(int(count), MAX_GAMES))))
        return games

    def games(self) -> list[dict[str, Data]]:
        """The games, each including the keys that it inherits from the top level."""
        top = self.top
        games = (_inherited_keys(top, game) | game for game in self.written_games)
        return [{_british(key): value for key, value in game.items()} for game in games]

    def with_style(self, game: dict[str, Data]) -> dict[str, Data]:
        """The style's keys, overridden by the game's. The result always has a `style`."""
        kind = item_key(game) or (DEFAULT_KIND.name if "play" in game else "numbers")
        style = game.get("style")
        style = style if isinstance(style, str) else KINDS[kind].style
        keys: dict[str, Data] = {}
        with suppress(CardbookError):
            path = find_style(style, self.folder, Place(str(self._path)))
            keys = _built_in(path) if path.parent == STYLES else _style_keys(path, self.folder)
        return _inherited_keys(keys, game | {"style": keys.get("style", style)}) | game | {"style": style}

    def own_games(self, *keys: str) -> list[Data]:
        """The file's list of games, created if need be. `keys` move from the top level into the games."""
        games = [deepcopy(game) for game in self.written_games]
        if "style" in keys or not self._listed:
            # Which keys a game inherits depends on its style, so they must all move with the style.
            keys = (*keys, *(key for key in GAME_KEYS if key != "plan"))
        keys = tuple(str(key_in(self.own, key)) for key in keys)
        top = self.top
        for at, game in enumerate(games):
            taken = {
                key: value
                for key, value in _inherited_keys(top, game).items()
                if key in self.own and key in keys
            }
            games[at] = deepcopy(taken) | game
        for key in keys:
            self.own.pop(key, None)
        self.own["games"] = games
        return games

    def own_game(self, index: int, *keys: str) -> dict[str, Data]:
        """The mapping in which to change these keys for this game alone."""
        if self.is_one_game and index == 0:
            return self.own
        game: dict[str, Data] = self.own_games(*(key for key in keys if key_in(self.own, key) in self.own))[
            index
        ]
        return game

    def reset_keys(self, game: dict[str, Data]) -> dict[str, Data]:
        """The keys that reset a game to its style's defaults, overriding what it would inherit."""
        taken = _inherited_keys(self.inherited, game).keys() - {"plan"}
        plain = _NEUTRAL_VALUES | self.with_style(game)
        if not taken.isdisjoint(ITEM_KEYS):
            taken |= {*ITEM_KEYS, *TIED_TO_ITEMS}
        return {key: deepcopy(plain[key]) for key in plain if key in taken}

    def game_number(self, config: Config, index: int) -> int:
        """A game's number in the pack, where `column: each` makes several games of one."""
        count, at = len(config.games), 0
        if count == len(self.written_games):
            return index + 1
        fields = [field_of(spec.place_of()) for spec in config.games]
        for game in self.games()[:index]:
            at += 1
            while is_each_column(game) and at < count and fields[at] == fields[at - 1]:
                at += 1
        return min(at + 1, count)

    def form_field(self, field: Field) -> Field:
        """Where the form shows a field. A top-level game key is shown in the first game that uses it."""
        if not field or field[0] not in GAME_KEYS:
            return field
        top, key = self.top, str(field[0])
        takers = (at for at, game in enumerate(self.written_games) if key in _inherited_keys(top, game))
        styled = (at for at, game in enumerate(self.games()) if key in self.with_style(game))
        return field if (at := next(chain(takers, styled), None)) is None else ("games", at, *field)


def _unshared(data: Data) -> Data:
    """A deep copy in which, unlike with `deepcopy`, each use of a YAML alias gets its own value."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return list(map(_unshared, data)) if isinstance(data, list) else data


def is_each_column(game: dict[str, Data]) -> bool:
    sources = (game.get(key) for key in ITEM_KEYS)
    return any(isinstance(one, dict) and one.get("column") == EACH_COLUMN for one in sources)


def file_data(path: Path) -> dict[str, Data]:
    text = read_text(path)
    parse_document(text, str(path))
    return data if isinstance(data := data_of(text), dict) else {}


def path_from(folder: Path, path: Path) -> str:
    """The path as it would be written in a config in `folder`."""
    with suppress(ValueError):  # On another drive.
        path = Path(os.path.relpath(path, folder))
    text = path.as_posix()
    return text if "/" in text else f"./{text}"


def key_in(holder: Data, key: str | int) -> str | int:
    """The key as this mapping spells it, which may be `color` for `colour`."""
    return next((one for one in holder if _british(one) == key), key) if isinstance(holder, dict) else key


def _british(key: str) -> str:
    return key.replace("color", "colour")


def _inherited_keys(top: dict[str, Data], game: dict[str, Data]) -> dict[str, Data]:
    """The keys of `top` that `game` inherits. A game of another style inherits only the plan."""
    keys = {key: value for key, value in top.items() if _british(key) in GAME_KEYS}
    if "style" in top and "style" in game and folded(str(top["style"])) != folded(str(game["style"])):
        keys = {key: value for key, value in keys.items() if key == "plan"}
    elif len(kinds := keys.keys() & ITEM_KEYS) > 1:
        own = next((name for name, kind in KINDS.items() if kind.style == game.get("style")), "numbers")
        keys = {key: value for key, value in keys.items() if key == own or key not in kinds}
    hidden = {*game, *(ITEM_KEYS if game.keys() & ITEM_KEYS else ())}
    return {key: value for key, value in keys.items() if key not in hidden}


def _merged(above: dict[str, Data], below: dict[str, Data]) -> dict[str, Data]:
    merged = (
        {key: value for key, value in below.items() if key not in GAME_KEYS}
        | _inherited_keys(below, above)
        | above
    )
    if isinstance(above.get("print"), dict) and isinstance(below.get("print"), dict):
        merged["print"] = below["print"] | above["print"]
    return merged


def _extended(own: dict[str, Data], file: Path, seen_from: Path, depth: int = 0) -> dict[str, Data]:
    """What `file` inherits through `extends`."""
    with suppress(CardbookError):
        if isinstance(typed := own.get("extends"), str) and depth < MAX_NESTING:
            path = find_config(typed, file.parent, Place(str(file)))
            if path.parent == STYLES:
                return {"style": path.stem}
            data = file_data(path)
            below = _extended(data, path, seen_from, depth + 1)
            return _merged(_rebased(data, path.parent, seen_from), below)
    return {}


def _style_keys(path: Path, seen_from: Path, depth: int = 0) -> dict[str, Data]:
    """A style file's keys, merged with those of the styles that it extends."""
    data = file_data(path)
    base = data.pop("extends", None) or data.pop("style", None)
    below = {}
    if isinstance(base, str) and depth < MAX_NESTING:
        below = _style_keys(find_style(base, path.parent, Place(str(path))), seen_from, depth + 1)
    return _merged(_rebased(data, path.parent, seen_from), below)


@cache
def _built_in(style: Path) -> dict[str, Data]:
    return file_data(style)


def _rebased(data: dict[str, Data], folder: Path, seen_from: Path) -> Data:
    """`data` from a file in `folder`, with its paths made relative to `seen_from`."""

    def rebased(key: str, text: str) -> str:
        path = key in _PATH_KEYS and folder != seen_from and find_path(text, folder)
        return path_from(seen_from, path) if path else text

    return with_paths_changed(data, rebased)


def with_paths_changed(data: Data, change: Callable[[str, str], str], key: str = "") -> Data:
    """`change` is given each text with its key. A list's entries have no key, unless they name pictures."""
    if isinstance(data, dict):
        return {name: with_paths_changed(value, change, name) for name, value in data.items()}
    if isinstance(data, list):
        return [with_paths_changed(one, change, key if lists_pictures(key) else "") for one in data]
    return change(key, data)
