"""The warning for a child under 7 who has the same card as the adults, with a fix that makes it smaller."""

from collections.abc import Iterator
from contextlib import suppress

from cardbook.config import load_config_text
from cardbook.designer.config_files import Revision
from cardbook.designer.edits import Edit, edited
from cardbook.designer.messages import Json, shown_problems
from cardbook.errors import CardbookError, Problem, joined
from cardbook.model.game import GameSpec
from cardbook.model.pack import Config

_OLDEST_CHILD = 6
_MOST_NAMED = 5
# The styles' own levels, with a smaller card for the older children. Theirs is the picture style's usual 3x3.
_SMALLER = [{"ages": "0-3", "adapt": "true", "grid": "2x2"}, {"ages": "4-6", "adapt": "true", "grid": "2x3"}]


def same_card_warnings(revision: Revision) -> list[Json]:
    """One warning for all the games that use their style's levels and give a child the adults' card."""
    config, outline = revision.require_config(), revision.require_outline()
    found = dict(_games_with_same_cards(revision, config))
    if not found:
        return []
    names = [config.players[number - 1] for number in sorted(set().union(*found.values()))]
    games = f"game{'s' if len(found) > 1 else ''} {joined([str(at + 1) for at in found], _MOST_NAMED)}"
    cause = (
        f"In {games}, {joined(names, _MOST_NAMED)} {'get' if names[1:] else 'gets'} the same card as adults."
    )
    fix = "For an easier one, make the adults' card larger, or choose a level in that game."
    [warning] = shown_problems(revision, (), [Problem(cause, fix, code="no-easier-card")])
    edits: dict[int, Edit] = {
        at: {"op": "set", "path": ["games", at, "levels"], "value": _SMALLER} for at in found
    }
    helping = []
    with suppress(CardbookError), revision.restricting_paths():
        after = load_config_text(edited(revision, list(edits.values())), revision.path)
        for at, edit in edits.items():
            if _with_adults_card(after.games[outline.game_number(after, at) - 1], after) < found[at]:
                helping.append(edit)
    fixes = [{"text": "Give them a smaller card", "value": _SMALLER, "edits": helping}] if helping else []
    return [warning | {"field": ["players"], "fixes": fixes}]


def _games_with_same_cards(revision: Revision, config: Config) -> Iterator[tuple[int, set[int]]]:
    """Each game's index in the form, and those children's numbers."""
    outline = revision.require_outline()
    for at in range(len(outline.written_games) if config.games and config.players.ages else 0):
        game = config.games[outline.game_number(config, at) - 1]
        if "levels" not in game.places and (children := _with_adults_card(game, config)):
            yield at, children


def _with_adults_card(game: GameSpec, config: Config) -> set[int]:
    ages = enumerate(config.players.ages, 1)
    children = {number for number, age in ages if age is not None and age <= _OLDEST_CHILD}
    usual = game.shape.items_per_card, game.cards_per_player, len(game.items), game.show
    for level in game.levels:
        if (level.shape.items_per_card, level.cards_per_player, len(level.ids), level.show) != usual:
            children -= set(level.players)
    return children - config.players.void
