"""National identity numbers are never kept, and a platform's identifiers keep its name."""

import random
import re
from importlib import import_module

import pytest
from stdnum import luhn

from goodguess.classroom.roster.formats import own_export
from goodguess.classroom.roster.tables import national_ids
from goodguess.classroom.roster.types import Entry
from tests.portraits import portrait

NAMES = ["Ada Okafor", "Bao Haddad", "Uma Raman", "Inés Peña", "Jo Voss"]


def invented(scheme, pattern):
    """Five valid numbers. In the pattern, # is any digit and ? any capital letter."""
    chance, is_valid = random.Random(1), import_module(f"stdnum.{scheme}").is_valid
    pools = {"#": "0123456789", "?": "ABCDEFGHJKLMNPQRSTVWXYZ"}
    found = []
    while len(found) < len(NAMES):
        number = re.sub("[#?]", lambda blank: chance.choice(pools[blank[0]]), pattern)
        found += [number] * is_valid(number)
    return found


def listed(header, numbers):
    return "\n".join([f"{header};Name", *map(";".join, zip(numbers, NAMES, strict=True))])


@pytest.mark.parametrize("header", ["Student ID", "Documento", "Username"])
@pytest.mark.parametrize(
    ("scheme", "pattern"),
    [
        ("cl.rut", "2#.###.###-#"),
        ("br.cpf", "###.###.###-##"),
        ("es.dni", "########?"),
        ("pl.pesel", "122#1######"),
        ("nl.bsn", "2########"),
        ("il.idnr", "3########"),
        ("tr.tckimlik", "3##########"),
        ("se.personnummer", "120#1#-####"),
        ("fi.hetu", "1#0#12A###?"),
        ("in_.aadhaar", "4### #### ####"),
        ("it.codicefiscale", "??????12A1#H501?"),
        ("cn.ric", "11010120120#1#####"),
    ],
)
def test_national_numbers_are_not_kept_under_any_header(read, header, scheme, pattern):
    numbers = invented(scheme, pattern)
    roster = read(listed(header, numbers))
    assert [(entry.number, entry.name) for entry in roster.entries] == [("", n) for n in NAMES]
    assert numbers[0] not in repr(roster.entries) + repr(roster.listings[0].columns)
    assert "national" in str([*roster.warnings, *roster.questions])


def test_the_schools_number_beside_them_is_taken_and_they_still_find_photos(read):
    numbers = invented("br.cpf", "###########")
    rows = [f"{number};510{index}" for index, number in enumerate(numbers)]
    roster = read({"a.csv": listed("Doc;Cartão", rows), f"{numbers[1]}.jpg": portrait(1)})
    assert [(e.number, bool(e.photo)) for e in roster.entries[:2]] == [
        ("5100", False),
        ("5101", True),
    ]


@pytest.mark.parametrize("length", range(8, 14))
def test_ordinary_numbers_are_not_taken_for_national_ones(length):
    chance = random.Random(length)
    for size in [1, 2, 5, 30] * 25:
        numbers = [f"2026{chance.randrange(10 ** (length - 4)):0{length - 4}}" for _ in range(size)]
        assert not national_ids.are_national(numbers)


def test_a_schools_own_check_digit_is_kept_and_asked_about(students, answered):
    numbers = [stem + luhn.calc_check_digit(stem) for stem in (f"2026{n}417" for n in range(5))]
    text = listed("Student number", numbers)
    assert [number for number, _ in students(text)] == numbers
    assert answered(text, "national")["Yes"] == [("", name) for name in NAMES]


CANVAS = {"Canvas ID": "18163", "SIS User ID": "00417", "SIS Login ID": "aokafor"}


@pytest.mark.parametrize(
    ("text", "number", "identifiers"),
    [
        ("Student,ID,SIS User ID,SIS Login ID\nAda Okafor,18163,00417,aokafor", "00417", CANVAS),
        ("Student,ID,Section,Lab (48211)\nAda Okafor,18163,A,7", "", {"Canvas ID": "18163"}),
        ("Student,ID,Section\nAda Okafor,18163,A", "18163", {}),
        (
            "First name,Last name,ID number,Email address\nAda,Okafor,00417,a@x.example",
            "00417",
            {"Moodle ID number": "00417"},
        ),
        ("Name,ID number\nAda Okafor,00417", "00417", {}),
    ],
)
def test_identifiers_are_kept_by_the_system_they_came_from(read, text, number, identifiers):
    (entry,) = read(text).entries
    assert (entry.number, entry.identifiers) == (number, identifiers)


@pytest.mark.parametrize(
    ("exported", "identifiers"),
    [
        ({"ID": "18163", "SIS Login ID": "aokafor"}, CANVAS),
        (CANVAS, CANVAS),
        ({"ID": "7"}, {"ID": "7"}),
    ],
)
def test_an_export_of_the_first_release_gets_canvass_names(read, exported, identifiers):
    content = own_export.write([Entry("Ada Okafor", "00417", identifiers=exported)])
    assert read(content).entries[0].identifiers == identifiers
