"""What the caller says with each item: a game's `wording`."""

from dataclasses import replace

from cardbook.bundled import NICKNAMES
from cardbook.config.finding import find, yaml_files
from cardbook.config.yaml.document import read_document
from cardbook.config.yaml.nodes import Setting
from cardbook.config.yaml.readers import mapping_of
from cardbook.config.yaml.scalars import TEXT, folded
from cardbook.model.items import Item
from cardbook.report import refusal

_PLAIN = ("plain", "none")
_NICKNAMES = mapping_of(TEXT, "a number or label and its call on each line: `22: Two little ducks`")


def is_for_numbers(wording: Setting) -> bool:
    """The built-in lists are; a user's own may name labels."""
    return folded(wording.value) in yaml_files(NICKNAMES)


def with_nicknames(items: tuple[Item, ...], wording: Setting) -> tuple[Item, ...]:
    """A list may hold more than the game does: one for 90 balls serves a game of 30."""
    if folded(wording.value) in _PLAIN:
        return items
    built_in = yaml_files(NICKNAMES) | {"plain": NICKNAMES}
    path = find("wording", wording.value, built_in, wording.folder, wording.place)
    calls = {_key(label): call.value for label, call in _NICKNAMES.read(read_document(path)).items()}
    if not any(_key(item.label) in calls for item in items):
        cause = f"{path.name} has a call for none of this game's items."
        mend = "Start each of its lines with a number or label of the game."
        raise refusal(cause, mend, wording.place, code="unused-key")
    return tuple(replace(item, nickname=calls.get(_key(item.label), item.nickname)) for item in items)


def _key(label: str) -> str:
    return label.lstrip("0") if label.isdecimal() else folded(label)
