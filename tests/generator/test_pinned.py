"""A seed is a promise. If one of these fails, printed packs can no longer be topped up: mend the code."""

import json
from dataclasses import replace
from hashlib import sha256

import pytest

from cardbook.config import load_config
from cardbook.generator import derive_seed, generate
from cardbook.model.game import Plan
from tests.generator.specs import child, config, count, dealt, only, ranges, spec, total, uk90, us75
from tests.makers import UK_SHAPE, plain_shape

ODD, BOTH = range(1, 91, 2), ("line", "full-house")
TICKET = replace(UK_SHAPE, strip=None)
LARGE = plain_shape(11, 11, filled_per_row=5, column_ranges=ranges(10, 11))

# One for each way of drawing.
GAMES = {
    "sets run out": (child(10), 30),
    "single tickets": (spec(TICKET, 90), 30),
    "blanks and a free cell": (spec(plain_shape(3, 5, filled_per_row=3, free=True, sorted=True), 30), 30),
    "strips without ranges": (spec(plain_shape(2, 2, strip=3), 12), 30),
    "rough strips": (spec(replace(LARGE, strip=2), 110), 4),
    "counted rules": (us75(rules=(total(900, 920), count(ODD, 14))), 30),
    "searched rules": (spec(plain_shape(4, 4), 2_000, rules=(total(5_000, 5_100),)), 10),
    "player rules": (child(player_rules={2: (only(range(1, 11)),)}), 5),
    "sifted strips": (uk90(rules=(count(ODD, 5, 10),)), 5),
    "searched strips": (uk90(rules=(total(675, 690),)), 3),
    "once": (child(40, deal="once", player_rules={3: (only(ODD),)}), 4),
    "once, searched": (child(108, deal="once", rules=(count(range(1, 13), 1),)), 12),
    "one": (child(12, plan=Plan("one")), 24),
    "turns": (uk90(plan=Plan("turns", (40, 45))), 4),
    "staggered": (child(32, BOTH, plan=Plan("staggered")), 24),
    "together": (uk90(plan=Plan("together")), 4),
    "length": (us75(plan=Plan("chance", (50, 55))), 100),
}

PINNED_GAMES = {
    "sets run out": "S78F 39826a03fa0f",
    "single tickets": "Q3DH 3b4462fca0f1",
    "blanks and a free cell": "K34B 935f1788bed5",
    "strips without ranges": "F22N e22f838f6863",
    "rough strips": "R5RW 7f640a1052dd",
    "counted rules": "T7TX 8d5c17d71df5",
    "searched rules": "C35C be2ac04ac3b2",
    "player rules": "C5SQ 5138139db620",
    "sifted strips": "Q9GP f6eee6d16964",
    "searched strips": "N4XJ fb2c9c7cd84f",
    "once": "S7RR 29a70edba615",
    "once, searched": "F2TH df53c6d148a2",
    "one": "H2N7 5e2e44ad6aab",
    "turns": "N5PD 8cdb858e2866",
    "staggered": "X9Q4 12b46f1c4f5a",
    "together": "M9BP bb57ab42d5ab",
    "length": "Q4KZ 15a14208ec37",
}
PINNED_STYLES = {
    "uk90": "F6H8 c9c793501281",
    "us75": "V3SZ c6780b14906e",
    "uk80": "H4D6 8ceb3b462727",
    "speed30": "Q7G9 90380aa01a88",
    "child": "C5SQ a8b2d7f6f872",
    "picture": "T4QS 34aa307fd977",
    "sums": "N7TC d84ed03689c2",
}


def summary(pack):
    (game,) = pack.games
    facts = [[card.rows for card in game.cards], game.calls, [item.clue for item in game.items]]
    return f"{pack.code} {sha256(json.dumps(facts).encode()).hexdigest()[:12]}"


@pytest.mark.parametrize("name", GAMES)
def test_each_way_of_drawing_gives_its_pinned_cards(name):
    game, players = GAMES[name]
    assert summary(generate(config(game, players=players, seed=2027))) == PINNED_GAMES[name]


@pytest.mark.parametrize("style", PINNED_STYLES)
def test_each_style_gives_its_pinned_cards(style):
    assert summary(generate(load_config(style, seed=2027, players=100))) == PINNED_STYLES[style]


def test_the_first_ticket_of_seed_2027():
    assert dealt(uk90(), seed=2027).cards[0].rows == (
        (1, None, 26, 32, None, None, 60, None, 81),
        (8, 16, 29, None, 49, None, None, None, 82),
        (9, None, None, 34, None, 55, 67, 77, None),
    )


def test_a_derived_seed():
    assert derive_seed(2027, "seaside") == 219619945
