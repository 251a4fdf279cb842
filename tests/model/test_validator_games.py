"""A game's description, its rules and its plan."""

from dataclasses import replace

import pytest

from cardbook.model.game import Plan
from cardbook.model.prizes import Prize
from cardbook.model.rules import AllOf, AnyOf, Count, Only, Sum, fits
from cardbook.model.serials import serial
from cardbook.model.validator import pack_problems
from tests.makers import US_SHAPE, game_of, numbers, pack_of, plain_shape
from tests.model.samples import faults, numbered, row_game, us_game

ONE, TWO, THREE = (serial(1, index) for index in range(3))
LOW, ALL = frozenset({1, 2, 3}), frozenset(range(1, 10))


@pytest.mark.parametrize(
    "fields, fault",
    [
        ({"number": 2}, "Game 1 is numbered 2"),
        ({"items": numbers(1, 75)[::-1]}, "once each, in order of id"),
        ({"items": numbers(1, 23)}, "has 23 items, but a card holds 24"),
        ({"shape": replace(US_SHAPE, filled_per_row=6)}, "cannot be filled"),
        ({"shape": replace(US_SHAPE, headers=("B",))}, "has headings for 1 column, but its grid has 5"),
        ({"shape": replace(US_SHAPE, column_ranges=((1, 15),) * 5)}, "ranges that overlap"),
        ({"shape": replace(US_SHAPE, strip=0)}, "has strips of 0 cards"),
        ({"shape": replace(US_SHAPE, rows=7)}, "not the size of its 7x5 grid"),
        ({"prizes": ()}, "has no prize"),
        ({"prizes": (Prize("far", ((25,),)),)}, '"far", whose pattern does not fit'),
        ({"prizes": (Prize("twice", ((0, 1), (1, 0)), need=2),)}, "one set of cells twice"),
        ({"prizes": (Prize("more", ((0,),), need=2),)}, "needs 2 of 1 pattern"),
        ({"player_rules": {3: ()}}, "has rules for player 3, but the pack has 2 players"),
        ({"cards_per_player": 0}, "deals no cards"),
        ({"cards_per_player": 2}, "has 2 cards, but should have 4"),
        ({"calls": tuple(range(1, 75))}, "leaves out 75"),
        ({"calls": (*range(1, 76), 7)}, "repeats 7"),
        ({"calls": tuple(range(1, 77))}, "holds 76, which the game does not have"),
    ],
)
def test_a_game_that_does_not_hold_together_is_refused(fields, fault):
    [found] = pack_problems(replace(pack_of(us_game()), games=(replace(us_game(), **fields),)))
    assert fault in found.cause


def test_a_pack_needs_a_game():
    empty = replace(pack_of(us_game()), games=())
    assert [problem.cause for problem in pack_problems(empty)] == ["The pack has no games."]


@pytest.mark.parametrize(
    "rule, obeyed",
    [
        (Count(LOW, min=2), True),
        (Count(LOW, min=3), False),
        (Count(LOW, max=1), False),
        (Sum(ALL, min=12, max=12), True),
        (Sum(LOW, min=4), False),
        (Only(ALL), True),
        (Only(LOW), False),
        (AnyOf((Only(LOW), Count(LOW, min=2))), True),
        (AllOf((Only(LOW), Count(LOW, min=2))), False),
        (AnyOf((AllOf((Only(ALL), Sum(ALL, max=11))), Only(LOW))), False),
    ],
)
def test_a_card_is_held_to_each_kind_of_rule(rule, obeyed):
    game = row_game([1, 2, 9], rules=(rule,))
    assert fits(rule, game.cards[0].items) == obeyed
    assert faults(game) == ([] if obeyed else [f"Card {ONE} breaks rule 1 of its game."])


def test_a_players_rules_bind_all_of_their_cards_and_no_others():
    own = {2: (Only(LOW, text="only: {of: 1-3}"),)}
    game = row_game([8], [9], [1], [7], cards_per_player=2, rules=(Only(ALL),), player_rules=own)
    assert faults(game) == [f"Card {serial(1, 3)} breaks rule 1 of player 2 (only: {{of: 1-3}})."]


def test_a_deal_of_once_puts_no_item_on_two_cards():
    assert faults(row_game([1, 2], [3, 4], deal="once")) == []
    assert faults(row_game([1, 2], [3, 4], [5, 1], deal="once")) == [
        f"Card {ONE} and card {THREE} each have 1, but this game deals each item once."
    ]


@pytest.mark.parametrize(
    "plan, rows, fault",
    [
        (Plan("one"), [[1, 3], [1, 4], [2, 4]], None),
        (Plan("one"), [[1, 3], [1, 4], [2, 3]], f"card {ONE} and card {THREE} tie on call 3"),
        (Plan("staggered"), [[1, 3], [1, 4], [2, 5]], None),
        (Plan("staggered"), [[1, 3], [1, 4], [2, 4]], f"card {TWO} and card {THREE} tie on call 4"),
        (Plan("together"), [[1, 4], [2, 4], [3, 4]], None),
        (
            Plan("together"),
            [[1, 4], [2, 3]],
            f"card {TWO} finishes on call 3 and card {ONE} finishes on call 4",
        ),
        (Plan(length=(3, 3)), [[1, 3], [2, 3], [1, 9]], None),
        (Plan(length=(4, 6)), [[1, 5], [2, 3]], f"the first, card {TWO}, finishes on call 3"),
        (Plan("one", (1, 2)), [[1, 5], [2, 3]], "planned to last 1 to 2 calls"),
    ],
)
def test_a_plan_is_proved_by_playing_the_printed_order(plan, rows, fault):
    found = faults(row_game(*rows, plan=plan))
    assert [fault in one for one in found] == ([True] if fault else [])


def test_a_plan_follows_the_calls_and_not_the_ids():
    game = row_game([1, 3], [2, 3], plan=Plan("one"), pool=3)
    assert faults(game) != []
    assert faults(replace(game, calls=(3, 2, 1))) == []


def test_a_plan_holds_for_every_prize():
    cards = [[[1, 2], [3, 7]], [[1, 2], [4, 9]]]
    game = game_of(cards, numbers(1, 9), plain_shape(2, 2), ("row", "two-lines", "full-house"))
    [fault] = faults(replace(game, plan=Plan("one")))
    assert 'for "row"' in fault


def test_a_player_with_several_cards_finishes_with_the_first_of_them():
    assert faults(row_game([1, 4], [1, 9], [2, 8], [2, 4], cards_per_player=2, plan=Plan("together"))) == []


def test_a_mask_over_blanks_alone_wins_nothing():
    shape = plain_shape(1, 2, filled_per_row=1)
    game = game_of([[[None, 1]], [[2, None]]], numbers(1, 3), shape, plan=Plan(length=(2, 2)))
    assert faults(replace(game, prizes=(Prize("left", ((0,),)),))) == []


def test_turns_share_the_wins_across_games():
    first, second = (row_game(*rows, plan=Plan("turns")) for rows in ([[1], [2]], [[2], [1]]))
    assert faults(*numbered(first, second, first)) == []
    [fault] = faults(*numbered(first, first))
    assert "player 1 wins 2 prizes and player 2 wins none" in fault
