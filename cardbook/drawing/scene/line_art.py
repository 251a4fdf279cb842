"""Without colour, a scene is outlined, to be coloured in."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardbook.drawing.geometry import ArtPath, Element
from cardbook.drawing.outlines import Segment
from cardbook.drawing.svg import values
from cardbook.drawing.svg.tree import Node
from cardbook.model.colours import BLACK, WHITE

_FAINT = 0.6
_THICKEST_LINE = 1.6
_PEN = {"fill": WHITE, "stroke": BLACK, "stroke-width": "0.8", "stroke-linejoin": "round"}


def is_faint(node: Node) -> bool:
    """A glow or a shadow, which has no outline."""
    return values.share(node.attributes.get("opacity", "1")) < _FAINT


def outlined(node: Node) -> dict[str, str]:
    """Its attributes, in black and white."""
    given = {name: value for name, value in node.attributes.items() if not name.endswith("opacity")}
    given |= {name: _PEN[name] for name in ("fill", "stroke") if given.get(name, "none") != "none"}
    if "stroke-width" in given:
        given["stroke-width"] = str(min(values.length(given["stroke-width"]), _THICKEST_LINE))
    return _PEN | given if node.tag == "svg" else given


def seamless(elements: Iterable[Element], width: float) -> Iterator[Element]:
    """A tile's shapes, without the lines down the ends at which it meets the next."""
    for element in elements:
        if isinstance(element, ArtPath) and element.fill and element.stroke:
            yield replace(element, stroke=None)
            yield ArtPath(list(_open_ended(element.segments, width)), stroke=element.stroke)
        else:
            yield element


def _open_ended(segments: Iterable[Segment], width: float) -> Iterator[Segment]:
    start = at = (0.0, 0.0)
    for verb, points in segments:
        to = points[-1] if points else start
        if verb == "m":
            start = to
        if verb in ("l", "h"):
            yield "m" if max(at[0], to[0]) <= 0 or min(at[0], to[0]) >= width else "l", (to,)
        else:
            yield verb, points
        at = to
