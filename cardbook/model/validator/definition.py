"""Whether a game's own description holds together. Cards can be judged only against one that does."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from cardbook.errors import Problem, counted
from cardbook.model.game import Game
from cardbook.model.validator.violations import listing, violation


def definition_problems(game: Game, position: int, players: int) -> Iterator[Problem]:
    for flaw in (*_item_flaws(game), *_shape_flaws(game), *_prize_flaws(game), *_deal_flaws(game, players)):
        yield violation(f"Game {position} {flaw}.", code="bad-game")
    if game.number != position:
        yield violation(f"Game {position} is numbered {game.number}.", code="bad-game")


def part_problems(game: Game) -> Iterator[Problem]:
    """For a game whose levels are sound: each must also hold together as a game."""
    for part in game.parts:
        for flaw in (*_item_flaws(part), *_shape_flaws(part), *_prize_flaws(part)):
            yield violation(f"A level of game {game.number} {flaw}.", code="bad-game")


def count_problems(game: Game, players: int) -> Iterator[Problem]:
    due = game.card_count(players)
    each = "each level's share" if game.levels else f"{game.cards_per_player:,} each"
    if len(game.cells) != due:
        yield violation(
            f"Game {game.number} has {counted(len(game.cells), 'card')}, but should have {due:,}: "
            f"{each} for {counted(players, 'player')}.",
            code="card-count",
        )


def call_problems(game: Game) -> Iterator[Problem]:
    if not game.has_caller:
        if game.calls or game.plan.active:
            cause = f"Game {game.number} has no caller, but has a call order or a plan."
            yield violation(cause, code="bad-call-order")
        return
    times = Counter(game.calls)
    flaws = {
        "leaves out {}": [item.id for item in game.items if item.id not in times],
        "repeats {}": [call for call, count in times.items() if count > 1],
        "holds {}, which the game does not have": [call for call in times if call not in game.index_of],
    }
    for flaw, ids in flaws.items():
        if ids:
            yield violation(
                f"The call order of game {game.number} {flaw.format(listing(list(map(str, ids))))}.",
                code="bad-call-order",
            )


def _item_flaws(game: Game) -> Iterator[str]:
    if any(one.id >= other.id for one, other in pairwise(game.items)):
        yield "does not list its items once each, in order of id"
    if len(game.items) < game.shape.items_per_card and game.play != "fill-in":
        yield f"has {counted(len(game.items), 'item')}, but a card holds {game.shape.items_per_card}"


def _shape_flaws(game: Game) -> Iterator[str]:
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


def _prize_flaws(game: Game) -> Iterator[str]:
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


def _deal_flaws(game: Game, players: int) -> Iterator[str]:
    if game.cards_per_player < 1 or players < 1:
        yield "deals no cards"
    if game.cells.shape[1:] != game.largest_grid:
        yield f"has cards that are not the size of its {game.shape.rows}x{game.shape.columns} grid"
    if strangers := [str(player) for player in game.player_rules if not 1 <= player <= players]:
        yield f"has rules for player {listing(strangers)}, but the pack has {counted(players, 'player')}"
