import shutil
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from cardbook.errors import CardbookError, Place
from cardbook.importers import Entry, Sources, WordFile

HERE = Place("pack.yaml", 3, "pictures")


@pytest.fixture
def sources():
    return Sources("en")


def said(sources):
    return "\n".join(map(str, sources.warnings))


def labels(items):
    return [item.label for item in items]


def photos(folder, *names, side=320):
    folder.mkdir(exist_ok=True)
    for name in names:
        shade = 9 * len(list(folder.iterdir()))
        Image.new("RGB", (side, side), (shade, 90, 200)).save(folder / name, "PNG")
    return folder


def test_words_that_differ_only_in_case_spacing_or_accents_spelling_are_one(sources, tmp_path):
    typed = ["cat", "Cat ", "café", "cafe\u0301", "Maße", "Masse", "it's", "it’s"]
    items = sources.words([Entry(word, place=Place("a", n)) for n, word in enumerate(typed, 1)], tmp_path)
    assert labels(items) == ["cat", "café", "Maße", "Masse", "it's"]
    assert [item.id for item in items] == [1, 2, 3, 4, 5]
    assert 'a:2: "Cat" repeats "cat" on line 1' in said(sources)


def test_a_repeat_adds_its_tags_and_its_lost_clue_is_said(sources, tmp_path):
    entries = [Entry("bat", "Flies", tags=("animal",)), Entry("bat", "Hits", tags=("sport",))]
    (bat,) = sources.words(entries, tmp_path)
    assert (bat.clue, bat.tags) == ("Flies", ("animal", "sport"))
    assert "The first one's clue will be used" in said(sources)


def test_missing_and_shared_clues_are_said(sources, tmp_path):
    sources.words([Entry("cat", "A pet"), Entry("dog", "a pet"), Entry("pig")], tmp_path)
    assert 'no clue for "pig"' in said(sources)
    assert '"cat" and "dog" have the same clue' in said(sources)


def test_every_bad_entry_is_reported_at_once(sources, tmp_path):
    (tmp_path / "broken.jpg").write_bytes(b"not a photo")
    entries = [Entry(" "), Entry("a", image="gone.png"), Entry("b", image="broken.jpg"), Entry("fine")]
    with pytest.raises(CardbookError) as caught:
        sources.words(entries, tmp_path)
    no_word, gone, broken = map(str, caught.value.problems)
    assert "no word" in no_word and "gone.png" in gone and 'broken.jpg" is damaged' in broken


def test_a_folder_gives_captions_and_hides_camera_names(sources, tmp_path):
    photos(tmp_path / "photos", "red_tractor.JPG", "IMG_2041.jpg", "Gran.png")
    items = sources.pictures("./photos", tmp_path, HERE)
    (unnamed,) = [item for item in items if not item.captioned]
    assert set(labels(items)) == {"red tractor", "Gran", f"picture {unnamed.id}"}
    assert {item.image for item in items} == set(sources.files)
    assert "2041" not in repr(items) + "".join(sources.files)
    assert said(sources) == ""


def test_renaming_a_photo_keeps_every_id(tmp_path):
    folder = photos(tmp_path / "photos", "ant.png", "bee.png", "cow.png", "dog.png")
    before = Sources("en").pictures("photos", tmp_path, HERE)
    (folder / "ant.png").rename(folder / "zebra.png")
    after = Sources("en").pictures("photos", tmp_path, HERE)
    assert [item.image for item in after] == [item.image for item in before]


def test_litter_is_passed_over_and_anything_else_is_named(sources, tmp_path):
    folder = photos(tmp_path / "photos", "cow.png", ".trashed-1-pig.png")
    for name in (".DS_Store", "._cow.jpg", "Thumbs.db", "clip.MOV"):
        (folder / name).write_bytes(b"x")
    (folder / "more").mkdir()
    assert labels(sources.pictures("photos", tmp_path, HERE)) == ["cow"]
    assert ': ".trashed-1-pig.png", "clip.MOV" and "more/". ' in said(sources)


