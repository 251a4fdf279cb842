"""invites.pdf: a slip for each player, with the QR code that opens their book on a phone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import ClassVar, NamedTuple

from cardbook import wording
from cardbook.graphics.context import MARGIN
from cardbook.graphics.geometry import Box, Drawing, Element, Group, Matrix, Path, Placed, Rect
from cardbook.graphics.paragraphs import NoRoomError
from cardbook.graphics.shapes import polygon
from cardbook.graphics.stacks import column, shared
from cardbook.layout.card.arrangement import cut_guides
from cardbook.layout.context import PageContext
from cardbook.layout.fit_errors import explain_no_room
from cardbook.layout.page import Document, FileKind, Page
from cardbook.layout.page_kind import PageKind
from cardbook.model.colours import BLACK
from cardbook.scenes.on_paper import Foreground, Scenery, has_scenery

# A slip is drawn at this size, in points, and scaled to its share of the paper.
_SLIP = Box(0, 0, 264, 254)
_GUTTER = 14
_TITLE, _PANEL = Box(26, 20, 212, 34), Box(14, 62, 236, 138)
_QR_SIDE = 120
# In modules: the clear margin that a scanner needs.
_QUIET = 4


class Invite(NamedTuple):
    name: str
    link: str
    code: str
    """What to type at the site's address, for a phone that cannot scan."""


class Invites(PageKind):
    """The site writes these, because they hold its secret links."""

    name, label, where = "invites", "Invites", "on the invites"
    file: ClassVar[FileKind] = FileKind("invites", "a slip with a QR code for each player", in_zips=False)
    in_builds = False

    def document(
        self,
        context: PageContext,
        name: str,
        players: Sequence[Invite],
        caller: Invite | None,
        address: str | None,
    ) -> Document:
        """The caller's slip has the last page to itself, so that it is not handed out with the rest."""
        look = replace(context.look, print=replace(context.settings, large=False))
        context = PageContext(context.pack, look, context.typesetter)
        sheet = context.sheet
        area = sheet.inset(MARGIN)
        rows, columns = (max(1, int(area[at] / _SLIP[at] + 0.1)) for at in (3, 2))
        slots = area.grid(rows, columns, _GUTTER)
        scale = min(slots[0].width / _SLIP.width, slots[0].height / _SLIP.height)
        xs = [slot.x - _GUTTER / 2 for slot in slots[1:columns]]
        guides = cut_guides(context, area, xs, [slot.y - _GUTTER / 2 for slot in slots[columns::columns]])
        with explain_no_room(context, self.where):
            slip = _Slip(context, address)
        pages = [(players[at : at + len(slots)], "invite") for at in range(0, len(players), len(slots))]
        pages += [([caller], "invite_caller")] if caller else []

        def page(index: int) -> Page:
            (invites, purpose), elements = pages[index], list[Element]()
            for invite, slot in zip(invites, slots, strict=False):
                x, y = slot.centre[0] - _SLIP.width * scale / 2, slot.centre[1] - _SLIP.height * scale / 2
                with explain_no_room(context, self.where):
                    elements.append(Group(slip.filled(invite, purpose), Matrix(scale, 0, 0, scale, x, y)))
            return Page(sheet.width, sheet.height, [*elements, *guides])

        return Document(name, len(pages), page, self.file)


class _Slip:
    def __init__(self, context: PageContext, address: str | None) -> None:
        self._context, self._address = context, address
        self._words = wording.table(context.look.language, "phones")
        self._frame = shared(_SLIP.width, _SLIP.height, _surround(context))

    def filled(self, invite: Invite, purpose: str) -> list[Element]:
        context, palette = self._context, self._context.palette()
        inside = _PANEL.inset(5)
        square = qr_code(invite.link, _QR_SIDE).within(inside, 0)
        room = inside.less(left=_QR_SIDE, right=4).inset(0, 3)
        groups = " ".join(invite.code[at : at + 4] for at in range(0, len(invite.code), 4))

        def text(words: str, size: float, height: float) -> Drawing:
            return context.text(words, size, room.width, height, font=context.regular)

        how = self._words[purpose if self._address else f"{purpose}_by_code"]
        parts = [
            context.text(invite.name, 24, room.width, 38, colour=palette.title),
            text(how, 8.5, 36 if self._address else 56),
        ]
        if self._address:
            # A long address is left to the QR code.
            with suppress(NoRoomError):
                bare = self._address.removeprefix("https://").rstrip("/")
                parts.append(text(self._words["invite_typed"].format(address=bare), 6.5, 24))
        parts.append(
            context.text(f"{groups[:14]}\n{groups[15:]}", 9.5, room.width, 25, font=context.numerals)
        )
        return [Placed(self._frame), square, column(parts, 2).within(room)]


def _surround(context: PageContext) -> list[Element]:
    """The title and a white panel, in the theme's scene where there is one that can take this shape."""
    palette, title = context.palette(), context.title
    weight = 2.5 if context.fills else 0.7
    if context.theme.background or not has_scenery(context):
        heading = context.heading(title, 28, *_TITLE[2:], colour=palette.title)
        panel = Rect(_PANEL, None, palette.main, weight, 10)
        return [heading.within(_TITLE), panel]
    scenery = Scenery(context, "sheet", _SLIP)
    scenery.unit = 0.44
    lettering = scenery.heading(title, None, _TITLE.width, _TITLE.height, 30)
    box = _TITLE.less(top=_TITLE.height - lettering.height)
    behind, front = scenery.draw(Foreground(lettering, box, [_PANEL]))
    return [
        *behind,
        Rect(_PANEL.inset(weight / 2), None, palette.main, weight, scenery.radius(_PANEL)),
        *front,
    ]


def qr_code(text: str, side: float) -> Drawing:
    """A QR code with its margin. It is one path, so that no PDF viewer shows seams between its rows."""
    import segno

    matrix = segno.make_qr(text, error="m").matrix
    segments = []
    for y, modules in enumerate(matrix, _QUIET):
        x = _QUIET
        for dark, run in groupby(modules):
            start, x = x, x + len(list(run))
            if dark:
                segments += polygon([(start, y), (x, y), (x, y + 1), (start, y + 1)])
    module = side / (len(matrix) + 2 * _QUIET)
    return Drawing(side, side, [Group([Path(segments, BLACK)], Matrix(module, 0, 0, module, 0, 0))])
