"""Checks a whole pack: each game's definition, its levels, its cards and its plan."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, pairwise

import numpy as np

from cardbook.errors import InvalidCardsError, Problem, counted
from cardbook.model.game import BLANK, FREE, Cells, Game, GameSpec, Level
from cardbook.model.pack import Pack
from cardbook.model.players import Players
from cardbook.model.validator.cards import (
    Namer,
    capped,
    deal_problems,
    flagged,
    grid_problems,
    listing,
    repeat_problems,
    rule_problems,
    shown,
    unfilled_problems,
    value_problems,
    violation,
)
from cardbook.model.validator.distinct import distinct_problems, twin_problems
from cardbook.model.validator.plans import plan_problems, turn_problems
from cardbook.model.validator.puzzles import puzzle_problems


def validate(pack: Pack) -> None:
    """Raise InvalidCardsError, naming each card and the rule it breaks, unless the pack is sound."""
    if problems := capped(pack_problems(pack)):
        raise InvalidCardsError(*problems)


def card_problems(spec: GameSpec, cells: Cells, name: Namer) -> list[Problem]:
    """What breaks the shape, column and strip rules, in cards from any source.

    `name` gives a card's name from its index, as it would stand within a sentence: "ticket 3".
    """
    return capped(value_problems(spec, cells, name)) or capped(_layout_problems(spec, cells, name))


def pack_problems(pack: Pack) -> Iterator[Problem]:
    """Every problem of a pack, found lazily."""
    if not all(1 <= number <= len(pack.players) for number in pack.players.void):
        yield violation("A void player is not one of the pack's players.", code="bad-game")
        return
    if pack.players.void and not pack.players.playing:
        yield violation("Every player is void.", code="bad-game")
        return
    sound = True
    for position, game in enumerate(pack.games, 1):
        for problem in _game_problems(game, position, pack.players):
            sound = False
            yield problem
    if not (pack.games or pack.puzzles or pack.puzzle_specs):
        yield violation("The pack has no games.", code="bad-game")
    elif sound:
        yield from turn_problems(pack.games, pack.players)
    yield from puzzle_problems(pack)


def _layout_problems(spec: GameSpec, cells: Cells, name: Namer) -> Iterator[Problem]:
    return chain(grid_problems(spec, cells, name), repeat_problems(spec, cells, name))


def _namer(game: Game) -> Namer:
    return lambda card: f"card {game.serial(int(card))}"


def _game_problems(game: Game, position: int, everyone: Players) -> Iterator[Problem]:
    name, cells, players = _namer(game), game.cells, len(everyone)

    def in_each_part(check: Callable[[Game, Namer], Iterator[Problem]]) -> Iterator[Problem]:
        for part in game.parts:
            yield from check(part, _namer(part))

    def dealt_problems(part: Game, name: Namer) -> Iterator[Problem]:
        return chain(_layout_problems(part, part.cells, name), rule_problems(part, name))

    # Each stage runs only if those before it, which it relies on, found nothing.
    stages = [_definition_problems(game, position, players), value_problems(game, cells, name)]
    whole = chain(_count_problems(game, players), _call_problems(game))
    if game.levels:
        # Cards cannot be divided among levels until both are known to be sound.
        stages += [_level_problems(game, players), whole, _part_problems(game), _stray_problems(game, name)]
    if game.play == "fill-in":
        stages.append(chain(whole, unfilled_problems(game, cells, name)))
    else:
        stages.append(chain(whole, in_each_part(dealt_problems), deal_problems(game, cells, name)))
        stages.append(
            chain(
                in_each_part(distinct_problems),
                twin_problems(game, name),
                plan_problems(game, everyone, name),
            )
        )
    for stage in stages:
        if first := next(stage, None):
            yield first
            yield from stage
            return


def _definition_problems(game: Game, position: int, players: int) -> Iterator[Problem]:
    """Whether a game's own description is consistent. Cards can be checked only against one that is."""
    for error in (
        *_item_errors(game),
        *_shape_errors(game),
        *_prize_errors(game),
        *_deal_errors(game, players),
    ):
        yield violation(f"Game {position} {error}.", code="bad-game")
    if game.number != position:
        yield violation(f"Game {position} is numbered {game.number}.", code="bad-game")


def _part_problems(game: Game) -> Iterator[Problem]:
    """For a game whose levels are sound: each must also hold together as a game."""
    for part in game.parts:
        for error in (*_item_errors(part), *_shape_errors(part), *_prize_errors(part)):
            yield violation(f"A level of game {game.number} {error}.", code="bad-game")


def _count_problems(game: Game, players: int) -> Iterator[Problem]:
    due = game.card_count(players)
    each = "each level's share" if game.levels else f"{game.cards_per_player:,} each"
    if len(game.cells) != due:
        yield violation(
            f"Game {game.number} has {counted(len(game.cells), 'card')}, but should have {due:,}: "
            f"{each} for {counted(players, 'player')}.",
            code="card-count",
        )


def _call_problems(game: Game) -> Iterator[Problem]:
    if not game.has_caller:
        if game.calls or game.plan.active:
            cause = f"Game {game.number} has no caller, but has a call order or a plan."
            yield violation(cause, code="bad-call-order")
        return
    times = Counter(game.calls)
    errors = {
        "leaves out {}": [item.id for item in game.items if item.id not in times],
        "repeats {}": [call for call, count in times.items() if count > 1],
        "holds {}, which the game does not have": [call for call in times if call not in game.index_of],
    }
    for error, ids in errors.items():
        if ids:
            yield violation(
                f"The call order of game {game.number} {error.format(listing(list(map(str, ids))))}.",
                code="bad-call-order",
            )


