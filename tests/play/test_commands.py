"""`check`, `odds`, `replay` and `validate --style`, as a user runs them."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from cardbook.cli.commands import application
from cardbook.model.prizes import named_prize
from tests.makers import US_SHAPE
from tests.play.claim_cases import CASES, claim_pack
from tests.play.plain import UK_STRIP, winning_call

CONFIG = """\
title: "[bold]Night"
seed: 5
players: ["[red]Ann", Bob, Cy]
games:
  - {style: us75, prizes: [line, full-house]}
  - {style: words, grid: 2x2, free: none, words: [cow, "[red]", "salt, pepper", "007", fox, hen]}
  - {style: child, plan: {winners: one}}
"""
BOARDS = "1,2,3,0\n\n2 3\n8 9\n\n1 9\n2 7\n\n7 8\n9 1\n"


def cardbook(*arguments):
    return CliRunner().invoke(application(), list(map(str, arguments)))


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def generated(folder, config):
    result = cardbook("generate", written(folder / "night.yaml", config), "--out", folder)
    assert result.exit_code == 0, result.stderr
    return folder / "night"


def data_of(pack):
    return json.loads((pack / "cards.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return generated(tmp_path_factory.mktemp("play"), CONFIG)


@pytest.fixture
def card(pack):
    return data_of(pack)["games"][0]["cards"][0]


@pytest.fixture
def check_case(monkeypatch):
    """`check` on the shared cases' pack, whose cards are chosen and not dealt."""
    monkeypatch.setattr("cardbook.store.load_pack", lambda path: claim_pack())
    return lambda *arguments: cardbook("check", "pack", *arguments)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_check_gives_the_shared_cases_answers(case, check_case):
    labels = {item.id: item.label for item in claim_pack().games[case["game"] - 1].items}
    called = ",".join(labels[call] for call in case["calls"])
    calls = ("--called", called) if called else ("--after", 0)
    result = check_case("--prize", case["prize"], "--json", *calls, "--", case["serial"])
    expect = dict(case["expect"])
    if "refused" in expect:
        assert (result.exit_code, result.stdout) == (2, "")
    else:
        expect |= {"serial": expect.pop("card"), "prize": case["prize"]}
        verdict = json.loads(result.stdout)
        assert {key: verdict[key] for key in expect} == expect
        assert result.exit_code == (0 if expect["win"] else 1)


def test_check_draws_a_win(check_case):
    assert check_case("1-0001-4", "--called", "4,9,6").stdout.splitlines() == [
        "Pack K7QD, game 1, card 1-0001-4: Player 1",
        "",
        "      1      2      3",
        "  *   4* *FREE* *   6*",
        "      7      8  [   9]",
        "",
        "  Key: *wins*  [called]",
        "",
        "WIN: A line, completed on call 3 (6).",
    ]


def test_check_shows_what_is_missing(check_case):
    lines = check_case("2-0001-5", "--called", "6,2", "--prize", "two lines").stdout.splitlines()
    assert lines[2:5] == ["    1    .   11    .", "    .  [ 6]   .  >16<", "  [ 2]   .    .  >17<"]
    assert lines[-2:] == ["NOT A WIN: Two lines is not complete after call 2 (2).", "Missing: 16, 17"]


def test_check_names_a_late_claim_and_its_rivals(check_case):
    late = check_case("1-0001-4", "--called", "13,14,4,6,10")
    assert late.exit_code == 0
    assert late.stdout.splitlines()[-3:] == [
        "WIN, BUT LATE: A line, completed on call 4 (6).",
        "The claim is late: the game had gone on to call 5 (10).",
        "Completed earlier, on call 2, if in play: 1-0002-3.",
    ]
    tied = check_case("1-0001-4", "--called", "0,9,1")
    assert "Also completed on that call, if in play: 1-0002-3." in tied.stdout


def test_check_follows_a_real_packs_printed_order(pack, card):
    data = data_of(pack)
    line = named_prize("line", US_SHAPE)
    won = winning_call(card["rows"], line, data["games"][0]["calls"])
    for after, status, late in [(won - 1, 1, False), (won, 0, False), (won + 1, 0, True)]:
        result = cardbook("check", pack, f"{data['code']}-{card['serial']}", "--after", after, "--json")
        verdict = json.loads(result.stdout)
        assert (result.exit_code, verdict["late"], result.stderr) == (status, late, "")
        assert (verdict["completed_on_call"], len(verdict["missing"])) == ((None, 1) if status else (won, 0))


