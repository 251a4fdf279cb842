"""A first pack in Firefox and in Safari's engine, whose drivers take the same few calls."""

import json
import shutil
import socket
import warnings
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from tests.web.browsers import missing, until
from tests.web.in_browser.test_photos import SVG, turned

pytestmark = pytest.mark.site

_SECONDS = 180
_FETCH = """
    delete document.body.dataset.fetched;
    fetch(ADDRESS).then(response => response.blob()).then(blob => {
        const reader = new FileReader();
        reader.onload = () => document.body.dataset.fetched = reader.result.split(",")[1];
        reader.readAsDataURL(blob);
    });"""


@pytest.fixture
def firefox(tmp_path):
    """Through Mozilla's own client, since Debian has no geckodriver."""
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        missing("This test needs Firefox.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # The client uses deprecated parts of Python, and leaves files open.
    with warnings.catch_warnings(action="ignore"):
        try:
            from marionette_driver.marionette import Marionette
        except ImportError:
            missing("This test needs Mozilla's client: install cardbook[site-test].")
        launched = Marionette(bin=program, port=port, headless=True, gecko_log=str(tmp_path / "firefox.log"))
        launched.start_session({"strictFileInteractability": False})
        launched.get = launched.navigate
        yield launched
        launched.quit()
        launched.cleanup()


def write_pictures(folder):
    """One photo in each of the eight ways that a camera may store it, and an SVG."""
    files = {f"IMG_{number}.jpg": turned(number) for number in range(1, 9)}
    files["ball.svg"] = SVG.format('<circle cx="30" cy="45" r="29" fill="teal"/>').encode()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [str(folder / name) for name in files]


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_photos_become_a_pack_that_outlasts_a_reload_and_a_backup(request, name, host, tmp_path):
    browser = request.getfixturevalue(name)

    def shows(words):
        until(browser, f"document.body?.innerText.includes({json.dumps(words)})", _SECONDS)

    def press(words):
        shows(words)
        browser.find_element("xpath", f"//button[contains(., '{words}')]").send_keys(" ")

    def fetch(url):
        browser.execute_script(_FETCH.replace("ADDRESS", json.dumps(host.url + url)))
        return b64decode(until(browser, "document.body.dataset.fetched", _SECONDS))

    browser.get(host.url)
    press("Use my photos")
    browser.find_element("css selector", "body > input").send_keys("\n".join(write_pictures(tmp_path)))
    shows("9 chosen")
    until(browser, "document.querySelector('#preview')?.naturalWidth > 0", _SECONDS)
    press("Make my pack")
    shows("Your pack is ready")
    cards = fetch("output/my-bingo/cards.pdf")

    browser.get(host.url)
    shows("my-bingo.yaml · made")
    (backup := tmp_path / "my-bingo.cardbook.zip").write_bytes(fetch("api/packs/my-bingo.yaml/backup"))
    press("Open a backup")
    browser.find_element("css selector", "body > input").send_keys(str(backup))
    shows("my-bingo-2.yaml · made")
    assert fetch("output/my-bingo/cards.pdf") == fetch("output/my-bingo-2/cards.pdf") == cards
    browser.get("about:blank")

    with PdfDocument(cards) as pdf:
        images = {
            bytes(one.get_data()) for page in pdf for one in page.get_objects() if hasattr(one, "get_data")
        }
    photos = [Image.open(BytesIO(image)) for image in images]
    # Each corner has its own colour, so each turn has its own order of them.
    turns = {(np.asarray(photo.resize((2, 2), Image.Resampling.BOX)) > 128).tobytes() for photo in photos}
    assert (len(turns), sum(photo.height > photo.width for photo in photos)) == (8, 4)
    assert b"Patel" not in cards
    assert not [path for path in host.fetched if "codec/" in path]
