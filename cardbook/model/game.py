"""A game as a config describes it (`GameSpec`), and once its cards are dealt (`Game`)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from cardbook.errors import Place
from cardbook.model.field_marks import Asset, Unstored
from cardbook.model.items import Item
from cardbook.model.prizes import Prize
from cardbook.model.rules import Rule
from cardbook.model.serials import serial
from cardbook.model.shape import Shape

# A cell is an index into the game's items, or one of these. Being negative, they index a
# look-up table that ends with an entry for FREE and then one for BLANK.
BLANK = -1
FREE = -2
# Long enough for most songs to be known, if not to reach the chorus.
_USUAL_SONG_SECONDS = 45

Cells = NDArray[np.int16]
Prompting = Literal["both", "word", "picture"]
PhotoFit = Literal["whole", "fill"]
Play = Literal["called", "spot", "mingle", "fill-in"]
Dealing = Literal["repeat", "once"]
Winners = Literal["chance", "one", "turns", "staggered", "together"]


@dataclass(frozen=True)
class Plan:
    winners: Winners = "chance"
    length: tuple[int, int] | None = None
    """The game's last prize is first won on a call in this range, inclusive."""

    @property
    def active(self) -> bool:
        return self.winners != "chance" or self.length is not None


@dataclass(frozen=True)
class NumberPicture:
    """What stands for a number on the cards of a child who cannot read it."""

    id: int
    image: Asset
    name: str
    """As the caller says it after the number: "the cow". Empty for a picture with no name."""


