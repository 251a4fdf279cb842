from dataclasses import replace

import pytest

from cardbook.model.game import Plan
from cardbook.model.rules import Only
from cardbook.model.validator import pack_problems
from tests.levels import family_pack

PACK = family_pack(style="child", numbers="1-30", plan="one")
GAME = PACK.games[0]
TOM, ELLA = GAME.levels


def faults(**changes):
    return " ".join(one.cause for one in pack_problems(replace(PACK, games=(replace(GAME, **changes),))))


def edited(at, value):
    cells = GAME.cells.copy()
    cells[at] = value
    return cells


@pytest.mark.parametrize(
    ("changes", "phrase"),
    [
        ({"cells": edited((3, 0, 0), 25)}, "has 26, which its level does not"),
        ({"cells": edited((3, 2, 2), 0)}, "larger than its 2x2 grid"),
        ({"cells": edited((3, 1, 1), -1)}, "1 filled cell in row 2"),
        ({"cells": edited((3, 1, 1), GAME.cells[3, 0, 0])}, "more than once"),
        ({"cells": edited(0, GAME.cells[2])}, "is identical to"),
        ({"cells": GAME.cells[:3]}, "should have 4"),
        ({"plan": Plan("together")}, "to finish together"),
        (
            {"levels": (replace(TOM, rules=(Only(frozenset([1])),)), ELLA)},
            f"{GAME.cards[3].serial} breaks rule 1",
        ),
        ({"levels": (replace(TOM, players=(3,)), ELLA)}, "player 3 in two levels"),
        ({"levels": (replace(TOM, players=(5,)), ELLA)}, "the pack has 4 players"),
        ({"levels": (replace(TOM, prizes=()), ELLA)}, "its game has 1"),
        ({"levels": (replace(TOM, prizes=GAME.prizes), ELLA)}, "does not fit the grid"),
        ({"levels": (replace(TOM, pictures=TOM.pictures[1:]), ELLA)}, "one picture for each number"),
        ({"levels": (TOM, replace(ELLA, ids=(*ELLA.ids, 31)))}, "some of its game's items"),
    ],
)
def test_each_fault_is_found(changes, phrase):
    assert phrase in faults(**changes)
    assert faults() == ""
