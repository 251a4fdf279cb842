"""Games of letters and their sounds, shown as letters or as things that start with them."""

import re
import unicodedata
from dataclasses import replace
from functools import cached_property
from string import ascii_lowercase

from cardbook import wording
from cardbook.errors import Place, Problem, Report, error_at, quoted, removing
from cardbook.graphics.art.picture_sets import source_of
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.geometry import Box, Drawing, Element, Text
from cardbook.graphics.paragraphs import round_down
from cardbook.graphics.shapes import rule
from cardbook.graphics.stacks import row
from cardbook.graphics.text.typesetter import Line
from cardbook.keys.nodes import Setting
from cardbook.keys.readers import one_or_more
from cardbook.keys.scalars import TEXT
from cardbook.kinds.face import SCHOOL_FONT, Face, Fit, Prompt, padded, set_in, text_size, usual_size
from cardbook.kinds.kind import Kind, Pool, Reading
from cardbook.limits import MAX_ITEMS
from cardbook.model.colours import WHITE, mix
from cardbook.model.game import Game
from cardbook.model.items import Item
from cardbook.wording import language_names, table

_ALPHABET = "alphabet"
_RANGE = r"(\w)(?: ?(?:[-–—]|\.\.) ?| to )(\w)"
_LONGEST_SOUND = 4
_WIDTH, _HEIGHT = 0.95, 0.92
_WORD_BAND = 0.2


class LetterFace(Face):
    """A letter as children learn to write it, on a line."""

    ordered = True
    fixes = ("use a smaller grid",)

    def __init__(self, context: DrawingContext, game: Game) -> None:
        super().__init__(context, game)
        self.font = SCHOOL_FONT

    def proportions(self) -> tuple[float, float]:
        return 0.8, 1.5 if self.game.show == "both" else 1.25

    def name(self, item: Item) -> str:
        language, small = self.context.look.language, item.label
        if self.game.show == "both":
            return wording.capitals(language, small, first_only=True) + " " * (len(small) > 1) + small
        return wording.capitals(language, small) if self.game.show == "upper" else small

    def fit(self, box: Box) -> Fit:
        inner = padded(box)
        return Fit(self._sizes(inner), lambda item, size: self._on_its_line(item, inner, size))

    def picture(self, item: Item, width: float, height: float) -> Drawing | None:
        return self.letter(item, width, height)

    def caption(self, item: Item) -> str | None:
        return item.nickname

    def spoken(self, item: Item) -> str | None:
        """The small letter, unless the prompt is a picture: then it is the picture's name."""
        return item.nickname if self.game.prompt == "picture" else item.label

    def prompt(self, item: Item, width: float, height: float) -> Prompt:
        return Prompt(self.letter(item, width, height), after=item.nickname)

    def letter(self, item: Item, width: float, height: float) -> Drawing:
        box = Box(0, 0, width, height)
        sizes = self._sizes(box)
        size = min(usual_size(sizes), sizes[self.game.index_of[item.id]])
        return Drawing(width, height, self._on_its_line(item, box, size))

    def _sizes(self, box: Box) -> list[float]:
        tallest = _HEIGHT * box.height / sum(self._reach)
        # Alone, an m is no smaller than an i: size is part of what tells o from O. In a pair, Ww may shrink.
        widths = (
            self._lines[item.id].width if self.game.show == "both" else self._widest[len(item.label)]
            for item in self.game.items
        )
        return [round_down(min(tallest, _WIDTH * box.width / width)) for width in widths]

    def _on_its_line(self, item: Item, box: Box, size: float) -> list[Element]:
        """The line is at one height in every cell, so that b and p differ by more than a turn."""
        line, (above, below) = self._lines[item.id], self._reach
        y = box.centre[1] + (above - below) / 2 * usual_size(self._sizes(box))
        colour = mix(self.palette.line, WHITE, 0.45)
        weight = max(0.5, box.height * 0.012)
        return [
            rule((box.x, y + weight / 2), (box.right, y + weight / 2), colour, weight),
            Text(line, box.centre[0] - line.width * size / 2, y, size, self.palette.text),
        ]

    @cached_property
    def _lines(self) -> dict[int, Line]:
        return {item.id: self.context.typesetter.line(self.name(item), self.font) for item in self.game.items}

    @cached_property
    def _widest(self) -> dict[int, float]:
        """In ems, by the number of letters."""
        by_width = sorted(self.game.items, key=lambda item: self._lines[item.id].width)
        return {len(item.label): self._lines[item.id].width for item in by_width}

    @cached_property
    def _reach(self) -> tuple[float, float]:
        """Above and below the line, in ems: room for a stem and a tail, and for any accent."""
        lines = [self.context.typesetter.line("bp", self.font), *self._lines.values()]
        return max(line.above for line in lines), max(line.below for line in lines)


class SoundFace(LetterFace):
    """A thing that starts with the letter's sound. The item's nickname is the thing's name."""

    pictured = True
    fixes = ("set `captions: false`",)

    def proportions(self) -> tuple[float, float]:
        return 0.76, 1.2

    def fit(self, box: Box) -> Fit:
        inner = padded(box)
        band = max(_WORD_BAND * inner.height, 1.2 * self.smallest()) * self.game.captions
        above, below = inner.less(bottom=band), inner.less(top=inner.height - band)

        def draw(item: Item, size: float) -> list[Element]:
            picture = self.picture(item, above.width, above.height) or Drawing(0, 0)
            word = [set_in(self, item.nickname or "", below, size, self.palette.text)] if band else []
            return [picture.within(above), *word]

        words = [item.nickname or "" for item in self.game.items]
        return Fit([text_size(self, word, below, band) if band else self.smallest() for word in words], draw)

    def picture(self, item: Item, width: float, height: float) -> Drawing | None:
        return self.context.picture(item.image, width, height) if item.image else None

    def prompt(self, item: Item, width: float, height: float) -> Prompt:
        if self.game.prompt == "both":
            both = row((self.letter(item, width / 2, height * 0.8), self.picture(item, width * 0.46, height)))
            return Prompt(both, after=item.nickname)
        return Prompt((self.letter if self.game.prompt == "word" else self.picture)(item, width, height))


