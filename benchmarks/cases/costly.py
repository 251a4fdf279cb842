"""Small configs that could cost far more than they seem to."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.processes import require
from benchmarks.results import Result, no_slower, under

_SENTENCE = "somebody at the back asks a very long question about their own holiday and then another"
_SHORT_WORDS = "a an to of in it is we go up on at by my no so do he me us"
_REFUSED = 2


def costly(bench: Bench) -> Iterator[Result]:
    """Fifty overlapping rules, and 500 long entries that are printed or refused, beside a plain build"""
    chance = random.Random(1)
    rules = [{"count": {"of": chance.sample(range(1, 76), 10), "max": 7}} for _ in range(50)]
    entries = [" ".join(chance.choices(_SENTENCE.split(), k=70)) for _ in range(500)]
    short = [" ".join(chance.choices(_SHORT_WORDS.split(), k=70)) for _ in range(500)]
    fewer = [" ".join(entry.split()[:35]) for entry in entries]
    plain = bench.config("plain", style="us75")

    def seconds(config: Path, status: int) -> float:
        bench.forget(config)
        finished = bench.cardbook("build", config, status=status)
        require(
            not status or "does not fit its cell" in finished.messages, "It was refused for another reason."
        )
        return finished.seconds

    for work, config, status in (
        ("`build`, six cards under 50 rules", bench.config("rules", style="us75", rules=rules), 0),
        ("Refusing 500 entries of 70 words", bench.config("entries", words=entries), _REFUSED),
        ("`build`, 500 entries of 70 short words", bench.config("short", words=short), 0),
        ("`build`, 500 entries of 35 words", bench.config("fewer", words=fewer), 0),
    ):
        ours, theirs = bench.medians(partial(seconds, config, status), partial(seconds, plain, 0), runs=7)
        yield no_slower(work, ours, "`us75`", theirs, times=4)
        yield under("Its memory", bench.peak_memory_of_build(config, status=status), megabytes=200)
