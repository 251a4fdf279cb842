"""Players' links: keeping each with its player as a pack is edited, and listing them."""

import csv
import io
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from cardbook.app.rebuilding.matching import is_numbered, match_items, match_players
from cardbook.errors import Place
from cardbook.model.game import Game
from cardbook.model.items import Item
from cardbook.model.pack import Pack
from cardbook.report import refusal
from cardbook.store.secret import SiteSecret

# A longer address makes a QR code too fine to scan from a slip.
_LONGEST_URL = 200
# Some spreadsheets split at semicolons or tabs and then ignore the quotes, so a cell may also start there.
_FORMULA_START = re.compile(
    r'(^|[;\t\r\n])(?=[\s"\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]*[-=+@＝＋－＠])'
)


class Link(NamedTuple):
    player: int | None
    """Counted from 1. None for the caller."""
    name: str
    code: str
    address: str | None
    """The site's, ending with a slash."""

    @property
    def link(self) -> str:
        """A browser keeps what follows `#` to itself, so no host or network sees the code."""
        return f"{self.address or 'index.html'}#{self.code}"


def site_address(url: str) -> str:
    """The address of the site's folder, from what a user would paste."""
    text = url.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = parts.netloc.encode("idna").decode()
        named = "://" in text or "." in host.strip(".")
        sound = parts.scheme in ("http", "https") and named and parts.port != 0
        if (
            sound
            and re.fullmatch(r"[\w.:\[\]-]+", host)
            and parts.hostname
            and not (parts.query or parts.fragment)
        ):
            path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%~@:+,=")
            if len(address := f"{parts.scheme}://{host}{path}/") <= _LONGEST_URL:
                return address
    except ValueError:
        pass
    mend = (
        "Give the address at which the site folder will be, such as https://example.org/bingo, "
        f"in up to {_LONGEST_URL} characters and with no ? or #."
    )
    raise refusal(f'"{url}" is not the address of a folder on the web.', mend, Place("--url"), code="bad-url")


def following(secret: SiteSecret, pack: Pack, before: Pack | None) -> SiteSecret:
    """Up to date with a pack. A newcomer never inherits a link, and one who returns has their old one."""
    pairs = match_players(secret.players, pack.players).pairs
    identities = {now: secret.identities[was] for was, now in pairs.items()}
    taken = set(identities.values())
    for at in range(len(pack.players)):
        if at not in identities:
            choices = (f"{repeat}:{pack.players[at]}" for repeat in count(1))
            identities[at] = next(one for one in choices if one not in taken)
            taken.add(identities[at])
    respelled = dict(secret.respelled)
    for old, new in zip(before.games if before else (), pack.games, strict=False):
        if before and old.items != new.items:
            matching = match_items(before, pack, new.number)
            for was, now in matching.pairs.items():
                first = meaning(secret, old, old.items[was])
                if was not in matching.doubtful and first != meaning(secret, new, new.items[now]):
                    respelled[_written(new, new.items[now])] = first
    ordered = tuple(identities[at] for at in range(len(pack.players)))
    return replace(secret, players=pack.players, identities=ordered, respelled=respelled)


def meaning(secret: SiteSecret, game: Game, item: Item) -> str:
    """The same for an item whose spelling is mended, and different for one that takes its place."""
    written = _written(game, item)
    return secret.respelled.get(written, written)


def _written(game: Game, item: Item) -> str:
    if is_numbered(game):
        return str(item.id)
    return json.dumps([game.number, item.full_label if item.captioned else None, item.image])


def links_csv(links: Iterable[Link]) -> bytes:
    """An apostrophe keeps a name that would be a formula as text."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(("player", "name", "link"))
    rows.writerows((one.player or "caller", _FORMULA_START.sub(r"\1'", one.name), one.link) for one in links)
    # Excel takes a file for UTF-8 only if it has a mark, which a file of ASCII can do without.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig", "replace")
