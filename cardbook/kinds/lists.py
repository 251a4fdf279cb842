"""What words and pictures share: the entries of a user's list, and the two faces that show them.

A word may have a picture and a picture may have a caption, so the entries choose the face.
"""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cardbook.errors import CardbookError, Fix, Place, arising_at, counted, error_at, quoted
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Clip, Drawing, Element, Group, Picture
from cardbook.graphics.paragraphs import ABOVE, BELOW, depth_of, round_down, set_lines
from cardbook.graphics.shapes import rounded
from cardbook.graphics.stacks import column
from cardbook.importers import Entry, Sources, WordFile, is_list_file
from cardbook.keys.nodes import Node, Pairs, Setting, Settings
from cardbook.keys.readers import Reader, Record, list_of, one_or_more, unexpected
from cardbook.keys.scalars import (
    LINES,
    PATH,
    SWITCH,
    TEXT,
    choice,
    whole,
)
from cardbook.kinds.face import Face, Fit, padded, text_size, usual_size
from cardbook.kinds.kind import Kind, Pool, Reading
from cardbook.limits import MAX_ITEMS, MAX_NUMBER
from cardbook.model.game import Game, GameSpec
from cardbook.model.items import Item

# The share of a cell's height that a word may take: as much as a numeral would.
_TALLEST = 0.7
_DETAIL = 0.62
_SHRINK = 0.95
_CAPTION_BANDS = (0.17, 0.29, 0.45)
# Of what is cropped from a tall photo, this share is above: heads are near the top.
_CROPPED_ABOVE = 0.3
# An item's number takes this share of the cell's shorter side.
_NUMBER = 0.15


ENTRY = Record(
    "an entry",
    {
        "label": LINES.about("What the card shows."),
        "detail": TEXT.about("A smaller second line, such as a song's artist."),
        "clue": TEXT.about("What the caller reads instead of the label."),
        "image": PATH.about("An emoji, or a picture file."),
        "tags": one_or_more(TEXT, "tags", least=0).about("Names for rules to select it by."),
        "points": whole(-MAX_NUMBER, MAX_NUMBER).about("What it adds to a `sum` rule."),
        "number": whole(1, MAX_NUMBER).about("Printed in the corner of its cell, and called with it."),
    },
)
WORD_FILE = Record(
    "a word file",
    {
        "file": PATH.about("A txt, csv, tsv, xlsx, xls, ods, docx, rtf, json, md or m3u file."),
        "sheet": TEXT.about("The workbook's sheet, or one of a JSON file's lists."),
        "column": TEXT.then(
            lambda name, _: name.casefold() if name.casefold() in ("all", "each") else name
        ).about(
            "The column of words: a heading, a letter, a number, `all` for every cell, "
            "or `each` for a game from each column."
        ),
        "clue": TEXT.about("The column of clues."),
        "detail": TEXT.about("The column of details."),
        "separator": TEXT.about("What parts the cells of a text file, or `none`. Default: worked out."),
        "skip": list_of(TEXT, "rows", least=0).about(
            "Rows to leave out. Any other row in doubt is an entry."
        ),
        "header": SWITCH.about("Whether the table starts with headings. Default: worked out."),
        "dates": choice(("month/day", "day/month", "shown")).about(
            "What was typed where a spreadsheet shows a date such as 2-Jan: a fraction, or the date as shown."
        ),
    },
    required=("file",),
    synonyms={"path": "file", "heading": "header", "headings": "header", "tab": "sheet"},
)


def _read_entry(node: Node) -> Entry:
    if not isinstance(node, Pairs):
        return Entry(LINES.read(node), place=node.place)
    if len(node.pairs) == 1 and not node.braced and node.pairs[0][0].text not in ENTRY.keys:
        raise unexpected(node, "text, or {label: ..., clue: ...}")
    keys = ENTRY.gather(node)
    if keys.problems:
        # `[Note: this]` is a mapping to YAML, and its "key" is like none of ours.
        raise CardbookError(*keys.problems) if keys.by_key else unexpected(node, "text, or {label: ...}")
    if "label" not in keys and "image" not in keys:
        cause = "The entry has nothing to show on a card."
        raise error_at(cause, "Give it a `label` or an `image`.", node.place, code="missing-key")
    place = replace(node.place, name_key="image" if "image" in keys else "label")
    return Entry(**{key: keys.get(key) for key in keys.by_key}, place=place)


def as_list(text: str, noun: str, node: Node) -> tuple[Fix, ...]:
    """The fix for a list that was typed without its brackets."""
    parts = [part.strip() for part in re.split(r",(?!\d{3})|\n", text) if part.strip()]
    return (Fix(f"Read it as {len(parts)} {noun}", node.place.field, parts),) if parts[1:] else ()


