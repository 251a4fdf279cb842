import pytest

from cardbook import wording
from cardbook.model.prizes import PATTERNS, pattern_name


@pytest.mark.parametrize("name", PATTERNS)
def test_a_prize_may_be_typed_as_cards_print_it(name):
    assert pattern_name(wording.table("en", "names")[f"prize.{name}"]) == name


def test_one_line_is_not_two():
    assert [pattern_name(typed) for typed in ("One line", "1 line", "2 lines")] == [
        "line",
        "line",
        "two-lines",
    ]
