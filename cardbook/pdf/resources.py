"""The objects that a PDF's operators call by name."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cardbook.drawing.geometry import Box
from cardbook.pdf.objects import PdfFile, Reference, numbers, stream

# By the first letter of their names.
_KINDS = {"X": "XObject", "S": "Shading", "G": "ExtGState", "P": "Pattern"}
_NAME = re.compile(r"/([XSGP]\d+) ")


class Resources:
    def __init__(self, file: PdfFile) -> None:
        self.file = file
        self.fonts = file.add()
        self.objects: dict[str, Reference] = {}
        self._names: dict[str, str] = {}

    def name(self, added: Reference, kind: str = "X") -> str:
        name = f"{kind}{len(self.objects)}"
        self.objects[name] = added
        return name

    def once(self, kind: str, body: str) -> str:
        """The name of the only object with this body."""
        if body not in self._names:
            self._names[body] = self.name(self.file.add(body), kind)
        return self._names[body]

    def form(self, content: str, box: Box, entries: str = "") -> Reference:
        """Operators that are stored once, and clipped to `box`."""
        corners = numbers(box.x, -box.bottom, box.right, -box.y)
        # Poppler loads a form's fonts each time that it is drawn, and scenery draws thousands with no text.
        resources = self.listed(_NAME.findall(content), fonts=" Tf" in content)
        entries = f"/Subtype/Form/BBox[{corners}]/Resources{resources}{entries}"
        return self.file.add(_form_stream(content, entries))

    def listed(self, names: Iterable[str], *, fonts: bool = True) -> str:
        kinds = {"X": ""}
        for name in dict.fromkeys(names):
            kinds[name[0]] = f"{kinds.get(name[0], '')}/{name} {self.objects[name]}"
        objects = "".join(f"/{_KINDS[kind]}<<{named}>>" for kind, named in kinds.items())
        return f"<</Font {self.fonts}{objects}>>" if fonts else f"<<{objects}>>"


@lru_cache(maxsize=1 << 9)
def _form_stream(content: str, entries: str) -> bytes:
    """Kept, because a pack's PDFs show the same pictures."""
    return stream(content.encode("ascii"), entries)