def _read_file_keys(node: Node) -> WordFile:
    keys = WORD_FILE.gather(node)
    if isinstance(node, Pairs) and len(node.pairs) > 1 and not keys.by_key:
        fix = "Give words with clues as a list: `- {label: cat, clue: It purrs}`. A file is `{file: ...}`."
        cause = "These keys and values are neither a list nor a file."
        raise error_at(cause, fix, node.place, code="wrong-type")
    if keys.problems:
        raise CardbookError(*keys.problems)
    return word_file(keys, node)


def word_file(keys: Settings, node: Node) -> WordFile:
    """The file that a mapping with the keys of `WORD_FILE` describes."""
    return WordFile(**{key: keys.get(key) for key in keys.by_key}, place=replace(node.place, name_key="file"))


FILE_OF_ENTRIES = Reader(_read_file_keys, WORD_FILE.strict.schema)
ENTRIES = list_of(
    Reader(_read_entry, {"anyOf": [TEXT.schema, ENTRY.strict.schema]}), "entries", most=MAX_ITEMS
)
LEAVE_OUT = one_or_more(
    TEXT.then(lambda name, node: Entry(name, place=node.place)), "items", least=0, most=MAX_ITEMS
)


class ListedKind(Kind):
    """A kind whose items the user lists."""

    listed = True
    faces = {}
    unused_keys = ()

    @abstractmethod
    def read_list(self, source: Setting, reading: Reading) -> tuple[Item, ...]: ...

    def items(self, source: Setting, reading: Reading) -> Pool:
        with reading_for(source.place, reading.sources):
            items = self.read_list(source, reading)
        reading.report.lists += _summary(source.value, self.name, items)
        return Pool(tuple(_named_by(item, source.place) for item in items))

    def face(self, game: GameSpec) -> type[Face]:
        return PictureFace if any(item.image or item.number for item in game.items) else WordFace


@contextmanager
def reading_for(key: Place, sources: Sources) -> Iterator[None]:
    """Errors and warnings about the files that are read inside are given the key's field."""
    known = len(sources.warnings)
    try:
        with arising_at(key):
            yield
    finally:
        sources.warnings[known:] = [
            one.arising_at(key) if one.place else one for one in sources.warnings[known:]
        ]


def _named_by(item: Item, key: Place) -> Item:
    return item if not item.place or item.place.field else replace(item, place=item.place.named_by(key))


def _summary(source: object, kind: str, items: Sequence[Item]) -> list[str]:
    """What a file gave, so that a misreading shows before printing. Lists in the config need no line."""
    own_pictures = any(item.has_photo for item in items)
    if isinstance(source, WordFile):
        file = source.file
    elif isinstance(source, str) and (is_list_file(source) or own_pictures):
        file = source
    else:
        return []
    return [summary_line(kind, file, [item.full_label for item in items])]


def summary_line(noun: str, file: str, names: Sequence[str]) -> str:
    """Such as "24 words from list.txt: cat, dog … yak"."""
    shown = [quoted(" ".join(name.split()))[1:-1] for name in (*names[:2], *names[2:][-1:])]
    # A name with a comma of its own must not look like two.
    shown = [f'"{name}"' if "," in name else name for name in shown]
    listed = ", ".join(shown) if len(shown) == len(names) else f"{shown[0]}, {shown[1]} … {shown[2]}"
    return f"{counted(len(names), noun)} from {Path(file).name or file}: {listed}"


class WordFace(Face):
    """A word or a phrase, wrapped to its cell."""

    plain = True
    fixes = ("shorten it",)

    def proportions(self) -> tuple[float, float]:
        return 0.72, max(2.2, 0.7 * self.game.shape.rows / self.game.shape.columns)

    def token_size(self, *, large: bool) -> tuple[float, float]:
        if large:
            return 90, 60
        return (90, 36) if any(item.clue for item in self.game.items) else (60, 30)

    def fit(self, box: Box) -> Fit:
        inner = padded(box)
        roomy = inner.inset(0.04 * inner.width, 0)
        sizes = [_label_size(self, item, roomy, _TALLEST * box.height) for item in self.game.items]
        # A word that would be small takes the whole width.
        sizes = [
            size if size >= 2 * self.smallest() else _label_size(self, item, inner, 2 * self.smallest())
            for item, size in zip(self.game.items, sizes, strict=True)
        ]
        return Fit(sizes, lambda item, size: [_set_label(self, item, inner, size).within(inner)])


def _label_size(face: Face, item: Item, box: Box, wanted: float) -> float:
    """The largest size, up to `wanted`, at which the label fits with its detail."""
    size = text_size(face, item.label, box, wanted)
    while item.detail and size >= face.smallest() and not _fits_with_detail(face, item, box, size):
        smaller = round_down(size * _SHRINK)
        size = face.smallest() if smaller < face.smallest() < size else smaller
    return size


