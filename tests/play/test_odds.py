"""Odds against published figures, and against playing every possible draw."""

from dataclasses import replace
from itertools import permutations
from math import comb
from statistics import fmean

import pytest

from cardbook.model.game import Plan
from cardbook.model.prizes import custom_prize
from cardbook.play.estimate import estimate, tie_warnings
from cardbook.play.odds import default_runs, game_odds
from cardbook.play.simulation import draws
from tests.makers import game_of, numbers, pack_of, plain_shape
from tests.play.plain import random_game, uk_game, us_game, winning_call


def test_one_us_card_matches_the_published_tables():
    (line,) = game_odds(us_game(1), 100)
    assert (line.runs, line.mean_error, line.tie_probability) == (None, 0, 0)
    assert line.by_call[19] == pytest.approx(0.022874, abs=5e-7)
    assert line.by_call[24] == pytest.approx(0.063961, abs=5e-7)
    assert line.mean_calls == pytest.approx(41.368574, abs=5e-7)
    assert (line.fewest_calls, line.most_calls, len(line.by_call)) == (4, 71, 75)


def test_one_uk_ticket():
    line, two_lines, house = game_odds(uk_game(1), 100)
    assert line.mean_calls == pytest.approx(64.630682, abs=5e-7)
    assert house.mean_calls == pytest.approx(85.3125, abs=1e-9)
    # The three prizes are the three rows in order, and each row takes 5/6 of 91 calls on average.
    assert line.mean_calls + two_lines.mean_calls + house.mean_calls == pytest.approx(3 * 91 * 5 / 6)
    assert house.by_call == pytest.approx([comb(call, 15) / comb(90, 15) for call in range(1, 91)])


@pytest.mark.parametrize(
    ("shape", "prizes"),
    [
        (plain_shape(2, 2), ("line", "two-lines", "diagonal")),
        (plain_shape(2, 3), ("line", "two-lines", "stamp", "corners")),
        (plain_shape(3, 3, filled_per_row=2, free=True), ("line", "two-lines", "column", "diagonal")),
    ],
)
def test_exact_odds_equal_a_count_of_every_draw(shape, prizes):
    game = random_game(1, 6, shape, prizes)
    rows = game.cards[0].rows
    for odds in game_odds(game, 1):
        wins = [winning_call(rows, odds.prize, order) for order in permutations(game.calls)]
        assert odds.by_call == pytest.approx([sum(won <= call for won in wins) / 720 for call in range(1, 7)])


def test_the_largest_card_is_exact_to_the_ends_of_its_range():
    line, house = game_odds(random_game(1, 2000, plain_shape(15, 15), ("line", "full-house")), 1)
    assert (line.runs, line.fewest_calls, line.most_calls) == (None, 15, 1986)
    assert (house.fewest_calls, house.most_calls) == (225, 2000)
    assert house.mean_calls == pytest.approx(225 * 2001 / 226)


@pytest.mark.parametrize(("cards", "mean"), [(10, 25.6), (100, 16.2), (1000, 10.8)])
def test_us_cards_share_one_draw(cards, mean):
    (line,) = game_odds(us_game(cards), 10_000)
    assert line.mean_calls == pytest.approx(mean, abs=0.2)


@pytest.mark.parametrize(("pictures", "mean", "tie"), [(12, 10.2, 0.56), (16, 12.7, 0.41), (24, 17.9, 0.26)])
def test_a_class_of_24(pictures, mean, tie):
    """These figures are averages over deals in which two children may hold the same pictures."""
    games = [random_game(24, pictures, seed=seed, distinct=False) for seed in range(100)]
    deals = [game_odds(game, 4000)[0] for game in games]
    assert fmean(odds.mean_calls for odds in deals) == pytest.approx(mean, abs=0.1)
    assert fmean(odds.tie_probability for odds in deals) == pytest.approx(tie, abs=0.015)


def test_cards_that_all_differ_tie_less():
    """Each of the 220 cards lacks three of the 12 pictures, so the last three calls settle the game."""

    def tie(sooner, now):
        """That none of `sooner` cards is dealt, and at least two of `now` others are."""
        ways = sum(comb(now, dealt) * comb(220 - sooner - now, 24 - dealt) for dealt in range(2, 25))
        return ways / comb(220, 24)

    deals = [game_odds(random_game(24, 12, seed=seed), 4000)[0] for seed in range(100)]
    assert fmean(odds.tie_probability for odds in deals) == pytest.approx(tie(1, 9) + tie(10, 45), abs=0.01)


