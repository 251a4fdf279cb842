"""The engine's files, in bundles that the browser fetches at the start or when one of their files is read."""

import gzip
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from web_site.bytecode import compiled
from web_site.packages import CACHE, PYODIDE, Files, digest, npm_files, wheels, zip_files

ROOT = Path(__file__).parents[2]

_AT_START = {"cardbook", "chardet", "data", "numpy", "pyyaml", "uharfbuzz"}
# A file of data that is larger than this is a bundle by itself.
_SMALL_BYTES = 30_000
# A pack uses few of the pictures in a zip, so a zip is cut into pieces of this size.
_PIECE_BYTES = 200_000
# Packages that are used together are fetched together.
_FETCHED_WITH = {
    "annotated_types": "pydantic",
    "pydantic_core": "pydantic",
    "typing_extensions": "pydantic",
    "typing_inspection": "pydantic",
    "et_xmlfile": "openpyxl",
    "mdurl": "markdown_it_py",
    "webencodings": "tinycss2",
}
_UNUSED = re.compile(
    r"""
    (.*/)?(tests|__pycache__)/ | .*\.(pyi|pxd|h|a|c|pyx|ts)$ | .*(-linux-gnu|_tests?\.[^/]*)\.so$
    | [^/]*\.dist-info/(?!METADATA)
    | numpy/(f2py|testing|_pyinstaller|random/_examples)/
    | pydantic/(v1/|mypy)
    | cardbook/(cli|designer/(static|browser))/
    | (_pyrepl|unittest|xmlrpc|wsgiref|sqlite3)/ | (doctest|pdb|imaplib|mailbox|smtplib|pickletools)\.py
    """,
    re.VERBOSE,
)


def write_bundles(site: Path) -> dict[str, object]:
    """Writes them into the site's `engine` folder, and returns their part of the manifest."""
    groups = _groups()
    stdlib = _write(site, "stdlib", groups.pop("stdlib"), _zipped)
    zips = [name for name, files in groups.items() if all(path.endswith(".zip") for path in files)]
    archives = [_write_in_pieces(site, name, *one) for name in zips for one in groups.pop(name).items()]
    bundles = [
        {
            "url": _write(site, name, files, _gzipped),
            "atStart": name in _AT_START,
            "files": {path: len(content) for path, content in files.items()},
        }
        for name, files in groups.items()
    ]
    return {"stdlib": stdlib, "bundles": bundles, "archives": archives}


def _write_in_pieces(site: Path, name: str, path: str, content: bytes) -> dict[str, object]:
    urls = [
        _write(site, f"{name}-{number}", {path: content[start : start + _PIECE_BYTES]}, _gzipped)
        for number, start in enumerate(range(0, len(content), _PIECE_BYTES))
    ]
    return {"path": path, "size": len(content), "pieceSize": _PIECE_BYTES, "urls": urls}


def _groups() -> dict[str, Files]:
    groups: dict[str, Files] = defaultdict(dict)
    groups["stdlib"] = zip_files(npm_files(PYODIDE) / "python_stdlib.zip")
    groups["cardbook"] = _files_in("cardbook")
    for name, files in wheels().items():
        groups[_FETCHED_WITH.get(name, name)] |= files
    for path, content in (_files_in("themes") | _files_in("configs")).items():
        small = len(content) <= _SMALL_BYTES
        groups["data" if small else re.sub(r"\W", "-", path)][f"cardbook/_bundled/{path}"] = content
    used = {path: one for files in groups.values() for path, one in files.items() if not _UNUSED.match(path)}
    ready = compiled(used)
    return {
        name: {one: ready[one] for path in sorted(files) for one in (path, f"{path}c") if one in ready}
        for name, files in groups.items()
    }


def _files_in(folder: str) -> Files:
    paths = (path for path in sorted((ROOT / folder).rglob("*")) if path.is_file())
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(out := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _gzipped(files: Files) -> bytes:
    return gzip.compress(b"".join(files.values()), 6, mtime=0)


def _write(site: Path, name: str, files: Files, pack: Callable[[Files], bytes]) -> str:
    """Named by its content, so that it can be cached for ever. Some hosts would unpack a `.gz`."""
    content = b"".join(path.encode() + one for path, one in files.items())
    url = f"engine/{name}.{digest(content)}.bin"
    if not (cached := CACHE / url).exists():
        cached.parent.mkdir(exist_ok=True)
        for old in cached.parent.glob(f"{name}.*"):
            old.unlink()
        (part := cached.with_suffix(".part")).write_bytes(pack(files))
        part.replace(cached)
    (site / url).write_bytes(cached.read_bytes())
    return url
