import pytest

from cardbook import CardbookError
from cardbook.config import style_names
from tests.pages import documents_of, faults, marks, pack_from, pages_of


@pytest.mark.parametrize("binding", ["loose", "booklet", "stack"])
@pytest.mark.parametrize("style", style_names())
def test_all_text_is_at_least_18_points(tmp_path, style, binding):
    items = {"words": "words: [a, b, c, d, e, f, g, h, i, j]\ngrid: 3x3", "picture": "pictures: farm"}
    settings = f"print: {{large: true, binding: {binding}, cover: true, duplex: manual}}"
    settings = settings if binding == "booklet" else settings.replace(", duplex: manual", "")
    config = f"style: {style}\n{items.get(style, '')}\nplayers: 2\ntheme: christmas\n{settings}"
    for document in documents_of(pack_from(tmp_path, config)).values():
        for page in pages_of(document):
            assert min(mark.size for mark in marks(page.elements) if mark.kind == "text") >= 18
            assert faults(page) == []


def test_a_number_of_cards_that_was_asked_for_is_refused_not_shrunk(tmp_path):
    pack = pack_from(tmp_path, "seed: 1\nstyle: us75\nprint:\n  large: true\n  per_page: 12")
    with pytest.raises(CardbookError) as caught:
        documents_of(pack)
    (problem,) = caught.value.problems
    assert problem.place.line == 5
    assert "18 pt" in problem.cause
    assert "per_page" in problem.mend


def test_a_styles_default_gives_way(tmp_path):
    def pages(large):
        pack = pack_from(tmp_path, f"style: uk80\nplayers: 8\nprint: {{large: {large}}}")
        return documents_of(pack)["cards.pdf"].page_count

    assert (pages("false"), pages("true")) == (2, 4)
