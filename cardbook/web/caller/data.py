"""A pack's games, items and cards as data for the calling app. `static/pack.js` reads it."""

import json
import unicodedata
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace

from cardbook import wording
from cardbook.errors import Problem
from cardbook.graphics.art import emoji
from cardbook.graphics.art.picture_sets import unlike
from cardbook.graphics.context import DrawingContext
from cardbook.graphics.data_uris import data_uris, svg_uri
from cardbook.graphics.geometry import Drawing, Picture
from cardbook.graphics.stacks import sized
from cardbook.graphics.svg.writer import write_svg
from cardbook.graphics.text.typesetter import Typesetter
from cardbook.kinds import face_of, kind_of
from cardbook.kinds.face import Face, Prompt
from cardbook.model.colours import to_hex
from cardbook.model.game import FREE, Game
from cardbook.model.items import EMOJI_PREFIX, Item
from cardbook.model.look import Look
from cardbook.model.pack import Pack, in_each_order, order_label
from cardbook.model.prizes import Prize
from cardbook.model.serials import DAMM_TABLE
from cardbook.store.printings import Printing
from cardbook.web.caller.printings import deals_of, other_cards
from cardbook.web.caller.styles import paint

# About 13 MB of page, which a phone still opens.
MAX_CELLS = 10_000_000
# The size that faces are drawn at, in points. The page scales them.
_PICTURE_ROOM, _AID_ROOM = (100, 100), (240, 24)

Json = dict[str, object]


def _cell_bytes(game: Game) -> int:
    return 1 if len(game.items) - FREE <= 256 else 2


def _level_runs(game: Game) -> list[dict[str, int | None]]:
    """Runs of consecutive cards of one level, from which the page works out each card's level and holder."""
    level_of = {player: at for at, level in enumerate(game.levels) for player in level.players}
    players = game.holder(len(game.cells) - 1)
    runs: list[dict[str, int | None]] = []
    card = 0
    for player in range(players if game.levels else 1):
        level = level_of.get(player + 1)
        each = (game if level is None else game.levels[level]).cards_per_player
        if not runs or runs[-1]["level"] != level:
            runs.append({"card": card, "player": player, "cardsPerPlayer": each, "level": level})
        card += each
    return runs


def card_blocks(pack: Pack) -> str:
    """Each game's cards in base64, packed so that the page can read one card without unpacking the rest.

    A cell is stored little-endian, with FREE subtracted so that it is never negative.
    """
    return "\n".join(
        f'<script type="text/plain" id="cards-{game.number}">'
        f"{b64encode((game.cells - FREE).astype(f'<u{_cell_bytes(game)}').tobytes()).decode()}</script>"
        for game in pack.called_games
    )


def too_large_warning(pack: Pack) -> Problem | None:
    cells = sum(game.cells.size for game in pack.called_games)
    if cells <= MAX_CELLS:
        return None
    return Problem(
        f"This pack is too large for the calling app to check claims: its cards have {cells:,} cells, "
        f"and the app holds up to {MAX_CELLS:,}.",
        "The app still calls the games. Check claims with `cardbook check`.",
        pack.place_of("players"),
        code="too-large-for-app",
    )


