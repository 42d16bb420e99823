import pytest
from django.urls import reverse

from goodguess.classroom.roster.types import Notes
from goodguess.web.classroom.models import Course, LoosePhoto, Student
from goodguess.web.classroom.students.services import photos, students
from goodguess.web.classroom.trash.services import deleting, erasing
from tests.portraits import portrait


def url(route, thing):
    return reverse(f"classroom:{route}", args=[thing.pk])


def in_tray(course):
    return list(course.tray.values_list("photo", flat=True))


@pytest.fixture
def loose(physics):
    return physics.tray.create(photo=photos.store(portrait(20)), file_name="IMG_20.jpg").photo


def test_a_replaced_photo_goes_to_the_tray(post, physics, loose):
    ada = physics.members()[0]
    old = ada.student.photo
    answer = post(url("set_photo", ada), loose=loose).json()
    assert (physics.members()[0].student.photo, answer["replaced"]) == (loose, old)
    assert in_tray(physics) == [old]
    assert photos.read(old)


def test_a_photo_is_given_once_and_only_in_its_own_class(post, physics, loose, make_class):
    stranger = make_class("Art", 1).members()[0]
    ada, bao = physics.members()[:2]
    answers = [post(url("set_photo", who), loose=loose) for who in (stranger, ada, bao)]
    assert [answer.status_code for answer in answers] == [400, 200, 400]


def test_discarding_deletes_only_what_is_in_the_tray(post, physics, loose):
    worn = physics.members()[0].student.photo
    unwanted = [{"digest": digest} for digest in (loose, worn, "not a digest")]
    assert post(url("discard_photos", physics), photos=unwanted).json() == {"tray": []}
    assert list(photos.read_many([loose, worn])) == [worn]


def test_a_new_student_is_made_with_the_photo_or_not_at_all(post, physics, loose):
    assert post(url("add_student", physics), name="Wen", loose="gone").status_code == 400
    assert physics.members().count() == 6
    post(url("add_student", physics), name="Wen", loose=loose)
    assert physics.members().get(student__name="Wen").student.photo == loose
    assert in_tray(physics) == []


def test_the_next_student_without_a_photo_wraps_round(client, make_class):
    members = list(make_class("Art", 4, with_photos=2).members())
    following = [client.get(url("student", m)).context["next_faceless"] for m in members]
    assert following == [members[2], members[2], members[3], members[2]]


@pytest.mark.parametrize("has_photo", [True, False])
def test_undo_leaves_the_tray_as_it_was(post, make_class, has_photo):
    art = make_class("Art", 1, with_photos=has_photo)
    loose = art.tray.create(photo=photos.store(portrait(20)), file_name="IMG_20.jpg").photo
    ada, before = art.members().get(), (list(art.tray.values()), list(Student.objects.values()))
    replaced = post(url("set_photo", ada), loose=loose).json()["replaced"]
    post(url("set_photo" if replaced else "remove_photo", ada), loose=replaced, undo=True)
    assert (list(art.tray.values()), list(Student.objects.values())) == before


def test_a_photo_given_by_mistake_outlasts_the_student_who_had_it(post, physics, loose):
    bao = physics.members()[1]
    post(url("set_photo", bao), loose=loose)
    post(url("remove_photo", bao))
    erasing.erase([deleting.delete_student(bao).pk])
    assert in_tray(physics) == [loose]
    assert photos.read(loose)


def test_no_tray_shows_a_student_who_is_left_out_of_photos(take, client):
    take({"a.txt": "Ada Okafor", "Ada Okafor.jpg": portrait(1), "Ada Okafor (2).jpg": portrait(2)})
    files = {"a.txt": "Bao Raman", "okafor_ada.jpg": portrait(3), "IMG_1.jpg": portrait(4)}
    take(files, "Music")
    students.set_notes(Student.objects.get(name="Ada Okafor"), Notes(photo_hidden=True))
    shown = {
        row.file_name: client.get(row.photo_url).status_code for row in LoosePhoto.objects.all()
    }
    assert shown == {"Ada Okafor (2).jpg": 404, "okafor_ada.jpg": 404, "IMG_1.jpg": 200}
    trays = [client.get(url("students", each)).context["tray"] for each in Course.objects.all()]
    assert [photo["label"] for tray in trays for photo in tray] == ["IMG_1.jpg"]
