"""caller.pdf: for each game the prizes, the order of calls and a board; then the tokens."""

from collections.abc import Hashable

from cardbook.layout import badges
from cardbook.layout.arranging import spread
from cardbook.layout.board import board_rows
from cardbook.layout.call_order import CallOrder
from cardbook.layout.flow import Flow
from cardbook.layout.geometry import Page
from cardbook.layout.refusals import refusing
from cardbook.layout.sheets import Sheets
from cardbook.layout.studio import Studio
from cardbook.layout.tokens import token_key, token_pages
from cardbook.model.game import Game
from cardbook.play.estimate import estimate

# Sizes of the calls, as shares of ordinary text. The largest that keeps a game on one page is used.
_SCALES = (1.9, 1.6, 1.4, 1.25, 1.12, 1.0)
_OVER_SEVERAL_PAGES = 1.2
_LARGEST_BOARD = 2.6


def caller_pages(studio: Studio) -> list[list[Page]]:
    """The pages of each game, and of each set of tokens."""
    sheets = Sheets(studio)
    sections = []
    sharing: dict[Hashable, list[Game]] = {}
    for game in studio.pack.games:
        with refusing(studio, f"on the caller's sheet of game {game.number}"):
            sections.append(_game_pages(sheets, game))
        sharing.setdefault(token_key(game), []).append(game)
    for games in sharing.values():
        with refusing(studio, f"on the tokens of game {games[0].number}"):
            sections.append(token_pages(sheets, games))
    return sections


def _game_pages(sheets: Sheets, game: Game) -> list[Page]:
    studio, size = sheets.studio, sheets.size
    flow = sheets.flow(game, studio.say("caller_sheet"))
    _introduce(sheets, game, flow)
    ordered = studio.settings.call_order
    headings = [sheets.subheading(game, studio.say(key)) for key in ("call_order", "board")]
    room = flow.room - sum(heading.height + size for heading in headings[not ordered :])
    scales = [studio.size(size * scale / (1.5 if studio.large else 1)) for scale in _SCALES]
    scales = scales if ordered else [size * _LARGEST_BOARD, size * 2.2, *scales]
    # Large lists never fit one page, and are costly to measure.
    for scale in [*(dict.fromkeys(scales) if len(game.items) <= 150 else ()), None]:
        chosen = scale or (size if studio.large else size * _OVER_SEVERAL_PAGES)
        order = CallOrder(studio, game, flow.width, chosen) if ordered else None
        if scale and order and order.height > room:
            continue
        board = board_rows(studio, game, flow.width, min(chosen, size * 1.4) if ordered else chosen)
        if (order.height if order else 0) + sum(line.height for line in board) <= room:
            break
    if order:
        flow.add(headings[0], size * 0.3)
        order.add_to(flow)
    whole = headings[1].height + size * 0.3 + sum(line.height for line in board)
    flow.keep(whole if whole <= flow.whole_room and ordered else headings[1].height + size + board[0].height)
    flow.add(headings[1], size * 0.3)
    for line in board:
        flow.add(line, 0)
    return sheets.pages(flow, studio.game_label(game, named=True))


def _introduce(sheets: Sheets, game: Game, flow: Flow) -> None:
    studio, size = sheets.studio, sheets.size
    expected = estimate(game)
    length = sheets.note(studio.say("length", calls=round(expected.mean_calls), minutes=expected.minutes))
    wins = badges.how_to_win(studio, game, size * 2, size * 0.9, flow.width, beside=True, across=0)
    if wins.width + length.width + size <= flow.width:
        flow.add(spread(wins, length, flow.width))
    else:
        flow.add(wins, size * 0.35)
        flow.add(length, size * 0.45)
    if game.plan.active:
        flow.add(badges.pill(studio, game, studio.say("planned"), size, flow.width))
