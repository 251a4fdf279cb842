"""The rich console behind `terminal.out()` and `terminal.err()`."""

from collections.abc import Iterable
from typing import TextIO

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment

from cardbook.cli.terminal import printable


class LiteralConsole(Console):
    """Shows `[bold]`, `:smile:` and escape characters as they were typed."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__(file=stream, markup=False, emoji=False, highlight=False)

    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else Segment(printable(segment.text), segment.style)

    def on_broken_pipe(self) -> None:
        # rich would exit with status 1, which here means "not a win".
        self.quiet = True
        raise BrokenPipeError
