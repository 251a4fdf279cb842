"""Nothing is lost: not by a reload, a second tab, a full store or a missing network."""

import hashlib
import json
import shutil
import zipfile
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from cardbook.store import load_pack
from tests.designer.serving import Client, running
from tests.web.browsers import accessibility_faults
from tests.web.designer.driver import write_photos
from tests.web.in_browser.driver import SiteDesigner
from tests.web.in_browser.hosting import SUB_PATH, hosted

pytestmark = pytest.mark.site


def start_a_pack(designer, title):
    designer.page.goto(designer.url)
    designer.press("Classic numbers")
    retitle(designer, title)
    says(designer, "Saved")


def retitle(designer, title):
    designer.go_to("look")
    designer.field("Title").fill(title)


def says(designer, status):
    designer.page.locator(".saved").get_by_text(status, exact=True).wait_for()


def titles(designer):
    designer.page.goto(designer.url)
    designer.page.get_by_text("kept in this browser").or_(designer.page.get_by_text("may clear")).wait_for()
    return designer.page.locator(".own .pack b").all_inner_texts()


def make(designer):
    designer.press("Make my pack")
    designer.page.get_by_role("heading", name="Your pack is ready").wait_for()


def wait_until_offline_is_ready(designer):
    ready = "async () => Boolean(await caches.match('copy-is-complete'))"
    for _ in range(600):
        if designer.page.evaluate(ready):
            return
        designer.page.wait_for_timeout(100)
    raise AssertionError("The site was never copied.")


def text_of(download):
    with PdfDocument(download.path()) as pdf:
        return " ".join(page.get_textpage().get_text_range() for page in pdf)


def test_photos_and_a_class_list_become_a_pack_that_gains_a_child_offline(designer, host, tmp_path):
    page = designer.page
    page.goto(designer.url)
    designer.choose_files("Use my photos", write_photos(tmp_path / "camera", 12))
    designer.shows("12 chosen")
    designer.go_to("players")
    (class_list := tmp_path / "class.csv").write_text("Name\nAmara\nBen\nChloé\n", encoding="utf-8")
    designer.drop(class_list)
    designer.shows("Chloé")
    make(designer)
    assert "Chloé" in text_of(designer.download("Download cards.pdf"))
    first = load_pack(designer.folder / "output" / "my-bingo")
    wait_until_offline_is_ready(designer)

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    designer.press("Add more players")
    page.keyboard.type("Dev")
    designer.press("Make their cards")
    designer.shows("Print only these, for Dev")
    assert "Dev" in text_of(designer.download("Download cards.pdf"))
    second = load_pack(designer.folder / "output" / "my-bingo")
    assert (second.code, list(second.players)) == (first.code, ["Amara", "Ben", "Chloé", "Dev"])
    assert second.games[0].cells[:3].tolist() == first.games[0].cells.tolist()

    # Its backup carries on under `cardbook design`, whose photos are prepared by another codec.
    with page.expect_download() as saved:
        designer.press("Save a backup")
    with running(tmp_path / "laptop") as address:
        client = Client(address)
        tab = client.open(client.ask("api/backups", saved.value.path().read_bytes())["id"])
        tab.edit({"op": "add_players", "text": "Eve"})
        tab.make()
    third = load_pack(tmp_path / "laptop" / "output" / "my-bingo")
    assert (third.code, third.games[0].cells[:4].tolist()) == (first.code, second.games[0].cells.tolist())

    # A game's tab needs no designer.
    page.goto(f"{designer.url}output/my-bingo/caller.html")
    page.reload()
    designer.shows("Eyes down!")


