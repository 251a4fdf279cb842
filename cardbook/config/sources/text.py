"""Text files in the encodings that people save them in."""

from pathlib import Path


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")
