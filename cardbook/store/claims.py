"""Checks a claim against a pack's folder, including the cards that a later build has replaced."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cardbook import store
from cardbook.errors import CardbookError, Place, Problem
from cardbook.model.pack import Pack
from cardbook.play.claim_report import ClaimReport, claim_report
from cardbook.play.claims import SerialError, find_card, typed_code
from cardbook.store.history import History, StoredPack, code_at
from cardbook.store.paths import EARLIER, UNREADABLE
from cardbook.store.rebuilding.changes import GameChange, compare

Judge = Callable[..., ClaimReport]

_MOST_CODES = 5


@dataclass(frozen=True, eq=False)
class Claim:
    report: ClaimReport
    earlier: dict[Path, ClaimReport]
    """For each earlier pack in which this code and serial mean another card, or --after other calls."""
    notes: tuple[str, ...]
    """What else to make sure of, in whole sentences."""

    def as_json(self) -> dict[str, object]:
        earlier = [{"path": str(path), "win": one.verdict.win} for path, one in self.earlier.items()]
        return self.report.as_json() | {"earlier": earlier}


def check_claim(
    path: Path, serial: str, called: str | int, prize: str | None = None, order: int | None = None
) -> Claim:
    """As `claim_report`, for a stored pack and those under its `earlier/`."""
    pack = store.load_pack(path)
    history = History(store.pack_folder(path))
    undone = tuple(one for one in pack.warnings if one.code == "build-undone")
    judge = partial(claim_report, serial=serial, called=called, prize=prize, order=order)
    try:
        report = judge(pack)
    except CardbookError as error:
        found = None if isinstance(error, SerialError) else _with_earlier_calls(history, pack, judge)
        if found is None or not isinstance(called, str):
            pointers = _pointers(history, typed_code(serial) or pack.code, judge, error)
            raise CardbookError(*error.problems, *pointers, warnings=undone) from None
        report = found
    report = replace(report, warnings=(*undone, *report.warnings))
    earlier, notes = {}, []
    for made in history.earlier(code=pack.code):
        other, note = _in_earlier(made, report, called, order)
        if other:
            earlier[made.path] = other
        if note:
            notes.append(note)
    others = set(map(code_at, history.earlier_paths)) - {pack.code, UNREADABLE}
    if others and not typed_code(serial):
        codes = ", ".join(sorted(others)[:_MOST_CODES]) + (", ..." if len(others) > _MOST_CODES else "")
        notes.append(
            f"This holds for a card with the code {pack.code}. One with an older code ({codes}) "
            f"belongs to its pack in {history.folder / EARLIER}."
        )
    return Claim(report, earlier, tuple(dict.fromkeys(notes)))


def _with_earlier_calls(history: History, pack: Pack, judge: Judge) -> ClaimReport | None:
    """For calls that were read from the sheets of an earlier pack with this code."""
    for made in history.earlier(code=pack.code):
        with suppress(CardbookError):
            there = judge(made.pack)
            change = compare(made.pack, pack).games[there.game.number - 1]
            report = judge(pack, called=_shared(there.calls, {was: now for now, was in _ids(change).items()}))
            cause = f"Some of these calls are only in the earlier pack {made.path}."
            caution = Problem(cause, "In the current pack, those mark nothing.", code="earlier-calls")
            dropped = len(report.calls) < len(there.calls)
            return replace(report, warnings=(caution, *report.warnings)) if dropped else report
    return None


def _ids(change: GameChange) -> dict[int, int]:
    """The old id for the new, of each item that is in both games."""
    new = change.new.items if change.new else ()
    return {new[now].id: change.old.items[was].id for was, now in change.items.items()}


def _shared(calls: Sequence[int], ids: dict[int, int]) -> tuple[int, ...]:
    """A call of something that the other game lacks marks nothing there."""
    return tuple(ids[call] for call in calls if call in ids)


def _in_earlier(
    made: StoredPack, report: ClaimReport, called: str | int, order: int | None
) -> tuple[ClaimReport | None, str | None]:
    """The claim as judged there, if it is another card or order; and a note, if it was another player's."""
    serial = report.card.serial
    try:
        game, index = find_card(made.pack, serial)
    except SerialError:
        return None, None
    change = compare(made.pack, report.pack).games[game.number - 1]
    reordered = change.recalled and isinstance(called, int) and not report.void
    if not (change.redealt[index] or reordered):
        holder = made.pack.players[game.holder(index) - 1]
        return None, f"In {made.path} this card was made for {holder}." if change.handed_on[index] else None
    for calls in (called, _shared(report.calls, _ids(change))):
        for prize in (report.prize.name, None):
            with suppress(CardbookError):
                return claim_report(made.pack, serial, calls, prize, order if calls is called else None), None
    return None, f"In {made.path} this serial means another card."


def _pointers(history: History, code: str, judge: Judge, error: CardbookError) -> list[Problem]:
    """Earlier packs that can answer a claim that this one cannot."""
    pointers = []
    for made in history.earlier(code=code):
        try:
            ruling = judge(made.pack).ruling
            cause = f"By this earlier pack, {code}, the verdict is {ruling}."
        except CardbookError:
            if not (isinstance(error, SerialError) and error.reason == "other-pack"):
                continue
            cause = f"Pack {code} was replaced by a later build, and is kept here."
        fix = f'Check the claim there: cardbook check "{made.path}" ...'
        pointers.append(Problem(cause, fix, Place(str(made.path)), code="earlier-pack"))
    return pointers