def test_check_keeps_names_and_words_as_text(pack):
    game = data_of(pack)["games"][1]
    labels = {item["id"]: item["label"] for item in game["items"]}
    for card in game["cards"]:
        shown = cardbook("check", pack / "cards.json", card["serial"], "--called", "cow").stdout
        assert data_of(pack)["players"][card["player"] - 1] in shown
        assert all(labels[cell] in shown for row in card["rows"] for cell in row)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "Say what has been called"),
        (("--called", "1", "--after", "1"), "cannot go together"),
        (("--called", "1,99"), '--called: The call "99"'),
        (("--called", ""), "No calls were given"),
        (("--after", "76"), "there is no call 76"),
        (("--after", "-1"), "there is no call -1"),
        (("--after", "1", "--prize", "lien"), 'Did you mean "line"'),
    ],
)
def test_check_refuses_a_bad_question(pack, card, flags, message):
    result = cardbook("check", pack, card["serial"], *flags, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_check_cautions(pack, card, tmp_path):
    planned = data_of(pack)["games"][2]
    out_of_order = cardbook("check", pack, planned["cards"][0]["serial"], "--called", planned["calls"][1])
    assert "not its printed order" in out_of_order.stderr
    assert (
        "not a prize of game 1"
        in cardbook("check", pack, card["serial"], "--after", 9, "--prize", "x").stderr
    )
    live = generated(tmp_path, "style: us75\nprint: {call_order: false}")
    assert "never printed" in cardbook("check", live, card["serial"], "--after", 9).stderr


def test_an_edited_pack_is_a_fault_and_not_a_lost_claim(pack, card, tmp_path):
    copy = shutil.copytree(pack, tmp_path / "copy")
    data = data_of(copy)
    rows = data["games"][0]["cards"][0]["rows"]
    rows[0], rows[1] = rows[1], rows[0]
    written(copy / "cards.json", json.dumps(data))
    assert cardbook("check", copy, card["serial"], "--after", 75).exit_code == 2
    assert cardbook("odds", copy).exit_code == 2


def test_odds_of_one_card_are_exact(tmp_path):
    config = written(tmp_path / "one.yaml", "style: us75\nplayers: 1")
    (game,) = json.loads(cardbook("odds", config, "--json").stdout)["games"]
    (line,) = game["prizes"]
    assert (game["number"], line["name"], line["tie_probability"], line["runs"]) == (1, "line", 0, None)
    assert (line["mean_calls"], line["by_call"][19]) == pytest.approx((41.368574, 0.022874), abs=5e-7)
    shown = cardbook("odds", config).stdout
    assert "41.37 calls, about 7 minutes" in shown
    assert "4 to 71 possible" in shown
    bars = [float(line.split("%")[0].split()[-1]) for line in shown.splitlines() if "%" in line]
    assert len(bars) == 8
    assert sum(bars) == pytest.approx(100, abs=0.5)


def test_odds_of_a_seeded_config_are_its_packs(pack):
    of_pack = cardbook("odds", pack, "--runs", 500, "--json").stdout
    assert of_pack == cardbook("odds", pack.parent / "night.yaml", "--runs", 500, "--json").stdout
    assert [game["planned"] for game in json.loads(of_pack)["games"]] == [False, False, True]
    shown = cardbook("odds", pack, "--runs", 500).stdout
    assert shown.startswith("[bold]Night, pack")
    assert "From 500 simulated games" in shown
    assert "of the printed order, by 1 player" in shown


def test_odds_without_a_seed_repeat_and_say_so():
    first = cardbook("odds", "child", "--runs", 200)
    assert "sample deal" in first.stderr
    assert first.stdout == cardbook("odds", "child", "--runs", 200).stdout


@pytest.mark.parametrize("runs", [0, -5, 10**9])
def test_odds_refuses_senseless_runs(runs):
    result = cardbook("odds", "child", "--runs", runs)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--runs" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_replay_as_json(tmp_path, encoding):
    (tmp_path / "boards.txt").write_text(f"# Café night\n{BOARDS}", encoding=encoding)
    first = {"board": 2, "call": 2, "number": 2, "score": 32}
    last = {"board": 1, "call": 3, "number": 3, "score": 51}
    result = cardbook("replay", tmp_path / "boards.txt", "--json")
    assert json.loads(result.stdout) == {"first": first, "last": last, "order": [first, last], "never": [3]}


def test_replay_shows_winners_with_their_marks(tmp_path):
    shown = cardbook("replay", written(tmp_path / "boards.txt", BOARDS)).stdout
    assert "First winner: board 2, on call 2 (number 2), score 32\n\n  *1*  9\n  *2*  7\n" in shown
    assert "Last winner: board 1, on call 3 (number 3), score 51\n\n  *2* *3*\n   8   9\n" in shown
    assert shown.endswith("Never won: board 3.\n")


def test_replay_with_no_winner(tmp_path):
    result = cardbook("replay", written(tmp_path / "boards.txt", BOARDS), "--win", "full-house", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {"first": None, "last": None, "order": [], "never": [1, 2, 3]}


@pytest.mark.parametrize("command", [("replay",), ("validate", "--style", "uk90")])
def test_a_file_that_cannot_be_read(tmp_path, command):
    (tmp_path / "photo.txt").write_bytes(bytes(range(256)))
    for path in (tmp_path / "absent.txt", tmp_path, tmp_path / "photo.txt"):
        result = cardbook(*command, path)
        assert result.exit_code == 2
        assert path.name in result.stderr


@pytest.mark.parametrize(
    ("text", "style", "status", "message"),
    [
        (UK_STRIP, "uk90", 0, "is valid: 6 uk90 tickets, checked as 1 strip."),
        (f"1,2,3\n\n{UK_STRIP}", "UK90", 0, "is valid"),
        (UK_STRIP.replace("90", "91"), "uk90", 1, "has 91 in column 9"),
        (UK_STRIP, "us75", 1, "has 3 rows, but must have 5"),
        (UK_STRIP.replace("90", "9O"), "uk90", 2, 'tickets.txt:17: The cell "9O"'),
        (UK_STRIP, "uk9", 2, '"uk90"'),
        (UK_STRIP, "picture", 2, "a boards file holds numbers"),
    ],
    ids=["strip", "with-calls", "stray", "other-style", "typo", "unknown-style", "pictures"],
)
def test_validate_tickets(tmp_path, text, style, status, message):
    result = cardbook("validate", written(tmp_path / "tickets.txt", text), "--style", style)
    assert result.exit_code == status
    assert message in result.stderr
