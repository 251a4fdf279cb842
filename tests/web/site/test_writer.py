import json
import re
import shutil
from dataclasses import replace

import pytest
from PIL import Image

import cardbook
from cardbook.errors import CardbookError
from cardbook.web.player.books import ScreenBooks
from cardbook.web.site import writer as site_module
from cardbook.web.site.links import Link, links_csv, site_address
from cardbook.web.site.sealing import Sealer
from cardbook.web.site.writer import write_site
from cardbook.wording import languages, table
from tests.cli.running import contents, page_texts
from tests.sites import book, dealt, link_rows, links, scanned, sealed_path, unsealed

URL = "https://example.org/our%20bingo/"
WORDS = ["elefant", "giraffe", "monkey", "parrot"]
PLAIN = {"style": "words", "words": WORDS, "grid": "2x2", "free": "none", "print": {"art": "none"}}


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    folder = tmp_path_factory.mktemp("family")
    (folder / "photos").mkdir()
    for at, name in enumerate(("Grandma", "Rufus", "Hattie", "Bertie")):
        Image.new("RGB", (900, 600), (60 * at, 90, 200)).save(folder / "photos" / f"{name}.jpg")
    games = [{"style": "uk90"}, {"style": "picture", "pictures": "./photos", "grid": "2x2"}]
    players = ["Philippa", "=HYPERLINK(1)", {"name": "Thomasin", "age": 3}]
    result = dealt(
        folder, title="Ottoline's party", theme="seaside", seed=424242, players=players, games=games
    )
    write_site(result.folder, URL)
    return result


def small_site(folder, **config):
    result = dealt(folder, **PLAIN | config)
    write_site(result.folder, URL)
    return result.folder


def card_ids(folder):
    named = {name: link for name, link in links(folder).items() if name != "Caller"}
    return {name: book(folder, link)["games"][0]["cards"][0]["id"] for name, link in named.items()}


def codes(result):
    return [warning.code for warning in result.warnings]


def test_each_link_opens_that_players_own_cards_at_their_level(family):
    rows = link_rows(family.folder)
    assert [row["player"] for row in rows] == ["1", "2", "3", "caller"]
    for player, row in enumerate(rows[:3], 1):
        for game, page in zip(family.pack.games, book(family.folder, row["link"])["games"], strict=True):
            own = [card for card in game.cards if card.player == player]
            assert [card["serial"] for card in page["cards"]] == [card.serial for card in own]
            for shown, card in zip(page["cards"], own, strict=True):
                labels = {item.id: item.label for item in card.items} | {None: -1}
                cells = [cell.partition(",")[0] if cell != -1 else cell for cell in shown["cells"]]
                assert cells == [labels[cell] for line in card.rows for cell in line]
                assert page["columns"] == len(card.rows[0])
    assert len(book(family.folder, rows[2]["link"])["games"][0]["cards"][0]["cells"]) == 4


def test_a_cell_is_drawn_as_the_item_that_it_is_named_for(family):
    """Each of the 90 numbers has one face in every book, and its digits are that number's."""
    rows, digits = link_rows(family.folder), {}
    for own in (book(family.folder, row["link"]) for row in rows[:2]):
        art, page = unsealed(family.folder, own["art"]).decode(), own["games"][0]
        faces = re.findall(r'<use href="#(\w+)" transform="translate', page["svg"])
        cells = [cell for card in page["cards"] for cell in ("frame", *card["cells"])]
        for face, cell in zip(faces, cells, strict=True):
            if str(cell).isdigit():
                glyphs = re.findall(r'href="#(\w+)"', art.partition(f'id="{face}"')[2].partition("</g>")[0])
                for glyph, digit in zip(glyphs, cell, strict=True):
                    assert digits.setdefault(glyph, digit) == digit
    assert sorted(digits.values()) == list("0123456789")


