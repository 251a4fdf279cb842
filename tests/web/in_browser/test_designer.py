"""The designer's main tests, run against the web site, and what it does in its own way there."""

import json
import zipfile
from io import BytesIO

import docx
import openpyxl
import pytest
import xlwt
from pypdfium2 import PdfDocument

from tests.web.browsers import accessibility_faults

# pytest collects these here too, and gives them this folder's `designer`.
from tests.web.designer.test_editing import (  # noqa: F401
    test_an_error_stands_by_its_field_with_its_advice_and_the_preview_stays,
    test_any_page_can_be_looked_at_beside_the_figures,
    test_games_are_added_copied_moved_and_removed_and_it_can_be_undone,
    test_pictures_are_left_out_captioned_removed_and_found,
    test_players_are_typed_pasted_and_read_from_a_class_list,
)
from tests.web.designer.test_main_path import (  # noqa: F401
    test_a_made_pack_is_called_reprinted_and_made_in_another_theme,
    test_made_cards_are_kept_by_a_top_up_and_replaced_only_after_asking,
    test_photos_become_a_pack_on_a_tablet,
)
from tests.web.in_browser.hosting import hosted

pytestmark = pytest.mark.site

WORDS = ["café", "crêpe", "gâteau", "thé", "pâté", "bûche", "éclair", "pêche", "maïs", "rôti"]


def test_making_shows_its_progress_and_can_be_cancelled(designer):
    page = designer.open("large", "style: us75\nplayers: 12000\n").page
    designer.press("Make my pack")
    designer.shows("Drawing the pages")
    before = page.locator("progress").first.evaluate("bar => bar.value")
    page.wait_for_function("before => document.querySelector('progress').value > before", arg=before)
    designer.press("Cancel")
    designer.shows("This pack is not made yet")
    assert not (designer.folder / "output" / "large").exists()


def test_sharing_gives_a_site_that_opens_a_players_cards(designer, tmp_path):
    page = designer.open("party", "style: child\nplayers: [Ann, Bo]\nprint: {art: none}\n").page
    designer.press("Make my pack")
    with hosted(tmp_path / "site") as phones:
        designer.press("Share to phones")
        designer.field("Where will it be?").fill(phones.url)
        page.keyboard.press("Enter")
        with zipfile.ZipFile(designer.download("Download the site").path()) as archive:
            archive.extractall(tmp_path / "site")
            assert not [name for name in archive.namelist() if name.endswith((".csv", ".pdf"))]
        assert accessibility_faults(page) == []
        invites = page.get_by_role("link", name="Print a code").get_attribute("href")
        with PdfDocument(designer.fetch(invites)) as pdf:
            assert "Bo" in pdf[0].get_textpage().get_text_bounded()
        links = (designer.folder / "output" / "party" / "links.csv").read_text(encoding="utf-8-sig")
        [bo] = (row for row in links.splitlines() if "Bo," in row)
        phone = page.context.browser.new_page()
        phone.goto(next(cell for cell in bo.split(",") if cell.startswith(phones.url)))
        phone.get_by_text("Bo", exact=True).first.wait_for(state="attached")
        phone.close()


def test_a_request_to_another_origin_is_noticed_from_the_page_and_both_workers(designer, tmp_path):
    """Every test here fails on what this one notices."""
    page = designer.open("watched", "style: child\n").page
    senders = {"page": page, "engine": page.workers[-1], "service": page.context.service_workers[0]}
    with hosted(tmp_path) as other:
        for name, sender in senders.items():
            sender.evaluate("url => fetch(url).catch(() => {})", other.url + name)
            designer.until(lambda name=name: any(other.url + name in one for one in designer.faults))
    designer.faults[:] = [one for one in designer.faults if other.url not in one]


def saved(document):
    document.save(file := BytesIO())
    return file.getvalue()


def list_files():
    book, old_book, document = openpyxl.Workbook(), xlwt.Workbook(), docx.Document()
    old_sheet = old_book.add_sheet("Words")
    for row, word in enumerate(WORDS):
        book.active.append([word])
        old_sheet.write(row, 0, word)
        document.add_paragraph(word)
    rtf = "".join(word.encode("unicode_escape").decode().replace("\\x", "\\'") + "\\par " for word in WORDS)
    return {
        "xlsx": saved(book),
        "xls": saved(old_book),
        "docx": saved(document),
        "csv": "\r\n".join(WORDS).encode("cp1252"),
        "txt": "\n".join(WORDS).encode("utf-16"),
        "md": "".join(f"- {word}\n" for word in WORDS).encode(),
        "rtf": f"{{\\rtf1\\ansi {rtf}}}".encode(),
    }


@pytest.mark.parametrize("ending", ["xlsx", "xls", "docx", "csv", "txt", "md", "rtf"])
def test_each_reader_of_lists_is_fetched_when_it_is_needed(shared_designer, ending):
    read = shared_designer.python(f"""
import json, pathlib, cardbook
pathlib.Path("/tmp/words.{ending}").write_bytes({list_files()[ending]!r})
config = cardbook.load_config({{"style": "words", "grid": "2x2", "words": "/tmp/words.{ending}"}})
json.dumps([item.label for item in config.games[0].items])""")
    assert json.loads(read) == WORDS
