"""What is on each token: the face's prompt, and in a planned game its place in the order."""

from cardbook.drawing.arranging import backed, clamp, column, row
from cardbook.drawing.geometry import Box, Drawing, Placed, Rect
from cardbook.drawing.shapes import rule
from cardbook.faces.face import SCHOOL_FONT, Face, Prompt, usual_size
from cardbook.model.items import Item

# Shares of a token's height.
_CAPTION, _NUMBER_BY_A_PICTURE, _AFTER, _HEADING = 0.22, 0.33, 0.16, 0.3
# So many words of a long list tell its usual size.
_MOST_MEASURED = 100


def token_faces(face: Face, width: float, height: float) -> list[Drawing]:
    """Each item's, in the game's order of items; a planned game's in calling order."""
    game, context = face.game, face.context
    if not game.plan.active:
        return _Tokens(face, width, height).of(list(game.items))
    size, box = context.size(clamp(height * 0.085, 9, 15)), Box(0, 0, width, height)
    room = box.less(top=size * 1.1)
    tokens = _Tokens(face, room.width, room.height).of([game.items[game.index_of[one]] for one in game.calls])
    numbered = []
    for number, token in enumerate(tokens, 1):
        place = context.text(f"{number}.", size, font=context.regular, colour=face.palette.line)
        numbered.append(
            Drawing(
                width, height, [Placed(place, max(size * 0.45, 0.05 * width), size * 0.1), token.within(room)]
            )
        )
    return numbered


class _Tokens:
    def __init__(self, face: Face, width: float, height: float) -> None:
        self._face, self._context, self._width, self._height = face, face.context, width, height
        self._font, self._lines = (self._context.numerals, 1) if face.numeric else (face.font, 99)
        game = face.game
        self._headed = bool(game.shape.headers and game.shape.column_ranges)

    def of(self, items: list[Item]) -> list[Drawing]:
        face, context, width, height = self._face, self._context, self._width, self._height
        prompts = [face.prompt(item, width, height) for item in items]
        line = context.smallest * 1.2
        self._after = max(_AFTER * height, line) * any(one.after for one in prompts)
        self._caption = max((_NUMBER_BY_A_PICTURE if face.numeric else _CAPTION) * height, line)
        self._alone = height * (0.6 if self._after or self._headed else 0.85)
        self._sizes = {
            pictured: self._size(
                [one.words for one in prompts if one.words and bool(one.picture) == pictured], room
            )
            for pictured, room in ((False, self._alone), (True, self._caption))
        }
        self._upright = {one.words for one in prompts if not (one.after or one.picture or self._headed)}
        tokens = [self._token(item, prompt) for item, prompt in zip(items, prompts, strict=True)]
        for pictured in (False, True) if face.numeric else ():
            # Numbers share a baseline, however many lines stand under each.
            alike = [at for at, prompt in enumerate(prompts) if bool(prompt.picture) == pictured]
            tallest = max((tokens[at].height for at in alike), default=0)
            for at in alike:
                tokens[at] = Drawing(tokens[at].width, tallest, tokens[at].elements)
        return tokens

    def _size(self, texts: list[str], height: float) -> float:
        """Numbers are all of one size; among words, one long entry does not shrink the rest."""
        largest = self._context.paragraphs.largest
        if not self._face.numeric:
            texts = texts[:: 1 + len(texts) // _MOST_MEASURED]
        sizes = [largest(text, self._font, 0.94 * self._width, height, self._lines) for text in texts] or [0]
        if self._face.numeric:
            return min(*sizes, self._height * 0.7) * (1 if self._context.decorated else 0.6)
        return min(usual_size(sizes), self._height * (0.5 if self._context.decorated else 0.3))

    def _token(self, item: Item, prompt: Prompt) -> Drawing:
        context, width, height = self._context, self._width, self._height
        size, main, after = self._sizes[bool(prompt.picture)], None, None
        if prompt.words:
            # A long caption may take more than its share, at the picture's cost.
            room = (
                max(self._caption, min(2.4 * context.size(size), 0.5 * height))
                if prompt.picture
                else self._alone
            )
            main = context.text(prompt.words, size, width, room, font=self._font, lines=self._lines)
            if _reads_upside_down_as(prompt.words) in self._upright - {prompt.words, None}:
                y = main.height * 0.9
                line = rule(
                    (main.width * 0.1, y), (main.width * 0.9, y), self._face.palette.text, size * 0.05
                )
                main = Drawing(main.width, main.height, [Placed(main), line])
        heading = self._heading(item) if prompt.words and not item.clue else None
        if heading and prompt.picture and main:
            beside = width - heading.width - 0.04 * width
            number = context.text(item.label, size, beside, main.height + 0.01, font=self._font, lines=1)
            heading, main = None, row((heading, number), 0.04 * width)
        taken = (heading.height + 0.03 * height if heading else 0) + (main.height if main else 0)
        if prompt.after:
            small = min(size * 0.62 or height, max(9, height * (0.11 if prompt.picture else 0.15)))
            room = min(height - taken, 2 * self._after) if prompt.picture else height - taken
            after = context.text(prompt.after, small, width, room, colour=self._face.palette.line)
        picture = None
        if prompt.picture:
            # Pictures are of one size, unless the words under one need more.
            usual = (context.size(size) * 1.11 if main else 0) + (self._after if after else 0)
            words = max(usual, taken + (after.height if after else 0))
            picture = self._face.prompt(item, 0.94 * width, 0.94 * (height - words)).picture
        if picture and self._face.numeric:
            return column((main, picture, after))
        return column((column((heading, picture, main), 0.03 * height), after))

    def _heading(self, item: Item) -> Drawing | None:
        """Over the number and on a plate of its own, so that "I 19" is never 119."""
        context, game, palette = self._context, self._face.game, self._face.palette
        at = game.column_of(item) if self._headed else None
        if at is None or not game.shape.headers[at].strip():
            return None
        height = max(_HEADING * self._height, 1.2 * context.smallest)
        fill, ink = context.plate_colours(palette)
        text = context.text(
            game.shape.headers[at], height * 0.8, self._width - height, height, font=SCHOOL_FONT, colour=ink
        )
        plate = Rect(Box(0, 0, 0, 0), fill, None if fill else ink, 0.5, text.height / 2)
        return backed(text, max(0.3 * height, (1.5 * height - text.width) / 2), 0, plate)


def _reads_upside_down_as(text: str) -> str | None:
    """A token drawn from a bag has no right way up, so a 6 and a 9 are underlined."""
    return text[::-1].translate(str.maketrans("69", "96")) if set(text) <= set("0689") else None