class Letters(Kind):
    name = "letters"
    reader = one_or_more(TEXT.then(lambda text, node: (text, node.place)), "letters", most=MAX_ITEMS).about(
        "`alphabet`, a range such as a-m, or a list of letters and sounds."
    )
    style = "letters"
    noun = "letter"
    faces = {"lower": LetterFace, "upper": LetterFace, "both": LetterFace, "pictures": SoundFace}
    labels = {"lower": "abc", "upper": "ABC"}
    unused_keys = ("leave_out", "fit")
    defaults = {"captions": False}  # A picture's name would give away its first letter.

    def items(self, source: Setting, reading: Reading) -> Pool:
        return Pool(_letter_items(source, reading.language))

    def as_shown(
        self, items: tuple[Item, ...], source: Setting, show: str, asked_at: Place, reading: Reading
    ) -> tuple[Item, ...]:
        if show != "pictures":
            return items
        return _with_sound_pictures(items, source, reading.language, asked_at, reading.report)

    def level_shows(self, games_show: str) -> tuple[str, ...]:
        """The items have pictures only if the game shows them."""
        return tuple(show for show in self.shows if show != "pictures" or games_show == "pictures")

    def lasting_image(self, item: Item) -> str | None:
        """Release 1.1 printed a question mark for q. Those cards hold the same letters, so they are kept."""
        return "emoji:❓" if item.image == "drawn:queen" else item.image


KIND = Letters()


def _letter_items(source: Setting, language: str) -> tuple[Item, ...]:
    """In the order written. Labels are small letters, however they are shown."""
    places: dict[str, Place] = {}
    for typed, place in source.value:
        for letter in _letters(typed.lower(), language, place):
            if letter in places:
                fix = "Keep one of the two. For capitals, set `show: upper` or `show: both`."
                raise error_at(f"{quoted(letter)} is listed twice.", fix, place, code="duplicate")
            places[letter] = place
    return tuple(
        Item(number, letter, place=place) for number, (letter, place) in enumerate(places.items(), 1)
    )


def _with_sound_pictures(
    items: tuple[Item, ...], source: Setting, language: str, asked_at: Place, report: Report
) -> tuple[Item, ...]:
    """Each letter with a thing that starts with its sound. The thing's name is the item's nickname."""
    letters = table(language, "letters")
    if "sounds" not in letters:
        cause = f"Pictures of first sounds are in English only, not in {language_names()[language]}."
        fix = 'Leave `show` out, or choose your own: `pictures: [{image: 🐄, clue: "v"}, ...]`.'
        raise error_at(
            cause,
            fix,
            asked_at,
            code="english-only",
            fixes=removing(asked_at if asked_at.field[-1:] == ("show",) else None, "Show the letters"),
        )
    sounds, same = letters["sounds"], letters["same_sound"]
    listed = {typed.lower() for typed, _ in source.value}
    kept: dict[str, Item] = {}
    for item in items:
        letter = item.label
        twin = kept.get(same.get(letter, letter))
        if letter in sounds and not twin:
            picture, word = sounds[letter].split(" ", 1)
            kept[same.get(letter, letter)] = replace(
                item, id=len(kept) + 1, image=source_of(picture), nickname=item.nickname or word
            )
            continue
        cause = f"There is no picture of a thing that starts with the sound {quoted(letter)}."
        if twin:
            cause = f"{quoted(twin.label)} and {quoted(letter)} sound alike, so one call fits two pictures."
        if letter in listed:
            raise error_at(cause, f"Take {quoted(letter)} out.", item.place, code="no-sound-picture")
        if _ALPHABET not in listed:
            cause += f" The game leaves out {quoted(letter)}."
            report.warn(
                Problem(cause, "List the sounds to choose them.", item.place, code="no-sound-picture")
            )
    return tuple(kept.values())


def _letters(typed: str, language: str, place: Place) -> list[str]:
    alphabet: list[str] = table(language, "letters")["alphabet"].split()
    if typed == _ALPHABET:
        return alphabet
    if ends := re.fullmatch(_RANGE, typed):
        # Italian has no j, but a range may still end there.
        for order in (alphabet, list(ascii_lowercase)):
            if ends[1] in order and ends[2] in order[order.index(ends[1]) :]:
                return order[order.index(ends[1]) : order.index(ends[2]) + 1]
        cause = f"{quoted(typed)} is not a run of the alphabet, which is: {' '.join(alphabet)}."
        raise error_at(cause, "Give a range such as a-m, or list the letters.", place, code="bad-value")
    # A split digraph is written a_e.
    spelt = typed[0].isalpha() and all(one in "_'’-" or unicodedata.category(one)[0] in "LM" for one in typed)
    if not spelt or len(typed) > _LONGEST_SOUND:
        fix = "Put commas between letters: [s, a, t, sh]. For whole words, use `words`."
        raise error_at(f"{quoted(typed)} is not a letter or a sound.", fix, place, code="bad-value")
    return [typed]