def test_the_slips_scan_as_the_links_with_the_callers_apart(family):
    found = [row["link"] for row in link_rows(family.folder)]
    assert all(link.startswith(f"{URL}#") for link in found)
    assert scanned(family.folder / "invites.pdf") == [found[:3], found[3:]]
    text = "".join(page_texts(family.folder / "invites.pdf")[0].split())
    assert "Philippa" in text
    assert found[0].partition("#")[2] in text


def test_open_files_give_nothing_away(family):
    files = contents(family.folder / "site")
    everything = b"".join(name.encode() + content for name, content in files.items()).lower()
    secret = json.loads((family.folder / "site-secret.json").read_text())["key"]
    hidden = ["Ottoline", "Philippa", "Grandma", "424242", "JFIF\0", "1-0001-4", secret]
    hidden += [link.partition("#")[2] for link in links(family.folder).values()]
    assert [text for text in hidden if text.lower().encode() in everything] == []
    opened = b"".join(content for name, content in files.items() if not name.startswith("sealed/"))
    assert not re.search(rb"[0-9a-f]{32}\.bin", opened)


def test_a_link_gives_away_nothing_of_other_players(family):
    own = book(family.folder, links(family.folder)["Philippa"])
    readable = json.dumps(own) + unsealed(family.folder, own["art"]).decode()
    others = [card.serial for game in family.pack.games for card in game.cards if card.player != 1]
    assert [text for text in (*others, "Thomasin", "HYPERLINK", "424242", "calls") if text in readable] == []


def test_what_books_share_is_the_same_whatever_the_cards_and_names(tmp_path):
    books = []
    for seed, players in ((1, ["Ann", "Bo"]), (2, ["Bo", "Ann"])):
        pack = dealt(tmp_path, **PLAIN | {"seed": seed, "players": players, "words": [*"abcdefghijkl"]}).pack
        drawn = ScreenBooks(
            replace(pack, code="B2CD"), pack.look, Sealer(bytes(32)), lambda game, item: (item.label,) * 2
        )
        books.append(json.loads(drawn.of(1)))
    assert books[0]["games"][0]["cards"][0]["cells"] != books[1]["games"][0]["cards"][0]["cells"]
    # The art's code follows from its content.
    assert books[0]["art"] == books[1]["art"]


def test_a_game_of_very_many_items_puts_only_a_players_own_in_their_book(tmp_path):
    folder = small_site(tmp_path, players=2, words=[f"word {at}" for at in range(400)])
    own = book(folder, links(folder)["Player 1"])
    art = unsealed(folder, own["art"]).decode() + own["ownArt"]
    assert art.count("<g id=") < 20
    assert set(re.findall(r'href="#(\w+)"', own["games"][0]["svg"] + art)) <= set(
        re.findall(r'id="(\w+)"', art)
    )


def test_links_do_not_follow_from_the_seed(tmp_path):
    found = []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        found += links(small_site(tmp_path / name, seed=7, players=2)).values()
    assert len(set(found)) == 6


def test_a_changed_name_is_said_to_need_its_new_slip(tmp_path):
    folder = small_site(tmp_path, players=["Ann", "Ben"])
    before = set(links(folder).values())
    result = dealt(tmp_path, **PLAIN | {"players": ["Ann", "Benn"]})
    [renewed] = [warning for warning in result.warnings if warning.code == "site-renewed"]
    assert len(set(links(folder).values()) - before) == 1
    assert "changed name needs its new slip" in renewed.mend


def test_the_site_changes_only_with_the_pack_and_keeps_the_users_files(tmp_path):
    folder = small_site(tmp_path, players=2)
    (folder / "site" / "CNAME").write_text("example.org")
    before, listed = contents(folder / "site"), links(folder)
    assert "site-renewed" not in codes(dealt(tmp_path, **PLAIN | {"players": 2}))
    assert contents(folder / "site") == before
    assert "site-renewed" in codes(cardbook.render(folder, theme="farm"))
    after = contents(folder / "site")
    assert (len(after), links(folder)) == (len(before), listed)
    assert after["CNAME"] == before["CNAME"]
    assert after["index.html"] != before["index.html"]


