"""The import page's requests: drafts, questions, and saving what was shown."""

from datetime import timedelta

import pytest
from django.utils import timezone

from goodguess.classroom.roster.types import Choices, Role, Roster, Source, Stray
from goodguess.text import counted
from goodguess.web.classroom.courses.services import terms
from goodguess.web.classroom.imports.services import draft_json, draft_store
from goodguess.web.classroom.models import Course, Draft, DraftChunk, Student
from goodguess.web.classroom.students.services import students
from goodguess.web.classroom.trash.services import deleting
from tests.files import zipped
from tests.portraits import portrait, whose
from tests.web.classroom.stored import classes, faces, member, preview

YEAR = "id,name,section\n5501,Ada Okafor,7A\n5502,Bao Raman,7B\n"


def test_a_draft_is_all_in_the_database_and_saves_once(client, post, home, monkeypatch):
    monkeypatch.setattr(draft_store, "CHUNK_BYTES", 100)
    photos = zipped({"5501.jpg": portrait(1, (1600, 2000)), "5502.jpg": b"broken"})
    url = preview(client, {"Art.csv": YEAR, "photos.zip": photos})
    assert [path for path in home.rglob("*") if path.is_file()] == []
    page = client.get(url)
    ((_, (ada, _), _),) = page.context["plans"]
    assert whose(client.get(ada["url"]).content) == 1
    assert "5502.jpg is damaged" in page.text
    post(f"{url}apply/", name="Art", seen=page.context["seen"])
    assert faces() == {"Ada Okafor": 1, "Bao Raman": None}
    assert "no longer open" in post(f"{url}apply/", name="Again").json()["error"]
    assert (Draft.objects.count(), DraftChunk.objects.count()) == (0, 0)


def test_an_abandoned_draft_is_deleted(client, db, time_machine):
    url = preview(client, {"a.csv": YEAR})
    time_machine.move_to(timezone.now() + draft_store.KEPT + timedelta(seconds=1))
    assert "no longer open" in client.get(url, follow=True).text
    assert (Draft.objects.count(), DraftChunk.objects.count()) == (0, 0)


def test_what_was_read_survives_as_json(tmp_path):
    reason = counted("{n} photo", "{n} photos", 1, files=["a", ("b", 2)])
    roster = Roster(strays=[Stray("a.jpg", tmp_path / "1.jpg", reason)])
    value = [
        Choices(sheets=("x",), columns={"": {"A": Role.ID}}),
        roster,
        {(1, 2): Source("s", tmp_path / "s")},
    ]
    back = draft_json.loads(draft_json.dumps(value), draft_json.ROSTER_TYPES, tmp_path)
    assert (back, str(back[1].strays[0].reason)) == (value, "1 photo")


def test_a_name_that_would_merge_into_other_classes_is_previewed_first(take, client, post):
    take(YEAR.replace("550", "990").replace("a", "u").replace("nume", "name"), "Sci", split=True)
    before, url = classes(), preview(client, {"a.csv": YEAR})
    post(f"{url}read/", name="Art", sections="split")
    save = {"name": "Sci", "sections": "split"}
    answer = post(f"{url}apply/", seen=client.get(url).context["seen"], **save).json()
    assert (answer, classes()) == ({"redirect": url}, before)
    page = client.get(url)
    assert "This class exists already" in page.text
    post(f"{url}apply/", seen=page.context["seen"], **save)
    assert Student.objects.count() == 4


def test_a_class_that_changed_since_the_preview_is_previewed_again(take, client, post):
    take("Rita Moreno")
    url = preview(client, {"a.csv": YEAR}, course=Course.objects.get().pk)
    seen = client.get(url).context["seen"]
    students.add(Course.objects.get(), students.Details("Ada Okafor"))
    assert post(f"{url}apply/", seen=seen).json() == {"redirect": url}


def test_the_preview_asks_about_a_likely_leaver_and_joiner(take, client, post):
    take({"a.txt": "Rita Moreno\nAda Okafor", "Rita Moreno.jpg": portrait(1)})
    rita = member("Rita Moreno")
    url = preview(client, {"a.txt": "Ada Okafor\nRita Moreno-Diaz"}, course=rita.course_id)
    ((question, _),) = client.get(url).context["same_person"]
    post(f"{url}read/", students=[{"key": question.key, "answer": rita.student_id}])
    page = client.get(url)
    assert "Yes, this is Rita Moreno " in page.text
    post(f"{url}apply/", seen=page.context["seen"])
    assert faces() == {"Ada Okafor": None, "Rita Moreno-Diaz": 1}


def test_a_past_term_does_not_offer_import(physics, client, post):
    terms.start_new(physics)
    page = f"/classes/{physics.pk}/"
    assert f"{page}import/" not in client.get(page).text
    assert client.get(f"{page}import/").url == page
    assert "past term" in post("/classes/import/", course=physics.pk).json()["error"]


def test_back_to_a_removed_student_offers_undo_in_their_class(physics, client):
    ada = physics.members().first()
    deletion = deleting.delete_student(ada)
    page = client.get(f"/classes/students/{ada.pk}/", follow=True)
    assert (page.context["course"], page.context["deleted"]) == (physics, deletion)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("初二学生名单", "初二"),
        ("Art_7-Roster", "Art 7"),
        ("名单", "名单"),
        ("Roster 7", "Roster 7"),
    ],
)
def test_a_class_is_named_after_its_list(client, file, name):
    assert client.get(preview(client, {f"{file}.csv": YEAR})).context["target"].name == name
