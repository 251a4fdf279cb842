"""A playlist as a table, from Spotify or Apple's Music: the title, with the artist as detail."""

from collections.abc import Sequence
from dataclasses import replace

from cardbook.importers.tables.headings import ColumnRole, heading_key, role_of
from cardbook.importers.tables.rows import MOST_TITLES, ListFile, Row, Table

# The surest first: a column headed "track" may hold only numbers.
_SURE_TITLES = ("trackname", "tracktitle", "songname", "songtitle")
_TITLES = (*_SURE_TITLES, "song", "title", "name", "track", "titel", "titre", "título", "titolo", "tytuł")
_ARTISTS = (
    *("artistname", "artistnames", "artist", "artists", "trackartist", "performer", "singer", "band"),
    *("artista", "artiste", "interpret", "künstler", "artiest", "wykonawca"),
)


def read(rows: Sequence[Row], file: ListFile) -> Table | None:
    if file.source.header is not False and file.source.column != "all":
        for at, row in enumerate(rows[: MOST_TITLES + 1]):
            if roles_under(row) and (table := table_under(row, rows[at + 1 :])):
                return replace(table, titles=rows[:at])
    return None


def table_under(header: Row, rows: Sequence[Row]) -> Table | None:
    roles = roles_under(header)
    body = [_with_plain_artists(row, roles.get("detail")) for row in rows if row.cells != header.cells]
    return Table(header, body, roles=roles) if roles else None


def roles_under(header: Row) -> dict[ColumnRole, int]:
    """The columns of titles and of artists. Empty, unless these are a playlist's headings."""
    columns = {heading_key(text): column for column, text in reversed(header.cells.items())}
    title = next((key for key in _TITLES if key in columns), None)
    artist = next((key for key in _ARTISTS if key in columns), None)
    # In a quiz about songs, the answers go on the cards.
    if not title or any(role_of(key) == "label" and key != "name" for key in columns):
        return {}
    if artist:
        return {"label": columns[title], "detail": columns[artist]}
    return {"label": columns[title]} if title in _SURE_TITLES else {}


def _with_plain_artists(row: Row, column: int | None) -> Row:
    """Exportify parts artists with a bare `;`, and puts a backslash before a comma in a name."""
    if column not in row.cells:
        return row
    artists = ", ".join(name.strip() for name in row.cells[column].replace("\\,", ",").split(";"))
    return replace(row, cells=row.cells | {column: artists})