class PageData:
    """`content` is the page's data, and `characters` is all that its fonts must draw."""

    def __init__(
        self, pack: Pack, look: Look, earlier: Sequence[Printing] = (), *, checks_claims: bool
    ) -> None:
        self._pack, self._look = pack, look
        # A screen has colour, whatever ink the pack is printed with.
        on_screen = replace(look, print=replace(look.print, ink="colour"))
        self._context = DrawingContext(pack, on_screen, Typesetter(pack.files, look.font, pack))
        self._pictures: dict[str, int] = {}
        self._emoji: dict[str, int | None] = {}
        self._item_lists: dict[str, int] = {}
        self.characters: set[str] = set()
        self.wording = {key: self._text(text) for key, text in wording.table(look.language, "app").items()}
        printed = wording.table(look.language, "print")
        borrowed = {key: self._text(printed[key]) for key in ("sponsored", "order_label")}
        borrowed |= {name: self._phrase(name) for name in ("free", "player")}
        borrowed["game_number"] = self._phrase("game")
        deals, games = deals_of(pack, earlier), pack.called_games
        self.content: Json = {
            "title": self._text(pack.title),
            "code": pack.code,
            "speech": wording.phrase(look.language, "speech"),
            "wording": self.wording | borrowed,
            "players": [name and self._text(name) for name in pack.players.names if checks_claims],
            "voidPlayers": sorted(number - 1 for number in pack.players.void),
            "earlierCodes": [*dict.fromkeys(old.code for old in earlier if old.code != pack.code)][::-1],
            "earlierDeals": deals[len(games) :],
            "checksClaims": checks_claims,
            "damm": DAMM_TABLE,
            "ornaments": [paint(colour) for colour in look.theme.colours.ornaments],
            "mascots": [self._picture(art) for art in self._decorations(*look.theme.art)[:2]],
            "logo": self._picture(look.logo),
            "cover": self._decoration(look.theme.cover),
            "free": self._decoration(look.theme.free),
            "games": [
                self._game(game) | deal | {"otherCards": other_cards(game, earlier) if checks_claims else {}}
                for game, deal in zip(games, deals, strict=False)
            ],
            # These three are gathered by the lines above.
            "itemLists": [json.loads(items) for items in self._item_lists],
            "emoji": self._emoji,
            "pictures": self._uris(list(self._pictures)),
        }

    @property
    def picture_sources(self) -> list[str]:
        """The emoji, drawings and photos that the items and decorations were made from."""
        items = (item.image for game in self._pack.called_games for item in game.items)
        return [one for one in (*self._pictures, *items) if one and not one.startswith("data:")]

    def _game(self, game: Game) -> Json:
        language, colour = self._look.language, self._pack.colour_of(game)
        # A live draw's page must not give the order away, even to someone who reads its source.
        ordered = self._look.print.call_order or game.plan.active
        in_order = in_each_order(self._pack, game) if ordered else []
        orders = [[game.index_of[call] for call in order.calls] for order in in_order]
        names = (
            wording.phrase(language, "game", number=game.number),
            game.name and _isolated(game.name),
            colour and wording.colour_name(language, colour),
        )
        return {
            "name": self._text(" · ".join(name for name in names if name)),
            "paint": paint(to_hex(colour) if colour else self._look.theme.colours.primary),
            "planned": game.plan.active,
            "orderLabel": order_label(game),
            "orders": orders,
            "columnPaints": [paint(to_hex(colour)) for colour in game.shape.column_colours],
            **self._part(game, game),
            "levels": [self._part(game, game.part_of(level.players[0])) for level in game.levels],
            "free": game.free
            and {
                "text": game.free.text and self._text(game.free.text),
                "picture": self._picture(game.free.picture),
            },
            "runs": _level_runs(game),
            "cardCount": len(game.cells),
            "storedGrid": game.cells.shape[1:],
            "cellBytes": _cell_bytes(game),
        }

    def _part(self, game: Game, part: Game) -> Json:
        """The game's ordinary cards, or one level's. Items keep the indexes that they have in the game."""
        face = face_of(self._context, part)
        own = {item.id: self._item(face, item) for item in part.items}
        items = json.dumps([own.get(item.id) for item in game.items])
        return {
            "kind": _app_layout(face),
            "numbered": kind_of(game).numbered,
            "itemList": self._item_lists.setdefault(items, len(self._item_lists)),
            "rows": part.shape.rows,
            "columns": part.shape.columns,
            "headers": [self._text(header) for header in part.shape.headers],
            "prizes": [self._prize(prize) for prize in part.prizes],
        }

    def _prize(self, prize: Prize) -> Json:
        name = wording.prize_name(self._look.language, prize)
        texts = {"name": name, "award": prize.award, "sponsor": prize.sponsor}
        shown = {key: self._text(text) for key, text in texts.items() if text}
        return {"id": prize.name, "masks": prize.masks, "need": prize.need, **shown}

    def _item(self, face: Face, item: Item) -> Json:
        game = face.game
        aid = face.aid(item, *_AID_ROOM) if game.prompt == "both" else None
        in_words, drawn_aid = (aid, None) if isinstance(aid, str) else (None, aid)
        texts = {"label": item.label, "detail": item.detail, "clue": item.clue, "nickname": item.nickname}
        texts |= {"inWords": in_words, "spoken": face.spoken(item), "number": str(item.number or "")}
        if item.clue and (reworded := kind_of(game).reworded(item.clue)) != item.clue:
            texts["reworded"] = reworded
        if (name := face.name(item)) != item.label:
            texts["name"] = name
        if face.pictured and item.image and game.captions and item.captioned:
            texts["caption"] = face.caption(item)
        if game.show == "words" and not face.numeric and not kind_of(game).listed:
            texts["onCard"] = face.call(item)[0]
        if stand_in := game.number_pictures.get(item.id):
            texts["standInName"] = stand_in.name
        record: Json = {key: self._text(text) for key, text in texts.items() if text}
        # A number is a ball, unless its picture alone is asked for.
        as_ball = face.numeric and game.prompt != "picture"
        record |= {
            "picture": None
            if face.numeric and not face.pictured
            else self._drawing(face.picture(item, *_PICTURE_ROOM)),
            "prompt": None if item.clue or as_ball else self._prompt(face.prompt(item, *_PICTURE_ROOM)),
            "aid": self._drawing(drawn_aid),
            "standIn": self._picture(stand_in.image) if stand_in else None,
            "column": game.column_of(item),
            "unnamed": None if item.captioned else True,
        }
        return {key: value for key, value in record.items() if value is not None}

    def _prompt(self, prompt: Prompt) -> Json:
        texts = {"words": prompt.words, "after": prompt.after}
        record: Json = {key: self._text(text) for key, text in texts.items() if text}
        return record | ({"picture": self._drawing(prompt.picture)} if prompt.picture else {})

    def _phrase(self, name: str) -> str:
        return self._text(wording.table(self._look.language, "names")[name])

    def _text(self, text: str) -> str:
        """Notes the characters and emoji that the text needs, and returns it with its emoji normalised."""
        runs = emoji.split(text)
        for run, is_emoji in runs:
            if is_emoji:
                self._emoji[run] = self._picture(EMOJI_PREFIX + run)
            else:
                self.characters.update(run)
        return "".join(run for run, _ in runs)

    def _decorations(self, *art: str | None) -> list[str]:
        """Leaves out art that looks like an item, which a child would mistake for a call."""
        return unlike(art, (item for game in self._pack.games for item in game.items))

    def _decoration(self, art: str | None) -> int | None:
        return self._picture(art) if self._decorations(art) else None

    def _drawing(self, drawing: Drawing | None) -> int | None:
        match drawing:
            case None:
                return None
            case Drawing(elements=[Picture(source)]):
                return self._picture(source)
        # Half of an outline lies outside its drawing.
        whole = sized(drawing, drawing.width + 2, drawing.height + 2)
        return self._picture(svg_uri(write_svg(whole, lambda source: self._uris([source])[0])))

    def _uris(self, pictures: Sequence[str]) -> list[str]:
        """A drawing is listed by its URI, and any other picture by its source."""
        sources = [one for one in pictures if not one.startswith("data:")]
        uris = dict(zip(sources, data_uris(sources, self._pack.files), strict=True))
        return [uris.get(one, one) for one in pictures]

    def _picture(self, art: str | None) -> int | None:
        """The picture's index in the page's list of pictures, to which it is added if it is new."""
        return None if art is None else self._pictures.setdefault(art, len(self._pictures))


def _isolated(text: str) -> str:
    """Wraps right-to-left text in Unicode isolates, so that it cannot reorder the text around it."""
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def _app_layout(face: Face) -> str:
    """Which of the page's four layouts suits the game: numbers, sums, words or pictures."""
    game = face.game
    if layout := kind_of(game).app_layout:
        return layout
    first = game.items[0]
    return "pictures" if first.clue or face.prompt(first, *_PICTURE_ROOM).picture else "words"