def test_one_photo_under_two_names_counts_once_and_keeps_the_real_name(sources, tmp_path):
    folder = photos(tmp_path / "photos", "IMG_0001.png")
    shutil.copy(folder / "IMG_0001.png", folder / "highland cow.png")
    (item,) = sources.pictures("photos", tmp_path, HERE)
    assert (item.label, item.captioned) == ("highland cow", True)
    assert '"IMG_0001.png" and "highland cow.png" are the same picture' in said(sources)


def test_different_pictures_never_share_a_label(sources, tmp_path):
    photos(tmp_path, "cow.png", "cow (1).png", "cow 2.png", "IMG_0001.png")
    entries = [
        *map(Entry, ("cow.png", "cow (1).png", "cow 2.png", "IMG_0001.png")),
        Entry("picture 4", image="🐖"),
    ]
    assert labels(sources.pictures(entries, tmp_path, HERE)) == [
        "cow",
        "cow 3",
        "cow 2",
        "picture 5",
        "picture 4",
    ]
    assert 'one is now "cow 3"' in said(sources)


def test_a_small_picture_is_warned_of_once_however_many_games_use_it(sources, tmp_path):
    folder = photos(tmp_path / "photos", "icon.png", side=64)
    (folder / "notes.txt").touch()
    for _ in range(2):
        sources.pictures("photos", tmp_path, HERE)
    assert said(sources).count('"icon.png" (64x64)') == said(sources).count("notes.txt") == 1


def test_a_list_mixes_emoji_files_and_captions(tmp_path):
    photos(tmp_path, "gran.jpg")
    entries = [
        *map(Entry, ("🐄", "./gran.jpg", "🚜 el tractor rojo", "☀ 🐖")),
        Entry("coche", image="🚙", points=2),
    ]
    items = Sources("es").pictures(entries, tmp_path, HERE)
    assert labels(items) == ["vaca", "gran", "el tractor rojo", "sol", "cerdo", "coche"]
    assert (items[3].image, items[5].points) == ("emoji:☀️", 2)
    assert "farm-animal" in items[0].tags


def test_sets_can_be_joined_and_tagged(sources, tmp_path):
    farm = sources.pictures("Farm", tmp_path, HERE)
    joined = sources.pictures([Entry("farm"), Entry("vehicles", tags=("second",))], tmp_path, HERE)
    assert labels(joined[: len(farm)]) == labels(farm)
    assert "second" in joined[-1].tags
    assert '"🚜" is listed twice' in said(sources)


def test_a_folder_of_photos_wins_over_a_set_of_its_name_but_a_pack_does_not(sources, tmp_path):
    folder = photos(tmp_path / "animals", "rex.png")
    assert labels(sources.pictures("animals", tmp_path, HERE)) == ["rex"]
    assert not sources.warnings
    (folder / "cards.json").touch()
    assert "lion" in labels(sources.pictures("animals", tmp_path, HERE))


def test_captions_from_a_spreadsheet_whose_paths_start_beside_it(sources, tmp_path):
    folder = photos(tmp_path / "class", "IMG_0001.png", "IMG_0002.png")
    (folder / "names.csv").write_text("file,caption\nIMG_0001.png,Ella\nIMG_0002.png,Tom\n")
    assert labels(sources.pictures("class/names.csv", tmp_path, HERE)) == ["Ella", "Tom"]


def test_paths_from_another_system(sources, tmp_path):
    photos(tmp_path / "e\u0301te\u0301", "logo.png")
    assert sources.art("été\\logo.png", tmp_path, HERE) in sources.files
    assert sources.art("☀", tmp_path, HERE) == "emoji:☀️"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("frm", 'Did you mean "farm"?'),
        ("./fotos", 'Did you mean "./photos"?'),
        ("photos/cwo.png", 'Did you mean "photos/cow.png"?'),
        ("empty", "has no pictures"),
        ("https://example.invalid/cow.png", "never goes online"),
        ("x" * 5000 + ".png", "There is no picture"),
        ("", "no picture"),
    ],
    ids=lambda text: text[:20],
)
def test_pictures_that_cannot_be_found(sources, tmp_path, typed, message):
    photos(tmp_path / "photos", "cow.png")
    (tmp_path / "empty").mkdir()
    with pytest.raises(CardbookError) as caught:
        sources.pictures(typed, tmp_path, HERE)
    assert message in str(caught.value)
    assert caught.value.problems[0].place == HERE


