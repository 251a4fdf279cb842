"""What the designer offers: ready packs, styles, themes, pictures, patterns and a control for each key."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from cardbook import wording
from cardbook.bundled import CONFIGS, STYLES, read_yaml
from cardbook.catalogue import CATALOGUE, pictures_in
from cardbook.config.keys import GAME_KEYS, LEVEL, PACK_KEYS, PRINT_KEYS, item_key
from cardbook.config.puzzles import PUZZLE
from cardbook.config.values import PLAN_KEYS
from cardbook.designer import urls
from cardbook.designer.messages import Json
from cardbook.designer.outline import file_data
from cardbook.designer.workspace import UPLOAD_LIMITS
from cardbook.errors import CardbookError
from cardbook.graphics.art import emoji
from cardbook.graphics.art.picture_search import search
from cardbook.graphics.art.picture_words import is_listed, picture_for
from cardbook.keys.readers import Reader, Schema
from cardbook.kinds import DEFAULT_KIND, KINDS
from cardbook.kinds.kind import Kind
from cardbook.layout.pages import PAGE_KINDS
from cardbook.limits import MAX_GRID_SIDE
from cardbook.model.colours import NAMED_COLOURS
from cardbook.model.look import BINDINGS, PAPERS
from cardbook.model.prizes import PATTERNS, Prize, named_prize
from cardbook.model.puzzles.puzzle import AUTO
from cardbook.model.shape import Shape
from cardbook.puzzles import PUZZLE_KINDS

PRESENTATION = CONFIGS / "designer"
_OTHER_OCCASION, _OTHER_STYLE, _OTHER_PUZZLE = "More", "🎲", "🧩"
_SAMPLES, _MAX_FOUND = 6, 60


@cache
def presentation() -> Json:
    return read_yaml(PRESENTATION / "gallery.yaml")


def _label_of(name: str) -> str:
    return name.replace("-", " ").capitalize()


def style_label(style: str) -> tuple[str, str]:
    """The style's name in plain words, and the URL of its picture."""
    label, picture = presentation()["styles"].get(style, (_label_of(style), _OTHER_STYLE))
    return label, urls.emoji_picture(picture)


@cache
def gallery() -> list[Json]:
    """The ready packs, by occasion."""
    ready = dict(CATALOGUE["configs"].entries())
    occasions = dict(presentation()["occasions"])
    occasions[_OTHER_OCCASION] = [
        name for name in ready if not any(name in one for one in occasions.values())
    ]
    return [
        {"name": occasion, "packs": packs}
        for occasion, names in occasions.items()
        if (packs := [_ready_pack(name, ready[name]) for name in names if name in ready])
    ]


def _ready_pack(name: str, description: str) -> Json:
    return {
        "name": name,
        "title": file_data(CONFIGS / f"{name}.yaml").get("title", _label_of(name)),
        "description": description[:1].upper() + description[1:],
        "picture": urls.sample_page("configs", name),
    }


@cache
def catalogue() -> Json:
    sections = {
        section: [
            {"name": name, "label": _label_of(name), "description": about}
            for name, about in CATALOGUE[section].entries().items()
        ]
        for section in ("styles", "themes", "pictures", "words", "patterns")
    }
    order = [*presentation()["styles"], *CATALOGUE["styles"].entries()]
    sections["styles"].sort(key=lambda style: order.index(style["name"]))
    for style in sections["styles"]:
        style["label"], style["picture"] = style_label(style["name"])
        keys = file_data(STYLES / f"{style['name']}.yaml")
        style["kind"] = item_key(keys) or DEFAULT_KIND.name
        style["levels"] = keys.get("levels", [])
    for theme in sections["themes"]:
        theme["picture"] = urls.sample_page("themes", theme["name"])
    declared = {
        "pack": PACK_KEYS,
        "print": PRINT_KEYS,
        "game": GAME_KEYS,
        "level": LEVEL.keys,
        "plan": PLAN_KEYS.keys,
        "puzzle": PUZZLE.keys,
    }
    return sections | {
        "pictures": [one | _set_pictures(one["name"]) for one in sections["pictures"]],
        "keys": {name: _controls(keys) for name, keys in declared.items()},
        "puzzles": [_puzzle_kind(name) for name in (AUTO, *PUZZLE_KINDS)],
        "bindings": list(map(_binding, BINDINGS)),
        "languages": [{"name": code, "label": name} for code, name in wording.language_names().items()],
        "papers": list(PAPERS),
        "colours": [{"name": name, "hex": code} for name, code in NAMED_COLOURS.items()],
        "kinds": {name: _game_kind(kind) for name, kind in KINDS.items()},
        "stand_ins": {name: kind.stand_in for name, kind in PAGE_KINDS.items() if kind.stand_in},
        "limits": {"upload_bytes": UPLOAD_LIMITS["picture"], "grid_side": MAX_GRID_SIDE},
    }


