"""The preview of a config: one page, the list of pages, and the figures beside them."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest

from cardbook.designer import urls
from cardbook.designer.config_files import Revision
from cardbook.designer.easier_cards import same_card_warnings
from cardbook.designer.messages import Json, shown_problems
from cardbook.designer.next_packs import NextPacks, NotDealtError, Pause
from cardbook.errors import CardbookError, Problem, counted, warning_of
from cardbook.graphics.data_uris import svg_uri
from cardbook.layout import documents
from cardbook.layout.bindings.binding import binding_for
from cardbook.layout.documents import check_pages, context_for
from cardbook.layout.page import PageRole
from cardbook.layout.pages import PAGE_KINDS
from cardbook.layout.pages.cards import Cards
from cardbook.model.pack import Config, Pack
from cardbook.pdf.preview import Preview, one_page
from cardbook.play.estimate import estimate
from cardbook.previews import undealt_pack
from cardbook.store.rebuilding.changes import pair

THUMBNAIL_HEIGHT = 160
_HEIGHTS = (50, 3000)


@dataclass(frozen=True, kw_only=True)
class PageChoice:
    """Which page to draw. Numbers count from 1, and one that an edit has made too high means the last."""

    role: str = "cards"
    game: int = 1
    player: int = 1
    """In the order of the config's list."""
    page: int = 1
    height: int = 900


def draw(packs: NextPacks, revision: Revision, choice: PageChoice, pause: Pause | None) -> Preview | None:
    """A page that the pack no longer has gives way to the first of its kind, or to the cards.

    None for a void player, who has no pages.
    """
    config = revision.require_config()

    def drawn(role: PageRole, page: int) -> Preview:
        kind = PAGE_KINDS.get(role)
        if kind and kind.stand_in and not config.games:
            return drawn(kind.stand_in, page)
        pack = (packs.cards if kind and kind.place == "cards" else packs.whole)(revision, pause)
        return one_page(
            pack,
            role,
            game=_within(choice.game, 1, len(pack.games) or 1),
            player=_number_in(pack, config, choice.player),
            page=page,
            format="svg",
            height=_within(choice.height, *_HEIGHTS),
        )

    for role, page in dict.fromkeys([(choice.role, choice.page), (choice.role, 1), (Cards.name, 1)]):
        try:
            return drawn(role, page)
        except CardbookError as error:
            if error.problems[0].code != "no-such-page":
                raise
    return None


def preview(packs: NextPacks, revision: Revision, choice: PageChoice, pause: Pause | None) -> Json:
    """With no `pause` it does not wait for a slow deal, and answers `dealing` instead."""
    answer: Json = {"version": revision.version, "image": None, "pages": 0, "problems": []}
    if revision.config is None:
        return answer
    try:
        page = draw(packs, revision, choice, pause)
    except NotDealtError:
        return answer | {"dealing": True}
    except CardbookError as error:
        return answer | {"problems": _new_problems(revision, error.problems, error.warnings)}
    if page is None:
        return answer | {"void": True}
    return answer | {
        "image": svg_uri(page.data.decode()),
        "pages": page.pages,
        "problems": _new_problems(revision, (), page.warnings),
    }


def page_list(packs: NextPacks, revision: Revision, player: int, stamp: str, pause: Pause) -> Json:
    """A player's pages in the order of their book, and then the caller's. `stamp` goes in their URLs."""
    if (config := revision.config) is None:
        return {"version": revision.version, "pages": []}
    pack = undealt_pack(config)
    # Cards or puzzles that cannot be made are reported with the figures.
    with suppress(CardbookError):
        pack = packs.whole(revision, pause)
    listed = documents.page_list(context_for(pack), _number_in(pack, config, player) - 1)

    def picture(role: str, game: int) -> str:
        return urls.in_pack(
            revision.path, "page", role=role, game=game, player=player, version=revision.version, stamp=stamp
        )

    return {
        "version": revision.version,
        "pages": [
            {
                "role": role,
                "game": game,
                "label": label,
                "for": "player" if in_book else "caller",
                "picture": picture(role, game),
            }
            for role, game, label, in_book in listed
        ],
    }


def _number_in(pack: Pack, config: Config, player: int) -> int:
    """A pack that has been made keeps its players' numbers, however the config's list has changed."""
    at = _within(player, 1, len(config.players)) - 1
    if config.players != pack.players:
        listed, stored = (list(zip_longest(one.names, one.ages)) for one in (config.players, pack.players))
        at = pair(listed, stored).get(at, at)
    return at + 1


class Figures:
    """Each game's length and ties. Laying out the whole pack also finds errors that one page cannot."""

    def __init__(self, packs: NextPacks) -> None:
        self._packs = packs
        self._latest: tuple[tuple[Revision, str], list[Json]] | None = None

    def of(self, revision: Revision, game: int, stamp: str, pause: Pause) -> Json:
        """The answers are kept until the revision or the `stamp` changes."""
        if self._latest is None or self._latest[0] != (revision, stamp):
            self._latest = (revision, stamp), _figures(self._packs, revision, pause)
        each = self._latest[1]
        return each[_within(game, 1, len(each)) - 1]


def _figures(packs: NextPacks, revision: Revision, pause: Pause) -> list[Json]:
    blank = dict.fromkeys(("calls", "minutes", "ties", "sheets")) | {
        "version": revision.version,
        "text": [],
        "problems": [],
    }
    if revision.config is None:
        return [blank]
    try:
        pack = packs.whole(revision, pause)
        pause()
        with warning_of(pack.warnings):
            warnings = (*pack.warnings, *check_pages(pack))
        pause()
        sheets = binding_for(context_for(pack)).sheet_count()
    except CardbookError as error:
        return [blank | {"problems": _new_problems(revision, error.problems, error.warnings)}]
    paper = f"the whole pack takes {counted(sheets, 'sheet')}"
    shared = blank | {
        "sheets": sheets,
        "text": ["Nobody calls this game", paper],
        "problems": [*_new_problems(revision, (), warnings), *same_card_warnings(revision)],
    }
    each = []
    for game in pack.games:
        pause()
        if not game.has_caller:
            each.append(shared)
            continue
        found = estimate(game.without(pack.players.void))
        calls, ties = round(found.mean_calls), found.prizes[-1].tie_probability
        length = f"About {counted(calls, 'call')}, {counted(found.minutes, 'minute')}"
        text = [length, "everyone wins together" if game.plan.winners == "together" else _ties(ties), paper]
        each.append(shared | {"calls": calls, "minutes": found.minutes, "ties": ties, "text": text})
    return each or [shared | {"text": [paper]}]


def _ties(chance: float) -> str:
    return f"a tie in about {max(1, round(100 * chance))}% of games" if chance else "no ties"


def _new_problems(
    revision: Revision, errors: tuple[Problem, ...], warnings: tuple[Problem, ...]
) -> list[Json]:
    return shown_problems(revision, errors, (one for one in warnings if one not in revision.warnings))


def _within(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))
