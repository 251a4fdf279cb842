"""Configs that are not on disk, and the field of each problem."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

from cardbook import CardbookError, generate, load_config
from cardbook.config import config_names, load_config_text, locate_config
from tests.config.configs import labels, problems_of, write


def problems(load, *arguments, **options):
    with pytest.raises(CardbookError) as caught:
        load(*arguments, **options)
    return caught.value.problems


def facts(config):
    games = [{key: value for key, value in vars(game).items() if key != "places"} for game in config.games]
    return config.title, config.players, config.seed, config.look, games


@pytest.mark.parametrize("name", config_names())
def test_a_ready_config_is_the_same_as_data_and_as_text(name):
    path = locate_config(name)
    text, expected = path.read_text(encoding="utf-8"), facts(load_config(name))
    assert facts(load_config(yaml.safe_load(text), base=path.parent)) == expected
    assert facts(load_config_text(text, path.with_name("unsaved.yaml"))) == expected


def test_python_values_mean_what_they_would_in_a_file():
    write("party/list, 1.txt", "cat\ndog\nhen\nfox\nowl")
    write("party/base.yaml", "seed: 3\nfooter: Thanks\nsubtitle: Kept")
    games = (
        {"words": Path("list, 1.txt"), "grid": "2x2", "free": False, "prizes": "row, full-house"},
        {"style": "uk90", "strip": None, "player_rules": {2: {"count": {"of": "odd", "min": 1}}}},
        {"numbers": range(1, 13), "grid": "1x2", "headers": ["", "B"]},
    )
    data = {"extends": "base", "title": 2027, "seed": None, "footer": None, "print": {"large": True}}
    config = load_config(data | {"games": games}, base="party", name="fete", players=2)
    assert (config.name, config.title, config.seed, len(config.players)) == ("fete", "2027", None, 2)
    assert (config.look.footer, config.look.subtitle, config.look.print.large) == (None, "Kept", True)
    words, tickets, numbers = config.games
    assert (labels(words)[:2], len(words.prizes)) == (["cat", "dog"], 2)
    assert (tickets.shape.strip, list(tickets.player_rules)) == (None, [2])
    assert (len(numbers.items), numbers.shape.headers) == (12, ("", "B"))
    assert load_config({"style": "us75"}).name == "bingo"


@pytest.mark.parametrize(
    ("text", "field", "code"),
    [
        (
            "games: [{style: us75}, {style: us75}, {style: child, grid: big}]",
            ("games", 2, "grid"),
            "bad-value",
        ),
        ("games: [{style: us75, gird: 3x3}]", ("games", 0, "gird"), "unknown-key"),
        ("{style: us75, print: {ink: red}}", ("print", "ink"), "unknown-choice"),
        ("{style: us75, prizes: [line, kite]}", ("prizes", 1), "unknown-name"),
        ("{style: us75, players: [Mum, '']}", ("players", 1), "empty-value"),
        ("style: us75\ntitle:", ("title",), "empty-value"),
        ("style: us75\ntitel:", ("titel",), "unknown-key"),
        ("{style: us75, theme: nothing}", ("theme",), "unknown-name"),
        ("{style: us75, extends: nothing}", ("extends",), "unknown-name"),
        ("{style: us75, rules: [{only: {of: red}}]}", ("rules", 0, "only", "of"), "unknown-name"),
        ("games: [{words: [a, b]}]", ("games", 0, "words"), "too-few-items"),
    ],
)
def test_files_text_and_mappings_give_the_same_error(text, field, code):
    [in_file] = problems_of(text)
    [in_text] = problems(load_config_text, text, "pack.yaml")
    [in_data] = problems(load_config, yaml.safe_load(text))
    assert (in_text, in_data.cause, in_data.mend) == (in_file, in_file.cause, in_file.mend)
    assert {(one.field, one.code) for one in (in_file, in_text, in_data)} == {(field, code)}


def test_text_is_read_in_place_of_the_file_and_has_its_lines():
    write("pack.yaml", "style: us75")
    [problem] = problems(load_config_text, "\ufeffstyle: uk90\r\n\r\nplayers: 0\r\n", "pack.yaml")
    assert (problem.place.file, problem.place.line) == ("pack.yaml", 3)


def test_a_problem_in_a_file_that_a_key_names_has_that_keys_field():
    write("empty.txt", "")
    write("twice.txt", "cat\ndog\ncat\nhen")
    Path("photos").mkdir()
    Image.new("RGB", (8, 8)).save("photos/tiny.png")
    Path("logo.png").write_bytes(b"no picture")
    found = problems(load_config, {"games": [{"style": "us75"}, {"words": "empty.txt"}], "logo": "logo.png"})
    assert {one.field for one in found} == {("games", 1, "words"), ("logo",)}
    config = load_config(
        {"games": [{"words": "twice.txt", "grid": "1x2"}, {"pictures": "photos", "grid": "1x1"}]}
    )
    assert {one.field for one in config.warnings} == {("games", 0, "words"), ("games", 1, "pictures")}
    assert {item.place.field for item in config.games[0].items} == {("games", 0, "words")}


@pytest.mark.parametrize("key", ["theme", "style", "extends", "wording"])
def test_a_file_that_cannot_be_parsed_has_the_field_of_the_key_that_names_it(key):
    write("broken.yaml", "x: [")
    [problem] = problems(load_config, {"style": "us75", key: "broken.yaml"})
    assert (problem.place.file, problem.field) == ("broken.yaml", (key,))


def test_arguments_and_later_stages_give_a_field():
    assert problems(load_config, "us75", paper="A9")[0].field == ("print", "paper")
    rule = {"count": {"of": "1-15", "min": 6}}
    config = load_config({"games": [{"style": "us75", "rules": [rule]}]})
    assert problems(generate, config)[0].field == ("games", 0, "rules", 0)


def test_data_that_no_file_could_hold_is_refused():
    circle = []
    circle.append(circle)
    for value, code in [
        (circle, "over-limit"),
        (range(10**12), "over-limit"),
        ({"Mum"}, "wrong-type"),
        (b"4", "wrong-type"),
        (10**5000, "out-of-range"),
        ("x" * 10**6, "over-limit"),
    ]:
        assert [one.code for one in problems(load_config, {"style": "us75", "players": value})] == [code]
