"""Deleting one pack, which only the web site's engine does."""

import json
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from cardbook.designer.engine import Engine
from tests.designer.serving import Client, running

PLAIN = "players: 2\nprint: {art: none}\n"


@pytest.fixture
def engine(tmp_path):
    with closing(Engine(str(tmp_path))) as started:
        yield started


def post(engine, path, body=None, status=200):
    content = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
    answer = engine.respond("POST", f"api/{path}", content, lambda: False)
    assert answer[0] == status, answer[2]
    if job := engine.next_build():
        engine.build(job, lambda *_: None, lambda: False)
    return json.loads(answer[2])


def write(engine, name, text):
    base = engine.workspace.config_file(name).read().text
    return post(engine, f"packs/{name}/text", {"base": base, "text": text})


def with_photos(engine, colours):
    """A new pack, with a logo. Gives its name."""
    name, paths = post(engine, "packs")["id"], []
    for colour in colours:
        Image.new("RGB", (40, 40), colour).save(photo := BytesIO(), "PNG")
        paths.append(post(engine, f"packs/{name}/uploads?name={colour}.png", photo.getvalue())["path"])
    write(engine, name, f"{PLAIN}style: child\nlogo: {paths[0]}\n")
    return name


def build_everything(engine, name):
    post(engine, f"packs/{name}/make", {"version": engine.workspace.latest(name).version})
    post(engine, f"packs/{name}/bundle", {"themes": ["classic"], "papers": ["A4"], "per_page": [1]})
    post(engine, f"packs/{name}/share", {"address": "example.org/bingo"})


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def test_all_of_a_pack_goes_and_nothing_of_another(engine, tmp_path):
    first = with_photos(engine, ["red"])
    build_everything(engine, first)
    before = contents(tmp_path)
    second = with_photos(engine, ["blue", "green"])
    build_everything(engine, second)
    assert sum(name.endswith(".zip") for name in contents(tmp_path).keys() - before.keys()) == 3

    post(engine, f"packs/{second}/delete")
    assert contents(tmp_path) == before
    post(engine, f"packs/{first}/delete")
    assert set(contents(tmp_path)) == {"output", "output/.designer"}
    again = post(engine, "packs")
    assert (again["id"], again["can_undo"], again["made"]) == (first, False, None)


@pytest.mark.parametrize(("typo", "kept"), [("", {"red.png"}), ("games: [\n", {"red.png", "blue.png"})])
def test_uploads_go_with_the_last_pack_that_uses_them(engine, tmp_path, typo, kept):
    original = with_photos(engine, ["red", "blue"])
    copy = post(engine, "packs", {"copy": original})
    write(engine, copy["id"], copy["text"] + typo)
    post(engine, f"packs/{original}/delete")
    assert {path.name for path in tmp_path.rglob("*.png")} == kept

    # A newcomer must not take over the folder, or its files would outlast the copy.
    post(engine, "packs")
    post(engine, f"packs/{copy['id']}/delete")
    assert not list(tmp_path.glob("*-files"))


def test_a_pack_that_another_extends_is_kept(engine, tmp_path):
    base = with_photos(engine, ["red"])
    (tmp_path / "heir.yaml").write_text(f"extends: {base}\n")
    before = contents(tmp_path)
    [problem] = post(engine, f"packs/{base}/delete", status=400)["problems"]
    assert "heir.yaml" in problem["cause"]
    assert contents(tmp_path) == before


def test_the_installed_designer_deletes_nothing(tmp_path):
    (config := tmp_path / "mine.yaml").write_text("style: child\n")
    with running(tmp_path) as address:
        assert Client(address).send("api/packs/mine.yaml/delete", {}).status == 404
    assert config.is_file()
