"""What should take no time to speak of, and the size of the download."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import PROBES, Bench
from benchmarks.environments import Environment
from benchmarks.processes import require, run
from benchmarks.results import Result, no_slower, under, within

_ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 12)
)
# Each config, and words of the message that refuses it for the right reason.
_IMPOSSIBLE = (
    ("extends: bridge\nrules: [{sum: {min: 38}}]", "impossible"),
    ("extends: bridge\nrules: [{count: {of: spades, min: 13}}, {sum: {min: 11}}]", "impossible"),
    ("extends: bridge\ndeal: once\nrules: [{sum: {min: 11}}]", "impossible"),
    ("style: us75\nrules: [{only: {of: even}}, {sum: {exactly: 901}}]", "impossible"),
    ("style: uk90\nrules: [{count: {of: 1-9, min: 2}}]", "impossible"),
)
_TOO_LARGE = (
    ("style: us75\nplayers: 1000001", "1,000,000"),
    ("style: child\nnumbers: 1-999999999999", "999,999,999"),
    ("style: child\nnumbers: 1-999999999", "10,000"),
    ("style: child\ngrid: 9999x9999", "15"),
    ("words: " + "[" * 100_000, "32"),
    ("title: " + "x" * 6_000_000, "5 MB"),
    (_ALIAS_BOMB, "500,000"),
)


def help_text(bench: Bench) -> Iterator[Result]:
    """--help beside a bare Typer program"""
    python = bench.environments.cardbook().program("python")
    ours, theirs = bench.medians(
        lambda: bench.cardbook("--help").seconds,
        lambda: run(python, PROBES / "bare_typer.py", "--help").seconds,
        runs=21,
    )
    yield no_slower("`--help`", ours, "bare Typer", theirs, times=1.5)


def small_build(bench: Bench) -> Iterator[Result]:
    """build us75, which is mostly start-up, beside release 1.0"""
    pack, codes = bench.pack(Path("us75")), set()

    def build(environment: Environment) -> float:
        bench.forget(Path("us75"))
        finished = run(environment.program("cardbook"), "build", "us75", "--seed", 2027, folder=bench.folder)
        codes.add(json.loads((pack / "cards.json").read_bytes())["code"])
        return finished.seconds

    both = (bench.environments.cardbook(), bench.environments.release())
    ours, theirs = bench.medians(*(partial(build, one) for one in both), runs=61)
    require(len(codes) == 1, "The two deal different cards from one seed.")
    yield no_slower("`build us75`", ours, "release 1.0", theirs, times=0.8)


def refusals(bench: Bench) -> Iterator[Result]:
    """How soon impossible rules and configs beyond the limits are refused"""
    for what, configs in (("impossible rules", _IMPOSSIBLE), ("beyond a limit", _TOO_LARGE)):
        works = [
            partial(_refusing, bench, bench.write(f"refused-{number}.yaml", text), reason)
            for number, (text, reason) in enumerate(configs)
        ]
        work = f"Slowest of {len(works)} refusals: {what}"
        yield within(work, max(bench.medians(*works, runs=3)), seconds=2)


def preview(bench: Bench) -> Iterator[Result]:
    """A preview of 1,000,000 cards"""
    config = bench.config("us", style="us75", players=1_000_000)
    [seconds] = bench.medians(lambda: bench.cardbook("preview", config).seconds)
    yield within("`preview`, 1,000,000 US cards", seconds, seconds=1.5)


def wheel(bench: Bench) -> Iterator[Result]:
    """The wheel's size"""
    yield under("The wheel", bench.environments.wheel().stat().st_size, megabytes=20)


def _refusing(bench: Bench, config: Path, reason: str) -> float:
    finished = bench.cardbook("build", config.name, status=2)
    for_the_reason = reason.casefold() in finished.messages.casefold()
    require(for_the_reason, f'{config.name} was refused without "{reason}":\n{finished.messages}')
    return finished.seconds
