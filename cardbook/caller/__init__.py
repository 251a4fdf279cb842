"""The calling app: the files in `web/` and a pack's data, joined into one offline page."""

from cardbook.caller.page import write_caller_page

__all__ = ["write_caller_page"]
