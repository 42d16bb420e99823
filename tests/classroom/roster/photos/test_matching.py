import pytest

from tests.portraits import portrait, whose

LIST = "id,name\n00417,Ada Okafor\n00418,Zoë Müller\n00520,王芳\n"


def owners(read, listed, names, **choices):
    """For each student, the index in `names` of their photo; then the strays' names."""
    photos = {name: portrait(index) for index, name in enumerate(names)}
    roster = read({"list.csv": listed, **photos}, **choices)
    given = [entry.photo and whose(entry.photo.read_bytes()) for entry in roster.entries]
    return given, sorted(stray.name for stray in roster.strays)


@pytest.mark.parametrize(
    "names",
    [
        ["00417.jpg", "00418.JPG", "00520.png"],
        ["417.jpg", "418.jpg", "520.jpg"],
        ["0.jpg", "1.jpg", "2.jpg"],
        ["1.jpg", "2.jpg", "3.jpg"],
        ["01.jpg", "02.jpg", "03.jpg"],
        ["Ada Okafor.jpg", "zoe_muller.jpg", "王芳.jpg"],
        ["Okafor, Ada.jpg", "MuellerZoe.jpg", "王 芳.jpg"],
        ["00417_Ada_Okafor.jpg", "Zoe\u0308 Mu\u0308ller-00418.jpg", "00520王芳.jpg"],
        ["1 Ada Okafor.jpg", "photo_00418.jpg", "3-王芳 (1).jpg"],
        ["a/00417", "b/c/00418.jpg.jpg", "王芳/photo.jpg"],
    ],
)
def test_photos_match_by_number_name_or_line(read, names):
    assert owners(read, LIST, names) == ([0, 1, 2], [])


def test_a_gap_does_not_shift_numbered_photos(read):
    assert owners(read, LIST, ["0.jpg", "2.jpg"]) == ([0, None, 1], [])
    assert owners(read, LIST, ["1.jpg", "3.jpg"]) == ([0, None, 1], [])


@pytest.mark.parametrize(
    "names",
    [
        ["1.jpg", "2.jpg"],
        ["0.jpg", "1.jpg", "2.jpg", "3.jpg"],
        ["1.jpg", "2.jpg", "3.jpg", "4.jpg"],
        ["IMG_0001.jpg", "IMG_0417.jpg"],
        ["Ada.jpg"],
        ["00418 Ada Okafor.jpg"],
        ["00417 Harriet Pemberton.jpg"],
    ],
)
def test_a_doubtful_photo_goes_to_nobody(read, names):
    assert owners(read, LIST, names) == ([None] * 3, names)


def test_the_teacher_can_say_where_the_count_starts(read):
    assert owners(read, LIST, ["1.jpg", "2.jpg"], photos_from=0) == ([None, 0, 1], [])


def test_a_namesake_needs_the_number(read):
    listed = "id,name\n1001,Vera Peña\n1002,Vera Peña\n"
    names = ["Vera Peña.jpg", "Vera Peña 1002.jpg"]
    assert owners(read, listed, names) == ([None, 1], ["Vera Peña.jpg"])


def test_a_column_names_the_photo(read):
    listed = "name,photo\nAda Okafor,C:\\pics\\b\\1.jpg\nBao Raman,a/1.JPG\n"
    assert owners(read, listed, ["a/1.jpg", "b/1.jpg"]) == ([1, 0], [])


def test_a_broken_photo_is_a_warning_that_names_it(read):
    roster = read({"list.csv": LIST, "00417.jpg": portrait(0)[:300], "00418.jpg": portrait(1)})
    assert [bool(entry.photo) for entry in roster.entries] == [False, True, False]
    assert "00417.jpg" in str(roster.warnings[0])
