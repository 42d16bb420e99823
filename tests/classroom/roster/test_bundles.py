"""Imports of several files that only make sense together."""

import pytest

from goodguess.classroom.roster.types import Entry
from tests.portraits import portrait, whose

LIST = "id,name\n1001,Ada Okafor\n1002,Bao Raman\n1003,Katherine Smith\n"
PHOTOS = {f"{n:05}.jpg": portrait(n) for n in range(1, 5)}
PSPA = "".join(
    f"VOL\t.\t{n:05}.jpg\t{grade}\t{last}\t{first}\t12\t\tPemberton\t\n"
    for n, (grade, last, first) in enumerate(
        [(5, "Raman", "Bao"), (5, "Okafor", "Ada"), (5, "Smith", "Kate"), (6, "Voss", "Jule")], 1
    )
)


def faces(roster):
    assert not roster.problem, str(roster.problem)
    return {entry.name: entry.photo and whose(entry.photo.read_bytes()) for entry in roster.entries}


def test_idlink_gives_out_photos_and_other_pupils_are_not_kept(read):
    links = '"1002","00001.jpg"\n"1001","00002.jpg"\n"7777","00003.jpg"\n"1003","00004.jpg"\n'
    roster = read({"a.csv": LIST, "b.txt": links, **PHOTOS})
    assert faces(roster) == {"Ada Okafor": 2, "Bao Raman": 1, "Katherine Smith": 4}
    assert roster.strays == []


def test_a_photographers_index_alone_is_the_list(read):
    staff = "VOL\t.\t00009.jpg\tStaff\tPemberton\tHarriet\t\t\t\t\n"
    roster = read({"i.txt": PSPA + staff, "note.txt": "Creek Studios\nThank You", **PHOTOS})
    assert faces(roster) == {"Bao Raman": 1, "Ada Okafor": 2, "Kate Smith": 3, "Jule Voss": 4}


def test_beside_a_list_the_index_only_gives_photos_and_a_near_name_goes_to_the_tray(read):
    roster = read({"a.csv": LIST, "i.txt": PSPA, **PHOTOS})
    assert faces(roster) == {"Ada Okafor": 2, "Bao Raman": 1, "Katherine Smith": None}
    assert [stray.name for stray in roster.strays] == ["00003.jpg"]


def test_an_index_cannot_tell_namesakes_apart(read):
    roster = read({"a.csv": LIST + "1004,Bao Raman\n", "i.txt": PSPA, **PHOTOS})
    assert [bool(entry.photo) for entry in roster.entries] == [True, False, False, False]


def test_an_index_that_comes_later_adds_nobody(read):
    roster = read({"i.txt": PSPA, **PHOTOS}, members=[Entry("Ada Okafor", "1001", line=1)])
    assert faces(roster) == {"Ada Okafor": 2}
    assert not roster.has_list


def test_oneroster_tables_are_joined(read):
    roster = read(
        {
            "1.csv": "sourcedId,status,givenName,familyName,identifier,email,password\n"
            "u1,,Ada,Okafor,0417,ada@x.example,secret\nu2,,Harriet,Pemberton,0001,,\n"
            "u3,,Bao,Raman,0418,,\nu4,,Not,Enrolled,0419,,\n",
            "2.csv": "sourcedId,status,classSourcedId,userSourcedId,role\n"
            "e1,,c1,u1,student\ne2,,c2,u1,student\ne3,,c1,u2,teacher\ne4,,c2,u3,student\n",
            "3.csv": "sourcedId,title,classType\nc1,Art,scheduled\nc2,Music,scheduled\n",
            "4.csv": "sourcedId,name,type,identifier\ns1,Alder Creek,school,0412\n",
        }
    )
    assert [(entry.number, entry.name, entry.sections) for entry in roster.entries] == [
        ("0417", "Ada Okafor", ["Art", "Music"]),
        ("0418", "Bao Raman", ["Music"]),
    ]
    assert "secret" not in repr(roster)


def test_photos_named_after_students_are_a_class(read):
    names = ["00417_Ada_Okafor", "Raman, Bao", "2026001王芳", "Zoë Van Alst (B0123)", "DSC_0042"]
    files = {f"7/{name}.jpg": portrait(index) for index, name in enumerate(names)}
    roster = read(files | {"7/note.txt": "Creek Studios\nThank You", "7/film.mp4": bytes(99)})
    assert faces(roster) == {"Ada Okafor": 0, "Bao Raman": 1, "王芳": 2, "Zoë Van Alst": 3}
    assert {entry.number for entry in roster.entries} == {"00417", "", "2026001", "B0123"}
    assert [stray.name for stray in roster.strays] == ["7/DSC_0042.jpg"]


def test_photos_without_names_or_a_list_are_refused(read):
    assert "Add the class list" in str(read({"IMG_0001.jpg": portrait(1)}).problem)


