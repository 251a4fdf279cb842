"""Pools of processes that end with their parent, and leave Ctrl-C to it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager


@contextmanager
def worker_pool(
    processes: int, prepare: Callable[[], None] | None = None, *, start: str | None = None
) -> Iterator[ProcessPoolExecutor]:
    """`prepare` runs in each worker. `start` is a start method of multiprocessing."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(
        processes, multiprocessing.get_context(start), _start_worker, (prepare,)
    ) as pool:
        try:
            yield pool
        except BaseException:
            # Left alone, the pool would finish all its work first. A build may be ended at any moment.
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Workers that start meanwhile inherit this, so Ctrl-C cannot reach them before they ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    """The workers of a killed build would otherwise wait for ever, or go on writing into its folder."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
