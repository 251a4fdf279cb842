"""An SVG file as a tree of nodes that know their lines."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from cardbook.errors import CardbookError, Place, Problem


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    """With those of its `style` among them."""
    children: list["Node"]
    line: int

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def unsupported(cause: str, file: str, line: int) -> CardbookError:
    mend = "Use paths, basic shapes, groups, gradients and clip paths only."
    return CardbookError(Problem(cause, mend, Place(file, line), code="unsupported-svg"))


def parse_svg(text: str, file: str = "SVG") -> Node:
    parser = expat.ParserCreate()
    open_nodes = [Node("", {}, [], 0)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if "xlink:href" in attributes:
            attributes.setdefault("href", attributes.pop("xlink:href"))
        if "style" in attributes:
            for declaration in filter(str.strip, attributes.pop("style").split(";")):
                name, _, value = declaration.partition(":")
                attributes[name.strip()] = value.strip()
        node = Node(tag, attributes, [], parser.CurrentLineNumber)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)

    def entity(*_: object) -> None:
        raise unsupported("An XML entity cannot be read.", file, parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_nodes.pop()
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = f"This is not well-formed XML: {expat.ErrorString(error.code)}."
        place = Place(file, error.lineno)
        raise CardbookError(Problem(cause, "Check its tags and quotes.", place, code="damaged-svg")) from None
    return open_nodes[0].children[0]
