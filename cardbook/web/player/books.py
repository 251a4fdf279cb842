"""Each player's book, as `static/book.d.ts` describes it: pages as SVG, and their cells and prizes."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from cardbook import wording
from cardbook.graphics.art import emoji
from cardbook.graphics.geometry import Box, Element, Figures, FilledGrid, Grid, Placed
from cardbook.graphics.svg.writer import SvgWriter
from cardbook.graphics.text.direction import starts_right_to_left
from cardbook.graphics.text.typesetter import Typesetter
from cardbook.imaging.formats import read_header
from cardbook.imaging.pixels import screen_copy
from cardbook.kinds import face_of
from cardbook.layout.badges import award
from cardbook.layout.card.headings import instructions
from cardbook.layout.card.on_screen import ScreenPage, for_screen
from cardbook.layout.context import PageContext
from cardbook.model.game import BLANK, FREE, Game
from cardbook.model.items import EMOJI_PREFIX, Item
from cardbook.model.look import Look
from cardbook.model.pack import Pack
from cardbook.prepared import prepared
from cardbook.web.site.sealing import Sealer

Json = dict[str, object]
ItemKeys = Callable[[Game, Item], tuple[str, str]]
"""Gives an item's lasting key, which passes to any item that replaces it, and its exact key."""

VOID_BOOK = b'{"void":true}'
"""What the link of a void player opens. It names nobody."""

# With more items than this, a book holds the faces of its own cards, and the shared art none.
_MAX_SHARED_FACES = 300
# The longest side of a photo in a cell, and of one behind the whole page.
_CELL_PIXELS, _PAGE_PIXELS = 512, 1400
_SEALED = "sealed:"
_LONG_PATH = re.compile(r'<path d="([^"]{200,})"')
_DECIMAL = re.compile(r"(?<![\d.])\d{1,3}\.\d+(?![\de])")


