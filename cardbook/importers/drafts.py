"""Turns entries into draft items, which are checked and tidied but whose picture files are not yet read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cardbook.errors import (
    CardbookError,
    Place,
    Problem,
    error_at,
    field_of,
    quoted,
    removing,
    replacing,
    set_keys,
    unknown_name,
)
from cardbook.graphics.art import emoji, picture_search, picture_sets
from cardbook.graphics.art.picture_search import is_word
from cardbook.graphics.art.picture_words import (
    caption_for,
    is_listed,
    picture_for,
    pictures_by_word,
    word_key,
)
from cardbook.importers.entries import UNPRINTABLE, Entry, sameness, tidy, tidy_lines
from cardbook.importers.paths import existing_path, find_path, near_name, no_such_path
from cardbook.importers.photos.captions import caption_of, folder_captions
from cardbook.importers.photos.folder import holds_pictures, picture_files, picture_path
from cardbook.importers.photos.photo import PicturePath, is_zip
from cardbook.model.items import DRAWN_PREFIX, EMOJI_PREFIX, Item
from cardbook.model.look import USUAL_THEME_SET

# A list with this many words is a list of words, and not a set with a few extras.
_LIST_OF_WORDS = 3
_MOST_OFFERS = 3
_TYPO_LIKENESS = 0.75
_LONGEST_WORD = 60


@dataclass(frozen=True)
class Draft:
    item: Item
    path: PicturePath | None = None
    folder: Path | None = None
    """Set when the picture came with a whole folder or zip, whose order means nothing."""

    @property
    def name(self) -> str:
        return self.path.name if self.path else str(self.item.image).partition(":")[2]

    @property
    def names(self) -> set[str]:
        """Every name that `leave_out` may use for it, as `sameness` gives them."""
        names = [self.item.label, self.item.full_label, self.name]
        if self.path:
            names.append(f"{self.path.parent.name}/{self.name}")
        return set(map(sameness, filter(None, names)))


class Drafter:
    def __init__(
        self, language: str, base: Path, warnings: list[Problem], theme_set: str = USUAL_THEME_SET
    ) -> None:
        self._language = language
        self._theme_set = theme_set
        self._base = base
        self._warnings = warnings
        self._all_drawn = False
        self._alone = True
        self._among_words = False
        self._words_by_picture: dict[str, str] = {}

    def among(self, entries: Sequence[Entry]) -> "Drafter":
        """The rest of a list settles a name with two meanings.

        Among nothing but colours and shapes, "orange" is no fruit. Among words, "baby" is no set.
        """
        texts = [(entry.label or "").strip() for entry in entries]
        names = picture_sets.drawn_by_caption(self._language)
        self._all_drawn = all(text.lower() in names for text in texts)
        self._alone = len(texts) == 1
        others = [text for text in texts if not picture_sets.find_set(text)]
        # The table of words is not read for a list that has no set in it, or little else.
        self._among_words = _LIST_OF_WORDS <= len(others) < len(texts) and (
            sum(bool(picture_for(text, self._language)) for text in others) >= _LIST_OF_WORDS
        )
        return self

    def word(self, entry: Entry) -> list[Draft]:
        item = _checked(entry)
        if entry.image:
            return [self._with_picture(item, entry.image)]
        if not sameness(item.label):
            raise error_at(
                "This entry has no word.", "Give it one, or delete it.", entry.place, code="empty-value"
            )
        return [Draft(item)]

    def pictures(self, entry: Entry) -> list[Draft]:
        """Text alone may be a file, a folder, a built-in set, a word, or emoji with or without a caption."""
        item = _checked(entry)
        if entry.image:
            return [self._with_picture(item, entry.image)]
        typed, unnamed = (entry.label or "").strip(), replace(item, label="")
        if not typed:
            fix = "Give it an emoji or a file, or delete it."
            raise error_at("This entry has no picture.", fix, entry.place, code="empty-value")
        path, set_name = find_path(typed, self._base), picture_sets.find_set(typed)
        if self._alone and not set_name:
            # One picture makes no game, so `pictures: dinosaur` means the set.
            set_name = picture_sets.find_set(f"{typed}s")
        if typed.casefold() == "theme":
            # A folder that holds a theme may hold its pictures too, and they are not the game's.
            path, set_name = None if path and (path / "theme.yaml").is_file() else path, self._theme_set
        # The user's own pictures come before a built-in set of the same name.
        is_own = path and set_name and (path.is_file() or holds_pictures(path))
        if set_name and not is_own and self._means_set(typed, set_name, entry.place):
            return _as_group(unnamed, list(map(Draft, picture_sets.picture_set(set_name, self._language))))
        if set_name and not is_own:
            path = None
        if path and (path.is_dir() or is_zip(path.name)):
            return _as_group(unnamed, self._folder(path, entry.place))
        if path or re.search(r"(?i)\.zip[/\\]", typed):
            return [self._with_picture(unnamed, typed)]
        runs = emoji.split(item.label)
        pictures = [text for text, is_emoji in runs if is_emoji]
        caption = tidy(" ".join(text for text, is_emoji in runs if not is_emoji))
        if pictures and not caption.strip(", "):
            return [self._with_picture(unnamed, picture) for picture in pictures]
        if len(pictures) == 1 and not _looks_like_a_path(typed):
            return [self._with_picture(replace(item, label=caption), pictures[0])]
        picture = picture_for(item.label, self._language)
        drawn = picture_sets.drawn_by_caption(self._language).get(typed.lower())
        if drawn and (self._all_drawn or picture in (None, drawn)):
            return [Draft(replace(item, image=drawn))]
        if picture:
            self._check_first_word_for(picture, item)
            return [self._built_in(item, picture)]
        raise self._unknown(typed, entry.place)

    def art(self, typed: str, place: Place | None) -> str | PicturePath:
        """A built-in picture's source, or a file."""
        typed = typed.strip()
        if picture := emoji.find(typed) or emoji.find(f"{typed}\ufe0f"):
            return EMOJI_PREFIX + picture
        if typed.startswith(DRAWN_PREFIX) and picture_sets.drawn_caption(typed, self._language):
            return typed
        if not _looks_like_a_path(typed) and not find_path(typed, self._base):
            if picture := picture_for(tidy(typed), self._language):
                return picture
            cause = f"{quoted(typed)} is neither a picture file nor one emoji that cardbook has."
            fix = "Give one of those, or a word that `cardbook list pictures --search WORD` shows."
            raise no_such_path(cause, fix, typed, self._base, place, code="unknown-picture")
        return picture_path(typed, self._base, place)

    def _with_picture(self, item: Item, typed: str) -> Draft:
        art = self.art(typed, item.place)
        if isinstance(art, str):
            return self._built_in(item, art)
        return Draft(replace(item, label=item.label or _printable(caption_of(art.name))), art)

    def _built_in(self, item: Item, source: str) -> Draft:
        label = item.label or caption_for(source, self._language)
        tags = tuple(dict.fromkeys(item.tags + picture_sets.tags_of(source.partition(":")[2])))
        return Draft(replace(item, label=label, image=source, tags=tags))

    def _means_set(self, typed: str, set_name: str, place: Place | None) -> bool:
        if not self._among_words:
            return True
        if is_listed(typed, self._language):
            return False
        if word_key(typed) not in (word_key(set_name), "theme"):
            cause = f"{quoted(typed)} adds the whole set {quoted(set_name)}, not one picture."
            fix = "If you mean the set, write its own name. If not, take it out."
            fixes = (*replacing(place, set_name), *removing(place))
            self._warnings.append(Problem(cause, fix, place, code="set-among-words", fixes=fixes))
        return True

    def _check_first_word_for(self, picture: str, item: Item) -> None:
        """A child could not tell which of two words a shared picture stands for."""
        first = self._words_by_picture.setdefault(picture, item.label)
        if word_key(first) != word_key(item.label):
            cause = f"{quoted(first)} and {quoted(item.label)} would have the same picture."
            fix = "Take one out, or give it another picture with `image`."
            raise error_at(cause, fix, item.place, code="same-picture", fixes=removing(item.place))

    def _folder(self, folder: Path, place: Place | None) -> list[Draft]:
        paths = picture_files(folder, place, self._warnings)
        captions = folder_captions([path.name for path in paths])
        if len(paths) > 2 and all(caption and caption.isdecimal() for caption in captions):
            cause = (
                f"The pictures in {quoted(folder.name)} are named by numbers, which become their captions."
            )
            fix = "Write `captions: false` to leave them off, or rename the files."
            field = field_of(place)
            game = field[:2] if field[:1] == ("games",) else ()
            fixes = (set_keys("Do without captions", game, captions=False),) if field else ()
            self._warnings.append(Problem(cause, fix, place, code="numbers-as-captions", fixes=fixes))
        return [
            Draft(Item(0, _printable(caption), place=place), path, folder)
            for path, caption in zip(paths, captions, strict=True)
        ]

    def _unknown(self, typed: str, place: Place | None) -> CardbookError:
        if _looks_like_a_path(typed):
            existing_path(typed, self._base, place, "picture or folder")
        near = near_name(typed, self._base)
        # In a list, a real word is no slip for a file that is only spelt like it.
        if near and (
            self._alone or Path(near).stem.lower() == typed.lower() or not is_word(typed, self._language)
        ):
            cause = (
                f"{quoted(typed)} is not a built-in set, a folder, a picture file or a word with a picture."
            )
            return no_such_path(cause, "", typed, self._base, place, code="unknown-picture")
        return _no_picture(typed, self._language, place, alone=self._alone)


