"""Deletes one pack. Only the web site does, because its folder holds no files but those that it put there."""

import os
import re
from contextlib import suppress
from pathlib import Path

from cardbook.designer.bundles import bundle_path
from cardbook.designer.config_files import Revision
from cardbook.designer.site_download import site_zip_path
from cardbook.designer.workspace import UPLOADS_SUFFIX, Workspace, uploads_name
from cardbook.errors import error_at, quoted
from cardbook.file_names import folded, folder_in


def delete_pack(workspace: Workspace, name: str) -> Path:
    """Deletes its config, what was built from it, and its uploads, except those that another pack uses.

    A copy uses its original's uploads. They go with the last pack that uses them. Returns the folder
    that the pack was built in, by which the page finds its saved games.
    """
    config = workspace.config_file(name).path
    others = [workspace.peek(path.name) for path in workspace.configs() if path != config]
    if heir := next((other for other in others if config in _named_by(other)), None):
        cause = f"{quoted(heir.path.name)} is built on this pack, and would stop working without it."
        raise error_at(cause, "Delete that pack first, or change its `extends`.", None, code="pack-in-use")

    owned = {uploads_name(other.path) for other in others}
    uploads = [one for one in workspace.folder.glob(f"*{UPLOADS_SUFFIX}") if one.name not in owned]
    used = {path for other in others for path in _used_by(other, uploads)}
    folder = folder_in(workspace.out, config.stem)
    for place in (config, *_built_from(workspace, config, folder), *uploads):
        # Each folder comes after its contents.
        for path in sorted([place, *place.rglob("*")], reverse=True):
            if path.is_dir():
                with suppress(OSError):
                    path.rmdir()
            elif path not in used:
                path.unlink(missing_ok=True)
    workspace.forget(name)
    return folder


def _named_by(revision: Revision) -> set[Path]:
    return {Path(os.path.normpath(path)) for path in revision.sources}


def _used_by(revision: Revision, uploads: list[Path]) -> set[Path]:
    used = _named_by(revision)
    if revision.config is None:
        # Reading may have stopped part of the way, so it keeps the whole of any folder that it mentions.
        mentions = folded("\n".join([revision.text, *map(str, used)]))
        used |= {path for one in uploads if folded(one.name) in mentions for path in one.rglob("*")}
    return used


def _built_from(workspace: Workspace, config: Path, folder: Path) -> list[Path]:
    is_record = re.compile(re.escape(config.name) + r"\.\w+(\.json)?").fullmatch
    records = [path for path in workspace.records.glob("*") if is_record(path.name)]
    zips = [folder.with_name(f"{folder.name}.zip"), bundle_path(folder), site_zip_path(folder)]
    return [folder, *zips, *records]