def _set_label(face: Face, item: Item, box: Box, size: float) -> Drawing:
    """The label, over its detail."""
    context = face.context
    label = set_lines(
        context.paragraphs.lines_at(item.label, face.font, size, box.width), size, face.palette.text
    )
    if not item.detail:
        return label
    small = _detail_size(face, item.detail, box, size)
    lines = context.paragraphs.lines_at(item.detail, context.regular, small, box.width)
    return column((label, set_lines(lines, small, face.palette.text)))


def _detail_size(face: Face, detail: str, box: Box, size: float) -> float:
    context = face.context
    widest = context.paragraphs.largest(detail, context.regular, box.width, box.height)
    return min(context.size(round_down(size * _DETAIL)), widest)


def _fits_with_detail(face: Face, item: Item, box: Box, size: float) -> bool:
    context, detail = face.context, item.detail or ""
    if (small := _detail_size(face, detail, box, size)) < context.smallest:
        return False
    label = context.paragraphs.lines_at(item.label, face.font, size, box.width)
    under = context.paragraphs.lines_at(detail, context.regular, small, box.width)
    return depth_of(label) * size + depth_of(under) * small <= box.height


class PictureFace(Face):
    """A picture over its caption. An entry with no picture is shown as a word."""

    pictured = True
    fixes = ("shorten it", "set `captions: false`")

    def __init__(self, context: DrawingContext, game: Game) -> None:
        super().__init__(context, game)
        self._numbered = any(item.number for item in game.items)
        self.ordered = self._numbered

    def proportions(self) -> tuple[float, float]:
        return (0.64 if self._numbered else 0.76), 1.2

    def smallest(self) -> float:
        """A caption only backs up its picture, so it may be smaller than a word that stands alone."""
        return self.context.smallest if self._all_pictured else super().smallest()

    def picture(self, item: Item, width: float, height: float) -> Drawing | None:
        return self.context.picture(item.image, width, height) if item.image else None

    def fit(self, box: Box) -> Fit:
        if not self._numbered:
            return self._fit_picture(box)
        inner, size = padded(box), self.context.size(round_down(_NUMBER * min(box.width, box.height)))
        rest = self._fit_picture(box.less(top=size))

        def draw(item: Item, text_size: float) -> list[Element]:
            if not item.number:
                return rest.draw(item, text_size)
            number = self.context.text(str(item.number), size, inner.width, font=self.context.numerals)
            return [*rest.draw(item, text_size), number.within(inner, 0, 0)]

        return Fit(rest.sizes, draw)

    def _fit_picture(self, box: Box) -> Fit:
        inner = padded(box)
        sizes, band = self._captions(box)
        above, below = inner.less(bottom=band + 0.02 * inner.height), inner.less(top=inner.height - band)

        def draw(item: Item, size: float) -> list[Element]:
            captioned = self._is_captioned(item)
            if not item.image:
                return [_set_label(self, item, inner, size).within(inner)]
            caption = [_set_label(self, item, below, size).within(below)] if captioned else []
            if self.game.fit == "fill" and item.has_photo:
                edge = box.inset((inner.x - box.x) * 0.45)
                room = edge._replace(height=above.bottom - edge.y) if captioned else edge
                return [self._cropped(item.image, room), *caption]
            room = above if captioned else inner
            return [self.context.picture(item.image, room.width, room.height).within(room), *caption]

        return Fit(sizes, draw)

    def _cropped(self, photo: str, room: Box) -> Group:
        proportions = self.context.proportions(photo)
        width = max(room.width, room.height * proportions)
        height = width / proportions
        x, y = room.x - (width - room.width) / 2, room.y - (height - room.height) * _CROPPED_ABOVE
        clip = Clip(rounded(room, 0.06 * min(room.width, room.height)))
        return Group([Picture(photo, Box(x, y, width, height))], clip=clip)

    def _captions(self, box: Box) -> tuple[list[float], float]:
        """Their sizes, and their band: it takes more of the cell only when they would be small."""
        inner, smallest = padded(box), self.smallest()
        wanted = max(smallest, min(0.13 * box.height, 0.15 * box.width))
        detailed = any(item.detail for item in self.game.items)
        for share in _CAPTION_BANDS[detailed:]:
            band = min(max(share * inner.height, smallest * (ABOVE + BELOW) * 1.1), 0.55 * inner.height)
            sizes = [
                _label_size(self, item, inner._replace(height=band) if item.image else inner, wanted)
                if self._is_captioned(item) or not item.image
                else round_down(wanted)
                for item in self.game.items
            ]
            if min(sizes) >= smallest and usual_size(sizes) >= 0.62 * wanted:
                break
        return sizes, band

    def _is_captioned(self, item: Item) -> bool:
        return (self.game.captions and item.captioned) or self.needs_words(item)

    @cached_property
    def _all_pictured(self) -> bool:
        return all(item.image for item in self.game.items)
