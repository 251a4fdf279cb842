"""A game's `rules` and `player_rules`, by the plain test of a card against a rule."""

from collections.abc import Iterator

from cardbook.errors import Problem
from cardbook.model.game import Game
from cardbook.model.rules import Rule, fits
from cardbook.model.validator.violations import Namer, runs, violation


def rules_of(game: Game, card: int) -> tuple[Rule, ...]:
    return game.rules + game.player_rules.get(game.holder(card), ())


def rule_problems(game: Game, name: Namer) -> Iterator[Problem]:
    if not game.rules and not game.player_rules:
        return
    for start, run in runs(game.cells):
        for card, cells in enumerate(run.reshape(len(run), -1).tolist(), start):
            rules = rules_of(game, card)
            held = tuple([game.items[cell] for cell in cells if cell >= 0]) if rules else ()
            for position, rule in enumerate(rules):
                if not fits(rule, held):
                    yield violation(
                        f"{name(card)} breaks {_named(game, rule, position, card)}.", code="broken-rule"
                    )


def _named(game: Game, rule: Rule, position: int, card: int) -> str:
    text = f" ({rule.text})" if rule.text else ""
    if position < len(game.rules):
        return f"rule {position + 1} of its game{text}"
    return f"rule {position - len(game.rules) + 1} of player {game.holder(card)}{text}"
