"""Zips to share or sell: one of each config's packs, and one of each of its themes."""

import secrets
import shutil
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardbook.config.looks import default_look
from cardbook.errors import Place, Problem
from cardbook.graphics.credits import in_order
from cardbook.layout.documents import context_for
from cardbook.layout.pages.credits import Credits
from cardbook.model.look import Paper, PrintSettings
from cardbook.model.pack import Pack
from cardbook.model.players import Players
from cardbook.pdf.writer import credits_in, pdf_bytes
from cardbook.store.disk import with_retries
from cardbook.store.leftovers import ZIP_COMMENT, ZIP_DATE
from cardbook.store.paths import occupied

_ORDINARY_FILE = 0o100644 << 16


class Edition(NamedTuple):
    """What a buyer chooses between, and what the credits are printed in."""

    paper: Paper
    per_page: int | None
    language: str

    @staticmethod
    def of(pack: Pack) -> "Edition":
        look = pack.look or default_look()
        return Edition(look.print.paper, look.print.per_page, look.language)


@dataclass(frozen=True)
class Zipped:
    path: Path
    pdfs: int
    warnings: tuple[Problem, ...] = ()


def write_zip(path: Path, pdfs: Mapping[str, Path], edition: Edition, code: str) -> Zipped:
    """`pdfs` are by their names in the zip. The credits for all of them are added."""
    credits_name, credits = _credits(list(pdfs.values()), edition, code)
    # Written under another name first, so that a full disk leaves the last zip whole.
    # What `tempfile` makes would stay readable by its maker alone.
    draft = path.with_name(f".zipping-{secrets.token_hex(8)}")
    try:
        with zipfile.ZipFile(draft, "x") as archive:
            archive.comment = ZIP_COMMENT
            for name, pdf in pdfs.items():
                entry = _entry(name, pdf.stat().st_size)
                with pdf.open("rb") as source, archive.open(entry, "w") as target:
                    shutil.copyfileobj(source, target)
            archive.writestr(_entry(credits_name, len(credits)), credits)
        warnings = _make_way(path)
        with_retries(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)
    return Zipped(path, len(pdfs) + 1, tuple(warnings))


def _credits(pdfs: Sequence[Path], edition: Edition, code: str) -> tuple[str, bytes]:
    """Each PDF records what was drawn in it, so nothing is credited that the zip does not hold."""
    look = replace(default_look(), language=edition.language, print=PrintSettings(paper=edition.paper))
    pack = Pack(name="credits", title="Credits", players=Players(1), seed=0, code=code, games=(), look=look)
    document = Credits().document(context_for(pack), in_order(one for pdf in pdfs for one in credits_in(pdf)))
    return document.name, pdf_bytes(document, pack, look)


def _entry(name: str, size: int) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, ZIP_DATE)
    entry.compress_type, entry.external_attr, entry.file_size = zipfile.ZIP_DEFLATED, _ORDINARY_FILE, size
    return entry


def _make_way(path: Path) -> list[Problem]:
    """Renames a file at this path, unless it is a zip that cardbook wrote."""
    if not occupied(path):
        return []
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if archive.comment == ZIP_COMMENT:
            return []
    spare = next(one for n in count(1) if not occupied(one := path.with_stem(f"{path.stem}-kept-{n}")))
    path.rename(spare)
    cause = "This file was in the way, and cardbook did not write it."
    return [Problem(cause, f"It is now {spare}.", Place(str(path)), code="file-set-aside")]
