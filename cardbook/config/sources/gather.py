"""Items from the `words` and `pictures` of one config."""

from collections.abc import Sequence
from pathlib import Path

from cardbook.config.sources.entries import Entry, WordFile
from cardbook.errors import Place, Problem
from cardbook.model.items import EMOJI_PREFIX, Item


class Sources:
    def __init__(self, language: str) -> None:
        self.language = language
        self.files: dict[str, bytes] = {}
        self.warnings: list[Problem] = []

    def words(self, source: WordFile | Sequence[Entry], base: Path) -> tuple[Item, ...]:
        if isinstance(source, WordFile):
            lines = (base / source.file).read_text(encoding="utf-8-sig").splitlines()
            source = [Entry(line) for line in lines if line.strip()]
        return tuple(
            Item(n, e.label or "", e.clue, tags=tuple(e.tags), points=e.points or 0, place=e.place)
            for n, e in enumerate(source, 1)
        )

    def pictures(self, source: str | Sequence[Entry], base: Path, place: Place) -> tuple[Item, ...]:
        from cardbook.art import picture_sets

        return picture_sets.picture_set(picture_sets.find_set(str(source)) or "farm", self.language)

    def art(self, typed: str, base: Path, place: Place) -> str:
        return EMOJI_PREFIX + typed
