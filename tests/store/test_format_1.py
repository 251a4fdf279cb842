"""The two promises: a stored pack keeps opening, and a seed keeps its cards.

Once released, the fixture is never made again. If a test here fails, mend the code.
"""

import json
import shutil
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from cardbook import generate, load_config, load_pack, render
from cardbook.model.game import Plan
from cardbook.model.rules import Only
from cardbook.store import Committed
from tests.store.packs import contents, write

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"
STORED = json.loads((FIXTURE / "sampler" / "cards.json").read_bytes())


@pytest.fixture
def sampler(tmp_path):
    return shutil.copytree(FIXTURE / "sampler", tmp_path / "sampler")


def assert_has_the_stored_cards(pack):
    assert (pack.code, pack.seed, list(pack.players)) == (STORED["code"], 2027, ["Mum", "Dad", "Zoë"])
    for game, stored in zip(pack.games, STORED["games"], strict=True):
        cards = [(card.serial, card.player, list(map(list, card.rows))) for card in game.cards]
        assert cards == [(card["serial"], card["player"], card["rows"]) for card in stored["cards"]]
        assert list(game.calls) == stored["calls"]
        clues = [(item["id"], item.get("clue")) for item in stored["items"]]
        assert [(item.id, item.clue) for item in game.items] == clues


def test_a_format_1_pack_opens(sampler):
    pack = load_pack(sampler)
    assert_has_the_stored_cards(pack)
    look, games = pack.look, pack.games
    assert (pack.title, look.footer) == ("Fête Sampler", "Kept since the first release")
    assert (look.print.paper.name, look.print.binding) == ("Letter", "booklet")
    assert look.theme.colours.primary == "#0b5a60"
    assert pack.files[look.logo].startswith(b"\x89PNG")
    assert (games[0].shape.strip, games[0].shape.filled_per_column) == (6, (1, 3))
    assert games[1].prizes[1].masks == ((0, 1, 2, 3, 4, 7, 12, 17, 22),)
    assert games[3].deal == "once"
    assert [(type(rule), rule.of) for rule in games[4].player_rules[3]] == [(Only, frozenset(range(1, 13)))]
    assert games[5].plan == Plan("one", (12, 16))
    assert [item.image for item in games[6].items[:2]] == [look.logo, "emoji:🐄"]
    assert [item.label for item in games[7].items] == ["no", "007", "R&B", "שלום", "Paris"]


def test_its_config_still_deals_the_same_cards():
    assert_has_the_stored_cards(generate(load_config(FIXTURE / "config" / "sampler.yaml")))


def test_writing_it_again_is_not_taken_for_a_new_deal(sampler):
    pack = load_pack(sampler)
    assert write(sampler, pack) == Committed()
    assert contents(load_pack(sampler)) == contents(pack)


def test_it_still_prints(sampler):
    before = (sampler / "cards.json").read_bytes()
    render(sampler, player="Zoë")
    with PdfDocument(sampler / "player-3.pdf") as pdf:
        text = "".join(page.get_textpage().get_text_range() for page in pdf)
    serials = [card["serial"] for game in STORED["games"] for card in game["cards"]]
    theirs = [card["serial"] for game in STORED["games"] for card in game["cards"] if card["player"] == 3]
    assert [serial for serial in serials if serial in text] == theirs
    assert (sampler / "cards.json").read_bytes() == before
