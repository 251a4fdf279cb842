import re
import shutil
from pathlib import Path

import pytest

from tests.cli.running import cards, contents, data, page_size, page_texts, run, write

A4, LETTER = [595, 842], [612, 792]


def test_the_summary_gives_the_real_files_and_pages():
    summary = run("build", "us75", "--players", "5").stderr
    told = {name: int(pages) for name, pages in re.findall(r"(\S+\.pdf) +(\d+) page", summary)}
    assert told == {path.name: len(page_texts(path)) for path in Path("output/us75").glob("*.pdf")}
    assert told["cards.pdf"] == 3
    assert {"cards.pdf", "caller.pdf", "answers.pdf", "caller.html"} <= contents("output/us75").keys()


def test_generate_then_render_is_build():
    run("build", "us75", "--seed", "3", "--out", "whole")
    run("generate", "us75", "--seed", "3")
    run("render", "output/us75/cards.json")
    assert contents("output") == contents("whole")


def test_generate_leaves_no_pages_of_other_cards_and_keeps_the_users_files():
    run("build", "child", "--seed", "1")
    write("output/child/notes.pdf", "mine")
    run("generate", "child", "--seed", "2")
    assert [path.name for path in Path("output/child").glob("*.pdf")] == ["notes.pdf"]


def test_a_moved_pack_renders_the_same_bytes_without_its_sources():
    from PIL import Image

    write("work/mine.yaml", "extends: space\ncolours: {primary: '#113355'}\n")
    write("work/trip.yaml", "theme: ./mine.yaml\nstyle: picture\npictures: ./photos\ngrid: 2x2\nplayers: 2\n")
    Path("work/photos").mkdir()
    for number, colour in enumerate(("red", "green", "blue", "gold", "pink", "teal")):
        Image.new("RGB", (900, 700 + number), colour).save(f"work/photos/{colour}.jpg")
    run("build", "work/trip.yaml")
    before = contents("output/trip")
    shutil.rmtree("work")
    moved = Path("output/trip").rename("été 2027")
    (moved / "cards.pdf").unlink()
    run("render", moved)
    assert contents(moved) == before


def test_another_theme_and_paper_last_and_leave_the_cards():
    run("build", "us75")
    before = contents("output/us75")
    run("render", "output/us75", "--theme", "space", "--paper", "letter")
    changed = contents("output/us75")
    assert changed["cards.json"] == before["cards.json"]
    assert changed["caller.html"] != before["caller.html"]
    assert page_size("output/us75/cards.pdf") == LETTER
    run("render", "output/us75")
    assert contents("output/us75") == changed


@pytest.mark.parametrize("who", ["2", "ella"])
def test_one_book_is_reprinted_and_nothing_else_changes(who):
    run("build", "us75", "--players", "Mum, Ella, Tom", "--games", "2")
    before = contents("output/us75")
    run("render", "output/us75", "--player", who, "--paper", "Letter")
    printed = re.findall(r"\d-\d{4}-\d", " ".join(page_texts("output/us75/player-2.pdf")))
    assert printed == [cards("us75", game)[1][0] for game in (0, 1)]
    assert page_size("output/us75/player-2.pdf") == LETTER
    run("render", "output/us75")
    assert all(contents("output/us75")[name] == before[name] for name in ("cards.pdf", "cards.json"))


def test_a_range_prints_only_the_top_up():
    run("generate", "us75", "--players", "7")
    run("render", "output/us75", "--player", "5-7")
    (path,) = Path("output/us75").glob("*.pdf")
    printed = re.findall(r"\d-\d{4}-\d", " ".join(page_texts(path)))
    assert printed == [serial for serial, _ in cards("us75")[4:]]


@pytest.mark.parametrize("flags", [("--theme", "spaec"), ("--paper", "A44"), ("--player", "9")])
def test_a_refused_render_changes_nothing(flags):
    run("generate", "us75")
    before = contents("output")
    assert flags[1] in run("render", "output/us75", *flags, status=2).stderr
    assert contents("output") == before


def test_card_data_alone_is_rendered_with_a_warning():
    run("generate", "us75", "--players", "2")
    Path("alone").mkdir()
    shutil.copy("output/us75/cards.json", "alone")
    assert "print settings" in run("render", "alone").stderr
    assert page_size("alone/cards.pdf") == A4
    assert data("us75")["code"] in page_texts("alone/cards.pdf")[0]


def test_replaced_cards_can_still_be_printed():
    run("build", "us75", "--seed", "1", "--theme", "space")
    before = contents("output/us75")["cards.pdf"]
    run("generate", "us75", "--seed", "2")
    (earlier,) = Path("output/us75/earlier").iterdir()
    run("render", earlier)
    assert contents(earlier)["cards.pdf"] == before


@pytest.mark.parametrize("command", ["build", "generate", "preview"])
@pytest.mark.parametrize("path", ["output/us75", "output/us75/cards.json"])
def test_a_pack_given_for_a_config_is_one_error(command, path):
    run("generate", "us75")
    message = run(command, path, status=2).stderr
    assert "cardbook render" in message
    assert message.count("error:") == 1


def test_a_preview_is_one_picture_however_large_the_pack():
    from PIL import Image

    write("huge.yaml", "style: us75\nplayers: 900000\n")
    run("preview", "huge.yaml")
    assert list(contents("output")) == ["huge-preview.png"]
    with Image.open("output/huge-preview.png") as picture:
        assert len(picture.convert("L").getcolors()) > 20
    run("preview", "huge.yaml", "--theme", "space", "--out", "a/b.PNG")
    assert Path("a/b.PNG").read_bytes() != Path("output/huge-preview.png").read_bytes()


def test_call_opens_the_page_or_says_what_is_missing(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.append(url) or True)
    run("generate", "child")
    assert "cardbook render" in run("call", "output/child", status=2).stderr
    run("render", "output/child")
    run("call", "output/child")
    assert opened == [Path("output/child/caller.html").resolve().as_uri()]
    monkeypatch.setattr("webbrowser.open", lambda url: False)
    assert "caller.html" in run("call", "output/child", status=2).stderr
