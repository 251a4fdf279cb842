"""The kinds of game. Each is one module here, with its key, items, faces and calls.

`kind` and `face` are the two interfaces that those modules fill in. `cells` is shared by every kind, and
`lists` by words and pictures. Other packages ask a `Kind` or a `Face`, and never compare a kind's name.
"""

from importlib import import_module

from cardbook.graphics.context import DrawingContext
from cardbook.kinds.cells import EmptyFace, NameLineFace
from cardbook.kinds.face import Face
from cardbook.kinds.kind import Kind
from cardbook.model.game import Game, GameSpec

# Each module here has a `KIND` of the same name.
_MODULES = ["numbers", "words", "pictures", "sums", "letters", "clocks"]

KINDS: dict[str, Kind] = {name: import_module(f"{__name__}.{name}").KIND for name in _MODULES}
DEFAULT_KIND = KINDS["words"]
"""The kind of a game that has no items, as when the players fill in their own cards."""
LISTED_KINDS = {name: kind for name, kind in KINDS.items() if kind.listed}
"""Those whose key may name a file."""
ALL_SHOWS = tuple(dict.fromkeys(show for kind in KINDS.values() for show in kind.shows))
"""Every value of `show`."""


def kind_of(game: GameSpec) -> Kind:
    return KINDS[game.kind]


def lists_pictures(key: str) -> bool:
    """Whether plain text in a list under this key of a config names a picture."""
    return key in KINDS and KINDS[key].lists_pictures


def face_of(context: DrawingContext, game: Game) -> Face:
    """The face that the game's kind and `show` choose, adapted to the way that it is played."""
    face = kind_of(game).face(game)(context, game)
    if game.play == "mingle":
        return NameLineFace(face)
    return EmptyFace(face) if game.play == "fill-in" else face
