"""Each control changes the config as a person would have written it."""

import pytest

from tests.web.browsers import accessibility_faults
from tests.web.designer.driver import write_photos

pytestmark = pytest.mark.slow

TWO_GAMES = """\
# Ours
title: Picnic
games:
  - {name: First, style: picture}
  - {name: Second, style: us75}
"""


def test_players_are_typed_pasted_and_read_from_a_class_list(designer, tmp_path):
    page = designer.open("players", "style: child\n", "players").page
    designer.press("By name", "radio")
    designer.field("Player 1’s name").focus()
    page.keyboard.type("Mum\nElla Rose")
    page.keyboard.press("Tab")
    page.keyboard.type("5\n")
    assert designer.config()["players"] == ["Mum", {"name": "Ella Rose", "age": 5}]
    page.keyboard.type("Gran, Tom, 3\n")
    designer.shows("Gran, Tom (3)")
    assert designer.config()["players"][2:] == ["Gran", {"name": "Tom", "age": 3}]
    page.keyboard.type("Zoë aged 4\nBen 1\nBen 2\nAl 6\n")
    designer.shows("Is Zoë aged 4?")
    assert accessibility_faults(page) == []
    designer.press("Move 2 ages")
    assert designer.config()["players"][4:] == [
        {"name": "Zoë", "age": 4},
        "Ben 1",
        "Ben 2",
        {"name": "Al", "age": 6},
    ]

    (tmp_path / "class.csv").write_text("Name,Known as\nAlexander,Alex\nBeatrice,Bea\n")
    designer.choose_files("choose a file", tmp_path / "class.csv")
    designer.shows("How class.csv was read")
    page.get_by_role("combobox", name="Names").select_option("B")
    designer.shows("Alex, Bea")


def test_games_are_added_copied_moved_and_removed_and_it_can_be_undone(designer):
    def names():
        return [game.get("name", game["style"]) for game in designer.config()["games"]]

    page = designer.open("games", TWO_GAMES).page
    designer.press("Add a game")
    assert accessibility_faults(page) == []
    designer.press("90-ball")
    designer.shows("Game 3")
    designer.press("Move this game earlier")
    assert names() == ["First", "uk90", "Second"]
    designer.go_to("game-1")
    designer.press("Copy this game")
    assert names() == ["First", "First", "uk90", "Second"]
    page.get_by_role("button", name="Remove this game").dblclick(delay=60)
    assert names() == ["First", "uk90", "Second"]
    designer.press("Undo", exact=True)
    assert len(names()) == 4
    page.keyboard.press("Control+Shift+Z")
    assert len(names()) == 3
    assert designer.file.read_text().startswith("# Ours\n")


def test_pictures_are_left_out_captioned_removed_and_found(designer):
    page = designer.open("pictures", "pictures: [🐄, 🐑, 🐖, 🐎, 🐕, 🐈, 🦆, 🐐]\ngrid: 2x2\n").page
    designer.press("cow")
    designer.shows("7 chosen")
    designer.press("Caption or remove")
    designer.field("Caption 2").fill("")
    designer.field("Caption 2").press_sequentially("Dolly the sheep")
    designer.press("Remove pig")
    designer.until(lambda: page.locator(".item-row").count() == 7)
    assert accessibility_faults(page) == []
    designer.press("Done")
    designer.press("Find more pictures")
    page.keyboard.type("tractor")
    designer.press("tractor")
    assert accessibility_faults(page) == []
    config = designer.config()
    assert config["pictures"][1:3] == [{"label": "Dolly the sheep", "image": "🐑"}, "🐎"]
    assert (config["pictures"][-1], config["leave_out"]) == ("🚜", ["🐄"])


def test_words_are_pasted_or_read_from_chosen_columns_and_are_never_markup(designer, tmp_path):
    page = designer.open("words", "style: words\ngrid: 2x2\nwords: [a, b, c, d, e, f, g]\n").page
    words = ["<b id=bold>one</b>", "two", "three", "four", "five", "six"]
    designer.field("Your words").fill("\n".join(words))
    designer.press("Replace the list")
    designer.shows(words[0])
    assert (designer.config()["words"], page.locator("#bold").count()) == (words, 0)

    rows = "".join(f"country {n},capital {n}\n" for n in range(9))
    (tmp_path / "places.csv").write_text(f"Word,Capital\n{rows}")
    designer.choose_files("choose a file", tmp_path / "places.csv")
    designer.shows("How places.csv was read")
    page.get_by_role("combobox", name="On the cards").select_option("B")
    page.get_by_role("button", name="capital 0").wait_for()
    designer.press("Edit", exact=True)
    designer.shows("This list comes from places.csv")
    designer.press("Done")
    assert accessibility_faults(page) == []


