"""A config as the form shows it: the values as written, and the values in effect after defaults."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from typing import Any

from cardbook import wording
from cardbook.config import load_config
from cardbook.config.keys import GAME_KEYS, PACK_KEYS, PRINT_KEYS, item_key
from cardbook.config.themes import DEFAULT_THEME
from cardbook.designer import puzzle_list, urls
from cardbook.designer.choices import mask_of, style_label
from cardbook.designer.config_files import ConfigFile, Revision
from cardbook.designer.items import language_of, source_name
from cardbook.designer.messages import Json, shown_problems
from cardbook.designer.outline import Outline
from cardbook.designer.yaml_edits import Data
from cardbook.errors import CardbookError, Place
from cardbook.keys.python_data import data_node
from cardbook.keys.readers import Reader
from cardbook.keys.scalars import folded
from cardbook.kinds import DEFAULT_KIND, KINDS
from cardbook.kinds.kind import Kind
from cardbook.model.game import GameSpec, Level, Plan
from cardbook.model.items import BUILT_IN_PREFIXES
from cardbook.model.look import MM, PrintSettings
from cardbook.model.players import Players
from cardbook.model.shape import Shape

_PLAIN_GAME_KEYS = (
    "name",
    "play",
    "show",
    "captions",
    "prompt",
    "fit",
    "cards_per_player",
    "colour",
    "deal",
    "instructions",
)
_GAME_DEFAULTS = {one.name: one.default for one in fields(GameSpec) if one.name in _PLAIN_GAME_KEYS}
# While a config has errors, up to this many of its games are loaded singly, to show what can be shown.
_GAMES_TRIED = 12


def form_of(file: ConfigFile, made: Callable[[Revision], Json | None]) -> Json:
    revision = file.latest
    outline = revision.outline or Outline({}, revision.path)
    top = outline.top
    values = {key: value for key, value in top.items() if key not in (*GAME_KEYS, "games", "puzzles")}
    with revision.restricting_paths():
        games = [
            _game(revision, written, outline.with_style(written), at)
            for at, written in enumerate(outline.games() if revision.outline else ())
        ]
    return {
        "id": revision.path.name,
        "version": revision.version,
        "text": revision.text,
        "can_undo": file.can_undo,
        "can_redo": file.can_redo,
        "readable": revision.outline is not None,
        "sound": revision.config is not None,
        "problems": shown_problems(revision, revision.errors, revision.warnings),
        "values": values | ({"puzzles": puzzles} if (puzzles := puzzle_list.entries(outline)) else {}),
        "puzzle_pages": puzzle_list.first_pages(revision.config) if revision.config else [],
        "effective": _pack(revision, top, language_of(outline)),
        "players": _players(revision, top.get("players", "6")),
        "games": games,
        "made": made(revision),
    }


def game_shape(revision: Revision, index: int) -> Shape:
    outline = revision.require_outline()
    with revision.restricting_paths():
        written = dict(enumerate(outline.games())).get(index, {})
        spec = _spec(revision, written, index)
        return spec.shape if spec else plain_shape(outline.with_style(written))


def _read(reader: Reader[Any], data: Data, default: Any) -> Any:
    with suppress(CardbookError):
        return default if data is None else reader.read(data_node(data, Place("")))
    return default


def _pack(revision: Revision, top: dict[str, Data], language: str) -> Json:
    if revision.config:
        settings = revision.config.look.print
    else:
        written = top["print"] if isinstance(top.get("print"), dict) else {}
        read = {key: _read(reader, written.get(key), None) for key, reader in PRINT_KEYS.items()}
        given = {key: value for key, value in read.items() if value is not None}
        given.setdefault("cover", PrintSettings(**given).traits.folded or "cover" in top)
        settings = PrintSettings(**given)
    printing = {key: getattr(settings, key) for key in PRINT_KEYS}
    usual_title = revision.config.title if revision.config else wording.phrase(language, "title")
    theme = _read(PACK_KEYS["theme"], top.get("theme"), DEFAULT_THEME)
    return {
        **{key: _read(PACK_KEYS[key], top.get(key), None) for key in ("subtitle", "footer")},
        "title": _read(PACK_KEYS["title"], top.get("title"), usual_title),
        "theme": theme if re.search(r"[./\\]", theme) else folded(theme),
        "language": language,
        "paper_mm": [round(side / MM, 1) for side in (settings.paper.width, settings.paper.height)],
        "print": printing | {"paper": settings.paper.name, "bleed": f"{round(settings.bleed / MM, 2):g}mm"},
    }


def _players(revision: Revision, written: Data) -> Json:
    players = revision.config.players if revision.config else _read(PACK_KEYS["players"], written, None)
    file = source_name(written)
    if not isinstance(players, Players):
        listed = (
            [one if isinstance(one, dict) else {"name": one} for one in written]
            if isinstance(written, list)
            else []
        )
        people = [{"name": str(one.get("name", "")), "age": one.get("age")} for one in listed]
        return {"count": len(people), "file": file if file and "." in file else None, "list": people}
    ages = players.ages or (None,) * len(players.names)
    return {
        "count": len(players),
        "file": file if players.names else None,
        "list": [{"name": name, "age": age} for name, age in zip(players.names, ages, strict=True)],
    }


def _number(revision: Revision, index: int) -> int:
    return revision.require_outline().game_number(revision.config, index) if revision.config else index + 1


def _spec(revision: Revision, written: dict[str, Data], index: int) -> GameSpec | None:
    if revision.config and index < len(revision.config.games):
        return revision.config.games[_number(revision, index) - 1]
    if index < _GAMES_TRIED:
        alone = {key: value for key, value in written.items() if key not in ("levels", "player_rules")}
        alone |= {"language": language_of(revision.require_outline()), "players": 1}
        with suppress(CardbookError):
            return load_config(alone, base=revision.path.parent).games[0]
    return None


def plain_shape(keys: dict[str, Data]) -> Shape:
    """The card's shape from `grid` and `free` alone, for a game that cannot be loaded."""
    rows, columns = _read(GAME_KEYS["grid"], keys.get("grid"), (3, 3))
    free = bool(_read(GAME_KEYS["free"], keys.get("free"), False)) and rows * columns % 2 == 1
    return Shape(
        rows=rows, columns=columns, filled_per_row=columns, filled_per_column=(rows, rows), free=free
    )


