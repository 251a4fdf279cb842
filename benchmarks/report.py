"""The results as Markdown, with what they were measured on."""

import os
import platform
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from benchmarks.processes import require
from benchmarks.results import Result

Row = tuple[str, Result]
"""A case's name, and one of its results."""

START = "<!-- results: written by python3 -m benchmarks --write -->"
END = "<!-- end of results -->"

_HEADINGS = ("Case", "Work", "cardbook", "Beside", "Ratio", "Target", "Met")


def markdown(rows: Sequence[Row], setting: Sequence[str], runs: int | None) -> str:
    table = [_HEADINGS, *((f"`{name}`", *result.cells) for name, result in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, tuple("-" * width for width in widths))
    lines = [f"| {' | '.join(map(str.ljust, cells, widths))} |" for cells in table]
    met = sum(result.met for _, result in rows)
    how = f", with `--runs {runs}`" if runs else ""
    closing = f"{met} of {len(rows)} targets met. Measured on {date.today()}{how}:"
    return "\n".join([*lines, "", closing, "", *(f"- {fact}" for fact in setting)])


def with_results(page: str, results: str) -> str:
    before, _, rest = page.partition(START)
    _, end, after = rest.partition(END)
    require(bool(end), f"The page has no place for the results. Put in these two lines:\n{START}\n{END}")
    return f"{before}{START}\n\n{results}\n\n{END}{after}"


def machine() -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    facts = [f"{_processor()}, {cores} cores"]
    if hasattr(os, "sysconf"):
        facts.append(f"{os.sysconf('SC_PAGE_SIZE') * os.sysconf('SC_PHYS_PAGES') / 2**30:.0f} GiB")
    facts.append(f"{_system()} on {platform.machine()}")
    if hasattr(os, "getloadavg"):
        facts.append(f"load average {os.getloadavg()[0]:.1f} at the start")
    return ", ".join(facts)


def _processor() -> str:
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text(encoding="utf-8")):
            return named[1]
    return platform.processor() or "An unnamed processor"


def _system() -> str:
    try:
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        return platform.platform(terse=True)
