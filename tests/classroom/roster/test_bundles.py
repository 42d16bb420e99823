"""Imports of several files that only make sense together."""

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