def _game(revision: Revision, written: dict[str, Data], keys: dict[str, Data], index: int) -> Json:
    """`keys` are the style's keys, overridden by the written ones. They are used if the game has errors."""
    spec = _spec(revision, written, index)
    kind = KINDS[spec.kind if spec else item_key(keys) or DEFAULT_KIND.name]
    source = keys.get(kind.name)
    shape = spec.shape if spec else plain_shape(keys)
    defaults = _GAME_DEFAULTS | ({"show": kind.shows[0]} if kind.shows else {})
    effective = {
        key: getattr(spec, key) if spec else _read(GAME_KEYS[key], keys.get(key), default)
        for key, default in defaults.items()
    }
    plan = spec.plan if spec else _read(GAME_KEYS["plan"], keys.get("plan"), Plan())
    style = spec.style if spec else folded(keys["style"])
    in_columns = bool(_read(GAME_KEYS["columns"], keys.get("columns"), ()))
    effective |= {
        "style": style,
        "kind": kind.name,
        "fields": [one._asdict() for one in kind.fields(source if isinstance(source, dict) else ())],
        "grid": f"{shape.rows}x{shape.columns}",
        "rows": shape.rows,
        "columns_count": shape.columns,
        "free": shape.free,
        "hall_ticket": in_columns and kind.numbered and not kind.has_questions,
        "per_page": _read(GAME_KEYS["per_page"], keys.get("per_page"), None),
        "prizes": _prizes(spec) if spec else [],
        "plan": {"winners": plan.winners, "length": plan.length and "-".join(map(str, plan.length))},
        "levels": len(spec.levels) if spec else 0,
        "level_choices": _level_choices(kind, effective["show"]),
        "level_cards": {one.number: _level_card(one) for one in (spec.levels if spec else ())},
        "item_count": len(spec.items) if spec else None,
        "source": source_name(source),
    }
    label, picture = style_label(style)
    image = spec.items[0].image if spec and kind.lists_pictures else None
    if image and image.startswith(BUILT_IN_PREFIXES):
        picture = urls.built_in_picture(image)
    levels = written.get("levels")
    return {
        "values": written | ({"levels": [levels]} if isinstance(levels, dict) else {}),
        "with_style": keys,
        "number": _number(revision, index),
        "effective": effective,
        "label": effective["name"] or f"Game {index + 1}",
        "summary": f"{label}, {effective['grid']}" + (", with levels" if effective["levels"] else ""),
        "picture": picture,
    }


def _level_choices(kind: Kind, show: str) -> Json:
    """What a level of such a game may show, and the keys that it has no use for."""
    idle = [*kind.unused_keys, *([] if kind.numbered else ["numbers", "pictures"])]
    return {"shows": kind.level_shows(show) if kind.shows else (), "idle": idle}


def _level_card(level: Level) -> Json:
    return {"player": level.players[0], "prizes": [prize.name for prize in level.prizes]}


def _prizes(spec: GameSpec) -> list[Json]:
    return [
        {
            "name": prize.name,
            "label": wording.prize_name("en", prize),
            "mask": mask_of(prize, spec.shape),
            "own": prize.custom,
            "award": prize.award,
            "sponsor": prize.sponsor,
        }
        for prize in spec.prizes
    ]
