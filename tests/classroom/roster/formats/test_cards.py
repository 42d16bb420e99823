from pathlib import Path

import pytest

from goodguess.classroom.roster.formats import cards
from goodguess.classroom.roster.tables import read_table
from goodguess.classroom.roster.types import Choices, Source

SOURCE = Source("class.pdf", Path())
TWO = [("10417", "Ada Okafor"), ("10532", "Bao Price")]


def people(*texts):
    table = cards.table(SOURCE, [cards.Card(text.split("\n")) for text in texts])
    return [
        (entry.number, entry.name) for entry in read_table.find_students(table, Choices()).entries
    ]


@pytest.mark.parametrize(
    "form",
    [
        "{first} {last} {id}",
        "{id} - {first} {last}",
        "{first} {last} ({id})",
        "{first} {last} (ID: {id})",
        "{last},\n{first}\nID {id}",
        "{first}\n{last}\n#{id}",
        "Name\n{first} {last}\nMajor\nDrama\nStudent ID\n{id}",
        "Name: {first} {last} Matrikelnummer: {id}",
        "Nom : {last}\nPrénom : {first}\nN° étudiant {id}",
        "Advisor: Ruth Vance\n{first} {last} (she/her)\n学号{id}\nClass of 2027",
        "No photo available\nUndergraduate\n{first} {last}\n{id}\nView profile",
    ],
)
def test_a_card_is_read_however_it_is_worded(form):
    texts = [form.format(id=n, first=name.split()[0], last=name.split()[1]) for n, name in TWO]
    assert people(*texts) == TWO


def test_a_long_name_wraps_but_a_major_is_no_part_of_it():
    assert people("Maria Fernanda\nde la Cruz", "Ada Okafor\nBiology", "Bao Li", "Cy Raman") == [
        ("", name) for name in ("Maria Fernanda de la Cruz", "Ada Okafor", "Bao Li", "Cy Raman")
    ]


def test_a_major_above_the_name_is_not_the_name():
    assert people("Computer Science\nAda Okafor\n10417", "Fine Arts\nBao Price\n10532") == TWO


@pytest.mark.parametrize(
    "card", ["Ruth Vance\nTeacher", "Ruth Vance\nRole: TA", "Tutor: Ruth Vance"]
)
def test_a_teacher_is_left_out(card):
    assert people(card, "Ada Okafor\nStudent\n10417", "Bao Price\nStudent\n10532") == TWO


def test_namesakes_fill_a_short_roster():
    expected = [(f"1041{n}", "Wei Li") for n in range(3)]
    assert people(*(f"Wei Li\n{number}\nOn Campus" for number, _ in expected)) == expected


def test_an_odd_name_stays_as_it_is():
    assert people("<b>Al</b> & Co\n10001", "Bao Price\n10532")[0] == ("10001", "<b>Al</b> & Co")


def test_a_placeholder_is_no_photo(tmp_path):
    files = {"a.jpg": b"grey", "b.jpg": b"grey", "noPhoto.png": b"other", "d.jpg": b"face"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    table = cards.table(SOURCE, [cards.Card(["Wei Li"], Source(n, tmp_path / n)) for n in files])
    assert [picture.name for picture in table.pictures.values()] == ["d.jpg"]
