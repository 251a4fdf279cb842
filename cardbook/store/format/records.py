"""The stored format: what format 1 holds, and how any other field of the model joins it.

A field that is not listed here was added later. It is stored under its own name unless it has its
default, and it makes its file version 2, since release 1.0 would pass over it and print something
else. So does a value that release 1.0 does not know. The one exception is the scenery of its own themes.
"""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from cardbook.model.game import Game, Plan
from cardbook.model.items import Item
from cardbook.model.look import Look, Paper, PrintSettings
from cardbook.model.pack import Pack
from cardbook.model.players import Players
from cardbook.model.prizes import Prize
from cardbook.model.rules import AllOf, AnyOf, Count, Only, Sum
from cardbook.model.shape import Shape
from cardbook.model.storing import UNSTORED, Asset
from cardbook.model.theme import Colours, Fonts, Theme
from cardbook.store.format.json_files import Json

# In the order written. Never add to these. After renaming a model's field, write `stored=renamed`.
FORMAT_1: dict[type, str] = {
    Pack: "code seed title players games",
    Players: "total names",
    Game: "number style kind name colour cards_per_player per_page style_per_page captions show deal "
    "shape prizes rules player_rules plan calls items",
    Item: "id label clue nickname image captioned tags points",
    Shape: "rows columns filled_per_row filled_per_column free column_ranges sorted strip headers "
    "column_colours",
    Prize: "name masks need custom",
    Plan: "winners length",
    Count: "text min max of",
    Sum: "text min max of",
    Only: "text of",
    AllOf: "text rules",
    AnyOf: "text rules",
    Look: "theme print language font logo subtitle footer",
    Theme: "name description colours fonts frame garland ground art cover free",
    Colours: "primary secondary text sky ground ornaments",
    Fonts: "title text numbers",
    PrintSettings: "paper per_page binding duplex reverse_backs rotate_backs ink large cover call_order "
    "max_pages per_game crop_marks bleed",
    Paper: "name width height",
}
RULE_KINDS: dict[type, str] = {Count: "count", Sum: "sum", Only: "only", AllOf: "all", AnyOf: "any"}

_ART = "emoji:.+|pictures/.+"
_FONT = (
    "fonts/.+|Alfa Slab One|Andika|Atkinson Hyperlegible|Baloo 2|Berkshire Swash|Bree Serif|Grandstander"
    "|Lobster|Noto Sans( Arabic| Devanagari| Hebrew| Thai)?|Nunito|Playfair Display|Ranchers|Righteous"
    "|Spicy Rice"
)
# The values that release 1.0 knows, as patterns. Never add to these either.
FORMAT_1_VALUES: dict[type, dict[str, str]] = {
    Game: {"kind": "numbers|words|pictures|sums", "show": "numerals|dots|words", "deal": "repeat|once"},
    Item: {"image": _ART},
    Prize: {
        "name": "row|column|diagonal|line|two-lines|corners|corners-centre|stamp|x|plus|frame|tree|full-house"
    },
    Plan: {"winners": "chance|one|turns|staggered|together"},
    Look: {"language": "de|en|en-US|es|fr|it|nl|pl|pt", "font": _FONT, "logo": _ART},
    Theme: {
        "frame": "rounded|square|bubbles|lines|double",
        "garland": "none|balls|bunting|lights|stars|vine|flowers|confetti|web|flourish",
        "ground": "none|waves|hills|fence|mountains|grass|snow|moon|rooftops|stripes",
        **dict.fromkeys(("art", "cover", "free"), _ART),
    },
    Fonts: dict.fromkeys(("title", "text", "numbers"), _FONT),
    PrintSettings: {"binding": "loose|booklet|stack", "duplex": "auto|manual", "ink": "colour|low|mono"},
}
# Release 1.0 draws these themes in its own way from their other fields, and loses nothing of the user's.
_FORMAT_1_THEMES = (
    "birthday|camping|christmas|classic|elegant|farm|halloween|high-contrast|jungle|seaside|space|spring"
)
_SCENERY = ("scene", "lettering", "full_lettering", "hero")