def test_two_tabs_share_their_packs_until_everything_is_deleted(designer, tmp_path):
    start_a_pack(designer, "First")
    make(designer)
    with designer.page.expect_download() as saved:
        designer.press("Save a backup")
    saved.value.save_as(backup := tmp_path / saved.value.suggested_filename)
    second = SiteDesigner(designer.page.context.new_page(), designer.url, tmp_path / "second")
    second.page.goto(designer.page.url)
    retitle(second, "Second")
    designer.page.get_by_role("heading", name="Second").wait_for()

    assert titles(second) == ["Second"]
    second.choose_files("Open a backup", [backup])
    second.shows("now in My packs")
    assert sorted(titles(second)) == ["First", "Second"]
    second.press("Use my words")
    second.page.keyboard.type("Amara")
    second.press("Cancel")
    assert "Amara" in second.page.evaluate("Object.values(localStorage)")
    second.press("Storage and privacy")
    assert accessibility_faults(second.page) == []
    second.press("Delete everything")
    second.shows("cannot be undone")
    second.press("Delete everything")
    designer.shows("Make your own bingo")
    assert titles(designer) == []
    assert designer.page.evaluate("Object.keys(localStorage)") == []
    assert [
        path for path in designer.folder.rglob("*") if path.is_file() and ".prepared" not in path.parts
    ] == []
    assert second.faults == []


def call_a_number(designer):
    """Gives the calling app's tab, and the keys under which it has saved its game."""
    keys = "Object.keys(localStorage)"
    before = designer.page.evaluate(keys)
    with designer.page.context.expect_page() as opened:
        designer.press("Call the game", "link")
    opened.value.get_by_role("button", name="Start").click()
    designer.until(lambda: designer.page.evaluate(keys) != before)
    return opened.value, set(designer.page.evaluate(keys)) - set(before)


def test_deleting_takes_the_games_of_one_pack_or_one_site_and_no_others(designer, tmp_path):
    page, games = designer.page, {}
    for title in ("Old", "New"):
        start_a_pack(designer, title)
        make(designer)
        caller, games[title] = call_a_number(designer)
        caller.reload()
        caller.get_by_role("button", name="Next").wait_for()
        caller.close()
    # A calling app that is put on the same host, another copy of the site, and some other program.
    others = {"cardbook:ABCD:1:0:log", f"cardbook:{SUB_PATH}inner/output/my-uk90/caller.html ABCD", "theme"}
    page.evaluate("keys => keys.forEach(key => localStorage[key] = sessionStorage[key] = '{}')", [*others])
    second = SiteDesigner(page.context.new_page(), designer.url, tmp_path / "second")
    second.page.goto(f"{designer.url}?pack=my-uk90.yaml")
    second.page.get_by_role("heading", name="Old").wait_for()

    designer.press("My packs", "link")
    designer.shows("Opening your packs")
    designer.press("Delete my-uk90.yaml")
    designer.shows("Its cards and games in progress go too")
    assert accessibility_faults(page) == []
    designer.press("Keep it")
    designer.press("Delete my-uk90.yaml")
    designer.press("Delete this pack")
    designer.shows("“Old” has been deleted")
    second.shows("Make your own bingo")
    assert set(page.evaluate("Object.keys(localStorage)")) == games["New"] | others
    assert titles(designer) == ["New"]

    designer.press("Storage and privacy")
    designer.press("Delete everything")
    designer.shows("cannot be undone")
    with page.expect_navigation():
        designer.press("Delete everything")
    for store in ("localStorage", "sessionStorage"):
        assert set(page.evaluate(f"Object.keys({store})")) == others


def test_a_full_store_keeps_the_last_whole_state(designer):
    start_a_pack(designer, "Kept")
    make(designer)
    cards = (designer.folder / "output" / "my-uk90" / "cards.json").read_bytes()
    # Chromium's own quota is checked only now and then, so the store is made to refuse as a full one does.
    [worker] = designer.page.workers
    worker.evaluate(
        """() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value, key) {
            if (key) throw new DOMException("", "QuotaExceededError");
            return put.call(this, value);
        };
    }"""
    )
    designer.press("Deal new cards")
    designer.shows("Replace the cards")
    designer.press("Replace them")
    designer.shows("no more room")
    retitle(designer, "Later")
    says(designer, "Not saved")
    with designer.page.expect_download() as saved:
        designer.press("Save a backup")
    with zipfile.ZipFile(BytesIO(saved.value.path().read_bytes())) as backup:
        assert b"title: Kept" in backup.read("my-uk90.yaml")
        assert backup.read("output/my-uk90/cards.json") == cards

    worker.evaluate("() => { IDBObjectStore.prototype.put = put }")
    says(designer, "Saved")
    assert titles(designer) == ["Later"]


