"""The kinds of page, a module for each. This is the only list of them."""

import re
from dataclasses import replace
from pkgutil import resolve_name

from cardbook.layout.page_kind import PageKind
from cardbook.model.pack import Config

# Each is MODULE:CLASS. Kinds that share a place in a book, or a file, are printed in this order.
_REGISTERED = (
    "cover:CoverPage",
    "notes:Notes",
    "cards:Cards",
    "puzzles:Puzzles",
    "fillers:HowToPlay",
    "fillers:OwnCard",
    "fillers:DotsAndBoxes",
    "scores:Scores",
    "caller_sheets:CallerSheets",
    "tokens:Tokens",
    "answers:Answers",
    "puzzles:PuzzleAnswers",
    "markers:Markers",
    "door:Door",
    "ledger:Ledger",
    "printer_test:PrinterTest",
    "invites:Invites",
    "credits:Credits",
    # Last, because it lists the files that come before it.
    "instructions:Instructions",
)

PAGE_KINDS: dict[str, PageKind] = {
    kind.name: kind for kind in (resolve_name(f"{__name__}.{entry}")() for entry in _REGISTERED)
}


def goes_in_zips(file_name: str) -> bool:
    """Whether a pack's file is a PDF that may be handed on."""
    private = (kind.file.name for kind in PAGE_KINDS.values() if kind.file and not kind.file.in_zips)
    return file_name.endswith(".pdf") and not any(
        re.fullmatch(rf"{re.escape(name)}(-\d+)?\.pdf", file_name) for name in private
    )


def with_shared_pages(config: Config) -> Config:
    """The config with the pages that a pack gets when it goes in a zip."""
    settings = config.look.print
    for key in (kind.on_when_shared for kind in PAGE_KINDS.values()):
        if key and f"print.{key}" not in config.places:
            settings = replace(settings, **{key: True})  # type: ignore[arg-type]
    return replace(config, look=replace(config.look, print=settings))