def _set_pictures(name: str) -> Json:
    samples = [urls.built_in_picture(str(item.image)) for item in pictures_in(name)[:_SAMPLES]]
    return {"picture": samples[0], "samples": samples}


def _game_kind(kind: Kind) -> Json:
    traits = ("name", "style", "listed", "lists_pictures", "shows", "labels")
    return {trait: getattr(kind, trait) for trait in traits}


def _puzzle_kind(name: str) -> Json:
    """`auto` is no kind of its own: it takes items, and has no size and no other keys."""
    kind = PUZZLE_KINDS.get(name)
    label, picture, about = presentation()["puzzles"].get(name, (_label_of(name), _OTHER_PUZZLE, ""))
    return {
        "name": name,
        "label": label,
        "description": about,
        "picture": urls.emoji_picture(picture),
        "sizes": list(kind.sizes) if kind else [],
        "takes_items": kind.takes_items if kind else True,
        "keys": _controls(kind.keys) if kind else {},
    }


def _binding(name: str) -> dict[str, str]:
    label, about = presentation()["bindings"].get(name, (_label_of(name), BINDINGS[name].hint))
    return {"name": name, "label": label, "description": about, "picture": urls.diagram(name)}


def _controls(keys: Mapping[str, Reader[Any]]) -> dict[str, Json]:
    return {
        key: {"help": one.schema.get("description", "")} | _control(one.schema) for key, one in keys.items()
    }


def _control(schema: Schema) -> Json:
    """The control for a key. If its value has several forms, the control is for the first."""
    forms = schema.get("anyOf", ())
    if forms and ("enum" in forms[0] or (len(forms) == 2 and "none" in forms[1].get("enum", ()))):
        return _control(forms[0])
    if "enum" in schema:
        return {"type": "switch"} if True in schema["enum"] else {"type": "choice", "choices": schema["enum"]}
    if schema.get("type") == "integer":
        return {"type": "whole", "least": schema["minimum"], "most": schema["maximum"]}
    if "string" in schema.get("type", ""):
        return {"type": "text"} | ({"examples": schema["examples"]} if "examples" in schema else {})
    return {"type": "other"}


def patterns_for(shape: Shape) -> list[Json]:
    """The winning patterns that fit a card of this shape."""
    fitting = []
    for name, about in PATTERNS.items():
        with suppress(CardbookError):
            prize = named_prize(name, shape)
            mask = mask_of(prize, shape)
            label = wording.prize_name("en", prize)
            fitting.append(
                {
                    "name": name,
                    "label": label[:1].upper() + label[1:],
                    "description": about,
                    "mask": mask,
                    "picture": urls.pattern_picture(mask),
                }
            )
    return fitting


def mask_of(prize: Prize, shape: Shape) -> list[str]:
    """One way to win the prize, as rows of X and full stops."""
    cells = {cell for mask in prize.masks[: prize.need] for cell in mask}
    marks = "".join("X" if cell in cells else "." for cell in range(shape.cell_count))
    return [marks[at : at + shape.columns] for at in range(0, len(marks), shape.columns)]


def find_pictures(typed: str, language: str) -> list[Json]:
    """Built-in pictures for a word that may be half typed, best first, each with the caption it would get."""
    language, word = language if language in wording.languages() else "en", " ".join(typed.split())
    named = picture_for(word, language) if is_listed(word, language) else None
    pictures = []
    for one in search(word, language, unfinished=True)[:_MAX_FOUND]:
        value, label = one.image, one.caption
        # Whoever types "mum" wants that caption, not "woman".
        if one.source == named and word.lower() != label.lower():
            value, label = f"{one.image} {word}" if emoji.find(one.image) else word, word
        pictures.append({"value": value, "label": label, "picture": urls.built_in_picture(one.source)})
    return pictures