class ScreenBooks:
    """Makes each player's book. The drawings that all books share are made once, as `art`.

    The art has every face, in the items' order, and is finished before any card is read. If it had only the
    faces in use, or had them in order of use, it would give away other players' cards.
    """

    def __init__(self, pack: Pack, look: Look, sealer: Sealer, item_keys: ItemKeys) -> None:
        self._pack, self._sealer, self._item_keys = pack, sealer, cache(item_keys)
        self._context = PageContext(pack, for_screen(look), Typesetter(pack.files, look.font, pack))
        self._picture_url = cache(self._sealed_picture)
        self._label, self._about = cache(self._label_of), cache(self._about_part)
        self._shared = SvgWriter(self._picture_url)
        self._pages = {part: ScreenPage(self._context, part) for game in pack.games for part in game.parts}
        for part, page in self._pages.items():
            self._share(part, page)
        self._art = sealer.seal("text/plain", _compact(_unlinked(self._shared.definitions())).encode())

    def of(self, player: int) -> bytes:
        """`player` counts from 1."""
        pack, own = self._pack, SvgWriter(self._picture_url, prefix="own")
        games = [self._game(game, player, own) for game in pack.games]
        book = {
            "title": pack.title,
            "name": self._context.player_name(player - 1),
            "code": pack.code,
            "notes": [*filter(None, (self._context.look.notes_heading, *self._context.look.notes))],
            "art": self._art,
            "ownArt": _unlinked(own.definitions()),
            "games": games,
        }
        return json.dumps(book, separators=(",", ":")).encode()

    def _share(self, part: Game, page: ScreenPage) -> None:
        cells = [FREE] * part.shape.free + [BLANK] + list(range(len(part.items))) * _shares_faces(part)
        elements: list[Element] = [Placed(page.behind), Placed(page.front)]
        for element in page.design.cards([0], [(0, 0)]):
            if isinstance(element, FilledGrid):
                grid = Grid([Box(0, 0, 0, 0)] * len(cells))
                elements.append(FilledGrid(grid, page.design.faces.for_all(), cells, 0, 0))
            elif isinstance(element, Figures):
                elements.append(element._replace(lines=("0123456789-",)))
            elif isinstance(element, Placed):
                elements.append(element)
        self._shared.markup(elements)

    def _game(self, game: Game, player: int, own: SvgWriter) -> Json:
        part = game.part_of(player)
        page, held = self._pages[part], part.cards_of(player)
        markup = [self._shared.markup([Placed(page.behind)])]
        for element in page.design.cards(held, page.spots):
            if isinstance(element, FilledGrid):
                writer = self._shared if _shares_faces(part) else own
                markup.append(writer.markup([element._replace(faces=page.design.faces.for_all())]))
            else:
                markup.append(
                    (self._shared if isinstance(element, Placed | Figures) else own).markup([element])
                )
        markup += self._shared.markup([Placed(page.front)]), own.markup(page.name(player - 1))
        cards = zip(held, map(part.serial, held), page.grids, strict=True)
        return self._about(game, part) | {
            "svg": "".join(markup),
            "cards": [
                {"serial": serial, "box": [round(length, 2) for length in grid]}
                | self._card(game, part, index, index - held.start)
                for index, serial, grid in cards
            ],
        }

    def _card(self, game: Game, part: Game, index: int, position: int) -> Json:
        cells: list[int] = part.cells[index].ravel().tolist()
        if part.play == "fill-in":
            labels = [FREE if at == part.shape.free_cell else "" for at in range(len(cells))]
        else:
            labels = [cell if cell < 0 else self._label(game, part, cell) for cell in cells]
        items = (cell if cell < 0 else game.items[game.index_of[part.items[cell].id]] for cell in cells)
        keys = [self._item_keys(game, one) if isinstance(one, Item) else (one, one) for one in items]
        facts = [self._pack.seed, game.number, game.play, position, part.shape.columns]
        # Marks are saved under the id, so they last as long as the card's items stay in the same cells.
        lasting, exact = (
            self._sealer.code("card", json.dumps([*facts, names])) for names in zip(*keys, strict=True)
        )
        return {"id": lasting, "version": exact, "cells": labels}

    def _label_of(self, game: Game, part: Game, cell: int) -> str:
        item = part.items[cell]
        name = face_of(self._context, part).name(item)
        return game.with_picture(item, name) if part.show == "pictures" else name

    def _about_part(self, game: Game, part: Game) -> Json:
        context, page = self._context, self._pages[part]
        palette, language = context.palette(part), context.look.language
        # A level has its own pattern for each prize, but the caller knows it by the game's name.
        prizes = [
            {
                "name": wording.prize_name(language, prize),
                "patternName": wording.prize_name(language, own),
                "award": award(
                    context, replace(own, award=_isolated(own.award), sponsor=_isolated(own.sponsor))
                ),
                "masks": own.masks,
                "need": own.need,
            }
            for prize, own in zip(game.prizes, part.prizes, strict=True)
        ]
        return {
            "number": part.number,
            "name": " · ".join(filter(None, (context.game_label(part), _isolated(part.name)))),
            "play": part.play,
            "instructions": instructions(context, part),
            "bank": [item.full_label for item in part.items] if part.play == "fill-in" else [],
            "free": (part.free and part.free.text) or context.phrase("free"),
            "size": [round(page.width, 2), round(page.height, 2)],
            "columns": part.shape.columns,
            "ink": palette.second,
            "prizes": prizes,
        }

    def _sealed_picture(self, source: str) -> str:
        """Seals an emoji, or a photo no larger than a phone needs, and returns its placeholder URL."""
        if source.startswith(EMOJI_PREFIX):
            svg = emoji.svg(source.removeprefix(EMOJI_PREFIX))
            return _SEALED + self._sealer.seal("image/svg+xml", svg.encode())
        stored = self._pack.files[source]
        pixels = _PAGE_PIXELS if source == self._context.theme.background else _CELL_PIXELS
        content = prepared(lambda: screen_copy(stored, pixels), stored, pixels)
        return _SEALED + self._sealer.seal(read_header(content).media_type, content)


def _shares_faces(part: Game) -> bool:
    return len(part.items) <= _MAX_SHARED_FACES


def _isolated(text: str | None) -> str | None:
    """Right-to-left text keeps its own order, figures and punctuation included, among other words."""
    return f"\u2068{text}\u2069" if text and starts_right_to_left(text) else text


def _unlinked(svg: str) -> str:
    """Moves sealed pictures' codes out of `href`. The page sets it once it has decrypted them."""
    return svg.replace(f' href="{_SEALED}', ' data-sealed="')


def _compact(svg: str) -> str:
    """Stores each long path once, to four significant figures. The title's would repeat in every game."""
    ids: dict[str, str] = {}
    used = _LONG_PATH.sub(lambda path: f'<use href="#{ids.setdefault(path[1], f"p{len(ids)}")}"', svg)
    rounded = (_DECIMAL.sub(lambda number: f"{float(number[0]):.4g}", outline) for outline in ids)
    paths = (f'<path id="{name}" d="{data}"/>' for name, data in zip(ids.values(), rounded, strict=True))
    return f"{used}<defs>{''.join(paths)}</defs>"
