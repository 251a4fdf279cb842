"""Runs the designer's routes in a browser's worker, one request at a time. `server.py` is its twin."""

import mimetypes
import time
from collections.abc import Callable
from contextlib import ExitStack
from io import BytesIO
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from cardbook.designer.build_queue import BuildTask
from cardbook.designer.built_files import BuiltPacks
from cardbook.designer.requests import Request, Response, Superseded, error_response
from cardbook.designer.routes import ROUTES, Designer, check_body_size, find_route, respond
from cardbook.designer.site_download import SiteDownload
from cardbook.designer.workspace import Workspace
from cardbook.errors import CardbookError
from cardbook.prepared import reusing

Answer = tuple[int, list[tuple[str, str]], bytes]
"""A status, headers and a body."""

# Asking the page whether to stop takes about a millisecond.
_SECONDS_BETWEEN_CHECKS = 0.03


class Engine:
    def __init__(self, folder: str) -> None:
        self.workspace = Workspace(folder)
        self._open = ExitStack()
        self._open.enter_context(reusing(self.workspace.out))
        self._designer = Designer(self.workspace, SiteDownload(BuiltPacks(self.workspace)), may_delete=True)
        self._waiting: list[BuildTask] = []
        self._designer.builds.start = self._waiting.append

    def respond(self, method: str, url: str, body: bytes, interrupted: Callable[[], bool]) -> Answer:
        """A slow route gives up, with a 204, once `interrupted` returns true."""

        def pause() -> None:
            if interrupted():
                raise Superseded

        parts = urlsplit(url)
        query = dict(parse_qsl(parts.query, keep_blank_values=True))
        request = Request(method, unquote(parts.path), query, BytesIO(body), _now_and_then(pause))
        try:
            check_body_size(find_route(request)[0], request, len(body))
        except CardbookError as error:
            return _answer(error_response(error, None))
        return _answer(respond(self._designer, request))

    def next_build(self) -> str | None:
        """The name of a build that a request has asked for, which is to be passed to `build`."""
        return self._waiting.pop().name if self._waiting else None

    def build(self, name: str, report: Callable[[str, float], None], cancelled: Callable[[], bool]) -> None:
        task = self._designer.builds.task(name)

        def watch() -> None:
            report(task.text, task.fraction)
            if cancelled():
                task.cancel()

        task.on_progress = _now_and_then(watch)
        task.run()

    def close(self) -> None:
        self._designer.close()
        self._open.close()


def route_queues() -> list[tuple[str, str, str]]:
    """Each route's method, pattern and queue, for the page. The pattern is in JavaScript's form."""
    return [(route.method, route.pattern.replace("(?P<", "(?<"), route.queue) for route in ROUTES]


def _now_and_then(work: Callable[[], None]) -> Callable[[], None]:
    due = 0.0

    def if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            work()
            due = time.monotonic() + _SECONDS_BETWEEN_CHECKS

    return if_due


def _answer(response: Response) -> Answer:
    headers = dict(response.headers)
    if media_type := response.media_type or mimetypes.guess_type(response.filename or "")[0]:
        headers["content-type"] = media_type
    if response.filename:
        manner = "attachment" if response.download else "inline"
        headers["content-disposition"] = f"{manner}; filename*=utf-8''{quote(response.filename)}"
    content = response.content
    return (
        response.status,
        [*headers.items()],
        content if isinstance(content, bytes) else content.read_bytes(),
    )
