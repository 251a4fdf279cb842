"""Games of words or phrases, from a list in the config, a built-in list or a file."""

import re

from cardbook.errors import error_at, quoted
from cardbook.importers import WordFile
from cardbook.keys.nodes import Node, Setting
from cardbook.keys.readers import either
from cardbook.keys.scalars import PATH
from cardbook.kinds.kind import Reading
from cardbook.kinds.lists import ENTRIES, FILE_OF_ENTRIES, ListedKind, PictureFace, WordFace, as_list
from cardbook.model.items import Item

_SAMPLE = (
    "apple balloon boat book bridge candle castle cloud dragon drum feather flower forest garden island "
    "kite ladder lemon moon ocean pencil pirate rabbit rainbow river rocket star tiger train window"
)


def _word_file(path: str, node: Node) -> WordFile:
    if re.search("[,\n]", path) and not re.search(r"\.\w{2,4}$", path):
        fix = "Put a list of words in [ ]: [cat, dog, hen]."
        raise error_at(
            f"{quoted(path)} is not the name of a file.",
            fix,
            node.place,
            code="bad-value",
            fixes=as_list(path, "words", node),
        )
    return WordFile(path, place=node.place)


WORDS = either(
    "a list of words, or a file", scalar=PATH.then(_word_file), listing=ENTRIES, pairs=FILE_OF_ENTRIES
)


class Words(ListedKind):
    name = "words"
    reader = WORDS.about("A list, a built-in list's name, or a txt, csv, xlsx, docx or other list file.")
    style = "words"
    noun = "word"
    seconds_a_call = 12
    app_layout = "words"
    illustrated = True
    faces = {"words": WordFace, "pictures": PictureFace}
    drawn_shows = ("pictures",)
    sample = tuple(_SAMPLE.split())
    hint = "a list, or a txt, csv, xlsx or docx file"

    def read_list(self, source: Setting, reading: Reading) -> tuple[Item, ...]:
        return reading.sources.words(source.value, source.folder, reading.leave_out)


KIND = Words()
