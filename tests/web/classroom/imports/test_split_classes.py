"""Classes that were split from one file."""

from importlib import import_module

import pytest
from django.apps import apps

from goodguess.classroom.sampling import Status
from goodguess.web.classroom.courses.services import courses, terms
from goodguess.web.classroom.models import Course, Enrolment, ImportMemory, Split, Student
from goodguess.web.classroom.students.services import students, tray
from goodguess.web.classroom.trash.services import deleting
from tests.portraits import portrait
from tests.web.classroom.stored import classes, face, in_tray, mark, marks, member

YEAR = "id,name,section\n5501,Ada Okafor,7A\n5502,Bao Raman,7A\n5503,Cleo Voss,7B\n"
MOVED = YEAR.replace("Raman,7A", "Raman,7B")
AT_FIRST = {"Sci 7A": ["Ada Okafor", "Bao Raman"], "Sci 7B": ["Cleo Voss"]}
AFTER_MOVING = {"Sci 7A": ["Ada Okafor"], "Sci 7B": ["Bao Raman", "Cleo Voss"]}


@pytest.mark.parametrize(("name", "split"), [("Sci 7A", False), ("Sci 7B", True), ("Sci", True)])
@pytest.mark.parametrize("numbered", [True, False])
def test_a_changed_section_is_a_move_with_the_history(take, name, split, numbered):
    def file(text):
        return text if numbered else "\n".join(x.partition(",")[2] for x in text.splitlines())

    take({"a.csv": file(YEAR), "Bao Raman.jpg": portrait(2)}, "Sci", split=True)
    mark("Bao Raman", Status.ABSENT)
    take(file(MOVED), name, split=split)
    assert classes() == AFTER_MOVING
    mark("Bao Raman", Status.LATE)
    take(file(YEAR), name, split=split)
    assert classes() == AT_FIRST
    assert (marks(member("Bao Raman")), face("Bao Raman")) == ("AL", 2)
    assert (Student.objects.count(), Enrolment.objects.filter(missing=True).count()) == (3, 0)


def test_the_split_outlasts_renaming_a_new_term_and_deleting(take):
    take(YEAR + "5504,Dara Novak,7C\n", "Sci", split=True)
    courses.rename(courses.find("Sci 7A"), "Mondays")
    past = courses.find("Sci 7B")
    terms.start_new(past)
    deleting.delete_class(courses.find("Sci 7C"))
    take(MOVED + "5504,Dara Novak,7C\n5505,Elif Raman,7D\n", "Mondays")
    assert classes() == {
        "Mondays": ["Ada Okafor"],
        "Sci 7B": ["Bao Raman", "Cleo Voss"],
        "Sci 7D": ["Elif Raman"],
        past.name: ["Cleo Voss"],
    }


@pytest.mark.parametrize("rows", ["name\nAda Okafor\nUma Thapa", "name,section\nUma Thapa,7A"])
def test_one_sections_own_list_leaves_the_others_alone(take, rows):
    take(YEAR, "Sci", split=True)
    take(rows, "Sci 7A")
    assert member("Uma Thapa").course.name == "Sci 7A"
    assert not member("Cleo Voss").missing


def test_a_blank_section_moves_nobody(take):
    take(YEAR, "Sci", split=True)
    take(YEAR.replace("Raman,7A", "Raman,"), "Sci 7A")
    assert classes() == AT_FIRST


def test_an_old_list_does_not_take_back_the_teachers_own_move(take):
    take(YEAR, "Sci", split=True)
    students.move(member("Bao Raman"), courses.find("Sci 7B"))
    take(YEAR, "Sci 7A")
    assert (member("Bao Raman").course.name, member("Bao Raman").missing) == ("Sci 7B", False)
    assert len(take.plan.bring_back) == 1


def test_a_class_of_one_section_keeps_to_it_until_told_otherwise(take):
    take(YEAR, "Mine", sections=("7B",))
    take(YEAR, "Mine")
    assert classes() == {"Mine": ["Cleo Voss"]}
    take(YEAR, "Mine", together=True)
    assert take(YEAR, "Mine") == {"unchanged": 3}


def test_the_classes_share_their_spare_photos(take):
    spares = {"IMG_1.jpg": portrait(8), "IMG_2.jpg": portrait(9), "5501 (2).jpg": portrait(7)}
    take({"a.csv": YEAR, "5501.jpg": portrait(1), **spares}, "Sci", split=True)
    assert (in_tray("Sci 7A"), in_tray("Sci 7B")) == ([7, 8, 9], [8, 9])
    cleo = member("Cleo Voss")
    one, other = cleo.course.tray.all()
    tray.give(cleo, one.photo)
    tray.discard(cleo.course, [other.photo])
    assert in_tray("Sci 7A") == [7]


def test_the_upgrade_finds_classes_that_were_split_before_it(take):
    take(YEAR, "Sci", split=True)
    take(YEAR, "Art")
    ImportMemory.objects.all().delete()
    Split.objects.all().delete()
    migration = "goodguess.web.classroom.migrations.0006_classes_that_were_split"
    import_module(migration).find_splits(apps, None)
    assert not Course.objects.filter(name="Art").exclude(import_memory=None)
    take(MOVED, "Sci 7A")
    assert classes().items() > AFTER_MOVING.items()


@pytest.mark.parametrize(
    ("name", "section", "made"),
    [
        ("初二", "初二(1)班", "初二(1)班"),
        ("Phys 101", "PHYS 101-02", "PHYS 101-02"),
        ("Art", "Arthur House", "Art Arthur House"),
        ("Year 1", "Year 10", "Year 1 Year 10"),
    ],
)
def test_a_class_does_not_repeat_the_name_that_its_section_begins_with(take, name, section, made):
    take(f"name,section\nAda Okafor,{section}\n", name, split=True)
    assert list(classes()) == [made]


@pytest.mark.parametrize("periods", [False, True])
def test_a_student_moves_from_a_section_that_the_list_no_longer_has(take, periods):
    take(YEAR + "5501,Ada Okafor,7B\n" * periods, "Sci", split=True)
    take(YEAR.replace("7B", "7A"), "Sci 7A")
    assert ("Cleo Voss" in classes()["Sci 7B"]) == periods
    assert "Cleo Voss" in classes()["Sci 7A"]