def test_two_lists_make_one_class_with_each_student_once(read):
    roster = read({"A.csv": LIST, "B.csv": "id,name\n1002,Bao Raman\n1004,Jule Voss\n"})
    assert [entry.section for entry in roster.entries] == ["A", "A, B", "A", "B"]


def sections(roster):
    return [entry.sections for entry in roster.entries]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("7A/{}.jpg", "7B/{}.jpg"),
        ("all/{} 7A.jpg", "all/7b_{}.jpg"),
        ("Class 7A/{}", "Class 7B/{}"),
    ],
)
def test_namesakes_in_two_lists_are_two_people_with_their_own_photos(read, a, b):
    lists = {"7A/list.csv": "Name\nAda Okafor\nJo Voss", "7B/list.csv": "Name\nJo Voss\nUma Raman"}
    roster = read(lists | {a.format("Jo Voss"): portrait(1), b.format("Jo Voss"): portrait(2)})
    both = [entry for entry in roster.entries if entry.name == "Jo Voss"]
    assert [(e.section, whose(e.photo.read_bytes())) for e in both] == [("7A", 1), ("7B", 2)]
    assert "Jo Voss" in str(roster.questions[0].text)


def test_two_lists_of_the_same_names_are_of_the_same_people(read):
    spring = "Name\nAda Okafor\nJo Voss\nUma Raman"
    roster = read({"autumn.csv": spring + "\nBao Haddad", "spring.csv": spring})
    assert (len(roster.entries), roster.questions) == (4, [])


@pytest.mark.parametrize("header", ["小组", "Group", "Gruppe"])
def test_teams_within_each_list_are_not_classes(read, header):
    roster = read(
        {
            "7A.csv": f"Name,{header}\nAda Okafor,Red\nJo Voss,Blue",
            "7B.csv": f"Name,{header}\nBao Haddad,Red\nUma Raman,Green",
        }
    )
    assert sections(roster) == [["7A"], ["7A"], ["7B"], ["7B"]]
    assert [entry.team for entry in roster.entries] == ["Red", "Blue", "Red", "Green"]


@pytest.mark.parametrize("header", ["Group,Form", "班,組", "小组,班级", "Groupe,Classe"])
def test_a_class_goes_before_a_team(read, header):
    roster = read(f"Name,{header}\nAda Okafor,1,7A")
    assert (sections(roster), roster.entries[0].team) == ([["7A"]], "1")


@pytest.mark.parametrize(
    ("header", "cells", "first"),
    [
        ("Section", ["Mon, Wed 15:00", "Mon, Thu 15:00", "Mon"], ["Mon, Wed 15:00"]),
        ("Section", ["Art, Music", "Art", "Music"], ["Art", "Music"]),
        ("Groups", ["Lab A, Tutorial 1", "Lab A, Tutorial 2", ""], ["Lab A", "Tutorial 1"]),
    ],
)
def test_a_comma_parts_sections_only_where_the_list_shows_that(read, header, cells, first):
    rows = [
        f"{name};{cell}"
        for name, cell in zip(["Al Ng", "Jo Voss", "Uma Raman"], cells, strict=True)
    ]
    assert sections(read("\n".join([f"Name;{header}", *rows])))[0] == first


def test_a_oneroster_class_is_its_id_and_an_enrolment_ends_at_its_end_date(read):
    files = {
        "1.csv": "sourcedId,givenName,familyName\nu1,Ada,Okafor\nu2,Jo,Voss\nu3,Uma,Raman\n",
        "2.csv": "sourcedId,classSourcedId,userSourcedId,role,endDate\n"
        "e1,c1,u1,student,2027-03-02\ne2,c1,u2,student,2027-03-01\ne3,c2,u2,student,\n"
        "e4,c2,u3,student,2026-12-18\n",
        "3.csv": 'sourcedId,title,classType,periods\nc1,"Art, Design",x,3\nc2,"Art, Design",x,5\n',
    }
    assert sections(read(files)) == [["Art, Design (3)"], ["Art, Design (5)"]]
    files["2.csv"] = files["2.csv"].replace("2027", "2026").replace(",\n", ",2026-01-01\n")
    assert "has ended" in str(read(files).problem)


def test_one_picture_for_several_students_is_a_placeholder(read):
    photos = {"1001.jpg": portrait(9), "1002.jpg": portrait(2), "1003.jpg": portrait(9)}
    roster = read({"a.csv": LIST, **photos})
    assert faces(roster) == {"Ada Okafor": None, "Bao Raman": 2, "Katherine Smith": None}
    assert "Ada Okafor, Katherine Smith" in str(roster.warnings[0])


def test_small_student_numbers_find_their_photos_among_a_whole_years(read):
    photos = {f"{number:04}.jpg": portrait(number) for number in range(1, 13)}
    roster = read({"a.csv": "id,name\n0011,Ada Okafor\n0004,Bao Raman\n0007,Jo Voss", **photos})
    assert faces(roster) == {"Ada Okafor": 11, "Bao Raman": 4, "Jo Voss": 7}
