import pytest

from cardbook.model.serials import check_digit, serial, serials


def test_the_check_digit_is_damms():
    assert check_digit("572") == 4
    assert check_digit("5724") == 0


@pytest.mark.parametrize("start, stop", [(0, 0), (0, 250), (98, 101), (99, 100), (100, 100), (9_990, 10_010)])
def test_a_run_of_serials_is_each_card_in_turn(start, stop):
    due = [f"12-{n:04d}-{check_digit(f'12{n:04d}')}" for n in range(start + 1, stop + 1)]
    assert list(serials(12, start, stop)) == due


@pytest.mark.parametrize("game, index", [(1, 0), (3, 12), (10, 9_998), (1_000, 999_999)])
def test_every_wrong_digit_and_every_swap_of_neighbours_fails_the_check(game, index):
    digits = serial(game, index).replace("-", "")
    wrong = {digits[:at] + digit + digits[at + 1 :] for at in range(len(digits)) for digit in "0123456789"}
    wrong |= {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(len(digits) - 1)}
    assert {typed for typed in wrong if check_digit(typed) == 0} == {digits}
