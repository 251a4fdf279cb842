"""`check`: judge a claim."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardbook.cli.failures import DONE, INVALID
from cardbook.cli.marks import marked_card
from cardbook.cli.terminal import print_json, show, styled, warn
from cardbook.errors import CardbookError, Place, Problem
from cardbook.model.game import Game
from cardbook.model.pack import Pack
from cardbook.model.prize import Prize
from cardbook.play.called import read_calls
from cardbook.play.claims import Verdict, find_prize, judge_card, missing_labels
from cardbook.play.lookup import find_card
from cardbook.play.wins import winning_calls
from cardbook.store import load_pack
from cardbook.wording import prize_name

_MOST_RIVALS = 5


def run(
    path: Path, serial: str, *, called: str | None, after: int | None, prize: str | None, as_json: bool
) -> int:
    if (called is None) == (after is None):
        cause = "Say what has been called." if called is None else "--called and --after cannot go together."
        mend = "Give either --called 12,5,40 for a live draw, or --after 20 for the printed order."
        raise CardbookError(Problem(cause, mend))
    pack = load_pack(path)
    game, index = find_card(pack, serial)
    language = pack.look.language if pack.look else "en"
    claimed = find_prize(game, prize, [prize_name(language, one) for one in game.prizes])
    calls = _typed_calls(game, called or "") if after is None else _printed_calls(game, after)
    warn(_cautions(pack, game, claimed, calls, printed=after is not None))
    verdict = judge_card(game, index, claimed, calls)
    if as_json:
        print_json(
            {
                "win": verdict.win,
                "prize": claimed.name,
                "missing": missing_labels(game, index, verdict),
                "completed_on_call": verdict.completed_on_call,
                "late": verdict.late,
                "code": pack.code,
                "serial": game.cards[index].serial,
                "game": game.number,
                "player": game.cards[index].player,
            }
        )
    else:
        show(*_card(pack, game, index, verdict), "", *_ruling(game, index, claimed, calls, verdict))
    return DONE if verdict.win else INVALID


def _typed_calls(game: Game, typed: str) -> Sequence[int]:
    try:
        return read_calls(game, typed)
    except CardbookError as error:
        raise CardbookError(*(replace(one, place=Place("--called")) for one in error.problems)) from None


def _printed_calls(game: Game, after: int) -> Sequence[int]:
    if not 0 <= after <= len(game.calls):
        cause = f"Game {game.number} has {len(game.calls)} calls, so there is no call {after}."
        mend = f"Give the number of calls made so far, from 0 to {len(game.calls)}."
        raise CardbookError(Problem(cause, mend, Place("--after")))
    return game.calls[:after]


def _cautions(pack: Pack, game: Game, prize: Prize, calls: Sequence[int], *, printed: bool) -> list[Problem]:
    """Signs that the question asked is not the one meant."""
    cautions = []
    if printed and pack.look and not pack.look.print.call_order:
        cause = "This pack is for a live draw, and --after uses a stored order that was never printed."
        cautions.append(Problem(cause, "Give the calls really made with --called."))
    if game.plan.active and tuple(calls) != game.calls[: len(calls)]:
        cause = f"Game {game.number} is planned, and these calls are not its printed order."
        cautions.append(Problem(cause, "The verdict stands, but the plan does not."))
    if prize not in game.prizes:
        names = ", ".join(one.name for one in game.prizes)
        cautions.append(Problem(f'"{prize.name}" is not a prize of game {game.number}.', f"It has: {names}."))
    return cautions


def _card(pack: Pack, game: Game, index: int, verdict: Verdict) -> list[str]:
    card = game.cards[index]
    title = f"game {game.number}" + (f" ({game.name})" if game.name else "")
    return [
        styled(f"Pack {pack.code}, {title}, card {card.serial}: {pack.players[card.player - 1]}", bold=True),
        "",
        *marked_card(
            game.cells[index].ravel().tolist(),
            game.shape.columns,
            verdict,
            lambda cell: game.items[cell].label,
            game.shape.headers,
        ),
    ]


def _ruling(game: Game, index: int, prize: Prize, calls: Sequence[int], verdict: Verdict) -> list[str]:
    def call(number: int) -> str:
        return f"call {number} ({game.call_name(game.items[game.index_of[calls[number - 1]]])})"

    name = prize_name("en", prize)
    if verdict.completed_on_call is None:
        cells = game.cells[index].ravel()
        labels = [game.call_name(game.items[cells[at]]) for at in verdict.missing]
        missing = ("; " if any("," in label for label in labels) else ", ").join(labels)
        when = f"after {call(len(calls))}" if calls else "before the first call"
        return [
            styled("NOT A WIN", colour="red", bold=True) + styled(f": {name} is not complete {when}."),
            styled(
                f"Missing: {missing}" if missing else "This card has too little in that pattern to win it."
            ),
        ]
    completed = styled(f": {name}, completed on {call(verdict.completed_on_call)}.")
    if verdict.late:
        lines = [
            styled("WIN, BUT LATE", colour="yellow", bold=True) + completed,
            styled(f"The claim is late: the game had gone on to {call(len(calls))}."),
        ]
    else:
        lines = [styled("WIN", colour="green", bold=True) + completed]
    return lines + _rivals(game, index, prize, calls)


def _rivals(game: Game, index: int, prize: Prize, calls: Sequence[int]) -> list[str]:
    """Other cards that won as soon or sooner. They may be unsold, so the verdict ignores them."""
    won_on = winning_calls(game, prize, calls)
    first = int(won_on.min())
    others = [other for other in (won_on == first).nonzero()[0].tolist() if other != index]
    if not others:
        return []
    serials = ", ".join(game.cards[other].serial for other in others[:_MOST_RIVALS])
    more = f" and {len(others) - _MOST_RIVALS:,} more" if len(others) > _MOST_RIVALS else ""
    when = "Also completed on that call" if first == won_on[index] else f"Completed earlier, on call {first}"
    return [f"{when}, if in play: {serials}{more}."]
