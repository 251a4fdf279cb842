"""Shares a built pack with phones where nothing can listen: as a zip of its site, to put on a web host."""

import zipfile
from pathlib import Path

from cardbook.designer import urls
from cardbook.designer.built_files import BuiltPacks
from cardbook.designer.config_files import Revision
from cardbook.designer.messages import Json, shown_problems
from cardbook.store.secret import read_secret
from cardbook.web.site.writer import INVITES, Site, write_site


class SiteDownload:
    def __init__(self, built: BuiltPacks) -> None:
        self._built = built

    def status(self, revision: Revision) -> Json:
        """`hosted_at` is the address that was last given, or empty. The page knows this way by it."""
        secret = read_secret(self._built.folder(revision))
        return {"url": None, "hosted_at": (secret and secret.url) or ""}

    def share(self, revision: Revision, address: str = "") -> Json:
        """`address` is where the site will be. Without it there are no invites: a camera needs one."""
        folder = self._built.folder(revision)
        site = write_site(folder, address.strip() or None)
        archive = site_zip_path(folder)
        _write_zip(archive, site)
        answer = self.status(revision)
        return answer | {
            "site": urls.built_file(archive.parent.name, archive.name),
            "invites": urls.built_file(folder.name, INVITES) if answer["hosted_at"] else None,
            "caller": next((one.link for one in site.links if one.player is None and one.address), None),
            "problems": shown_problems(revision, (), site.warnings),
        }

    def refresh(self, revision: Revision) -> None:
        """A rebuild makes the zip out of date. It is written again when it is next asked for."""
        site_zip_path(self._built.folder(revision)).unlink(missing_ok=True)

    def unshare(self, revision: Revision) -> Json:
        self.refresh(revision)
        return self.status(revision)

    def close(self) -> None:
        """Nothing is running."""


def site_zip_path(folder: Path) -> Path:
    return folder.parent / ".designer" / f"{folder.name}-site.zip"


def _write_zip(path: Path, site: Site) -> None:
    """Only the site goes in. The links and invites hold the players' keys, and must stay off the host."""
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(site.folder.rglob("*.*")):
            archive.writestr(file.relative_to(site.folder).as_posix(), file.read_bytes())
