"""The user's words and pictures, from lists, files and folders, as items."""

from cardbook.config.sources.entries import Entry, WordFile
from cardbook.config.sources.gather import Sources

__all__ = ["Entry", "Sources", "WordFile"]