@dataclass(frozen=True, kw_only=True)
class Level:
    """Another kind of card in a game, under the same calls. What it leaves out is the game's."""

    number: int
    """Its place among the levels as they were written, from 1. Unused levels are not kept."""
    players: tuple[int, ...]
    """Their numbers, from 1."""
    ids: tuple[int, ...]
    """The items that its cards may hold, ascending."""
    shape: Shape
    prizes: tuple[Prize, ...]
    """One for each of the game's."""
    cards_per_player: int
    show: str
    captions: bool
    rules: tuple[Rule, ...] = ()
    pictures: tuple[NumberPicture, ...] = ()
    places: Unstored[Mapping[str, Place]] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class FreeCell:
    text: str | None = None
    picture: Asset | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec:
    """One game of a config, with its style, files and defaults all resolved."""

    style: str
    """A label for people. No code tests it."""
    kind: str
    """The key that gave it its items. `kinds.kind_of` says how such a game behaves."""
    items: tuple[Item, ...]
    """In ascending order of id."""
    shape: Shape
    prizes: tuple[Prize, ...]
    cards_per_player: int = 1
    name: str | None = None
    colour: str | None = None
    """A name from `colours.NAMED_COLOURS`, or `#rrggbb`."""
    per_page: int | None = None
    """The game's own choice. Left out: the print settings', else `style_per_page`."""
    style_per_page: int | None = None
    captions: bool = True
    """On the cards. Tokens and screens follow `prompt`."""
    show: str = "numerals"
    prompt: Prompting = "both"
    fit: PhotoFit = "whole"
    rules: tuple[Rule, ...] = ()
    player_rules: Mapping[int, tuple[Rule, ...]] = field(default_factory=dict)
    """By player number, counted from 1."""
    play: Play = "called"
    instructions: str | None = None
    free: FreeCell | None = None
    """What the free cell shows, in place of the theme's picture."""
    song_seconds: int | None = None
    """How much of each song is played. See `seconds_a_song`."""
    deal: Dealing = "repeat"
    plan: Plan = Plan()
    levels: tuple[Level, ...] = ()
    """A player in none of them has the game's own card."""
    clue_choices: Unstored[Mapping[int, tuple[str, ...]]] = field(default_factory=dict, repr=False)
    """By item id: the generator picks one as the item's clue."""
    places: Unstored[Mapping[str, Place]] = field(default_factory=dict, repr=False)
    """Where each game key was written, and under "" the game itself."""

    @property
    def has_caller(self) -> bool:
        return self.play == "called"

    @property
    def seconds_a_song(self) -> int | None:
        """None unless the calls are songs: the config says so, or the items came from a playlist."""
        return self.song_seconds or (_USUAL_SONG_SECONDS if any(item.track for item in self.items) else None)

    def place_of(self, *keys: str) -> Place | None:
        """Where the first of these keys was written; else where the game was."""
        return next((self.places[key] for key in (*keys, "") if key in self.places), None)

    @cached_property
    def index_of(self) -> dict[int, int]:
        """Each id's position in `items`."""
        return {item.id: index for index, item in enumerate(self.items)}

    def card_count(self, players: int) -> int:
        each = self.cards_per_player
        return players * each + sum(len(one.players) * (one.cards_per_player - each) for one in self.levels)

    @property
    def largest_grid(self) -> tuple[int, int]:
        """The most rows and the most columns that any card has."""
        shapes = [self.shape, *(level.shape for level in self.levels)]
        return max(shape.rows for shape in shapes), max(shape.columns for shape in shapes)

    def players_by_level(self, players: int) -> list[tuple[Level | None, Sequence[int]]]:
        """The numbers of the players who have each kind of card; first, under None, the game's own."""
        taken = {player for level in self.levels for player in level.players}
        others = [player for player in range(1, players + 1) if player not in taken]
        own: list[tuple[Level | None, Sequence[int]]] = [(None, others)] if others else []
        return own + [(level, sorted(level.players)) for level in self.levels]

    def at_level(self, level: Level | None) -> dict[str, Any]:
        """The fields of a game in which everyone has this level's card."""
        given = {one.name: getattr(self, one.name) for one in fields(GameSpec)} | {"levels": ()}
        if level is None:
            return given
        images: dict[int, str | None] = {picture.id: picture.image for picture in level.pictures}
        for item in self.items:
            if item.illustration:
                images[item.id] = item.illustration if level.show == "pictures" else None
        items = (self.items[self.index_of[item_id]] for item_id in level.ids)
        given["items"] = tuple(replace(item, image=images.get(item.id, item.image)) for item in items)
        given["places"] = {**self.places, **level.places}
        own = ("shape", "prizes", "cards_per_player", "show", "captions", "rules")
        return given | {name: getattr(level, name) for name in own}

    @cached_property
    def number_pictures(self) -> dict[int, NumberPicture]:
        """By id. A number has the same picture in every level that shows one."""
        return {picture.id: picture for level in self.levels for picture in level.pictures}

    def with_picture(self, item: Item, said: str) -> str:
        """What is said for an item, and then the picture that some cards show for it: "7, the cow"."""
        picture = self.number_pictures.get(item.id)
        return f"{said}, {picture.name}" if picture and picture.name else said

    def column_of(self, item: Item) -> int | None:
        """The only column that the item can stand in, where columns have ranges."""
        for column, (low, high) in enumerate(self.shape.column_ranges):
            if low <= item.id <= high:
                return column
        return None

    def call_name(self, item: Item) -> str:
        """The item as a caller names it: "B 12" under a heading, else its label."""
        column = self.column_of(item) if self.shape.headers else None
        return item.label if column is None else f"{self.shape.headers[column]} {item.label}".strip()