def test_a_forbidden_store_is_explained(designer):
    assert titles(designer) == []
    designer.page.workers[0].evaluate(
        "() => { IDBDatabase.prototype.transaction = () => { throw new DOMException('', 'SecurityError') } }"
    )
    designer.press("Classic numbers")
    designer.shows("does not let cardbook use its storage")


@pytest.mark.parametrize("killed", [False, True])
def test_a_build_that_is_cut_short_leaves_the_pack_as_it_was(designer, killed):
    if killed:
        # Playwright cannot go on in a tab that has crashed, so this one only misses the news of its end.
        designer.page.add_init_script(
            "addEventListener('pagehide', event => event.stopImmediatePropagation())"
        )
    start_a_pack(designer, "Kept")
    make(designer)
    cards = (designer.folder / "output" / "my-uk90" / "cards.json").read_bytes()
    designer.press("Add more players")
    designer.page.keyboard.press("Control+A")
    designer.page.keyboard.type("20000")
    designer.press("Make their cards")
    designer.shows("Drawing the pages")
    assert titles(designer) == ["Kept"]
    assert designer.page.locator(".toast", has_text="ran out of memory").count() == killed
    assert (designer.folder / "output" / "my-uk90" / "cards.json").read_bytes() == cards


def test_a_new_version_replaces_the_old_whole_and_another_site_is_kept_apart(designer, site_folder, tmp_path):
    site = shutil.copytree(site_folder, tmp_path / "site")
    shutil.copytree(site_folder, site / "inner")
    page = designer.page
    with hosted(site) as host:
        designer.url = host.url
        start_a_pack(designer, "Outer")
        wait_until_offline_is_ready(designer)
        version = page.locator("meta[name=cardbook-version]").get_attribute("content")

        designer.url = f"{host.url}inner/"
        assert titles(designer) == []
        start_a_pack(designer, "Inner")
        designer.url = host.url

        # Half uploaded: the new list names a style sheet that is not there yet.
        sheet = site / "static" / "styles" / "gallery.css"
        old, new = sheet.read_bytes(), sheet.read_bytes() + b".hero h1 { color: rgb(1, 2, 3) }"
        for path in (site / "index.html", site / "service-worker.js", site / "browser" / "site-copy.js"):
            text = path.read_text(encoding="utf-8").replace(version, "the-next-version")
            path.write_text(text.replace(digest(old), digest(new)), encoding="utf-8")
        assert page.evaluate(UPDATE, host.url) == "redundant"
        assert titles(designer) == ["Outer"]
        assert page.locator("meta[name=cardbook-version]").get_attribute("content") == version

        sheet.write_bytes(new)
        host.fetched.clear()
        assert page.evaluate(UPDATE, host.url) == "installed"
        assert not [path for path in host.fetched if path.endswith((".bin", ".wasm"))]
    page.reload()
    page.locator("meta[content=the-next-version]").wait_for(state="attached")
    assert titles(designer) == ["Outer"]
    assert page.locator(".hero h1").evaluate("h1 => getComputedStyle(h1).color") == "rgb(1, 2, 3)"
    copies = page.evaluate("caches.keys()")
    assert sorted(copies) == [f"cardbook {SUB_PATH} the-next-version", f"cardbook {SUB_PATH}inner/ {version}"]


UPDATE = """async url => {
    const registration = await navigator.serviceWorker.getRegistration(url);
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") await new Promise(done => worker.onstatechange = done);
    return worker.state;
}"""


def digest(content):
    return b64encode(hashlib.sha256(content).digest()).decode()


def test_it_can_be_put_on_the_home_screen(designer):
    designer.page.goto(designer.url)
    designer.shows("Make your own bingo")
    tools = designer.page.context.new_cdp_session(designer.page)
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], designer.url)
    for icon in json.loads(manifest["data"])["icons"]:
        assert "{}x{}".format(*Image.open(BytesIO(designer.fetch(icon["src"]))).size) == icon["sizes"]
