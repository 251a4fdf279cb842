import pytest

from tests.store.packs import full_pack, write


@pytest.fixture
def folder(tmp_path):
    """A stored `full_pack`."""
    folder = tmp_path / "fête d'été"
    write(folder, full_pack(), {"cards.pdf": b"old cards", "caller.pdf": b"old caller"})
    return folder
