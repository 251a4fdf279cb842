import tempfile
from pathlib import Path

import pytest

from cardbook import load_config
from tests.cli.running import run, write


def labels(path):
    return [item.label for item in load_config(path).games[0].items]


def test_flags_make_a_config_without_the_defaults():
    flags = "--style us75 --games 3 --theme Classic --binding booklet --paper A4"
    result = run("new", "--title", "Ella's 5th!", "--players", "Ella, Tom", *flags.split())
    config = load_config("ellas-5th.yaml")
    assert (config.title, list(config.players), len(config.games)) == ("Ella's 5th!", ["Ella", "Tom"], 3)
    assert (config.games[0].style, config.look.print.binding) == ("us75", "booklet")
    text = Path("ellas-5th.yaml").read_text(encoding="utf-8")
    assert "theme:" not in text
    assert "paper:" not in text
    assert "cardbook build ellas-5th.yaml" in result.stderr


@pytest.mark.parametrize(
    "text", ["no", "007", "Room #5", "Note: this", "[x], {y}", "!wow", "C:\\temp", "été 🦀"]
)
def test_text_comes_back_as_typed(text):
    run("new", "x", "--title", text, "--style", "child")
    assert load_config("x.yaml").title == text


def test_the_questions_take_answers_and_defaults():
    run("new", answers="Zoo Day\npicture\nzoo\nAva, Ben\n\njungle\n\nLetter\n")
    config = load_config("zoo-day.yaml")
    assert (list(config.players), len(config.games)) == (["Ava", "Ben"], 1)
    assert (config.look.theme.name, config.look.print.paper.name) == ("jungle", "Letter")
    assert "lion" in labels("zoo-day.yaml")


@pytest.mark.parametrize("answers", ["", "Party\nus75\n", "Party\nus57\n\n\n\n\n\n\n"])
def test_piped_answers_that_are_short_or_wrong_write_nothing(answers):
    run("new", answers=answers, status=2)
    assert not list(Path().iterdir())


def test_a_word_file_is_found_from_the_configs_folder_and_gets_a_grid_that_fits():
    words = [f"word{letter}" for letter in "abcdefghijkl"]
    write("lists/week 1.txt", "\n".join(words))
    run("new", "lessons/monday", "--words", "lists/week 1.txt")
    assert labels("lessons/monday.yaml") == words
    assert load_config("lessons/monday.yaml").games[0].shape.cell_count == 9


def test_lists_may_be_typed():
    run("new", "w", "--words", "no, on, 1:30, 007, cat, dog")
    assert labels("w.yaml") == ["no", "on", "1:30", "007", "cat", "dog"]
    run("new", "p", "--pictures", "🐄🐖 🐑, 🐕🐈🚜")
    assert labels("p.yaml")[::5] == ["cow", "tractor"]


def test_word_bingo_starts_with_sample_words():
    run("new", "--style", "words")
    assert len(labels("bingo.yaml")) == 30


def test_a_folder_does_not_hide_a_built_in_theme():
    Path("christmas").mkdir()
    run("new", "x", "--theme", "christmas")
    assert load_config("x.yaml").look.theme.name == "christmas"


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--theme", "spaec"),
        ("--title", "a\udcffb"),
        ("--paper", "A44"),
        ("--players", "0"),
        ("--games", "-1"),
        ("--words", "gone.txt"),
    ],
)
def test_a_bad_flag_is_named(flag, value):
    message = run("new", flag, value, status=2).stderr
    assert f"error: {flag}: " in message
    assert "starter.yaml" not in message
    assert tempfile.gettempdir() not in message.replace(str(Path.cwd()), "")
    assert not list(Path().iterdir())


def test_a_name_may_start_with_a_tilde():
    run("new", "~no-such-user", "--games", "2")
    assert len(load_config("~no-such-user.yaml").games) == 2


def test_a_file_is_never_replaced():
    write("party.yaml", "mine")
    assert "already there" in run("new", "--title", "Party", status=2).stderr
    assert Path("party.yaml").read_text() == "mine"
