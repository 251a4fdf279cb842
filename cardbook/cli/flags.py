"""Flags that take more than one form."""

import re
from typing import Literal

from cardbook.errors import CardbookError, Place, Problem

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,100}")
_ONLY_FIGURES = re.compile(r"[-+.,\s0-9]*")


def parse_seed(text: str | None) -> int | Literal["new"] | None:
    if text is None:
        return None
    if text.strip().casefold() == "new":
        return "new"
    if _WHOLE_NUMBER.fullmatch(text.strip()):
        return int(text)
    mend = 'Give a whole number such as 2027, or "new" to deal afresh.'
    raise CardbookError(Problem(f'"{text}" is not a seed.', mend, Place("--seed")))


def parse_players(text: str | None) -> int | list[str] | None:
    if text is None:
        return None
    if _WHOLE_NUMBER.fullmatch(text.strip()):
        return int(text)
    # "1,000" must not become two players, called 1 and 000.
    if _ONLY_FIGURES.fullmatch(text):
        mend = 'Give a count in plain digits, such as 1000, or names such as "Mum, Dad, Ella".'
        raise CardbookError(Problem(f'"{text}" is neither a count nor names.', mend, Place("--players")))
    return [name.strip() for name in text.split(",") if name.strip()]