def _item_errors(game: Game) -> Iterator[str]:
    if any(one.id >= other.id for one, other in pairwise(game.items)):
        yield "does not list its items once each, in order of id"
    if len(game.items) < game.shape.items_per_card and game.play != "fill-in":
        yield f"has {counted(len(game.items), 'item')}, but a card holds {game.shape.items_per_card}"


def _shape_errors(game: Game) -> Iterator[str]:
    shape = game.shape
    if shape.rows < 1 or not 1 <= shape.filled_per_row <= shape.columns or shape.items_per_card < 1:
        yield "has a grid that cannot be filled"
    if shape.free and shape.cell_count % 2 == 0:
        yield "has a free centre on a grid with no centre cell"
    by_column = {"ranges": shape.column_ranges, "headings": shape.headers, "colours": shape.column_colours}
    for what, values in by_column.items():
        if values and len(values) != shape.columns:
            yield f"has {what} for {counted(len(values), 'column')}, but its grid has {shape.columns}"
    if any(one[1] >= other[0] for one, other in pairwise(sorted(shape.column_ranges))):
        yield "has column ranges that overlap"
    if shape.strip is not None and shape.strip * shape.items_per_card != len(game.items):
        yield f"has strips of {counted(shape.strip, 'card')}, which cannot hold each of its items once"


def _prize_errors(game: Game) -> Iterator[str]:
    if not game.prizes:
        yield "has no prize"
    for prize in game.prizes:
        masks = {frozenset(mask) for mask in prize.masks}
        if not all(mask and min(mask) >= 0 and max(mask) < game.shape.cell_count for mask in masks):
            yield f'has a prize, "{prize.name}", whose pattern does not fit the grid'
        elif len(masks) != len(prize.masks):
            yield f'has a prize, "{prize.name}", that lists one set of cells twice'
        elif not 1 <= prize.need <= len(masks):
            yield f'has a prize, "{prize.name}", that needs {prize.need} of {counted(len(masks), "pattern")}'


def _deal_errors(game: Game, players: int) -> Iterator[str]:
    if game.cards_per_player < 1 or players < 1:
        yield "deals no cards"
    if game.cells.shape[1:] != game.largest_grid:
        yield f"has cards that are not the size of its {game.shape.rows}x{game.shape.columns} grid"
    if strangers := [str(player) for player in game.player_rules if not 1 <= player <= players]:
        yield f"has rules for player {listing(strangers)}, but the pack has {counted(players, 'player')}"


def _level_problems(game: Game, players: int) -> Iterator[Problem]:
    """For a game whose own description is sound. Its cards can be divided only among sound levels."""
    for level in game.levels:
        for error in _level_errors(game, level, players):
            yield violation(f"Level {level.number} of game {game.number} {error}.", code="bad-game")
    times = Counter(player for level in game.levels for player in level.players)
    if twice := [str(player) for player, count in times.items() if count > 1]:
        yield violation(f"Game {game.number} has player {listing(twice)} in two levels.", code="bad-game")
    if len({picture for level in game.levels for picture in level.pictures}) > len(game.number_pictures):
        yield violation(f"Game {game.number} has two pictures for one number.", code="bad-game")


def _stray_problems(game: Game, name: Namer) -> Iterator[Problem]:
    """Cells beyond a card's own grid, and items of the game that are not of the card's level."""
    for part in game.parts if game.levels else ():
        rows, columns = part.shape.rows, part.shape.columns
        cells = game.cells[part.indexes]
        own = np.isin(cells, [FREE, *(game.index_of[item.id] for item in part.items)])
        own[:, rows:] = own[:, :, columns:] = False
        for at, row, column in flagged((cells != BLANK) & ~own):
            card = int(part.indexes[at])
            cell = int(game.cells[card, row, column])
            if row >= rows or column >= columns:
                yield violation(f"{name(card)} is larger than its {rows}x{columns} grid.", code="bad-card")
            else:
                yield violation(
                    f"{name(card)} has {shown(game, cell)}, which its level does not.", code="bad-card"
                )


def _level_errors(game: Game, level: Level, players: int) -> Iterator[str]:
    if not level.players or level.cards_per_player < 1:
        yield "deals no cards"
    if strangers := [str(player) for player in level.players if not 1 <= player <= players]:
        yield f"has player {listing(strangers)}, but the pack has {counted(players, 'player')}"
    if any(one >= other for one, other in pairwise(level.ids)) or not game.index_of.keys() >= set(level.ids):
        yield "does not list some of its game's items, once each and in order"
    if len(level.prizes) != len(game.prizes):
        yield f"has {counted(len(level.prizes), 'prize')}, but its game has {len(game.prizes)}"
    # A level brings pictures only for items that have none of their own.
    pictured = level.show == "pictures" and not any(item.image or item.illustration for item in game.items)
    if tuple(picture.id for picture in level.pictures) != (level.ids if pictured else ()):
        yield "does not have one picture for each number that it shows as one"
    if len({picture.image for picture in level.pictures}) < len(level.pictures):
        yield "has one picture for two numbers"