@dataclass(frozen=True)
class Card:
    serial: str
    player: int
    """Counted from 1."""
    rows: tuple[tuple[int | Literal["FREE"] | None, ...], ...]
    """Item ids, with None for a blank."""
    items: tuple[Item, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(GameSpec):
    number: int
    cells: Unstored[Cells] = field(repr=False)
    """Cards × rows × columns, listed by player. The store writes these itself, a card a line.

    With levels it has the `largest_grid`, and a smaller card is at its top left, among blanks:
    read such a game's grids through `parts` or `locate`.
    """
    calls: tuple[int, ...]
    """The printed call order: every id once. A game with no caller has none."""

    @property
    def cards(self) -> Sequence[Card]:
        return _Cards(self)

    def holder(self, index: int) -> int:
        """The number, from 1, of the player who has the card at `index`."""
        return int(self.holders[index]) if self.levels else index // self.cards_per_player + 1

    @cached_property
    def holders(self) -> NDArray[np.intp]:
        """`holder`, for every card."""
        players = (len(self.cells) - self.card_count(0)) // self.cards_per_player
        each = np.full(players, self.cards_per_player)
        for level in self.levels:
            each[np.array(level.players) - 1] = level.cards_per_player
        return np.repeat(np.arange(1, players + 1), each)

    def cards_of(self, first: int, last: int | None = None) -> range:
        """The indexes of the cards of a player, or of a run of players, by their numbers."""
        if self.levels or isinstance(self, Part):
            return range(*self.holders.searchsorted([first, (last or first) + 1]).tolist())
        return range((first - 1) * self.cards_per_player, (last or first) * self.cards_per_player)

    def serial(self, index: int) -> str:
        return serial(self.number, index)

    def without(self, void: frozenset[int]) -> "Game":
        """The game without these players' cards, for counts and odds. The other cards' serials change."""
        if not void:
            return self
        players = [number for number in range(1, self.holders[-1] + 1) if number not in void]
        numbers = {number: at for at, number in enumerate(players, 1)}
        levels = (
            replace(level, players=tuple(numbers[one] for one in level.players if one in numbers))
            for level in self.levels
        )
        rules = {numbers[one]: own for one, own in self.player_rules.items() if one in numbers}
        game = replace(self, levels=tuple(level for level in levels if level.players), player_rules=rules)
        rows, columns = game.largest_grid
        return replace(game, cells=self.cells[np.isin(self.holders, players), :rows, :columns])

    @property
    def indexes(self) -> NDArray[np.intp]:
        """Each card's index in the whole game."""
        return np.arange(len(self.cells))

    @property
    def parts(self) -> Sequence["Game"]:
        """A game for each kind of card that someone holds. One with no levels is its own only part."""
        return self._parts if self.levels else (self,)

    def locate(self, index: int) -> tuple["Game", int]:
        """The part that has the card at `index`, and the card's index there."""
        if not self.levels:
            return self, index
        part = self.part_of(self.holder(index))
        return part, int(part.indexes.searchsorted(index))

    def part_of(self, player: int) -> "Game":
        """The part that has the cards of the player with this number."""
        return next(part for part in self._parts if part.cards_of(player)) if self.levels else self

    @cached_property
    def _parts(self) -> list["Part"]:
        parts = []
        for level, players in self.players_by_level(int(self.holders[-1])):
            given = self.at_level(level)
            indexes = np.flatnonzero(np.isin(self.holders, players))
            own = [self.index_of[item.id] for item in given["items"]]
            # An item from outside the level stands for nothing there, which the validator reports.
            index_there = np.array([*[len(own)] * len(self.items), FREE, BLANK], np.int16)
            index_there[own] = np.arange(len(own))
            cells = index_there[self.cells[indexes, : given["shape"].rows, : given["shape"].columns]]
            given |= {"number": self.number, "calls": self.calls, "cells": cells}
            parts.append(Part(**given, whole=self, level=level, in_whole=indexes))
        return parts


@dataclass(frozen=True, kw_only=True, eq=False)
class Part(Game):
    """The cards of one level, as a game with that level's items, grid, prizes and face.

    Its cards keep their serials and holders, and `calls` is the whole game's.
    """

    whole: Game = field(repr=False)
    level: Level | None
    """None for the game's own cards."""
    in_whole: NDArray[np.intp] = field(repr=False)

    @property
    def indexes(self) -> NDArray[np.intp]:
        return self.in_whole

    @cached_property
    def holders(self) -> NDArray[np.intp]:
        return self.whole.holders[self.in_whole]

    def holder(self, index: int) -> int:
        return int(self.holders[index])

    def serial(self, index: int) -> str:
        return serial(self.number, int(self.in_whole[index]))


class _Cards(Sequence[Card]):
    """Views of a game's array, made on demand."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __len__(self) -> int:
        return len(self._game.cells)

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        game, index = self._game.locate(range(len(self))[index])
        grid: list[list[int]] = game.cells[index].tolist()
        return Card(
            serial=game.serial(index),
            player=game.holder(index),
            rows=tuple(tuple(_shown(game, cell) for cell in row) for row in grid),
            items=tuple(game.items[cell] for row in grid for cell in row if cell >= 0),
        )


def _shown(game: Game, cell: int) -> int | Literal["FREE"] | None:
    if cell == FREE:
        return "FREE"
    return None if cell == BLANK else game.items[cell].id
