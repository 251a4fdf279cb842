"""Games with no caller, from the config to the paper and the commands."""

import json
import re
from dataclasses import replace

import pytest

import cardbook
from cardbook.errors import CardbookError, InvalidCardsError
from cardbook.model.validator import validate
from cardbook.wording import languages, phrase
from tests.pages import documents_of, faults, marks, pack_from, pages_of, texts
from tests.pdfs import built, card_data, page_texts
from tests.play.test_commands import cardbook as run

UNCALLED = """\
players: 2
games:
  - {play: spot, words: [cow, hen, fox, owl, yak], grid: 2x2}
  - {play: mingle, words: icebreaker, grid: 3x3}
  - {play: fill-in}
  - {play: fill-in, words: [rattle, bib, teddy, socks], grid: 2x2}
"""
MIXED = "players: 2\nplan: {winners: one}\ngames: [{play: spot, pictures: farm}, {style: child}]"


@pytest.fixture(scope="module")
def uncalled(tmp_path_factory):
    return built(tmp_path_factory.mktemp("uncalled"), UNCALLED)


def test_a_pack_with_no_caller_has_no_callers_files(uncalled):
    assert sorted(path.name for path in uncalled.glob("[!.]*")) == ["cards.json", "cards.pdf", "look.json"]
    assert [game["calls"] for game in card_data(uncalled)["games"]] == [[]] * 4
    assert [game.play for game in cardbook.load_pack(uncalled).games] == ["spot", "mingle", *["fill-in"] * 2]


def test_the_advice_names_the_games_that_nobody_calls(tmp_path):
    games = [{"play": "fill-in"}, {"style": "child"}, {"play": "fill-in"}]
    config = cardbook.load_config({"players": 1, "games": games, "print": {"art": "none"}})
    advice = cardbook.render(cardbook.generate(config), tmp_path).advice
    assert "Nobody calls games 1 and 3, so the caller's files leave them out." in advice


def test_each_card_says_how_it_is_played(uncalled):
    pages = page_texts(uncalled / "cards.pdf")[:4]
    for page, key in zip(pages, ("spot", "mingle", "fill-in", "bank"), strict=True):
        assert phrase("en", f"instructions_{key}") in page
    assert "Choose from rattle bib teddy socks" in pages[3]


def test_every_language_has_its_own_instructions():
    said = [
        phrase(language, f"instructions_{key}")
        for language in languages()
        for key in ("spot", "mingle", "fill-in", "bank")
        if "-" not in language
    ]
    assert len(set(said)) == len(said)


def test_a_card_to_fill_in_is_empty_and_must_stay_so(uncalled):
    pack = cardbook.load_pack(uncalled)
    assert {cell for row in pack.games[2].cards[0].rows for cell in row} == {None, "FREE"}
    assert [mark.text for mark in marks(documents_of(pack)["cards.pdf"].page(3).elements) if mark.cell] == []
    cells = pack.games[3].cells.copy()
    cells[1, 0, 0] = 2
    with pytest.raises(InvalidCardsError, match=r"4-0002-.* must be empty"):
        validate(replace(pack, games=(*pack.games[:3], replace(pack.games[3], cells=cells))))


def test_mingling_gives_each_cell_but_the_free_one_a_line(tmp_path):
    def drawn(play):
        pack = pack_from(tmp_path, f"play: {play}\nwords: icebreaker\ngrid: 3x3\nprint: {{art: none}}")
        found = marks(documents_of(pack)["cards.pdf"].page(0).elements)
        return sum(bool(mark.cell) and mark.kind != "text" and mark.box.height < 2 for mark in found)

    assert (drawn("spot"), drawn("mingle")) == (0, 8)


def test_a_mixed_pack_calls_only_its_called_games(tmp_path):
    folder = built(tmp_path, MIXED)
    for name in ("caller.pdf", "answers.pdf"):
        text = " ".join(page_texts(folder / name))
        assert "Game 2" in text and "Game 1" not in text
    page = (folder / "caller.html").read_text(encoding="utf-8")
    assert re.findall(r'id="cards-(\d+)"', page) == re.findall(r'"number":(\d+),"printings"', page) == ["2"]
    games = json.loads(run("odds", folder, "--json", "--runs", 64).stdout)["games"]
    assert [(game.get("play"), len(game["prizes"])) for game in games] == [("spot", 0), (None, 1)]


