from dataclasses import FrozenInstanceError, dataclass, field, replace
from inspect import signature

import pytest

from cardbook.frozen import frozen


def behaviour(decorator):
    @decorator
    class Ball:
        number: int
        colour: str = "red"
        note: str = field(default="", compare=False, repr=False)

    @decorator
    class Drum(Ball):
        inside: list = field(default_factory=list, compare=False)
        size: int = field(kw_only=True)

        def __post_init__(self):
            self.inside.append(self.size)

    @dataclass(frozen=True)
    class UsersBall(Ball):
        owner: str = ""

    drums = [Drum(1, size=2), Drum(1, size=3), Drum(1, "blue", "", [9], size=4), UsersBall(1, owner="Jo")]
    for placed, named, blamed in [
        ((1,), {}, "'size'"),
        ((), {"size": 2}, "'number'"),
        ((1,), {"size": 2, "shade": "red"}, "'shade'"),
        ((1,), {"size": 2, "number": 1}, "'number'"),
        ((1, "red", "", [], 2), {"size": 2}, "positional"),
    ]:
        with pytest.raises(TypeError, match=blamed):
            Drum(*placed, **named)
    ball = Ball(7)
    with pytest.raises(FrozenInstanceError):
        del ball.number
    with pytest.raises(FrozenInstanceError):
        ball.number = 8
    others = [ball, Ball(7), Ball(8), replace(ball, note="x"), replace(ball, colour="blue"), (7, "red")]
    return repr([ball, *drums]), signature(Ball), [ball == other for other in others], len(set(others))


@pytest.mark.parametrize("eq", [True, False])
def test_it_behaves_as_a_frozen_dataclass(eq):
    assert behaviour(frozen(eq=eq)) == behaviour(dataclass(frozen=True, eq=eq))
