"""What the designer remembers about each built pack, in small JSON files, such as what is still to print."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardbook.designer.config_files import Revision
from cardbook.designer.messages import Json
from cardbook.designer.workspace import Workspace
from cardbook.model.pack import Pack, order_label
from cardbook.store.disk import with_retries
from cardbook.threads import RLock


class Records:
    """One subject's record for each config. Any thread may read while another writes."""

    def __init__(self, workspace: Workspace, subject: str) -> None:
        self._workspace, self._subject = workspace, subject

    def path(self, revision: Revision) -> Path:
        return self._workspace.records / f"{revision.path.name}.{self._subject}.json"

    def read(self, revision: Revision) -> Json:
        """Empty if there is none, or if it is damaged."""
        with suppress(OSError, ValueError):
            if isinstance(record := json.loads(self.path(revision).read_bytes()), dict):
                return record
        return {}

    def write(self, revision: Revision, record: Json) -> None:
        if record == self.read(revision):
            return
        path = self._workspace.require_inside(self.path(revision))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".saving-{secrets.token_hex(8)}")
        draft.write_text(json.dumps(record), encoding="utf-8")
        with_retries(lambda: draft.replace(path))


def contents(pack: Pack) -> Json:
    """What is compared from one build to the next."""
    return {
        "players": len(pack.players),
        "games": len(pack.games),
        # A planned pack's answers say who wins when, which depends on who plays.
        "plan": [*map(order_label, pack.games), *pack.players.playing] if pack.planned else [],
    }


class Additions:
    """What has been added to a pack since it was printed: the players and games of "Print only these".

    The first pack with a code counts as printed. Whatever joins it later stays listed until the user says
    that it is printed too. An addition is `{"player": [first, last]}` or `{"game": [first, last]}`, and
    perhaps its `files`.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.records = Records(workspace, "printed")
        self._lock = RLock()

    def note(self, revision: Revision, code: str, now: Json) -> Json:
        """Takes in the `contents` that the pack has now. Gives its `added`, and whether `caller` changed."""

        def update(last: Json) -> None:
            was, added = last.get("contents", now), []
            for what, count in (("player", "players"), ("game", "games")):
                for one in last.get("added", ()):
                    if what in one and one[what][0] <= now[count]:
                        added.append(one | {what: [one[what][0], min(one[what][1], now[count])]})
                if now[count] > was[count]:
                    added.append({what: [was[count] + 1, now[count]]})
            last.update(contents=now, added=added, caller=last.get("caller") or now["plan"] != was["plan"])

        return self._change(revision, code, update)

    def set_files(self, revision: Revision, code: str, added: list[Json]) -> None:
        self._change(revision, code, lambda last: last.update(added=added))

    def clear(self, revision: Revision, code: str) -> None:
        self._change(revision, code, lambda last: last.update(added=[], caller=False))

    def _change(self, revision: Revision, code: str, change: Callable[[Json], None]) -> Json:
        # Kept by code, because undoing an edit brings back an older pack that is on paper.
        with self._lock:
            by_code = self.records.read(revision)
            entry: Json = by_code.setdefault(code, {})
            change(entry)
            self.records.write(revision, by_code)
        return entry