class StoredField(NamedTuple):
    name: str
    attribute: str
    hint: Any
    default: object
    added: bool
    """Since format 1."""
    optional: bool
    """Left out while it has its default."""


@cache
def stored_fields(model: type) -> tuple[StoredField, ...]:
    hints = get_type_hints(model, include_extras=True)
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(model)
        if UNSTORED not in getattr(hints[field.name], "__metadata__", ())
    }
    found = []
    for listed in FORMAT_1.get(model, "").split():
        name, _, renamed = listed.partition("=")
        if (attribute := renamed or name) not in defaults:
            raise TypeError(f"Format 1 stores {model.__name__}.{attribute}, which the model lacks.")
        default = defaults.pop(attribute)
        optional = model is Item and default is not MISSING
        found.append(StoredField(name, attribute, hints[attribute], default, False, optional))
    for name, default in defaults.items():
        if model in FORMAT_1 and default is MISSING:
            raise TypeError(
                f"{model.__name__}.{name} needs a default, for packs that were stored without it."
            )
        found.append(StoredField(name, name, hints[name], default, True, default is not MISSING))
    return tuple(found)


class Encoder:
    """Turns the model into JSON's values, and notes the lowest version that holds them."""

    def __init__(self) -> None:
        self.version = 1

    def record(self, instance: object) -> Json:
        model: type = type(instance)
        record: Json = {"kind": RULE_KINDS[model]} if model in RULE_KINDS else {}
        known = {} if isinstance(instance, Prize) and instance.custom else FORMAT_1_VALUES.get(model, {})
        for name, attribute, _, default, added, optional in stored_fields(model):
            value = getattr(instance, attribute)
            if optional and value == default:
                continue
            if isinstance(instance, Theme) and name in _SCENERY and _matches(_FORMAT_1_THEMES, instance.name):
                record[name] = Encoder()._value(value)
                continue
            if added or (name in known and not _matches(known[name], value)):
                self.version = 2
            record[name] = self._value(value)
        if model is Game:
            by_player = sorted(record["player_rules"].items())
            record["player_rules"] = [{"player": who, "rules": rules} for who, rules in by_player]
        return record

    def _value(self, value: object) -> object:
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, tuple | list):
            # Calls and names run to great lengths.
            return value if {int, str}.issuperset(map(type, value)) else list(map(self._value, value))
        if isinstance(value, frozenset):
            return sorted(value)
        if isinstance(value, Mapping):
            return {key: self._value(part) for key, part in value.items()}
        if is_dataclass(value):
            return self.record(value)
        raise TypeError(
            f"A {type(value).__name__} cannot be stored: use a tuple, or mark its field Unstored."
        )


def _matches(pattern: str, value: str | tuple[str, ...] | None) -> bool:
    return all(re.fullmatch(pattern, one) for one in ([value] if isinstance(value, str) else value or ()))


def assets(value: object) -> set[str]:
    """What every stored `Asset` field holds, however deep in the value."""
    found, waiting = set(), [value]
    while waiting:
        part = waiting.pop()
        model: type = type(part)
        if isinstance(part, str):
            found.add(part)
        elif names := _asset_fields(model):
            waiting += filter(None, map(part.__getattribute__, names))
        elif isinstance(part, tuple | list | frozenset | Mapping):
            waiting += part.values() if isinstance(part, Mapping) else part
    return found


@cache
def _asset_fields(model: type) -> list[str]:
    def holds_asset(hint: Any) -> bool:
        waiting, seen = [hint], set[type]()
        while waiting and (hint := waiting.pop()) != Asset:
            if not (isinstance(hint, type) and is_dataclass(hint)):
                waiting += get_args(hint)
            elif hint not in seen:
                seen.add(hint)
                waiting += [one.hint for one in stored_fields(hint)]
        return bool(hint == Asset)

    own = stored_fields(model) if is_dataclass(model) else ()
    return [field.attribute for field in own if holds_asset(field.hint)]
