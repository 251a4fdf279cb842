import operator
import re
from itertools import product

import pytest

from cardbook.errors import CardbookError
from tests.config.configs import assert_one_problem, game, labels, load, problems_of, words, write


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("0-3", "0 1 2 3"),
        ("[50, 1 – 2, 7]", "1 2 7 50"),
        ("1 to 2, 9", "1 2 9"),
        ("08-11", "08 09 10 11"),
    ],
)
def test_numbers(typed, expected):
    spec = game(f"grid: 1x2\nnumbers: {typed}")
    assert labels(spec) == expected.split()
    assert [(item.id, item.points) for item in spec.items] == [(int(n), int(n)) for n in expected.split()]


@pytest.mark.parametrize(
    ("style", "text", "phrase"),
    [
        ("child", "numbers: 1-999999999999", "limit is 10,000"),
        ("child", "numbers: 1-1,000", "two ways"),
        ("child", "numbers: 20-1", "Write 1-20"),
        ("child", "numbers: [1-10, 10-20]", "10 is listed twice"),
        ("child", "numbers: [1.5]", "whole number"),
        ("child", "grid: 16x16", "15x15"),
        ("child", "grid: 5x5", "needs 25 numbers"),
        ("child", "filled_per_row: 4", "3 or fewer"),
        ("child", "filled_per_column: 1-2", "at most 6"),
        ("child", "columns: [1-10, 10-20, 21-30]", "overlap"),
        ("child", "columns: [1-2, 3-20, 21-30]", "Column 1 (1-2) has 2 numbers, but a card needs 3"),
        ("child", "columns: [1-2, 3-4, 5-999999]", "limit is 10,000"),
        ("child", "headers: BINGO", "5 headings"),
        ("child", "prizes: [tree]", "5x5"),
        ("child", "prizes: [line, Line]", "twice"),
        ("child", "prizes: [{name: A, mask: [XX, XX]}]", "3 rows of 3"),
        ("child", "prizes: [{name: A}]", "A prize needs `mask`"),
        ("child", "deal: once", "6 cards of 9 need 54"),
        ("child", "words: cat, dog, hen", "[cat, dog, hen]"),
        ("child", "words: [{clue: Moo}]", "nothing to show"),
        ("child", "words: [{lable: cow}]", '"label"'),
        ("speed30", "show: dots", "up to 20"),
        ("sums", "free: centre", "no centre"),
        ("sums", "sums: {operations: [divide]}", "only 12"),
        ("sums", "sums: {operations: [add], tables: 2-5}", "`tables` is only for"),
        ("sums", "sums: {range: 1-99999999}", "10,000 answers"),
        ("us75", "numbers: 1-100", "76 or 24 more"),
        ("us75", "numbers: 1-62", "Column 5"),
        ("uk90", "numbers: 1-80", "6 cards of 15 hold 90"),
        ("uk90", "strip: 5", "strip: 6"),
        ("uk90", "free: centre", "both blanks and a free cell"),
        ("uk90", "columns: [1-19, 20-27, 28-36, 37-45, 46-54, 55-63, 64-72, 73-81, 82-90]", "room for 18"),
        ("uk90", "wording: famly", '"family"'),
    ],
)
def test_an_impossible_game_is_explained_on_the_users_line(style, text, phrase):
    assert_one_problem(f"style: {style}\n{text}", 2, phrase)


def test_columns_that_cannot_fill_a_card_between_them():
    assert_one_problem(
        "grid: 2x3\nfilled_per_row: 2\ncolumns: [1, 2-9, 20]\nnumbers: 1-9", 3, "only 3 of the 4"
    )


@pytest.mark.parametrize("count", [2, 5, 9, 10, 17, 23])
@pytest.mark.parametrize("style", ["words", "us75"])
def test_the_grid_suggested_for_too_few_words_fits(style, count):
    text = f"style: {style}\nwords: {words(count)}"
    (problem,) = problems_of(text)
    assert f"needs 24 words, but the game has only {count}" in problem.cause
    mended = game("\n".join([text, *re.findall("`(.+?)`", problem.mend)]))
    assert count // 3 <= mended.shape.items_per_card <= count
    assert count != 23 or (mended.shape.rows, mended.shape.columns) == (4, 4)


def test_none_undoes_a_styles_keys():
    shape = game("style: uk90\ncolumns: none\nstrip: none\nfilled_per_row: none\ngrid: 3x4").shape
    assert (shape.column_ranges, shape.strip, shape.items_per_card) == ((), None, 12)


