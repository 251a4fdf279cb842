"""The three ways of playing (one claim, all cards, many draws) against the plain one."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardbook.errors import CardbookError
from cardbook.model.prizes import PATTERNS, custom_prize, named_prize
from cardbook.play.claims import find_prize, judge_card
from cardbook.play.simulation import draws, first_wins
from cardbook.play.wins import NEVER, first_winners, winning_calls
from tests.makers import game_of, numbers, plain_shape
from tests.play.plain import random_game, uk_game, us_game, winning_call

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)


@st.composite
def small_games(draw):
    rows, columns = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    free = rows * columns % 2 == 1 and rows * columns > 1 and draw(st.booleans())
    shape = plain_shape(rows, columns, filled_per_row=draw(st.integers(1, columns)), free=free)
    assume(shape.items_per_card)
    fitting = []
    for name in PATTERNS:
        try:
            fitting.append(named_prize(name, shape).name)
        except CardbookError:
            continue
    items = shape.items_per_card + draw(st.integers(0, 8))
    return random_game(4, items, shape, [draw(st.sampled_from(fitting))], draw(st.integers(0, 999)))


@seeded
@given(small_games(), st.data())
def test_claims_and_winning_calls_agree_with_plain_play(game, data):
    order = data.draw(st.permutations(game.calls))
    calls, prize = order[: data.draw(st.integers(0, len(order)))], game.prizes[0]
    due = [winning_call(card.rows, prize, calls) for card in game.cards]
    assert winning_calls(game, prize, calls).tolist() == [call or NEVER for call in due]
    for index, call in enumerate(due):
        verdict = judge_card(game, index, prize, calls)
        assert verdict.completed_on_call == call
        assert verdict.late == (call is not None and call < len(calls))


@seeded
@given(small_games(), st.data())
def test_what_is_missing_is_the_least_that_would_win(game, data):
    order = data.draw(st.permutations(game.calls))
    calls, prize, card = order[: len(order) * 2 // 3], game.prizes[0], game.cards[0]
    cells = [cell for row in card.rows for cell in row]
    missing = [cells[at] for at in judge_card(game, 0, prize, calls).missing]
    assume(missing)
    assert winning_call(card.rows, prize, [*calls, *missing]) == len(calls) + len(missing)
    uncalled = [item.id for item in card.items if item.id not in calls]
    for fewer in combinations(uncalled, len(missing) - 1):
        assert winning_call(card.rows, prize, [*calls, *fewer]) is None


@pytest.mark.parametrize(
    "game",
    [
        us_game(300, ("line", "two-lines", "stamp")),
        us_game(240, ("line", "x"), cards_per_player=6),
        uk_game(cards_per_player=3),
        random_game(200, 12),
        random_game(200, 14, plain_shape(3, 4, filled_per_row=1), ("corners", "column"), cards_per_player=2),
        random_game(150, 255, plain_shape(2, 2), ("row",)),
        random_game(150, 256, plain_shape(2, 2), ("row",)),
    ],
    ids=["us", "six-each", "uk", "many-ties", "empty-masks", "255-items", "256-items"],
)
def test_the_sieve_finds_each_draws_first_win_and_ties(game):
    block = next(draws(len(game.items), 128))
    for prize in game.prizes:
        calls, tied = first_wins(game, prize, block)
        for run in range(128):
            order = (block[:-2, run].argsort() + 1).tolist()
            won_on = winning_calls(game, prize, order).tolist()
            first = min(won_on)
            players = {card // game.cards_per_player for card, call in enumerate(won_on) if call == first}
            assert (calls[run], tied[run]) == (first, len(players) > 1)


def test_winning_calls_across_many_cards():
    game, order = us_game(11_000), Random(2).sample(range(1, 76), 75)
    calls = winning_calls(game, game.prizes[0], order)
    for index in range(0, 11_000, 97):
        assert calls[index] == winning_call(game.cards[index].rows, game.prizes[0], order)


def test_a_player_with_two_winning_cards_is_one_winner():
    cards = [[[1, 3]], [[2, 3]], [[1, 4]], [[2, 4]], [[3, 2]], [[3, 4]]]
    game = game_of(cards, numbers(1, 4), plain_shape(1, 2), cards_per_player=2)
    assert first_winners(game, game.prizes[0]) == (3, [1, 3])


def test_a_pattern_of_blanks_is_never_won():
    shape = plain_shape(1, 3, filled_per_row=2)
    game = game_of([[[1, None, 2]]], numbers(1, 3), shape)
    middle = custom_prize("Middle", [".X."], shape)
    assert first_winners(game, middle) == (None, [])
    verdict = judge_card(game, 0, middle, game.calls)
    assert (verdict.win, verdict.missing) == (False, ())


def test_a_prize_is_found_by_any_of_its_names():
    game = uk_game()
    assert find_prize(game, None).name == "line"
    assert find_prize(game, "Two Lines").name == "two-lines"
    assert find_prize(game, "blackout").name == "full-house"
    spanish = {"line": "Línea", "two-lines": "Dos líneas", "full-house": "Cartón lleno"}
    assert find_prize(game, "cartón lleno", lambda prize: spanish[prize.name]).name == "full-house"
    assert find_prize(game, "corners").masks == ((0, 8, 18, 26),)
    with pytest.raises(CardbookError, match='Did you mean "full-house"'):
        find_prize(game, "full-hose")
    with pytest.raises(CardbookError, match="needs a 5x5 grid"):
        find_prize(game, "tree")
