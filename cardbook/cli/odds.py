"""`odds`: how long each game takes, and how often it ties."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardbook.cli.chart import chart, percent
from cardbook.cli.failures import DONE
from cardbook.cli.progress import progress_bar
from cardbook.cli.terminal import err, print_json, say, show, styled, warn
from cardbook.errors import CardbookError, Place, Problem, counted
from cardbook.model.game import Game
from cardbook.model.pack import Pack
from cardbook.model.prize import Prize
from cardbook.play.odds import MAX_RUNS, PrizeOdds, default_runs, game_odds
from cardbook.play.pace import minutes_for, seconds_a_call
from cardbook.play.wins import first_winners
from cardbook.store import is_pack, load_pack
from cardbook.wording import prize_name

# For a config with no seed, so that its odds are the same every time.
_SAMPLE_SEED = 1


def run(path: str, *, runs: int | None, as_json: bool) -> int:
    if runs is not None and not 1 <= runs <= MAX_RUNS:
        mend = f"Give a number from 1 to {MAX_RUNS:,}."
        raise CardbookError(Problem(f"{runs:,} games cannot be simulated.", mend, Place("--runs")))
    with progress_bar("Getting the cards"):
        pack, sampled = _pack(path)
    warn(pack.warnings)
    if sampled:
        say("This config has no seed, so this is a sample deal. For printed cards, give their pack.")
    results = list(zip(pack.games, _odds(pack.games, runs or default_runs(pack.games)), strict=True))
    if as_json:
        print_json({"games": [_game_json(game, odds) for game, odds in results]})
    else:
        lines = [line for game, odds in results for line in ("", *_game_lines(pack, game, odds))]
        show(styled(pack.title if sampled else f"{pack.title}, pack {pack.code}", bold=True), *lines)
    return DONE


def _pack(path: str) -> tuple[Pack, bool]:
    """The cards, and whether they only stand for those that a build would deal."""
    if is_pack(Path(path)) or path.lower().endswith(".json"):
        return load_pack(Path(path)), False
    from cardbook.config import load_config
    from cardbook.generator import generate

    config = load_config(path)
    sampled = config.seed is None
    return generate(replace(config, seed=_SAMPLE_SEED) if sampled else config), sampled


def _odds(games: Sequence[Game], runs: int) -> list[list[PrizeOdds]]:
    if not sys.stderr.isatty():
        return [game_odds(game, runs) for game in games]
    from rich.progress import Progress

    with Progress(console=err(), transient=True) as bar:
        task = bar.add_task("Playing games", total=runs * len(games))
        return [game_odds(game, runs, partial(bar.advance, task)) for game in games]


def _game_json(game: Game, odds: Sequence[PrizeOdds]) -> dict[str, object]:
    prizes = [
        {
            "name": one.prize.name,
            "mean_calls": one.mean_calls,
            "tie_probability": one.tie_probability,
            "by_call": one.by_call,
            "minutes": None if one.mean_calls is None else minutes_for(game, one.mean_calls),
            "runs": one.runs,
            "mean_error": one.mean_error,
            "tie_error": one.tie_error,
        }
        for one in odds
    ]
    return {"number": game.number, "cards": len(game.cells), "planned": game.plan.active, "prizes": prizes}


def _game_lines(pack: Pack, game: Game, odds: Sequence[PrizeOdds]) -> list[str]:
    size = f"{counted(len(game.cells), 'card')}, {counted(len(pack.players), 'player')}"
    runs = odds[0].runs
    method = "Exact" if runs is None else f"From {counted(runs, 'simulated game')}; +/- is the error at 95%"
    lines = [
        styled(f"Game {game.number}, {game.name or game.style}", colour="green", bold=True) + f": {size}",
        f"{method}. Minutes allow {seconds_a_call(game)} seconds a call.",
    ]
    if game.plan.active:
        lines.append("This game is planned. The odds are for a fair draw in place of its printed order.")
    for one in odds:
        lines += ["", styled(f"  {prize_name('en', one.prize)}", bold=True)]
        lines += [f"    {line}" for line in _prize_lines(game, one, can_tie=len(pack.players) > 1)]
    return lines


def _prize_lines(game: Game, odds: PrizeOdds, *, can_tie: bool) -> list[str]:
    if odds.mean_calls is None:
        return ["No card can win it."]
    mean = f"{odds.mean_calls:.2f}" + ("" if odds.runs is None else f" +/- {odds.mean_error:.2f}")
    usual = f"{odds.call_reaching(0.05)} to {odds.call_reaching(0.95)} in at least 9 games of 10"
    whole = f"{odds.fewest_calls} to {odds.most_calls} {'possible' if odds.runs is None else 'seen'}"
    tie = f"{percent(odds.tie_probability)} +/- {percent(odds.tie_error)}"
    return [
        f"Mean   {mean} calls, about {counted(minutes_for(game, odds.mean_calls), 'minute')}",
        f"Range  {usual}; {whole}",
        f"Tie    {tie if can_tie else 'none, with one player'}",
        *([f"Plan   {_as_planned(game, odds.prize)}"] if game.plan.active else []),
        *chart(odds),
    ]


def _as_planned(game: Game, prize: Prize) -> str:
    call, players = first_winners(game, prize)
    return f"won on call {call} of the printed order, by {counted(len(players), 'player')}"