def test_a_site_that_cannot_be_renewed_is_removed_aloud_and_its_links_come_back(tmp_path, monkeypatch):
    folder = small_site(tmp_path, players=2)
    before = links(folder)
    with monkeypatch.context() as patch:
        patch.setattr(site_module, "MAX_PHONES", 2)
        assert "site-removed" in codes(dealt(tmp_path, **PLAIN | {"players": 3}))
    assert not (folder / "site").exists()
    write_site(folder, URL)
    assert before.items() <= links(folder).items()


def test_a_site_that_the_user_deletes_stays_deleted(tmp_path):
    folder = small_site(tmp_path, players=2)
    shutil.rmtree(folder / "site")
    assert not [code for code in codes(dealt(tmp_path, **PLAIN | {"players": 3})) if "site" in code]
    assert not (folder / "site").exists()
    assert (folder / "links.csv").exists()


def test_a_damaged_secret_is_refused_and_a_missing_one_warned_of(tmp_path):
    folder = small_site(tmp_path, players=1)
    before, secret = links(folder), folder / "site-secret.json"
    secret.write_text(secret.read_text().replace('"key": "', '"key": "0'))
    with pytest.raises(CardbookError) as raised:
        write_site(folder)
    assert (raised.value.problems[0].code, links(folder)) == ("damaged-site-secret", before)
    secret.unlink()
    assert codes(write_site(folder, URL)) == ["new-links"]
    assert not sealed_path(folder, before["Player 1"])[0].exists()


def test_a_pack_with_no_caller_has_no_callers_link_and_links_may_be_relative(tmp_path):
    folder = dealt(tmp_path, **PLAIN, players=1, play="spot").folder
    write_site(folder)
    [row] = link_rows(folder)
    assert re.fullmatch(r"index\.html#[0-9A-Z]{20}", row["link"])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", " =1", "\u200b=1", "a;=1", "a\t=1", "＝1"])
def test_no_name_becomes_a_formula(name):
    text = links_csv([Link(1, name, "CODE", None)]).decode("utf-8-sig").splitlines()[1]
    assert text.replace("'", "") == f"1,{name},index.html#CODE"
    assert not any(cell.strip(' "\u200b')[0] in "=+-@＝" for cell in re.split("[,;\t]", text))


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("example.org", "https://example.org/"),
        (" https://example.org/a b/index.html", "https://example.org/a%20b/"),
        ("http://localhost:8000/x//", "http://localhost:8000/x/"),
        ("https://bücher.example/é", "https://xn--bcher-kva.example/%C3%A9/"),
    ],
)
def test_an_address_is_taken_as_it_is_pasted(typed, address):
    assert site_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "bingo",
        "./site",
        "/srv/www",
        "file:///site",
        "a.org/?x=1",
        "a.org/#x",
        "https://a b",
        "a.org/" + "x" * 200,
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(CardbookError, match="not the address"):
        site_address(typed)


@pytest.mark.parametrize("language", languages())
def test_every_language_has_the_whole_wording_and_fits_its_slips(tmp_path, language):
    def blanks(code):
        return {key: re.findall(r"\{\w+\}", text) for key, text in table(code, "phones").items()}

    assert blanks(language) == blanks("en")
    pack = dealt(tmp_path, **PLAIN, players=1, language=language).pack
    for address, key in ((URL, "invite_caller"), (None, "invite_caller_by_code")):
        made = [Link(player, "Maximiliane-Josephine", "W" * 20, address) for player in (1, None)]
        (tmp_path / "slips.pdf").write_bytes(site_module.invites_pdf(pack, made))
        assert table(language, "phones")[key] in " ".join(page_texts(tmp_path / "slips.pdf")[1].split())
