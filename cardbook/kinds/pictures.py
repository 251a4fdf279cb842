"""Games of pictures, from a built-in set, a folder of photos or a list."""

from cardbook.keys.nodes import Setting
from cardbook.keys.readers import either
from cardbook.keys.scalars import PATH
from cardbook.kinds.kind import Reading
from cardbook.kinds.lists import ENTRIES, FILE_OF_ENTRIES, ListedKind
from cardbook.model.items import Item


class Pictures(ListedKind):
    name = "pictures"
    reader = either(
        "a built-in set, a folder, or a list of files and emoji",
        scalar=PATH,
        listing=ENTRIES,
        pairs=FILE_OF_ENTRIES,
    ).about("A built-in set, a folder, or a list of files and emoji.")
    style = "picture"
    noun = "picture"
    lists_pictures = True
    hint = "a built-in set, a folder of photos, or a list of emoji"

    def read_list(self, source: Setting, reading: Reading) -> tuple[Item, ...]:
        return reading.sources.pictures(source.value, source.folder, source.place, reading.leave_out)


KIND = Pictures()
