"""web_site.py SITE WORK [ARGUMENT]: uses the designer's web site in Chromium, through a file server."""

import gzip
import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

import designer_changes as changes  # type: ignore[import-not-found]
import psutil
from playwright.sync_api import Page, sync_playwright

_PICTURES_IN_VIEW_SHOWN = """[...document.images].every(
    image => image.complete || image.getBoundingClientRect().top > innerHeight)"""
_MAKE_UNATTENDED = """count => void (async () => {
    const until = async found => { while (!found()) await new Promise(go => setTimeout(go, 100)); };
    const shows = text => document.body.textContent.includes(text);
    await until(() => shows(`${count} chosen`) && document.querySelector("#preview"));
    [...document.querySelectorAll("button")].find(one => one.textContent.includes("Make my pack")).click();
    await until(() => shows("Your pack is ready"));
    fetch("finished");
})()"""
_SECONDS_BETWEEN_LOOKS = 0.1
_MOST_SECONDS = 300

fetched: list[Path] = []
finished = threading.Event()


class Files(SimpleHTTPRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if self.path == "/finished":
            finished.set()
        if code == 200:
            path = Path(self.translate_path(self.path))
            fetched.append(path / "index.html" if path.is_dir() else path)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def compressed_bytes(paths: list[Path]) -> int:
    """As a host would send them."""
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in map(Path.read_bytes, paths))


@contextmanager
def visit(profile: str) -> Iterator[Page]:
    """A browser that is started afresh, and has only what earlier visits left in the profile."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=changes.chromium(),
            args=["--disable-gpu"],
            viewport={"width": 1440, "height": 900},
        )
        browser.set_default_timeout(_MOST_SECONDS * 1000)
        yield browser.pages[0]
        browser.close()


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def start_pack(page: Page, address: str, title: str) -> None:
    page.goto(address)
    press(page, title)
    page.wait_for_function("() => document.querySelector('#preview')?.naturalWidth")


def wait_until_offline_copy_is_made(page: Page) -> None:
    """The site copies itself after its first preview, which would slow what is timed next."""
    while True:
        before = len(fetched)
        page.wait_for_timeout(3000)
        if len(fetched) == before:
            return


def make_seconds(page: Page) -> float:
    start = time.perf_counter()
    press(page, "Make my pack")
    page.wait_for_function("() => document.body.textContent.includes('Your pack is ready')", polling=50)
    return time.perf_counter() - start


def gallery(address: str, profile: str) -> dict[str, float]:
    with visit(profile) as page:
        page.goto(address)
        page.get_by_role("button", name="Classic numbers").first.wait_for()
        page.wait_for_function(f"() => {_PICTURES_IN_VIEW_SHOWN}")
        shown = [path for path in fetched if "engine" not in path.relative_to(sys.argv[1]).parts[:1]]
    return {"bytes": compressed_bytes(shown)}


def visits(address: str, profile: str) -> dict[str, float]:
    found: dict[str, float] = {}
    for name in ("first", "second"):
        with visit(profile) as page:
            start = time.perf_counter()
            start_pack(page, address, "Classic numbers")
            found[name] = time.perf_counter() - start
            found.setdefault("bytes", compressed_bytes(fetched.copy()))
            wait_until_offline_copy_is_made(page)
    return found


def change(address: str, profile: str, runs: str) -> dict[str, float]:
    with visit(profile) as page:
        page.add_init_script(path=Path(changes.__file__).with_suffix(".js"))
        start_pack(page, address, "Family Bingo")
        wait_until_offline_copy_is_made(page)
        changes.begin_typing(page)
        return {"seconds": median(changes.change_seconds(page) for _ in range(int(runs)))}


def make(address: str, profile: str, title: str) -> dict[str, float]:
    with visit(profile) as page:
        start_pack(page, address, title)
        wait_until_offline_copy_is_made(page)
        return {"seconds": make_seconds(page)}


def browser_bytes() -> int:
    """Where the system can, it counts once the pages that Chromium's processes share."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "chrom" in process.name().lower():
                total += process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss
    return total


def photos(address: str, profile: str, *paths: str) -> dict[str, float]:
    """Playwright leaves once the photos are chosen: while it is attached, Chromium keeps responses for it."""
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--window-size=1440,900"]
    command = [changes.chromium(), *flags, "--remote-debugging-port=0", f"--user-data-dir={profile}", address]
    browser = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    try:
        socket = next(line for line in browser.stderr or () if "DevTools listening" in line).split()[-1]
        with sync_playwright() as playwright:
            page = playwright.chromium.connect_over_cdp(socket, is_local=True).contexts[0].pages[0]
            with page.expect_file_chooser() as chooser:
                press(page, "Use my photos")
            chooser.value.set_files(paths)
            page.evaluate(_MAKE_UNATTENDED, len(paths))
        peak, deadline = 0, time.monotonic() + _MOST_SECONDS
        while not finished.wait(_SECONDS_BETWEEN_LOOKS):
            peak = max(peak, browser_bytes())
            if time.monotonic() > deadline:
                sys.exit("The pack was not made.")
        return {"bytes": peak}
    finally:
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                process.kill()
        browser.wait()


if __name__ == "__main__":
    site, work, *arguments = sys.argv[1:]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(globals()[work](f"http://127.0.0.1:{server.server_port}/", folder, *arguments)))
