"""The pages of cards. `layout.card` draws them, and the binding decides how many share a sheet."""

from cardbook.layout.page_kind import PageKind
from cardbook.layout.pages.puzzles import Puzzles


class Cards(PageKind):
    """The binding makes these leaves itself, and puts the other kinds around them."""

    name, label, where = "cards", "Game", "on the cards"
    place = "cards"
    stand_in = Puzzles.name