def _checked(entry: Entry) -> Item:
    tags = tuple(dict.fromkeys(filter(None, map(tidy, entry.tags))))
    # Each field goes to the item's of the same name. The picture is looked up later.
    given = {key: value for key, value in vars(entry).items() if key != "image" and value is not None}
    texts = {key: tidy(value) for key, value in given.items() if isinstance(value, str)}
    fields: dict[str, Any] = given | {key: text or None for key, text in texts.items()}
    fields |= {"label": tidy_lines(entry.label), "tags": tags}
    item = Item(0, **fields)
    for text in (*texts.values(), *tags):
        if found := re.search(UNPRINTABLE, text):
            cause = f"{quoted(text)} has a character that cannot be printed (U+{ord(found[0]):04X})."
            raise error_at(cause, "Type it again.", entry.place, code="control-character")
    return item


def _as_group(shared: Item, drafts: Sequence[Draft]) -> list[Draft]:
    """The tags and points given to a set or a folder go to each of its pictures."""
    if part := next((part for part in ("clue", "detail", "number") if getattr(shared, part)), None):
        cause = f"One {part} cannot serve a whole set or folder."
        raise error_at(cause, "List the pictures one by one.", shared.place, code="conflicting-keys")
    return [
        replace(
            draft,
            item=replace(
                draft.item,
                tags=tuple(dict.fromkeys(shared.tags + draft.item.tags)),
                points=shared.points,
                place=shared.place,
            ),
        )
        for draft in drafts
    ]