def test_columns_replace_a_styles_numbers_but_not_the_users():
    assert len(game("style: child\ncolumns: [1-10, 11-20, 21-30]").items) == 30
    assert len(game("style: child\ncolumns: [1-10, 11-20, 21-30]\nnumbers: 1-25").items) == 25


@pytest.mark.parametrize(
    ("typed", "headers"), [("ABC", "A|B|C"), ("No 1 On", "No|1|On"), ('[a b, "", c]', "a b||c"), ("[]", "")]
)
def test_headers(typed, headers):
    assert "|".join(game(f"style: child\nheaders: {typed}").shape.headers) == headers


def test_column_colours_are_headings_in_the_packs_language():
    assert game("style: uk80").shape.headers == ("Red", "Yellow", "Blue", "Silver")
    assert game("style: uk80\nlanguage: de").shape.headers[:3] == ("Rot", "Gelb", "Blau")


def test_entries():
    spec = game("grid: 1x2\nwords: [a, {label: b, clue: Bee, image: 🐝, tags: [x, y], points: -2}]")
    item = spec.items[1]
    assert (item.label, item.clue, item.image, item.tags[:2], item.points) == (
        "b",
        "Bee",
        "emoji:🐝",
        ("x", "y"),
        -2,
    )


@pytest.mark.parametrize(
    "mask", ["[.X., XXX, .X.]", ".X. XXX .X.", "|\n      . x .\n      x x x\n      . x ."]
)
def test_a_users_mask(mask):
    (prize,) = game(f"style: child\nprizes:\n  - name: Cross\n    mask: {mask}").prizes
    assert (prize.name, prize.masks, prize.custom) == ("Cross", ((1, 3, 4, 5, 7),), True)


def test_nicknames():
    def first(text):
        return game(text).items[0].nickname

    assert first("style: uk90") == "Have some fun"
    assert first("style: child\nwording: Traditional") == "Kelly's eye"
    assert first("style: uk90\nwording: plain") is first("style: us75") is None
    assert first("style: uk90\nlanguage: fr") is None
    assert first("style: uk90\nlanguage: fr\nwording: family") == "Have some fun"


def test_a_users_own_calls():
    write("calls.yaml", "02: no\n99: Too high\nCat: Miaow")
    assert [item.nickname for item in game("style: child\nwording: calls.yaml").items[:3]] == [
        None,
        "no",
        None,
    ]
    assert game("words: [cat, dog]\ngrid: 1x1\nwording: calls.yaml").items[0].nickname == "Miaow"
    with pytest.raises(CardbookError, match="none of this game's items"):
        load("numbers: 3-20\nwording: calls.yaml")


@pytest.mark.parametrize(
    ("sums", "answers"),
    [
        ("{tables: [2, 4], times: 1-3}", {2, 4, 6, 8, 12}),
        ("{operations: divide, tables: 0-3}", set(range(1, 13))),
        ("{range: 5-90}", {a + b for a, b in product(range(5, 91), repeat=2)}),
        ("{operations: [Subtraction], range: 5-9}", set(range(5))),
        ("{tables: 10, range: 1-2}", {2, 3, 4, *range(10, 121, 10)}),
    ],
)
def test_sums_have_distinct_answers_and_right_clues(sums, answers):
    spec = game(f"grid: 1x2\nsums: {sums}")
    assert [item.id for item in spec.items] == sorted(answers)
    signs = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
    for item in spec.items:
        assert item.clue in spec.clue_choices[item.id]
        for left, sign, right in map(str.split, spec.clue_choices[item.id]):
            assert signs[sign](int(left), int(right)) == item.id == int(item.label)
            assert "5-9" not in sums or min(int(left), int(right)) >= 5


def test_the_order_of_clues_is_fixed_because_a_seed_picks_from_it():
    spec = game("grid: 1x2\nsums: {operations: [multiply, add], tables: [3, 2], range: 2-4}")
    assert spec.clue_choices[6] == ("2 + 4", "3 + 3", "4 + 2", "3 × 2", "2 × 3")


def test_one_item_is_not_told_to_use_a_grid_that_suits_only_one_player():
    (problem,) = problems_of("words: [cat]\ngrid: 3x3\nfree: none")
    assert problem.mend == "Add at least 8."
