"""The command line: a module for each command, and no logic."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module


def main() -> None:
    _start_quickly()
    ending: list[int] = []
    # Registered before any library's exit handler, so that it runs after them all.
    atexit.register(_end_quickly, ending)
    try:
        from cardbook.cli.commands import COMMANDS, application

        # A command does not wait for the others to be set up.
        named = [name for name in sys.argv[1:2] if name in COMMANDS]
        if named == ["build"]:
            _import_reportlab_alone()
        application(named or COMMANDS)(prog_name="cardbook")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            ending.append(leaving.code)
        raise


def _end_quickly(status: list[int]) -> None:
    """Python would take every module and object apart, just before the system frees them all."""
    if status:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):
                stream.flush()
        os._exit(status[0])


def _start_quickly() -> None:
    """Settings for a short-lived process. The Python API leaves its caller's alone."""
    # Importing NumPy starts a BLAS thread for each core, and they spin while they wait for work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Imports and drawings make many objects and little garbage. A server runs on, so it looks sooner.
    gc.set_threshold(400_000 if sys.argv[1:2] in (["design"], ["serve"]) else 2_000_000)


def _import_reportlab_alone() -> None:
    """It would import Pillow, which only photos need. It can do without, and is never given an image."""
    pillow = vars(import_module("PIL"))
    pillow.setdefault("Image", None)
    import_module("cardbook.pdf.objects")
    if pillow["Image"] is None:
        del pillow["Image"]
