import os
import shutil
from itertools import count

import pytest

from cardbook.caller import write_caller_page
from tests.caller.driver import CHROMIUM_FLAGS, LAPTOP, App


@pytest.fixture(scope="package")
def browser():
    missing = pytest.fail if os.environ.get("CI") else pytest.skip
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        missing("The calling app's tests need chromium on the PATH.")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("The calling app's tests need Playwright: install cardbook[test].")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def open_app(browser, tmp_path):
    """Opens a pack's page from disk. A script error, a blocked resource or any request fails the test."""
    context = browser.new_context(viewport=LAPTOP, reduced_motion="reduce", offline=True)
    context.set_default_timeout(15_000)
    opened, numbers = [], count()

    def open_page(pack, *, before=None, clock=False):
        path = tmp_path / f"caller {next(numbers)}.html"
        write_caller_page(pack, path)
        page = context.new_page()
        if before:
            page.add_init_script(before)
        if clock:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        opened.append(App(page, path))
        return opened[-1]

    yield open_page
    context.close()
    assert [fault for app in opened for fault in app.faults] == []