def test_a_pattern_is_drawn_on_the_grid(designer):
    page = designer.open("pattern", "style: child\n").page
    designer.press("Add a prize")
    designer.shows("Four corners")
    assert accessibility_faults(page) == []
    designer.press("Draw my own")
    designer.press("Row 1, column 1")
    for key in ("ArrowDown", "Space", "ArrowRight", "Space"):
        page.keyboard.press(key)
    designer.field("Its name").fill("Boot")
    assert accessibility_faults(page) == []
    designer.press("Use this pattern")
    designer.field("Award for Boot").press_sequentially("A big cake")
    boot = {"name": "Boot", "mask": ["X..", "XX.", "..."], "award": "A big cake"}
    assert designer.config()["prizes"] == [boot, "full-house"]


def test_an_error_stands_by_its_field_with_its_advice_and_the_preview_stays(designer):
    page = designer.open("error", "style: child\nnumbers: 1-12\n").page
    before = designer.preview()
    designer.press("5 × 5", "radio")
    problem = page.locator(".panel .field .problem.error")
    problem.wait_for()
    assert page.locator("#preview").get_attribute("src") == before
    assert accessibility_faults(page) == []
    cause = problem.locator("b").inner_text()
    designer.press("YAML")
    assert cause in page.locator("#yaml-problems").inner_text()
    assert accessibility_faults(page) == []
    page.locator("#yaml-problems button").first.click()
    assert designer.preview()
    assert page.locator(".problem.error").count() == 0


def test_a_key_that_the_page_has_never_heard_of_gets_a_control(designer):
    def with_a_new_key(route):
        catalogue = route.fetch().json()
        catalogue["keys"]["print"]["gold_leaf"] = {"type": "switch", "help": "Gilds the edges."}
        route.fulfill(json=catalogue)

    designer.page.route("**/api/catalogue", with_a_new_key)
    page = designer.open("new-key", "style: child\n", "printing").page
    page.locator("summary").click()
    assert accessibility_faults(page) == []
    designer.press("Gold leaf", "checkbox")
    assert designer.config()["print"] == {"gold_leaf": True}


def test_a_game_has_the_controls_and_labels_that_its_kind_declares(designer):
    text = "games:\n  - sums: {range: 1-20}\n  - style: clocks\n  - style: letters\n"
    page = designer.open("kinds", text).page
    tables = page.get_by_label("Times tables")
    assert page.get_by_role("checkbox", name="Add", exact=True).is_checked()
    assert tables.count() == 0
    designer.press("Times", "checkbox")
    tables.wait_for()
    assert designer.config()["games"][0]["sums"]["operations"] == ["add", "multiply"]
    designer.go_to("game-2")
    designer.press("Half hours", "radio")
    assert designer.config()["games"][1]["clocks"] == "halves"
    designer.go_to("game-3")
    designer.shows("ABC")


def test_a_dropped_folder_becomes_the_pictures_and_outlasts_a_look_at_another_style(designer, tmp_path):
    write_photos(tmp_path / "Day out" / "morning", 11)
    (tmp_path / "Day out" / ".DS_Store").write_text("litter")
    designer.open("dropped", "style: child\n").drop(tmp_path / "Day out")
    designer.shows("11 chosen")
    photos = designer.config()["pictures"]
    assert [photo.rpartition("/")[2] for photo in photos] == [f"IMG_{n}.jpg" for n in range(1, 12)]
    designer.press("Clocks", "radio")
    assert "pictures" not in designer.config()
    designer.press("Pictures", "radio")
    assert designer.config()["pictures"] == photos


def test_any_page_can_be_looked_at_beside_the_figures(designer):
    designer.do_without()
    page = designer.open("pages", "style: picture\nplayers: [Ann, Bo]\nprint: {art: none}\n").page
    seen = [designer.preview()]
    designer.shows("the whole pack takes 2 sheets")
    page.locator(".thumbnail img[src^='blob:']").first.wait_for()
    for turn in (
        lambda: page.get_by_label("Pages for").select_option(label="Bo"),
        lambda: designer.press("Caller"),
    ):
        turn()
        designer.until(lambda: designer.preview() not in seen)
        seen.append(designer.preview())
    assert page.locator("#preview").get_attribute("alt") == "Preview of Caller"
