import pytest

from cardbook.model.rules import AllOf, AnyOf, Count, Only, Sum
from tests.config.configs import assert_one_problem, game, load

FRUIT = """grid: 1x2
words: [{label: orange, points: 1}, {label: carrot, tags: [Orange, root veg]}, {label: cow, image: 🐄}, 12]
"""


def test_nested_rules_are_bound_to_ids():
    count, either = game("""
        numbers: 1-10
        rules:
          - count: {of: 8-999999999999, min: 2}
          - any: [{only: {of: ODD}}, {all: [{sum: {exactly: 50}}, {sum: {of: even, max: 9}}]}]
    """).rules
    assert count == Count(frozenset({8, 9, 10}), 2, None, text="count: {of: 8-999999999999, min: 2}")
    assert (count.place.line, either.place.line) == (3, 4)
    only, both = either.rules
    assert [type(rule) for rule in (either, only, both, *both.rules)] == [AnyOf, Only, AllOf, Sum, Sum]
    assert only.of == {1, 3, 5, 7, 9}
    assert [(len(rule.of), rule.min, rule.max) for rule in both.rules] == [(10, 50, 50), (5, None, 9)]


@pytest.mark.parametrize(
    ("of", "ids"),
    [
        ("orange", {2}),
        ("[orange]", {1}),
        ("Root-Veg", {2}),
        ("COW", {3}),
        ("[🐄, root veg]", {2, 3}),
        ("10-20", {4}),
    ],
)
def test_selectors(of, ids):
    assert game(f"{FRUIT}rules: [{{only: {{of: {of}}}}}]").rules[0].of == ids


def test_a_columns_colour_selects_its_numbers():
    assert game("style: uk80\nrules: {count: {of: yellow, min: 1}}").rules[0].of == set(range(21, 41))


@pytest.mark.parametrize(
    ("rule", "phrase"),
    [
        ("{only: {of: [coww]}}", '"cow"'),
        ("{only: {of: odd}}", "not numbers"),
        ("{sum: {min: 1}}", "points"),
        ("{count: {of: cow}}", "no bound"),
        ("{count: {min: 1}}", "`of` is missing"),
        ("{count: {of: cow, min: 3, max: 1}}", "impossible"),
        ("{count: {of: cow, min: 1, exactly: 1}}", "exactly"),
        ("{only: {of: cow}, sum: {min: 1}}", "one key"),
        ("{only: {of: cow}, min: 1}", "inside the rule"),
        ("{any: []}", "empty"),
    ],
)
def test_a_bad_rule(rule, phrase):
    assert_one_problem(f"style: picture\nrules:\n  - {rule}", 3, phrase)


def test_a_range_that_selects_nothing_is_a_warning():
    (warning,) = load("style: child\nrules: [{count: {of: 30-40, max: 1}}]").warnings
    assert "from 1 to 20" in warning.mend


def test_too_many_rules():
    assert_one_problem(f"style: child\nrules: [{{all: [{'{sum: {min: 1}}, ' * 1000}]}}]", 2, "1,001 rules")


def test_player_rules_by_name_or_number():
    spec = game("""
        style: child
        players: [Mum, Ella, Tom]
        player_rules: {3: [{only: {of: odd}}], ella: [{only: {of: 1-10}}], 2: [{sum: {min: 5}}]}
    """)
    assert {player: len(rules) for player, rules in spec.player_rules.items()} == {2: 2, 3: 1}


@pytest.mark.parametrize(("who", "phrase"), [("Ela", '"Ella"'), ("4", "1 to 3"), ("Tom", "2 or 3")])
def test_rules_for_an_unknown_player(who, phrase):
    assert_one_problem(f"style: child\nplayers: [Ella, Tom, Tom]\nplayer_rules: {{{who}: []}}", 3, phrase)
