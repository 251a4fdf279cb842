"""Who works when. Python runs one thread at a time, so whatever can wait stands aside for the preview."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# A preview is asked for just after its edit, and the browser then needs a moment to show it.
_QUIET_SECONDS = 0.05
_MOST_LANES = 1000
# How long a busy thread may keep the others waiting. An edit looks at many files, and waits after each.
_SWITCH_SECONDS = 0.0002


class Superseded(BaseException):
    """Nobody wants this answer any more. Like Ctrl-C, it is no failure of the work that it interrupts."""


class Scheduler:
    def __init__(self) -> None:
        # With one thread for every edit, a document needs no lock.
        self._urgent = ThreadPoolExecutor(1, "urgent")
        self._spare = {name: ThreadPoolExecutor(1, name) for name in ("lists", "pictures", "figures")}
        self._waiting = 0
        self._quiet_from = 0.0
        self._lanes: dict[str, object] = {}
        self._closed = threading.Event()
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)

    def lane(self, name: str | None) -> Callable[[], bool]:
        """Whether a later request has come in this lane."""
        if name is None:
            return bool
        if len(self._lanes) > _MOST_LANES:
            del self._lanes[next(iter(self._lanes))]
        self._lanes[name] = mine = object()
        return lambda: self._lanes.get(name, mine) is not mine

    async def at_once(self, work: Callable[[], T], stale: Callable[[], bool] = bool) -> T:
        def run() -> T:
            if stale() or self._closed.is_set():
                raise Superseded
            return work()

        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._urgent.submit(run))
        finally:
            self._quiet_from = time.monotonic() + _QUIET_SECONDS
            self._waiting -= 1

    async def when_quiet(self, queue: str, work: Callable[[], T], stale: Callable[[], bool] = bool) -> T:
        def run() -> T:
            self.pause(stale)
            return work()

        return await asyncio.wrap_future(self._spare[queue].submit(run))

    def pause(self, stale: Callable[[], bool]) -> None:
        """Returns when there is nothing urgent to do."""
        while not (stale() or self._closed.is_set()):
            if not self._waiting and time.monotonic() >= self._quiet_from:
                return
            self._closed.wait(_QUIET_SECONDS / 2)
        raise Superseded

    def close(self) -> None:
        """An edit that is under way is finished."""
        self._closed.set()
        self._urgent.shutdown()
        sys.setswitchinterval(self._usual_switch)
        for pool in self._spare.values():
            pool.shutdown(wait=False)
