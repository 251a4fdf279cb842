"""Follows the manual's recipe for a kind of game, on a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pypdfium2

ROOT = Path(__file__).parents[2]
RECIPE = (ROOT / "docs/development/adding-things.md").read_text(encoding="utf-8").split("## Kinds of game")[1]

IN_THE_COPY = """
from pathlib import Path

import cardbook
from tests.designer.serving import Client, running

cardbook.build("game.yaml")
(game,) = cardbook.load_pack("output/game").games
assert [item.label for item in game.items][-4:] == ["XI", "XII", "XIII", "XIV"]
with running(Path.cwd()) as address:
    tab = Client(address).open("game.yaml")
    assert tab.set(["games", 0, "roman"], 19)["sound"]
    assert tab.pack["games"][0]["effective"]["kind"] == "roman"
    assert Client(address).ask("api/catalogue")["kinds"]["roman"]["shows"] == ["numerals"]
    assert tab.get("games/0/items")["total"] == 19
    assert tab.get("preview")["image"].startswith("data:image/svg+xml")
card = game.cards[0]
print(card.serial, *(item.label for item in card.items))
"""


def block(language):
    return dedent(re.search(rf"```{language} fragment\n(.*?) *```", RECIPE, re.DOTALL)[1])


def test_a_kind_needs_one_module_one_line_and_its_style(tmp_path):
    project, folder = tmp_path / "project", tmp_path / "packs"
    for name in ("cardbook", "configs", "themes"):
        shutil.copytree(ROOT / name, project / name)
    (project / "cardbook/kinds/roman.py").write_text(block("python"), encoding="utf-8")
    (project / "configs/styles/roman.yaml").write_text(block("yaml"), encoding="utf-8")
    registry = project / "cardbook/kinds/__init__.py"
    registry.write_text(re.sub(r"(_MODULES = .*)]", r'\1, "roman"]', registry.read_text()))
    folder.mkdir()
    (folder / "game.yaml").write_text("players: 2\nseed: 1\ngames: [{roman: 14}]\n")

    def python(*arguments):
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (project, ROOT)))}
        return subprocess.run(
            [sys.executable, *arguments], cwd=folder, env=env, capture_output=True, text=True, timeout=120
        )

    run = python("-c", IN_THE_COPY)
    assert run.returncode == 0, run.stderr
    serial, *labels = run.stdout.split()
    printed = pypdfium2.PdfDocument(folder / "output/game/cards.pdf")[0].get_textpage().get_text_range()
    assert len(labels) == 9
    assert set(labels) <= set(printed.split())
    check = ("-m", "cardbook", "check", "output/game", serial, "--called")
    assert python(*check, ",".join(labels)).returncode == 0
    assert python(*check, ",".join(labels[1:])).returncode == 1