def test_what_was_ticked_is_judged_in_any_order(uncalled):
    card = cardbook.load_pack(uncalled).games[0].cards[0]
    labels = [item.label for item in card.items]
    result = run("check", uncalled, card.serial, "--called", ",".join(labels))
    assert result.exit_code == 0 and "WIN: A line is complete" in result.stdout
    assert "NOT A WIN" in run("check", uncalled, card.serial, "--called", labels[0]).stdout


def test_commands_say_why_they_have_nothing_to_do(uncalled):
    spot, _, fill_in, _ = (game.cards[0].serial for game in cardbook.load_pack(uncalled).games)
    assert "has no printed order" in run("check", uncalled, spot, "--after", 3).output
    assert "fill in their own cards" in run("check", uncalled, fill_in, "--called", "cow").output
    assert "no calling app" in run("call", uncalled).output
    assert run("odds", uncalled).stdout.count("no odds") == 4


def test_a_preview_needs_no_caller(tmp_path):
    (tmp_path / "a.yaml").write_text(f"{UNCALLED}notes: Be kind.\nprint: {{markers: true, art: none}}")
    assert run("preview", tmp_path / "a.yaml", "--out", tmp_path / "a.png").exit_code == 0


@pytest.mark.parametrize(
    ("text", "key", "words"),
    [
        ("words: wedding\nplay: spot\nplan: one", "plan", "nobody calls"),
        ("games: [{style: child}, {style: child, play: mingle, plan: one}]", "plan", "nobody calls"),
        ("plan: one\nwords: wedding\ngames: [{play: spot}, {play: mingle}]", "plan", "nobody calls"),
        ("play: fill-in\nwords: wedding\ndeal: once", "deal", "fill in their own"),
        ("style: sums\nplay: spot", "play", "nobody reads the sums"),
        ("words: wedding\nplay: spot\nprint: {orders: 2}", "orders", "no game has a caller"),
        ("style: child\nplan: one\nprint: {orders: 2}", "orders", "only one order"),
        ("style: child\nprint: {orders: 2, call_order: false}", "orders", "`call_order` is false"),
        ("words: [a, b, c]\ngrid: 1x2\nprint: {orders: 7}", "orders", "only 6 orders"),
    ],
)
def test_bad_combinations_are_refused_where_they_were_written(tmp_path, text, key, words):
    with pytest.raises(CardbookError) as caught:
        pack_from(tmp_path, text)
    (problem,) = caught.value.problems
    assert (problem.code, problem.place.field[-1]) == ("conflicting-keys", key) and words in problem.cause


@pytest.mark.parametrize("printing", ["ink: low", "ink: mono, binding: booklet", "large: true, paper: A3"])
def test_nothing_overlaps(tmp_path, printing):
    pack = pack_from(
        tmp_path, f"{UNCALLED}notes: [One., Two.]\nprint: {{markers: true, {printing}}}", players=1
    )
    pages = [page for document in documents_of(pack).values() for page in pages_of(document)]
    assert [fault for page in pages for fault in faults(page)] == []
    assert not any("caller" in text for page in pages for text in texts(page))


def test_a_bank_never_squeezes_the_cells_too_small_to_write_in(tmp_path):
    pack = pack_from(tmp_path, "play: fill-in\nnumbers: 1-500\ngrid: 5x5\nprint: {paper: A5, art: none}")
    with pytest.raises(CardbookError, match="fewer items for the bank"):
        documents_of(pack)


def test_taking_the_caller_away_takes_the_callers_files_too(tmp_path):
    assert (built(tmp_path, "style: child\nplayers: 1") / "caller.html").exists()
    folder = built(tmp_path, "style: child\nplayers: 1\nplay: spot")
    assert not [*folder.glob("caller.*"), *folder.glob("answers.*")]
