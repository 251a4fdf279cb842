"""credits.pdf, which goes in every zip: whose pictures and fonts it holds, and their licences."""

import re
from collections.abc import Sequence
from typing import ClassVar

from cardbook.graphics.context import MARGIN
from cardbook.graphics.credits import Credit
from cardbook.graphics.geometry import Drawing
from cardbook.graphics.paragraphs import set_lines
from cardbook.graphics.stacks import clamp, column
from cardbook.layout.context import PageContext
from cardbook.layout.flow import Flow
from cardbook.layout.page import Document, FileKind, Page
from cardbook.layout.page_kind import PageKind

_LICENCE_SIZE = 7.5


class Credits(PageKind):
    """A zip writes these, because they cover all of its PDFs."""

    name, label, where = "credits", "Credits", "on the credits"
    file: ClassVar[FileKind] = FileKind("credits", "whose pictures and fonts a zip holds")
    in_builds = False

    def document(self, context: PageContext, credits: Sequence[Credit]) -> Document:
        pages = _pages(context, credits)
        return Document(f"{self.file.name}.pdf", len(pages), pages.__getitem__, self.file)


def _pages(context: PageContext, credits: Sequence[Credit]) -> list[Page]:
    sheet, palette = context.sheet, context.palette()
    area = sheet.inset(2 * MARGIN)
    size, title = clamp(area.width / 46, 8, 13), context.sharing_phrase("credits")
    flow = Flow(area, Drawing(0, 0), 0, title)

    def heading(text: str, scale: float = 1.15) -> Drawing:
        return context.text(text, size * scale, area.width, colour=palette.title, align=0)

    def plain(text: str) -> Drawing:
        return context.text(text, size, area.width, font=context.regular, align=0)

    flow.add(heading(title, 2.4), size * 0.3)
    flow.add(plain(context.sharing_phrase("credits_hint")), size * 1.2)
    for use in dict.fromkeys(one.use for one in credits):
        lines = [plain(one.line) for one in credits if one.use == use and one.line]
        flow.add(column((heading(context.sharing_phrase(f"credit_{use}")), *lines), size * 0.2, 0), size)
    for credit in (one for one in credits if one.text_file):
        flow.skip(size)
        flow.keep(6 * size)
        flow.add(heading(f"{credit.work}: {credit.licence}", 1), size * 0.3)
        for paragraph in re.split(r"\n\s*\n", credit.text.strip()):
            words = " ".join(paragraph.split())
            for line in context.paragraphs.lines_at(words, context.regular, _LICENCE_SIZE, area.width):
                flow.add(set_lines([line], _LICENCE_SIZE, palette.text), 1)
            flow.skip(_LICENCE_SIZE / 2)
    return [Page(sheet.width, sheet.height, page) for page in flow.pages]