def test_a_missing_word_file_is_reported_where_it_was_named(sources, tmp_path):
    (tmp_path / "words.csv").touch()
    with pytest.raises(CardbookError, match=r'pack\.yaml:3.*Did you mean "words\.csv"'):
        sources.words(WordFile("words.txt", place=HERE), tmp_path)


def test_a_file_is_not_suggested_for_its_ending_alone(sources, tmp_path):
    (tmp_path / "term.xlsx").touch()
    with pytest.raises(CardbookError, match="There is no") as caught:
        sources.words(WordFile("nothere.xlsx", place=HERE), tmp_path)
    assert "term" not in str(caught.value)


def test_a_detail_tells_items_apart_and_a_typed_line_break_stays(sources, tmp_path):
    entries = [Entry("Hello", detail=name) for name in ("Adele", "Lionel Richie", "adele", None)]
    items = sources.words([*entries, Entry(" ice \r\n\ncream\n"), Entry("ice cream")], tmp_path)
    assert labels(items) == ["Hello", "Hello", "Hello", "ice\ncream"]
    assert [item.detail for item in items] == ["Adele", "Lionel Richie", None, None]
    assert '"Hello – adele" repeats "Hello – Adele"' in said(sources)


def disc(path, colour, box=(200, 200, 399, 399), paper="white"):
    image = Image.new("RGBA" if paper is None else "RGB", (600, 600), paper)
    ImageDraw.Draw(image).ellipse(box, colour)
    image.save(path)


def sizes(sources, items):
    return {item.label: Image.open(BytesIO(sources.files[item.image])).size for item in items}


def test_empty_margins_are_trimmed_but_not_those_of_a_logo(sources, tmp_path):
    disc(tmp_path / "red.png", "red")
    disc(tmp_path / "white.png", "white", paper=None)
    disc(tmp_path / "blue.jpg", "blue")
    circle = '<circle cx="50" cy="50" r="20" fill="green"/>'
    (tmp_path / "green.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{circle}</svg>'
    )
    found = sizes(sources, sources.pictures(".", tmp_path, HERE))
    assert found["red"] == found["white"] == (200, 200)
    assert found["blue"] == pytest.approx((200, 200), abs=16)
    assert found["green"] == pytest.approx((1200, 1200), abs=4)
    assert sorted(name[-3:] for name in sources.files) == ["png", "png", "png", "png", "svg"]
    (green,) = (name.replace(".svg", ".png") for name in sources.files if name.endswith(".svg"))
    # As release 1.1 stored it, or building again would take it for another picture.
    assert Image.open(BytesIO(sources.files[green])).getpixel((0, 0)) == (0, 0, 0, 0)
    assert Image.open(BytesIO(sources.files[sources.art("red.png", tmp_path, HERE)])).size == (600, 600)


def test_margins_that_tell_two_pictures_apart_stay(sources, tmp_path):
    disc(tmp_path / "small.png", "red")
    disc(tmp_path / "big.png", "red", (10, 10, 589, 589))
    disc(tmp_path / "left.png", "blue", (0, 200, 199, 399))
    disc(tmp_path / "right.png", "blue", (400, 200, 599, 399))
    assert list(sizes(sources, sources.pictures(".", tmp_path, HERE)).values()) == [(600, 600)] * 4


def test_numbers_as_captions_are_warned_of(sources, tmp_path):
    photos(tmp_path / "photos", "1.png", "2.png", "3.png")
    assert sorted(labels(sources.pictures("photos", tmp_path, HERE))) == ["1", "2", "3"]
    assert "`captions: false`" in said(sources)