def _printable(caption: str | None) -> str:
    return tidy(re.sub(UNPRINTABLE, " ", caption or ""))


def _looks_like_a_path(typed: str) -> bool:
    return "/" in typed or "\\" in typed or Path(typed).suffix[1:].isalnum()


def _no_picture(typed: str, language: str, place: Place | None, *, alone: bool) -> CardbookError:
    """A real word is offered the nearest in meaning, and only a typo the nearest in spelling.

    Text that stands `alone` is more likely meant as a set or a folder than as a word.
    """
    sets = picture_sets.set_names()
    cause = f"There is no built-in picture for {quoted(typed)}."
    if alone:
        cause = f"{quoted(typed)} is not a built-in set, a folder, a picture file or a word with a picture."
        if get_close_matches(word_key(typed), sets, n=1, cutoff=_TYPO_LIKENESS):
            return unknown_name(cause, typed, sets, place, code="unknown-picture")
    offers = picture_search.nearest_in_meaning(typed, language)[:_MOST_OFFERS]
    if not offers and (meant := _corrected(typed, language)):
        fix = f"Did you mean {quoted(meant)}{_sign(pictures_by_word(language).get(meant, ''))}?"
        return error_at(cause, fix, place, code="unknown-picture", fixes=replacing(place, meant))
    if alone:
        return unknown_name(cause, typed, sets, place, code="unknown-picture")
    own = "give it a picture file of your own with `image`"
    fix = f"Take it out, or {own}. To look for another word: cardbook list pictures --search WORD"
    if offers:
        names = (quoted(one.word) + _sign(one.source) if one.word else one.image for one in offers)
        fix = f"The nearest in meaning: {', '.join(names)}. Write that instead, or {own}."
    # A drawing that no word names cannot be written as an entry's text.
    entries = [one.word or one.image for one in offers if one.word or _sign(one.source)]
    fixes = [*(each for entry in entries for each in replacing(place, entry)), *removing(place)]
    return error_at(cause, fix, place, code="unknown-picture", fixes=fixes)


def _corrected(typed: str, language: str) -> str | None:
    if len(typed) > _LONGEST_WORD or picture_search.is_word(typed, language):
        return None
    pictures = pictures_by_word(language)
    close = get_close_matches(word_key(typed), [*picture_sets.set_names(), *pictures], cutoff=0.8)
    # Of two near words for one picture, its caption is the likelier: "pigg" is "pig", not "piggy".
    usual = caption_for(pictures[close[0]], language) if close and close[0] in pictures else None
    return usual if usual in close else next(iter(close), None)


def _sign(source: str) -> str:
    return f" ({source.removeprefix(EMOJI_PREFIX)})" if source.startswith(EMOJI_PREFIX) else ""
