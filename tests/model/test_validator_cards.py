"""Grids, strips and the differences between cards."""

from dataclasses import replace
from itertools import combinations, permutations, product
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardbook.errors import InvalidCardsError
from cardbook.model.rules import Only, Sum
from cardbook.model.serials import serial
from cardbook.model.validator import card_problems, validate
from cardbook.model.validator.distinct import possible_sets
from tests.makers import game_of, numbers, pack_of, plain_shape
from tests.model.samples import faults, row_game, strip, uk_game, us_card, us_game

ONE, TWO, SIX = serial(1, 0), serial(1, 1), serial(1, 5)


def edited(cards, *changes):
    for card, row, column, value in changes:
        cards[card][row][column] = value
    return cards


def ticket_faults(game):
    return [problem.cause for problem in card_problems(game, game.cells, lambda index: f"ticket {index + 1}")]


@pytest.mark.parametrize("game", [uk_game(), uk_game(strip()[:4]), us_game(), row_game([1], [2])])
def test_sound_cards_pass(game):
    assert faults(game) == []


@pytest.mark.parametrize(
    "changes, fault",
    [
        ([(0, 0, 0, None)], "has 4 filled cells in row 1, but a row must have 5"),
        ([(0, 0, 0, 2), (0, 1, 0, 1)], "has 2, 1 down column 1, but a column must be in ascending order"),
        ([(0, 0, 2, 22)], "has 22, 21 down column 3, but a column must be in ascending order"),
        ([(0, 1, 7, 82)], "has 82 in column 8, whose range is 70 to 79"),
        ([(0, 1, 0, 1)], "has 1 more than once"),
        ([(0, 0, 0, "FREE")], "has a free cell in row 1, column 1, where none belongs"),
        ([(0, 1, 3, None), (0, 1, 8, 80), (0, 0, 8, None), (0, 0, 1, 10), (0, 1, 1, 11), (0, 2, 1, 12)],
         "has 0 filled cells in column 4, but a column must have 1 to 3"),
    ],
)  # fmt: skip
def test_a_ticket_is_named_with_the_one_rule_that_it_breaks(changes, fault):
    assert faults(uk_game(edited(strip()[:1], *changes))) == [f"Card {ONE} {fault}."]


def test_a_free_centre_must_be_there():
    assert faults(us_game(edited([us_card()], (0, 2, 2, 45)))) == [
        f"Card {ONE} has no free cell in its centre."
    ]


def test_a_strip_holds_each_number_once():
    assert faults(uk_game(edited(strip(), (5, 0, 0, 1)))) == [
        f"Card {ONE} and card {SIX} each have 1, but a strip holds each item once.",
        f"The strip from card {ONE} to card {SIX} lacks 9.",
    ]


def test_a_partial_strip_may_lack_numbers_but_not_repeat_them():
    assert faults(uk_game(edited(strip()[:2], (1, 1, 0, 2)))) == [
        f"Card {ONE} and card {TWO} each have 2, but a strip holds each item once."
    ]


@pytest.mark.parametrize("value", [-3, 75, 32_767])
def test_a_cell_that_stands_for_nothing_is_refused(value):
    game = us_game()
    game.cells[1, 0, 4] = value
    assert faults(game) == [f"Card {TWO} has no item of its game in row 1, column 5."]


def test_a_fault_far_into_a_large_game_is_traced_to_its_card():
    game = uk_game()
    game = replace(game, cells=np.tile(game.cells, (2_000, 1, 1)))
    game.cells[11_999, 0, 0] = 0
    assert ticket_faults(game) == [
        "Ticket 11995 and ticket 12000 each have 1, but a strip holds each item once.",
        "The strip from ticket 11995 to ticket 12000 lacks 9.",
    ]


def test_a_long_list_of_faults_is_cut_and_says_so():
    with pytest.raises(InvalidCardsError) as caught:
        validate(pack_of(row_game(*[[n, n] for n in range(1, 80)], pool=80)))
    assert len(caught.value.problems) == 51
    assert "only the first 50" in caught.value.problems[-1].cause


def is_a_uk_strip(tickets):
    for ticket in tickets:
        if any(sum(cell is not None for cell in row) != 5 for row in ticket):
            return False
        for at, column in enumerate(zip(*ticket, strict=True)):
            held = [cell for cell in column if cell is not None]
            if not held or held != sorted(held) or any(min(cell // 10, 8) != at for cell in held):
                return False
    return sorted(cell for ticket in tickets for row in ticket for cell in row if cell) == list(range(1, 91))


PLACES = st.tuples(st.integers(0, 5), st.integers(0, 2))


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(st.tuples(PLACES, PLACES, st.integers(0, 8), st.sampled_from([0, 0, 0, 1])), max_size=2))
def test_the_verdict_on_a_shuffled_strip_is_that_of_the_plain_rules(swaps):
    tickets = strip()
    for (card, row), (other_card, other_row), column, across in swaps:
        one, other, beside = tickets[card][row], tickets[other_card][other_row], (column + across) % 9
        one[column], other[beside] = other[beside], one[column]
    assert (faults(uk_game(tickets)) == []) == is_a_uk_strip(tickets)


def test_identical_cards_are_refused_however_small_the_pool():
    assert faults(row_game([1, 2], [1, 2], pool=2)) == [
        f"Card {TWO} is identical to card {ONE}, but every card must be different."
    ]


def test_cards_may_share_their_items_only_when_the_pool_is_too_small():
    assert faults(row_game([1, 2], [2, 1], [1, 3], [2, 3], pool=3)) == []
    [fault] = faults(row_game([1, 2], [2, 1], [1, 3], pool=3))
    assert fault.startswith(f"Card {TWO} has the same items as card {ONE}")


def test_rules_may_make_the_pool_too_small():
    assert faults(row_game([1, 2], [2, 1], rules=(Only(frozenset({1, 2})),))) == []
    [fault] = faults(row_game([1, 2], [2, 1], rules=(Sum(frozenset(range(10)), max=4),)))
    assert "has the same items" in fault


def test_the_count_of_uk_sets_is_that_of_the_1554_vectors_of_column_counts():
    vectors = [counts for counts in product((1, 2, 3), repeat=9) if sum(counts) == 15]
    assert len(vectors) == 1_554
    assert possible_sets(uk_game()) == sum(prod(map(comb, (9, *[10] * 7, 11), one)) for one in vectors)


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize("per_column", [(0, 3), (1, 2)])
def test_the_count_of_sets_is_what_trying_every_card_finds(free, per_column):
    ranges = ((1, 2), (3, 4), (5, 6))
    shape = plain_shape(3, 3, filled_per_row=1, filled_per_column=per_column, free=free, column_ranges=ranges)
    game = game_of([], numbers(1, 6), shape)
    found = set()
    for held in combinations(range(1, 7), shape.items_per_card):
        for order in permutations(held):
            rows = [[cell if (cell - 1) // 2 == column else None for column in range(3)] for cell in order]
            if free:
                rows.insert(1, [None, "FREE", None])
            if not ticket_faults(game_of([rows], game.items, shape)):
                found.add(held)
    assert possible_sets(game) == len(found) > 0