def test_the_stated_error_covers_the_truth_and_is_no_wider_than_need_be():
    game = random_game(3, 6, plain_shape(1, 3))
    cards = [card.rows for card in game.cards]
    plays = [
        sorted(winning_call(rows, game.prizes[0], order) for rows in cards)
        for order in permutations(game.calls)
    ]
    mean, tie = sum(play[0] for play in plays) / 720, sum(play[0] == play[1] for play in plays) / 720
    spread = (sum((play[0] - mean) ** 2 for play in plays) / 720) ** 0.5
    (odds,) = game_odds(game, 40_000)
    assert odds.mean_calls == pytest.approx(mean, abs=odds.mean_error)
    assert odds.tie_probability == pytest.approx(tie, abs=odds.tie_error)
    assert odds.mean_error == pytest.approx(1.96 * spread / 200, rel=0.03)
    assert odds.tie_error == pytest.approx(1.96 * (tie * (1 - tie)) ** 0.5 / 200, rel=0.03)


@pytest.mark.parametrize("runs", [1, 7, 2049])
def test_exactly_the_runs_asked_for_are_played_and_again_the_same(runs):
    game, done = us_game(5), []
    (odds,) = game_odds(game, runs, done.append)
    assert sum(done) == odds.runs == runs
    assert odds.by_call[-1] == 1
    assert [chance * runs for chance in odds.by_call] == pytest.approx(
        [round(c * runs) for c in odds.by_call]
    )
    assert game_odds(game, runs) == [odds]


def test_every_order_is_drawn_equally_often():
    orders = [tuple(order) for block in draws(4, 24_000) for order in block[:4].T.tolist()]
    counts = [orders.count(order) for order in permutations(range(1, 5))]
    assert sum(counts) == 24_000
    # The 99.9% point of chi-squared with 23 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts) < 49.7


def test_one_players_own_cards_never_tie():
    assert game_odds(us_game(70, cards_per_player=70), 500)[0].tie_probability == 0


@pytest.mark.parametrize("cards", [1, 2])
def test_a_prize_that_nobody_can_win_has_no_mean(cards):
    shape = plain_shape(1, 3, filled_per_row=2)
    game = game_of([[[1, None, 2]], [[2, None, 3]]][:cards], numbers(1, 3), shape)
    (odds,) = game_odds(replace(game, prizes=(custom_prize("Middle", [".X."], shape),)), 100)
    assert (odds.mean_calls, odds.tie_probability, odds.by_call) == (None, 0, (0, 0, 0))


def test_a_very_large_pack_plays_fewer_games():
    assert default_runs([us_game(1000)]) == 10_000
    assert 1000 <= default_runs([us_game(1000)] * 1000) < 10_000


def test_the_quick_estimate_is_close():
    guess = estimate(us_game(100))
    assert guess.mean_calls == pytest.approx(16.2, abs=0.5)
    assert guess.minutes == 3
    assert estimate(uk_game(1)).mean_calls == pytest.approx(85.3, abs=0.7)


def test_a_planned_game_is_estimated_by_its_printed_order():
    game = game_of([[[1, 3]], [[2, 4]]], numbers(1, 9), plain_shape(1, 2), plan=Plan("one"))
    assert estimate(game).mean_calls == 3
    assert estimate(game).prizes[0].tie_probability == 0


def test_games_that_nearly_always_tie_share_one_warning():
    games = [random_game(24, 9, number=1), random_game(24, 24, number=2), random_game(24, 9, number=3)]
    (warning,) = tie_warnings(pack_of(*games))
    assert '"full-house" in games 1 and 3 will nearly always be a tie' in warning.cause


@pytest.mark.parametrize("fields", [{"plan": Plan("together")}, {"cards_per_player": 24}])
def test_no_tie_warning_for_a_plan_or_a_lone_player(fields):
    assert tie_warnings(pack_of(random_game(24, 9, **fields))) == []
