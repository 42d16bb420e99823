import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from goodguess.web.classroom.models import Course, Student
from tests.portraits import portrait, whose
from tests.web.classroom.stored import remember


def test_a_student_is_added_with_a_photo(client, physics):
    photo = SimpleUploadedFile("me.png", portrait(9, format="PNG"))
    client.post(f"/classes/{physics.pk}/add/", {"name": " Uma  Thapa ", "photo": photo})
    student = physics.members().last().student
    assert student.name == "Uma Thapa"
    assert whose(client.get(student.photo_url).content) == 9


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "x" * 201}, "longer than 200"),
        ({"name": "Uma", "number": "00417"}, "Ada Okafor in Physics 101 already has the number"),
        ({"name": "Uma", "email": "uma"}, "not an email"),
        ({"name": "Uma", "photo": SimpleUploadedFile("cv.jpg", b"text")}, "cv.jpg is damaged"),
    ],
)
def test_a_bad_student_is_refused_and_nothing_is_stored(client, physics, fields, cause):
    assert cause in client.post(f"/classes/{physics.pk}/add/", fields).json()["error"]
    assert Student.objects.count() == 6


def test_the_photo_and_p_follow_a_student_into_another_class(post, physics):
    art = Course.objects.create(name="Art")
    remember(Student.objects.filter(number="00417"), right=3)
    post(f"/classes/{art.pk}/add/", name="ada okafor", number="00417")
    post(f"/classes/{art.pk}/add/", name="Somebody Else", number="00418")
    ada, other = (member.student for member in art.members())
    assert (ada.familiarity.right, bool(ada.photo), bool(other.photo)) == (3, True, False)


def test_deleting_a_class_deletes_only_what_no_other_class_has(client, post, physics):
    art = Course.objects.create(name="Art")
    ada, bao, *_ = physics.members()
    post(f"/classes/students/{ada.pk}/enrol/", course=art.pk)
    post(f"/classes/{physics.pk}/delete/")
    assert list(Student.objects.all()) == [ada.student]
    assert [client.get(each.student.photo_url).status_code for each in (ada, bao)] == [200, 404]


def test_an_archived_student_leaves_the_class_and_can_come_back(post, physics):
    ada = physics.members().first()
    post(f"/classes/students/{ada.pk}/archive/")
    assert ada not in physics.members()
    post(f"/classes/students/{ada.pk}/restore/")
    assert ada in physics.members()


def test_two_classes_cannot_share_a_name(post, physics):
    art = Course.objects.create(name="Art")
    assert "already" in post(f"/classes/{art.pk}/rename/", name="Physics  101").json()["error"]


def test_names_stay_text_on_the_pages(client, physics):
    for url in (f"/classes/{physics.pk}/", f"/classes/students/{physics.members().last().pk}/"):
        page = client.get(url).content.decode()
        assert "&lt;b&gt;Finn" in page
        assert "<b>Finn" not in page
