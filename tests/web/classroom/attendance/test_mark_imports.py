"""Marks from anywhere: the preview, storing, and undoing."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from goodguess.text import speaking
from goodguess.web.classroom.attendance.services import corrections, leave, membership, roll
from goodguess.web.classroom.attendance.services.membership import Dates
from goodguess.web.classroom.exports.services import exports
from goodguess.web.classroom.imports.services import reading
from goodguess.web.classroom.models import Alias, Mark, Student


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    monkeypatch.setattr(reading, "_run_gently", lambda job, *_: job())


@pytest.fixture
def drop(client):
    """Drops a file, and gives its preview. With `save`, it is stored."""

    def run(course, content, save=True, **choices):
        file = SimpleUploadedFile(
            "a.csv", content.encode() if isinstance(content, str) else content
        )
        url = client.post(f"/classes/{course.pk}/marks/read/", {"file": file}).json()["redirect"]
        if choices:
            sent = {"day": str(day(0)), **choices}
            assert client.post(f"{url}choose/", sent, "application/json").json() == {}
        plan = client.get(url).context["plan"]
        if save:
            saved = client.post(f"{url}apply/", {"seen": plan.version()}).json()
            assert "/register/" in saved["redirect"]
        return plan

    return run


def day(offset):
    return timezone.localdate() + timedelta(offset)


def marks(course):
    return [student["marks"] for student in exports.register_document(course)["students"]]


def undo(client, course):
    sent = {"done": course.mark_imports.first().pk}
    assert client.post(f"/classes/{course.pk}/marks/undo/", sent).status_code == 200


def test_a_grid_keeps_marks_made_by_hand_and_can_be_undone(make_class, drop, client):
    art = make_class("Art", 2, 0)
    ada = art.members()[0]
    corrections.correct(ada, roll.start_full(art, day(-1)).pk, "L", None)
    grid = f"Name,{day(-8)},{day(-1)}\nAda Okafor,P,A\nBao Yilmaz,A,P\n"
    assert drop(art, grid).counts() == {"lessons": 2, "marks": 3}
    assert marks(art) == ["PL", "AP"]
    assert "imported from a file" in client.get(f"/classes/students/{ada.pk}/statement/").text
    stored = Mark.objects.count()
    assert drop(art, grid).counts() == {"lessons": 0, "marks": 0}
    assert Mark.objects.count() == stored
    drop(art, grid, overwrite=True)
    assert marks(art) == ["PA", "AP"]
    undo(client, art)
    assert marks(art) == ["PL", "AP"]
    undo(client, art)
    assert marks(art) == ["L", "-"]


def test_undoing_keeps_what_was_corrected_since(make_class, drop, client):
    art = make_class("Art", 2, 0)
    drop(art, "Ada Okafor\nBao Yilmaz")
    corrections.correct(art.members()[0], art.lessons.get().pk, "L", None)
    undo(client, art)
    assert marks(art) == ["L", "-"]


def test_a_device_is_asked_about_once_and_its_owner_is_not_marked_absent(make_class, drop):
    art = make_class("Art", 4, 0)
    ada, *_, wang = art.members()
    leave.enter(wang, day(0), day(0), "E")
    plan = drop(art, "Ada's iPhone\nBao Yilmaz", rest="A")
    assert (plan.unmatched(), marks(art)) == (["Ada's iPhone"], ["-", "P", "A", "E"])
    (key,) = plan.settled.strangers
    drop(art, "Ada's iPhone\nBao Yilmaz", people=[{"key": key, "student": ada.pk}])
    assert drop(art, "ADA’S IPHONE", day=str(day(-7))).unmatched() == []
    assert marks(art) == ["PP", "-P", "-A", "-E"]
    assert (Student.objects.count(), Alias.objects.count()) == (4, 1)


def test_another_classs_list_marks_nobody_absent(make_class, drop):
    art = make_class("Art", 2, 0)
    assert drop(art, "Zed Quill\nYara Moss", rest="A").counts() == {"lessons": 0, "marks": 0}


def test_a_preview_that_is_out_of_date_stores_nothing(make_class, client):
    art = make_class("Art", 2, 0)
    url = client.post(f"/classes/{art.pk}/marks/read/", {"text": "00417"}).json()["redirect"]
    seen = client.get(url).context["plan"].version()
    corrections.correct(art.members()[0], roll.start_full(art, day(0)).pk, "A", None)
    assert client.post(f"{url}apply/", {"seen": seen}).json() == {"redirect": url}
    assert client.get(url).context["plan"].counts()["marks"] == 0


@pytest.mark.parametrize(("kind", "language"), [("csv", "en"), ("csv", "zh-hans"), ("xlsx", "en")])
def test_our_export_comes_back_exactly(make_class, drop, client, kind, language):
    old, new = make_class("Old", 6, 0), make_class("New", 6, 0)
    ada, bao, cyrus, *_ = old.members()
    lessons = [roll.start_full(old, day(offset), 10**9).pk for offset in (-9, -5, -5, -3, -1)]
    for lesson, status in zip(lessons, ["P", "E:Field trip", "L", "-", "A"], strict=True):
        for member in (ada, bao, cyrus):
            note = "bus; late: again" if kind == "csv" and member == ada else None
            corrections.correct(member, lesson, status, note)
    membership.set_dates(bao, [Dates(day(-6), None)])
    membership.set_dates(cyrus, [Dates(None, day(-2))])
    with speaking(language):
        content = exports.build(old, kind)
    assert drop(old, content).counts() == {"lessons": 0, "marks": 0}
    drop(new, content)
    assert exports.build(new, "csv") == exports.build(old, "csv")
    undo(client, new)
    assert (marks(new), new.members().count()) == ([""] * 6, 6)


def test_the_roster_import_leads_here(make_class, client):
    art = make_class("Art", 2, 0)
    text = f"Name,{day(-1)}\nAda Okafor,P\nSomebody Else,A\n"
    url = client.post("/classes/import/", {"course": art.pk, "text": text}).json()["url"]
    page = client.get(client.post(f"{url}read/", {}).json()["redirect"])
    assert page.context["plan"].unmatched() == ["Somebody Else"]
    assert url in page.text


def test_leave_is_not_overwritten_in_a_lesson_that_the_import_makes(make_class, drop):
    art = make_class("Art", 2, 0)
    leave.enter(art.members()[0], day(-1), day(-1), "E")
    plan = drop(art, f"Name,{day(-1)}\nAda Okafor,A\nBao Yilmaz,P\n")
    assert (marks(art), len(plan.clashes)) == (["E", "P"], 1)
